//! Carries out the commands that are the same for both games, and words the result as an event.

use std::hash::{BuildHasher, RandomState};

use super::error::{Code, Failure};
use super::event::Event;
use super::log::Line;
use super::request::check_name;
use super::step::Step;
use super::values::Seed;
use super::viewpoint::Viewpoint;
use super::wire::Wire;
use crate::json::MAX_LINE_BYTES;
use crate::table::{Player, Table, Undo};

/// Room in a `load` command for all but its `lines`.
const LOAD_OVERHEAD_BYTES: usize = 1_024;

pub(super) fn seed_or_fresh(seed: Option<Seed>) -> u64 {
    seed.map_or_else(fresh_seed, |seed| seed.0)
}

pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::SystemTime::now()))
}

/// Whether a game is ranked. `given` says which of the fields that would fix its luck it has.
pub(super) fn check_ranked(ranked: Option<bool>, given: &[(&str, bool)]) -> Result<bool, Failure> {
    match (ranked, given.iter().find(|(_, is_given)| *is_given)) {
        (Some(true), Some((field, _))) => {
            Err(Failure::new(Code::NotWhileRanked, format!("a ranked game takes no {field}"))
                .in_field(field))
        }
        _ => Ok(ranked == Some(true)),
    }
}

/// Gives the players their default names, and checks the others.
pub(super) fn seat_players<B>(
    players: impl IntoIterator<Item = (Option<String>, Option<B>)>,
) -> Result<Vec<Player<B>>, Failure> {
    let seat = |(number, (name, bot)): (usize, (Option<String>, Option<B>))| {
        let kind = if bot.is_some() { "Computer" } else { "Player" };
        let name = name.unwrap_or_else(|| format!("{kind} {number}"));
        check_name(&name, "players")?;
        Ok(Player::new(name, bot))
    };
    (1..).zip(players).map(seat).collect()
}

pub(super) fn started<G: Wire>(table: &Table<G>, view: Viewpoint) -> Event {
    let seed = (!table.keeps_secrets()).then(|| Seed(table.game().seed()));
    Event::Started { seed, steps: steps_since(table, 0, view) }
}

pub(super) fn loaded<G: Wire>(table: &mut Table<G>, autoplay: Option<bool>) -> Event {
    table.autoplay = autoplay.unwrap_or(true);
    Event::Loaded { seed: Seed(table.game().seed()) }
}

pub(super) fn play<G: Wire>(
    table: &mut Table<G>,
    action: G::Move,
    view: Viewpoint,
) -> Result<Event, Failure> {
    let first = table.steps().len();
    table.play(action)?;
    Ok(Event::of_move(steps_since(table, first, view)))
}

pub(super) fn step<G: Wire>(table: &mut Table<G>, view: Viewpoint) -> Result<Event, Failure> {
    table.step()?;
    Ok(last_move(table, view))
}

pub(super) fn last_move<G: Wire>(table: &Table<G>, view: Viewpoint) -> Event {
    Event::of_move(steps_since(table, table.steps().len() - 1, view))
}

fn steps_since<G: Wire>(table: &Table<G>, first: usize, view: Viewpoint) -> Vec<Step> {
    let viewer = view.viewer(table);
    table.steps()[first..]
        .iter()
        .map(|step| table.game().step(step, viewer == Some(step.seat)))
        .collect()
}

pub(super) fn undone(undo: Undo) -> Event {
    Event::Undone { seat: undo.seat.into(), moves: undo.moves }
}

pub(super) fn log<G: Wire>(table: &Table<G>) -> Result<Event, Failure> {
    if table.keeps_secrets() {
        return Err(Failure::new(
            Code::NotWhileRanked,
            "the log shows the seed, so a ranked game gives it only once it is over",
        ));
    }
    let lines: Vec<_> = Line::all_of(table).collect();
    let bytes = serde_json::to_vec(&lines).expect("wire types are JSON").len();
    if bytes + LOAD_OVERHEAD_BYTES > MAX_LINE_BYTES {
        let message = format!(
            "the log has {bytes} bytes, too many for load; --log-dir writes logs of any length"
        );
        return Err(Failure::new(Code::LogTooLong, message));
    }
    Ok(Event::Log { lines })
}
