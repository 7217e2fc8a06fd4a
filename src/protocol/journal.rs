//! Writes each game's log as the game goes on.

use std::io::{self, Write};

use hashbrown::HashMap;

use super::log::Line;
use super::wire::wire;
use crate::host::{Host, Table};
use crate::json;

/// What comes before the format's one digit in a header.
const FORMAT_FIELD: &[u8] = br#""format":"#;

/// Somewhere to keep logs.
pub(crate) trait LogStore: Send {
    /// A new, empty log for a game at `table`. Any failure shows when it is written to.
    ///
    /// A write that fails with `NotFound` says that the log is gone, and that it is empty again.
    fn create(&mut self, table: &str) -> Box<dyn Log>;
}

/// One log, which is appended to.
pub(crate) trait Log: Write + Send {
    /// Changes one byte that is written already.
    fn overwrite(&mut self, offset: u64, byte: u8) -> io::Result<()>;
}

/// The logs of an engine's tables, if it keeps any.
pub(super) struct Journals {
    store: Option<Box<dyn LogStore>>,
    by_table: HashMap<String, Journal>,
    /// The games that left their table with part of their log unwritten.
    incomplete: usize,
    /// What the reply under way must say of such a game.
    parting_warning: Option<String>,
}

impl Journals {
    pub(super) fn new(store: Option<Box<dyn LogStore>>) -> Self {
        Self { store, by_table: HashMap::new(), incomplete: 0, parting_warning: None }
    }

    pub(super) fn open(&mut self, name: &str) {
        if let Some(store) = &mut self.store {
            self.by_table.insert(name.into(), Journal::new(store.create(name)));
        }
    }

    /// For a game that has left the table of that name.
    pub(super) fn close(&mut self, name: &str, table: &Table) {
        if let Some(Err(error)) = self.by_table.remove(name).map(|mut own| own.catch_up(table)) {
            self.incomplete += 1;
            self.parting_warning = Some(format!("the last game's log stays incomplete: {error}"));
        }
    }

    /// Writes what has happened at a table. Returns the warning that the reply must have.
    pub(super) fn catch_up(&mut self, name: Option<&str>, host: &Host) -> Option<String> {
        self.store.as_ref()?;
        let unsaved =
            name.and_then(|name| self.by_table.get_mut(name)?.catch_up(host.find(name)?).err());
        let behind = || Some(format!("the log is behind: {}; the engine will try again", unsaved?));
        self.parting_warning.take().or_else(behind)
    }

    /// Returns how many logs are incomplete.
    pub(super) fn finish(self, host: &Host) -> usize {
        let open = self.by_table.into_iter();
        let unsaved = open.filter_map(|(name, mut own)| own.catch_up(host.find(&name)?).err());
        self.incomplete + unsaved.count()
    }
}

pub(crate) struct Journal {
    log: Box<dyn Log>,
    /// What is not yet written. It waits here for as long as writing fails.
    pending: Vec<u8>,
    /// How far the record is copied, or `None` before the header is.
    bookmark: Option<usize>,
    /// Where the header names its format.
    format_offset: u64,
    /// A line has come that the header's format lacks.
    format_is_behind: bool,
}

impl Journal {
    pub(crate) fn new(log: Box<dyn Log>) -> Self {
        Self { log, pending: Vec::new(), bookmark: None, format_offset: 0, format_is_behind: false }
    }

    /// Writes what has happened at `table` since the last call.
    pub(crate) fn catch_up(&mut self, table: &Table) -> io::Result<()> {
        match self.append_news(table) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.pending.clear();
                self.bookmark = None;
                self.append_news(table)
            }
            result => result,
        }
    }

    fn append_news(&mut self, table: &Table) -> io::Result<()> {
        let since = self.bookmark.replace(wire(table).bookmark());
        let lines = wire(table).lines(since);
        lines.iter().for_each(|line| json::append_line(line, &mut self.pending));
        if since.is_none() {
            let field = memchr::memmem::find(&self.pending, FORMAT_FIELD).unwrap_or_default();
            self.format_offset = (field + FORMAT_FIELD.len()) as u64;
        }
        self.format_is_behind |= lines.iter().any(Line::needs_format_2);
        self.write_pending()?;
        if self.format_is_behind {
            self.log.overwrite(self.format_offset, b'2')?;
            self.format_is_behind = false;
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
