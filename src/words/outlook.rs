//! What a play does to the turns after it, apart from its leave: what it opens on the board, and how
//! many tiles it leaves in the bag.

use super::equity::Equity;
use super::generator::CrossChecks;
use super::{Kit, Placement};

/// What it is worth to leave 0, 1, 2… tiles in the bag, in hundredths of an average turn. Whoever
/// empties the bag lets the opponent plan the endgame first, with every tile known.
const BY_TILES_LEFT: [Equity; 6] = [0, 21, 13, 8, -3, -5];
/// The most of those.
const BEST_TIMING: Equity = BY_TILES_LEFT[1];

/// Adds to the equity of each play.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    kit: &'a Kit,
    cross_checks: &'a CrossChecks,
    /// The tiles in the bag, if two seats play and a play may leave only a few.
    last_tiles: Option<usize>,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(
        kit: &'a Kit,
        cross_checks: &'a CrossChecks,
        bag: usize,
        seats: usize,
    ) -> Self {
        let is_late = seats == 2 && bag < kit.config().rules.rack_size + BY_TILES_LEFT.len();
        Self { kit, cross_checks, last_tiles: is_late.then_some(bag) }
    }

    /// No play gains more.
    pub(super) fn most(&self) -> Equity {
        self.last_tiles.map_or(0, |_| self.in_turns(BEST_TIMING))
    }

    pub(super) fn of(&self, placement: &Placement) -> Equity {
        let (mut cost, costs) = (0, self.kit.leaves().opening_costs());
        self.cross_checks.each_opening(self.kit, placement, |own| cost += costs.of(own));
        let timing = self.last_tiles.and_then(|bag| {
            BY_TILES_LEFT.get(bag.saturating_sub(self.cross_checks.additions(placement).1.len()))
        });
        timing.map_or(0, |&share| self.in_turns(share)) - cost.max(0)
    }

    fn in_turns(&self, hundredths: Equity) -> Equity {
        self.kit.leaves().average_turn() * hundredths / 100
    }
}
