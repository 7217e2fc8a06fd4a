//! Leave values. A *leave* is the tiles that a move keeps, and its value is how many more points
//! they bring in later turns than tiles drawn at random.
//!
//! That value is the sum of one term for each of its tiles, each pair and each triple. Pairs hold
//! most of what players know, such as `qu`, doubles, and the balance of vowels.

mod file;
mod groups;
#[cfg(feature = "cli")]
pub(crate) mod training;

use std::sync::{Arc, LazyLock};

use super::equity::{Equity, POINT};
use super::leave_values::LeaveValues;
use super::{Config, Tiles};
pub(crate) use file::LeavesFile;
use groups::Groups;

/// Enough for every group of three in the largest alphabet.
pub(crate) const MAX_LEAVES_BYTES: usize = 64 << 20;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Leaves {
    groups: Groups,
    /// By the index of their group. Those past the end are 0.
    terms: Vec<i32>,
    /// What an average turn earns.
    turn: Equity,
}

impl Leaves {
    /// The trained ones if `config` has the tiles of `standard`, or else a guess.
    pub(super) fn default_for(config: &Config) -> Arc<Self> {
        static STANDARD: LazyLock<Arc<Leaves>> = LazyLock::new(|| {
            let file = LeavesFile::read(include_bytes!("../data/standard.leaves"));
            let leaves = file.and_then(|file| file.leaves(&Config::standard()));
            leaves.expect("the built-in leaves are sound").into()
        });
        match config.has_tiles_of(&Config::standard()) {
            true => STANDARD.clone(),
            false => Self::guess(config).into(),
        }
    }

    /// What holds in any language: a blank is worth most of a turn, a tile has a high value because
    /// it is hard to play, and two of a kind spell less than two kinds.
    fn guess(config: &Config) -> Self {
        let (alphabet, groups) = (&config.alphabet, Groups::new(&config.alphabet));
        let mean =
            POINT * alphabet.face_value(alphabet.tiles()) / alphabet.tiles().count() as Equity;
        let turn = (mean * config.rules.rack_size as Equity * 5 / 2).max(POINT);
        let mut terms = vec![0; groups.count_up_to(2)];
        for tile in groups.tiles() {
            let (alone, twice) = match tile.letter() {
                Some(_) => ((mean - POINT * alphabet.value(tile)) * 2 / 3, -turn / 7),
                None => (turn * 2 / 3, -turn / 4),
            };
            terms[groups.index(&[tile])] = alone as i32;
            terms[groups.index(&[tile, tile])] = twice as i32;
        }
        Self { groups, terms, turn }
    }

    pub(super) fn average_turn(&self) -> Equity {
        self.turn
    }

    pub(super) fn values_for(&self, rack: Tiles) -> LeaveValues {
        let mut terms = Vec::with_capacity(64);
        self.groups
            .each_within(rack.as_slice(), |part, index| terms.push((part, self.term(index))));
        LeaveValues::adding_up(rack, terms)
    }

    /// Differs whenever two sets of leaves advise differently.
    pub(crate) fn fingerprint(&self) -> blake3::Hash {
        blake3::hash(format!("{self:?}").as_bytes())
    }

    fn term(&self, index: usize) -> Equity {
        self.terms.get(index).map_or(0, |&term| term.into())
    }
}
