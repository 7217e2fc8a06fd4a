//! The choice of a row that ends a turn.

use tinyvec::ArrayVec;

use super::keeps::Keeps;
use super::payouts::Payouts;
use super::turn::{Turn, Worth};
use crate::dice::Face;
use crate::dice::rules::{MAX_ROWS, Slot};
use crate::dice::stage::{Entry, Stage};
use crate::dice::tally::Tally;

/// A judgement of what follows this turn.
pub(crate) trait Outlook {
    type Worth: Worth;

    /// The worth of the later turns once `entry` is written. More points in the same row must never
    /// make it less.
    fn after(&self, entry: Entry) -> Self::Worth;

    /// What the entry itself adds to that.
    #[inline(always)]
    fn earned(&self, entry: Entry) -> f32 {
        entry.earnings() as f32
    }
}

/// The ways to end a turn at a stage that has an open row.
pub(super) struct Choices {
    payouts: &'static Payouts,
    open: ArrayVec<[Slot; MAX_ROWS]>,
    /// For each five alike, its number and the ways to write it.
    five_alike: [(usize, ArrayVec<[Entry; MAX_ROWS]>); 6],
}

impl Choices {
    pub(super) fn at(stage: Stage) -> Self {
        Self {
            payouts: Payouts::of(stage.rules),
            open: stage.open_slots().collect(),
            five_alike: Face::ALL.map(|face| {
                (Keeps::get().number([face; 5]), stage.entries(Tally::of([face; 5])).collect())
            }),
        }
    }

    /// Every entry that an outlook is asked about, some of them twice.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        let ordinary = self.open.iter().flat_map(|&slot| {
            let points = self.payouts.in_slot(slot).iter().map(|payout| payout.points);
            [0].into_iter().chain(points).map(move |points| Entry::plain(slot, points))
        });
        ordinary.chain(self.five_alike.iter().flat_map(|(_, entries)| entries).copied())
    }

    /// The first way to write `roll` that is good enough.
    pub(super) fn first_entry(
        &self,
        roll: usize,
        is_good: impl Fn(Entry) -> bool,
    ) -> Option<Entry> {
        match self.five_alike.iter().find(|(own, _)| *own == roll) {
            Some((_, entries)) => entries.iter().copied().find(|&entry| is_good(entry)),
            None => {
                let entries = self
                    .open
                    .iter()
                    .map(|&slot| Entry::plain(slot, self.payouts.points(slot, roll)));
                entries.into_iter().find(|&entry| is_good(entry))
            }
        }
    }

    /// The worth of writing 0 in the best row for it, which any ordinary roll can match.
    #[inline(always)]
    pub(super) fn floor<O: Outlook>(&self, outlook: &O) -> O::Worth {
        let mut floor = outlook.after(Entry::plain(self.open[0], 0));
        for &slot in &self.open[1..] {
            floor = floor.larger(outlook.after(Entry::plain(slot, 0)));
        }
        floor
    }

    /// Gives each roll the worth of its best row, counted from `floor`.
    ///
    /// Small numbers round less than whole totals would, and rows that pay 0 need no visit.
    #[inline(always)]
    pub(super) fn score_rolls<O: Outlook>(
        &self,
        outlook: &O,
        floor: O::Worth,
        turn: &mut Turn<O::Worth>,
    ) {
        turn.fill_rolls(floor.minus(floor));
        for &slot in &self.open {
            for payout in self.payouts.in_slot(slot) {
                let worth = gain(outlook, floor, Entry::plain(slot, payout.points));
                for &roll in &payout.rolls {
                    turn.raise(roll, worth);
                }
            }
        }
        // A forced joker can be worth less than the floor.
        for (roll, entries) in &self.five_alike {
            let mut best = gain(outlook, floor, entries[0]);
            for &entry in &entries[1..] {
                best = best.larger(gain(outlook, floor, entry));
            }
            turn[*roll] = best;
        }
    }
}

#[inline(always)]
pub(super) fn gain<O: Outlook>(outlook: &O, floor: O::Worth, entry: Entry) -> O::Worth {
    outlook.after(entry).minus(floor).plus_scalar(outlook.earned(entry))
}
