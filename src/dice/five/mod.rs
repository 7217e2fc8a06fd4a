//! The five-dice types: a thin front on the [`general`] game. It holds no rule.

mod action;
mod card;
mod game;
mod row;
mod rules;
mod setup;
mod view;

pub use action::{Hold, Move, Outcome, Refusal};
pub use card::Card;
pub use game::DiceGame;
pub use row::Row;
pub use rules::Rules;
pub use setup::{Position, Setup};
pub use view::{Advice, Odds, View};

use super::{Face, general};

/// The five dice, from the left.
pub type Dice = [Face; 5];

fn widened(dice: Dice) -> general::Dice {
    general::Dice::from_fn(dice.len(), |place| dice[place])
}

fn narrowed(dice: general::Dice) -> Dice {
    std::array::from_fn(|place| dice[place])
}
