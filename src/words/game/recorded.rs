//! A game that was played elsewhere. Its record stands in for the bag, the word list and the ending.

use super::{Authority, Stage, WordGame};
use crate::Seat;
use crate::words::{End, Move, Outcome, Refusal, Tiles};

/// A move as a table keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) action: Move,
    pub(crate) recorded: Option<Box<Recorded>>,
}

/// What a record says of a move, and the rules cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recorded {
    /// The tiles that each seat is known to hold afterwards.
    pub(crate) racks: Vec<Tiles>,
    pub(crate) adjustments: Vec<Adjustment>,
    pub(crate) ends_game: bool,
}

/// Points that no play earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Adjustment {
    pub(crate) seat: Seat,
    pub(crate) points: i64,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A bonus for a play that survived a challenge.
    Challenge,
    Time,
    /// The tiles left at the end.
    Racks,
}

impl From<Move> for Turn {
    fn from(action: Move) -> Self {
        Self { action, recorded: None }
    }
}

impl WordGame {
    pub(super) fn follow(&mut self, action: Move, recorded: &Recorded) -> Result<Outcome, Refusal> {
        let outcome = self.make(action, Authority::Record)?;
        self.show_racks(&recorded.racks);
        for &Adjustment { seat, points, reason } in &recorded.adjustments {
            let hand = &mut self.hands[seat.index()];
            hand.total += points;
            hand.rack_points += if reason == Reason::Racks { points } else { 0 };
        }
        if recorded.ends_game {
            self.stage = Stage::Over(self.due_end().unwrap_or(End::ScorelessTurns));
        }
        Ok(outcome)
    }

    /// Deals the racks again at their sizes, so that they hold the `shown` tiles as far as they can.
    /// If two racks claim one tile, the seat to move gets it.
    pub(super) fn show_racks(&mut self, shown: &[Tiles]) {
        self.bag.mix_in(self.hands.iter().flat_map(|hand| hand.rack.iter()));
        let seats = self.hands.len();
        for seat in (0..seats).cycle().skip(self.seat.index()).take(seats) {
            let hand = &mut self.hands[seat];
            let wanted = shown.get(seat).copied().unwrap_or_default().iter();
            hand.shown =
                Some(wanted.filter_map(|tile| self.bag.pick(tile)).take(hand.rack.len()).collect());
        }
        for hand in &mut self.hands {
            let shown = hand.shown.unwrap_or_default();
            hand.rack =
                shown.iter().chain(self.bag.draw(hand.rack.len() - shown.len()).iter()).collect();
        }
    }

    /// A seat's whole rack, with the tiles that stand in for those a record does not show.
    pub(in crate::words) fn dealt_rack(&self, seat: Seat) -> Tiles {
        self.hands[seat.index()].rack
    }
}
