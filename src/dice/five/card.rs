//! The score card and its totals.

use super::{Row, Rules};
use crate::dice::general;

/// One player's score card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub(super) rules: Rules,
    pub(super) card: general::Card,
}

impl Card {
    /// Every row from the top, with its points or `None` while it is open.
    pub fn rows(&self) -> impl Iterator<Item = (Row, Option<u32>)> {
        self.rules.rows().enumerate().map(|(slot, row)| (row, self.card.get(slot)))
    }

    /// The points in `row`, or `None` if it is open or not on this card.
    pub fn get(&self, row: Row) -> Option<u32> {
        self.card.get(self.rules.slot(row)?)
    }

    /// The sum of the six upper rows.
    pub fn upper_sum(&self) -> u32 {
        self.card.upper_sum()
    }

    /// The upper bonus, which is 0 until the upper sum reaches 63.
    pub fn bonus(&self) -> u32 {
        self.card.bonus()
    }

    /// The upper sum and the bonus.
    pub fn upper_total(&self) -> u32 {
        self.card.upper_total()
    }

    /// The sum of the lower rows.
    pub fn lower_total(&self) -> u32 {
        self.card.lower_total()
    }

    /// The points from jokers, 100 each.
    pub fn extra(&self) -> u32 {
        self.card.extra()
    }

    /// The upper total, the lower total and the extra points.
    pub fn total(&self) -> u32 {
        self.card.total()
    }

    /// The turns played: one for each filled row and one for each repeat Kiriki.
    pub fn turns(&self) -> u32 {
        self.card.turns()
    }

    /// Whether every row is filled.
    pub fn is_finished(&self) -> bool {
        self.card.is_finished()
    }
}
