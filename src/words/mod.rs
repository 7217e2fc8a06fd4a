//! Sakreble, the crossword tile game: the rules and a move generator, with no JSON.
//!
//! Play a game by always taking the best move:
//!
//! ```
//! use croupier::words::{Kit, Setup, WordGame};
//!
//! let mut game = WordGame::new(Setup::new(Kit::standard(), 42))?;
//! while let Some(view) = game.view() {
//!     game.play(view.hint(1)[0].action)?;
//! }
//! assert!(game.totals().iter().all(|&total| total > 200));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or bring your own words, and make a play of your own:
//!
//! ```
//! use croupier::words::*;
//!
//! let list = WordList::new("pets", b"cat\ndog\n".to_vec());
//! let mut setup = Setup::new(Kit::new(Config::built_in("standard").unwrap(), &list)?, 1);
//! let mut position = Position::default();
//! position.board = vec![".".repeat(15); 15];
//! position.racks = vec![Some("ct?".into())];
//! setup.position = Some(position);
//!
//! let game = WordGame::new(setup)?;
//! let centre = Square::new(7, 7).unwrap();
//! let cat = game.view().unwrap().placement(centre, Direction::Across, "cat", &[1])?;
//! assert_eq!(game.preview(&cat)?.points, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod advice;
pub(crate) mod alphabet;
mod bag;
mod board;
mod bot;
pub(crate) mod cgp;
pub(crate) mod config;
mod diagnosis;
mod effort;
mod equity;
mod game;
pub(crate) mod gcg;
mod generator;
mod heading;
mod kept_checks;
mod kit;
mod leave_values;
pub(crate) mod leaves;
pub(crate) mod lexicon;
pub(crate) mod notation;
mod outlook;
mod placement;
mod referee;
mod refusal;
mod review;
pub(crate) mod setup;
mod shelf;
mod square;
mod static_eval;
pub(crate) mod study;
mod tile;
mod tournament;
mod view;
pub(crate) mod warning;
mod win;

pub use crate::file_error::FileError;
pub use action::{Details, End, Formed, Move, Outcome, Score};
pub use advice::Advice;
pub use bot::Bot;
pub use config::Config;
pub use effort::Effort;
pub use game::WordGame;
pub use generator::Play;
pub use kit::Kit;
pub use lexicon::list::WordList;
pub use placement::Placement;
pub use refusal::Refusal;
pub use setup::{Position, Setup, SetupError};
pub use square::{Direction, Square};
pub use tile::Tiles;
pub use tournament::ChallengeRule;
pub use view::View;
pub use win::Odds;

pub(crate) use alphabet::Alphabet;
pub(crate) use board::{Board, Laid};
pub(crate) use bot::{Handicap, Style};
pub(crate) use game::{Adjustment, Reason, Recorded, Turn};
pub(crate) use heading::Heading;
pub(crate) use shelf::Shelf;
use tile::Word;
pub(crate) use tile::{Letter, Tile};
pub(crate) use win::{Analysis, Candidates, Inquiry, MAX_CANDIDATES, MAX_PLIES, MOST_SEARCH_BYTES};

/// The rows of the board, and its columns.
pub(crate) const SIZE: usize = 15;
pub(crate) const MIN_SEATS: usize = 2;
pub(crate) const MAX_SEATS: usize = 4;
