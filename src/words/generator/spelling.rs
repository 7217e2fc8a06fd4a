//! One word at one place, and the plays that differ only in where their blanks go.

use super::Play;
use super::lane::{PLACES, Places, Terrain, each, has};
use crate::words::{Letter, Placement, SIZE, Word};

pub(crate) struct Spelling<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    pub(super) letters: &'a [Letter; PLACES],
    /// The places of the whole word.
    pub(super) covered: Places,
    /// One choice of places for the blanks that the word cannot do without.
    pub(super) forced: Places,
    /// The rack's other blanks.
    pub(super) spare: u32,
}

/// The points of a spelling with no blank, and what each new tile's value adds to them.
struct Worth {
    full: i64,
    shares: [i64; PLACES],
}

impl Spelling<'_> {
    /// The letters of the whole word.
    pub(crate) fn len(&self) -> usize {
        self.covered.count_ones() as usize
    }

    pub(crate) fn each_play(&self, mut visit: impl FnMut(Play)) {
        let start = self.covered.trailing_zeros() as usize;
        let mut letters = [Letter::default(); SIZE];
        letters[..self.len()].copy_from_slice(&self.letters[start..start + self.len()]);
        let word = Word::from_array_len(letters, self.len());
        let Terrain { direction, squares, .. } = *self.terrain;
        let worth = self.worth();
        self.each_blanking(self.laid(), 0, self.spare, &mut |blanks| {
            let placement =
                Placement { direction, start: squares[start], word, blanks: blanks >> start };
            let lost: i64 = each(blanks).map(|place| worth.shares[place]).sum();
            visit(Play { placement, points: worth.full - lost });
        });
    }

    fn laid(&self) -> Places {
        self.covered & !self.terrain.filled
    }

    fn worth(&self) -> Worth {
        let Terrain { config, squares, filled, hooks, standing, .. } = self.terrain;
        let field = |place: usize| config.field(squares[place]);
        let factor: i64 = each(self.laid()).map(|place| field(place).word_factor()).product();
        let through: i64 = each(self.covered & filled).map(|place| standing[place]).sum();
        let bonus = config.bonus_for(self.laid().count_ones() as usize);
        let mut worth = Worth { full: through * factor + bonus, shares: [0; PLACES] };
        for place in each(self.laid()) {
            let across = if has(*hooks, place) { field(place).word_factor() } else { 0 };
            let value =
                config.alphabet.value(self.letters[place].into()) * field(place).letter_factor();
            worth.shares[place] = value * (factor + across);
            worth.full += worth.shares[place] + standing[place] * across;
        }
        worth
    }

    /// Visits each set of places that can take the blanks, deciding on one letter at a time.
    fn each_blanking(
        &self,
        undecided: Places,
        blanks: Places,
        spare: u32,
        visit: &mut impl FnMut(Places),
    ) {
        let candidates = if spare > 0 { undecided } else { undecided & self.forced };
        let Some(first) = each(candidates).next() else { return visit(blanks) };
        let twins = each(undecided).filter(|&place| self.letters[place] == self.letters[first]);
        let twins = twins.fold(0, |places: Places, place| places | 1 << place);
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
