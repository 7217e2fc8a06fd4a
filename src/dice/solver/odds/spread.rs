//! An approximate distribution of the points still to come, for a card with many open rows.
//!
//! Solving for the utility `exp(a * points)` gives a certainty equivalent of `mean + a * variance /
//! 2 + a² * third cumulant / 6` and so on. So a risk-seeking and a risk-averse solve beside the
//! plain one give all three moments, for a player who takes or avoids risk as the game demands.

use super::card_state::CardState;
use crate::dice::solver::solvers::RISK_APPETITE;
use crate::dice::solver::{Solver, Solvers};
use crate::dice::stage::Stage;
use crate::work::Progress;

/// With more skew than this, the quadratic below would stop rising at a likely `z`.
const MOST_BEND: f32 = 0.25;

/// `mean + scale * (z + bend * (z² - 1))` points, for a standard normal `z`.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    mean: f32,
    per_point: f32,
    bend: f32,
}

impl Spread {
    /// Does the solving that [`of`](Self::of) needs from this stage on.
    pub(super) async fn prepare(solvers: &Solvers, stage: Stage, progress: Progress<'_>) {
        let [seeking, averse] = solvers.risk_adjusted(stage.rules);
        for (index, solver) in [solvers.mean(stage.rules), seeking, averse].into_iter().enumerate()
        {
            solver.solve_from(stage, progress.step(index, 3)).await;
        }
    }

    pub(super) fn of(solvers: &Solvers, state: CardState) -> Self {
        let rules = state.stage.rules;
        let [seeking, averse] = solvers.risk_adjusted(rules);
        let value = |solver: &Solver| solver.values(state.stage)[state.shortfall];
        let certainty_equivalent =
            |solver, appetite| libm::logf(value(solver) * appetite) / appetite;
        let (high, low) = (
            certainty_equivalent(seeking, RISK_APPETITE),
            certainty_equivalent(averse, -RISK_APPETITE),
        );
        let mean = value(solvers.mean(rules));
        let third_cumulant = 3.0 * (high + low - 2.0 * mean) / (RISK_APPETITE * RISK_APPETITE);
        Self::new(mean, (high - low) / RISK_APPETITE, third_cumulant)
    }

    pub(super) fn new(mean: f32, variance: f32, third_cumulant: f32) -> Self {
        let variance = variance.max(1.0);
        let skewness = third_cumulant / (variance * variance.sqrt());
        let bend = (skewness / 6.0).clamp(-MOST_BEND, MOST_BEND);
        Self { mean, per_point: ((1.0 + 2.0 * bend * bend) / variance).sqrt(), bend }
    }

    /// The chance of more than `points`.
    #[inline(always)]
    pub(super) fn above(self, points: f32) -> f32 {
        let bent = (points - self.mean) * self.per_point + self.bend;
        let z = 2.0 * bent / (1.0 + (1.0 + 4.0 * self.bend * bent).max(0.0).sqrt());
        let tail = normal_tail(z.abs());
        if z < 0.0 { 1.0 - tail } else { tail }
    }
}

/// Abramowitz and Stegun's 26.2.18. It is good to 0.00025, and unlike `erfc` it vectorises.
#[inline(always)]
fn normal_tail(z: f32) -> f32 {
    let base = 1.0 + z * (0.196_854 + z * (0.115_194 + z * (0.000_344 + z * 0.019_527)));
    0.5 / ((base * base) * (base * base))
}
