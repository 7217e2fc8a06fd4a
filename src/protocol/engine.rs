//! The tables of one process, and the loop that answers lines.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;

use super::command::Command;
use super::dice::{DiceTable, RulesInfo};
use super::error::{Code, Failure};
use super::event::{Context, Event};
use super::hello::Hello;
use super::journal::{Journal, LogStore};
use super::request::Envelope;
use super::values::Seed;
use super::{MAX_TABLES, handle, replay};
use crate::json::{LineReader, ReadError, text_of};
use crate::text::excerpt;

/// The engine behind the `croupier` command: JSON commands in, JSON events out.
#[derive(Default)]
pub struct Engine {
    tables: HashMap<String, Box<OpenTable>>,
    logs: Option<Box<dyn LogStore>>,
    /// The games that left their table with part of their log unwritten.
    incomplete_logs: usize,
    /// What the reply under way must say of such a game.
    parting_warning: Option<String>,
}

struct OpenTable {
    table: DiceTable,
    journal: Option<Journal>,
}

impl Engine {
    /// An engine with no tables.
    pub fn new() -> Self {
        Self::default()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn logging_to(logs: Box<dyn LogStore>) -> Self {
        Self { logs: Some(logs), ..Self::new() }
    }

    /// Closes every table. Returns how many of this engine's logs are incomplete.
    #[cfg(feature = "cli")]
    pub(crate) fn shut_down(mut self) -> usize {
        std::mem::take(&mut self.tables).into_values().for_each(|open| self.retire(*open));
        self.incomplete_logs
    }

    /// The event that answers one command, without a line ending. Bad input gets an `error` event.
    pub fn answer(&mut self, command: &str) -> String {
        let mut reply = Vec::new();
        let _quit =
            self.respond(text_of(command.as_bytes()), &mut reply).expect("a Vec takes any write");
        String::from_utf8_lossy(reply.trim_ascii_end()).into_owned()
    }

    /// Answers each line of `input` that is not blank, until it ends or says `quit`.
    ///
    /// `output` is flushed before any wait for input.
    ///
    /// # Errors
    ///
    /// If reading or writing fails.
    pub fn serve(&mut self, input: impl Read, output: impl Write) -> io::Result<()> {
        let mut lines = LineReader::new(input);
        let mut output = BufWriter::with_capacity(1 << 16, output);
        while let Some(line) = lines.next_line()? {
            if !matches!(line, Ok("")) && self.respond(line, &mut output)?.is_break() {
                break;
            }
            if !lines.has_line_ready() {
                output.flush()?;
            }
        }
        output.flush()
    }

    fn respond(
        &mut self,
        line: Result<&str, ReadError>,
        output: &mut impl Write,
    ) -> io::Result<ControlFlow<()>> {
        let mut envelope = Envelope::default();
        let outcome = envelope.open(line).and_then(|command| self.execute(command, &envelope));
        let event = outcome.unwrap_or_else(Event::Error);
        let mut open = envelope.table_name().and_then(|name| self.tables.get_mut(name));
        let unsaved = open.as_mut().and_then(|open| open.save_log().err());
        let warning = self.parting_warning.take().or_else(|| {
            Some(format!("the log is behind: {}; the engine will try again", unsaved?))
        });
        event.write(Context::new(&envelope, open.map(|open| &open.table), warning), output)?;
        Ok(if matches!(event, Event::Bye) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    fn execute(&mut self, command: Command<'_>, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        let name = envelope.table_or_default();
        match command {
            Command::Hello => Ok(Event::Hello(Hello::new())),
            Command::Quit => Ok(Event::Bye),
            Command::NewGame(new_game) => {
                self.check_room_for(name)?;
                let table = handle::new_game(new_game)?;
                let event = handle::started(&table);
                self.open(name, table);
                Ok(event)
            }
            Command::Load { lines, upto, autoplay } => {
                self.check_room_for(name)?;
                let mut table = replay::load(&lines, upto.map(|upto| upto.count()))?;
                table.autoplay = autoplay.unwrap_or(true);
                let seed = Seed(table.game().setup().seed);
                self.open(name, table);
                Ok(Event::Loaded { seed })
            }
            Command::Close => {
                let open = self.tables.remove(name).ok_or_else(|| no_game(name))?;
                self.retire(*open);
                Ok(Event::Closed)
            }
            Command::Rules { rules, .. } => {
                let in_play = self.tables.get(name).map(|open| open.table.game().setup().rules);
                let rules = rules.map(|named| named.0).or(in_play).unwrap_or_default();
                Ok(Event::Rules(RulesInfo::of(rules)))
            }
            Command::State => self.table(name).map(|_| Event::State),
            Command::Hint { objective, top } => {
                handle::hint(self.table(name)?, envelope, objective, top)
            }
            Command::Moves => Ok(handle::moves(self.table(name)?, envelope)),
            Command::Step => handle::step(self.table(name)?),
            Command::Undo => handle::undo(self.table(name)?),
            Command::Log => Ok(handle::log(self.table(name)?)),
            Command::Roll { hold, keep } => handle::roll(self.table(name)?, hold, keep),
            Command::Score { row } => handle::score(self.table(name)?, &row),
        }
    }

    fn table(&mut self, name: &str) -> Result<&mut DiceTable, Failure> {
        self.tables.get_mut(name).map(|open| &mut open.table).ok_or_else(|| no_game(name))
    }

    fn check_room_for(&self, name: &str) -> Result<(), Failure> {
        if self.tables.len() < MAX_TABLES || self.tables.contains_key(name) {
            return Ok(());
        }
        let message = format!("the engine holds {MAX_TABLES} tables already; close one first");
        Err(Failure::new(Code::TooManyTables, message).in_field("table"))
    }

    fn open(&mut self, name: &str, table: DiceTable) {
        let journal = self.logs.as_mut().map(|logs| Journal::new(logs.create(name)));
        let open = Box::new(OpenTable { table, journal });
        if let Some(replaced) = self.tables.insert(name.into(), open) {
            self.retire(*replaced);
        }
    }

    fn retire(&mut self, mut open: OpenTable) {
        if let Err(error) = open.save_log() {
            self.incomplete_logs += 1;
            self.parting_warning = Some(format!("the last game's log stays incomplete: {error}"));
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("tables", &self.tables.len()).finish_non_exhaustive()
    }
}

impl OpenTable {
    fn save_log(&mut self) -> io::Result<()> {
        self.journal.as_mut().map_or(Ok(()), |journal| journal.catch_up(&self.table))
    }
}

fn no_game(table: &str) -> Failure {
    let message = format!("table \"{}\" has no game; send new_game or load first", excerpt(table));
    Failure::new(Code::NoGame, message)
}
