//! The stretches of a lane that a word could cover, and what decides its points there.

use std::cmp::Reverse;

use tinyvec::ArrayVec;

use super::lane::{Footholds, Lane, PLACES, Places, between, each, has};
use crate::words::lexicon::{Key, LetterSet};
use crate::words::{Config, Letter, SIZE, Tiles};

/// A play on a span earns [`fixed`](Self::fixed), plus `factor` times the values of its new tiles,
/// plus an [`extra`](Self::extra) for those on letter bonuses and hooks.
#[derive(Clone, Copy)]
pub(super) struct Span<const W: usize> {
    pub(super) covered: Places,
    /// How many new tiles it takes.
    pub(super) size: usize,
    /// Of the letters that lie on it already.
    pub(super) key: Key,
    /// One of these must be among the new tiles.
    pub(super) needs: LetterSet<W>,
    pub(super) factor: i64,
    /// The values of the tiles on the board.
    standing: Gains,
    /// The most that the extra can be, and what it would be if each new tile had the value 1.
    most_extra: Gains,
    leverage: Gains,
}

/// Points in the word along the lane, before its factor, and in the words across it.
#[derive(Clone, Copy, Default)]
struct Gains {
    along: i64,
    across: i64,
}

/// The rack's letters with their values, the highest first.
pub(super) struct Stock {
    letters: ArrayVec<[(Letter, i64); Tiles::CAPACITY]>,
    has_blank: bool,
    size: usize,
}

impl Stock {
    pub(super) fn new(config: &Config, rack: Tiles) -> Self {
        let valued = |letter: Letter| (letter, config.alphabet.value(letter.into()));
        let mut letters: ArrayVec<_> =
            rack.iter().filter_map(|tile| tile.letter()).map(valued).collect();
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
            key: Key::EMPTY,
            needs: LetterSet::ALL,
            factor: 1,
            standing: none,
            most_extra: none,
            leverage: none,
        }
    };

    /// The points that do not depend on which tiles are laid.
    pub(super) fn fixed(&self, config: &Config) -> i64 {
        self.standing.total(self.factor) + config.bonus_for(self.size)
    }

    /// The most that the extra can be, and the most as a multiple of the highest new tile.
    pub(super) fn extra(&self) -> (i64, i64) {
        (self.most_extra.total(self.factor), self.leverage.total(self.factor))
    }

    /// `highest` is the most that a new tile on `place` can be worth.
    #[inline(always)]
    fn cover(&mut self, lane: &Lane<W>, place: usize, highest: i64) {
        let terrain = &lane.terrain;
        let standing = i64::from(terrain.standing[place]);
        self.covered |= 1 << place;
        if has(terrain.filled, place) {
            self.key = self.key + Key::of(lane.letters[place]);
            return self.standing.add(standing, 0);
        }
        let (letter_factor, across) =
            (i64::from(terrain.letter_factors[place]), terrain.factor_across(place));
        self.size += 1;
        self.factor *= i64::from(terrain.word_factors[place]);
        self.needs = if across > 0 { lane.allowed[place] } else { self.needs };
        self.standing.add(0, standing * across);
        self.leverage.add(letter_factor - 1, letter_factor * across);
        self.most_extra.add((letter_factor - 1) * highest, letter_factor * across * highest);
    }
}

/// Visits each span of `lane` whose every empty place can take some tile of the stock.
pub(super) fn each_span<const W: usize>(
    lane: &Lane<W>,
    footholds: Footholds,
    stock: &Stock,
    mut visit: impl FnMut(&Span<W>),
) {
    let terrain = &lane.terrain;
    let (mut highest, mut open) = ([0; PLACES], terrain.filled);
    if footholds.places | terrain.filled == 0 {
        return;
    }
    for place in each(terrain.enabled & !terrain.filled) {
        if let Some(value) = stock.highest(lane.allowed[place]) {
            highest[place] = value;
            open |= 1 << place;
        }
    }
    let ties = (footholds.places | terrain.filled) & open;
    let starts = if footholds.must_begin_there { ties } else { open & !(terrain.filled << 1) };
    for start in each(starts) {
        let end = start + (open >> start).trailing_ones() as usize;
        let first_tie = start + (ties >> start).trailing_zeros() as usize;
        if first_tie >= end.min(start + stock.size + 1) {
            continue;
        }
        let ends = between(first_tie.max(start + 1), SIZE) & !(terrain.filled >> 1);
        let mut span = Span::EMPTY;
        for place in start..end {
            span.cover(lane, place % PLACES, highest[place % PLACES]);
            if span.size > stock.size {
                break;
            }
            if has(ends, place)
                && span.size > 0
                && !terrain.is_repeat(span.covered & !terrain.filled)
            {
                visit(&span);
            }
        }
    }
}
