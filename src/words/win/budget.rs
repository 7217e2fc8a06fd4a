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
    /// What may not be spent yet.
    held_back: u64,
    left_at_pause: u64,
    progress: Progress<'a>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(effort: Effort, shares: u64, progress: Progress<'a>) -> Self {
        let whole = shares * WORK_A_LEVEL * u64::from(effort.level());
        Self { whole, left: whole, held_back: 0, left_at_pause: whole, progress }
    }

    /// Following the lines of a finished search takes little, since it remembers them.
    pub(super) fn for_lines() -> Self {
        Self::new(Effort::DEFAULT, 1, Progress::UNWATCHED)
    }

    /// Allows only one of so many `parts` of what is left, until the [`release`](Self::release).
    pub(super) fn hold_back(&mut self, parts: u64) {
        self.held_back = self.left - self.left / parts;
    }

    pub(super) fn release(&mut self) {
        self.held_back = 0;
    }

    /// `None` if there is not that much left.
    pub(super) fn spend(&mut self, work: u64) -> Option<()> {
        self.left = self.left.checked_sub(work).filter(|&left| left >= self.held_back)?;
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
