//! Writes a game's log as the game goes on.

use std::io::{self, Write};

use super::log::Line;
use super::wire::Wire;
use crate::table::Table;

/// Somewhere to keep logs.
pub(crate) trait LogStore: Send {
    /// A new, empty log for a game at `table`. Any failure shows when it is written to.
    ///
    /// A write that fails with `NotFound` says that the log is gone, and that it is empty again.
    fn create(&mut self, table: &str) -> Box<dyn Write + Send>;
}

pub(crate) struct Journal {
    log: Box<dyn Write + Send>,
    /// What is not yet written. It waits here for as long as writing fails.
    pending: Vec<u8>,
    /// How far the record is copied, or `None` before the header is.
    bookmark: Option<usize>,
}

impl Journal {
    pub(super) fn new(log: Box<dyn Write + Send>) -> Self {
        Self { log, pending: Vec::new(), bookmark: None }
    }

    /// Writes what has happened at `table` since the last call.
    pub(super) fn catch_up<G: Wire>(&mut self, table: &Table<G>) -> io::Result<()> {
        match self.append_news(table) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.pending.clear();
                self.bookmark = None;
                self.append_news(table)
            }
            result => result,
        }
    }

    fn append_news<G: Wire>(&mut self, table: &Table<G>) -> io::Result<()> {
        let record = table.record();
        let queue = |line: Line| line.append_to(&mut self.pending);
        match self.bookmark.replace(record.bookmark()) {
            None => Line::all_of(table).for_each(queue),
            Some(bookmark) => record
                .since(bookmark)
                .iter()
                .map(|entry| Line::of(table.game(), entry))
                .for_each(queue),
        }
        self.write_pending()
    }

    /// Unlike `write_all`, this knows where to go on after a failure.
    fn write_pending(&mut self) -> io::Result<()> {
        while !self.pending.is_empty() {
            match self.log.write(&self.pending) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => drop(self.pending.drain(..written)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
