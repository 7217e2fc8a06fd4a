use serde::{Deserialize, Serialize};

use crate::text::printable;

/// Enough for any move.
const SHOWN_BYTES: usize = 200;

/// Why a bot forfeits a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Crashed,
    TimedOut,
    NeverFlushed,
    StoppedReading,
    FloodedStdout,
    FloodedStderr,
    IllegalMove,
    OutOfMemory,
}

impl Cause {
    /// As a report has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Crashed => "crashed",
            Self::TimedOut => "timed_out",
            Self::NeverFlushed => "never_flushed",
            Self::StoppedReading => "stopped_reading",
            Self::FloodedStdout => "flooded_stdout",
            Self::FloodedStderr => "flooded_stderr",
            Self::IllegalMove => "illegal_move",
            Self::OutOfMemory => "out_of_memory",
        }
    }
}

pub(crate) struct Fault {
    pub(crate) cause: Cause,
    pub(crate) message: String,
    /// The end of what the program wrote there.
    pub(crate) stderr: String,
}

impl Fault {
    pub(super) fn new(cause: Cause, message: String) -> Self {
        Self { cause, message, stderr: String::new() }
    }

    /// Says `what` the bot did, and shows what it wrote.
    pub(crate) fn at_line(cause: Cause, what: &str, line: &[u8]) -> Self {
        let line = line.trim_ascii();
        let shown = printable(&String::from_utf8_lossy(&line[..line.len().min(SHOWN_BYTES)]));
        let ellipsis = if line.len() > SHOWN_BYTES { "…" } else { "" };
        Self::new(cause, format!("{what}: {shown}{ellipsis}"))
    }
}
