//! The wire: commands in, events out, logs, and the schemas of all three.
//!
//! Doc comments on wire types become the descriptions in `schema/`, so they address clients.

mod command;
pub(crate) mod dice;
mod engine;
pub(crate) mod error;
mod event;
pub(crate) mod handle;
mod hello;
mod hint;
pub(crate) mod journal;
mod log;
#[cfg(feature = "cli")]
pub(crate) mod outside;
pub(crate) mod replay;
mod request;
mod rules;
#[cfg(feature = "cli")]
pub(crate) mod schema;
pub(crate) mod scores;
pub(crate) mod step;
pub(crate) mod values;
pub(crate) mod viewpoint;
pub(crate) mod wire;
pub(crate) mod words;

pub use engine::Engine;

/// The version of the commands and events.
const PROTOCOL_VERSION: u32 = 1;
const MAX_TABLES: usize = 100_000;
/// The longest name of a table or a player, in characters.
pub(crate) const MAX_NAME_CHARS: usize = 64;
/// Keeps the log of a game of nothing but repeat Kirikis within one line.
const MAX_SCRIPT_FACES: usize = 4_000;
/// The most moves in one reply. Only a rack of many blanks has more.
const MAX_LISTED_MOVES: usize = 500_000;
