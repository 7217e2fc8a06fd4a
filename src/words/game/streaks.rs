//! The counts of idle turns, which end a game that has stalled.

use crate::words::{Config, End, Move};

/// Turns in a row since the last play that stood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streaks {
    /// Passes and withdrawn plays.
    pub(crate) pauses: u32,
    /// Passes, withdrawn plays and exchanges.
    pub(crate) scoreless: u32,
}

impl Streaks {
    /// A withdrawn play counts as a pass. A challenge is no turn.
    pub(crate) fn after(self, action: Move) -> Self {
        match action {
            Move::Place(_) => Self::default(),
            Move::Exchange(_) => Self { scoreless: self.scoreless + 1, ..self },
            Move::Pass => Self { pauses: self.pauses + 1, scoreless: self.scoreless + 1 },
            Move::Challenge | Move::Rack(..) => self,
        }
    }

    /// The end that they have brought about, if any.
    pub(crate) fn end(self, config: &Config) -> Option<End> {
        if (1..=self.pauses).contains(&config.rules.pauses) {
            return Some(End::Pauses);
        }
        (self.scoreless >= config.rules.scoreless_turns).then_some(End::ScorelessTurns)
    }
}
