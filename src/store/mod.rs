//! High scores and players, in one SQLite file.
//!
//! Each call opens the file anew and is one transaction, so any number of processes may share it.

mod file;
mod migration;
mod name;
pub(crate) mod player_file;
mod queries;
mod rating;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use rusqlite::Transaction;

use crate::host::{GameKey, GameKind, HighScore, PlayerRecord, ScoreStore, Scores, SeatResult};
use crate::need::Need;
use crate::text::printable;
use crate::words::Handicap;
use file::{Access, Trouble};
use player_file::Reading;

pub(crate) struct Database {
    /// The file that the user named: a database, or Sakreble's player file.
    chosen: Option<PathBuf>,
    reading: Reading,
    /// It is asked only when needed.
    default_path: fn() -> Option<PathBuf>,
    /// Set once any player file is imported.
    path: OnceCell<PathBuf>,
}

impl Scores {
    /// Those in a file such as `croupier` keeps, which any number of processes may share. It is
    /// created when the first game is stored.
    pub fn in_file(path: impl Into<PathBuf>) -> Self {
        let reading = Reading::default();
        Self::new(Database { path: path.into().into(), ..Database::new(None, reading, || None) })
    }
}

impl Database {
    pub(crate) fn new(
        chosen: Option<PathBuf>,
        reading: Reading,
        default_path: fn() -> Option<PathBuf>,
    ) -> Self {
        Self { chosen, reading, default_path, path: OnceCell::new() }
    }

    /// What to tell the user if the names of a player file may be garbled.
    pub(crate) fn warning(&self) -> Option<String> {
        player_file::doubt(self.chosen.as_deref()?, self.reading)
    }

    fn with<T: Default>(
        &self,
        access: Access,
        work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, String> {
        self.transact(self.path()?, access, work)
    }

    /// Imports any player file first. A failure is tried again the next time.
    fn path(&self) -> Result<&Path, String> {
        if let Some(path) = self.path.get() {
            return Ok(path);
        }
        let read = |path| player_file::read_if_it_is_one(path, self.reading);
        let players = self.chosen.as_deref().map(read).transpose()?.flatten();
        let path = self.chosen.clone().filter(|_| players.is_none()).or_else(self.default_path);
        let path = path.ok_or_else(|| {
            self.reading
                .adviser
                .advise("there is no home folder for the scores", Need::PlaceForScores)
        })?;
        if let Some(players) = players {
            self.transact(&path, Access::Write, |transaction| {
                players.iter().try_for_each(|player| queries::import(transaction, player))
            })?;
        }
        Ok(self.path.get_or_init(|| path))
    }

    /// Reading a file that is not there gives the default, and does not create it.
    fn transact<T: Default>(
        &self,
        path: &Path,
        access: Access,
        work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, String> {
        file::transact(path, access, work).map(Option::unwrap_or_default).map_err(|trouble| {
            let why = printable(&format!("{}: {trouble}", path.display()));
            match trouble {
                Trouble::Unusable(_) => why,
                _ => self.reading.adviser.advise(why, Need::OtherScoreFile),
            }
        })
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

    fn boards(&self) -> Result<Vec<(GameKind, String)>, String> {
        self.with(Access::Read, queries::boards)
    }

    fn high_scores(&self, game: GameKind, rules: &str) -> Result<Vec<HighScore>, String> {
        let best =
            self.with(Access::Read, |transaction| queries::ten_best(transaction, game, rules))?;
        Ok(best.into_iter().map(|(_, entry)| entry).collect())
    }

    fn players(&self) -> Result<Vec<PlayerRecord>, String> {
        self.with(Access::Read, queries::players)
    }

    fn handicap(&self, name: &str) -> Result<Option<Handicap>, String> {
        self.with(Access::Read, |transaction| queries::handicap(transaction, name))
    }
}
