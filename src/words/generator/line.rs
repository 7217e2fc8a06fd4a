//! One row or column, with all that a search needs to know of its surroundings.

use std::ops::Range;

use tinyvec::ArrayVec;

use crate::words::config::{Field, Start};
use crate::words::lexicon::LetterSet;
use crate::words::{Config, Direction, Letter, SIZE, Square};

/// The places of a line, and one past its end that takes no tile.
pub(super) const PLACES: usize = SIZE + 1;

/// A set of places, with bit 0 for the first.
pub(super) type Places = u16;

#[derive(Clone)]
pub(super) struct BoardLine<const W: usize> {
    pub(super) layout: Layout,
    /// The letters on the board, at the `filled` places.
    pub(super) letters: [Letter; PLACES],
    /// The letters that may go on each empty place. On a hook, those that make a valid cross-word.
    pub(super) cross_sets: [LetterSet<W>; PLACES],
    /// At the first place of each run of tiles, its [extensions](crate::words::lexicon::Graph::extensions).
    /// A lone tile rules out too little to be worth asking.
    pub(super) extensions: [[LetterSet<W>; 2]; PLACES],
}

/// Where a line's tiles and premium squares are, which decides the points of a play.
#[derive(Clone)]
pub(super) struct Layout {
    pub(super) direction: Direction,
    /// Which row or column it is.
    pub(super) number: usize,
    pub(super) enabled: Places,
    pub(super) filled: Places,
    /// The empty places where a new tile would also make a cross-word.
    pub(super) hooks: Places,
    /// The face value of the tile on a filled place, or of the tiles in a hook's cross-word.
    pub(super) tile_values: [u16; PLACES],
    pub(super) letter_factors: [u8; PLACES],
    pub(super) word_factors: [u8; PLACES],
}

/// Where a word that runs through no tile can connect: the hooks, or in the opening the start
/// field.
#[derive(Clone, Copy)]
pub(super) struct Contacts {
    /// It must cover one of these.
    pub(super) places: Places,
    pub(super) must_begin_there: bool,
}

/// Where a walk starts, and how far it may go.
///
/// So that no play is found twice, each belongs to one anchor: the first run of board tiles in its
/// word, or its first hook if it runs through none.
#[derive(Clone, Copy, Default)]
pub(super) struct Anchor {
    /// The last tile of the run, or the hook.
    pub(super) place: usize,
    /// The first place that the word may cover.
    pub(super) first: usize,
    /// The place after the last that it may cover.
    pub(super) limit: usize,
}

impl<const W: usize> BoardLine<W> {
    /// A line of an empty board.
    pub(super) fn new(config: &Config, direction: Direction, number: usize) -> Self {
        let mut layout = Layout {
            direction,
            number,
            enabled: 0,
            filled: 0,
            hooks: 0,
            tile_values: [0; PLACES],
            letter_factors: [1; PLACES],
            word_factors: [1; PLACES],
        };
        let mut cross_sets = [LetterSet::NONE; PLACES];
        for (place, square) in Square::line(direction, number).into_iter().enumerate() {
            let field = config.field(square);
            layout.letter_factors[place] = field.letter_factor() as u8;
            layout.word_factors[place] = field.word_factor() as u8;
            if field != Field::Disabled {
                layout.enabled |= 1 << place;
                cross_sets[place] = LetterSet::ALL;
            }
        }
        Self {
            layout,
            letters: Default::default(),
            cross_sets,
            extensions: [[LetterSet::ALL; 2]; _],
        }
    }
}

impl Layout {
    /// The places of the word that a tile on `place` is part of.
    pub(super) fn run_around(&self, place: usize) -> Range<usize> {
        let filled = u32::from(self.filled | 1 << place);
        let before = (filled << (31 - place)).leading_ones() as usize;
        place + 1 - before..place + (filled >> place).trailing_ones() as usize
    }

    /// The multiplier of the cross-word at `place`, or 0 if there is none.
    pub(super) fn factor_across(&self, place: usize) -> i64 {
        i64::from(self.word_factors[place]) * i64::from(has(self.hooks, place))
    }

    /// Whether the search across finds this play too. That is so for a single tile that makes words
    /// both ways.
    pub(super) fn is_repeat(&self, laid: Places) -> bool {
        self.direction == Direction::Down
            && laid & laid.wrapping_sub(1) == 0
            && laid & self.hooks != 0
    }

    pub(super) fn contacts(&self, config: &Config, is_opening: bool) -> Contacts {
        match config.rules.start {
            _ if !is_opening => Contacts { places: self.hooks, must_begin_there: false },
            None => Contacts { places: Places::MAX, must_begin_there: false },
            Some(Start { square, flexible }) => {
                let (number, place) = square.in_line(self.direction);
                let places = Places::from(number == self.number) << place;
                Contacts { places, must_begin_there: !flexible }
            }
        }
    }

    pub(super) fn anchors(&self, contacts: Contacts) -> ArrayVec<[Anchor; SIZE]> {
        let filled = self.filled;
        let beside_tiles = filled << 1 | filled >> 1;
        let mut anchors = ArrayVec::new();
        let (mut after_last_run, mut after_last_anchor) = (0, 0);
        for place in 0..SIZE {
            if has(filled & !(filled >> 1), place) {
                anchors.push(Anchor { place, first: after_last_run, limit: SIZE });
                (after_last_run, after_last_anchor) = (place + 2, place + 2);
            } else if has(contacts.places & !beside_tiles & !filled, place) {
                let first = if contacts.must_begin_there { place } else { after_last_anchor };
                let limit = (place..SIZE).find(|&later| has(beside_tiles, later)).unwrap_or(SIZE);
                anchors.push(Anchor { place, first, limit });
                after_last_anchor = place + 1;
            }
        }
        anchors
    }
}

pub(super) fn has(places: Places, place: usize) -> bool {
    places >> place & 1 == 1
}

pub(super) fn between(start: usize, end: usize) -> Places {
    ((1_u32 << end) - (1 << start)) as Places
}

/// The places of a set, in order.
pub(super) fn each(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize % PLACES)?;
        places &= places - 1;
        Some(place)
    })
}
