//! The moves of the dice game, and their outcomes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::Score;
use super::rows::RowName;
use super::values::{Faces, Places, RollCount};
use crate::dice::general::{self as dice, Hold, RuleSet};
use crate::protocol::error::{Failure, invalid};
use crate::protocol::logged_step::LoggedStep;
use crate::protocol::values::Whole;

/// A move of the dice game.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(tag = "cmd", rename_all = "snake_case")]
#[schemars(rename = "DiceMove")]
pub(crate) enum Move {
    /// Roll the dice that are not held.
    #[schemars(title = "RollMove")]
    Roll {
        /// Whether each die is held, from the left.
        hold: Places,
        /// The faces that a caller entered.
        #[serde(skip_serializing_if = "Option::is_none")]
        dice: Option<Faces>,
    },
    /// Write the dice into a row.
    #[schemars(title = "ScoreMove")]
    Score {
        /// The row.
        row: RowName,
        /// The points, if a caller gave them.
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<Whole>,
        /// The extra points, if a caller gave them.
        #[serde(skip_serializing_if = "Option::is_none")]
        extra: Option<Whole>,
        /// The unused rolls, if a caller gave them.
        #[serde(skip_serializing_if = "Option::is_none")]
        rolls_left: Option<RollCount>,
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
    /// The dice before the roll. A turn of real dice opens with none.
    #[serde(default)]
    before: Faces,
    /// The dice after it.
    dice: Faces,
    /// The rolls that remain in the turn.
    rolls_left: RollCount,
    /// True if nobody said which real dice were held, so that `hold` has all that may have been. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    hold_inferred: Option<bool>,
}

/// What came of writing a row.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ScoreOutcome {
    /// The dice that were written, or none if only the points were given.
    #[serde(default)]
    dice: Faces,
    /// The points added to the row.
    points: Whole,
    /// The upper bonus, if this move earned it, or 0.
    bonus: Whole,
    /// What a later roll of all alike earned on top, such as a joker's 100, or 0.
    extra: Whole,
    /// Whether this was a repeat, as of a Kiriki, which fills no row.
    repeat: bool,
    /// The player's total afterwards.
    total: Whole,
}

impl Move {
    pub(crate) fn of(rules: &RuleSet, action: dice::Move) -> Self {
        let roll = |hold, dice| Self::Roll { hold: Places(hold, rules.dice()), dice };
        let row = |slot: usize| (&rules.rows()[slot]).into();
        match action {
            dice::Move::Roll(hold) => roll(hold, None),
            dice::Move::Enter { dice, hold } => roll(hold.unwrap_or_default(), Some(Faces(dice))),
            dice::Move::Score(slot) => {
                Self::Score { row: row(slot), points: None, extra: None, rolls_left: None }
            }
            dice::Move::Write { slot, points, extra, rolls_left } => Self::Score {
                row: row(slot),
                points: Some(Whole(points)),
                extra: extra.map(Whole),
                rolls_left: rolls_left.map(|rolls| Whole(rolls.into())),
            },
        }
    }
}

pub(crate) fn write(
    rules: &RuleSet,
    action: dice::Move,
    outcome: dice::Outcome,
) -> (Move, Outcome) {
    match outcome {
        dice::Outcome::Rolled { before, dice, rolls_left } => {
            let is_inferred =
                matches!(action, dice::Move::Enter { hold: None, .. }) && !before.is_empty();
            let outcome = RollOutcome {
                before: Faces(before),
                dice: Faces(dice),
                rolls_left: Whole(rolls_left.into()),
                hold_inferred: is_inferred.then_some(true),
            };
            (Move::of(rules, action.with_hold(before)), Outcome::Roll(outcome))
        }
        dice::Outcome::Scored { dice, points, bonus, extra, repeat, total } => {
            let [points, bonus, extra, total] = [points, bonus, extra, total].map(Whole);
            let outcome = ScoreOutcome { dice: Faces(dice), points, bonus, extra, repeat, total };
            (Move::of(rules, action), Outcome::Score(outcome))
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum LoggedMove {
    Roll { hold: Vec<bool>, dice: Option<Faces> },
    Score(Score),
}

/// The move to play, and the outcome that the log says it has.
pub(crate) fn read(
    rules: &RuleSet,
    step: &LoggedStep<'_>,
) -> Result<(dice::Move, Outcome), Failure> {
    Ok(match step.action()? {
        LoggedMove::Roll { hold, .. } if hold.len() != rules.dice() => {
            return Err(invalid(format!(
                "move.hold: expected a list of {}, found {}",
                rules.dice(),
                hold.len()
            )));
        }
        LoggedMove::Roll { hold, dice } => {
            let (hold, outcome): (_, RollOutcome) = (Hold::of_places(&hold), step.outcome()?);
            let known = outcome.hold_inferred.is_none().then_some(hold);
            let action = dice.map_or(dice::Move::Roll(hold), |Faces(dice)| dice::Move::Enter {
                dice,
                hold: known,
            });
            (action, Outcome::Roll(outcome))
        }
        LoggedMove::Score(score) => {
            let action =
                score.translate(rules).map_err(|why| invalid(format!("move: {}", why.message)))?;
            (action, Outcome::Score(step.outcome()?))
        }
    })
}
