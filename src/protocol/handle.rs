//! Carries out the commands that concern one table, and words the result as an event.

use std::hash::{BuildHasher, RandomState};

use super::command::NewGame;
use super::dice::{AnyHold, DiceTable, Pips, Seating, Step};
use super::error::{Code, Failure};
use super::event::{Event, HintOption, LegalMove, MoveCommand};
use super::log::Line;
use super::request::Envelope;
use super::values::{Named, Objective, Seed, Whole};
use crate::dice::{Face, Hold, Move, Row, View};
use crate::table::Undo;
use crate::text::{join, unknown_name};

pub(super) fn new_game(command: NewGame) -> Result<DiceTable, Failure> {
    let NewGame { rules, seed, players, position, script, autoplay, .. } = command;
    let rules = rules.map(|named| named.0).unwrap_or_default();
    let seed = seed.map_or_else(fresh_seed, |seed| seed.0);
    let mut table = Seating { rules, seed, players, position, script }.into_table()?;
    table.autoplay = autoplay.unwrap_or(true);
    table.let_computers_play();
    Ok(table)
}

fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::SystemTime::now()))
}

pub(super) fn started(table: &DiceTable) -> Event {
    let steps = table.steps().iter().map(Step::from).collect();
    Event::Started { seed: Seed(table.game().setup().seed), steps }
}

pub(super) fn hint(
    table: &mut DiceTable,
    envelope: &Envelope<'_>,
    objective: Option<Named<Objective>>,
    top: Option<Whole<1>>,
) -> Result<Event, Failure> {
    let objective = objective.unwrap_or(Named(Objective::Score));
    let ranked = match objective.0 {
        Objective::Score => table.take_hint()?.hint(),
    };
    let options = ranked.iter().take(top.map_or(usize::MAX, Whole::count)).map(|advice| {
        HintOption { action: command_for(advice.action, envelope), value: advice.value }
    });
    let best = command_for(ranked[0].action, envelope);
    Ok(Event::Hint { objective, best, options: options.collect(), exact: true })
}

pub(super) fn moves(table: &DiceTable, envelope: &Envelope<'_>) -> Event {
    let Some(view) = table.game().view() else { return Event::Moves { moves: Vec::new() } };
    // The rows come first among the moves, in the same order.
    let mut points = view.open().map(|(_, points)| points);
    let legal = |action| LegalMove { action: command_for(action, envelope), points: points.next() };
    Event::Moves { moves: view.moves().map(legal).collect() }
}

fn command_for(action: Move, envelope: &Envelope<'_>) -> MoveCommand {
    MoveCommand { action: action.into(), table: envelope.table.as_deref().map(Into::into) }
}

pub(super) fn step(table: &mut DiceTable) -> Result<Event, Failure> {
    Ok(Event::of_move(vec![table.step()?.into()]))
}

pub(super) fn undo(table: &mut DiceTable) -> Result<Event, Failure> {
    Ok(undone(table.undo()?))
}

pub(super) fn undone(undo: Undo) -> Event {
    Event::Undone { seat: undo.seat.into(), moves: undo.moves }
}

pub(super) fn log(table: &DiceTable) -> Event {
    Event::Log { lines: Line::all_of(table).collect() }
}

pub(super) fn roll(
    table: &mut DiceTable,
    hold: Option<AnyHold>,
    keep: Option<Vec<Pips>>,
) -> Result<Event, Failure> {
    match (hold, keep) {
        (Some(_), Some(_)) => {
            Err(Failure::new(Code::InvalidValue, "give hold or keep, not both").in_field("keep"))
        }
        (hold, None) => play(table, Move::Roll(hold.map_or(Hold::NONE, |hold| hold.0))),
        (None, Some(keep)) => {
            let hold = hold_keeping(&keep, &table.callers_view()?)?;
            play(table, Move::Roll(hold)).map_err(|failure| match failure.code {
                Code::AllHeld => failure.in_field("keep"),
                _ => failure,
            })
        }
    }
}

fn hold_keeping(keep: &[Pips], view: &View) -> Result<Hold, Failure> {
    let faces: Vec<Face> = keep.iter().map(|pips| pips.0).collect();
    let refuse = |code, message: String| Err(Failure::new(code, message).in_field("keep"));
    match Hold::keeping(&faces, view.dice()) {
        Some(hold) => Ok(hold),
        None if faces.len() > 5 => refuse(
            Code::InvalidValue,
            format!("keep lists {} faces, and there are 5 dice", faces.len()),
        ),
        // With no rolls left, the game's own refusal is the one that helps.
        None if view.rolls_left() == 0 => Ok(Hold::NONE),
        None => {
            let spell = |faces: &[Face]| join(faces.iter().map(|face| face.pips()));
            let (wanted, shown) = (spell(&faces), spell(&view.dice()));
            refuse(Code::NotShowing, format!("cannot keep {wanted}: the dice show {shown}"))
        }
    }
}

pub(super) fn score(table: &mut DiceTable, name: &str) -> Result<Event, Failure> {
    let Some(Named(row)) = Named::find(name) else {
        let on_card: Vec<_> = table.game().setup().rules.rows().map(Row::name).collect();
        return Err(
            Failure::new(Code::UnknownRow, unknown_name("row", name, &on_card)).in_field("row")
        );
    };
    play(table, Move::Score(row))
}

fn play(table: &mut DiceTable, action: Move) -> Result<Event, Failure> {
    Ok(Event::of_move(table.play(action)?.iter().map(Step::from).collect()))
}
