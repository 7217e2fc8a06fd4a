//! The best plays seen so far.

use std::cmp::Ordering;

use super::Play;
use super::lane::Places;
use super::spelling::Spelling;
use crate::words::worth::{POINT, Worth};

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) play: Play,
    /// Its points plus the worth of what it keeps.
    pub(crate) value: Worth,
}

/// Equal values go by the order of placements, so the order of offers makes no difference.
pub(super) struct Shortlist<'a> {
    top: usize,
    admits: &'a dyn Fn(&Play) -> bool,
    entries: Vec<Candidate>,
    floor: Worth,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(top: usize, admits: &'a dyn Fn(&Play) -> bool) -> Self {
        let floor = if top == 0 { Worth::MAX } else { Worth::MIN };
        Self { top, admits, entries: Vec::new(), floor }
    }

    /// A play of less value cannot get in.
    pub(super) fn floor(&self) -> Worth {
        self.floor
    }

    /// Offers each way to lay a word. `kept` gives the worth left with blanks on those places, which
    /// is never more than `most_kept`.
    pub(super) fn offer(
        &mut self,
        spelling: &Spelling<'_>,
        most_kept: Worth,
        kept: impl Fn(Places) -> Worth,
    ) {
        spelling.each_laying(self.floor.saturating_sub(most_kept) / POINT, |blanks, points| {
            let value = points * POINT + kept(blanks);
            if value >= self.floor {
                self.enter(Play { placement: spelling.placement(blanks), points }, value);
            }
        });
    }

    fn enter(&mut self, play: Play, value: Worth) {
        if !(self.admits)(&play) {
            return;
        }
        self.entries.push(Candidate { play, value });
        // Cutting back in batches is cheaper than keeping a long list in order.
        if self.entries.len() >= self.top.saturating_add(self.top / 2) {
            self.floor =
                self.entries.select_nth_unstable_by(self.top - 1, Candidate::order).1.value;
            self.entries.truncate(self.top);
        }
    }

    pub(super) fn into_ranking(mut self) -> Vec<Candidate> {
        self.entries.sort_unstable_by(Candidate::order);
        self.entries.truncate(self.top);
        self.entries
    }
}

impl Candidate {
    fn order(&self, other: &Self) -> Ordering {
        other.value.cmp(&self.value).then_with(|| self.play.placement.cmp(&other.play.placement))
    }
}
