//! Counted work, which ends a search at the same point on every machine.

use crate::words::Effort;
use crate::work::{Progress, pause};

/// In the unit of [`cost_of_search`](crate::words::generator::cost_of_search).
const WORK_A_LEVEL: u64 = 160_000;
/// What it costs to make a move on a copy of a playout.
pub(super) const WORK_A_MOVE: u64 = 10;
/// About half a millisecond.
const WORK_A_SLICE: u64 = 1_000;

pub(super) struct Budget<'a> {
    whole: u64,
    left: u64,
    left_at_pause: u64,
    progress: Progress<'a>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(effort: Effort, shares: u64, progress: Progress<'a>) -> Self {
        let whole = shares * WORK_A_LEVEL * u64::from(effort.level());
        Self { whole, left: whole, left_at_pause: whole, progress }
    }

    /// `None` if there is not that much left.
    pub(super) fn spend(&mut self, work: u64) -> Option<()> {
        self.left = self.left.checked_sub(work)?;
        Some(())
    }

    /// As [`spend`](Self::spend), and pauses if a slice is over.
    pub(super) async fn spend_and_pause(&mut self, work: u64) -> Option<()> {
        if self.left_at_pause - self.left >= WORK_A_SLICE {
            self.left_at_pause = self.left;
            self.progress.set(1.0 - self.left as f64 / self.whole as f64);
            pause().await;
        }
        self.spend(work)
    }
}
