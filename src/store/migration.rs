//! Brings a file from any earlier version to this one. An empty file has version 0.

use rusqlite::{Result, Transaction};

use super::name::canonical;

pub(super) const VERSION: i32 = 2;
/// "Crpr", which marks the file as Croupier's.
pub(super) const APPLICATION_ID: i32 = 0x4372_7072;
/// Other processes wait for a migration, and SQLite's usual 2 MiB would have it read pages again.
const CACHE_KIB: i32 = 64 << 10;

pub(super) fn migrate(db: &Transaction<'_>, from: i32) -> Result<()> {
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    if from < 1 {
        db.execute_batch(include_str!("schema/1.sql"))?;
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    if from < 2 {
        merge_names(db)?;
        db.execute_batch(include_str!("schema/2.sql"))?;
    }
    db.pragma_update(None, "user_version", VERSION)
}

/// Version 1 stored names as they were typed. One player's spellings pool their games and scalps.
fn merge_names(db: &Transaction<'_>) -> Result<()> {
    let mut query =
        db.prepare("SELECT name FROM results UNION SELECT name FROM imported_players")?;
    let names = query.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>>>()?;
    for typed in names {
        let name = canonical(&typed);
        if name == typed {
            continue;
        }
        for statement in [
            "UPDATE results SET name = ?2 WHERE name = ?1",
            "INSERT INTO imported_players
             SELECT ?2, min_len, max_len, profitability FROM imported_players WHERE name = ?1
             ON CONFLICT DO UPDATE SET (min_len, max_len, profitability) =
                 (excluded.min_len, excluded.max_len, excluded.profitability) WHERE min_len IS NULL",
            "INSERT INTO imported_scalps
             SELECT ?2, number + (SELECT count(*) FROM imported_scalps WHERE name = ?2), scalp
             FROM imported_scalps WHERE name = ?1",
        ] {
            db.execute(statement, [&typed, &name])?;
        }
        db.execute("DELETE FROM imported_scalps WHERE name = ?", [&typed])?;
        db.execute("DELETE FROM imported_players WHERE name = ?", [&typed])?;
    }
    Ok(())
}
