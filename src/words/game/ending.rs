//! When a game ends, and what the racks then count.

use tinyvec::ArrayVec;

use super::{Phase, WordGame};
use crate::Seat;
use crate::words::{Config, End, MAX_SEATS, Tiles};

impl WordGame {
    /// The end whose condition is met, if one is.
    pub(super) fn due_end(&self) -> Option<End> {
        match self.phase {
            Phase::Closing(seat) if self.rack_size(seat) == 0 => Some(End::WentOut),
            Phase::Closing(_) => Some(End::FullBoard),
            _ => self.streaks.end(self.config()),
        }
    }

    pub(super) fn settle_racks(&mut self, end: End) {
        let closer = match (end, self.phase) {
            (End::WentOut, Phase::Closing(seat)) => Some(seat.index()),
            _ => None,
        };
        let counted =
            |seat| if self.resigned.has(seat) { Tiles::default() } else { self.dealt_rack(seat) };
        let points =
            rack_points(self.config(), Seat::first(self.players.len()).map(counted), closer);
        for (player, points) in self.players.iter_mut().zip(points) {
            player.rack_points = points;
            player.total += points;
        }
    }
}

/// Each seat loses the values on its rack. The seat whose play ended the game gains them all, if it
/// went out.
pub(crate) fn rack_points(
    config: &Config,
    racks: impl Iterator<Item = Tiles> + Clone,
    closer: Option<usize>,
) -> ArrayVec<[i64; MAX_SEATS]> {
    let all = config.alphabet.face_value(racks.clone().flat_map(Tiles::iter));
    let points = |(seat, rack): (usize, Tiles)| match closer == Some(seat) && rack.is_empty() {
        true => all,
        false => -config.alphabet.face_value(rack.iter()),
    };
    racks.enumerate().map(points).collect()
}
