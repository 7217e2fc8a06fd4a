//! When a game ends, and what the racks then count.

use super::{Stage, WordGame};
use crate::words::End;

impl WordGame {
    pub(super) fn fills_board(&self) -> bool {
        let config = self.config();
        config.rules.ends_on_full_board && self.board.tiles().count() == config.enabled_fields()
    }

    /// The end whose condition is met, if one is.
    pub(super) fn due_end(&self) -> Option<End> {
        let config = self.config();
        match self.stage {
            Stage::Closing(seat) if self.rack_size(seat) == 0 => Some(End::WentOut),
            Stage::Closing(_) => Some(End::FullBoard),
            _ if (1..=self.streaks.pauses).contains(&config.rules.pauses) => Some(End::Pauses),
            _ => (self.streaks.scoreless >= config.rules.scoreless_turns)
                .then_some(End::ScorelessTurns),
        }
    }

    pub(super) fn settle_racks(&mut self, end: End) {
        let alphabet = &self.setup.kit.config().alphabet;
        for hand in &mut self.hands {
            hand.rack_points = -alphabet.worth(hand.rack.iter());
        }
        if let (End::WentOut, Stage::Closing(seat)) = (end, self.stage) {
            self.hands[seat.index()].rack_points =
                -self.hands.iter().map(|hand| hand.rack_points).sum::<i64>();
        }
        for hand in &mut self.hands {
            hand.total += hand.rack_points;
        }
    }
}
