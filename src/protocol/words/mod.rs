//! The word game's own wire types and commands.

pub(super) mod analysis;
mod config;
mod header;
mod moves;
mod place;
mod position;
mod recorded;
mod seating;
mod state;
mod step;
mod study;
mod values;

pub(super) use config::RulesInfo;
pub(super) use header::{Header, needs_format_2};
pub(super) use moves::{Challenge, Exchange, Pass, Rack, refused};
pub(super) use place::Place;
pub(super) use recorded::Recorded;
pub(crate) use seating::PlayerSetup;
pub(super) use seating::{NewGame, entrants};
pub(super) use state::State;
pub(super) use step::{Formed, Move, Outcome, read as read_step, write as write_step};
pub(crate) use study::Findings;
#[cfg(feature = "cli")]
pub(crate) use study::Studied;
pub(super) use study::Study;
