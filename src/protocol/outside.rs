//! The lines that pass between a table and a program outside the engine.

use serde::Serialize;

use super::command::Command;
use super::error::Code;
use super::event::{Context, Event, HintOption};
use super::hint::Question;
use super::request::Envelope;
use super::step::Move;
use super::values::Seed;
use super::viewpoint::Viewpoint;
use super::wire::{AnyTable, State, Wire};
use crate::Seat;
use crate::json::text_of;
use crate::table::Table;
use crate::words::Shelf;

/// The table that a `new_game` command opens. Nobody has moved yet.
pub(crate) fn open(new_game: &serde_json::Value, shelf: &Shelf) -> Result<AnyTable, String> {
    match Envelope::default().open(Ok(&new_game.to_string())).map_err(|failure| failure.message)? {
        Command::NewGame(new_game) => new_game.into_table(shelf).map_err(|failure| failure.message),
        _ => Err("this command opens no table".into()),
    }
}

/// The event that asks the caller in `seat` for a move.
pub(crate) fn prompt(table: &AnyTable, name: &str, seat: Seat) -> Vec<u8> {
    let (envelope, mut line) = (Envelope::new(Some(name), Some(seat).into()), Vec::new());
    Event::State.append_to(Context::new(&envelope, Some(table)), &mut line);
    line
}

/// Plays the move in a caller's answer, or says why it is none.
pub(crate) fn obey(table: &mut AnyTable, answer: &[u8]) -> Result<(), String> {
    let mut envelope = Envelope::default();
    match envelope.open(text_of(answer)).and_then(|command| table.play(command, &envelope)) {
        Ok(Event::Preview(_)) => Err("a preview is no move".into()),
        Ok(_) => Ok(()),
        Err(failure) if failure.code == Code::InvalidJson => {
            Err(failure.advising("stdout is for moves, and notes go to stderr").message)
        }
        Err(failure) => Err(failure.message),
    }
}

/// Plays one move of a computer, and appends it to `lines` with all that a learner needs. Returns
/// whether there was one to play.
pub(crate) fn step_and_explain<G: Wire>(
    table: &mut Table<G>,
    number: u64,
    lines: &mut Vec<u8>,
) -> bool {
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
    let Ok(step) = table.step() else { return false };
    let (seat, action) = (Some(step.seat), before.game().command(&step.action));
    if let Ok(Event::Hint { options, exact, .. }) = G::hint(
        &mut before,
        &Envelope::new(None, Viewpoint::from(seat)),
        &Question::default(),
        None,
    ) {
        let (seed, state) = (Seed(before.game().seed()), G::state(&before, seat));
        let decision = Decision { game: number, seed, state, action, options, exact };
        serde_json::to_writer(&mut *lines, &decision).expect("wire types are JSON");
        lines.push(b'\n');
    }
    true
}
