//! A *span* is a stretch of a line that a word could cover. This finds them, with upper bounds on
//! their points.

use tinyvec::ArrayVec;

use super::line::{BoardLine, Contacts, PLACES, Places, between, each, has};
use crate::words::leave_values::RackMask;
use crate::words::lexicon::{AlphagramKey, LetterSet};
use crate::words::{Config, SIZE, Tile, Tiles};

/// A play on a span earns [`fixed`](Self::fixed), plus `factor` times the values of its new tiles,
/// plus an [`extra`](Self::extra) for those on letter bonuses and hooks.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) covered: Places,
    /// How many new tiles it takes.
    pub(super) size: usize,
    /// The key of the letters that lie on it already.
    pub(super) key: AlphagramKey,
    pub(super) needs: Needs,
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

/// Up to four parts of the rack. The new tiles must have one of each.
#[derive(Clone, Copy)]
pub(super) struct Needs(u64);

/// The tiles of the rack that may go on one place.
#[derive(Clone, Copy, Default)]
struct Fit {
    part: RackMask,
    /// The highest of their values.
    highest: i64,
}

/// Each tile of the rack with its slot and value.
pub(super) struct RackTiles {
    tiles: ArrayVec<[(Tile, Fit); Tiles::CAPACITY]>,
    whole: Fit,
}

impl Needs {
    const NONE: Self = Self(u64::MAX);
    const IN_EACH: u64 = 0x0001_0001_0001_0001;

    /// The oldest need makes room.
    fn and(self, part: RackMask) -> Self {
        Self(self.0 << RackMask::BITS | u64::from(part))
    }

    /// `part` must leave its top bit clear, as any that the search [suits](super::best_first::suits) does.
    pub(super) fn are_met_by(self, part: RackMask) -> bool {
        let (shared, tops) = (self.0 & (u64::from(part) * Self::IN_EACH), Self::IN_EACH << 15);
        // Any shared tile carries into the top bit of its quarter.
        (shared + (tops - Self::IN_EACH)) & tops == tops
    }
}

impl Fit {
    fn or(self, other: Self) -> Self {
        Self { part: self.part | other.part, highest: self.highest.max(other.highest) }
    }
}

impl RackTiles {
    pub(super) fn new(config: &Config, rack: Tiles) -> Self {
        let fit = |(slot, tile): (usize, Tile)| {
            (tile, Fit { part: 1 << slot, highest: config.alphabet.value(tile) })
        };
        let tiles: ArrayVec<_> = rack.iter().enumerate().map(fit).collect();
        Self { whole: tiles.iter().fold(Fit::default(), |all, &(_, own)| all.or(own)), tiles }
    }

    fn fit<const W: usize>(&self, allowed: LetterSet<W>) -> Fit {
        if allowed == LetterSet::ALL {
            return self.whole;
        }
        self.tiles.iter().fold(Fit::default(), |all, &(tile, own)| {
            let fits =
                tile.letter().map_or(allowed != LetterSet::NONE, |own| allowed.contains(own));
            std::hint::select_unpredictable(fits, all.or(own), all)
        })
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

impl Span {
    const EMPTY: Self = {
        let none = Gains { along: 0, across: 0 };
        Self {
            covered: 0,
            size: 0,
            key: AlphagramKey::EMPTY,
            needs: Needs::NONE,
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

    #[inline(always)]
    fn cover<const W: usize>(
        &mut self,
        line: &BoardLine<W>,
        place: usize,
        fit: Fit,
        rack: &RackTiles,
    ) {
        let (layout, highest) = (&line.layout, fit.highest);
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
        self.needs =
            if fit.part == rack.whole.part { self.needs } else { self.needs.and(fit.part) };
        self.tile_values.add(0, tile_values * across);
        self.leverage.add(letter_factor - 1, letter_factor * across);
        self.most_extra.add((letter_factor - 1) * highest, letter_factor * across * highest);
    }
}

/// Visits each span of `line` whose every empty place can take some tile of the rack.
pub(super) fn each_span<const W: usize>(
    line: &BoardLine<W>,
    contacts: Contacts,
    rack: &RackTiles,
    mut visit: impl FnMut(&Span),
) {
    let layout = &line.layout;
    let (mut fits, mut open) = ([Fit::default(); PLACES], layout.filled);
    if contacts.places | layout.filled == 0 {
        return;
    }
    for place in each(layout.enabled & !layout.filled) {
        fits[place] = rack.fit(line.cross_sets[place] & line.extensions[(place + 1) % PLACES][0]);
        open |= Places::from(fits[place].part != 0) << place;
    }
    let ties = (contacts.places | layout.filled) & open;
    let starts = if contacts.must_begin_there { ties } else { open & !(layout.filled << 1) };
    for start in each(starts) {
        let end = start + (open >> start).trailing_ones() as usize;
        let first_tie = start + (ties >> start).trailing_zeros() as usize;
        if first_tie >= end.min(start + rack.tiles.len() + 1) {
            continue;
        }
        let ends = between(first_tie.max(start + 1), SIZE) & !(layout.filled >> 1);
        let mut span = Span::EMPTY;
        // A word that starts with tiles on the board must go on as one in the list does.
        let first_new = start + (layout.filled >> start).trailing_ones() as usize;
        let going_on = rack.fit(line.extensions[start][1]).part;
        let first = Fit { part: fits[first_new].part & going_on, ..fits[first_new] };
        if first.part == 0 {
            continue;
        }
        for place in start..end {
            let fit = if place == first_new { first } else { fits[place % PLACES] };
            span.cover(line, place % PLACES, fit, rack);
            if span.size > rack.tiles.len() {
                break;
            }
            if has(ends, place) && span.size > 0 && !layout.is_repeat(span.covered & !layout.filled)
            {
                visit(&span);
            }
        }
    }
}
