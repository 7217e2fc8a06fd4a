//! Numbers the groups of one to three tiles, the smaller groups first.

use crate::words::leave_values::RackMask;
use crate::words::{Alphabet, Letter, Tile, Tiles};

pub(super) const LARGEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Groups {
    letters: usize,
}

impl Groups {
    pub(super) fn new(alphabet: &Alphabet) -> Self {
        Self { letters: alphabet.kinds().len() }
    }

    /// One tile of each kind, in order.
    pub(super) fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        Letter::first(self.letters).map(Tile::from).chain([Tile::BLANK])
    }

    pub(super) fn count_up_to(self, size: usize) -> usize {
        (1..=size).map(|size| choices(self.letters + 1, size)).sum()
    }

    /// `group` must be in order.
    #[inline(always)]
    pub(super) fn index(self, group: &[Tile]) -> usize {
        let kind = |tile: &Tile| tile.letter().map_or(self.letters, Letter::index);
        let earlier = group.iter().enumerate().map(|(place, tile)| choices(kind(tile), place + 1));
        self.count_up_to(group.len() - 1) + earlier.sum::<usize>()
    }

    /// Every group, in the order of their indexes.
    pub(super) fn all(self) -> impl Iterator<Item = Tiles> {
        let up_to = move |last: Tile| self.tiles().take_while(move |&tile| tile <= last);
        let ones = self.tiles().map(|a| Tiles::from_iter([a]));
        let twos = self.tiles().flat_map(move |b| up_to(b).map(move |a| Tiles::from_iter([a, b])));
        let threes = self.tiles().flat_map(move |c| {
            up_to(c).flat_map(move |b| up_to(b).map(move |a| Tiles::from_iter([a, b, c])))
        });
        ones.chain(twos).chain(threes)
    }

    /// Visits each group within `tiles`, which must be in order, as their part and its index.
    pub(super) fn each_within(self, tiles: &[Tile], mut visit: impl FnMut(RackMask, usize)) {
        for (third, &c) in tiles.iter().enumerate() {
            visit(1 << third, self.index(&[c]));
            for (second, &b) in tiles[..third].iter().enumerate() {
                let pair = 1 << second | 1 << third;
                visit(pair, self.index(&[b, c]));
                for (first, &a) in tiles[..second].iter().enumerate() {
                    visit(1 << first | pair, self.index(&[a, b, c]));
                }
            }
        }
    }
}

/// The ways to choose `size` tiles of so many kinds.
#[inline(always)]
fn choices(kinds: usize, size: usize) -> usize {
    match size {
        1 => kinds,
        2 => kinds * (kinds + 1) / 2,
        _ => kinds * (kinds + 1) * (kinds + 2) / 6,
    }
}
