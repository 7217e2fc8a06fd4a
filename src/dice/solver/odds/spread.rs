//! An approximate distribution of the points still to come, for a card with many open rows.
//!
//! Solving for the utility `exp(a * points)` gives a certainty equivalent of `mean + a * variance /
//! 2 + a² * third cumulant / 6` and so on. So a risk-seeking and a risk-averse solve beside the
//! plain one give all three moments, for a player who takes or avoids risk as the game demands.

use super::card_state::CardState;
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

/// Where spreads come from. A game that takes long to solve has a guessed variance and no skew, and
/// one that is not solved a guessed mean too.
#[derive(Clone, Copy)]
pub(super) struct Spreads<'a> {
    solvers: &'a Solvers,
    mean: Option<&'a Solver>,
    appetite: f32,
}

impl<'a> Spreads<'a> {
    /// All these stages, and what they lead to, are judged in the same way.
    pub(super) fn new(solvers: &'a Solvers, stages: &[Stage]) -> Self {
        let mean =
            Some(solvers.mean()).filter(|mean| stages.iter().all(|&own| mean.can_solve(own)));
        Self { solvers, mean, appetite: solvers.risk_appetite() }
    }

    /// Does the solving that [`of`](Self::of) needs from this stage on.
    pub(super) async fn prepare(self, stage: Stage, progress: Progress<'_>) {
        let mut solvers = Vec::from_iter(self.mean);
        solvers.extend(self.solvers.risk_adjusted().into_iter().flatten());
        for (index, solver) in solvers.iter().enumerate() {
            solver.solve_from(stage, progress.step(index, solvers.len())).await;
        }
    }

    pub(super) fn of(self, state: CardState) -> Spread {
        let value = |solver: &Solver| solver.values(state.stage).at(state.shortfall, state.saved);
        let (mean, appetite) = (self.mean.map(value), self.appetite);
        let Some((mean, [seeking, averse])) = mean.zip(self.solvers.risk_adjusted()) else {
            let guessed = self.solvers.pars().spread(state);
            return Spread { mean: mean.unwrap_or(guessed.mean), ..guessed };
        };
        let certainty_equivalent =
            |solver, appetite| libm::logf(value(solver) * appetite) / appetite;
        let (high, low) =
            (certainty_equivalent(seeking, appetite), certainty_equivalent(averse, -appetite));
        let third_cumulant = 3.0 * (high + low - 2.0 * mean) / (appetite * appetite);
        Spread::new(mean, (high - low) / appetite, third_cumulant)
    }
}

impl Spread {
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
