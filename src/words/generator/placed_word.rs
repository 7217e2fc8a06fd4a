//! One word at one place, and the plays that differ only in where their blanks go.

use std::hint::select_unpredictable;

use super::Play;
use super::line::{Layout, PLACES, Places, each, has};
use crate::words::{Config, Letter, Placement, SIZE, Square, Tile, Word};

pub(super) struct PlacedWord<'a> {
    pub(super) config: &'a Config,
    pub(super) layout: &'a Layout,
    pub(super) letters: &'a [Letter; PLACES],
    /// The places of the whole word.
    pub(super) covered: Places,
    /// One choice of places for the blanks that the word cannot do without.
    pub(super) forced: Places,
    /// The rack's other blanks.
    pub(super) spare: u32,
}

impl PlacedWord<'_> {
    pub(super) fn each_play(&self, mut visit: impl FnMut(Play)) {
        self.each_laying(0, |blanks, points| {
            visit(Play { placement: self.placement(blanks), points })
        });
    }

    /// Visits the places of the blanks and the points, for each way to lay the word. It visits none
    /// if no way earns `least`.
    #[inline]
    pub(super) fn each_laying(&self, least: i64, mut visit: impl FnMut(Places, i64)) {
        let (full, factor) = self.points_and_factor();
        if full < least {
            return;
        }
        if self.forced == 0 && self.spare == 0 {
            return visit(0, full);
        }
        self.each_blanking(self.laid(), 0, self.spare, &mut |blanks| {
            let share = |place| self.value_on(place) * (factor + self.layout.factor_across(place));
            visit(blanks, full - each(blanks).map(share).sum::<i64>());
        });
    }

    pub(super) fn placement(&self, blanks: Places) -> Placement {
        let start = self.covered.trailing_zeros() as usize;
        let length = (self.covered >> start).trailing_ones() as usize;
        let shifted = u128::from_le_bytes(self.letters.map(|letter| letter.0)) >> (8 * start);
        let bytes = shifted.to_le_bytes();
        let letters: [Letter; SIZE] = std::array::from_fn(|offset| Letter(bytes[offset]));
        let Layout { direction, number, .. } = *self.layout;
        Placement {
            direction,
            start: Square::of_line(direction, number, start),
            word: Word::from_array_len(letters, length),
            blanks: blanks >> start,
        }
    }

    /// What the word takes from the rack.
    pub(super) fn tiles(&self, blanks: Places) -> impl Iterator<Item = Tile> {
        let tile =
            move |place| if has(blanks, place) { Tile::BLANK } else { self.letters[place].into() };
        each(self.laid()).map(tile)
    }

    /// How many tiles it lays.
    pub(super) fn size(&self) -> usize {
        self.laid().count_ones() as usize
    }

    /// Compares the whole line, since that takes no branch.
    fn places_of(&self, letter: Letter) -> Places {
        (0..PLACES)
            .fold(0, |places, place| places | Places::from(self.letters[place] == letter) << place)
    }

    fn laid(&self) -> Places {
        self.covered & !self.layout.filled
    }

    /// That of a new tile, with its letter bonus.
    #[inline]
    fn value_on(&self, place: usize) -> i64 {
        let value = self.config.alphabet.value(self.letters[place].into());
        value * i64::from(self.layout.letter_factors[place])
    }

    /// The points with no blank, and the multiplier of the main word.
    #[inline]
    fn points_and_factor(&self) -> (i64, i64) {
        let Layout { filled, tile_values, word_factors, .. } = self.layout;
        let (mut size, mut factor, mut along, mut across) = (0, 1, 0, 0);
        // One loop for old and new tiles has only one end to mispredict.
        for place in each(self.covered) {
            let (is_new, others) = (!has(*filled, place), i64::from(tile_values[place]));
            let value = select_unpredictable(is_new, self.value_on(place), others);
            size += usize::from(is_new);
            factor *= select_unpredictable(is_new, i64::from(word_factors[place]), 1);
            along += value;
            across += (value + others) * self.layout.factor_across(place);
        }
        (along * factor + across + self.config.bonus_for(size), factor)
    }

    /// Visits each set of places that can take the blanks, deciding on one letter at a time.
    fn each_blanking(
        &self,
        mut undecided: Places,
        mut blanks: Places,
        spare: u32,
        visit: &mut impl FnMut(Places),
    ) {
        let twins = loop {
            let candidates = if spare > 0 { undecided } else { undecided & self.forced };
            let Some(first) = each(candidates).next() else { return visit(blanks) };
            let twins = undecided & self.places_of(self.letters[first]);
            // A forced blank whose letter comes once leaves nothing to decide.
            if twins != self.forced & 1 << first {
                break twins;
            }
            (undecided, blanks) = (undecided & !twins, blanks | twins);
        };
        let needed = (twins & self.forced).count_ones();
        let mut chosen = twins;
        loop {
            if let Some(extra) =
                chosen.count_ones().checked_sub(needed).filter(|&extra| extra <= spare)
            {
                self.each_blanking(undecided & !twins, blanks | chosen, spare - extra, visit);
            }
            if chosen == 0 {
                return;
            }
            chosen = (chosen - 1) & twins;
        }
    }
}
