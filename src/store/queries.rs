//! All the SQL. Users' text only ever goes in as a parameter.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Result, Row, Transaction, params};

use super::player_file::ImportedPlayer;
use super::rating::{SCALPS_KEPT, rating, scalp};
use crate::protocol::scores::{GameKey, HighScore, PlayerRecord, SeatResult, StoredHandicap};
use crate::protocol::values::{GameKind, Named, Vocabulary};

pub(super) fn record(
    db: &Transaction<'_>,
    key: &GameKey<'_>,
    seats: &[SeatResult<'_>],
) -> Result<Vec<Option<u32>>> {
    let values = params![key.game.name(), key.rules, key.seed.to_string()];
    let is_new = db
        .execute("INSERT OR IGNORE INTO games (game, rules, seed) VALUES (?, ?, ?)", values)?
        == 1;
    let id = id_of(db, key)?;
    if is_new {
        let rated = seats
            .iter()
            .map(|seat| Ok((rating_of(db, seat.name)?, seat.total)))
            .collect::<Result<Vec<_>>>()?;
        for (seat, result) in seats.iter().enumerate().filter(|(_, result)| !result.is_assisted) {
            let scalp = (key.game == GameKind::Words).then(|| scalp(seat, &rated));
            db.execute(
                "INSERT INTO results (game_id, seat, name, computer, total, won, scalp) VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![id, seat as i64, result.name, result.is_computer, result.total, result.has_won, scalp],
            )?;
        }
    }
    let best = ten_best(db, key.game, key.rules)?;
    let rank =
        |seat| best.iter().find(|(result, _)| *result == (id, seat)).map(|(_, entry)| entry.rank);
    Ok((0..seats.len() as i64).map(rank).collect())
}

pub(super) fn rename(
    db: &Transaction<'_>,
    key: &GameKey<'_>,
    seat: usize,
    name: &str,
) -> Result<()> {
    db.execute(
        "UPDATE results SET name = ? WHERE game_id = ? AND seat = ?",
        params![name, id_of(db, key)?, seat as i64],
    )
    .map(drop)
}

/// Each entry with its game's id and its seat.
pub(super) fn ten_best(
    db: &Transaction<'_>,
    game: GameKind,
    rules: &str,
) -> Result<Vec<((i64, i64), HighScore)>> {
    let mut query = db.prepare(
        "SELECT id, seat, name, total, date(ended, 'localtime') FROM results JOIN games ON id = game_id
         WHERE game = ? AND rules = ? AND NOT computer ORDER BY total DESC, id, seat LIMIT 10",
    )?;
    let mut rank = 0;
    let entry = |row: &Row<'_>| {
        rank += 1;
        Ok((
            (row.get(0)?, row.get(1)?),
            HighScore { rank, name: row.get(2)?, total: row.get(3)?, date: row.get(4)? },
        ))
    };
    query.query_map(params![game.name(), rules], entry)?.collect()
}

pub(super) fn boards(db: &Transaction<'_>) -> Result<Vec<(GameKind, String)>> {
    let mut query = db.prepare("SELECT DISTINCT game, rules FROM games ORDER BY game, rules")?;
    query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
}

pub(super) fn players(db: &Transaction<'_>) -> Result<Vec<PlayerRecord>> {
    let mut query = db.prepare(
        "WITH played AS (
             SELECT name, computer, game, rules, count(*) AS games, sum(won) AS wins,
                    round(avg(total), 2) AS mean, max(total) AS best
             FROM results JOIN games ON id = game_id GROUP BY name, computer, game, rules
         ), everyone AS (
             SELECT * FROM played
             UNION ALL
             SELECT name, min_len IS NOT NULL, 'words', NULL, 0, 0, NULL, NULL FROM imported_players
             WHERE name NOT IN (SELECT name FROM played WHERE game = 'words')
         )
         SELECT everyone.*, min_len, max_len, profitability FROM everyone
         LEFT JOIN imported_players ON imported_players.name = everyone.name AND game = 'words'
         ORDER BY computer, everyone.name, game, rules",
    )?;
    let record = |row: &Row<'_>| {
        let (name, game): (String, GameKind) = (row.get("name")?, row.get("game")?);
        let rating = (game == GameKind::Words).then(|| rating_of(db, &name)).transpose()?;
        let handicap = |min_len| {
            Result::<_>::Ok(StoredHandicap {
                min_len,
                max_len: row.get("max_len")?,
                profitability: row.get("profitability")?,
            })
        };
        Ok(PlayerRecord {
            name,
            computer: row.get("computer")?,
            game: Named(game),
            rules: row.get("rules")?,
            games: row.get("games")?,
            wins: row.get("wins")?,
            mean: row.get("mean")?,
            best: row.get("best")?,
            rating: rating.map(|rating| (rating * 100.0).round() / 100.0),
            handicap: row.get::<_, Option<u32>>("min_len")?.map(handicap).transpose()?,
        })
    };
    query.query_map([], record)?.collect()
}

/// A name that was imported before stays as it is.
pub(super) fn import(db: &Transaction<'_>, player: &ImportedPlayer) -> Result<()> {
    let limit = |part: fn(StoredHandicap) -> u32| player.handicap.map(part);
    let values = params![
        player.name,
        limit(|own| own.min_len),
        limit(|own| own.max_len),
        limit(|own| own.profitability)
    ];
    if db.execute("INSERT OR IGNORE INTO imported_players VALUES (?, ?, ?, ?)", values)? == 1 {
        for (number, scalp) in (0_i64..).zip(&player.scalps) {
            db.execute(
                "INSERT INTO imported_scalps VALUES (?, ?, ?)",
                params![player.name, number, scalp],
            )?;
        }
    }
    Ok(())
}

fn id_of(db: &Transaction<'_>, key: &GameKey<'_>) -> Result<i64> {
    let values = params![key.game.name(), key.rules, key.seed.to_string()];
    db.query_row("SELECT id FROM games WHERE game = ? AND rules = ? AND seed = ?", values, |row| {
        row.get(0)
    })
}

/// Imported scalps count as older than any from here.
fn rating_of(db: &Transaction<'_>, name: &str) -> Result<f64> {
    let mut query = db.prepare(
        "SELECT scalp, 1 AS is_own, game_id AS number FROM results WHERE name = ?1 AND scalp IS NOT NULL
         UNION ALL SELECT scalp, 0, number FROM imported_scalps WHERE name = ?1
         ORDER BY is_own DESC, number DESC LIMIT ?2",
    )?;
    let scalps = query.query_map(params![name, SCALPS_KEPT as i64], |row| row.get(0))?;
    Ok(rating(&scalps.collect::<Result<Vec<f64>>>()?))
}

impl FromSql for GameKind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Named::find(value.as_str()?).map(|named| named.0).ok_or(FromSqlError::InvalidType)
    }
}
