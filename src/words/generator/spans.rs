//! A *span* is a stretch of a line that a word could cover. This finds them, with upper bounds on
//! their points.

use std::cmp::Reverse;

use tinyvec::ArrayVec;

use super::line::{BoardLine, Contacts, PLACES, Places, between, each, has};
use crate::words::lexicon::{AlphagramKey, LetterSet};
use crate::words::{Config, Letter, SIZE, Tiles};

/// A play on a span earns [`fixed`](Self::fixed), plus `factor` times the values of its new tiles,
/// plus an [`extra`](Self::extra) for those on letter bonuses and hooks.
#[derive(Clone, Copy)]
pub(super) struct Span<const W: usize> {
    pub(super) covered: Places,
    /// How many new tiles it takes.
    pub(super) size: usize,
    /// The key of the letters that lie on it already.
    pub(super) key: AlphagramKey,
    /// One of these must be among the new tiles.
    pub(super) needs: LetterSet<W>,
    pub(super) factor: i64,
    /// The values of the tiles on the board.
    tile_values: Gains,
    /// The most that the extra can be, and what it would be if each new tile had the value 1.
    most_extra: Gains,
    leverage: Gains,
}

/// Points in the main word, before its multiplier, and in the cross-words.
#[derive(Clone, Copy, Default)]
struct Gains {
    along: i64,
    across: i64,
}

/// The rack's letters with their values, the highest first.
pub(super) struct RackLetters {
    letters: ArrayVec<[(Letter, i64); Tiles::CAPACITY]>,
    has_blank: bool,
    size: usize,
}

impl RackLetters {
    pub(super) fn new(config: &Config, rack: Tiles) -> Self {
        let with_value = |letter: Letter| (letter, config.alphabet.value(letter.into()));
        let mut letters: ArrayVec<_> =
            rack.iter().filter_map(|tile| tile.letter()).map(with_value).collect();
        letters.sort_unstable_by_key(|&(_, value)| Reverse(value));
        Self { has_blank: letters.len() < rack.len(), letters, size: rack.len() }
    }

    /// The highest value of a tile that can be one of `allowed`, if any can.
    fn highest<const W: usize>(&self, allowed: LetterSet<W>) -> Option<i64> {
        let own = self.letters.iter().find(|&&(letter, _)| allowed.contains(letter));
        own.map(|&(_, value)| value).or((self.has_blank && allowed != LetterSet::NONE).then_some(0))
    }
}

impl Gains {
    fn add(&mut self, along: i64, across: i64) {
        self.along += along;
        self.across += across;
    }

    fn total(self, factor: i64) -> i64 {
        self.along * factor + self.across
    }
}

impl<const W: usize> Span<W> {
    const EMPTY: Self = {
        let none = Gains { along: 0, across: 0 };
        Self {
            covered: 0,
            size: 0,
            key: AlphagramKey::EMPTY,
            needs: LetterSet::ALL,
            factor: 1,
            tile_values: none,
            most_extra: none,
            leverage: none,
        }
    };

    /// The points that do not depend on which tiles are laid.
    pub(super) fn fixed(&self, config: &Config) -> i64 {
        self.tile_values.total(self.factor) + config.bonus_for(self.size)
    }

    /// Two upper bounds on the extra: one in points, and one as a multiple of the highest value
    /// among the new tiles.
    pub(super) fn extra(&self) -> (i64, i64) {
        (self.most_extra.total(self.factor), self.leverage.total(self.factor))
    }

    /// `highest` is the most that a new tile on `place` can be worth.
    #[inline(always)]
    fn cover(&mut self, line: &BoardLine<W>, place: usize, highest: i64) {
        let layout = &line.layout;
        let tile_values = i64::from(layout.tile_values[place]);
        self.covered |= 1 << place;
        if has(layout.filled, place) {
            self.key = self.key + AlphagramKey::of(line.letters[place]);
            return self.tile_values.add(tile_values, 0);
        }
        let (letter_factor, across) =
            (i64::from(layout.letter_factors[place]), layout.factor_across(place));
        self.size += 1;
        self.factor *= i64::from(layout.word_factors[place]);
        self.needs = if across > 0 { line.cross_sets[place] } else { self.needs };
        self.tile_values.add(0, tile_values * across);
        self.leverage.add(letter_factor - 1, letter_factor * across);
        self.most_extra.add((letter_factor - 1) * highest, letter_factor * across * highest);
    }
}

/// Visits each span of `line` whose every empty place can take some tile of the rack.
pub(super) fn each_span<const W: usize>(
    line: &BoardLine<W>,
    contacts: Contacts,
    rack: &RackLetters,
    mut visit: impl FnMut(&Span<W>),
) {
    let layout = &line.layout;
    let (mut highest, mut open) = ([0; PLACES], layout.filled);
    if contacts.places | layout.filled == 0 {
        return;
    }
    for place in each(layout.enabled & !layout.filled) {
        if let Some(value) = rack.highest(line.cross_sets[place]) {
            highest[place] = value;
            open |= 1 << place;
        }
    }
    let ties = (contacts.places | layout.filled) & open;
    let starts = if contacts.must_begin_there { ties } else { open & !(layout.filled << 1) };
    for start in each(starts) {
        let end = start + (open >> start).trailing_ones() as usize;
        let first_tie = start + (ties >> start).trailing_zeros() as usize;
        if first_tie >= end.min(start + rack.size + 1) {
            continue;
        }
        let ends = between(first_tie.max(start + 1), SIZE) & !(layout.filled >> 1);
        let mut span = Span::EMPTY;
        for place in start..end {
            span.cover(line, place % PLACES, highest[place % PLACES]);
            if span.size > rack.size {
                break;
            }
            if has(ends, place) && span.size > 0 && !layout.is_repeat(span.covered & !layout.filled)
            {
                visit(&span);
            }
        }
    }
}
