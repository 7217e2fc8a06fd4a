//! What has happened at a table, in order.

use crate::Seat;
use crate::game::Game;

/// One move and what came of it.
#[derive(Clone)]
pub(crate) struct Step<G: Game> {
    pub(crate) seat: Seat,
    pub(crate) deed: Deed<G>,
}

#[derive(Clone)]
pub(crate) enum Deed<G: Game> {
    Move(G::Move, G::Outcome),
    /// The seat left the game with this total.
    Resignation {
        total: i64,
        forfeit: Option<Box<Forfeit>>,
    },
}

/// Why a seat was made to resign. Whoever runs the game says so, and the table only keeps it.
#[derive(Clone)]
pub(crate) struct Forfeit {
    pub(crate) cause: String,
    pub(crate) message: String,
}

impl<G: Game> Step<G> {
    /// `None` for a resignation.
    pub(crate) fn played(&self) -> Option<(&G::Move, &G::Outcome)> {
        match &self.deed {
            Deed::Move(action, outcome) => Some((action, outcome)),
            Deed::Resignation { .. } => None,
        }
    }

    /// `game` must be as it was when the step was first taken.
    pub(super) fn repeat_in(&self, game: &mut G) {
        match self.played() {
            Some((action, _)) => assert!(game.play(action).is_ok(), "it was legal before"),
            None => game.resign(self.seat),
        }
    }
}

/// Once `after` moves stand, the game is dealt from `seed`.
#[derive(Clone, Copy)]
pub(crate) struct Reseed {
    pub(crate) after: usize,
    pub(crate) seed: u64,
}

/// A seat took back the last `moves` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undo {
    /// The seat whose move was taken back.
    pub seat: Seat,
    /// How many moves went, with those of computers.
    pub moves: usize,
}

#[derive(Clone)]
pub(crate) enum Entry<G: Game> {
    Move(Step<G>),
    FirstHint(Seat),
    Undo(Undo),
    Reseed(Reseed),
    End { totals: Vec<i64>, winners: Vec<Seat> },
}

#[derive(Clone)]
pub(crate) struct Record<G: Game> {
    entries: Vec<Entry<G>>,
    ever_added: usize,
}

impl<G: Game> Record<G> {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), ever_added: 0 }
    }

    pub(crate) fn entries(&self) -> &[Entry<G>] {
        &self.entries
    }

    /// Marks the present, for [`since`](Self::since).
    pub(crate) fn bookmark(&self) -> usize {
        self.ever_added
    }

    /// The entries added after `bookmark`, which must be at most one command old.
    pub(crate) fn since(&self, bookmark: usize) -> &[Entry<G>] {
        &self.entries[self.entries.len().saturating_sub(self.ever_added - bookmark)..]
    }

    pub(super) fn add(&mut self, entry: Entry<G>) {
        self.entries.push(entry);
        self.ever_added += 1;
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.ever_added = 0;
    }

    /// Swaps the entries for fewer that lead to the same state.
    pub(super) fn condense(&mut self, equivalent: Vec<Entry<G>>) {
        self.entries = equivalent;
    }
}
