//! The dice game's own wire types and commands.

mod moves;
mod position;
mod rows;
mod rules;
mod seating;
mod state;
mod step;
mod values;

pub(super) use moves::{roll, score};
pub(super) use rules::RulesInfo;
pub(crate) use seating::PlayerSetup;
pub(super) use seating::{Header, NewGame, entrants};
pub(super) use state::State;
pub(super) use step::{Move, Outcome, read as read_step};
pub(super) use values::{AnyHold, Pips};
