//! A bound on search that does not depend on the clock.

/// How much work a search for the winning move may do. Time grows in step with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u32);

impl Effort {
    pub(crate) const DEFAULT: Self = Self(10);
    pub(crate) const MOST: u32 = 1_000;

    /// A level from 1 to 1,000. Any other counts as the nearer of those.
    pub fn new(level: u32) -> Self {
        Self(level.clamp(1, Self::MOST))
    }

    pub(crate) fn level(self) -> u32 {
        self.0
    }
}

impl Default for Effort {
    /// Level 10.
    fn default() -> Self {
        Self::DEFAULT
    }
}
