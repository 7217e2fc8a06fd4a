//! The dice game's own wire types.

mod position;
mod rows;
mod rules;
mod seating;
mod state;
mod step;
mod values;

pub(super) use position::Position;
pub(super) use rules::RulesInfo;
pub(super) use seating::Seating;
pub(super) use state::State;
pub(super) use step::{Move, RecordedStep, Step};
pub(super) use values::{AnyHold, Pips};

pub(crate) type DiceTable = crate::table::Table<crate::dice::DiceGame>;
