//! A smooth stand-in for the points still to come from a card with many open rows.
//!
//! Solving for `exp(d * points)` gives the sure points that the gamble is worth, which are
//! `mean + d * variance / 2 + d² * third cumulant / 6` and so on. So a bold and a shy solve beside
//! the plain one give all three, for a player who takes or shuns risk as the game demands.

use super::case::Case;
use crate::dice::solver::solvers::DARING;
use crate::dice::solver::{Solver, Solvers};
use crate::dice::stage::Stage;
use crate::work::Progress;

/// Beyond this the bent normal curve would turn back on itself too early.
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
        let [bold, shy] = solvers.bold_and_shy(stage.rules);
        for (index, solver) in [solvers.mean(stage.rules), bold, shy].into_iter().enumerate() {
            solver.solve_from(stage, progress.step(index, 3)).await;
        }
    }

    pub(super) fn of(solvers: &Solvers, case: Case) -> Self {
        let rules = case.stage.rules;
        let [bold, shy] = solvers.bold_and_shy(rules);
        let worth = |solver: &Solver| solver.values(case.stage)[case.shortfall];
        let sure_points = |solver, daring| libm::logf(worth(solver) * daring) / daring;
        let (high, low) = (sure_points(bold, DARING), sure_points(shy, -DARING));
        let mean = worth(solvers.mean(rules));
        let third_cumulant = 3.0 * (high + low - 2.0 * mean) / (DARING * DARING);
        Self::new(mean, (high - low) / DARING, third_cumulant)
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
