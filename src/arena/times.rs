use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::report::MoveTimes;

/// How long a player's moves took, in microseconds.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Times {
    moves: u64,
    sum: u64,
    longest: u64,
}

impl Times {
    pub(super) fn add(&mut self, time: Duration) {
        let time = time.as_micros().try_into().unwrap_or(u64::MAX);
        self.merge(&Self { moves: 1, sum: time, longest: time });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.sum = self.sum.saturating_add(other.sum);
        self.longest = self.longest.max(other.longest);
    }

    pub(super) fn figures(&self) -> Option<MoveTimes> {
        let mean = self.sum.checked_div(self.moves)?;
        Some(MoveTimes { mean: mean as f64 / 1e3, max: self.longest as f64 / 1e3 })
    }
}
