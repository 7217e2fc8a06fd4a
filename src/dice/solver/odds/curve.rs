//! A card's best chance to gain each number of points. That number is its *need*, and each vector
//! lane solves one.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use tinyvec::TinyVec;

use super::card_state::Fork;
use crate::dice::solver::choices::Evaluator;
use crate::dice::solver::lanes::{LANES, Lanes};
use crate::dice::solver::turn::{ANY_DICE, FIVE_DICE, TurnValues};
use crate::dice::stage::RowEntry;

/// A chance below this counts as none. A whole game of such cuts stays below the sixth decimal.
const NEGLIGIBLE: f32 = 2e-8;

/// Chances that fall as the need grows: 1 before `first`, then `chances`, then 0.
///
/// A curve is solved for a window of needs, and means nothing outside it.
#[derive(Clone, Default)]
pub(super) struct Curve {
    pub(super) first: i32,
    pub(super) chances: Vec<f32>,
}

/// A curve for each stock of saved rolls.
pub(super) type Curves = TinyVec<[Curve; 1]>;

impl Curve {
    /// For a card with exactly `points` to come. `on_the_mark` is the value of needing exactly that
    /// many, which is below 1 if it means a tie.
    pub(super) fn settled(points: i32, on_the_mark: f32) -> Self {
        Self { first: points, chances: vec![on_the_mark] }
    }

    pub(super) fn tabulate(needs: RangeInclusive<i32>, chance: impl Fn(i32) -> f32) -> Self {
        Self { first: *needs.start(), chances: needs.map(chance).collect() }
    }

    /// Works one turn backwards, for so many stocks. `later` has the curves of each branch, or `None`
    /// for a repeat, which leads back to the curves being solved. A repeat lowers the need, and
    /// lower needs are solved first.
    pub(super) fn solve(
        level: Level,
        fork: &Fork<'_>,
        later: &[Option<&[Self]>],
        needs: RangeInclusive<i32>,
        stocks: usize,
    ) -> Curves {
        let mut curves = Curves::from_iter(
            (0..stocks).map(|_| Self { first: *needs.start(), chances: Vec::new() }),
        );
        let own = &mut curves[..];
        match fork.choices.rules.keeps.count() {
            ..FIVE_DICE => {
                dispatch!(level, simd => solve_lanes::<_, FIVE_DICE>(simd, fork, later, needs, own))
            }
            _ => {
                dispatch!(level, simd => solve_lanes::<_, ANY_DICE>(simd, fork, later, needs, own))
            }
        }
        curves.iter_mut().for_each(Self::trim);
        curves
    }

    fn trim(&mut self) {
        let certain = self.chances.iter().take_while(|&&chance| chance >= 1.0).count();
        let end = self.chances.iter().rposition(|&chance| chance >= NEGLIGIBLE);
        self.first += certain as i32;
        self.chances = self.chances[certain..end.map_or(0, |last| last + 1)].to_vec();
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
fn solve_lanes<S: Simd, const N: usize>(
    simd: S,
    fork: &Fork<'_>,
    later: &[Option<&[Curve]>],
    needs: RangeInclusive<i32>,
    own: &mut [Curve],
) {
    let zero = Lanes(f32x16::splat(simd, 0.0));
    let mut turn = TurnValues::<_, N>::new(fork.choices.rules.keeps, zero);
    let mut gains = vec![zero; own.len()];
    // A repeat of few points leads to a need in the same vector. Each pass gets so many more lanes right.
    let repeat = fork.branches.iter().zip(later).find(|(_, curves)| curves.is_none());
    let passes = repeat.map_or(1, |(branch, _)| LANES.div_ceil(*branch.earnings.start() as usize));
    for need in needs.clone().step_by(LANES) {
        let (solved, wanted) = (own[0].chances.len(), LANES.min((needs.end() - need) as usize + 1));
        for _ in 0..passes {
            let evaluator = ChanceEvaluator { simd, fork, later, own, need };
            let base = fork.choices.floor(&evaluator, 0);
            fork.choices.play_out(&evaluator, base, &mut turn, &mut gains);
            for (curve, gain) in own.iter_mut().zip(&gains) {
                let mut chances = [0.0; LANES];
                (base.0 + gain.0).store_slice(&mut chances);
                curve.chances.truncate(solved);
                curve.chances.extend(&chances[..wanted]);
            }
        }
        if own[own.len() - 1].chances[solved + wanted - 1] < NEGLIGIBLE {
            break;
        }
    }
}

struct ChanceEvaluator<'a, S> {
    simd: S,
    fork: &'a Fork<'a>,
    later: &'a [Option<&'a [Curve]>],
    own: &'a [Curve],
    /// The need in the first lane.
    need: i32,
}

impl<S: Simd> Evaluator for ChanceEvaluator<'_, S> {
    type Value = Lanes<S>;

    #[inline(always)]
    fn after(&self, entry: RowEntry, rolls_left: u8) -> Lanes<S> {
        let curves = self.later[self.fork.branch_of(entry)].unwrap_or(self.own);
        let curve = &curves[usize::from(rolls_left).min(curves.len() - 1)];
        Lanes(curve.lanes_from(self.simd, self.need - entry.earnings() as i32))
    }

    #[inline(always)]
    fn earned(&self, _: RowEntry) -> f32 {
        0.0
    }
}
