//! The engine of the command, with no process of its own.

use std::ffi::OsString;
use std::io;

use crate::Engine;
use crate::cli::embedded;

/// How the answer to `quit` starts.
const BYE: &[u8] = br#"{"event":"bye""#;

/// An engine from its start to `quit` or [`close`](Self::close).
pub struct Session(Option<Engine>);

impl Session {
    /// Takes the flags of `croupier` with no subcommand, and fails where that would exit.
    pub fn start(flags: Vec<OsString>) -> io::Result<Self> {
        embedded::engine(flags).map(|engine| Self(Some(engine)))
    }

    /// The event that answers a line, or `None` once the engine has ended.
    pub fn answer(&mut self, line: &[u8]) -> Option<Vec<u8>> {
        let event = self.0.as_mut()?.answer_bytes(line);
        if event.starts_with(BYE) {
            self.close();
        }
        Some(event)
    }

    /// Ends the jobs, and tries once more to write any log that is behind.
    pub fn close(&mut self) {
        self.0.take().map(Engine::shut_down);
    }
}
