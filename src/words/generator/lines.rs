//! The board as its rows and columns, kept up to date tile by tile.

use super::line::{BoardLine, each, has};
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
            }
        }
        lines
    }

    /// Lays a legal play, and returns the tiles that it took.
    pub(super) fn lay(&mut self, kit: &Kit, placement: &Placement) -> Tiles {
        let direction = placement.direction;
        let filled = self.get(direction, placement.start.in_line(direction).0).layout.filled;
        let new =
            || placement.letters().filter(|(square, _)| !has(filled, square.in_line(direction).1));
        for (square, laid) in new() {
            self.put(kit.config(), square, laid);
        }
        for (square, _) in new() {
            self.check_ends(kit, square, direction.crossing());
        }
        self.check_ends(kit, placement.start, direction);
        new().map(|(_, laid)| laid.tile()).collect()
    }

    fn get(&self, direction: Direction, number: usize) -> &BoardLine<W> {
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
        let run = self.get(direction, number).layout.run_around(place);
        for end in [run.start.wrapping_sub(1), run.end].into_iter().filter(|&end| end < SIZE) {
            self.check_hook(kit, direction.crossing(), end, number);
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
