//! When a game ends, and what the racks and the clocks then count.

use tinyvec::ArrayVec;

use super::{Phase, WordGame};
use crate::Seat;
use crate::words::tournament::time_points;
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

    pub(super) fn settle(&mut self, end: End) {
        let closer = match (end, self.phase) {
            (End::WentOut, Phase::Closing(seat)) => Some(seat.index()),
            _ => None,
        };
        let counted =
            |seat| if self.resigned.has(seat) { Tiles::default() } else { self.dealt_rack(seat) };
        let points =
            rack_points(self.config(), Seat::first(self.players.len()).map(counted), closer);
        let doubles = self.setup.doubles_out() && closer.is_some();
        for (seat, points) in Seat::first(self.players.len()).zip(points) {
            let is_unknown = self.has_real_tiles(seat)
                && self.certain_rack(seat).is_none()
                && !self.resigned.has(seat);
            self.result_unknown |= is_unknown;
            let player = &mut self.players[seat.index()];
            player.rack_points = match doubles {
                _ if is_unknown => 0,
                true => 2 * points.max(0),
                false => points,
            };
            player.time_points = time_points(player.time_left_ms);
            player.total += player.rack_points + player.time_points;
        }
        self.phase = Phase::Over(end);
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
