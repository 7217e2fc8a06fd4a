//! Writes a game's log as the game goes on.

use std::io::{self, Write};

use super::dice::DiceTable;
use super::log::Line;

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
    pub(super) fn catch_up(&mut self, table: &DiceTable) -> io::Result<()> {
        match self.append_news(table) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.pending.clear();
                self.bookmark = None;
                self.append_news(table)
            }
            result => result,
        }
    }

    fn append_news(&mut self, table: &DiceTable) -> io::Result<()> {
        let record = table.record();
        match self.bookmark.replace(record.bookmark()) {
            None => self.queue(Line::all_of(table))?,
            Some(bookmark) => self.queue(record.since(bookmark).iter().map(Line::from))?,
        }
        self.write_pending()
    }

    fn queue(&mut self, lines: impl Iterator<Item = Line>) -> io::Result<()> {
        for line in lines {
            serde_json::to_writer(&mut self.pending, &line)?;
            self.pending.push(b'\n');
        }
        Ok(())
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
