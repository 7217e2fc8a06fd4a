//! The bag. A seed keeps its bag for good, so nothing here may change. `docs/seeds.md` specifies it.

use super::{Tile, Tiles};
use crate::chance::{Chance, Purpose};

/// Tiles in a shuffled row. Draws come from its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    seed: u64,
    tiles: Vec<Tile>,
    /// How often tiles were mixed in. Each time has its own stream.
    mixings: u64,
}

impl Bag {
    pub(super) fn new(seed: u64, tiles: impl IntoIterator<Item = Tile>) -> Self {
        let mut bag = Self { seed, tiles: Vec::new(), mixings: 0 };
        bag.mix_in(tiles);
        bag
    }

    /// Shuffles the tiles as a new bag of just those would be.
    pub(super) fn reseed(&mut self, seed: u64) {
        self.tiles.sort_unstable();
        *self = Self::new(seed, std::mem::take(&mut self.tiles));
    }

    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    /// Adds each tile with one step of a Fisher–Yates shuffle, so every order stays equally likely.
    pub(super) fn mix_in(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        let mut chance = Chance::new(self.seed, Purpose::Bag, 0, self.mixings);
        self.mixings += 1;
        for tile in tiles {
            let last = self.tiles.len();
            self.tiles.push(tile);
            self.tiles.swap(last, chance.below(last as u32 + 1) as usize);
        }
    }

    /// Draws `count` tiles, or as many as there are.
    pub(super) fn draw(&mut self, count: usize) -> Tiles {
        self.tiles.drain(self.tiles.len().saturating_sub(count)..).collect()
    }

    /// Takes out one such tile, if there is one.
    pub(super) fn pick(&mut self, tile: Tile) -> Option<Tile> {
        let place = self.tiles.iter().rposition(|&own| own == tile)?;
        Some(self.tiles.swap_remove(place))
    }
}
