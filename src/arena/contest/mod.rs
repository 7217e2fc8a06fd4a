//! A match among built-in bots and external ones.
//!
//! Games come in *sets*: one seed, played once with each rotation of the seats. Luck mostly cancels
//! within a set, so intervals go by sets. They are counted in the schedule's order, whenever they
//! were played, so a disqualification or an early stop falls on the same game in every run.

mod entry;
mod game;
mod ranking;
mod ratings;
mod schedule;
mod sprt;
mod standing;
mod standings;

use std::collections::VecDeque;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

pub(crate) use entry::{EXEC, Entry, is_external, names_of, words_of};
pub(crate) use game::SetResult;
use game::Team;
pub(crate) use schedule::{Fixture, Numbering, Place, Schedule, pairs_among, series_name};
pub(crate) use sprt::Sprt;
pub(crate) use standings::Standings;

use super::external::{ExternalBot, Listener, Stop, Terms, Warden};
use super::{Run, Shortage, Venue};

/// How far each thread may get ahead of a slow set. It bounds the memory of a match.
const SETS_AHEAD: usize = 128;

pub(crate) struct Contest<'a> {
    pub(crate) venue: &'a Venue<'a>,
    pub(crate) run: &'a Run,
    pub(crate) entries: &'a [Entry],
    /// For each entry, who hears its stderr.
    pub(crate) listeners: &'a [Listener],
    pub(crate) schedule: &'a Schedule,
    pub(crate) terms: Terms,
    pub(crate) concurrency: usize,
    pub(crate) keeps_logs: bool,
    /// Programs are always timed.
    pub(crate) times_computers: bool,
    pub(crate) sprt: Option<Sprt>,
    pub(crate) stop: &'a Stop,
    /// Hears of each forfeit at once, long before its set may end.
    pub(crate) tell_forfeit: &'a (dyn Fn(&str) + Sync),
}

/// Where the sets of a match are kept. It hears of them in the schedule's order.
pub(crate) trait Ledger {
    /// What an earlier run kept of this set.
    fn recall(&mut self, fixture: &Fixture) -> io::Result<Option<SetResult>>;

    fn keep(&mut self, fixture: &Fixture, set: &SetResult) -> io::Result<()>;

    /// So many more games are counted, or will not be played.
    fn advance(&mut self, games: u64);
}

type Job = (Fixture, SyncSender<Played>);
/// A worker can tell that its set is counted when the sender is dropped.
type Played = (io::Result<SetResult>, Sender<()>);

enum Pending {
    Recalled(SetResult),
    /// Nothing comes if the match is stopped, or a player is disqualified first.
    Playing(Receiver<Played>),
}

/// What the threads share.
struct Pool {
    jobs: Mutex<Receiver<Job>>,
    /// By player: how many more forfeits disqualify it, after the sets that are counted.
    lives: Vec<AtomicU64>,
}

/// The sets under way, and where their results go.
struct Queue<'a> {
    pending: VecDeque<(Fixture, Pending)>,
    standings: &'a mut Standings,
    ledger: &'a mut dyn Ledger,
    pool: &'a Pool,
    sprt: Option<Sprt>,
    /// Whether the match is complete, once it has ended before its last set.
    ending: Option<bool>,
}

/// Fails if the game has no such bots, or not that many seats.
pub(crate) fn check_players(
    venue: &Venue<'_>,
    entries: &[Entry],
    seats: usize,
) -> Result<(), String> {
    entries.iter().try_for_each(|entry| {
        let bot = entry.program.is_none().then_some(entry.player.as_str());
        let table = venue.table(0, &vec![("", bot); seats]);
        table.map(drop).map_err(|why| match bot {
            Some(_) if why.contains("expected one of") => {
                format!("{why}; give a program as {EXEC}COMMAND")
            }
            _ => why,
        })
    })
}

impl Contest<'_> {
    /// Counts these sets, and plays those that the ledger lacks. Returns false if it was stopped.
    pub(crate) fn play(
        &self,
        sets: Range<u64>,
        standings: &mut Standings,
        ledger: &mut dyn Ledger,
    ) -> io::Result<bool> {
        let has_program = self.entries.iter().any(|entry| entry.program.is_some());
        let warden = has_program.then(|| Warden::start(self.terms.memory));
        let (jobs, waiting) = mpsc::channel();
        let lives = (0..self.entries.len()).map(|player| standings.lives(player).into()).collect();
        let pool = Pool { jobs: waiting.into(), lives };
        let (pending, sprt) = (VecDeque::new(), self.sprt);
        let mut queue = Queue { pending, standings, ledger, pool: &pool, sprt, ending: None };
        let play = || {
            std::thread::scope(|scope| {
                let mut has_workers = false;
                let counted = self.count(sets.clone(), &mut queue, |set, fixture| {
                    if !std::mem::replace(&mut has_workers, true) {
                        let workers = (sets.end - set).min(self.concurrency as u64);
                        self.start_workers(workers, scope, &pool, warden.as_ref())?;
                    }
                    let (sender, result) = mpsc::sync_channel(1);
                    jobs.send((fixture.clone(), sender)).expect("the pool outlives the scope");
                    Ok(result)
                });
                self.stop.set();
                drop((jobs, std::mem::take(&mut queue.pending)));
                counted
            })
        };
        match &warden {
            Some(warden) => warden.during(play),
            None => play(),
        }
    }

    fn count(
        &self,
        sets: Range<u64>,
        queue: &mut Queue<'_>,
        mut hand_out: impl FnMut(u64, &Fixture) -> io::Result<Receiver<Played>>,
    ) -> io::Result<bool> {
        for set in sets {
            let fixture = self.schedule.fixture(set);
            let mut recalled = queue.ledger.recall(&fixture)?;
            if recalled.as_ref().is_some_and(|own| own.results.len() < fixture.len()) {
                // A short set will do only if it ends in a disqualification.
                queue.shorten_to(0)?;
                recalled.take_if(|own| queue.standings.cut(&fixture, own).is_none());
            }
            if self.stop.is_set() || queue.ending.is_some() {
                return queue.shorten_to(0).map(|()| queue.ending.unwrap_or(false));
            }
            let pending = match recalled {
                _ if queue.standings.excludes(&fixture) => Pending::Recalled(SetResult::default()),
                Some(recalled) => Pending::Recalled(recalled),
                None => Pending::Playing(hand_out(set, &fixture)?),
            };
            queue.pending.push_back((fixture, pending));
            queue.shorten_to(SETS_AHEAD * self.concurrency)?;
        }
        queue.shorten_to(0).map(|()| queue.ending.unwrap_or(true))
    }

    fn start_workers<'scope>(
        &'scope self,
        count: u64,
        scope: &'scope Scope<'scope, '_>,
        pool: &'scope Pool,
        warden: Option<&Arc<Warden>>,
    ) -> io::Result<()> {
        let start = |(entry, listener): (&Entry, &Listener)| {
            let start = |(program, warden): (&_, &Arc<Warden>)| {
                ExternalBot::start(program, self.terms, listener.clone(), warden.clone(), self.stop)
            };
            entry.program.as_ref().zip(warden).map(start).transpose()
        };
        let team =
            |_| self.entries.iter().zip(self.listeners).map(start).collect::<io::Result<_>>();
        // Every program starts before any game does, so that one which cannot fails at once.
        let teams: Vec<Team<'_>> = (0..count).map(team).collect::<io::Result<_>>()?;
        teams.into_iter().try_for_each(|team| {
            let worker = std::thread::Builder::new().spawn_scoped(scope, || self.work(team, pool));
            worker.map(drop).map_err(Shortage::of_thread)
        })
    }

    fn work(&self, mut team: Team<'_>, pool: &Pool) {
        let lives = |player: usize| pool.lives[player].load(Ordering::Relaxed);
        for (fixture, sender) in std::iter::from_fn(|| pool.jobs.lock().ok()?.recv().ok()) {
            (0..team.len()).filter(|&own| lives(own) == 0).for_each(|own| team[own] = None);
            let lives: Vec<_> = fixture.players.iter().map(|&player| lives(player)).collect();
            if lives.contains(&0) || self.stop.is_set() {
                continue;
            }
            let Some(played) = self.play_set(&fixture, &mut team, &lives).transpose() else {
                continue;
            };
            // Its next set could be one that a disqualification spares, and a hang costs seconds.
            let waits = lives[0] != u64::MAX && played.as_ref().is_ok_and(SetResult::has_forfeit);
            let (receipt, counted) = mpsc::channel();
            if sender.send((played, receipt)).is_ok() && waits {
                drop(sender);
                let _ = counted.recv();
            }
        }
    }
}

impl Queue<'_> {
    /// Counts the sets that are done, and waits for more until only so many are left.
    fn shorten_to(&mut self, most: usize) -> io::Result<()> {
        while let Some((fixture, pending)) = self.pending.pop_front() {
            if self.ending.is_some() {
                break;
            }
            let (mut set, receipt) = match pending {
                _ if self.standings.excludes(&fixture) => {
                    self.ledger.advance(fixture.len() as u64);
                    continue;
                }
                Pending::Recalled(set) => (set, None),
                Pending::Playing(result) => match result.try_recv() {
                    Err(_) if self.pending.len() < most => {
                        self.pending.push_front((fixture, Pending::Playing(result)));
                        break;
                    }
                    ready => match ready.or_else(|_| result.recv()) {
                        Ok((played, receipt)) => (played?, Some(receipt)),
                        Err(_) => {
                            self.ending = Some(false);
                            break;
                        }
                    },
                },
            };
            set.truncate(fixture.len());
            set.truncate(self.standings.cut(&fixture, &set).unwrap_or(fixture.len()));
            if receipt.is_some() {
                self.ledger.keep(&fixture, &set)?;
            }
            self.count(&fixture, &set);
        }
        Ok(())
    }

    fn count(&mut self, fixture: &Fixture, set: &SetResult) {
        self.standings.add_set(fixture, set);
        self.ledger.advance(fixture.len() as u64);
        for &player in &fixture.players {
            self.pool.lives[player].store(self.standings.lives(player), Ordering::Relaxed);
        }
        let is_decided = self.sprt.is_some_and(|sprt| sprt.verdict(self.standings).is_some());
        if is_decided || !self.standings.can_seat(fixture.players.len()) {
            self.ending = Some(true);
        }
    }
}
