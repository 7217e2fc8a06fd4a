//! The dice game's own wire types and commands.

mod moves;
mod position;
mod rows;
mod rule_set;
mod rules;
mod seating;
mod state;
mod step;
mod values;

pub(super) use moves::{Roll, Score};
pub(super) use rule_set::{AnyRules, RulesName};
pub(super) use rules::RulesInfo;
pub(crate) use seating::PlayerSetup;
pub(super) use seating::{Header, NewGame, entrants};
pub(super) use state::State;
pub(super) use step::{Move, Outcome, read as read_step, write as write_step};
