//! Turns a lead into a chance to win.

use crate::words::Kit;
use crate::words::equity::Equity;

/// The scale of the logistic curve with one rack left to play, in average turns: a lead of that
/// size multiplies the odds by *e*. It grows with the square root of the racks left. The
/// benchmark `odds` holds the chances against how games end.
const SCALE_A_RACK: f64 = 0.365;
/// The scale with nothing left to play. It allows for mistakes in a playout.
const SCALE_AT_THE_END: f64 = 0.12;
/// This share of games follows a much flatter curve, since some swing far more than others. It also
/// keeps points worth having in a decided game.
const WILD_SHARE: f64 = 0.03;
const WILD_SCALE: f64 = 3.0;

/// Sums of chances that differ by less are equal.
pub(super) const ROUNDING: f64 = 1e-9;

/// Half a 95% interval of an estimate with this variance. No chance lies outside 0 to 1.
pub(super) fn error(chance: f64, variance: f64) -> f64 {
    (1.96 * variance.sqrt()).min(chance.max(1.0 - chance))
}

/// No estimate is given as a certainty, even when it is rounded to four decimals.
pub(super) fn short_of_certain(chance: f64) -> f64 {
    chance.clamp(0.0001, 0.9999)
}

/// `leads` are over each other seat, and `tiles` are those still to be played.
pub(super) fn chance(kit: &Kit, leads: impl Iterator<Item = Equity> + Clone, tiles: usize) -> f64 {
    let racks = tiles as f64 / kit.config().rules.rack_size as f64;
    let scale = (SCALE_A_RACK * racks.sqrt()).max(SCALE_AT_THE_END);
    // The standard library's `exp` may differ from one system to the next.
    let logistic = |scale: f64| {
        let unit = scale * kit.leaves().average_turn() as f64;
        1.0 / (1.0 + leads.clone().map(|lead| libm::exp(-lead as f64 / unit)).sum::<f64>())
    };
    (1.0 - WILD_SHARE) * logistic(scale) + WILD_SHARE * logistic(WILD_SCALE)
}
