//! The score card and its totals.

use super::pattern::FIVE_ALIKE_POINTS;
use super::rules::{MAX_ROWS, UPPER_ROWS};
use super::stage::{RowEntry, Stage};
use super::{Dice, Row, Rules};

// The headings of the lines that sum up a card.
pub(crate) const BONUS_LABEL: &str = "Bonus if > 62";
pub(crate) const UPPER_TOTAL_LABEL: &str = "Upper Total";
pub(crate) const LOWER_TOTAL_LABEL: &str = "Lower Total";
pub(crate) const EXTRA_LABEL: &str = "Yahtzee Bonus";
pub(crate) const TOTAL_LABEL: &str = "Grand Total";

/// One player's score card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    stage: Stage,
    points: [u32; MAX_ROWS],
    extra: u32,
}

impl Card {
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { stage: Stage::opening(rules), points: [0; MAX_ROWS], extra: 0 }
    }

    /// Every row from the top, with its points or `None` while it is open.
    pub fn rows(&self) -> impl Iterator<Item = (Row, Option<u32>)> {
        let rules = self.stage.rules;
        rules.slots().map(move |slot| {
            (rules.row(slot), (!self.stage.is_open(slot)).then(|| self.points[slot]))
        })
    }

    /// The points in `row`, or `None` if it is open or not on this card.
    pub fn get(&self, row: Row) -> Option<u32> {
        self.rows().find(|&(own, _)| own == row)?.1
    }

    /// The sum of the six upper rows.
    pub fn upper_sum(&self) -> u32 {
        self.points[..UPPER_ROWS].iter().sum()
    }

    /// The upper bonus, which is 0 until the upper sum reaches 63.
    pub fn bonus(&self) -> u32 {
        self.stage.rules.bonus_for(self.upper_sum())
    }

    /// The upper sum and the bonus.
    pub fn upper_total(&self) -> u32 {
        self.upper_sum() + self.bonus()
    }

    /// The sum of the lower rows.
    pub fn lower_total(&self) -> u32 {
        self.points[UPPER_ROWS..].iter().sum()
    }

    /// The points from jokers, 100 each.
    pub fn extra(&self) -> u32 {
        self.extra
    }

    /// The upper total, the lower total and the extra points.
    pub fn total(&self) -> u32 {
        self.upper_total() + self.lower_total() + self.extra
    }

    /// The turns played: one for each filled row and one for each repeat Kiriki.
    pub fn turns(&self) -> u32 {
        let five_alikes = self.five_alike_points() / FIVE_ALIKE_POINTS;
        self.stage.filled.count_ones() + five_alikes.saturating_sub(1)
    }

    /// The points in the row for five alike.
    pub(crate) fn five_alike_points(&self) -> u32 {
        self.points[self.stage.rules.five_alike_slot()]
    }

    /// Whether every row is filled.
    pub fn is_finished(&self) -> bool {
        self.stage.is_finished()
    }

    /// Each row that takes `dice`, with the points that it would get.
    pub(super) fn open(&self, dice: Dice) -> impl Iterator<Item = (Row, u32)> + use<> {
        let rules = self.stage.rules;
        self.stage.entries(dice.into()).map(move |entry| (rules.row(entry.slot), entry.points))
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    pub(crate) fn write(&mut self, entry: RowEntry) {
        self.stage = self.stage.after(entry);
        self.points[entry.slot] += entry.points;
        self.add_extra(entry.extra);
    }

    pub(crate) fn add_extra(&mut self, points: u32) {
        self.extra += points;
    }
}
