//! The moves of the dice game, and their outcomes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::Pips;
use crate::dice::{self, Row};
use crate::protocol::error::Failure;
use crate::protocol::logged_step::LoggedStep;
use crate::protocol::values::{Named, Whole};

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
            dice::Move::Roll(hold) => Move::Roll { hold: hold.places() },
            dice::Move::Score(row) => Move::Score { row: Named(row) },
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

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum LoggedMove {
    Roll { hold: [bool; 5] },
    Score { row: Named<Row> },
}

/// The move to play, and the outcome that the log says it has.
pub(crate) fn read(step: &LoggedStep<'_>) -> Result<(dice::Move, Outcome), Failure> {
    Ok(match step.action()? {
        LoggedMove::Roll { hold } => {
            (dice::Move::Roll(hold.into()), Outcome::Roll(step.outcome()?))
        }
        LoggedMove::Score { row } => (dice::Move::Score(row.0), Outcome::Score(step.outcome()?)),
    })
}
