//! The lines of a log.
//!
//! A list in them that can be empty has `#[serde(default)]`, since generated Go leaves such a list
//! out. Replay then holds the empty list against the game, like any other.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::step::{Move, Outcome};
use super::values::{Seed, Vocabulary, Whole};
use super::{dice, words};
use crate::{Seat, table};

/// One line of a game's log.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "LogLine")]
#[allow(clippy::large_enum_variant, reason = "most lines are moves, and each is written at once")]
pub(crate) enum Line {
    Header(Header),
    /// A move of a caller or a computer, with its outcome.
    Move {
        /// The seat that moved.
        seat: Whole,
        /// The move.
        #[serde(rename = "move")]
        action: Move,
        /// What came of it.
        outcome: Outcome,
        /// What a GCG record says of the move. Only a word game with a `recorded` header has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        recorded: Option<words::Recorded>,
    },
    /// A seat asked for its first hint.
    Hint(FirstHint),
    /// A seat took moves back.
    Undo(Undo),
    /// Format 2: the game was loaded with another seed.
    Seed(Reseed),
    /// The game is over. No move can follow, unless an `undo` does.
    End(End),
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Header {
    /// The first line of a dice game: all that it started from.
    #[schemars(title = "DiceHeaderLine")]
    Dice(Box<dice::Header>),
    /// The first line of a word game: all that it started from.
    #[schemars(title = "WordsHeaderLine")]
    Words(Box<words::Header>),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct FirstHint {
    /// The seat that asked, which is the seat to move.
    pub(super) seat: Whole,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Undo {
    /// The seat whose move was taken back.
    pub(super) seat: Whole,
    /// How many moves were taken back. With 0 the line only marks the seat as assisted.
    pub(super) moves: Whole,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Reseed {
    /// The seed that deals from then on.
    pub(super) seed: Seed,
    /// It takes over whenever this many moves stand.
    pub(super) after: Whole,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct End {
    /// Each seat's total.
    totals: Vec<i64>,
    /// The seats that share the highest total, or none if the result is not known.
    #[serde(default)]
    winners: Vec<Whole>,
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Log,
    Gcg,
}

impl Vocabulary for Format {
    const TITLE: &str = "RecordFormat";
    const NOUN: &str = "format";
    const DESCRIPTION: &str = "A kind of file that records a game: a log, or for words GCG.";
    const ALL: &[Self] = &[Self::Log, Self::Gcg];

    fn name(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::Gcg => "gcg",
        }
    }
}

impl Line {
    /// Whether format 1 lacks this kind of line.
    pub(super) fn needs_format_2(&self) -> bool {
        matches!(self, Self::Seed(_) | Self::Move { action: Move::Resign(_), .. })
    }
}

impl End {
    pub(super) fn new(totals: &[i64], winners: &[Seat]) -> Self {
        Self {
            totals: totals.to_vec(),
            winners: winners.iter().copied().map(Whole::from).collect(),
        }
    }
}

impl From<table::Undo> for Undo {
    fn from(undo: table::Undo) -> Self {
        Self { seat: undo.seat.into(), moves: Whole(undo.moves as u32) }
    }
}
