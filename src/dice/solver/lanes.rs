//! Solves one stage, with one shortfall in each vector lane.

use fearless_simd::{dispatch, f32x16, prelude::*};

use super::Solver;
use super::choices::{Choices, Evaluator};
use super::turn::{ANY_DICE, FIVE_DICE, Ordered, TurnValues, Value};
use super::utility::Utility;
use super::values::Values;
use crate::dice::general::RuleSet;
use crate::dice::stage::{RowEntry, Stage};

/// A processor with narrower vectors uses several at once, and they share each table lookup.
pub(super) const LANES: usize = 16;

/// An error this small ends the secant steps. Few turns end in all alike, so the last step cuts it
/// much further.
const SETTLED: f32 = 2e-3;
/// The same for plain passes, which gain less each. It is a share of the value, since large values
/// never stop moving by their last bit.
const SETTLED_SHARE: f32 = 3e-7;
/// Only a bound on the loop: the values settle long before.
const MAX_PASSES: usize = 200;

pub(super) fn solve_stage(solver: &Solver, stage: Stage) -> Values {
    let (rules, utility) = (&*solver.rules, &solver.utility);
    let mut values = Values::blank(rules, stage);
    if stage.is_finished() {
        for (value, shortfall) in values.all.iter_mut().zip(rules.bonus.shortfalls(stage)) {
            *value = utility.of(rules.bonus.for_shortfall(shortfall));
        }
        return values;
    }
    let (successors, own) = (&Successors::gather(solver, stage, &values), &mut values);
    match (rules.keeps.count(), solver.vectors.level) {
        (..FIVE_DICE, level) => {
            dispatch!(level, simd => solve_lanes::<_, FIVE_DICE>(simd, solver, stage, successors, own))
        }
        (_, level) => {
            dispatch!(level, simd => solve_lanes::<_, ANY_DICE>(simd, solver, stage, successors, own))
        }
    }
    values
}

#[inline(always)]
fn solve_lanes<S: Simd, const N: usize>(
    simd: S,
    solver: &Solver,
    stage: Stage,
    successors: &Successors,
    values: &mut Values,
) {
    let (rules, utility) = (&*solver.rules, &solver.utility);
    let (choices, zero) = (Choices::at(rules, stage), Lanes(f32x16::splat(simd, 0.0)));
    let mut turn = TurnValues::<_, N>::new(rules.keeps, zero);
    let (width, stocks) = (usize::from(values.width), values.stocks());
    let mut buffer = vec![zero; 2 * stocks];
    let (gains, guesses) = buffer.split_at_mut(stocks);
    for first in (0..width).step_by(LANES) {
        let rewarding_slot = rules.rewarding_slot();
        let plain = LaneEvaluator {
            simd,
            rules,
            utility,
            successors,
            rewarding_slot,
            first,
            base: zero,
            guesses: &[],
        };
        let (base, mut secant) = (choices.floor(&plain, 0), Secant::new(simd));
        guesses.fill(zero);
        // A repeat leads back to this stage, so its gains are the fixed point of playing a turn.
        for pass in 0..MAX_PASSES {
            choices.play_out(&LaneEvaluator { base, guesses, ..plain }, base, &mut turn, gains);
            let is_settled = match (&mut *guesses, &mut *gains) {
                _ if !stage.allows_repeat(rules) => break,
                ([guess], [gain]) => secant.step(pass, &mut guess.0, gain.0),
                (guesses, gains) => adopt(base, guesses, gains),
            };
            if is_settled || pass + 1 == MAX_PASSES {
                gains.copy_from_slice(guesses);
                break;
            }
        }
        for (row, gain) in values.all.chunks_exact_mut(width).zip(&*gains) {
            let (mut lanes, count) = ([0.0; LANES], LANES.min(width - first));
            (base.0 + gain.0).store_slice(&mut lanes);
            row[first..first + count].copy_from_slice(&lanes[..count]);
        }
    }
}

/// Finds a fixed point of one number in few passes.
struct Secant<S: Simd> {
    last_guess: f32x16<S>,
    last_error: f32x16<S>,
    settled: fearless_simd::mask32x16<S>,
}

impl<S: Simd> Secant<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = f32x16::splat(simd, 0.0);
        Self { last_guess: zero, last_error: zero, settled: zero.simd_lt(zero) }
    }

    /// Improves the guess that led to `gain`. Returns whether it has settled.
    #[inline(always)]
    fn step(&mut self, pass: usize, guess: &mut f32x16<S>, gain: f32x16<S>) -> bool {
        let error = gain - *guess;
        let correction = match pass {
            0 => error,
            _ => error * (*guess - self.last_guess) / (self.last_error - error),
        };
        // Values too large for their error to shrink any further are as good as they get.
        self.settled |= error.simd_eq(self.last_error);
        (self.last_guess, self.last_error) = (*guess, error);
        // A settled lane stays put, since its next step could divide by zero.
        *guess = self.settled.select(*guess, *guess + correction);
        self.settled |= error.abs().simd_lt(SETTLED);
        self.settled.all_true()
    }
}

/// With saved rolls each stock depends on others, so the gains simply become the next guesses.
/// Returns whether they have settled.
#[inline(always)]
fn adopt<S: Simd>(base: Lanes<S>, guesses: &mut [Lanes<S>], gains: &[Lanes<S>]) -> bool {
    let mut is_settled = true;
    for (guess, &gain) in guesses.iter_mut().zip(gains) {
        is_settled &=
            (gain.0 - guess.0).abs().simd_le((base.0 + gain.0) * SETTLED_SHARE).all_true();
        *guess = gain;
    }
    is_settled
}

/// The values of the stages that one turn can reach, from this stage's least shortfall on. They
/// are padded, so that a whole vector can be loaded at any offset.
struct Successors {
    /// By exit, by the rolls left, and by shortfall.
    values: Vec<f32>,
    starts: [usize; Stage::EXITS],
    span: usize,
}

impl Successors {
    fn gather(solver: &Solver, stage: Stage, own: &Values) -> Self {
        let rules = &*solver.rules;
        let span = usize::from(own.width).next_multiple_of(LANES) + rules.bonus.largest_step();
        let rolls = if rules.saves_rolls { rules.rolls + stage.most_saved(rules) } else { 1 };
        let mut values = Vec::with_capacity((stage.open_count() + 1) * usize::from(rolls) * span);
        let mut starts = [0; _];
        for (exit, next) in stage.exits(rules) {
            let next = solver.values(next);
            starts[exit] = values.len();
            for solved in (0..rolls).map(|left| next.after(left)) {
                let (start, end) = (values.len(), values.len() + span);
                values.resize(start + usize::from(next.first - own.first), solved[0]);
                values.extend_from_slice(solved);
                values.resize(end, solved[solved.len() - 1]);
            }
        }
        Self { values, starts, span }
    }
}

#[derive(Clone, Copy)]
struct LaneEvaluator<'a, S: Simd> {
    simd: S,
    rules: &'a RuleSet,
    utility: &'a Utility,
    successors: &'a Successors,
    rewarding_slot: usize,
    /// How far the first lane is from the stage's least shortfall.
    first: usize,
    /// A repeat is taken to be worth this, plus the guess for its stock.
    base: Lanes<S>,
    guesses: &'a [Lanes<S>],
}

impl<S: Simd> Evaluator for LaneEvaluator<'_, S> {
    type Value = Lanes<S>;

    #[inline(always)]
    fn after(&self, entry: RowEntry, rolls_left: u8) -> Lanes<S> {
        let (factor, left) = (self.utility.factor(entry.earnings()), usize::from(rolls_left));
        if entry.repeat {
            return Lanes(
                (self.base.0 + self.guesses[left.min(self.guesses.len() - 1)].0) * factor,
            );
        }
        let Successors { values, starts, span } = self.successors;
        let first = starts[entry.exit(self.rewarding_slot)] + left * span + self.first;
        let first = first + self.rules.bonus.shortfall_added_by(entry);
        Lanes(f32x16::from_slice(self.simd, &values[first..first + LANES]) * factor)
    }

    #[inline(always)]
    fn earned(&self, entry: RowEntry) -> f32 {
        self.utility.addend(entry.earnings())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(pub(super) f32x16<S>);

impl<S: Simd> Value for Lanes<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn plus_scalar(self, scalar: f32) -> Self {
        Self(self.0 + scalar)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(self.0 * f32::from(factor))
    }

    #[inline(always)]
    fn over(self, divisor: u16) -> Self {
        Self(self.0 / f32::from(divisor))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> bool {
        self.0.simd_gt(other.0).any_true()
    }
}

impl<S: Simd> Ordered for Lanes<S> {
    #[cfg(not(croupier_wasm))]
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// WebAssembly's `max` minds NaNs, which takes x86 eight instructions. This is its `pmax`: one.
    #[cfg(croupier_wasm)]
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(other.0.simd_lt(self.0).select(self.0, other.0))
    }
}
