//! Each game's side of the wire, behind one interface. Only this file asks which game a table has.

use schemars::JsonSchema;
use serde::Serialize;

use super::error::{Failure, invalid};
use super::limits::{LATEST_LOG_FORMAT, LOG_FORMAT};
use super::log::{End, FirstHint, Header, Line, Reseed};
use super::logged_step::LoggedStep;
use super::step::{Forfeit, Move, Outcome, Resign, ResignOutcome, Step};
use super::values::Whole;
use super::{dice, words};
use crate::Seat;
use crate::dice::general::DiceGame;
use crate::game::Game;
use crate::host::{self, GameTable, Steps, Viewpoint};
use crate::table::{self, Deed, Entry, Table};
use crate::words::{Turn, WordGame};

/// A game as one viewer sees it.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum State<'a> {
    Dice(dice::State<'a>),
    Words(Box<words::State<'a>>),
}

/// What differs between the games.
trait Wire: Game<Refusal: Into<host::Error>> {
    fn header(table: &Table<Self>, format: u32) -> Header;

    /// The lowest log format that has what this game alone may need.
    fn format(table: &Table<Self>) -> u32;

    fn state<'a>(table: &'a Table<Self>, viewer: &dyn Fn() -> Option<Seat>) -> State<'a>;

    /// `is_own` adds what only the seat that moved may know.
    fn write(&self, action: &Self::Move, outcome: &Self::Outcome, is_own: bool) -> (Move, Outcome);

    fn recorded(&self, _: &Self::Move) -> Option<words::Recorded> {
        None
    }

    /// The move in notation, and any notes on it.
    fn annotate(&self, _: &Self::Move) -> (Option<String>, Option<Vec<String>>) {
        (None, None)
    }

    /// The move of a log's line, and the outcome that the line claims.
    fn read(&self, step: &LoggedStep<'_>) -> Result<(Self::Move, Outcome), Failure>;
}

impl Wire for DiceGame {
    fn header(table: &Table<Self>, format: u32) -> Header {
        Header::Dice(dice::Header::of(table, format).into())
    }

    fn format(table: &Table<Self>) -> u32 {
        if dice::Header::needs_format_2(table.opening().setup()) { 2 } else { LOG_FORMAT }
    }

    fn state<'a>(table: &'a Table<Self>, _: &dyn Fn() -> Option<Seat>) -> State<'a> {
        State::Dice(dice::State::of(table))
    }

    fn write(&self, &action: &Self::Move, &outcome: &Self::Outcome, _: bool) -> (Move, Outcome) {
        let (action, outcome) = dice::write_step(self.rules(), action, outcome);
        (Move::Dice(action), Outcome::Dice(outcome))
    }

    fn read(&self, step: &LoggedStep<'_>) -> Result<(Self::Move, Outcome), Failure> {
        if step.is_recorded() {
            return Err(invalid("a move of a dice game has no field \"recorded\""));
        }
        dice::read_step(self.rules(), step)
            .map(|(action, outcome)| (action, Outcome::Dice(outcome)))
    }
}

impl Wire for WordGame {
    fn header(table: &Table<Self>, format: u32) -> Header {
        Header::Words(words::Header::of(table, format).into())
    }

    fn format(table: &Table<Self>) -> u32 {
        if words::needs_format_2(table) { 2 } else { LOG_FORMAT }
    }

    fn state<'a>(table: &'a Table<Self>, viewer: &dyn Fn() -> Option<Seat>) -> State<'a> {
        State::Words(words::State::of(table, viewer()).into())
    }

    fn write(&self, turn: &Turn, outcome: &Self::Outcome, is_own: bool) -> (Move, Outcome) {
        let (action, outcome) = words::write_step(self, turn, outcome, is_own);
        (Move::Words(action), Outcome::Words(outcome))
    }

    fn recorded(&self, turn: &Turn) -> Option<words::Recorded> {
        turn.recorded.as_deref().map(|recorded| words::Recorded::of(recorded, self.config()))
    }

    fn annotate(&self, turn: &Turn) -> (Option<String>, Option<Vec<String>>) {
        let notation = match turn.action {
            crate::words::Move::Place(placement) => Some(self.config().notation(&placement)),
            _ => None,
        };
        (notation, Some(turn.notes()).filter(|notes| !notes.is_empty()))
    }

    fn read(&self, step: &LoggedStep<'_>) -> Result<(Turn, Outcome), Failure> {
        let recorded: Option<words::Recorded> = step.recorded()?;
        let (turn, outcome) = words::read_step(self, step)?;
        let recorded = recorded.map(|recorded| recorded.read(self).map(Box::new)).transpose()?;
        Ok((Turn { recorded, ..turn }, Outcome::Words(outcome)))
    }
}

/// What the rest of the protocol needs of a table.
pub(super) trait WireTable {
    fn state(&self, viewer: &dyn Fn() -> Option<Seat>) -> State<'_>;

    /// The move that stands at `index`. `is_own` is asked about its seat.
    fn step(&self, index: usize, is_own: &dyn Fn(Seat) -> bool) -> Step;

    /// Marks the present, for [`lines`](Self::lines).
    fn bookmark(&self) -> usize;

    /// The log's lines since a bookmark, or with none the whole log.
    fn lines(&self, bookmark: Option<usize>) -> Vec<Line>;

    /// Makes the move of a log's line for the seat to move. Returns the outcome that the line claims.
    fn apply(
        &mut self,
        step: &LoggedStep<'_>,
        turn: Result<(), Failure>,
    ) -> Result<Outcome, Failure>;
}

impl<G: Wire> WireTable for Table<G> {
    fn state(&self, viewer: &dyn Fn() -> Option<Seat>) -> State<'_> {
        G::state(self, viewer)
    }

    fn step(&self, index: usize, is_own: &dyn Fn(Seat) -> bool) -> Step {
        let step = &self.steps()[index];
        let (action, outcome) = write(self.game(), step, is_own(step.seat));
        let (notation, notes) =
            step.played().map(|(own, _)| self.game().annotate(own)).unwrap_or_default();
        Step { seat: step.seat.into(), action, outcome, notation, notes }
    }

    fn bookmark(&self) -> usize {
        self.record().bookmark()
    }

    fn lines(&self, bookmark: Option<usize>) -> Vec<Line> {
        let entries = bookmark.map_or(self.record().entries(), |own| self.record().since(own));
        let mut lines: Vec<_> = entries.iter().map(|entry| line(self.game(), entry)).collect();
        if bookmark.is_none() {
            let is_new = lines.iter().any(Line::needs_format_2);
            let format = if is_new { LATEST_LOG_FORMAT } else { G::format(self) };
            lines.insert(0, Line::Header(G::header(self, format)));
        }
        lines
    }

    fn apply(
        &mut self,
        step: &LoggedStep<'_>,
        turn: Result<(), Failure>,
    ) -> Result<Outcome, Failure> {
        let (action, claimed) = self.game().read(step)?;
        turn?;
        self.apply(action).map_err(|declined| step.refused(host::Error::from(declined)))?;
        Ok(claimed)
    }
}

fn write<G: Wire>(game: &G, step: &table::Step<G>, is_own: bool) -> (Move, Outcome) {
    match step.deed {
        Deed::Move(ref action, ref outcome) => game.write(action, outcome, is_own),
        Deed::Resignation { total, ref forfeit } => {
            let forfeit =
                forfeit.clone().map(|own| Forfeit { cause: own.cause, message: own.message });
            (
                Move::Resign(Resign::Resign),
                Outcome::Resign(ResignOutcome { final_total: total, forfeit }),
            )
        }
    }
}

fn line<G: Wire>(game: &G, entry: &Entry<G>) -> Line {
    match *entry {
        Entry::Move(ref step) => {
            let recorded = step.played().and_then(|(action, _)| game.recorded(action));
            let (action, outcome) = write(game, step, true);
            Line::Move { seat: step.seat.into(), action, outcome, recorded }
        }
        Entry::FirstHint(seat) => Line::Hint(FirstHint { seat: seat.into() }),
        Entry::Undo(undo) => Line::Undo(undo.into()),
        Entry::Reseed(own) => {
            Line::Seed(Reseed { seed: own.seed.into(), after: Whole(own.after as u32) })
        }
        Entry::End { ref totals, ref winners } => Line::End(End::new(totals, winners)),
    }
}

pub(super) fn wire(table: &host::Table) -> &dyn WireTable {
    match &table.game {
        GameTable::Dice(table) => table,
        GameTable::Words(table, _) => &**table,
    }
}

pub(super) fn wire_mut(table: &mut host::Table) -> &mut dyn WireTable {
    match &mut table.game {
        GameTable::Dice(table) => table,
        GameTable::Words(table, _) => &mut **table,
    }
}

pub(super) fn state(table: &host::Table, view: Viewpoint) -> State<'_> {
    wire(table).state(&|| view.viewer(table))
}

pub(super) fn steps(Steps { table, indices }: Steps<'_>, view: Viewpoint) -> Vec<Step> {
    let viewer = table.words().and_then(|_| view.viewer(table));
    indices.map(|index| wire(table).step(index, &|seat| viewer == Some(seat))).collect()
}

impl host::Table {
    /// The game's log, as its file has it. It shows the seed and every rack.
    ///
    /// # Errors
    ///
    /// If the game is ranked and not over.
    pub fn to_log(&self) -> Result<String, host::Error> {
        self.check_record_is_open()?;
        Ok(String::from_utf8_lossy(&self.log()).into())
    }

    /// The same even of a ranked game, for a file that its player is trusted with.
    pub(crate) fn log(&self) -> Vec<u8> {
        let mut log = Vec::new();
        wire(self).lines(None).iter().for_each(|line| crate::json::append_line(line, &mut log));
        log
    }
}
