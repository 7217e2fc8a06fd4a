//! The choice of a row that ends a turn.

use super::turn::{Ordered, TurnValues, Value};
use crate::dice::bits::Bits;
use crate::dice::keeps::{Keeps, PARTIAL_KEEPS};
use crate::dice::pay_table::PayTable;
use crate::dice::rules::Slot;
use crate::dice::stage::{RowEntries, RowEntry, Stage};

/// Values the rest of the game after this turn. Each kind of hint and bot has its own.
pub(crate) trait Evaluator {
    type Value: Value;

    /// The value of the later turns once `entry` is written. More points in the same row must never
    /// lower it.
    fn after(&self, entry: RowEntry) -> Self::Value;

    /// What the entry itself adds to that.
    #[inline(always)]
    fn earned(&self, entry: RowEntry) -> f32 {
        entry.earnings() as f32
    }
}

/// The ways to end a turn at a stage that has an open row.
pub(super) struct Choices {
    pay_table: &'static PayTable,
    open: Bits,
    /// The entries for each of the six rolls of five alike, which are the first rolls by number.
    five_alike: [RowEntries; 6],
}

impl Choices {
    #[inline]
    pub(super) fn at(stage: Stage) -> Self {
        let keeps = Keeps::get();
        Self {
            pay_table: stage.rules.pay_table(),
            open: stage.open_slots(),
            five_alike: std::array::from_fn(|roll| {
                stage.entries(keeps.counts(PARTIAL_KEEPS + roll))
            }),
        }
    }

    /// Every entry that an evaluator is asked about, some of them twice.
    pub(super) fn entries(&self) -> impl Iterator<Item = RowEntry> {
        let ordinary = self.open.flat_map(|slot| {
            let points = self.pay_table.payouts(slot).iter().map(|payout| payout.points);
            [0].into_iter().chain(points).map(move |points| RowEntry::plain(slot, points))
        });
        ordinary.chain(self.five_alike.iter().flat_map(RowEntries::clone))
    }

    /// The entry of `roll` in a slot that takes it.
    #[inline(always)]
    pub(super) fn entry(&self, roll: usize, slot: Slot) -> RowEntry {
        match self.five_alike.get(roll - PARTIAL_KEEPS) {
            Some(entries) => entries.clone().find(|entry| entry.slot == slot).expect("it takes it"),
            None => RowEntry::plain(slot, self.pay_table.points_of_number(roll)[slot].into()),
        }
    }

    /// The value of writing 0 in the row where that hurts least. Every roll but a forced joker is
    /// worth at least this.
    #[inline(always)]
    pub(super) fn floor<O: Evaluator>(&self, evaluator: &O) -> O::Value {
        let mut open = self.open;
        let mut floor = evaluator.after(RowEntry::plain(open.next().expect("a row is open"), 0));
        for slot in open {
            floor = floor.larger(evaluator.after(RowEntry::plain(slot, 0)));
        }
        floor
    }

    /// Gives each roll the value of its best row, less `floor`.
    ///
    /// Small numbers lose less to rounding than whole totals, and rows that pay 0 can be skipped.
    #[inline(always)]
    pub(super) fn score_rolls<O: Evaluator>(
        &self,
        evaluator: &O,
        floor: O::Value,
        turn: &mut TurnValues<O::Value>,
    ) {
        turn.fill_rolls(floor.minus(floor));
        for slot in self.open {
            for payout in self.pay_table.payouts(slot) {
                let value = gain(evaluator, floor, RowEntry::plain(slot, payout.points));
                for &roll in &payout.rolls {
                    turn.raise(roll, value);
                }
            }
        }
        // A forced joker can be worth less than the floor.
        for (roll, entries) in (PARTIAL_KEEPS..).zip(&self.five_alike) {
            let mut entries = entries.clone();
            let mut best = gain(evaluator, floor, entries.next().expect("any roll has an entry"));
            for entry in entries {
                best = best.larger(gain(evaluator, floor, entry));
            }
            turn[roll] = best;
        }
    }
}

#[inline(always)]
pub(super) fn gain<O: Evaluator>(evaluator: &O, floor: O::Value, entry: RowEntry) -> O::Value {
    evaluator.after(entry).minus(floor).plus_scalar(evaluator.earned(entry))
}
