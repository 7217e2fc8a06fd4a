//! Values moves without looking ahead: by their points, plus the worth of the tiles that they keep.

use std::cmp::Reverse;

use super::generator::{Candidate, Survey};
use super::worth::{Keepings, POINT, Part, Worth};
use super::{Kit, Move, Play, Tiles};

/// With this many free fields, leaves count in full. The standard board always has more.
const AMPLE_ROOM: usize = 120;

pub(super) struct Appraisal<'a> {
    kit: &'a Kit,
    keepings: Keepings,
    may_exchange: bool,
}

/// How many tiles are where, which tells how near the end is.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    pub(super) bag: usize,
    pub(super) on_board: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Valued {
    pub(super) action: Move,
    pub(super) points: i64,
    pub(super) value: Worth,
}

impl<'a> Appraisal<'a> {
    /// `others_hold` gives the sum of the values on the other racks, once the bag is empty.
    pub(super) fn new(
        kit: &'a Kit,
        rack: Tiles,
        Stock { bag, on_board }: Stock,
        others_hold: impl FnOnce() -> i64,
    ) -> Self {
        let keepings = match bag {
            0 => last_keepings(kit, rack, others_hold()),
            _ => keepings_with_room(kit, rack, kit.config().room_beside(on_board)),
        };
        Self { kit, keepings, may_exchange: bag >= kit.config().exchange_minimum() }
    }

    pub(super) fn value_of(&self, gone: Tiles, points: i64) -> Worth {
        points * POINT + self.keepings.without(gone.iter())
    }

    /// A rack that has no good move is worth less than its tiles promise, so a pass costs a turn.
    pub(super) fn pass(&self) -> Valued {
        let value = self.keepings.without_part(0) - self.kit.leaves().turn();
        Valued { action: Move::Pass, points: 0, value }
    }

    pub(super) fn best(&self, survey: &Survey) -> Valued {
        self.ranking(survey, 1, &|_| true)[0]
    }

    /// The `top` best moves, best first. Of equal ones, plays come first and the pass last.
    pub(super) fn ranking(
        &self,
        survey: &Survey,
        top: usize,
        admits: &dyn Fn(&Play) -> bool,
    ) -> Vec<Valued> {
        let plays = survey.best_plays(self.kit, &self.keepings, top, admits);
        let floor =
            plays.last().filter(|_| plays.len() == top).map_or(Worth::MIN, |last| last.value);
        let place = |Candidate { play, value }| Valued {
            action: Move::Place(play.placement),
            points: play.points,
            value,
        };
        let exchange = |(tiles, value)| Valued { action: Move::Exchange(tiles), points: 0, value };
        let mut moves: Vec<_> = plays.into_iter().map(place).collect();
        if self.may_exchange {
            moves.extend(self.keepings.losses_above(floor).map(exchange));
        }
        moves.extend(Some(self.pass()).filter(|pass| pass.value > floor));
        moves.sort_by_key(|valued| Reverse(valued.value));
        moves.truncate(top);
        moves
    }
}

/// A cramped board ends the game before the bag does. The less `room` it has, the less a kept tile
/// can still earn, and the more it counts that tiles left at the end are a loss.
fn keepings_with_room(kit: &Kit, rack: Tiles, room: usize) -> Keepings {
    let leaves = kit.leaves().keepings(rack);
    if room >= AMPLE_ROOM {
        return leaves;
    }
    let stuck = Keepings::adding_up(rack, burdens(kit, rack, POINT / 4));
    leaves.blended(&stuck, room as i64, (AMPLE_ROOM - room) as i64)
}

/// With the bag empty, a tile left at the end counts twice: against its holder, and for whoever went
/// out. Not going out also gives the others another turn, though a poor one.
fn last_keepings(kit: &Kit, rack: Tiles, others_hold: i64) -> Keepings {
    let terms = burdens(kit, rack, 2 * POINT).chain([(0, -kit.leaves().turn() / 4)]);
    Keepings::adding_up(rack, terms).with_nothing_kept_worth(2 * POINT * others_hold)
}

/// Each tile of the rack, at so much `cost` for each point of its value.
fn burdens(kit: &Kit, rack: Tiles, cost: Worth) -> impl Iterator<Item = (Part, Worth)> {
    let alphabet = &kit.config().alphabet;
    rack.iter().enumerate().map(move |(slot, tile)| (1 << slot, -cost * alphabet.value(tile)))
}
