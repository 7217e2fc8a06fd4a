//! Who sits where in each game, and on which seed.
//!
//! The sets come in *rounds*, each with one set for every *meeting*: the one table, or each pair of
//! a round robin. A player keeps its *slot* for the whole match, and a set's seed and number follow
//! from its round and its slots. So the others' sets stay as they are when a player comes or goes.

use std::ops::Range;

use crate::arena::Run;
use crate::chance::seed_in_run;

/// The seeds of one late entry's sets lie this far from all others.
const SETS_A_SERIES: u64 = 1 << 44;

pub(crate) struct Schedule {
    seed: u64,
    games: u64,
    numbering: Numbering,
    /// Each with the players in its seats for the first game of a set.
    meetings: Vec<(Range<usize>, Vec<usize>)>,
}

/// The players that began the match share one series of game numbers. Each late entry has its own.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    pub(crate) seats: usize,
    pub(crate) founders: usize,
}

/// Where a set stands in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    round: u64,
    last_slot: usize,
    first_slot: usize,
}

/// One set of games.
#[derive(Clone)]
pub(crate) struct Fixture {
    pub(crate) place: Place,
    /// The slot of the late entry whose series it is in.
    pub(crate) late: Option<usize>,
    /// Their numbers in that series. The match's last set may be short.
    pub(crate) games: Range<u64>,
    pub(super) seed: u64,
    /// In their seats for the first game.
    pub(super) players: Vec<usize>,
}

/// How many pairs so many players make.
pub(crate) fn pairs_among(players: usize) -> usize {
    players * players.saturating_sub(1) / 2
}

/// Each pair, in an order that a further player only adds to.
pub(super) fn pairs(players: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..players).flat_map(|second| (0..second).map(move |first| [first, second]))
}

/// What the names of a series' games begin with.
pub(crate) fn series_name(late: Option<usize>) -> String {
    late.map_or("game".into(), |slot| format!("late-{}-game", slot + 1))
}

impl Schedule {
    /// `slots` has the player in each, unless it has left.
    pub(crate) fn new(run: &Run, founders: usize, slots: &[Option<usize>]) -> Self {
        let pair =
            |[first, last]: [usize; 2]| Some((first..last, vec![slots[first]?, slots[last]?]));
        let meetings = match run.seats {
            2 => pairs(slots.len()).filter_map(pair).collect(),
            seats => vec![(0..seats - 1, (0..seats).collect())],
        };
        let numbering = Numbering { seats: run.seats, founders };
        Self { seed: run.seed, games: run.games, numbering, meetings }
    }

    /// For a match that nobody has joined or left.
    pub(crate) fn of(run: &Run) -> Self {
        let players = run.players.len();
        Self::new(run, players, &Vec::from_iter((0..players).map(Some)))
    }

    pub(crate) fn sets(&self) -> u64 {
        self.games.div_ceil(self.seats())
    }

    /// How many games come before a set.
    pub(crate) fn start_of(&self, set: u64) -> u64 {
        (set * self.seats()).min(self.games)
    }

    /// How many games a player is to play.
    pub(super) fn games_of(&self, player: usize) -> u64 {
        let (seats, round) = (self.seats(), self.seats() * self.meetings.len() as u64);
        let own = (0..).zip(&self.meetings).filter(|(_, (_, players))| players.contains(&player));
        let in_last_round = |index: u64| (self.games % round).saturating_sub(index * seats);
        own.map(|(index, _)| self.games / round * seats + in_last_round(index).min(seats)).sum()
    }

    pub(super) fn fixture(&self, set: u64) -> Fixture {
        let meetings = self.meetings.len() as u64;
        let (slots, players) = &self.meetings[(set % meetings) as usize];
        let place = Place { round: set / meetings, last_slot: slots.end, first_slot: slots.start };
        let (late, number) = self.numbering.number(place);
        let (first, count) = (number * self.seats(), self.start_of(set + 1) - self.start_of(set));
        let seed = seed_in_run(self.seed, late.unwrap_or(0) as u64 * SETS_A_SERIES + number);
        Fixture { place, late, games: first..first + count, seed, players: players.clone() }
    }

    fn seats(&self) -> u64 {
        self.numbering.seats as u64
    }
}

impl Numbering {
    /// The series of a set, and its number in that.
    fn number(self, Place { round, last_slot, first_slot }: Place) -> (Option<usize>, u64) {
        let (late, sets_a_round, index) = match self.seats {
            2 if last_slot >= self.founders => (Some(last_slot), last_slot, first_slot),
            2 => (None, pairs_among(self.founders), pairs_among(last_slot) + first_slot),
            _ => (None, 1, 0),
        };
        (late, round * sets_a_round as u64 + index as u64)
    }

    /// The place of the set that has this game, if there can be one.
    pub(crate) fn place(self, late: Option<usize>, game: u64) -> Option<Place> {
        let set = game / self.seats as u64;
        let cut = |sets: usize| Some((set.checked_div(sets as u64)?, (set % sets as u64) as usize));
        let (round, [first_slot, last_slot]) = match (self.seats, late) {
            (2, Some(last)) => cut(last).map(|(round, first)| (round, [first, last]))?,
            (2, None) => {
                let (round, index) = cut(pairs_among(self.founders))?;
                (round, pairs(self.founders).nth(index)?)
            }
            (seats, _) => (set, [0, seats - 1]),
        };
        Some(Place { round, last_slot, first_slot })
    }

    /// The slots that meet there.
    pub(crate) fn slots(self, place: Place) -> impl Iterator<Item = usize> {
        let step = if self.seats == 2 { place.last_slot - place.first_slot } else { 1 };
        (place.first_slot..=place.last_slot).step_by(step)
    }
}

impl Fixture {
    pub(super) fn len(&self) -> usize {
        (self.games.end - self.games.start) as usize
    }

    /// Which of `players` has a seat in the set's game of that index.
    pub(super) fn member_at(&self, game: usize, seat: usize) -> usize {
        (game + seat) % self.players.len()
    }

    pub(super) fn seat_of(&self, game: usize, member: usize) -> usize {
        (member + self.players.len() - game) % self.players.len()
    }

    /// Such as `game 7`, with `joint` between the words.
    pub(super) fn name(&self, game: usize, joint: char) -> String {
        format!("{}{joint}{}", series_name(self.late), self.games.start + game as u64)
    }
}
