//! The endgame search's memory of the positions that it has seen.

use hashbrown::HashMap;

use super::search::Value;
use crate::words::static_eval::RatedMove;

const MAX_TRANSPOSITIONS: usize = 800_000;
/// The size of a full table, with the room that it needs to grow.
pub(crate) const MOST_SEARCH_BYTES: usize =
    2 * MAX_TRANSPOSITIONS * size_of::<(u64, Transposition)>();
pub(super) const UNBOUNDED: i64 = i64::MAX;

#[derive(Default)]
pub(super) struct Transpositions(HashMap<u64, Transposition>);

#[derive(Clone, Copy)]
pub(super) struct Transposition {
    /// These only ever tighten.
    proven: Bounds,
    /// What the last search found that rested on playouts, and its depth.
    likely: Bounds,
    depth: u8,
    /// It reaches any proven lower bound.
    pub(super) best: RatedMove,
}

/// On what is still to be added to the lead, so that they hold at any totals.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    least: i64,
    most: i64,
}

impl Transpositions {
    pub(super) fn get(&self, hash: u64) -> Option<Transposition> {
        self.0.get(&hash).copied()
    }

    /// `depth` is `None` if the bounds are proven.
    pub(super) fn store(&mut self, hash: u64, found: Bounds, depth: Option<u8>, best: RatedMove) {
        if self.0.len() >= MAX_TRANSPOSITIONS && !self.0.contains_key(&hash) {
            return;
        }
        let fresh = Transposition { proven: Bounds::NONE, likely: Bounds::NONE, depth: 0, best };
        let entry = self.0.entry(hash).or_insert(fresh);
        let to_beat = entry.proven.least;
        if found.least > to_beat && (depth.is_none() || to_beat == -UNBOUNDED) {
            entry.best = best;
        }
        match depth {
            Some(depth) => (entry.likely, entry.depth) = (found, depth),
            None => {
                entry.proven.least = entry.proven.least.max(found.least);
                entry.proven.most = entry.proven.most.min(found.most);
            }
        }
    }
}

impl Transposition {
    /// The value, if this entry is deep and tight enough to spare the search.
    pub(super) fn cutoff(self, lead: i64, depth: u8, window: (i64, i64)) -> Option<Value> {
        let likely = || self.likely.cutoff(lead, window).filter(|_| self.depth >= depth);
        self.proven.cutoff(lead, window).map(Value::proven).or_else(|| likely().map(Value::likely))
    }
}

impl Bounds {
    const NONE: Self = Self { least: -UNBOUNDED, most: UNBOUNDED };

    /// What a search of a position with this `lead` tells, that gave `value` in this window.
    pub(super) fn of(lead: i64, value: i64, (alpha, beta): (i64, i64)) -> Self {
        Self {
            least: if value > alpha { value - lead } else { -UNBOUNDED },
            most: if value < beta { value - lead } else { UNBOUNDED },
        }
    }

    fn cutoff(self, lead: i64, (alpha, beta): (i64, i64)) -> Option<i64> {
        let least = (self.least > -UNBOUNDED).then(|| lead + self.least);
        let most = (self.most < UNBOUNDED).then(|| lead + self.most);
        least.filter(|&own| own >= beta || Some(own) == most).or(most.filter(|&own| own <= alpha))
    }
}
