//! The lines of a log.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::step::Step;
use super::values::Whole;
use super::wire::Wire;
use super::{dice, words};
use crate::Seat;
use crate::table::{self, Entry, Table};

/// The format of every log that needs no later one.
pub(super) const LOG_FORMAT: u32 = 1;
pub(super) const LATEST_LOG_FORMAT: u32 = 2;

/// One line of a game's log.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "LogLine")]
pub(crate) enum Line {
    Header(Header),
    /// A move of a caller or a computer, with its outcome.
    Move {
        #[serde(flatten)]
        step: Step,
        /// What a GCG record says of the move. Only a word game with a `recorded` header has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        recorded: Option<words::Recorded>,
    },
    /// A seat asked for its first hint.
    Hint(FirstHint),
    /// A seat took moves back.
    Undo(Undo),
    /// The game is over. Only an `undo` can follow.
    End(End),
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Header {
    /// The first line of a dice game: all that it started from.
    #[schemars(title = "DiceHeaderLine")]
    Dice(dice::Header),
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

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct End {
    /// Each seat's total.
    totals: Vec<i64>,
    /// The seats that share the highest total, or none if the result is not known.
    winners: Vec<Whole>,
}

impl Line {
    /// The whole log of a table.
    pub(super) fn all_of<G: Wire>(table: &Table<G>) -> impl Iterator<Item = Self> {
        let entries = table.record().entries().iter().map(|entry| Self::of(table.game(), entry));
        std::iter::once(Self::Header(G::header(table))).chain(entries)
    }

    pub(super) fn of<G: Wire>(game: &G, entry: &Entry<G>) -> Self {
        match entry {
            Entry::Move(step) => game.line(step),
            &Entry::FirstHint(seat) => Self::Hint(FirstHint { seat: seat.into() }),
            &Entry::Undo(undo) => Self::Undo(undo.into()),
            Entry::End { totals, winners } => Self::End(End::new(totals, winners)),
        }
    }

    pub(super) fn append_to(&self, log: &mut Vec<u8>) {
        serde_json::to_writer(&mut *log, self).expect("wire types are JSON");
        log.push(b'\n');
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
