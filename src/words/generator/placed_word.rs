//! One word at one place, and the plays that differ only in where their blanks go.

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

/// The word's points with no blank, and the share of them that each new tile earns. A blank
/// forfeits its place's share.
struct Earnings {
    full: i64,
    shares: [i64; PLACES],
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
        let earnings = self.earnings();
        if earnings.full < least {
            return;
        }
        if self.forced == 0 && self.spare == 0 {
            return visit(0, earnings.full);
        }
        self.each_blanking(self.laid(), 0, self.spare, &mut |blanks| {
            let lost: i64 = each(blanks).map(|place| earnings.shares[place]).sum();
            visit(blanks, earnings.full - lost);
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

    #[inline]
    fn earnings(&self) -> Earnings {
        let Layout { filled, tile_values, letter_factors, word_factors, .. } = self.layout;
        let tile_values = |place: usize| i64::from(tile_values[place]);
        let (size, factor) = each(self.laid()).fold((0, 1), |(size, factor), place| {
            (size + 1, factor * i64::from(word_factors[place]))
        });
        let through: i64 = each(self.covered & filled).map(tile_values).sum();
        let full = through * factor + self.config.bonus_for(size);
        let mut earnings = Earnings { full, shares: [0; PLACES] };
        for place in each(self.laid()) {
            let across = self.layout.factor_across(place);
            let value = self.config.alphabet.value(self.letters[place].into());
            earnings.shares[place] = value * i64::from(letter_factors[place]) * (factor + across);
            earnings.full += earnings.shares[place] + tile_values(place) * across;
        }
        earnings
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
