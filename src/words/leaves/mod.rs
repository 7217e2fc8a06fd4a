//! Leave values. A *leave* is the tiles that a move keeps, and its value is how many more points
//! they bring in later turns than tiles drawn at random.
//!
//! That value is the sum of one term for each of its tiles, each pair and each triple. Pairs hold
//! most of what players know, such as `qu`, doubles, and the balance of vowels. Other programs
//! list every leave instead.

mod file;
mod groups;
mod listed;
mod source;
#[cfg(feature = "cli")]
pub(crate) mod training;

use std::sync::{Arc, OnceLock};

use super::equity::{Equity, POINT};
use super::leave_values::LeaveValues;
use super::{Config, Tiles};
pub(crate) use file::LeavesFile;
use groups::Groups;
use listed::Listed;
pub(crate) use source::Source;

/// Enough for every group of three in the largest alphabet.
pub(crate) const MAX_LEAVES_BYTES: usize = 64 << 20;

/// Each by the name of its config.
const TRAINED: [(&str, &str); 6] = [
    ("standard", include_str!("../data/standard.leaves")),
    ("polish", include_str!("../data/polish.leaves")),
    ("spanish", include_str!("../data/spanish.leaves")),
    ("catalan", include_str!("../data/catalan.leaves")),
    ("german", include_str!("../data/german.leaves")),
    ("french", include_str!("../data/french.leaves")),
];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Leaves {
    groups: Groups,
    /// By the index of their group. Those past the end are 0.
    terms: Vec<i32>,
    /// These stand in for the terms.
    listed: Option<Listed>,
    /// What an average turn earns.
    turn: Equity,
}

impl Leaves {
    /// The trained ones of the built-in config with the same tiles, or else a guess.
    pub(super) fn default_for(config: &Config) -> Arc<Self> {
        static READ: [OnceLock<Arc<Leaves>>; TRAINED.len()] = [const { OnceLock::new() }; _];
        let has_tiles = |name| Config::built_in(name).is_some_and(|own| config.has_tiles_of(&own));
        let Some(place) = TRAINED.iter().position(|(name, _)| has_tiles(name)) else {
            return Self::guess(config).into();
        };
        let read = || LeavesFile::read(TRAINED[place].1).and_then(|file| file.leaves(config));
        READ[place].get_or_init(|| read().expect("the built-in leaves are sound").into()).clone()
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
        Self { groups, terms, listed: None, turn }
    }

    pub(super) fn average_turn(&self) -> Equity {
        self.turn
    }

    pub(super) fn values_for(&self, rack: Tiles) -> LeaveValues {
        if let Some(listed) = &self.listed {
            return listed.values_for(rack);
        }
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
