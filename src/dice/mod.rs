//! Kiriki and its Yahtzee relatives: the rules and exact hints, with no JSON.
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
pub(crate) mod card;
mod cup;
mod face;
mod face_counts;
mod game;
mod hold;
mod keeps;
mod pattern;
mod pay_table;
mod review;
mod row;
pub(crate) mod rules;
mod setup;
pub(crate) mod solver;
mod stage;
#[cfg(feature = "cli")]
pub(crate) mod sums;
mod view;

pub use action::{Move, Outcome, Refusal};
pub use bot::Bot;
pub use card::Card;
pub use face::Face;
pub use game::DiceGame;
pub use hold::Hold;
pub use row::Row;
pub use rules::Rules;
pub use setup::{Position, Setup, SetupError};
pub(crate) use solver::Solvers;
pub use view::{Advice, Odds, View};

use crate::text::join;

/// The five dice, from the left.
pub type Dice = [Face; 5];

pub(crate) const MAX_SEATS: usize = 6;
const ROLLS_A_TURN: u8 = 3;
/// The ways that five dice can fall, all equally likely.
const ORDERED_ROLLS: u16 = 6u16.pow(5);
