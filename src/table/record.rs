//! What has happened at a table, in order.

use crate::Seat;
use crate::game::Game;

/// One move and what came of it.
#[derive(Clone)]
pub(crate) struct Step<G: Game> {
    pub(crate) seat: Seat,
    pub(crate) action: G::Move,
    pub(crate) outcome: G::Outcome,
}

/// A seat took back the last `moves` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Undo {
    pub(crate) seat: Seat,
    pub(crate) moves: usize,
}

#[derive(Clone)]
pub(crate) enum Entry<G: Game> {
    Move(Step<G>),
    FirstHint(Seat),
    Undo(Undo),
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

    /// Swaps the entries for fewer that lead to the same state.
    pub(super) fn condense(&mut self, equivalent: Vec<Entry<G>>) {
        self.entries = equivalent;
    }
}
