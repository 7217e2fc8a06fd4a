//! A move with its outcome, as in `steps` and in a log.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Pips;
use crate::dice::{self, DiceGame, Row};
use crate::json::{Raw, ReadError};
use crate::protocol::values::{Named, Whole};
use crate::table;

/// One move and what came of it.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Step {
    /// The seat that moved.
    pub(crate) seat: Whole,
    /// The move.
    #[serde(rename = "move")]
    pub(crate) action: Move,
    /// What came of it.
    pub(crate) outcome: Outcome,
}

/// A move of the dice game.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(tag = "cmd", rename_all = "snake_case")]
#[schemars(rename = "DiceMove")]
pub(crate) enum Move {
    /// Roll the dice that are not held.
    #[schemars(title = "RollMove")]
    Roll {
        /// Whether each die is held, from the left.
        hold: [bool; 5],
    },
    /// Write the dice into a row.
    #[schemars(title = "ScoreMove")]
    Score {
        /// The row.
        row: Named<Row>,
    },
}

/// What came of a move of the dice game.
#[derive(PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "DiceOutcome")]
pub(crate) enum Outcome {
    Roll(RollOutcome),
    Score(ScoreOutcome),
}

/// What came of a roll.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RollOutcome {
    /// The dice before the roll.
    before: [Pips; 5],
    /// The dice after it.
    dice: [Pips; 5],
    /// The rolls that remain in the turn.
    rolls_left: Whole<0, 2>,
}

/// What came of writing a row.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ScoreOutcome {
    /// The dice that were written.
    dice: [Pips; 5],
    /// The points added to the row.
    points: Whole,
    /// The upper bonus, if this move earned it, or 0.
    bonus: Whole,
    /// 100 if this was a joker that earned it, or 0.
    extra: Whole,
    /// Whether this was a repeat Kiriki, which fills no row.
    repeat: bool,
    /// The player's total afterwards.
    total: Whole,
}

impl From<dice::Move> for Move {
    fn from(action: dice::Move) -> Self {
        match action {
            dice::Move::Roll(hold) => Self::Roll { hold: hold.places() },
            dice::Move::Score(row) => Self::Score { row: Named(row) },
        }
    }
}

impl From<dice::Outcome> for Outcome {
    fn from(outcome: dice::Outcome) -> Self {
        match outcome {
            dice::Outcome::Rolled { before, dice, rolls_left } => Self::Roll(RollOutcome {
                before: before.map(Pips),
                dice: dice.map(Pips),
                rolls_left: Whole(rolls_left.into()),
            }),
            dice::Outcome::Scored { dice, points, bonus, extra, repeat, total } => {
                Self::Score(ScoreOutcome {
                    dice: dice.map(Pips),
                    points: Whole(points),
                    bonus: Whole(bonus),
                    extra: Whole(extra),
                    repeat,
                    total: Whole(total),
                })
            }
        }
    }
}

impl From<&table::Step<DiceGame>> for Step {
    fn from(step: &table::Step<DiceGame>) -> Self {
        Self { seat: step.seat.into(), action: step.action.into(), outcome: step.outcome.into() }
    }
}

/// A [`Step`] as it is read: the move decides what shape the outcome must have.
#[derive(Deserialize)]
pub(crate) struct RecordedStep<'a> {
    seat: Whole,
    #[serde(borrow, rename = "move")]
    action: Raw<'a>,
    #[serde(borrow)]
    outcome: Raw<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum RecordedMove {
    Roll { hold: [bool; 5] },
    Score { row: Named<Row> },
}

impl RecordedStep<'_> {
    /// The move to play, and the step that the log says it makes.
    pub(crate) fn read(&self) -> Result<(dice::Move, Step), ReadError> {
        let recorded = self.action.object().and_then(|object| object.read_tagged("cmd", "move"));
        let (action, outcome) = match recorded.map_err(|error| error.in_field("move"))? {
            RecordedMove::Roll { hold } => {
                (dice::Move::Roll(hold.into()), self.outcome.read().map(Outcome::Roll))
            }
            RecordedMove::Score { row } => {
                (dice::Move::Score(row.0), self.outcome.read().map(Outcome::Score))
            }
        };
        let outcome = outcome.map_err(|error| error.in_field("outcome"))?;
        Ok((action, Step { seat: self.seat, action: action.into(), outcome }))
    }
}
