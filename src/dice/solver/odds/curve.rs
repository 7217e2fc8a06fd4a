//! A card's best chance to gain each number of points. That number is its *need*, and each vector
//! lane solves one.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::card_state::Fork;
use crate::dice::solver::choices::Evaluator;
use crate::dice::solver::lanes::{LANES, Lanes};
use crate::dice::solver::turn::TurnValues;
use crate::dice::stage::RowEntry;

/// A chance below this counts as none. A whole game of such cuts stays below the sixth decimal.
const NEGLIGIBLE: f32 = 2e-8;

/// Chances that fall as the need grows: 1 before `first`, then `chances`, then 0.
///
/// A curve is solved for a window of needs, and means nothing outside it.
#[derive(Clone)]
pub(super) struct Curve {
    pub(super) first: i32,
    pub(super) chances: Vec<f32>,
}

impl Curve {
    /// For a card with exactly `points` to come. `on_the_mark` is the value of needing exactly that
    /// many, which is below 1 if it means a tie.
    pub(super) fn settled(points: i32, on_the_mark: f32) -> Self {
        Self { first: points, chances: vec![on_the_mark] }
    }

    pub(super) fn tabulate(needs: RangeInclusive<i32>, chance: impl Fn(i32) -> f32) -> Self {
        Self { first: *needs.start(), chances: needs.map(chance).collect() }
    }

    /// Works one turn backwards. `later` has a curve for each branch, or `None` for a repeat
    /// Kiriki, which leads back to the curve being solved. A repeat lowers the need by 50, and
    /// lower needs are solved first.
    pub(super) fn solve(
        level: Level,
        fork: &Fork,
        later: &[Option<&Self>],
        needs: RangeInclusive<i32>,
    ) -> Self {
        let mut curve = dispatch!(level, simd => solve_lanes(simd, fork, later, needs));
        let certain = curve.chances.iter().take_while(|&&chance| chance >= 1.0).count();
        let end = curve.chances.iter().rposition(|&chance| chance >= NEGLIGIBLE);
        curve.first += certain as i32;
        curve.chances = curve.chances[certain..end.map_or(0, |last| last + 1)].to_vec();
        curve
    }

    pub(super) fn at(&self, need: i32) -> f32 {
        match usize::try_from(need - self.first) {
            Ok(index) => self.chances.get(index).copied().unwrap_or(0.0),
            Err(_) => 1.0,
        }
    }

    #[inline(always)]
    fn lanes_from<S: Simd>(&self, simd: S, need: i32) -> f32x16<S> {
        let (start, length) = ((need - self.first) as isize, self.chances.len() as isize);
        if start >= 0 && start + LANES as isize <= length {
            return f32x16::from_slice(simd, &self.chances[start as usize..][..LANES]);
        }
        let lane_of = |index: isize| (index - start).clamp(0, LANES as isize) as usize;
        let (from, to) = (lane_of(0), lane_of(length));
        let mut lanes: [f32; LANES] = std::array::from_fn(|lane| f32::from(lane < from));
        if from < to {
            lanes[from..to].copy_from_slice(&self.chances[start.max(0) as usize..][..to - from]);
        }
        f32x16::from_slice(simd, &lanes)
    }
}

#[inline(always)]
fn solve_lanes<S: Simd>(
    simd: S,
    fork: &Fork,
    later: &[Option<&Curve>],
    needs: RangeInclusive<i32>,
) -> Curve {
    let mut turn = TurnValues::new(Lanes(f32x16::splat(simd, 0.0)));
    let mut own = Curve { first: *needs.start(), chances: Vec::new() };
    for need in needs.clone().step_by(LANES) {
        let evaluator = ChanceEvaluator { simd, fork, later, own: &own, need };
        let floor = fork.choices.floor(&evaluator);
        fork.choices.score_rolls(&evaluator, floor, &mut turn);
        let mut chances = [0.0; LANES];
        (floor.0 + turn.play_out().0).store_slice(&mut chances);
        let wanted = &chances[..LANES.min((needs.end() - need) as usize + 1)];
        own.chances.extend(wanted);
        if wanted[wanted.len() - 1] < NEGLIGIBLE {
            break;
        }
    }
    own
}

struct ChanceEvaluator<'a, S> {
    simd: S,
    fork: &'a Fork,
    later: &'a [Option<&'a Curve>],
    own: &'a Curve,
    /// The need in the first lane.
    need: i32,
}

impl<S: Simd> Evaluator for ChanceEvaluator<'_, S> {
    type Value = Lanes<S>;

    #[inline(always)]
    fn after(&self, entry: RowEntry) -> Lanes<S> {
        let curve = self.later[self.fork.branch_of(entry)].unwrap_or(self.own);
        Lanes(curve.lanes_from(self.simd, self.need - entry.earnings() as i32))
    }

    #[inline(always)]
    fn earned(&self, _: RowEntry) -> f32 {
        0.0
    }
}
