//! Replays a log of any length from a reader.

use std::io::{self, Read, Write};

use super::verifier::{Recorded, Verifier, unreadable};
use crate::json::{Fault, LineReader, Object, ReadError};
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
    let envelope = Envelope::default();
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
        let object = line.and_then(Object::parse);
        if verifier.is_some() && object.as_ref().is_err_and(|error| error.fault == Fault::CutShort)
        {
            cut_off = Some(number);
            continue;
        }
        let event = advance(&mut verifier, object)
            .map_err(|failure| ReplayError::Line { line: number, message: failure.message })?;
        if let Some(event) = event {
            let table = verifier.as_ref().map(|verifier| &verifier.table);
            event
                .write(Context::new(&envelope, table, None), output)
                .map_err(ReplayError::Write)?;
        }
    }
    verifier.ok_or(ReplayError::Empty)?;
    Ok(cut_off.map_or(Ending::Whole, |line| Ending::CutOff { line }))
}

fn advance(
    verifier: &mut Option<Verifier>,
    object: Result<Object<'_>, ReadError>,
) -> Result<Option<Event>, Failure> {
    let object = object.map_err(unreadable)?;
    object.check_depth().map_err(unreadable)?;
    let line = Recorded::read(object)?;
    if let Some(verifier) = verifier {
        return verifier.verify(line);
    }
    let (started, event) = Verifier::start(line)?;
    *verifier = Some(started);
    Ok(Some(event))
}
