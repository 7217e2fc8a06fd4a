//! Progress towards the upper bonus, counted as points lost against five alike in each row.
//!
//! The upper rows hold 105 at most, so the bonus needs a shortfall of 42 or less. That makes 44
//! cases to tell apart, where upper sums would make 64.

use std::ops::RangeInclusive;

use crate::dice::rules::{BONUS_THRESHOLD, Slot, UPPER_ROWS};
use crate::dice::stage::{RowEntry, Stage};
use crate::dice::{Card, Rules};

const PERFECT_UPPER_SUM: usize = 105;

/// The least shortfall that loses the bonus. All greater ones are the same case.
pub(super) const BONUS_LOST: usize = PERFECT_UPPER_SUM - BONUS_THRESHOLD as usize + 1;

/// The most that one entry adds.
pub(super) const LARGEST_STEP: usize = perfect(UPPER_ROWS - 1);

/// The expected points still to come at one stage, for each shortfall.
///
/// The bonus counts as still to come until the card is full.
pub(super) type ByShortfall = [f32; BONUS_LOST + 1];

#[inline]
const fn perfect(slot: Slot) -> usize {
    5 * (slot + 1)
}

fn perfect_so_far(stage: Stage) -> usize {
    (0..UPPER_ROWS).filter(|&slot| !stage.is_open(slot)).map(perfect).sum()
}

/// The bonus of a card whose shortfall stays as it is.
#[inline]
pub(super) fn bonus(rules: Rules, shortfall: usize) -> u32 {
    rules.bonus_for((PERFECT_UPPER_SUM - shortfall) as u32)
}

pub(super) fn of_card(card: &Card) -> usize {
    perfect_so_far(card.stage()) - card.upper_sum() as usize
}

#[inline(always)]
pub(super) fn added_by(entry: RowEntry) -> usize {
    let if_upper = perfect(entry.slot).wrapping_sub(entry.points as usize);
    std::hint::select_unpredictable(entry.slot < UPPER_ROWS, if_upper, 0)
}

/// The shortfalls that need solving. Below them the bonus is safe; above, lost or out of reach.
pub(super) fn distinct(stage: Stage) -> RangeInclusive<usize> {
    let perfect = perfect_so_far(stage);
    perfect.saturating_sub(BONUS_THRESHOLD as usize)..=perfect.min(BONUS_LOST)
}

/// The upper sums that one of the [`distinct`] shortfalls stands for.
pub(super) fn upper_sums(stage: Stage, shortfall: usize) -> RangeInclusive<u32> {
    let (perfect, own) = (perfect_so_far(stage) as u32, (perfect_so_far(stage) - shortfall) as u32);
    let least = if shortfall == BONUS_LOST { 0 } else { own };
    least..=if own == BONUS_THRESHOLD { perfect } else { own }
}

/// The shortfalls that can be added by the upper rows that are filled between two stages.
pub(super) fn added_between(from: Stage, to: Stage) -> impl Iterator<Item = usize> {
    let with_row =
        |sums: u128, slot| (0..=5).fold(0, |all, dice| all | sums << (dice * (slot + 1)));
    let filled = (0..UPPER_ROWS).filter(|&slot| from.is_open(slot) && !to.is_open(slot));
    let sums = filled.fold(1, with_row);
    (0..=PERFECT_UPPER_SUM).filter(move |shortfall| sums >> shortfall & 1 == 1)
}
