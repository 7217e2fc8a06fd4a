//! What the protocol needs of a game, and the table that holds either game.

use schemars::JsonSchema;
use serde::Serialize;

use super::command::Command;
use super::dice::{self, DiceTable};
use super::error::{Code, Failure};
use super::event::Event;
use super::handle;
use super::hint::Question;
use super::log::{Header, Line};
use super::request::Envelope;
use super::step::{Outcome, RecordedStep, Step};
use super::values::GameKind;
use super::viewpoint::Viewpoint;
use super::words::{self, WordsTable};
use crate::Seat;
use crate::cache::Cache;
use crate::game::Game;
use crate::table::{self, Table};
use crate::words::{Move, Shelf};

/// A game's side of the wire. Everything else in the protocol is the same for both games.
pub(crate) trait Wire: Game<Refusal: Into<Failure>> {
    fn header(table: &Table<Self>) -> Header;

    /// `viewer` is `None` for the public view.
    fn state(table: &Table<Self>, viewer: Option<Seat>) -> State<'_>;

    /// A move as a command.
    fn command(&self, action: &Self::Move) -> super::step::Move;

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
        question: &Question,
        cache: Option<&dyn Cache>,
    ) -> Result<Event, Failure>;

    fn moves(table: &Table<Self>, envelope: &Envelope<'_>) -> Result<Event, Failure>;
}

#[derive(Clone)]
pub(crate) enum AnyTable {
    Dice(DiceTable),
    Words(Box<WordsTable>),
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

    pub(super) fn check_view(&self, view: Viewpoint) -> Result<(), Failure> {
        either!(self, table => view.check(table))
    }

    /// The names of the game and of its rules.
    pub(crate) fn names(&self) -> (GameKind, &str) {
        match self {
            Self::Dice(table) => (GameKind::Dice, table.game().setup().rules.name()),
            Self::Words(table) => (GameKind::Words, table.game().config().name()),
        }
    }

    /// What to tell whoever sits down at it.
    pub(crate) fn warning(&self, shelf: &Shelf) -> Option<String> {
        let Self::Words(table) = self else { return None };
        shelf.warning_about(&table.game().setup().kit)
    }

    /// Carries out a caller's move.
    pub(super) fn play(
        &mut self,
        command: Command<'_>,
        envelope: &Envelope<'_>,
    ) -> Result<Event, Failure> {
        let view = envelope.view;
        match command {
            Command::Roll { hold, keep } => dice::roll(self.dice()?, hold, keep),
            Command::Score { row } => dice::score(self.dice()?, &row),
            Command::Place(place) => place.carry_out(self.words()?, envelope),
            Command::Exchange { letters } => words::exchange(self.words()?, &letters, view),
            Command::Pass => handle::play(self.words()?, Move::Pass.into(), view),
            Command::Challenge => handle::play(self.words()?, Move::Challenge.into(), view),
            _ => Err(Failure::new(Code::UnknownCommand, "this command is no move").in_field("cmd")),
        }
    }

    /// The whole log, as the lines of a file.
    pub(crate) fn log(&self) -> Vec<u8> {
        let mut log = Vec::new();
        either!(self, table => Line::all_of(table).for_each(|line| line.append_to(&mut log)));
        log
    }

    fn dice(&mut self) -> Result<&mut DiceTable, Failure> {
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
