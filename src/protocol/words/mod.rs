//! The word game's own wire types and commands.

mod config;
mod moves;
mod position;
mod recorded;
mod seating;
mod state;
mod step;
mod values;

pub(super) use config::RulesInfo;
pub(super) use moves::{Place, exchange};
pub(super) use recorded::{Recorded, needs_format_2};
pub(crate) use seating::PlayerSetup;
pub(super) use seating::{Header, NewGame, entrants};
pub(super) use state::State;
pub(super) use step::{Formed, Move, Outcome, read as read_step, write as write_step};
