//! A move with its outcome, as in `steps`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::Whole;
use super::{dice, words};
use crate::host::{self, GameTable, Table};

/// One move and what came of it.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Step {
    /// The seat that moved.
    pub(super) seat: Whole,
    /// The move.
    #[serde(rename = "move")]
    pub(super) action: Move,
    /// What came of it.
    pub(super) outcome: Outcome,
    /// A play of the word game as players write it, such as `8D RETAINs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) notation: Option<String>,
    /// What the annotator of a record wrote after the move, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) notes: Option<Vec<String>>,
}

/// A move of either game.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Move {
    Dice(dice::Move),
    Words(words::Move),
    Resign(Resign),
}

/// A resignation, which counts as a move.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(tag = "cmd", rename_all = "snake_case")]
#[schemars(rename = "ResignMove")]
pub(crate) enum Resign {
    /// Leave the game.
    #[schemars(title = "ResignationMove")]
    Resign,
}

/// What came of a move of either game.
#[derive(PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Outcome {
    Dice(dice::Outcome),
    Words(words::Outcome),
    Resign(ResignOutcome),
}

/// What came of a resignation.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ResignOutcome {
    /// The total that the player leaves with.
    pub(super) final_total: i64,
    /// In a match: why the player was made to leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Forfeit>,
}

/// What a program did to lose its game in a match.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Forfeit {
    /// As in the report of the match, such as `timed_out`.
    pub(super) cause: String,
    /// The same for people, with any line at fault.
    pub(super) message: String,
}

impl Move {
    pub(crate) fn of(action: host::Move, table: &Table) -> Self {
        match (action, &table.game) {
            (host::Move::Dice(own), GameTable::Dice(table)) => {
                Self::Dice(dice::Move::of(table.game().rules(), own))
            }
            (host::Move::Words(own), GameTable::Words(table, _)) => {
                Self::Words(words::Move::of(table.game().config(), own))
            }
            _ => Self::Resign(Resign::Resign),
        }
    }
}

pub(crate) fn notation(action: host::Move, table: &Table) -> Option<String> {
    let host::Move::Words(crate::words::Move::Place(placement)) = action else { return None };
    Some(table.words()?.config().notation(&placement))
}
