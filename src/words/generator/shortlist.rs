//! The best plays seen so far.

use std::cmp::Ordering;

use super::Play;
use super::line::Places;
use super::placed_word::PlacedWord;
use crate::words::equity::{Equity, POINT};

#[derive(Clone, Copy)]
pub(crate) struct RatedPlay {
    pub(crate) play: Play,
    /// Its points plus the value of its leave, less its cost.
    pub(crate) equity: Equity,
}

/// Ties go by the order of placements, so the order of offers makes no difference.
pub(super) struct Shortlist<'a> {
    top: usize,
    cost: &'a dyn Fn(&Play) -> Option<Equity>,
    entries: Vec<RatedPlay>,
    floor: Equity,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(
        top: usize,
        floor: Equity,
        cost: &'a dyn Fn(&Play) -> Option<Equity>,
    ) -> Self {
        let floor = if top == 0 { Equity::MAX } else { floor };
        Self { top, cost, entries: Vec::new(), floor }
    }

    /// A play with less equity cannot get in.
    pub(super) fn floor(&self) -> Equity {
        self.floor
    }

    /// Offers each way to lay a word. `leave` gives the value of the leave with blanks on those
    /// places, which is never more than `best_leave`.
    pub(super) fn offer(
        &mut self,
        placed: &PlacedWord<'_>,
        best_leave: Equity,
        leave: impl Fn(Places) -> Equity,
    ) {
        placed.each_laying(self.floor.saturating_sub(best_leave) / POINT, |blanks, points| {
            let equity = points * POINT + leave(blanks);
            if equity >= self.floor {
                self.enter(Play { placement: placed.placement(blanks), points }, equity);
            }
        });
    }

    fn enter(&mut self, play: Play, equity: Equity) {
        let equity = (self.cost)(&play).map(|cost| equity - cost);
        let Some(equity) = equity.filter(|&equity| equity >= self.floor) else { return };
        self.entries.push(RatedPlay { play, equity });
        // Cutting back in batches is cheaper than keeping a long list in order.
        if self.entries.len() >= self.top.saturating_add(self.top / 2) {
            self.floor =
                self.entries.select_nth_unstable_by(self.top - 1, RatedPlay::order).1.equity;
            self.entries.truncate(self.top);
        }
    }

    pub(super) fn into_ranking(mut self) -> Vec<RatedPlay> {
        self.entries.sort_unstable_by(RatedPlay::order);
        self.entries.truncate(self.top);
        self.entries
    }
}

impl RatedPlay {
    fn order(&self, other: &Self) -> Ordering {
        other.equity.cmp(&self.equity).then_with(|| self.play.placement.cmp(&other.play.placement))
    }
}
