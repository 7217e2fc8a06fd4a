use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::slot_named;
use super::rows::ByRow;
use super::values::{Faces, RollCount};
use crate::dice::general::{self as dice, MAX_SEATS, RuleSet};
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::Whole;

/// A dice game already under way.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DicePosition")]
pub(crate) struct Position {
    /// For each seat, its filled rows with their points. A row that is left out or `null` is open.
    #[schemars(length(min = 1, max = MAX_SEATS))]
    cards: Vec<ByRow<Option<Whole>>>,
    /// For each seat, its `extra` points, such as Yahtzee's 100s. By default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    extras: Option<Vec<Whole>>,
    /// For each seat, its saved rolls. By default 0, or for the seat to move what `rolls_left` needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_rolls: Option<Vec<RollCount>>,
    /// The seat to move. By default the first with an open row.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Whole>,
    /// The dice that show. By default they are dealt, or left for the caller to enter.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Faces>,
    /// The rolls that remain in this turn, saved ones too. By default all but the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    rolls_left: Option<RollCount>,
}

impl Position {
    /// The game checks the rest. These faults have a path to give.
    pub(super) fn translate(
        self,
        rules: &RuleSet,
        has_real_dice: bool,
    ) -> Result<dice::Position, Failure> {
        let refuse =
            |path: &str, why: String| Failure::new(Code::InvalidPosition, why).at("position", path);
        for (seat, card) in self.cards.iter().enumerate() {
            // An open row of another built-in card does no harm.
            let mut given =
                card.0.iter().filter(|(row, points)| points.is_some() || !dice::Row::is_usual(row));
            if let Some(why) = given.find_map(|(row, _)| slot_named(rules, row).err()) {
                return Err(refuse(&format!(".cards[{seat}]"), why));
            }
        }
        let dice = self.dice.map(|own| own.0).filter(|dice| !(has_real_dice && dice.is_empty()));
        if let Some(dice) = dice.filter(|dice| dice.len() != rules.dice()) {
            return Err(refuse(
                ".dice",
                format!("expected a list of {}, found {}", rules.dice(), dice.len()),
            ));
        }
        let (rolls_left, most) = (self.rolls_left.map(|own| own.0 as u8), rules.rolls - 1);
        if let Some(left) =
            rolls_left.filter(|&left| left > most && !rules.saves_rolls && !has_real_dice)
        {
            return Err(refuse(
                ".rolls_left",
                format!("expected a whole number from 0 to {most}, found {left}"),
            ));
        }
        let filled = |card: ByRow<Option<Whole>>| {
            card.0.into_iter().filter_map(|(row, points)| Some((row, points?.0))).collect()
        };
        Ok(dice::Position {
            cards: self.cards.into_iter().map(filled).collect(),
            extras: self.extras.map(|extras| extras.iter().map(|extra| extra.0).collect()),
            saved_rolls: self
                .saved_rolls
                .map(|saved| saved.iter().map(|own| own.0 as u8).collect()),
            seat: self.seat.map(Whole::count),
            dice,
            rolls_left,
        })
    }
}

impl From<&dice::Position> for Position {
    fn from(position: &dice::Position) -> Self {
        let dice::Position { cards, extras, saved_rolls, seat, dice, rolls_left } =
            position.clone();
        let card = |rows: Vec<(String, u32)>| {
            ByRow(rows.into_iter().map(|(row, points)| (row, Some(Whole(points)))).collect())
        };
        let count = |rolls: u8| Whole(rolls.into());
        Self {
            cards: cards.into_iter().map(card).collect(),
            extras: extras.map(|extras| extras.into_iter().map(Whole).collect()),
            saved_rolls: saved_rolls.map(|saved| saved.into_iter().map(count).collect()),
            seat: seat.map(|seat| Whole(seat as u32)),
            dice: dice.map(Faces),
            rolls_left: rolls_left.map(count),
        }
    }
}
