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
use position::Position;
pub(super) use rules::RulesInfo;
#[cfg(feature = "cli")]
pub(crate) use seating::PlayerSetup;
pub(super) use seating::{Header, NewGame};
pub(super) use state::State;
pub(super) use step::{Move, Outcome};
pub(super) use values::{AnyHold, Pips};

use super::error::{Code, Failure};
use super::event::{Event, HintOption, LegalMove};
use super::hint::{Goal, Question};
use super::request::Envelope;
use super::step::{RecordedStep, Step};
use super::wire::{self, Wire};
use crate::Seat;
use crate::cache::Cache;
use crate::dice::solver::odds;
use crate::dice::{self, DiceGame, Odds};
use crate::table::{self, Table};

pub(crate) type DiceTable = Table<DiceGame>;

impl Wire for DiceGame {
    fn header(table: &DiceTable) -> super::log::Header {
        super::log::Header::Dice(Header::of(table))
    }

    fn state(table: &DiceTable, _: Option<Seat>) -> wire::State<'_> {
        wire::State::Dice(State::of(table))
    }

    fn command(&self, &action: &dice::Move) -> super::step::Move {
        action.into()
    }

    fn step(&self, step: &table::Step<Self>, _: bool) -> Step {
        let outcome = super::step::Outcome::Dice(step.outcome.into());
        Step { seat: step.seat.into(), action: self.command(&step.action), outcome }
    }

    fn read_step(
        &self,
        step: &RecordedStep<'_>,
    ) -> Result<(dice::Move, super::step::Outcome), Failure> {
        step::read(step).map(|(action, outcome)| (action, super::step::Outcome::Dice(outcome)))
    }

    fn hint(
        table: &mut DiceTable,
        envelope: &Envelope<'_>,
        question: &Question,
        cache: Option<&dyn Cache>,
    ) -> Result<Event, Failure> {
        let goal = question.goal()?;
        if matches!(goal, Goal::Win) && table.players().len() == 1 {
            let message = "a game for one has nobody to beat; use the objective score or target";
            return Err(Failure::new(Code::NoOpponent, message).in_field("objective"));
        }
        let view = table.take_hint()?;
        let Odds { options: ranked, exact } = match goal {
            Goal::Score => Odds { options: view.hint(), exact: true },
            Goal::Win => odds::to_win(&view, cache),
            Goal::Target(total) => odds::to_reach(&view, total, cache),
        };
        let options =
            ranked.iter().take(question.top().unwrap_or(usize::MAX)).map(|advice| HintOption {
                action: envelope.command(advice.action.into()),
                value: advice.value,
                points: None,
                margin: None,
            });
        Ok(Event::hint(goal, options.collect(), exact))
    }

    fn moves(table: &DiceTable, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        let Some(view) = table.game().view() else { return Ok(Event::Moves { moves: Vec::new() }) };
        // The rows come first among the moves, in the same order.
        let mut points = view.open().map(|(_, points)| points.into());
        let legal = |action: dice::Move| LegalMove {
            action: envelope.command(action.into()),
            points: points.next(),
        };
        Ok(Event::Moves { moves: view.moves().map(legal).collect() })
    }
}
