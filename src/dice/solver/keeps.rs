//! The 462 sets of up to five dice, numbered by size, and how one more die links them.

use std::sync::LazyLock;

use crate::dice::Face;
use crate::dice::tally::Tally;

/// The sets of fewer than five dice come first. The 252 whole rolls follow.
pub(super) const PARTIAL_KEEPS: usize = 210;
pub(super) const KEEPS: usize = 462;

pub(super) struct Keeps {
    tallies: Vec<Tally>,
    /// For each partial keep, the keep that each face turns it into.
    pub(super) extensions: [[u16; 6]; PARTIAL_KEEPS],
    /// For each whole roll, the orders in which its dice can fall.
    pub(super) ways_to_roll: [u16; KEEPS - PARTIAL_KEEPS],
}

static SHARED: LazyLock<Keeps> = LazyLock::new(Keeps::build);

impl Keeps {
    pub(super) fn get() -> &'static Self {
        &SHARED
    }

    /// A breadth-first walk from the empty keep numbers them by size.
    fn build() -> Self {
        let mut tallies = vec![Tally::default()];
        let mut numbers = std::collections::BTreeMap::new();
        let extensions: [[u16; 6]; _] = std::array::from_fn(|keep| {
            Face::ALL.map(|face| {
                let extended = tallies[keep].with(face);
                *numbers.entry(extended).or_insert_with(|| {
                    tallies.push(extended);
                    tallies.len() as u16 - 1
                })
            })
        });
        let mut ways = [0; KEEPS];
        ways[0] = 1;
        for (keep, extensions) in extensions.iter().enumerate() {
            for &extension in extensions {
                ways[usize::from(extension)] += ways[keep];
            }
        }
        Self {
            tallies,
            extensions,
            ways_to_roll: std::array::from_fn(|roll| ways[PARTIAL_KEEPS + roll]),
        }
    }

    /// The number of the keep made of at most five `faces`.
    pub(super) fn number(&self, faces: impl IntoIterator<Item = Face>) -> usize {
        faces.into_iter().fold(0, |keep, face| self.extensions[keep][face.index()].into())
    }

    /// Each whole roll with its number.
    pub(super) fn rolls(&self) -> impl Iterator<Item = (usize, Tally)> {
        self.tallies.iter().copied().enumerate().skip(PARTIAL_KEEPS)
    }
}

/// Each of the 252 ways that five dice can fall, order aside.
pub(crate) fn every_roll() -> impl Iterator<Item = Tally> {
    Keeps::get().rolls().map(|(_, roll)| roll)
}
