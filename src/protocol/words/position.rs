use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{At, square};
use crate::protocol::values::Whole;
use crate::words::{self, MAX_SEATS, SIZE};

/// A word game already under way.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsPosition")]
pub(super) struct Position {
    /// The rows from the top, as letters with `.` for no tile. Their words are not checked.
    #[schemars(length(equal = SIZE))]
    board: Vec<String>,
    /// The squares whose tiles are blanks. By default none.
    blanks: Option<Vec<At>>,
    /// The racks from seat 0 on, with `?` for a blank. A seat with none, or `null`, draws its own.
    #[schemars(length(max = MAX_SEATS))]
    racks: Option<Vec<Option<String>>>,
    /// The totals from seat 0 on. By default 0.
    #[schemars(length(max = MAX_SEATS))]
    totals: Option<Vec<i64>>,
    /// The seat to move. By default 0.
    seat: Option<Whole>,
}

impl From<Position> for words::Position {
    fn from(position: Position) -> Self {
        let mut blanks: Vec<_> =
            position.blanks.into_iter().flatten().map(|at| square(at.x, at.y)).collect();
        blanks.sort();
        blanks.dedup();
        Self {
            board: position.board,
            blanks,
            racks: position.racks.unwrap_or_default(),
            totals: position.totals.unwrap_or_default(),
            seat: position.seat.map_or(0, Whole::count),
        }
    }
}

impl From<&words::Position> for Position {
    fn from(position: &words::Position) -> Self {
        Self {
            board: position.board.clone(),
            blanks: Some(position.blanks.iter().copied().map(At::from).collect()),
            racks: Some(position.racks.clone()),
            totals: Some(position.totals.clone()),
            seat: Some(Whole(position.seat as u32)),
        }
    }
}
