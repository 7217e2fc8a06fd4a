//! What is asked of the file, always by an index. Users' text only ever goes in as a parameter.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Result, Row, Transaction, params};

use super::name::canonical;
use super::player_file::ImportedPlayer;
use super::rating::{SCALPS_KEPT, rating, scalp};
use crate::host::{GameKey, GameKind, HighScore, PlayerRecord, SeatResult};
use crate::words::Handicap;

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
        // A seat that resigned has lost to all that stayed, whatever its total.
        let standing =
            |seat: &SeatResult<'_>| if seat.has_resigned { i64::MIN } else { seat.total };
        let rated = seats
            .iter()
            .map(|seat| Ok((rating_of(db, &canonical(seat.name))?, standing(seat))))
            .collect::<Result<Vec<_>>>()?;
        for (seat, result) in seats.iter().enumerate().filter(|(_, result)| !result.is_assisted) {
            let scalp = (key.game == GameKind::Words).then(|| scalp(seat, &rated));
            db.execute(
                "INSERT INTO results (game_id, seat, game, rules, name, computer, total, won, scalp, resigned)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![id, seat as i64, key.game.name(), key.rules, canonical(result.name), result.is_computer, result.total, result.has_won, scalp, result.has_resigned],
            )?;
        }
    }
    let best = ten_best(db, key.game, &key.rules)?;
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
        params![canonical(name), id_of(db, key)?, seat as i64],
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
        "SELECT id, seat, name, total, date(ended, 'localtime')
         FROM results INDEXED BY high_scores JOIN games ON id = game_id
         WHERE results.game = ? AND results.rules = ? AND NOT computer AND NOT resigned
         ORDER BY total DESC, game_id, seat LIMIT 10",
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
    let mut query = db.prepare("SELECT DISTINCT game, rules FROM records ORDER BY game, rules")?;
    query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
}

pub(super) fn players(db: &Transaction<'_>) -> Result<Vec<PlayerRecord>> {
    let mut query = db.prepare(
        "WITH played AS (
             SELECT name, computer, game, rules, games, wins, round(1.0 * points / games, 2) AS mean,
                    (SELECT max(total) FROM results INDEXED BY personal_bests
                     WHERE (name, computer, game, rules) = (own.name, own.computer, own.game, own.rules)) AS best
             FROM records AS own
         ), everyone AS (
             SELECT * FROM played
             UNION ALL
             SELECT name, min_len IS NOT NULL, 'words', NULL, 0, 0, NULL, NULL FROM imported_players
             WHERE name NOT IN (SELECT name FROM records WHERE game = 'words')
         )
         SELECT everyone.*, min_len, max_len, profitability FROM everyone
         LEFT JOIN imported_players ON imported_players.name = everyone.name AND game = 'words'
         ORDER BY computer, everyone.name, game, rules",
    )?;
    let record = |row: &Row<'_>| {
        let (name, game): (String, GameKind) = (row.get("name")?, row.get("game")?);
        let rating = (game == GameKind::Words).then(|| rating_of(db, &name)).transpose()?;
        Ok(PlayerRecord {
            name,
            computer: row.get("computer")?,
            game,
            rules: row.get("rules")?,
            games: row.get("games")?,
            wins: row.get("wins")?,
            mean: row.get("mean")?,
            best: row.get("best")?,
            rating: rating.map(|rating| (rating * 100.0).round() / 100.0),
            handicap: handicap_in(row)?,
        })
    };
    query.query_map([], record)?.collect()
}

pub(super) fn handicap(db: &Transaction<'_>, name: &str) -> Result<Option<Handicap>> {
    let query = "SELECT min_len, max_len, profitability FROM imported_players WHERE name = ?";
    db.query_row(query, [canonical(name)], handicap_in).optional().map(Option::flatten)
}

fn handicap_in(row: &Row<'_>) -> Result<Option<Handicap>> {
    let Some(min_len) = row.get::<_, Option<u8>>("min_len")? else { return Ok(None) };
    let (max_len, profitability) = (row.get::<_, u8>("max_len")?, row.get("profitability")?);
    Ok(Some(Handicap { min_len: min_len.into(), max_len: max_len.into(), profitability }))
}

/// A name that was imported before stays as it is.
pub(super) fn import(db: &Transaction<'_>, player: &ImportedPlayer) -> Result<()> {
    let limit = |part: fn(Handicap) -> u32| player.handicap.map(part);
    let name = canonical(&player.name);
    let values = params![
        name,
        limit(|own| own.min_len as u32),
        limit(|own| own.max_len as u32),
        limit(|own| own.profitability)
    ];
    if db.execute("INSERT OR IGNORE INTO imported_players VALUES (?, ?, ?, ?)", values)? == 1 {
        for (number, scalp) in (0_i64..).zip(&player.scalps) {
            db.execute(
                "INSERT INTO imported_scalps VALUES (?, ?, ?)",
                params![name, number, scalp],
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
    let mut scalps = Vec::new();
    for newest in [
        "SELECT scalp FROM results INDEXED BY scalps WHERE name = ? AND scalp IS NOT NULL
         ORDER BY game_id DESC LIMIT ?",
        "SELECT scalp FROM imported_scalps WHERE name = ? ORDER BY number DESC LIMIT ?",
    ] {
        let values = params![name, (SCALPS_KEPT - scalps.len()) as i64];
        for scalp in db.prepare(newest)?.query_map(values, |row| row.get(0))? {
            scalps.push(scalp?);
        }
    }
    Ok(rating(&scalps))
}

impl FromSql for GameKind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        Self::ALL.iter().copied().find(|game| game.name() == name).ok_or(FromSqlError::InvalidType)
    }
}
