//! Waits for a program's answer, and finds out what is wrong if none comes.

use std::time::Duration;

use super::Stop;
use super::fault::{Cause, Fault};
use super::process::{MAX_STDERR_BYTES, Output, Process};
use super::stopwatch::Stopwatch;
use crate::json::MAX_LINE_BYTES;
use crate::need::{Adviser, Need};

/// How often a wait looks for other things that may have happened.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a bot gets to finish, once its input is closed.
pub(super) const GRACE: Duration = Duration::from_millis(500);

/// Returns the line, with the time that it took.
pub(super) fn await_line(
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
