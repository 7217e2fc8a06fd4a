//! The board as its rows and columns, kept up to date tile by tile.

use super::line::{BoardLine, Places, each, has};
use crate::chance::absorb;
use crate::words::{Board, Config, Direction, Kit, Laid, Placement, SIZE, Square, Tiles};

#[derive(Clone)]
pub(super) struct BoardLines<const W: usize> {
    /// The rows, and then the columns.
    pub(super) all: [BoardLine<W>; 2 * SIZE],
    pub(super) tiles: usize,
    /// A Zobrist hash of the tiles, which does not depend on the order they came in.
    pub(super) hash: u64,
}

/// A set of squares, row by row.
#[derive(Clone, Copy, Default)]
pub(in crate::words) struct Squares([Places; SIZE + 1]);

impl Squares {
    pub(in crate::words) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |both, (own, other)| both | own & other) != 0
    }

    fn add(&mut self, square: Square) {
        self.0[square.y()] |= 1 << square.x();
    }
}

impl<const W: usize> BoardLines<W> {
    pub(super) fn new(kit: &Kit, board: &Board) -> Self {
        let line = |index| BoardLine::new(kit.config(), Direction::ALL[index / SIZE], index % SIZE);
        let mut lines = Self { all: std::array::from_fn(line), tiles: 0, hash: 0 };
        for (square, laid) in board.laid() {
            lines.put(kit.config(), square, laid);
        }
        for direction in Direction::ALL {
            for number in 0..SIZE {
                let neighbours = number.saturating_sub(1)..SIZE.min(number + 2);
                let filled = neighbours.map(|other| lines.get(direction, other).layout.filled);
                for place in each(filled.fold(0, |all, filled| all | filled)) {
                    lines.check_hook(kit, direction, number, place);
                }
                let filled = lines.get(direction, number).layout.filled;
                for start in each(filled & filled >> 1 & !(filled << 1)) {
                    lines.check_extensions(kit, direction, number, start);
                }
            }
        }
        lines
    }

    /// Lays a legal play, and returns the tiles that it took.
    pub(super) fn lay(&mut self, kit: &Kit, placement: &Placement) -> Tiles {
        let direction = placement.direction;
        let [to_put, to_check, taken] = [(); _].map(|()| self.new_tiles(placement));
        for (square, laid) in to_put {
            self.put(kit.config(), square, laid);
        }
        for (square, _) in to_check {
            self.check_ends(kit, square, direction.crossing());
        }
        self.check_ends(kit, placement.start, direction);
        taken.map(|(_, laid)| laid.tile()).collect()
    }

    /// The squares that a play would fill, and the tiles that it would take.
    pub(super) fn additions(&self, placement: &Placement) -> (Squares, Tiles) {
        let mut squares = Squares::default();
        let new = self.new_tiles(placement).inspect(|&(square, _)| squares.add(square));
        let tiles = new.map(|(_, laid)| laid.tile()).collect();
        (squares, tiles)
    }

    /// The squares that must stay empty for a play to make the same words.
    pub(super) fn footprint(&self, placement: &Placement) -> Squares {
        let (mut squares, direction) = (Squares::default(), placement.direction);
        for (square, _) in self.new_tiles(placement) {
            squares.add(square);
            for way in [direction, direction.crossing()] {
                let (number, place) = square.in_line(way);
                self.ends_around(way, number, place)
                    .for_each(|end| squares.add(Square::of_line(way, number, end)));
            }
        }
        squares
    }

    fn new_tiles(&self, placement: &Placement) -> impl Iterator<Item = (Square, Laid)> + use<W> {
        let direction = placement.direction;
        let filled = self.get(direction, placement.start.in_line(direction).0).layout.filled;
        placement.letters().filter(move |(square, _)| !has(filled, square.in_line(direction).1))
    }

    /// The places just before and after the word through this one.
    fn ends_around(
        &self,
        direction: Direction,
        number: usize,
        place: usize,
    ) -> impl Iterator<Item = usize> + use<W> {
        let run = self.get(direction, number).layout.run_around(place);
        [run.start.wrapping_sub(1), run.end].into_iter().filter(|&end| end < SIZE)
    }

    pub(super) fn get(&self, direction: Direction, number: usize) -> &BoardLine<W> {
        &self.all[direction as usize * SIZE + number]
    }

    fn get_mut(&mut self, direction: Direction, number: usize) -> &mut BoardLine<W> {
        &mut self.all[direction as usize * SIZE + number]
    }

    fn put(&mut self, config: &Config, square: Square, laid: Laid) {
        self.tiles += 1;
        let tile = laid.letter.index() << 1 | usize::from(laid.is_blank);
        self.hash ^= absorb(0, (tile << 8 | square.index()) as u64);
        for direction in Direction::ALL {
            let (number, place) = square.in_line(direction);
            let BoardLine { layout, letters, .. } = self.get_mut(direction, number);
            letters[place] = laid.letter;
            layout.filled |= 1 << place;
            layout.hooks &= !(1 << place);
            layout.tile_values[place] = config.alphabet.value(laid.tile()) as u16;
        }
    }

    /// Updates the cross-checks just before and after a word, the only ones that it changes.
    fn check_ends(&mut self, kit: &Kit, square: Square, direction: Direction) {
        let (number, place) = square.in_line(direction);
        for end in self.ends_around(direction, number, place) {
            self.check_hook(kit, direction.crossing(), end, number);
        }
        self.check_extensions(kit, direction, number, place);
    }

    fn check_extensions(&mut self, kit: &Kit, direction: Direction, number: usize, place: usize) {
        let line = self.get_mut(direction, number);
        let run = line.layout.run_around(place);
        if run.len() > 1 {
            line.extensions[run.start] =
                kit.lexicon().graph().extensions(&line.letters[run.clone()]);
        }
    }

    /// Works out the cross-check of a place that has a tile beside it, unless it is filled or
    /// disabled.
    fn check_hook(&mut self, kit: &Kit, direction: Direction, number: usize, place: usize) {
        let layout = &self.get(direction, number).layout;
        if !has(layout.enabled & !layout.filled, place) {
            return;
        }
        let across = self.get(direction.crossing(), place);
        let run = across.layout.run_around(number);
        let (before, after) = (run.start..number, number + 1..run.end);
        let tile_values =
            before.clone().chain(after.clone()).map(|at| across.layout.tile_values[at]);
        let tile_values = tile_values.sum();
        let cross_set =
            kit.lexicon().letters_between(&across.letters[before], &across.letters[after]);
        let line = self.get_mut(direction, number);
        line.layout.hooks |= 1 << place;
        line.layout.tile_values[place] = tile_values;
        line.cross_sets[place] = cross_set;
    }
}
