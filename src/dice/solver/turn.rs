//! The arithmetic of one turn, worked backwards from its last roll.
//!
//! Everything here is inlined, so that it compiles with its caller's vector instructions.

use std::ops::{Index, IndexMut, Range};

use crate::dice::keeps::Keeps;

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

    /// In any lane.
    fn exceeds(self, other: Self) -> bool;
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

    fn exceeds(self, other: Self) -> bool {
        self > other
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

/// Room for the keeps of five dice, and of any. Each is a power of two, so that a mask can stand
/// in for a bounds check. Hot code takes the smaller where it can, as that is quicker to clear.
pub(super) const FIVE_DICE: usize = 512;
pub(super) const ANY_DICE: usize = 1024;

/// The value of every keep, by its number, at one moment of a turn.
pub(super) struct TurnValues<W, const N: usize> {
    values: [W; N],
    keeps: &'static Keeps,
}

impl<W: Ordered, const N: usize> TurnValues<W, N> {
    #[inline(always)]
    pub(super) fn new(keeps: &'static Keeps, value: W) -> Self {
        Self { values: [value; N], keeps }
    }

    #[inline(always)]
    pub(super) fn fill_rolls(&mut self, value: W) {
        self.values[self.keeps.first_roll()..self.keeps.count()].fill(value);
    }

    /// A roll is worth the best keep within it.
    #[inline(always)]
    pub(super) fn choose_keeps(&mut self) {
        // A loop of fixed length for each count of faces leaves nothing to mispredict.
        for (run, faces) in self.keeps.runs.iter().cloned() {
            match faces {
                0 => {}
                1 => self.choose_among::<1>(run),
                2 => self.choose_among::<2>(run),
                3 => self.choose_among::<3>(run),
                4 => self.choose_among::<4>(run),
                5 => self.choose_among::<5>(run),
                _ => self.choose_among::<6>(run),
            }
        }
    }

    #[inline(always)]
    fn choose_among<const FACES: usize>(&mut self, run: Range<usize>) {
        for (keep, reductions) in run.clone().zip(&self.keeps.reductions[run]) {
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

impl<W: Value, const N: usize> TurnValues<W, N> {
    /// A keep is worth the mean of its six extensions by one die.
    #[inline(always)]
    pub(super) fn average_rolls(&mut self) {
        let extensions = &self.keeps.extensions[..];
        for keep in (0..extensions.len()).rev() {
            let [a, b, c, d, e, f] = extensions[keep].map(usize::from);
            let low = self[a].plus(self[b]).plus(self[c]);
            let high = self[d].plus(self[e]).plus(self[f]);
            self[keep] = low.plus(high).over(6);
        }
    }

    /// Nothing is kept before the first roll, so one weighted sum does.
    #[inline(always)]
    pub(super) fn average_opening_roll(&self) -> W {
        let (rolls, _) = self.values[self.keeps.first_roll()..].as_chunks::<4>();
        let mut sum = self[0].times(0);
        for (rolls, ways) in rolls.iter().zip(&self.keeps.ways_to_roll) {
            let low = rolls[0].times(ways[0]).plus(rolls[1].times(ways[1]));
            let high = rolls[2].times(ways[2]).plus(rolls[3].times(ways[3]));
            sum = sum.plus(low.plus(high));
        }
        sum.over(self.keeps.ordered_rolls)
    }
}

impl<W, const N: usize> Index<usize> for TurnValues<W, N> {
    type Output = W;

    #[inline(always)]
    fn index(&self, keep: usize) -> &W {
        &self.values[keep % N]
    }
}

impl<W, const N: usize> IndexMut<usize> for TurnValues<W, N> {
    #[inline(always)]
    fn index_mut(&mut self, keep: usize) -> &mut W {
        &mut self.values[keep % N]
    }
}
