//! Who sits where in each game, and on which seed.

use std::ops::Range;

use crate::arena::Run;
use crate::chance::seed_in_run;

/// With more players than seats it is a round robin, and the sets take the pairings in turn.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    seed: u64,
    games: u64,
    seats: u64,
    players: usize,
}

impl Schedule {
    pub(crate) fn of(run: &Run) -> Self {
        let &Run { seed, games, seats, ref players, .. } = run;
        Self { seed, games, seats: seats as u64, players: players.len() }
    }

    /// The games that a round robin takes to give each pair one whole set.
    pub(crate) fn round(self) -> Option<u64> {
        let players = self.players as u64;
        (players > self.seats).then(|| players * (players - 1))
    }

    pub(crate) fn sets(self) -> u64 {
        self.games.div_ceil(self.seats)
    }

    /// The number of the first game of a set.
    pub(crate) fn start_of(self, set: u64) -> u64 {
        (set * self.seats).min(self.games)
    }

    /// The last set may be short.
    pub(crate) fn games_of(self, set: u64) -> Range<u64> {
        self.start_of(set)..self.start_of(set + 1)
    }

    pub(super) fn seed_of(self, game: u64) -> u64 {
        seed_in_run(self.seed, game / self.seats)
    }

    /// The player in each seat.
    pub(crate) fn seating(self, game: u64) -> Vec<usize> {
        let mut seating: Vec<_> = (0..self.players).collect();
        if self.players as u64 > self.seats {
            let pairs = || {
                (0..self.players)
                    .flat_map(|second| (0..second).map(move |first| vec![first, second]))
            };
            seating = pairs()
                .nth((game / self.seats % pairs().count() as u64) as usize)
                .unwrap_or_default();
        }
        seating.rotate_left((game % self.seats) as usize);
        seating
    }
}
