//! Verified replay, of the lines in a `load` command or of a file.

#[cfg(feature = "cli")]
pub(crate) mod file;
mod verifier;

use std::fmt::Display;

use super::error::{Code, Failure};
use super::viewpoint::Viewpoint;
use super::wire::AnyTable;
use crate::json::{Raw, ReadError};
use crate::words::Shelf;
use verifier::{Recorded, Verifier};

/// Verifies all of `lines`, and returns the table as it stood right after `upto` moves.
pub(super) fn load(
    lines: &[Raw<'_>],
    upto: Option<usize>,
    shelf: &Shelf,
) -> Result<AnyTable, Failure> {
    let Some((&header, rest)) = lines.split_first() else {
        return Err(invalid("lines is empty; a log begins with its header").in_field("lines"));
    };
    let started = read(header).and_then(|header| Verifier::start(header, shelf));
    let mut verifier = started.map_err(|failure| failure.in_item("lines", 0))?;
    let mut moves = 0;
    let mut stopped = (upto == Some(0)).then(|| verifier.table.clone());
    for (index, &line) in (1..).zip(rest) {
        let locate = |failure: Failure| failure.in_item("lines", index);
        let line = read(line).map_err(locate)?;
        let is_move = matches!(line, Recorded::Move(_));
        verifier.verify(line, Viewpoint::Public).map_err(locate)?;
        moves += usize::from(is_move);
        if is_move && upto == Some(moves) {
            stopped = Some(verifier.table.clone());
        }
    }
    let Some(upto) = upto else { return Ok(verifier.table) };
    stopped.ok_or_else(|| {
        let message = format!("upto is {upto}, and the log has only {moves} moves");
        Failure::new(Code::InvalidValue, message).in_field("upto")
    })
}

fn read(line: Raw<'_>) -> Result<Recorded<'_>, Failure> {
    Recorded::read(line.object().map_err(unreadable)?)
}

pub(super) fn invalid(message: impl Into<String>) -> Failure {
    Failure::new(Code::InvalidLog, message)
}

pub(super) fn unreadable(error: ReadError) -> Failure {
    invalid(error.to_string())
}

pub(super) fn mismatch(field: &str, expected: impl Display, found: impl Display) -> Failure {
    Failure::new(Code::LogMismatch, format!("{field}: expected {expected}, found {found}"))
}
