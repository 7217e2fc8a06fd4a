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
pub(super) use moves::{Place, Preview, exchange};
pub(super) use recorded::Recorded;
#[cfg(feature = "cli")]
pub(crate) use seating::PlayerSetup;
pub(super) use seating::{Header, NewGame};
pub(super) use state::State;
pub(super) use step::{Move, Outcome};

use super::MAX_LISTED_MOVES;
use super::error::{Code, Failure};
use super::event::{Event, HintOption, LegalMove};
use super::hint::{Goal, Question};
use super::log::Line;
use super::request::Envelope;
use super::step::{RecordedStep, Step};
use super::wire::{self, Wire};
use crate::Seat;
use crate::cache::Cache;
use crate::table::{self, Table};
use crate::words::{self, Turn, WordGame};

pub(crate) type WordsTable = Table<WordGame>;

const DEFAULT_TOP: usize = 10;

impl Wire for WordGame {
    fn header(table: &WordsTable) -> super::log::Header {
        super::log::Header::Words(Box::new(Header::of(table)))
    }

    fn state(table: &WordsTable, viewer: Option<Seat>) -> wire::State<'_> {
        wire::State::Words(Box::new(State::of(table, viewer)))
    }

    fn command(&self, turn: &Turn) -> super::step::Move {
        Move::of(self.config(), turn.action)
    }

    fn step(&self, step: &table::Step<Self>, is_own: bool) -> Step {
        step::write(self.config(), step, is_own)
    }

    fn line(&self, step: &table::Step<Self>) -> Line {
        let recorded =
            step.action.recorded.as_deref().map(|recorded| Recorded::of(recorded, self.config()));
        Line::Move { step: self.step(step, true), recorded }
    }

    fn read_step(&self, step: &RecordedStep<'_>) -> Result<(Turn, super::step::Outcome), Failure> {
        let (action, outcome) = step::read(self, step)?;
        let recorded = step.recorded.as_ref().map(|recorded| recorded.read(self).map(Box::new));
        Ok((Turn { action, recorded: recorded.transpose()? }, super::step::Outcome::Words(outcome)))
    }

    fn hint(
        table: &mut WordsTable,
        envelope: &Envelope<'_>,
        question: &Question,
        _: Option<&dyn Cache>,
    ) -> Result<Event, Failure> {
        let goal = question.goal()?;
        if matches!(goal, Goal::Target(_)) {
            let message =
                "the objective \"target\" is for dice; a word game has \"score\" and \"win\"";
            return Err(Failure::new(Code::WrongGame, message).in_field("objective"));
        }
        check_rack_is_shown(table, envelope)?;
        let view = table.take_hint()?;
        let top = question.top().unwrap_or(DEFAULT_TOP).min(MAX_LISTED_MOVES);
        let (ranked, exact) = match goal {
            Goal::Win => {
                let odds = view.odds_to_win(top, question.effort());
                (odds.options, odds.exact)
            }
            _ => (view.hint(top), false),
        };
        let options = ranked.into_iter().map(|advice| HintOption {
            action: envelope.command(Move::of(view.config(), advice.action)),
            value: (advice.value * 1e4).round() / 1e4,
            points: advice.points,
            margin: advice.margin,
        });
        Ok(Event::hint(goal, options.collect(), exact))
    }

    fn moves(table: &WordsTable, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        check_rack_is_shown(table, envelope)?;
        let Some(view) = table.game().view() else { return Ok(Event::Moves { moves: Vec::new() }) };
        let plays = view.best_plays(MAX_LISTED_MOVES + 1);
        if plays.len() > MAX_LISTED_MOVES {
            let message =
                format!("there are more than {MAX_LISTED_MOVES} plays; hint lists the best");
            return Err(Failure::new(Code::TooManyMoves, message));
        }
        let plays =
            plays.into_iter().map(|play| (words::Move::Place(play.placement), Some(play.points)));
        let others = view.other_moves().into_iter().map(|action| (action, None));
        let legal = |(action, points)| LegalMove {
            action: envelope.command(Move::of(view.config(), action)),
            points,
        };
        Ok(Event::Moves { moves: plays.chain(others).map(legal).collect() })
    }
}

/// The moves of a seat give its rack away.
fn check_rack_is_shown(table: &WordsTable, envelope: &Envelope<'_>) -> Result<(), Failure> {
    match table.game().seat() {
        Some(seat) if envelope.view.viewer(table) != Some(seat) => {
            let message = format!(
                "{seat} is to move, and this view hides its rack; add \"view\":{}",
                seat.index()
            );
            Err(Failure::new(Code::RackHidden, message).in_field("view"))
        }
        _ => Ok(()),
    }
}
