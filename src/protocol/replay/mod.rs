//! Verified replay, of the lines in a `load` command or of a file.

#[cfg(feature = "cli")]
pub(crate) mod stream;
mod verifier;

use super::dice::DiceTable;
use super::error::{Code, Failure};
use crate::json::Raw;
use verifier::{Recorded, Verifier, invalid, unreadable};

/// Verifies all of `lines`, and returns the table as it stood right after `upto` moves.
pub(super) fn load(lines: &[Raw<'_>], upto: Option<usize>) -> Result<DiceTable, Failure> {
    let Some((&header, rest)) = lines.split_first() else {
        return Err(invalid("lines is empty; a log begins with its header").in_field("lines"));
    };
    let (mut verifier, _) =
        read(header).and_then(Verifier::start).map_err(|failure| failure.in_item("lines", 0))?;
    let mut moves = 0;
    let mut stopped = (upto == Some(0)).then(|| verifier.table.clone());
    for (index, &line) in (1..).zip(rest) {
        let locate = |failure: Failure| failure.in_item("lines", index);
        let line = read(line).map_err(locate)?;
        let is_move = matches!(line, Recorded::Move(_));
        verifier.verify(line).map_err(locate)?;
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
