//! High scores and players, in one SQLite file.
//!
//! Each call opens the file anew and is one transaction, so any number of processes may share it.

mod file;
mod player_file;
mod queries;
mod rating;

use std::path::PathBuf;

use rusqlite::Transaction;

use crate::protocol::scores::{GameKey, HighScore, PlayerRecord, ScoreStore, SeatResult};
use crate::protocol::values::GameKind;
use crate::text::printable;
use file::{Access, Trouble};

pub(crate) struct Database {
    /// What `--player-data-file` names: a database, or Sakreble's player file.
    pub(crate) chosen: Option<PathBuf>,
    /// It is asked only when needed.
    pub(crate) default_path: fn() -> Option<PathBuf>,
}

impl Database {
    /// Each game and rule set that has been played.
    pub(crate) fn boards(&self) -> Result<Vec<(GameKind, String)>, String> {
        self.with(Access::Read, queries::boards)
    }

    /// Reading a file that is not there gives the default, and does not create it.
    fn with<T: Default>(
        &self,
        access: Access,
        work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, String> {
        let imported =
            self.chosen.as_deref().map(player_file::read_if_it_is_one).transpose()?.flatten();
        let path = self.chosen.clone().filter(|_| imported.is_none()).or_else(self.default_path);
        let path = path.ok_or(
            "there is no home folder for the scores; set CROUPIER_HOME or give --player-data-file",
        )?;
        let access = if imported.is_some() { Access::Write } else { access };
        let result = file::transact(&path, access, |transaction| {
            imported
                .iter()
                .flatten()
                .try_for_each(|player| queries::import(transaction, player))?;
            work(transaction)
        });
        result
            .map(Option::unwrap_or_default)
            .map_err(|trouble: Trouble| printable(&format!("{}: {trouble}", path.display())))
    }
}

impl ScoreStore for Database {
    fn record(
        &self,
        key: &GameKey<'_>,
        seats: &[SeatResult<'_>],
    ) -> Result<Vec<Option<u32>>, String> {
        self.with(Access::Write, |transaction| queries::record(transaction, key, seats))
    }

    fn rename(&self, key: &GameKey<'_>, seat: usize, name: &str) -> Result<(), String> {
        self.with(Access::Write, |transaction| queries::rename(transaction, key, seat, name))
    }

    fn high_scores(&self, game: GameKind, rules: &str) -> Result<Vec<HighScore>, String> {
        let best =
            self.with(Access::Read, |transaction| queries::ten_best(transaction, game, rules))?;
        Ok(best.into_iter().map(|(_, entry)| entry).collect())
    }

    fn players(&self) -> Result<Vec<PlayerRecord>, String> {
        self.with(Access::Read, queries::players)
    }
}
