//! What the protocol needs of a game, and the table that holds either game.

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::{self, DiceTable};
use super::error::{Code, Failure};
use super::event::Event;
use super::log::{Header, Line};
use super::request::Envelope;
use super::step::{Outcome, RecordedStep, Step};
use super::viewpoint::Viewpoint;
use super::words::{self, WordsTable};
use crate::Seat;
use crate::game::Game;
use crate::table::{self, Table};

/// A game's side of the wire. Everything else in the protocol is the same for both games.
pub(crate) trait Wire: Game<Refusal: Into<Failure>> {
    fn header(table: &Table<Self>) -> Header;

    /// `viewer` is `None` for the public view.
    fn state(table: &Table<Self>, viewer: Option<Seat>) -> State<'_>;

    /// `is_own` adds what only the seat that moved may know.
    fn step(&self, step: &table::Step<Self>, is_own: bool) -> Step;

    fn line(&self, step: &table::Step<Self>) -> Line {
        Line::Move { step: self.step(step, true), recorded: None }
    }

    /// The move of a log's line, and the outcome that the line claims.
    fn read_step(&self, step: &RecordedStep<'_>) -> Result<(Self::Move, Outcome), Failure>;

    fn hint(
        table: &mut Table<Self>,
        envelope: &Envelope<'_>,
        top: Option<usize>,
    ) -> Result<Event, Failure>;

    fn moves(table: &Table<Self>, envelope: &Envelope<'_>) -> Result<Event, Failure>;
}

#[derive(Clone)]
pub(crate) enum AnyTable {
    Dice(DiceTable),
    Words(WordsTable),
}

/// Evaluates `$body` with `$table` bound to the table of whichever game `$any` holds.
macro_rules! either {
    ($any:expr, $table:ident => $body:expr) => {
        match $any {
            $crate::protocol::wire::AnyTable::Dice($table) => $body,
            $crate::protocol::wire::AnyTable::Words($table) => $body,
        }
    };
}
pub(crate) use either;

/// A game as one viewer sees it.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum State<'a> {
    Dice(dice::State<'a>),
    Words(Box<words::State<'a>>),
}

impl AnyTable {
    pub(super) fn state(&self, view: Viewpoint) -> State<'_> {
        either!(self, table => Wire::state(table, view.viewer(table)))
    }

    pub(super) fn seats(&self) -> usize {
        either!(self, table => table.players().len())
    }

    pub(super) fn dice(&mut self) -> Result<&mut DiceTable, Failure> {
        match self {
            Self::Dice(table) => Ok(table),
            Self::Words(_) => Err(wrong_game("words", "place, exchange, pass and challenge")),
        }
    }

    pub(super) fn words(&mut self) -> Result<&mut WordsTable, Failure> {
        match self {
            Self::Words(table) => Ok(table),
            Self::Dice(_) => Err(wrong_game("dice", "roll and score")),
        }
    }
}

fn wrong_game(game: &str, moves: &str) -> Failure {
    Failure::new(Code::WrongGame, format!("this table plays {game}, whose moves are {moves}"))
        .in_field("cmd")
}
