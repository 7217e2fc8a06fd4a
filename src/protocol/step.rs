//! A move with its outcome, as in `steps` and in a log.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::error::Failure;
use super::replay::{mismatch, unreadable};
use super::values::Whole;
use super::{dice, words};
use crate::json::Raw;
use crate::text::excerpt;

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
}

/// A move of either game.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Move {
    Dice(dice::Move),
    Words(words::Move),
}

/// What came of a move of either game.
#[derive(PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Outcome {
    Dice(dice::Outcome),
    Words(words::Outcome),
}

/// A [`Step`] as it is read: the move decides what shape the outcome must have.
#[derive(Deserialize)]
pub(crate) struct RecordedStep<'a> {
    pub(super) seat: Whole,
    #[serde(borrow, rename = "move")]
    action: Raw<'a>,
    #[serde(borrow)]
    outcome: Raw<'a>,
    pub(super) recorded: Option<words::Recorded>,
}

impl<'a> RecordedStep<'a> {
    pub(super) fn action<T: Deserialize<'a>>(&self) -> Result<T, Failure> {
        let action = self.action.object().and_then(|object| object.read_tagged("cmd", "move"));
        action.map_err(|error| unreadable(error.in_field("move")))
    }

    /// The failure of a log whose move the game refuses.
    pub(super) fn refused(&self, why: Failure) -> Failure {
        mismatch(
            "move",
            "a legal move",
            format!("{} ({})", excerpt(self.action.json()), why.message),
        )
    }

    pub(super) fn outcome<T: Deserialize<'a>>(&self) -> Result<T, Failure> {
        self.outcome.read().map_err(|error| unreadable(error.in_field("outcome")))
    }
}
