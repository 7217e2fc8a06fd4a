//! The dice game under any [`RuleSet`]: five or six dice, your own rows, and real dice.
//!
//! A [`host::Table`](crate::host::Table) plays it, with hints, computers and review. A row is given
//! by its [`Slot`].
//!
//! ```
//! use croupier::Dealer;
//! use croupier::dice::Face::*;
//! use croupier::dice::general::{Dice, Move, RuleSet, Setup};
//! use croupier::host::{Entrant, NewGame, Question, Resources, Table};
//!
//! let file = r#"{"name": "short", "rolls": 1, "rows": [
//!     {"name": "sixes", "face": 6},
//!     {"name": "house", "needs": "aaabb", "pays": 40}
//! ]}"#;
//! let rules = RuleSet::from_json(file.as_bytes())?;
//! let house = rules.slot("house").expect("it has that row");
//! let mut setup = Setup::new(rules, 0);
//! setup.dealer = Dealer::Caller;
//!
//! let mut table = Table::new(NewGame::new(setup, [Entrant::CALLER]), &Resources::new())?;
//! let dice = Dice::new(&[Two, Five, Two, Five, Five]).expect("there are five");
//! table.play(Move::Enter { dice, hold: None })?;
//! assert_eq!(table.hint(Question::default())?.options[0].action, Move::Score(house).into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::action::{Move, Outcome, Refusal};
pub use super::card::Card;
pub use super::game::DiceGame;
pub use super::hold::{Dice, Hold};
pub use super::rules::{Row, RuleSet, Slot};
pub use super::setup::{Position, Setup};
pub use super::view::View;

pub use crate::file_error::FileError;

pub(crate) use super::view::{Advice, Odds};
pub(crate) use super::{Bot, Face, MAX_SEATS, SetupError};
