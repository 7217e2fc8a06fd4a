//! The lines that pass between a table and a program outside the engine.

use std::time::Duration;

use serde::Serialize;

use super::error::Code;
use super::event::{Context, Event};
use super::hint::{Hint, HintOption, LegalMove};
use super::moves;
use super::request::Envelope;
use super::rules::RulesInfo;
use super::step::{Move, Step};
use super::values::{Seed, Whole};
use super::wire::{self, State};
use super::words::analysis::{self, Candidate, Candidates};
use crate::Seat;
use crate::game::Seats;
use crate::host::{self, MAX_LISTED_MOVES, Question, Table};
use crate::json::{self, text_of};
use crate::words::Analysis;

/// What a program is told besides the state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras {
    pub(crate) moves: bool,
    pub(crate) steps: bool,
    pub(crate) rules: bool,
    pub(crate) end: bool,
}

/// Writes the `state` events for the program in one seat.
#[derive(Clone, Copy)]
pub(crate) struct Briefing<'a> {
    pub(crate) table: &'a Table,
    pub(crate) name: &'a str,
    pub(crate) seat: Option<Seat>,
    pub(crate) extras: Extras,
    /// How many moves stood at its last event of this game, if it has had one.
    pub(crate) told: Option<usize>,
}

#[derive(Serialize)]
struct Ending {
    seat: Option<Whole>,
    winners: Vec<Whole>,
}

impl Briefing<'_> {
    /// The event that asks for a move.
    pub(crate) fn prompt(self) -> Vec<u8> {
        let game = &self.table.game;
        let list = || game.moves(usize::MAX).or_else(|_| game.moves(MAX_LISTED_MOVES)).ok();
        let moves = self.extras.moves.then(list).flatten();
        self.line(moves.map(|moves| LegalMove::all(&moves, self.table, None)), None)
    }

    /// The event that tells of the game's end. After a forfeit, all who are left share the win.
    pub(crate) fn farewell(self) -> Vec<u8> {
        let (table, resigned) = (self.table, self.table.game.resigned());
        let winners =
            Seat::first(table.players().len()).filter(|&seat| match resigned == Seats::default() {
                true => table.winners().contains(&seat),
                false => !resigned.has(seat),
            });
        let (seat, winners) = (self.seat.map(Whole::from), winners.map(Whole::from).collect());
        self.line(None, Some(Ending { seat, winners }))
    }

    fn line(self, moves: Option<Vec<LegalMove>>, end: Option<Ending>) -> Vec<u8> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            event: Event,
            #[serde(flatten)]
            context: Context<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            rules: Option<RulesInfo>,
            #[serde(skip_serializing_if = "Option::is_none")]
            steps: Option<Vec<Step>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            moves: Option<Vec<LegalMove>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            end: Option<Ending>,
        }

        let Self { table, name, seat, extras, told } = self;
        let (envelope, mut line) = (Envelope::new(Some(name), seat.into()), Vec::new());
        let rules = (extras.rules && told.is_none()).then(|| RulesInfo::of(table));
        let steps =
            extras.steps.then(|| wire::steps(table.steps_since(told.unwrap_or(0)), seat.into()));
        let (event, context) = (Event::State, Context::new(&envelope, Some(table)));
        json::append_line(&Line { event, context, rules, steps, moves, end }, &mut line);
        line
    }
}

/// Plays the move in a caller's answer, which took so long, or says why it is none.
pub(crate) fn obey(table: &mut Table, answer: &[u8], elapsed: Duration) -> Result<(), String> {
    let mut envelope = Envelope::default();
    let played = envelope.open(text_of(answer)).and_then(|command| {
        envelope.check_guard(table)?;
        moves::play(
            table,
            command,
            &envelope,
            Some(elapsed.as_millis().try_into().unwrap_or(u32::MAX)),
        )
    });
    match played {
        Ok(Event::Preview(_)) => Err("a preview is no move".into()),
        Ok(_) => Ok(()),
        Err(failure) if failure.code == Code::InvalidJson => {
            Err(failure.advising("stdout is for moves, and notes go to stderr").message)
        }
        Err(failure) => Err(failure.message),
    }
}

/// What `hint` makes of candidates in notation, `plies` and `known`.
pub(crate) fn analysis(
    table: &Table,
    moves: &[String],
    plies: Option<u8>,
    known: Option<&str>,
) -> Result<Analysis, String> {
    let host::GameTable::Words(table, _) = &table.game else { return Ok(Analysis::default()) };
    let moves = (!moves.is_empty())
        .then(|| Candidates::These(moves.iter().cloned().map(Candidate::Text).collect()));
    analysis::translate(table, moves, plies.map(|own| Whole(own.into())), known)
        .map_err(|why| why.message)
}

/// The fields of a `hint` event.
pub(crate) fn hint(hint: &host::Hint, table: &Table) -> impl Serialize + use<> {
    Hint::of(hint, table, None)
}

/// Plays one move of a computer, and appends it to `lines` with all that a learner needs. Returns
/// whether there was one to play.
pub(crate) fn step_and_explain(table: &mut Table, number: u64, lines: &mut Vec<u8>) -> bool {
    #[derive(Serialize)]
    struct Decision<'a> {
        game: u64,
        seed: Seed,
        state: State<'a>,
        #[serde(rename = "move")]
        action: Move,
        options: Vec<HintOption>,
        exact: bool,
    }

    let mut before = table.clone();
    let Some(step) = table.step().ok().and_then(|mut steps| steps.next()) else { return false };
    if let Ok(hint) = before.hint(Question::default()) {
        let Hint { options, exact, .. } = Hint::of(&hint, &before, None);
        let (seed, state) =
            (before.game.seed().into(), wire::state(&before, Some(step.seat).into()));
        let action = Move::of(step.action, &before);
        json::append_line(&Decision { game: number, seed, state, action, options, exact }, lines);
    }
    true
}
