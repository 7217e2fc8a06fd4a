//! Corrects the chances of a search by how games really end. Moves keep their order.
//!
//! The figures are from a logistic regression of outcomes on stated chances, in self-play. The
//! benchmark `odds` checks them on other games.

use super::odds::{error, short_of_certain};
use crate::words::static_eval::RatedMove;
use crate::words::{Advice, View};

/// A playout's opponent holds random tiles and never plans, and a real one does better. This is
/// what that takes from the log-odds early in a game.
const EARLY_OPTIMISM: f64 = 0.05;
/// The same for playouts to the end, times the tiles in the bag.
const LATE_OPTIMISM: f64 = 3.5;
/// It grows no further with fewer.
const LOW_BAG: usize = 5;
/// The best of many moves was also lucky in its deals: by so much, over the number of deals.
const WINNERS_CURSE: f64 = 4.5;
const FEWEST_DEALS: usize = 4;

/// A straight line from estimated log-odds to true ones.
#[derive(Clone, Copy)]
pub(super) struct Calibration {
    /// The log-odds of an even game, around which the `slope` turns.
    even: f64,
    slope: f64,
    optimism: f64,
}

impl Calibration {
    /// With two tiles in the bag, the search lets the mover see the draw sooner than they would.
    pub(super) const PRE_ENDGAME: Self = Self { even: 0.0, slope: 1.5, optimism: 0.75 };

    pub(super) fn of_simulation(view: &View, is_late: bool, deals: usize) -> Self {
        let even = -libm::log((view.playing().count() - 1).max(1) as f64);
        let curse = if deals == 0 { 0.0 } else { WINNERS_CURSE / deals.max(FEWEST_DEALS) as f64 };
        let bag = view.bag.max(LOW_BAG) as f64;
        if is_late {
            return Self { even, slope: 1.0, optimism: LATE_OPTIMISM / bag + curse };
        }
        // A lead is safer than the curve says, the more so with few racks to come.
        let slope = 1.0 + view.config().rules.rack_size as f64 / bag;
        Self { even, slope, optimism: EARLY_OPTIMISM + curse }
    }

    pub(super) fn advice(self, rated: RatedMove, estimate: f64, variance: f64) -> Advice {
        let chance = self.chance(estimate);
        let error = Some(error(chance, self.variance(estimate, variance)));
        Advice { error, ..Advice::new(rated, chance) }
    }

    /// What the correction makes of a `variance` near this estimate.
    pub(super) fn variance(self, estimate: f64, variance: f64) -> f64 {
        let steepness = |chance: f64| chance * (1.0 - chance);
        let stretch = steepness(self.chance(estimate)) / steepness(short_of_certain(estimate));
        variance * (self.slope * stretch) * (self.slope * stretch)
    }

    fn chance(self, estimate: f64) -> f64 {
        let estimate = short_of_certain(estimate);
        let lead = libm::log(estimate / (1.0 - estimate)) - self.even;
        short_of_certain(1.0 / (1.0 + libm::exp(-self.even - self.slope * (lead - self.optimism))))
    }
}
