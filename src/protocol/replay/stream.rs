//! Replays a log of any length from a reader.

use std::io::{self, Read, Write};

use super::verifier::{Recorded, Verifier, unreadable};
use crate::json::{Fault, LineReader, Object};
use crate::protocol::error::Failure;
use crate::protocol::event::{Context, Event};
use crate::protocol::request::Envelope;

/// How a sound log ends.
pub(crate) enum Ending {
    Whole,
    /// This line, the last, stops in the middle.
    CutOff {
        line: usize,
    },
}

pub(crate) enum ReplayError {
    Empty,
    Line { line: usize, message: String },
    Read(io::Error),
    Write(io::Error),
}

/// Verifies the log in `input`, and writes each line's event with the full state.
pub(crate) fn replay(input: impl Read, output: &mut impl Write) -> Result<Ending, ReplayError> {
    let mut lines = LineReader::new(input);
    let mut verifier: Option<Verifier> = None;
    let mut cut_off = None;
    let mut number = 0;
    while let Some(line) = lines.next_line().map_err(ReplayError::Read)? {
        number += 1;
        if matches!(line, Ok("")) {
            continue;
        }
        if let Some(line) = cut_off {
            let message = "the line stops in the middle, and more lines follow".into();
            return Err(ReplayError::Line { line, message });
        }
        match line.and_then(Object::parse) {
            Err(error) if error.fault == Fault::CutShort && verifier.is_some() => {
                cut_off = Some(number)
            }
            object => {
                let event =
                    object.map_err(unreadable).and_then(|object| advance(&mut verifier, object));
                let locate =
                    |failure: Failure| ReplayError::Line { line: number, message: failure.message };
                if let Some(event) = event.map_err(locate)? {
                    let table = verifier.as_ref().map(|verifier| &verifier.table);
                    let envelope = Envelope::default();
                    event
                        .write(Context::new(&envelope, table, None), output)
                        .map_err(ReplayError::Write)?;
                }
            }
        }
    }
    verifier.ok_or(ReplayError::Empty)?;
    Ok(cut_off.map_or(Ending::Whole, |line| Ending::CutOff { line }))
}

fn advance(verifier: &mut Option<Verifier>, object: Object<'_>) -> Result<Option<Event>, Failure> {
    let line = Recorded::read(object)?;
    if let Some(verifier) = verifier {
        return verifier.verify(line);
    }
    let (started, event) = Verifier::start(line)?;
    *verifier = Some(started);
    Ok(Some(event))
}
