//! Static evaluation: rates moves by equity, their points plus the value of their leave, without
//! looking ahead.

use std::cmp::Reverse;

use super::equity::{Equity, POINT};
use super::generator::{CrossChecks, RatedPlay};
use super::leave_values::{LeaveValues, RackMask};
use super::outlook::Outlook;
use super::{Kit, Move, Placement, Play, Tile, Tiles};

/// With this many free fields, leaves count in full. The standard board always has more.
const AMPLE_ROOM: usize = 120;

/// Rates the moves of one rack.
pub(super) struct StaticEval<'a> {
    kit: &'a Kit,
    cross_checks: &'a CrossChecks,
    leave_values: LeaveValues,
    outlook: Option<Outlook<'a>>,
    may_exchange: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RatedMove {
    pub(super) action: Move,
    pub(super) points: i64,
    pub(super) equity: Equity,
}

impl<'a> StaticEval<'a> {
    /// `others_hold` gives the face value of the other racks. It is called only with the bag empty.
    pub(super) fn new(
        kit: &'a Kit,
        cross_checks: &'a CrossChecks,
        rack: Tiles,
        bag: usize,
        others_hold: impl FnOnce() -> i64,
    ) -> Self {
        let leave_values = match bag {
            0 => endgame_leave_values(kit, rack, others_hold()),
            _ => midgame_leave_values(kit, rack, kit.config().room_beside(cross_checks.tiles())),
        };
        let may_exchange = kit.config().allows_exchange(rack, bag);
        Self { kit, cross_checks, leave_values, outlook: None, may_exchange }
    }

    /// Also weighs what a move may draw from the `hidden` tiles, and each play's [`Outlook`].
    /// Playouts and training do without, as they need speed more.
    pub(super) fn with_foresight(
        self,
        hidden: impl FnOnce() -> Vec<Tile>,
        bag: usize,
        seats: usize,
    ) -> Self {
        let (kit, rack) = (self.kit, self.leave_values.rack());
        let is_cramped = kit.config().room_beside(self.cross_checks.tiles()) < AMPLE_ROOM;
        // Leaves that come alone, as from other programs, give just the values that they state.
        if bag == 0 || is_cramped || kit.leaves().opening_costs().is_empty() {
            return self;
        }
        let a_draw = kit.leaves().values_of_draw(&kit.config().alphabet, rack, &hidden());
        let draws = |gone: RackMask| bag.min(gone.count_ones() as usize) as Equity;
        Self {
            leave_values: self
                .leave_values
                .raised_by(|gone| draws(gone) * a_draw.without_part(gone)),
            outlook: Some(Outlook::new(kit, self.cross_checks, bag, seats)),
            ..self
        }
    }

    pub(super) fn equity_of_play(&self, placement: &Placement, points: i64) -> Equity {
        let outlook = self.outlook.map_or(0, |own| own.of(placement));
        self.equity_of(self.cross_checks.additions(placement).1, points) + outlook
    }

    pub(super) fn equity_of(&self, gone: Tiles, points: i64) -> Equity {
        points * POINT + self.leave_values.without(gone.iter())
    }

    /// A pass keeps the whole rack and costs an average turn. Without that cost, a good leave would
    /// make passing look better than playing.
    pub(super) fn pass(&self) -> RatedMove {
        let equity = self.leave_values.without_part(0) - self.kit.leaves().average_turn();
        RatedMove { action: Move::Pass, points: 0, equity }
    }

    pub(super) fn best(&self) -> RatedMove {
        self.ranking(1, &|_| true)[0]
    }

    /// The `top` best moves, best first. Of equal ones, plays come first and the pass last.
    pub(super) fn ranking(&self, top: usize, admits: &dyn Fn(&Play) -> bool) -> Vec<RatedMove> {
        // The generator prunes by upper bounds, so it can only take away.
        let most = self.outlook.map_or(0, |own| own.most());
        let cost = |play: &Play| {
            admits(play).then(|| self.outlook.map_or(0, |own| most - own.of(&play.placement)))
        };
        let mut plays = self.cross_checks.best_plays(self.kit, &self.leave_values, top, &cost);
        plays.iter_mut().for_each(|rated| rated.equity += most);
        let floor =
            plays.last().filter(|_| plays.len() == top).map_or(Equity::MIN, |last| last.equity);
        let place = |RatedPlay { play, equity }| RatedMove {
            action: Move::Place(play.placement),
            points: play.points,
            equity,
        };
        let exchange =
            |(tiles, equity)| RatedMove { action: Move::Exchange(tiles), points: 0, equity };
        let mut moves: Vec<_> = plays.into_iter().map(place).collect();
        if self.may_exchange {
            moves.extend(self.leave_values.exchanges_above(floor).map(exchange));
        }
        moves.extend(Some(self.pass()).filter(|pass| pass.equity > floor));
        moves.sort_by_key(|rated| Reverse(rated.equity));
        moves.truncate(top);
        moves
    }
}

/// A small board fills before the bag is empty. The fewer free fields it has (`room`), the less a
/// kept tile can still earn, and the likelier it is to count against its holder at the end.
fn midgame_leave_values(kit: &Kit, rack: Tiles, room: usize) -> LeaveValues {
    let leaves = kit.leaves().values_for(rack);
    if room >= AMPLE_ROOM {
        return leaves;
    }
    let stuck = LeaveValues::adding_up(rack, face_value_penalties(kit, rack, POINT / 4));
    leaves.blended(&stuck, room as i64, (AMPLE_ROOM - room) as i64)
}

/// With the bag empty, a tile left at the end counts twice: against its holder, and for whoever went
/// out. Not going out also gives the others another turn, though a poor one.
fn endgame_leave_values(kit: &Kit, rack: Tiles, others_hold: i64) -> LeaveValues {
    let terms =
        face_value_penalties(kit, rack, 2 * POINT).chain([(0, -kit.leaves().average_turn() / 4)]);
    LeaveValues::adding_up(rack, terms).with_going_out(2 * POINT * others_hold)
}

/// A term for each tile of the rack: minus `cost` for each point of its face value.
fn face_value_penalties(
    kit: &Kit,
    rack: Tiles,
    cost: Equity,
) -> impl Iterator<Item = (RackMask, Equity)> {
    let alphabet = &kit.config().alphabet;
    rack.iter().enumerate().map(move |(slot, tile)| (1 << slot, -cost * alphabet.value(tile)))
}
