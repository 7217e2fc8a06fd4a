//! The score card and its totals.

use super::hold::Dice;
use super::rules::{MAX_ROWS, RuleSet, Slot};
use super::stage::{RowEntries, RowEntry, Stage};

/// One player's score card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    stage: Stage,
    points: [u32; MAX_ROWS],
    upper_sum: u32,
    bonus: u32,
    lower_total: u32,
    extra: u32,
    turns: u32,
    pub(super) saved_rolls: u8,
    rows: u8,
}

impl Card {
    pub(crate) fn empty(rules: &RuleSet) -> Self {
        let (stage, rows) = (Stage::opening(rules), rules.rows().len() as u8);
        let [upper_sum, bonus, lower_total, extra, turns] = [0; _];
        Self {
            stage,
            points: [0; _],
            upper_sum,
            bonus,
            lower_total,
            extra,
            turns,
            saved_rolls: 0,
            rows,
        }
    }

    /// The points in a row, or `None` if it is open or not on this card.
    pub fn get(&self, slot: Slot) -> Option<u32> {
        (slot < self.rows.into() && !self.stage.is_open(slot)).then(|| self.points[slot])
    }

    /// The sum of the rows that have a face.
    pub fn upper_sum(&self) -> u32 {
        self.upper_sum
    }

    /// The upper bonus, which is 0 until the upper sum reaches its threshold.
    pub fn bonus(&self) -> u32 {
        self.bonus
    }

    /// The upper sum and the bonus.
    pub fn upper_total(&self) -> u32 {
        self.upper_sum + self.bonus
    }

    /// The sum of the other rows.
    pub fn lower_total(&self) -> u32 {
        self.lower_total
    }

    /// The points that later rolls of all alike earned outside the rows.
    pub fn extra(&self) -> u32 {
        self.extra
    }

    /// The upper total, the lower total and the extra points.
    pub fn total(&self) -> u32 {
        self.upper_total() + self.lower_total + self.extra
    }

    /// The rolls that earlier turns saved, and that are not yet spent.
    pub fn saved_rolls(&self) -> u8 {
        self.saved_rolls
    }

    /// By slot, with 0 in an open row.
    pub(crate) fn points(&self) -> &[u32] {
        &self.points
    }

    /// The turns played: one for each filled row and one for each repeat.
    pub(crate) fn turns(&self) -> u32 {
        self.turns
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.stage.is_finished()
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    /// Every way to write `dice`, which may be none.
    #[inline]
    pub(super) fn entries<'a>(&self, rules: &'a RuleSet, dice: Dice) -> RowEntries<'a> {
        if dice.is_empty() { RowEntries::NONE } else { self.stage.entries(rules, dice.into()) }
    }

    /// The rolls of a turn that begins now.
    pub(super) fn rolls(&self, rules: &RuleSet) -> u8 {
        rules.rolls + self.saved_rolls
    }

    /// Ends a turn that had so many rolls left.
    pub(super) fn write(&mut self, rules: &RuleSet, entry: RowEntry, rolls_left: u8) {
        self.stage = self.stage.after(rules, entry);
        self.points[entry.slot] += entry.points;
        match rules.rows()[entry.slot].face() {
            Some(_) => self.upper_sum += entry.points,
            None => self.lower_total += entry.points,
        }
        self.bonus = rules.bonus.for_sum(self.upper_sum);
        self.saved_rolls = rolls_left.min(self.stage.most_saved(rules));
        self.add(entry.extra, 1);
    }

    /// Counts what no row shows.
    pub(super) fn add(&mut self, extra: u32, turns: u32) {
        self.extra += extra;
        self.turns += turns;
    }
}
