//! Solves one stage, with one shortfall in each vector lane.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::choices::{Choices, Evaluator};
use super::shortfall::{self, BONUS_LOST, ByShortfall, LARGEST_STEP};
use super::turn::{Ordered, TurnValues, Value};
use super::utility::Utility;
use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::{MAX_ROWS, Slot};
use crate::dice::stage::{RowEntry, Stage};

/// A processor with narrower vectors uses several at once, and they share each table lookup.
pub(super) const LANES: usize = 16;

/// A [`ByShortfall`] padded with its last value, so that a whole vector can be loaded at any
/// offset.
type Padded = [f32; BONUS_LOST + LARGEST_STEP + LANES];

/// An error this small ends the iteration. Fewer than one turn in twenty ends in five alike, so the
/// last step cuts it by a further factor of twenty.
const SETTLED: f32 = 2e-3;
/// Only a bound on the loop: the steps settle long before.
const MAX_SECANT_STEPS: usize = 16;

/// The values at `stage`, given those of every stage that follows it.
pub(super) fn solve_stage<'a>(
    level: Level,
    utility: &Utility,
    stage: Stage,
    solved: impl Fn(Stage) -> &'a ByShortfall,
) -> ByShortfall {
    if stage.is_finished() {
        return std::array::from_fn(|case| utility.of(shortfall::bonus(stage.rules, case)));
    }
    let successors = Successors::gather(stage, solved);
    dispatch!(level, simd => solve_lanes(simd, utility, stage, &successors))
}

#[inline(always)]
fn solve_lanes<S: Simd>(
    simd: S,
    utility: &Utility,
    stage: Stage,
    successors: &Successors,
) -> ByShortfall {
    let choices = Choices::at(stage);
    let zero = f32x16::splat(simd, 0.0);
    let mut turn = TurnValues::new(Lanes::<S>(zero));
    let mut values = [0.0; BONUS_LOST + LANES];
    let shortfalls = shortfall::distinct(stage);
    for first in shortfalls.clone().step_by(LANES) {
        let mut evaluator = LaneEvaluator { simd, utility, successors, first, after_repeat: zero };
        let floor = choices.floor(&evaluator);
        let gain = if stage.allows_repeat() {
            settle_repeat(&choices, &mut evaluator, floor, &mut turn)
        } else {
            choices.score_rolls(&evaluator, floor, &mut turn);
            turn.play_out().0
        };
        (floor.0 + gain).store_slice(&mut values[first..first + LANES]);
    }
    std::array::from_fn(|shortfall| values[shortfall.clamp(*shortfalls.start(), *shortfalls.end())])
}

/// A repeat Kiriki leads back to the same stage, so the stage's gain is the fixed point of
/// playing a turn. Secant steps find it.
#[inline(always)]
fn settle_repeat<S: Simd>(
    choices: &Choices,
    evaluator: &mut LaneEvaluator<'_, S>,
    floor: Lanes<S>,
    turn: &mut TurnValues<Lanes<S>>,
) -> f32x16<S> {
    let zero = f32x16::splat(evaluator.simd, 0.0);
    let (mut guess, mut last_guess, mut last_error) = (zero, zero, zero);
    let mut settled = zero.simd_lt(zero);
    for step in 0..MAX_SECANT_STEPS {
        evaluator.after_repeat = floor.0 + guess;
        choices.score_rolls(evaluator, floor, turn);
        let error = turn.play_out().0 - guess;
        let correction = match step {
            0 => error,
            _ => error * (guess - last_guess) / (last_error - error),
        };
        (last_guess, last_error) = (guess, error);
        // A settled lane stays put, since its next step could divide by zero.
        guess = settled.select(guess, guess + correction);
        settled |= error.abs().simd_lt(SETTLED);
        if settled.all_true() {
            break;
        }
    }
    guess
}

/// The values of the stages that one turn can reach.
struct Successors {
    by_slot: [Padded; MAX_ROWS],
    five_alike_slot: Slot,
    after_five_alike: Padded,
}

impl Successors {
    fn gather<'a>(stage: Stage, solved: impl Fn(Stage) -> &'a ByShortfall) -> Self {
        let five_alike_slot = stage.rules.five_alike_slot();
        let blank = [0.0; _];
        let mut successors = Self { by_slot: [blank; _], five_alike_slot, after_five_alike: blank };
        let copy = |padded: &mut Padded, entry| {
            let values = solved(stage.after(entry));
            let (head, tail) = padded.split_at_mut(values.len());
            head.copy_from_slice(values);
            tail.fill(values[BONUS_LOST]);
        };
        for slot in stage.open_slots() {
            copy(&mut successors.by_slot[slot], RowEntry::plain(slot, 0));
        }
        if stage.is_open(five_alike_slot) {
            copy(
                &mut successors.after_five_alike,
                RowEntry::plain(five_alike_slot, FIVE_ALIKE_POINTS),
            );
        }
        successors
    }
}

struct LaneEvaluator<'a, S: Simd> {
    simd: S,
    utility: &'a Utility,
    successors: &'a Successors,
    /// The shortfall in the first lane.
    first: usize,
    after_repeat: f32x16<S>,
}

impl<S: Simd> Evaluator for LaneEvaluator<'_, S> {
    type Value = Lanes<S>;

    #[inline(always)]
    fn after(&self, entry: RowEntry) -> Lanes<S> {
        let factor = self.utility.factor(entry.earnings());
        if entry.repeat {
            return Lanes(self.after_repeat * factor);
        }
        let values = if entry.scores_in(self.successors.five_alike_slot) {
            &self.successors.after_five_alike
        } else {
            &self.successors.by_slot[entry.slot]
        };
        let first = self.first + shortfall::added_by(entry);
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
}

impl<S: Simd> Ordered for Lanes<S> {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}
