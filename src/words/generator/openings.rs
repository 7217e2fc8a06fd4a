//! What a play opens for the next one: tiles to play through on the way to a bonus field, and hooks.

use serde::{Deserialize, Serialize};

use super::line::{Layout, has};
use super::lines::BoardLines;
use crate::words::lexicon::LetterSet;
use crate::words::{Kit, Letter, Placement, SIZE};

/// How far from a tile a word is likely to reach, and how far it can.
const NEAR: usize = 4;
const FAR: usize = 7;

/// A letter that the next play may use, and what that play could gain by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Opening {
    pub(crate) letter: Letter,
    pub(crate) prospect: Prospect,
    /// Whether the prospect lies after the letter, or the hook after the word.
    pub(crate) is_after: bool,
}

/// `docs/word-files.md` explains each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prospect {
    BesideTripleWord,
    BesideDoubleWord,
    BesideTripleLetter,
    BesideDoubleLetter,
    NearTripleWord,
    FarFromTripleWord,
    NearDoubleWord,
    Lane,
    HookToTripleWord,
    HookToDoubleWord,
    Hook,
}

impl Prospect {
    pub(crate) const ALL: [Self; 11] = [
        Self::BesideTripleWord,
        Self::BesideDoubleWord,
        Self::BesideTripleLetter,
        Self::BesideDoubleLetter,
        Self::NearTripleWord,
        Self::FarFromTripleWord,
        Self::NearDoubleWord,
        Self::Lane,
        Self::HookToTripleWord,
        Self::HookToDoubleWord,
        Self::Hook,
    ];
}

impl Layout {
    /// The places on one side of `place` that can take any tile, the nearest first.
    fn free_beside(&self, place: usize, is_after: bool) -> impl Iterator<Item = usize> {
        let free = self.enabled & !self.filled & !self.hooks;
        let free = free & !(self.filled << 1) & !(self.filled >> 1);
        (1..=FAR)
            .map(move |step| if is_after { place + step } else { place.wrapping_sub(step) })
            .take_while(move |&other| other < SIZE && has(free, other))
    }

    fn distance_to(&self, word_factor: u8, place: usize, is_after: bool) -> Option<usize> {
        let mut free = self.free_beside(place, is_after);
        free.position(|other| self.word_factors[other] == word_factor).map(|steps| steps + 1)
    }

    fn prospect_of_tile(&self, place: usize, is_after: bool) -> Option<Prospect> {
        let next = self.free_beside(place, is_after).next()?;
        let [double, triple] = [2, 3].map(|factor| self.distance_to(factor, place, is_after));
        match (triple, double, self.letter_factors[next]) {
            (Some(1), ..) => Some(Prospect::BesideTripleWord),
            (_, Some(1), _) => Some(Prospect::BesideDoubleWord),
            (.., 3) => Some(Prospect::BesideTripleLetter),
            (None, _, 2) => Some(Prospect::BesideDoubleLetter),
            (Some(..=NEAR), ..) => Some(Prospect::NearTripleWord),
            (Some(_), ..) => Some(Prospect::FarFromTripleWord),
            (_, Some(..=NEAR), _) => Some(Prospect::NearDoubleWord),
            _ => self.free_beside(place, is_after).nth(NEAR - 1).map(|_| Prospect::Lane),
        }
    }

    fn prospect_of_hook(&self, place: usize) -> Option<Prospect> {
        let reaches = |factor| {
            let is_near =
                |side| self.distance_to(factor, place, side).is_some_and(|own| own <= NEAR);
            self.word_factors[place] == factor || is_near(false) || is_near(true)
        };
        let has_room = |side| self.free_beside(place, side).next().is_some();
        match has(self.enabled, place) && (has_room(false) || has_room(true)) {
            false => None,
            true if reaches(3) => Some(Prospect::HookToTripleWord),
            true if reaches(2) => Some(Prospect::HookToDoubleWord),
            true => Some(Prospect::Hook),
        }
    }
}

impl<const W: usize> BoardLines<W> {
    pub(super) fn each_opening(
        &self,
        kit: &Kit,
        placement: &Placement,
        mut visit: impl FnMut(Opening),
    ) {
        let direction = placement.direction;
        let (number, start) = placement.start.in_line(direction);
        let crossing = |place| &self.get(direction.crossing(), place).layout;
        let Layout { filled, hooks, .. } = self.get(direction, number).layout;
        for is_after in [false, true] {
            for (place, &letter) in (start..).zip(&placement.word) {
                if !has(filled | hooks, place)
                    && let Some(prospect) = crossing(place).prospect_of_tile(number, is_after)
                {
                    visit(Opening { letter, prospect, is_after });
                }
            }
            let (end, before, after) = match is_after {
                true => (start + placement.word.len(), &placement.word[..], &[][..]),
                false => (start.wrapping_sub(1), &[][..], &placement.word[..]),
            };
            if end < SIZE
                && let Some(prospect) = crossing(end).prospect_of_hook(number)
            {
                let letters: LetterSet<W> = kit.lexicon().letters_between(before, after);
                letters
                    .into_iter()
                    .for_each(|letter| visit(Opening { letter, prospect, is_after }));
            }
        }
    }
}
