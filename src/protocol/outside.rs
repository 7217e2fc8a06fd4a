//! The lines that pass between a table and a program outside the engine.

use std::time::Duration;

use serde::Serialize;

use super::error::Code;
use super::event::{Context, Event};
use super::hint::{Hint, HintOption};
use super::moves;
use super::request::Envelope;
use super::step::Move;
use super::values::{Seed, Whole};
use super::wire::{self, State};
use super::words::analysis::{self, Candidate, Candidates};
use crate::Seat;
use crate::host::{self, Question, Table};
use crate::json::{self, text_of};
use crate::words::Analysis;

/// The event that asks the caller in `seat` for a move.
pub(crate) fn prompt(table: &Table, name: &str, seat: Seat) -> Vec<u8> {
    let (envelope, mut line) = (Envelope::new(Some(name), Some(seat).into()), Vec::new());
    Event::State.append_to(Context::new(&envelope, Some(table)), &mut line);
    line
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
