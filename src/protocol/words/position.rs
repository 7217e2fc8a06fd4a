use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::recorded::if_any;
use super::values::{At, square};
use crate::protocol::values::Whole;
use crate::words::config::MAX_SCORELESS_TURNS;
use crate::words::{self, MAX_SEATS, SIZE};

type Turns = Whole<0, MAX_SCORELESS_TURNS>;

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
    /// For seats with no rack, from seat 0 on: tiles that they are known to hold, as in CGP.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = MAX_SEATS))]
    known: Option<Vec<String>>,
    /// The passes, exchanges and withdrawn plays in a row so far. By default `pauses`.
    #[serde(skip_serializing_if = "Option::is_none")]
    scoreless_turns: Option<Turns>,
    /// The passes and withdrawn plays among those. By default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pauses: Option<Turns>,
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
            known: position.known.unwrap_or_default(),
            scoreless_turns: position.scoreless_turns.map_or(0, |own| own.0),
            pauses: position.pauses.map_or(0, |own| own.0),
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
            known: if_any(&position.known),
            scoreless_turns: (position.scoreless_turns > 0)
                .then_some(Whole(position.scoreless_turns)),
            pauses: (position.pauses > 0).then_some(Whole(position.pauses)),
        }
    }
}
