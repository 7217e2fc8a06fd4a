//! The choice of a row that ends a turn, and the rolls that lead up to it.

use super::turn::{Ordered, TurnValues, Value};
use crate::dice::bits::Bits;
use crate::dice::general::{RuleSet, Slot};
use crate::dice::stage::{RowEntries, RowEntry, Stage};

/// Values the rest of the game after this turn. Each kind of hint and bot has its own.
pub(crate) trait Evaluator {
    type Value: Value;

    /// The value of the later turns once `entry` is written with so many rolls left. More points
    /// in the same row, or more rolls left, must never lower it.
    fn after(&self, entry: RowEntry, rolls_left: u8) -> Self::Value;

    /// What the entry itself adds to that.
    #[inline(always)]
    fn earned(&self, entry: RowEntry) -> f32 {
        entry.earnings() as f32
    }
}

/// The ways to end a turn at a stage that has an open row.
pub(super) struct Choices<'a> {
    pub(super) rules: &'a RuleSet,
    writable: Bits,
    /// The entries for each of the six rolls of all alike, which are the first rolls by number.
    all_alike: [RowEntries<'a>; 6],
}

impl<'a> Choices<'a> {
    #[inline]
    pub(super) fn at(rules: &'a RuleSet, stage: Stage) -> Self {
        let entries =
            |roll| stage.entries(rules, rules.keeps.counts(rules.keeps.first_roll() + roll));
        Self { rules, writable: stage.writable(rules), all_alike: std::array::from_fn(entries) }
    }

    /// Every entry that an evaluator is asked about, some of them twice.
    pub(super) fn entries(&self) -> impl Iterator<Item = RowEntry> {
        let ordinary = self.writable.flat_map(|slot| {
            let points = self.rules.pay_table.payouts(slot).iter().map(|payout| payout.points);
            [0].into_iter().chain(points).map(move |points| RowEntry::plain(slot, points))
        });
        ordinary.chain(self.all_alike.iter().flat_map(RowEntries::clone))
    }

    /// The entry of `roll` in a slot that takes it.
    #[inline(always)]
    pub(super) fn entry(&self, roll: usize, slot: Slot) -> RowEntry {
        match self.all_alike.get(roll - self.rules.keeps.first_roll()) {
            Some(entries) => entries.clone().find(|entry| entry.slot == slot).expect("it takes it"),
            None => RowEntry::plain(slot, self.rules.pay_table.of_number(roll)[slot].into()),
        }
    }

    /// The value of writing 0 in the row where that hurts least. Every roll but a forced joker is
    /// worth at least this.
    #[inline(always)]
    pub(super) fn floor<O: Evaluator>(&self, evaluator: &O, rolls_left: u8) -> O::Value {
        let mut slots = self.writable;
        let first = slots.next().expect("a row is open");
        let mut floor = evaluator.after(RowEntry::plain(first, 0), rolls_left);
        for slot in slots {
            floor = floor.larger(evaluator.after(RowEntry::plain(slot, 0), rolls_left));
        }
        floor
    }

    /// Gives each roll the value of its best row, less `base`, which is the floor with no rolls left.
    /// With any left, that holds only after the next choice of keeps.
    ///
    /// Small numbers lose less to rounding than whole totals, and rows that pay 0 can be skipped.
    #[inline(always)]
    pub(super) fn score_rolls<O: Evaluator, const N: usize>(
        &self,
        evaluator: &O,
        base: O::Value,
        rolls_left: u8,
        turn: &mut TurnValues<O::Value, N>,
    ) {
        // With more rolls left no roll is worth less, and the next choice of keeps passes a keep's
        // value on to each roll that has it. So it does to raise a few keeps, unless a joker is forced.
        let (pay_table, keeps) = (&self.rules.pay_table, self.rules.keeps);
        let sure = (rolls_left > 0 && !self.rules.has_forced_joker())
            .then(|| pay_table.sure_payouts(keeps));
        let floor = if rolls_left == 0 { base } else { self.floor(evaluator, rolls_left) };
        let floor = floor.minus(base);
        match sure {
            Some(_) => turn.raise(0, floor),
            None => turn.fill_rolls(floor),
        }
        for slot in self.writable {
            // From the most points down, since fewer are worth no more.
            for payout in sure.map_or(pay_table.payouts(slot), |sure| &sure[slot]).iter().rev() {
                let value = gain(evaluator, base, RowEntry::plain(slot, payout.points), rolls_left);
                if !value.exceeds(floor) {
                    break;
                }
                for &keep in &payout.keeps {
                    turn.raise(keep, value);
                }
            }
        }
        // A forced joker can be worth less than the floor.
        for (roll, entries) in (keeps.first_roll()..).zip(&self.all_alike) {
            let mut entries = entries.clone();
            let first = entries.next().expect("any roll has an entry");
            let mut best = gain(evaluator, base, first, rolls_left);
            for entry in entries {
                best = best.larger(gain(evaluator, base, entry, rolls_left));
            }
            turn[roll] = best;
        }
    }

    /// Gives each roll its value with `rolls_left`, by working up from none. On the way it meets
    /// the whole turn of each smaller stock of saved rolls, and puts its value in `by_stock`.
    #[inline(always)]
    pub(super) fn work_back<O: Evaluator, const N: usize>(
        &self,
        evaluator: &O,
        base: O::Value,
        rolls_left: u8,
        turn: &mut TurnValues<O::Value, N>,
        by_stock: &mut [O::Value],
    ) {
        for left in 0..rolls_left + 1 {
            if left > 0 {
                turn.average_rolls();
            }
            if let Some(stock) = left.checked_sub(self.rules.rolls).filter(|_| !by_stock.is_empty())
            {
                by_stock[usize::from(stock)] = turn[0];
            }
            self.decide(evaluator, base, left, turn);
        }
    }

    /// Gives each roll the value of its best move with `rolls_left`. With any left, `turn` must
    /// have the keeps' values.
    #[inline(always)]
    pub(super) fn decide<O: Evaluator, const N: usize>(
        &self,
        evaluator: &O,
        base: O::Value,
        rolls_left: u8,
        turn: &mut TurnValues<O::Value, N>,
    ) {
        // Unless rolls are saved, a row is worth the same whenever it is written.
        if rolls_left == 0 || self.rules.saves_rolls {
            self.score_rolls(evaluator, base, rolls_left, turn);
        }
        if rolls_left > 0 {
            turn.choose_keeps();
        }
    }

    /// The value of the whole turn for each stock of saved rolls, less `base`.
    #[inline(always)]
    pub(super) fn play_out<O: Evaluator, const N: usize>(
        &self,
        evaluator: &O,
        base: O::Value,
        turn: &mut TurnValues<O::Value, N>,
        by_stock: &mut [O::Value],
    ) {
        let most_saved = by_stock.len() - 1;
        self.work_back(evaluator, base, self.rules.rolls - 1 + most_saved as u8, turn, by_stock);
        by_stock[most_saved] = turn.average_opening_roll();
    }
}

#[inline(always)]
pub(super) fn gain<O: Evaluator>(
    evaluator: &O,
    base: O::Value,
    entry: RowEntry,
    rolls_left: u8,
) -> O::Value {
    evaluator.after(entry, rolls_left).minus(base).plus_scalar(evaluator.earned(entry))
}
