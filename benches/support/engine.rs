//! An engine that a benchmark talks to, one command at a time.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use serde_json::Value;

/// How an error event starts.
pub const ERROR: &str = r#"{"event":"error""#;

pub struct Engine {
    pub child: Child,
    events: BufReader<ChildStdout>,
}

impl Engine {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Self { events: BufReader::new(child.stdout.take().expect("piped")), child })
    }

    /// Returns the event, which must be no error, and the milliseconds that it took.
    pub fn send(&mut self, command: impl Display) -> io::Result<(Value, f64)> {
        let (line, mut reply, start) = (format!("{command}\n"), String::new(), Instant::now());
        self.child.stdin.as_mut().expect("piped").write_all(line.as_bytes())?;
        self.events.read_line(&mut reply)?;
        let milliseconds = milliseconds_since(start);
        assert!(!reply.starts_with(ERROR), "{reply}");
        Ok((serde_json::from_str(&reply)?, milliseconds))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}

pub fn milliseconds_since(start: Instant) -> f64 {
    1e3 * start.elapsed().as_secs_f64()
}
