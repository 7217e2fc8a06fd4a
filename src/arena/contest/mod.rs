//! A match among built-in bots and external ones.
//!
//! Games come in *sets*: one seed, played once with each rotation of the seats. Luck mostly cancels
//! within a set, so intervals go by sets.

mod game;
mod schedule;
mod sprt;
mod standings;

use std::collections::BTreeMap;
use std::io;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;

pub(crate) use game::{GameResult, PlayedGame};
pub(crate) use schedule::Schedule;
pub(crate) use sprt::Sprt;
pub(crate) use standings::Standings;

use super::external::{ExternalBot, Limits, Stop};
use super::{Run, Shortage, Venue};
use crate::host::MAX_NAME_CHARS;

/// What marks a player as an external bot.
const EXEC: &str = "exec:";

pub(crate) struct Contest<'a> {
    pub(crate) venue: &'a Venue<'a>,
    pub(crate) run: &'a Run,
    pub(crate) limits: Limits,
    pub(crate) concurrency: usize,
    pub(crate) keeps_logs: bool,
    pub(crate) stop: &'a Stop,
    /// Hears of each forfeit at once, long before its set may end.
    pub(crate) tell_forfeit: &'a (dyn Fn(&str) + Sync),
}

pub(crate) fn is_external(player: &str) -> bool {
    player.starts_with(EXEC)
}

/// The words of a player's command, if it is an external bot.
pub(crate) fn command_of(player: &str) -> Result<Option<Vec<String>>, String> {
    let Some(command) = player.strip_prefix(EXEC) else { return Ok(None) };
    // There a backslash parts a path, and escapes nothing.
    #[cfg(windows)]
    let command = &command.replace('\\', "\\\\");
    match shell_words::split(command) {
        Ok(words) if words.is_empty() => {
            Err(format!("{EXEC} needs a command, such as \"{EXEC}python3 bot.py\""))
        }
        words => words.map(Some).map_err(|why| why.to_string()),
    }
}

/// The names in logs and reports: as given, but short enough and numbered if alike.
pub(crate) fn names_of(players: &[String]) -> Vec<String> {
    let short: Vec<String> =
        players.iter().map(|player| player.chars().take(MAX_NAME_CHARS - 5).collect()).collect();
    let is_unique = |name| short.iter().filter(|&other| other == name).count() == 1;
    let name = |(number, name)| match is_unique(name) {
        true => String::clone(name),
        false => format!("{name} #{number}"),
    };
    (1..).zip(&short).map(name).collect()
}

/// Fails if the game has no such bots, or not that many seats.
pub(crate) fn check_players(venue: &Venue<'_>, run: &Run) -> Result<(), String> {
    run.players.iter().try_for_each(|player| {
        let bot = command_of(player)?.is_none().then_some(player.as_str());
        let table = venue.table(0, &vec![("", bot); run.seats]);
        table.map(drop).map_err(|why| match bot {
            Some(_) if why.contains("expected one of") => {
                format!("{why}; give a program as {EXEC}COMMAND")
            }
            _ => why,
        })
    })
}

impl Contest<'_> {
    /// Plays the sets, and hands each to `take` in order, until that breaks off or `stop` is set.
    pub(crate) fn play(
        &self,
        sets: Range<u64>,
        take: impl FnMut(u64, Vec<PlayedGame>) -> io::Result<ControlFlow<()>>,
    ) -> io::Result<()> {
        // Every program starts before any game does, so that one which cannot fails at once.
        let workers = (sets.end - sets.start).min(self.concurrency as u64);
        let teams =
            (0..workers).map(|_| self.start_external_bots()).collect::<io::Result<Vec<_>>>()?;
        let next_set = AtomicU64::new(sets.start);
        let (sender, played) = mpsc::sync_channel(self.concurrency);
        std::thread::scope(|scope| {
            let started = teams.into_iter().try_for_each(|mut team| {
                let (sender, next_set, end) = (sender.clone(), &next_set, sets.end);
                let work = move || {
                    let claim =
                        || Some(next_set.fetch_add(1, Ordering::Relaxed)).filter(|&set| set < end);
                    let mut sets = std::iter::from_fn(claim)
                        .map_while(|set| Some((set, self.play_set(set, &mut team).transpose()?)));
                    let _receiver_left = sets.try_for_each(|set| sender.send(set));
                };
                std::thread::Builder::new().spawn_scoped(scope, work).map(drop)
            });
            drop(sender);
            let taken = started
                .map_err(Shortage::of_thread)
                .and_then(|()| take_in_order(played, sets.start, take));
            self.stop.set();
            taken
        })
    }

    /// One process for each player that is a program.
    fn start_external_bots(&self) -> io::Result<Vec<Option<ExternalBot<'_>>>> {
        let start = |player: &String| {
            let command = command_of(player).map_err(io::Error::other)?;
            command.map(|command| ExternalBot::start(command, self.limits, self.stop)).transpose()
        };
        self.run.players.iter().map(start).collect()
    }

    /// `None` once the match is stopped.
    fn play_set(
        &self,
        set: u64,
        team: &mut [Option<ExternalBot<'_>>],
    ) -> io::Result<Option<Vec<PlayedGame>>> {
        Schedule::of(self.run).games_of(set).map(|number| self.play_game(number, team)).collect()
    }
}

fn take_in_order<T>(
    played: mpsc::Receiver<(u64, io::Result<T>)>,
    mut next: u64,
    mut take: impl FnMut(u64, T) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    let mut early = BTreeMap::new();
    for (set, games) in played {
        early.insert(set, games);
        while let Some(games) = early.remove(&next) {
            if take(next, games?)?.is_break() {
                return Ok(());
            }
            next += 1;
        }
    }
    Ok(())
}
