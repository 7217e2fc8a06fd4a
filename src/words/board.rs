//! The tiles that have been laid.

use super::alphabet::NO_TILE_NAME;
use super::{Alphabet, Direction, Letter, SIZE, Square, Tile};

/// A tile on the board. A blank has become a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laid {
    pub(crate) letter: Letter,
    pub(crate) is_blank: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board([Option<Laid>; SIZE * SIZE]);

impl Laid {
    /// What it was on the rack.
    pub(crate) fn tile(self) -> Tile {
        if self.is_blank { Tile::BLANK } else { self.letter.into() }
    }
}

impl Board {
    pub(super) const EMPTY: Self = Self([None; SIZE * SIZE]);

    pub(crate) fn at(&self, square: Square) -> Option<Laid> {
        self.0[square.index()]
    }

    pub(super) fn set(&mut self, square: Square, laid: Option<Laid>) {
        self.0[square.index()] = laid;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.0.iter().flatten().map(|laid| laid.tile())
    }

    pub(super) fn laid(&self) -> impl Iterator<Item = (Square, Laid)> {
        let square = |index| Square::of_line(Direction::Across, index / SIZE, index % SIZE);
        self.0.iter().enumerate().filter_map(move |(index, laid)| Some((square(index), (*laid)?)))
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Square> {
        self.laid().filter(|(_, laid)| laid.is_blank).map(|(square, _)| square)
    }

    /// The tiles in a row from `square` on (`way` 1) or back (-1), nearest first, without its own.
    pub(super) fn beside(
        &self,
        square: Square,
        direction: Direction,
        way: isize,
    ) -> impl Iterator<Item = (Square, Laid)> + Clone {
        let next = move |square: &Square| square.shifted(direction, way);
        std::iter::successors(next(&square), next)
            .map_while(|square| Some((square, self.at(square)?)))
    }

    pub(super) fn has_neighbour(&self, square: Square, direction: Direction) -> bool {
        [-1, 1].into_iter().any(|way| self.beside(square, direction, way).next().is_some())
    }

    /// The first square of the word that a tile on `square` is part of.
    pub(super) fn word_start(&self, square: Square, direction: Direction) -> Square {
        self.beside(square, direction, -1).last().map_or(square, |(first, _)| first)
    }

    /// Each row as the names of its letters.
    pub(crate) fn rows(&self, alphabet: &Alphabet) -> Vec<String> {
        let row = |squares: &[Option<Laid>]| {
            let mut row = String::with_capacity(SIZE);
            for square in squares {
                match square {
                    Some(laid) => alphabet.append(laid.letter, &mut row),
                    None => row.push(NO_TILE_NAME),
                }
            }
            row
        };
        self.0.chunks(SIZE).map(row).collect()
    }
}
