//! Letters, tiles and racks.

use tinyvec::ArrayVec;

use super::SIZE;

/// A letter, by its place in the config's alphabet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Letter(pub(super) u8);

/// Letters that fit in a row of the board.
pub(crate) type Word = ArrayVec<[Letter; SIZE]>;

/// A tile off the board: a letter's own, or a blank. Blanks sort last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile(u8);

/// A few tiles in no order of their own, such as a rack. [`Config`](super::Config) spells them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles(ArrayVec<[Tile; Tiles::CAPACITY]>);

impl Letter {
    /// The letters of an alphabet of this size.
    pub(super) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(|index| Self(index as u8))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Tile {
    pub(crate) const BLANK: Self = Self(u8::MAX);

    /// `None` for a blank.
    pub(crate) fn letter(self) -> Option<Letter> {
        (self != Self::BLANK).then_some(Letter(self.0))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl From<Letter> for Tile {
    fn from(letter: Letter) -> Self {
        Self(letter.0)
    }
}

impl Tiles {
    /// The largest rack: enough to fill a row.
    pub(crate) const CAPACITY: usize = SIZE;

    /// How many tiles there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn blanks(&self) -> usize {
        self.0.iter().filter(|&&tile| tile == Tile::BLANK).count()
    }

    pub(super) fn as_slice(&self) -> &[Tile] {
        &self.0
    }

    /// The tiles in the order of the alphabet.
    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = Tile> {
        self.0.into_iter()
    }

    /// Removes one such tile, if there is one.
    pub(super) fn take(&mut self, tile: Tile) -> Option<Tile> {
        self.0.binary_search(&tile).ok().map(|place| self.0.remove(place))
    }

    pub(super) fn pop(&mut self) -> Option<Tile> {
        self.0.pop()
    }

    /// What remains without those of `others` that are here.
    pub(crate) fn without(mut self, others: Self) -> Self {
        for tile in others.iter() {
            self.take(tile);
        }
        self
    }

    /// The fewest tiles that have both these and `others` in them, unless that is over `most`.
    pub(super) fn union(self, others: Self, most: usize) -> Option<Self> {
        let more = others.without(self);
        (self.len() + more.len() <= most).then(|| self.iter().chain(more.iter()).collect())
    }

    /// Every distinct choice of one tile or more.
    pub(super) fn choices(self) -> Vec<Self> {
        let mut choices = vec![Self::default()];
        for alike in self.0.chunk_by(|a, b| a == b) {
            let with_some = |count| {
                let more = alike[..count].iter().copied();
                choices.iter().map(move |choice| choice.iter().chain(more.clone()).collect())
            };
            choices = (0..=alike.len()).flat_map(with_some).collect();
        }
        choices.split_off(1)
    }
}

/// Panics beyond the largest rack.
impl Extend<Tile> for Tiles {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        self.0.extend(tiles);
        self.0.sort_unstable();
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut collected = Self::default();
        collected.extend(tiles);
        collected
    }
}
