//! Progress towards the upper bonus, counted as points lost against all alike in each upper row.
//!
//! Kiriki's upper rows hold 105 at most, so its bonus needs a shortfall of 42 or less. That makes 44
//! cases to tell apart, where upper sums would make 64.

use std::ops::RangeInclusive;

use super::{MAX_ROWS, Row, Slot};
use crate::dice::bits::Bits;
use crate::dice::card::Card;
use crate::dice::stage::{RowEntry, Stage};

/// Rules with no bonus have one of no points, for which no row counts.
pub(crate) struct Bonus {
    pub(crate) threshold: u32,
    pub(crate) points: u32,
    /// The most that each slot adds towards it.
    perfect: [u8; MAX_ROWS],
    /// One bit for each slot that counts.
    slots: u32,
    dice: usize,
    /// The least shortfall that loses the bonus. All greater ones are the same case.
    pub(in crate::dice) lost: usize,
}

impl Bonus {
    /// Fails with the most that the upper rows hold, if that is below the threshold.
    pub(super) fn new(
        threshold: u32,
        points: u32,
        rows: &[Row],
        dice: usize,
    ) -> Result<Self, usize> {
        let (threshold, rows) = if points == 0 { (0, &[][..]) } else { (threshold, rows) };
        let perfect: [u8; _] = std::array::from_fn(|slot| {
            rows.get(slot).and_then(Row::face).map_or(0, |face| dice as u8 * face.pips())
        });
        let slots = perfect.iter().rfold(0, |slots, &most| slots << 1 | u32::from(most > 0));
        let most: usize = perfect.iter().copied().map(usize::from).sum();
        let lost = most.checked_sub(threshold as usize).ok_or(most)? + 1;
        Ok(Self { threshold, points, perfect, slots, dice, lost })
    }

    /// What this sum of the upper rows earns.
    #[inline]
    pub(crate) fn for_sum(&self, upper_sum: u32) -> u32 {
        if upper_sum >= self.threshold { self.points } else { 0 }
    }

    /// The bonus of a card whose shortfall stays as it is.
    #[inline]
    pub(in crate::dice) fn for_shortfall(&self, shortfall: usize) -> u32 {
        if shortfall < self.lost { self.points } else { 0 }
    }

    pub(in crate::dice) fn counts(&self, slot: Slot) -> bool {
        self.slots >> slot & 1 == 1
    }

    #[inline]
    pub(in crate::dice) fn perfect(&self, slot: Slot) -> usize {
        self.perfect[slot].into()
    }

    /// The most that one entry adds to the shortfall.
    pub(in crate::dice) fn largest_step(&self) -> usize {
        self.perfect.into_iter().max().map_or(0, usize::from)
    }

    #[inline]
    pub(in crate::dice) fn perfect_so_far(&self, stage: Stage) -> usize {
        Bits((self.slots & !stage.open).into()).map(|slot| self.perfect(slot)).sum()
    }

    pub(in crate::dice) fn shortfall(&self, card: &Card) -> usize {
        self.perfect_so_far(card.stage()).saturating_sub(card.upper_sum() as usize)
    }

    #[inline(always)]
    pub(in crate::dice) fn shortfall_added_by(&self, entry: RowEntry) -> usize {
        self.perfect(entry.slot).saturating_sub(entry.points as usize)
    }

    /// The shortfalls that need solving. Below them the bonus is safe; above, lost or out of reach.
    #[inline]
    pub(in crate::dice) fn shortfalls(&self, stage: Stage) -> RangeInclusive<usize> {
        self.shortfalls_after(self.perfect_so_far(stage))
    }

    /// The same, for filled rows that could hold `perfect`.
    #[inline]
    pub(in crate::dice) fn shortfalls_after(&self, perfect: usize) -> RangeInclusive<usize> {
        perfect.saturating_sub(self.threshold as usize)..=perfect.min(self.lost)
    }

    /// The sums towards the bonus that one of the [`shortfalls`](Self::shortfalls) stands for.
    pub(in crate::dice) fn sums(&self, stage: Stage, shortfall: usize) -> RangeInclusive<u32> {
        let perfect = self.perfect_so_far(stage) as u32;
        let own = perfect - shortfall as u32;
        let least = if shortfall == self.lost { 0 } else { own };
        least..=if own == self.threshold { perfect } else { own }
    }

    /// The shortfalls that can be added by the rows that are filled between two stages, from the least.
    pub(in crate::dice) fn shortfalls_added(&self, from: Stage, to: Stage) -> Vec<usize> {
        let mut is_possible = vec![false; self.lost + 1];
        is_possible[0] = true;
        for slot in Bits((self.slots & from.open & !to.open).into()) {
            let pips = self.perfect(slot) / self.dice;
            for shortfall in (0..self.lost).rev() {
                for missed in 1..=self.dice {
                    is_possible[(shortfall + missed * pips).min(self.lost)] |=
                        is_possible[shortfall];
                }
            }
        }
        (0..=self.lost).filter(|&shortfall| is_possible[shortfall]).collect()
    }
}
