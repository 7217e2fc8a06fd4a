//! A bot that is a program of its own: one line in, one line out, and nothing taken on trust.

mod answer;
mod fault;
pub(crate) mod memory;
mod orphans;
mod process;
mod procfs;
mod stopwatch;
mod warden;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use answer::{GRACE, await_line};
pub(crate) use fault::{Cause, Fault};
use process::Process;
pub(crate) use warden::Warden;

use super::Shortage;
use super::times::Times;
use crate::Seat;
use crate::host::Table;
use crate::need::{Adviser, Need};
use crate::protocol::outside::{Briefing, Extras, obey};
use crate::text::printable;

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) command: Vec<String>,
    /// Where it runs, if it was handed in as one of many. Then it forfeits if it cannot start,
    /// rather than fail the match.
    pub(crate) folder: Option<PathBuf>,
}

/// What all programs play under.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    /// For a process's first answer.
    pub(crate) startup: Duration,
    pub(crate) each_move: Duration,
    /// In bytes.
    pub(crate) memory: Option<u64>,
    pub(crate) extras: Extras,
    /// Says how to change these.
    pub(crate) adviser: Adviser,
}

/// Hears what a program writes to stderr, made printable, after the name of the game that it is in.
pub(crate) type Listener = Option<Arc<dyn Fn(&str, &str) + Send + Sync>>;

/// Tells all who play to give up.
#[derive(Default)]
pub(crate) struct Stop(pub(crate) Arc<AtomicBool>);

/// Its process is started again after each fault.
pub(crate) struct ExternalBot<'a> {
    program: Program,
    terms: Terms,
    listener: Listener,
    warden: Arc<Warden>,
    stop: &'a Stop,
    process: Option<Process>,
    has_answered: bool,
    /// Its seat, and how many moves it has been told of, once it has had a line of this game.
    told: Option<(Seat, usize)>,
}

impl Stop {
    pub(crate) fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl<'a> ExternalBot<'a> {
    pub(crate) fn start(
        program: &Program,
        terms: Terms,
        listener: Listener,
        warden: Arc<Warden>,
        stop: &'a Stop,
    ) -> io::Result<Self> {
        let (program, process, told) = (program.clone(), None, None);
        let mut bot =
            Self { program, terms, listener, warden, stop, process, has_answered: false, told };
        if bot.program.folder.is_none() {
            bot.process = Some(bot.spawn()?);
        }
        Ok(bot)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_set()
    }

    /// The line that asks it for the next move at the table of that name.
    pub(super) fn prompt(&self, table: &Table, name: &str) -> Vec<u8> {
        let (extras, told) = (self.terms.extras, self.told.map(|(_, moves)| moves));
        Briefing { table, name, seat: table.seat(), extras, told }.prompt()
    }

    /// Has it move for the seat to move. A fault ends the process and all that it started.
    ///
    /// The outer error is a limit of the system, for which no bot should forfeit.
    pub(super) fn make_move(
        &mut self,
        table: &mut Table,
        name: &str,
        times: &mut Times,
    ) -> io::Result<Result<(), Fault>> {
        let (prompt, was_running) = (self.prompt(table, name), self.has_answered);
        self.told = table.seat().map(|seat| (seat, table.steps().len()));
        let played = self.ask(prompt, name)?.and_then(|(answer, elapsed)| {
            // A first answer is mostly the time that it takes to start.
            if was_running {
                times.add(elapsed);
            }
            obey(table, &answer, elapsed).map_err(|why| {
                let what = match answer.starts_with(b"{") {
                    true => format!("made an illegal move ({why})"),
                    false => "wrote a line that is no JSON object (notes belong on stderr)".into(),
                };
                Fault::at_line(Cause::IllegalMove, &what, &answer)
            })
        });
        Ok(played.map_err(|fault| {
            (self.has_answered, self.told) = (false, None);
            Fault {
                stderr: self.process.take().map(|own| own.stderr_tail()).unwrap_or_default(),
                ..fault
            }
        }))
    }

    /// Tells it how the game ended, if it asked for that and has heard of the game.
    pub(super) fn end_game(&mut self, table: &Table, name: &str) {
        let (extras, told) =
            (self.terms.extras, self.told.take().filter(|_| self.terms.extras.end));
        if let Some(((seat, moves), process)) = told.zip(self.process.as_mut()) {
            let briefing = Briefing { table, name, seat: Some(seat), extras, told: Some(moves) };
            process.send(briefing.farewell(), name);
        }
    }

    /// Closes its input, since it may have something to save. Returns whether it then ends in time.
    pub(super) fn finish(&mut self) -> Option<bool> {
        let mut process = self.process.take()?;
        process.close_input();
        Some(process.exit_within(GRACE).is_some())
    }

    /// Sends an event, and returns the one line that answers it, with the time that that took.
    fn ask(
        &mut self,
        event: Vec<u8>,
        game: &str,
    ) -> io::Result<Result<(Vec<u8>, Duration), Fault>> {
        let process = match self.process.take().map_or_else(|| self.spawn(), Ok) {
            Ok(process) => self.process.insert(process),
            Err(error) if Shortage::is_cause_of(&error) => return Err(error),
            Err(error) => return Ok(Err(Fault::new(Cause::Crashed, error.to_string()))),
        };
        let limit = match std::mem::replace(&mut self.has_answered, true) {
            true => (self.terms.each_move, Need::MoveTime),
            false => (self.terms.startup, Need::StartupTime),
        };
        process.send(event, game);
        let answer = await_line(process, limit, self.stop, self.terms.adviser);
        Ok(process.broken_memory_limit().map_or(answer, |limit| {
            let what = format!("used more than {} MiB of memory", limit >> 20);
            Err(Fault::new(Cause::OutOfMemory, self.terms.adviser.aside(what, Need::Memory)))
        }))
    }

    fn spawn(&self) -> io::Result<Process> {
        Process::spawn(&self.program, self.listener.clone(), &self.warden)
            .map_err(|error| self.program.cannot_start(&error))
    }
}

impl Drop for ExternalBot<'_> {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Program {
    /// Systems differ in whether a relative path counts from the new working folder.
    fn file(&self) -> PathBuf {
        let file = Path::new(&self.command[0]);
        let folder = self.folder.as_ref().filter(|_| file.components().count() > 1);
        folder.and_then(|own| std::path::absolute(own.join(file)).ok()).unwrap_or(file.into())
    }

    /// The system's own words mislead where the file is plainly there.
    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let program = printable(&self.command[0]);
        let fix = match self.file().is_file() {
            true => format!(
                "; put its interpreter first, as in \"exec:python3 {program}\", or give the path of \
                an executable file with no CR in its #! line"
            ),
            false => String::new(),
        };
        Shortage::of(&program, error)
            .unwrap_or_else(|| io::Error::other(format!("cannot start {program}: {error}{fix}")))
    }
}
