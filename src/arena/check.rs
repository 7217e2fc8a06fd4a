//! Tries one program in a few games and in awkward states, before it is handed in.

use std::io;

use serde::Serialize;

use super::Venue;
use super::awkward::{self, OPPONENT, SEATS};
use super::external::{Cause, ExternalBot, Fault};
use super::report::MoveTimes;
use super::times::Times;
use crate::chance::seed_in_run;
use crate::host::{Entrant, Table};

/// After so many faults, more trials would only say the same, perhaps slowly.
const MOST_FAULTS: usize = 4;

#[derive(Serialize)]
pub(crate) struct Checked {
    pub(crate) passed: bool,
    pub(crate) trials: Vec<Trial>,
    /// How many were left out after too many faults.
    pub(crate) untried: usize,
    pub(crate) move_ms: Option<MoveTimes>,
    /// Whether it ends once its input does, if it got that far.
    pub(crate) exits: Option<bool>,
}

#[derive(Serialize)]
pub(crate) struct Trial {
    pub(crate) trial: String,
    pub(crate) fault: Option<Finding>,
}

#[derive(Serialize)]
pub(crate) struct Finding {
    pub(crate) cause: Cause,
    pub(crate) message: String,
    /// The end of what it wrote there.
    pub(crate) stderr: String,
    /// The line that it failed to answer.
    pub(crate) input: String,
}

/// The bot plays the awkward states for one turn each, and then so many whole games.
pub(crate) fn check(
    venue: &Venue<'_>,
    bot: &mut ExternalBot<'_>,
    name: &str,
    seed: u64,
    games: u64,
) -> io::Result<Checked> {
    let states = awkward::find(venue, seed).map_err(io::Error::other)?;
    let planned = states.len() + games as usize;
    let turns = states.into_iter().map(|(what, mut table)| {
        let seat = table.seat().map_or(0, |seat| seat.index());
        let entrant = |own| Entrant::CALLER.named(if own == seat { name } else { OPPONENT });
        table.reseat((0..SEATS).map(entrant)).map_err(|why| why.to_string())?;
        Ok((what.to_string(), table))
    });
    let whole = (0..games).map(|game| {
        let (mut entrants, seat) = ([(OPPONENT, Some(OPPONENT)); SEATS], game as usize % SEATS);
        entrants[seat] = (name, None);
        let what = format!("Game {} against {OPPONENT}, in seat {seat}", game + 1);
        venue.table(seed_in_run(seed, game), &entrants).map(|table| (what, table))
    });
    let (mut trials, mut times, mut faults) = (Vec::new(), Times::default(), 0);
    for (number, next) in turns.chain(whole).enumerate() {
        let (trial, mut table): (String, Table) = next.map_err(io::Error::other::<String>)?;
        let fault = play(bot, &mut table, &format!("game-{number}"), &mut times)?;
        if bot.is_stopped() {
            break;
        }
        faults += usize::from(fault.is_some());
        trials.push(Trial { trial, fault });
        if faults == MOST_FAULTS {
            break;
        }
    }
    let untried = planned - trials.len();
    let (passed, exits) = (faults + untried == 0, bot.finish());
    Ok(Checked { passed, trials, untried, move_ms: times.figures(), exits })
}

/// Plays until the game ends, or another caller is to move.
fn play(
    bot: &mut ExternalBot<'_>,
    table: &mut Table,
    name: &str,
    times: &mut Times,
) -> io::Result<Option<Finding>> {
    let own = table.callers_seat();
    while let Some(seat) = table.seat() {
        if Some(seat) != own {
            if table.step().is_err() {
                break;
            }
            continue;
        }
        let input = String::from_utf8_lossy(bot.prompt(table, name).trim_ascii_end()).into();
        if let Err(Fault { cause, message, stderr }) = bot.make_move(table, name, times)? {
            return Ok(Some(Finding { cause, message, stderr, input }));
        }
    }
    bot.end_game(table, name);
    Ok(None)
}
