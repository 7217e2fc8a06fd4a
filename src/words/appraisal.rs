//! Values moves without looking ahead: by their points, plus the worth of the tiles that they keep.

use std::cmp::Reverse;

use super::generator::{Candidate, Survey};
use super::worth::{Keepings, POINT, Worth};
use super::{Kit, Move, Play, Tiles};

pub(super) struct Appraisal<'a> {
    kit: &'a Kit,
    keepings: Keepings,
    may_exchange: bool,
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
        bag: usize,
        others_hold: impl FnOnce() -> i64,
    ) -> Self {
        let keepings = match bag {
            0 => last_keepings(kit, rack, others_hold()),
            _ => kit.leaves().keepings(rack),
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

/// With the bag empty, a tile left at the end counts twice: against its holder, and for whoever went
/// out. Not going out also gives the others another turn, though a poor one.
fn last_keepings(kit: &Kit, rack: Tiles, others_hold: i64) -> Keepings {
    let burden =
        |(slot, tile): (usize, _)| (1 << slot, -2 * POINT * kit.config().alphabet.value(tile));
    let terms = rack.iter().enumerate().map(burden).chain([(0, -kit.leaves().turn() / 4)]);
    Keepings::adding_up(rack, terms).with_nothing_kept_worth(2 * POINT * others_hold)
}
