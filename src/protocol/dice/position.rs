use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rows::ByRow;
use super::values::Pips;
use crate::dice::{self, MAX_SEATS};
use crate::protocol::values::Whole;

/// A dice game already under way.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DicePosition")]
pub(crate) struct Position {
    /// For each seat, its filled rows with their points. A row that is left out or `null` is open.
    #[schemars(length(min = 1, max = MAX_SEATS))]
    cards: Vec<ByRow<Option<Whole>>>,
    /// For each seat, its points from Yahtzee's 100s: 0, 100, 200 and so on. By default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    extras: Option<Vec<Whole>>,
    /// The seat to move. By default the first with an open row.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Whole>,
    /// The dice that show. By default they are dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<[Pips; 5]>,
    /// The rolls that remain in this turn. By default 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    rolls_left: Option<Whole<0, 2>>,
}

impl From<Position> for dice::Position {
    fn from(position: Position) -> Self {
        let filled = |card: ByRow<Option<Whole>>| {
            card.0.into_iter().filter_map(|(row, points)| Some((row, points?.0))).collect()
        };
        Self {
            cards: position.cards.into_iter().map(filled).collect(),
            extras: position.extras.map(|extras| extras.iter().map(|extra| extra.0).collect()),
            seat: position.seat.map(Whole::count),
            dice: position.dice.map(|dice| dice.map(|pips| pips.0)),
            rolls_left: position.rolls_left.map(|rolls| rolls.0 as u8),
        }
    }
}

impl From<&dice::Position> for Position {
    fn from(position: &dice::Position) -> Self {
        let cards = position.cards.iter().map(|card| {
            ByRow(card.iter().map(|&(row, points)| (row, Some(Whole(points)))).collect())
        });
        Self {
            cards: cards.collect(),
            extras: position
                .extras
                .as_ref()
                .map(|extras| extras.iter().copied().map(Whole).collect()),
            seat: position.seat.map(|seat| Whole(seat as u32)),
            dice: position.dice.map(|dice| dice.map(Pips)),
            rolls_left: position.rolls_left.map(|rolls| Whole(rolls.into())),
        }
    }
}
