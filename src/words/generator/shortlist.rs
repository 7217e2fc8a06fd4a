//! The best plays seen so far.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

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
    /// The worst is on top.
    entries: BinaryHeap<(Reverse<Worth>, Play)>,
    floor: Worth,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(top: usize, admits: &'a dyn Fn(&Play) -> bool) -> Self {
        let floor = if top == 0 { Worth::MAX } else { Worth::MIN };
        Self { top, admits, entries: BinaryHeap::new(), floor }
    }

    /// A play of less value cannot get in.
    pub(super) fn floor(&self) -> Worth {
        self.floor
    }

    /// Offers each way to lay a word. `kept` gives the worth left with blanks on those places.
    pub(super) fn offer(&mut self, spelling: &Spelling<'_>, kept: impl Fn(Places) -> Worth) {
        spelling.each_laying(|blanks, points| {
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
        self.entries.push((Reverse(value), play));
        if self.entries.len() > self.top {
            self.entries.pop();
        }
        if let Some(&(Reverse(worst), _)) = self.entries.peek()
            && self.entries.len() == self.top
        {
            self.floor = worst;
        }
    }

    pub(super) fn into_ranking(self) -> Vec<Candidate> {
        let mut entries = self.entries.into_vec();
        entries.sort_unstable();
        entries.into_iter().map(|(Reverse(value), play)| Candidate { play, value }).collect()
    }
}
