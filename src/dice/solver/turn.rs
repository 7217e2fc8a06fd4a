//! The arithmetic of one turn, worked backwards from its last roll.
//!
//! Everything here is inlined, so that it compiles with its caller's vector instructions.

use std::ops::{Index, IndexMut, Range};

use crate::dice::keeps::{KEEPS, Keeps, PARTIAL_KEEPS};
use crate::dice::{ORDERED_ROLLS, ROLLS_A_TURN};

/// Expected points or a chance: one `f64`, or a vector with one card in each lane.
///
/// Each operation rounds once and keeps to its lane, so any width gives the same bits.
pub(crate) trait Value: Ordered {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn plus_scalar(self, scalar: f32) -> Self;
    fn times(self, factor: u16) -> Self;
    /// In `f32` a true division: a rounded reciprocal would push every value the same way.
    fn over(self, divisor: u16) -> Self;
}

pub(crate) trait Ordered: Copy {
    fn larger(self, other: Self) -> Self;
}

impl Value for f64 {
    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        self - other
    }

    fn plus_scalar(self, scalar: f32) -> Self {
        self + Self::from(scalar)
    }

    fn times(self, factor: u16) -> Self {
        self * Self::from(factor)
    }

    fn over(self, divisor: u16) -> Self {
        self * reciprocal(divisor)
    }
}

impl Ordered for f64 {
    fn larger(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

/// An `f64` has digits to spare, and multiplies several times as fast as it divides.
#[inline(always)]
pub(super) fn reciprocal(divisor: u16) -> f64 {
    1.0 / f64::from(divisor)
}

/// A power of two, so that a mask can stand in for a bounds check.
const CAPACITY: usize = KEEPS.next_power_of_two();

/// The value of every keep, by its number, at one moment of a turn.
pub(super) struct TurnValues<W>([W; CAPACITY]);

impl<W: Ordered> TurnValues<W> {
    #[inline(always)]
    pub(super) fn new(value: W) -> Self {
        Self([value; CAPACITY])
    }

    #[inline(always)]
    pub(super) fn fill_rolls(&mut self, value: W) {
        self.0[PARTIAL_KEEPS..KEEPS].fill(value);
    }

    /// A roll is worth the best keep within it.
    #[inline(always)]
    pub(super) fn choose_keeps(&mut self) {
        // A loop of fixed length for each count of faces leaves nothing to mispredict.
        for (run, faces) in Keeps::get().runs.iter().cloned() {
            match faces {
                0 => {}
                1 => self.choose_among::<1>(run),
                2 => self.choose_among::<2>(run),
                3 => self.choose_among::<3>(run),
                4 => self.choose_among::<4>(run),
                _ => self.choose_among::<5>(run),
            }
        }
    }

    #[inline(always)]
    fn choose_among<const FACES: usize>(&mut self, run: Range<usize>) {
        for (keep, reductions) in run.clone().zip(&Keeps::get().reductions[run]) {
            let mut best = self[keep];
            for &reduction in &reductions[..FACES] {
                best = best.larger(self[reduction.into()]);
            }
            self[keep] = best;
        }
    }

    #[inline(always)]
    pub(super) fn raise(&mut self, keep: u16, value: W) {
        let current = &mut self[usize::from(keep)];
        *current = current.larger(value);
    }
}

impl<W: Value> TurnValues<W> {
    /// Given the value of each final roll, the value of the whole turn.
    #[inline(always)]
    pub(super) fn play_out(&mut self) -> W {
        for _ in 1..ROLLS_A_TURN {
            self.average_rolls();
            self.choose_keeps();
        }
        self.average_opening_roll()
    }

    /// A keep is worth the mean of its six extensions by one die.
    #[inline(always)]
    pub(super) fn average_rolls(&mut self) {
        let extensions = &Keeps::get().extensions;
        for keep in (0..PARTIAL_KEEPS).rev() {
            let [a, b, c, d, e, f] = extensions[keep].map(usize::from);
            let low = self[a].plus(self[b]).plus(self[c]);
            let high = self[d].plus(self[e]).plus(self[f]);
            self[keep] = low.plus(high).over(6);
        }
    }

    /// Nothing is kept before the first roll, so one weighted sum does.
    #[inline(always)]
    fn average_opening_roll(&self) -> W {
        let (ways, _) = Keeps::get().ways_to_roll.as_chunks::<4>();
        let (rolls, _) = self.0[PARTIAL_KEEPS..KEEPS].as_chunks::<4>();
        let mut sum = self[0].times(0);
        for (rolls, ways) in rolls.iter().zip(ways) {
            let low = rolls[0].times(ways[0]).plus(rolls[1].times(ways[1]));
            let high = rolls[2].times(ways[2]).plus(rolls[3].times(ways[3]));
            sum = sum.plus(low.plus(high));
        }
        sum.over(ORDERED_ROLLS)
    }
}

impl<W> Index<usize> for TurnValues<W> {
    type Output = W;

    #[inline(always)]
    fn index(&self, keep: usize) -> &W {
        &self.0[keep % CAPACITY]
    }
}

impl<W> IndexMut<usize> for TurnValues<W> {
    #[inline(always)]
    fn index_mut(&mut self, keep: usize) -> &mut W {
        &mut self.0[keep % CAPACITY]
    }
}
