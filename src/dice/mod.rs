//! Kiriki and its Yahtzee relatives: the rules and exact hints, with no JSON.
//!
//! The types here play the five [`Rules`] that have five dice and three rolls. [`general`] has
//! those of any rule set.
//!
//! Judge a table where only two rows are open:
//!
//! ```
//! use croupier::dice::{DiceGame, Face, Hold, Move, Position, Row, Rules, Setup};
//!
//! let zeroed = Rules::Kiriki.rows().filter(|row| ![Row::Sixes, Row::Chance].contains(row));
//! let mut position = Position::default();
//! position.cards = vec![zeroed.map(|row| (row, 0)).collect()];
//! position.dice = Some([Face::Six, Face::One, Face::Six, Face::Two, Face::Six]);
//! let mut setup = Setup::new(Rules::Kiriki, 1);
//! setup.position = Some(position);
//!
//! let hint = DiceGame::new(setup)?.view().expect("two rows are open").hint();
//! assert_eq!(hint[0].action, Move::Roll(Hold::from([true, false, true, false, true])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bits;
mod bot;
mod card;
mod cup;
mod diagnosis;
mod face;
mod face_counts;
mod five;
mod game;
pub mod general;
mod hold;
mod keeps;
#[cfg(feature = "cli")]
pub(crate) mod numbering;
mod review;
pub(crate) mod rules;
mod setup;
pub(crate) mod solver;
mod stage;
#[cfg(feature = "cli")]
pub(crate) mod sums;
mod view;

pub use bot::Bot;
pub use face::Face;
pub use five::{
    Advice, Card, Dice, DiceGame, Hold, Move, Odds, Outcome, Position, Refusal, Row, Rules, Setup,
    View,
};
pub use setup::SetupError;

pub(crate) const MAX_SEATS: usize = 6;
