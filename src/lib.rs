//! A headless engine for Kiriki, KDE's five-dice game, and its Yahtzee relatives, and for the
//! crossword tile game Sakreble. [`dice`] and [`words`] have the games themselves.
//!
//! Play a game by always taking the best move:
//!
//! ```
//! use croupier::dice::{DiceGame, Rules, Setup};
//!
//! let mut game = DiceGame::new(Setup::new(Rules::Kiriki, 42))?;
//! while let Some(view) = game.view() {
//!     game.play(view.hint()[0].action)?;
//! }
//! assert!(game.cards()[0].is_finished());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`host`] seats players and computers at either game, with hints, review and high scores.
//!
//! Or speak the JSON protocol without starting a process:
//!
//! ```
//! let mut engine = croupier::Engine::new();
//! let event = engine.answer(r#"{"cmd":"new_game","seed":42}"#);
//! assert!(event.starts_with(r#"{"event":"started","seed":"42""#));
//! ```
//!
//! The default feature `cli` builds the `croupier` command. A library can do without it.
//!
//! Unoptimised, the first hint takes many seconds. This in your `Cargo.toml` avoids that:
//!
//! ```toml
//! [profile.dev.package.croupier]
//! opt-level = 2
//! ```

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "the default build finds what is dead for the command too")
)]

#[cfg(feature = "cli")]
mod arena;
mod cache;
mod chance;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod dice;
#[doc(hidden)]
pub mod embed;
mod encoding;
mod file_error;
#[cfg(all(fuzzing, feature = "cli"))]
#[doc(hidden)]
pub mod fuzzing;
mod game;
pub mod host;
mod json;
mod need;
mod platform;
mod protocol;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod python;
#[cfg(feature = "cli")]
mod store;
mod table;
mod text;
pub mod words;
mod work;

pub use game::{Dealer, Seat};
pub use protocol::Engine;

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/clients.md")]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
