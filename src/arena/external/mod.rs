//! A bot that is a program of its own: one line in, one line out, and nothing taken on trust.

mod fault;
pub(crate) mod orphans;
mod process;
mod stopwatch;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(crate) use fault::{Cause, Fault};
use process::{Output, Process};
use stopwatch::Stopwatch;

use super::Shortage;
use crate::json::MAX_LINE_BYTES;
use crate::need::{Adviser, Need};
use crate::text::printable;

/// The most that a bot may write to stderr for one move.
const MAX_STDERR_BYTES: usize = 1 << 20;
/// How often a wait looks for other things that may have happened.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a bot gets to finish, once its input is closed.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// For a process's first answer.
    pub(crate) startup: Duration,
    pub(crate) each_move: Duration,
    /// Whether to pass on what bots write to stderr.
    pub(crate) shows_stderr: bool,
    /// Says how to change these.
    pub(crate) adviser: Adviser,
}

/// Tells all who play to give up.
#[derive(Default)]
pub(crate) struct Stop(pub(crate) Arc<AtomicBool>);

/// Its process is started again after each fault.
pub(crate) struct ExternalBot<'a> {
    command: Vec<String>,
    limits: Limits,
    stop: &'a Stop,
    process: Option<Process>,
    has_answered: bool,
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
    pub(super) fn start(command: Vec<String>, limits: Limits, stop: &'a Stop) -> io::Result<Self> {
        let mut bot = Self { command, limits, stop, process: None, has_answered: false };
        bot.process = Some(bot.spawn()?);
        Ok(bot)
    }

    /// Ends the process and all that it started.
    pub(super) fn dismiss(&mut self) {
        (self.process, self.has_answered) = (None, false);
    }

    /// Sends an event, and returns the one line that answers it, with the time that that took.
    ///
    /// The outer error is a limit of the system, for which no bot should forfeit.
    pub(super) fn ask(&mut self, event: Vec<u8>) -> io::Result<Result<(Vec<u8>, Duration), Fault>> {
        let process = match self.process.take().map_or_else(|| self.spawn(), Ok) {
            Ok(process) => self.process.insert(process),
            Err(error) if Shortage::is_cause_of(&error) => return Err(error),
            Err(error) => return Ok(Err(Fault::new(Cause::Crashed, error.to_string()))),
        };
        let limit = match std::mem::replace(&mut self.has_answered, true) {
            true => (self.limits.each_move, Need::MoveTime),
            false => (self.limits.startup, Need::StartupTime),
        };
        process.send(event);
        Ok(await_line(process, limit, self.stop, self.limits.adviser))
    }

    fn spawn(&self) -> io::Result<Process> {
        Process::spawn(&self.command, self.limits.shows_stderr)
            .map_err(|error| cannot_start(&self.command[0], &error))
    }
}

/// The system's own words mislead where the file is plainly there.
fn cannot_start(program: &str, error: &io::Error) -> io::Error {
    let (is_there, program) = (Path::new(program).is_file(), printable(program));
    let fix = match is_there {
        true => format!(
            "; put its interpreter first, as in \"exec:python3 {program}\", or give the path of \
            an executable file with no CR in its #! line"
        ),
        false => String::new(),
    };
    Shortage::of(&program, error)
        .unwrap_or_else(|| io::Error::other(format!("cannot start {program}: {error}{fix}")))
}

/// A bot that behaved may have something to save.
impl Drop for ExternalBot<'_> {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close_input();
            process.exit_within(GRACE);
        }
    }
}

fn await_line(
    process: &mut Process,
    limit: (Duration, Need<'_>),
    stop: &Stop,
    adviser: Adviser,
) -> Result<(Vec<u8>, Duration), Fault> {
    let (mut watch, mut text) = (Stopwatch::start(), Vec::new());
    loop {
        let output = process.read(GLANCE.min(limit.0.saturating_sub(watch.elapsed())));
        if process.stderr_bytes() > MAX_STDERR_BYTES {
            let what =
                format!("flooded stderr with more than {MAX_STDERR_BYTES} bytes for one move");
            return Err(Fault::at_line(Cause::FloodedStderr, &what, &process.last_words()));
        }
        match output {
            Output::Bytes(bytes) => {
                text.extend(if text.is_empty() { bytes.trim_ascii_start() } else { &bytes });
                if let Some(end) = memchr::memchr(b'\n', &text) {
                    return only_line(process, text, end).map(|line| (line, watch.elapsed()));
                }
                if text.len() > MAX_LINE_BYTES {
                    let what =
                        format!("flooded stdout with a line of more than {MAX_LINE_BYTES} bytes");
                    return Err(Fault::at_line(Cause::FloodedStdout, &what, &text));
                }
            }
            Output::Closed => return Err(crash(process, adviser)),
            // Something that it started may be holding its output open.
            Output::Nothing if process.exit_within(Duration::ZERO).is_some() => {
                return Err(crash(process, adviser));
            }
            Output::Nothing => {}
        }
        if watch.elapsed() >= limit.0 || stop.is_set() {
            return Err(silence(process, &text, limit, adviser));
        }
    }
}

fn only_line(process: &mut Process, mut text: Vec<u8>, end: usize) -> Result<Vec<u8>, Fault> {
    if !text[end..].trim_ascii().is_empty() {
        let what = "flooded stdout with more than one line for one event (notes belong on stderr)";
        return Err(Fault::at_line(Cause::FloodedStdout, what, &text));
    }
    text.truncate(end);
    if process.is_deaf() {
        return Err(Fault::at_line(
            Cause::StoppedReading,
            "stopped reading its input, and wrote",
            &text,
        ));
    }
    Ok(text)
}

fn crash(process: &mut Process, adviser: Adviser) -> Fault {
    let what = match process.exit_within(GRACE) {
        Some(status) => format!("crashed or quit ({status})"),
        None => "closed its stdout".into(),
    };
    match process.last_words() {
        words if words.is_empty() => Fault::new(Cause::Crashed, what),
        words => Fault::at_line(
            Cause::Crashed,
            &adviser.aside(format!("{what}; its last line on stderr"), Need::WholeStderr),
            &words,
        ),
    }
}

/// Finds out why no line came in time.
fn silence(
    process: &mut Process,
    text: &[u8],
    (limit, need): (Duration, Need<'_>),
    adviser: Adviser,
) -> Fault {
    let timed_out = adviser.aside(format!("timed out after {} s", limit.as_secs_f64()), need);
    if !text.is_empty() {
        return Fault::at_line(
            Cause::NeverFlushed,
            &format!("{timed_out} with a line that has no line feed"),
            text,
        );
    }
    if process.is_deaf() || process.has_unread_input() {
        return Fault::new(
            Cause::StoppedReading,
            format!("{timed_out}: it stopped reading its input, or hangs before it reads"),
        );
    }
    // A program writes out its buffer as it ends.
    process.close_input();
    match process.read(GRACE) {
        Output::Bytes(bytes) => {
            let what = format!(
                "{timed_out} and answered once its input was closed, so it never flushes stdout or is a little slow"
            );
            Fault::at_line(Cause::NeverFlushed, &what, &bytes)
        }
        _ => Fault::new(Cause::TimedOut, format!("{timed_out}: it hangs, or is too slow")),
    }
}
