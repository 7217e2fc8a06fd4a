//! The tables of one process, and the loop that answers lines.

use std::fmt;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use hashbrown::HashMap;

use super::command::Command;
use super::error::{Code, Failure};
use super::event::{Context, Event};
use super::hello::Hello;
use super::journal::{Journal, LogStore};
use super::request::Envelope;
use super::rules::RulesInfo;
use super::scores::{Rank, Scores};
use super::values::Whole;
use super::wire::{AnyTable, Wire, either};
use super::{MAX_TABLES, handle, replay};
use crate::json::{LineReader, ReadError, text_of};
use crate::text::excerpt;
use crate::words::Shelf;

/// Replies wait for each other up to about this size, which is what a pipe holds.
const OUTPUT_BYTES: usize = 60_000;

/// The engine behind the `croupier` command: JSON commands in, JSON events out.
#[derive(Default)]
pub struct Engine {
    tables: HashMap<String, Box<OpenTable>>,
    shelf: Shelf,
    scores: Scores,
    logs: Option<Box<dyn LogStore>>,
    /// The games that left their table with part of their log unwritten.
    incomplete_logs: usize,
    /// What the reply under way must say of such a game.
    parting_warning: Option<String>,
}

struct OpenTable {
    table: AnyTable,
    journal: Option<Journal>,
    /// What a ranked game earned, once it is over.
    ranks: Option<Vec<Rank>>,
}

impl Engine {
    /// An engine with no tables.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with(shelf: Shelf, scores: Scores, logs: Option<Box<dyn LogStore>>) -> Self {
        Self { shelf, scores, logs, ..Self::new() }
    }

    /// Closes every table. Returns how many of this engine's logs are incomplete.
    pub(crate) fn shut_down(mut self) -> usize {
        std::mem::take(&mut self.tables).into_values().for_each(|open| self.retire(*open));
        self.incomplete_logs
    }

    /// The event that answers one command, without a line ending. Bad input gets an `error` event.
    pub fn answer(&mut self, command: &str) -> String {
        let mut reply = Vec::new();
        let _quit = self.respond(text_of(command.as_bytes()), &mut reply);
        String::from_utf8_lossy(reply.trim_ascii_end()).into_owned()
    }

    /// Answers each line of `input` that is not blank, until it ends or says `quit`.
    ///
    /// `output` is flushed before any wait for input.
    ///
    /// # Errors
    ///
    /// If reading or writing fails.
    pub fn serve(&mut self, input: impl Read, mut output: impl Write) -> io::Result<()> {
        let mut lines = LineReader::new(input)?;
        let mut replies = Vec::new();
        let mut send = |replies: &mut Vec<u8>| {
            output.write_all(replies)?;
            replies.clear();
            replies.shrink_to(2 * OUTPUT_BYTES);
            output.flush()
        };
        while let Some(line) = lines.next_line()? {
            if !matches!(line, Ok("")) && self.respond(line, &mut replies).is_break() {
                break;
            }
            if replies.len() >= OUTPUT_BYTES || !lines.has_line_ready() {
                send(&mut replies)?;
            }
        }
        send(&mut replies)
    }

    fn respond(&mut self, line: Result<&str, ReadError>, output: &mut Vec<u8>) -> ControlFlow<()> {
        let mut envelope = Envelope::default();
        let outcome = envelope.open(line).and_then(|command| self.execute(command, &envelope));
        let event = outcome.unwrap_or_else(Event::Error);
        let mut open = envelope.table_name().and_then(|name| self.tables.get_mut(name));
        let unsaved = open.as_mut().and_then(|open| open.save_log().err());
        let ranks = open.as_mut().and_then(|open| open.enter_scores(&self.scores));
        let warning = self.parting_warning.take().or_else(|| {
            Some(format!("the log is behind: {}; the engine will try again", unsaved?))
        });
        let table = open.map(|open| &open.table);
        let opened =
            table.filter(|_| matches!(event, Event::Started { .. } | Event::Loaded { .. }));
        let warnings = [warning, opened.and_then(|table| table.warning(&self.shelf))];
        let warning =
            warnings.into_iter().flatten().reduce(|log, list| format!("{log}. Also, {list}"));
        let context = Context::new(&envelope, table);
        event.append_to(context.with(warning, ranks), output);
        if matches!(event, Event::Bye) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn execute(&mut self, command: Command<'_>, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        let (name, view) = (envelope.table_or_default(), envelope.view);
        match command {
            Command::Hello => Ok(Event::Hello(Hello::new(&self.shelf))),
            Command::Quit => Ok(Event::Bye),
            Command::NewGame(new_game) => {
                let table = new_game.into_table(&self.shelf)?;
                either!(self.open(envelope, table)?, table => {
                    table.let_computers_play();
                    Ok(handle::started(table, view))
                })
            }
            Command::Load { lines, upto, autoplay } => {
                let table = replay::load(&lines, upto.map(Whole::count), &self.shelf)?;
                either!(self.open(envelope, table)?, table => Ok(handle::loaded(table, autoplay)))
            }
            Command::Close => {
                let open = self.tables.remove(name).ok_or_else(|| no_game(name))?;
                self.retire(*open);
                Ok(Event::Closed)
            }
            Command::Rules { game, rules } => {
                let table = self.tables.get(name).map(|open| &open.table);
                RulesInfo::find(game.map(|named| named.0), rules.as_deref(), table, &self.shelf)
                    .map(Event::Rules)
            }
            Command::HighScores { game, rules } => {
                let table = self.tables.get(name).map(|open| &open.table);
                self.scores.list(game.map(|named| named.0), rules, table, &self.shelf)
            }
            Command::NameScore { seat, name: new_name } => {
                let open = self.tables.get(name).ok_or_else(|| no_game(name))?;
                self.scores.name(
                    &open.table,
                    open.ranks.as_deref().unwrap_or_default(),
                    seat,
                    &new_name,
                )
            }
            Command::Players => self.scores.players(),
            Command::State => self.table(envelope).map(|_| Event::State),
            Command::Hint(question) => {
                let table = Self::table_in(&mut self.tables, envelope)?;
                let cache = self.shelf.cache.as_deref();
                either!(table, table => Wire::hint(table, envelope, &question, cache))
            }
            Command::Moves => either!(self.table(envelope)?, table => Wire::moves(table, envelope)),
            Command::Step => either!(self.table(envelope)?, table => handle::step(table, view)),
            Command::Undo => {
                either!(self.table(envelope)?, table => Ok(handle::undone(table.undo()?)))
            }
            Command::Log => either!(self.table(envelope)?, table => handle::log(table)),
            action => self.table(envelope)?.play(action, envelope),
        }
    }

    fn table(&mut self, envelope: &Envelope<'_>) -> Result<&mut AnyTable, Failure> {
        Self::table_in(&mut self.tables, envelope)
    }

    fn table_in<'a>(
        tables: &'a mut HashMap<String, Box<OpenTable>>,
        envelope: &Envelope<'_>,
    ) -> Result<&'a mut AnyTable, Failure> {
        let name = envelope.table_or_default();
        let table = &mut tables.get_mut(name).ok_or_else(|| no_game(name))?.table;
        table.check_view(envelope.view).map(|()| table)
    }

    /// Puts a game on the envelope's table, in place of any that is there.
    fn open(&mut self, envelope: &Envelope<'_>, table: AnyTable) -> Result<&mut AnyTable, Failure> {
        let name = envelope.table_or_default();
        table.check_view(envelope.view)?;
        match self.tables.remove(name) {
            Some(replaced) => self.retire(*replaced),
            None if self.tables.len() >= MAX_TABLES => {
                let message =
                    format!("the engine holds {MAX_TABLES} tables already; close one first");
                return Err(Failure::new(Code::TooManyTables, message).in_field("table"));
            }
            None => {}
        }
        let journal = self.logs.as_mut().map(|logs| Journal::new(logs.create(name)));
        let open = Box::new(OpenTable { table, journal, ranks: None });
        Ok(&mut self.tables.entry(name.into()).or_insert(open).table)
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
    /// Returns the ranks just once, when a ranked game has ended.
    fn enter_scores(&mut self, scores: &Scores) -> Option<Vec<Rank>> {
        let ranks = self.ranks.is_none().then(|| scores.enter(&self.table))??;
        Some(self.ranks.insert(ranks).clone())
    }

    fn save_log(&mut self) -> io::Result<()> {
        let Some(journal) = &mut self.journal else { return Ok(()) };
        either!(&self.table, table => journal.catch_up(table))
    }
}

fn no_game(table: &str) -> Failure {
    let message = format!("table \"{}\" has no game; send new_game or load first", excerpt(table));
    Failure::new(Code::NoGame, message)
}
