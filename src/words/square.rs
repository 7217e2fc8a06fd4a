//! Places on the board.

use std::fmt;

use super::SIZE;

/// A place on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    y: u8,
    x: u8,
}

/// The way that a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

impl Square {
    /// The square in column `x` and row `y`, both from 0, or `None` off the board.
    pub fn new(x: usize, y: usize) -> Option<Self> {
        (x < SIZE && y < SIZE).then_some(Self { x: x as u8, y: y as u8 })
    }

    /// The column, from 0 at the left.
    pub fn x(self) -> usize {
        self.x.into()
    }

    /// The row, from 0 at the top.
    pub fn y(self) -> usize {
        self.y.into()
    }

    /// The squares of one row or column.
    pub(crate) fn line(direction: Direction, number: usize) -> [Self; SIZE] {
        std::array::from_fn(|place| Self::of_line(direction, number, place))
    }

    /// The square at `place` in the row or column `number`.
    pub(super) fn of_line(direction: Direction, number: usize, place: usize) -> Self {
        match direction {
            Direction::Across => Self { x: place as u8, y: number as u8 },
            Direction::Down => Self { x: number as u8, y: place as u8 },
        }
    }

    /// The number of its row or column, and its place there.
    pub(super) fn in_line(self, direction: Direction) -> (usize, usize) {
        match direction {
            Direction::Across => (self.y(), self.x()),
            Direction::Down => (self.x(), self.y()),
        }
    }

    /// Every square, row by row.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SIZE).flat_map(|y| Self::line(Direction::Across, y))
    }

    pub(super) fn index(self) -> usize {
        self.y() * SIZE + self.x()
    }

    /// The square `steps` further on, if that is on the board.
    pub(crate) fn shifted(self, direction: Direction, steps: isize) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.x().checked_add_signed(steps)?, self.y()),
            Direction::Down => Self::new(self.x(), self.y().checked_add_signed(steps)?),
        }
    }

    /// This square and those after it, up to the edge.
    pub(crate) fn onwards(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |square| square.shifted(direction, 1))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "x {}, y {}", self.x, self.y)
    }
}

impl Direction {
    pub(crate) const ALL: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) fn crossing(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}
