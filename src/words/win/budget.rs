//! Counted work, which ends a search at the same point on every machine.

use crate::words::Effort;

/// In the unit of [`cost_of_search`](crate::words::generator::cost_of_search).
const WORK_A_LEVEL: u64 = 160_000;

/// What it costs to make a move on a copy of a playout.
pub(super) const WORK_A_MOVE: u64 = 10;

pub(super) struct Budget(u64);

impl Budget {
    pub(super) fn new(effort: Effort, shares: u64) -> Self {
        Self(shares * WORK_A_LEVEL * u64::from(effort.level()))
    }

    /// `None` if there is not that much left.
    pub(super) fn spend(&mut self, work: u64) -> Option<()> {
        self.0 = self.0.checked_sub(work)?;
        Some(())
    }
}
