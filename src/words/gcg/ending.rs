//! The points for the last racks, which records give in several ways.

use super::line::Line;
use super::{Cause, Warning};
use crate::Seat;
use crate::words::setup::remainder;
use crate::words::{Adjustment, MAX_SEATS, Reason, Recorded, Tile, Tiles, WordGame};

/// The lines for the last racks so far.
#[derive(Default)]
pub(super) struct RackCount {
    /// The racks that they show.
    pub(super) racks: [Option<Tiles>; MAX_SEATS],
    /// The tiles lost, and those gained. None counts twice either way.
    tiles: [Vec<Tile>; 2],
}

impl RackCount {
    /// The player who went out gains the tiles' value, once or twice. Any other player loses it.
    pub(super) fn add(
        &mut self,
        game: &WordGame,
        seat: Seat,
        line: &Line,
        tiles: Tiles,
    ) -> Option<Warning> {
        let (alphabet, went_out) = (&game.config().alphabet, game.rack_size(seat) == 0);
        let is_own = line.points < 0 || (line.points == 0 && !line.rack.is_empty());
        if !tiles.is_empty() && (is_own || game.setup().seats == 2) {
            self.racks[if is_own { seat.index() } else { 1 - seat.index() }] = Some(tiles);
        }
        let slip =
            |fault| Warning::slip(line.number, fault, format!("going on with {}", line.points));
        if line.points > 0 && !went_out {
            return Some(slip("only a player who went out gains points for racks".into()));
        }
        let counted = &mut self.tiles[usize::from(went_out)];
        let all = game.board().tiles().chain(counted.iter().copied()).chain(tiles.iter());
        if let Err(fault) = remainder(alphabet, all) {
            return Some(slip(fault));
        }
        counted.extend(tiles.iter());
        let expected = match alphabet.face_value(tiles.iter()) {
            worth if went_out && [worth, 2 * worth].contains(&line.points) => return None,
            worth if went_out => format!("{worth} or {}", 2 * worth),
            worth if line.points == -worth => return None,
            worth => (-worth).to_string(),
        };
        Some(Warning::misscored(line.number, "points", expected, line.points))
    }
}

/// Adds what the rules give to the seats that the record's ending leaves out, as Quackle's does
/// after six scoreless turns. `game` has ended as `recorded` says.
pub(super) fn complete(game: &WordGame, recorded: &mut Recorded) -> Option<Warning> {
    let (alphabet, seats) = (&game.config().alphabet, Seat::first(game.setup().seats));
    let is_for_racks = |adjustment: &Adjustment| adjustment.reason == Reason::Racks;
    let is_counted =
        |seat| recorded.adjustments.iter().any(|own| own.seat == seat && is_for_racks(own));
    let left_out: Vec<_> = seats.clone().filter(|&seat| !is_counted(seat)).collect();
    let on_racks = alphabet.face_value(game.unseen(None));
    // A gain of twice the racks stands for the others' losses too.
    if let Some(gain) = seats.map(|seat| game.rack_points(seat)).find(|&points| points > 0) {
        let is_half = gain == on_racks && left_out.len() + 1 == game.setup().seats;
        return is_half.then(|| Cause::RacksCountOnce.into());
    }
    let place = recorded.adjustments.iter().position(is_for_racks)?;
    for seat in left_out {
        let points = match game.certain_rack(seat) {
            Some(rack) if rack.is_empty() => on_racks,
            Some(rack) => -alphabet.face_value(rack.iter()),
            None => {
                recorded.result_unknown = true;
                continue;
            }
        };
        if points != 0 {
            recorded.adjustments.insert(place, Adjustment::new(seat, points, Reason::Racks));
        }
    }
    None
}
