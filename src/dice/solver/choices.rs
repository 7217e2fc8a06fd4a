//! The choice of a row that ends a turn.

use arrayvec::ArrayVec;

use super::keeps::Keeps;
use super::payouts::Payouts;
use super::turn::{Turn, Worth};
use crate::dice::rules::{MAX_ROWS, Slot};
use crate::dice::stage::{Entry, Stage};
use crate::dice::tally::Tally;
use crate::dice::{Advice, Face, Move, View};

/// A judgement of what follows this turn.
pub(crate) trait Outlook {
    type Worth: Worth;

    /// The worth of the later turns once `entry` is written, without the entry's own earnings.
    /// More points in the same row must never make it less.
    fn after(&self, entry: Entry) -> Self::Worth;
}

/// The ways to end a turn at a stage that has an open row.
pub(super) struct Choices {
    payouts: &'static Payouts,
    open: ArrayVec<Slot, MAX_ROWS>,
    /// For each five alike, its number and the ways to write it.
    five_alike: [(usize, ArrayVec<Entry, MAX_ROWS>); 6],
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
fn gain<O: Outlook>(outlook: &O, floor: O::Worth, entry: Entry) -> O::Worth {
    outlook.after(entry).minus(floor).plus_points(entry.earnings())
}

/// Every distinct legal move with its worth under `outlook`, best first.
pub(crate) fn rank_moves(view: &View, outlook: &impl Outlook<Worth = f64>) -> Vec<Advice> {
    let advise = |action, worth| Advice { action, value: to_four_decimals(worth) };
    let mut ranked = Vec::with_capacity(MAX_ROWS + 31);
    ranked.extend(
        view.entries().map(|entry| {
            advise(Move::Score(view.rules().row(entry.slot)), gain(outlook, 0.0, entry))
        }),
    );
    if view.rolls_left() > 0 {
        let choices = Choices::at(view.card().stage());
        let floor = choices.floor(outlook);
        let mut turn = Turn::new(0.0);
        choices.score_rolls(outlook, floor, &mut turn);
        turn.look_ahead(view.rolls_left());
        ranked.extend(view.holds().map(|hold| {
            advise(Move::Roll(hold), floor + turn[Keeps::get().number(hold.kept(view.dice()))])
        }));
    }
    ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
    ranked
}

/// The table is good to about this many, and rounding lets equal moves tie.
pub(super) fn to_four_decimals(worth: f64) -> f64 {
    (worth * 1e4).round() / 1e4
}
