//! Leave values. A *leave* is the tiles that a move keeps, and its value is how many more points
//! they bring in later turns than tiles drawn at random.
//!
//! That value is the sum of one term for each of its tiles, each pair and each triple. Pairs hold
//! most of what players know, such as `qu`, doubles, and the balance of vowels. Other programs
//! list every leave instead.

mod file;
mod groups;
mod listed;
mod opening_costs;
#[cfg(feature = "cli")]
mod opening_fit;
mod source;
#[cfg(feature = "cli")]
pub(crate) mod training;

use std::sync::{Arc, OnceLock};

use super::equity::{Equity, POINT};
use super::leave_values::LeaveValues;
use super::{Alphabet, Config, Tile, Tiles};
pub(crate) use file::LeavesFile;
use groups::Groups;
use listed::Listed;
use opening_costs::OpeningCosts;
pub(crate) use source::Source;

/// Enough for every group of three in the largest alphabet.
pub(crate) const MAX_LEAVES_BYTES: usize = 64 << 20;

/// Each by the name of its config, and any word that a list must have for it. The first that fits
/// serves. Where `qi` is no word, as in ENABLE and the older tournament lists, a Q is far worse.
const TRAINED: [(&str, Option<&str>, &str); 7] = [
    ("standard", Some("qi"), include_str!("../data/standard.leaves")),
    ("standard", None, include_str!("../data/enable.leaves")),
    ("polish", None, include_str!("../data/polish.leaves")),
    ("spanish", None, include_str!("../data/spanish.leaves")),
    ("catalan", None, include_str!("../data/catalan.leaves")),
    ("german", None, include_str!("../data/german.leaves")),
    ("french", None, include_str!("../data/french.leaves")),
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
    opening_costs: OpeningCosts,
}

impl Leaves {
    fn new(groups: Groups, terms: Vec<i32>, turn: Equity) -> Self {
        Self { groups, terms, listed: None, turn, opening_costs: OpeningCosts::default() }
    }

    /// The trained ones of the built-in config with the same tiles, or else a guess.
    pub(super) fn built_in(config: &Config, has_word: impl Fn(&str) -> bool) -> Arc<Self> {
        static READ: [OnceLock<Arc<Leaves>>; TRAINED.len()] = [const { OnceLock::new() }; _];
        let has_tiles = |name| Config::built_in(name).is_some_and(|own| config.has_tiles_of(&own));
        let fits = TRAINED
            .iter()
            .position(|(name, word, _)| has_tiles(name) && word.is_none_or(&has_word));
        let Some(place) = fits else { return Self::guess(config).into() };
        let read = || LeavesFile::read(TRAINED[place].2).and_then(|file| file.leaves(config));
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
        Self::new(groups, terms, turn)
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

    /// What one tile from the `hidden` ones adds to each leave, beyond a tile from the whole set.
    /// They must be in order.
    pub(super) fn values_of_draw(
        &self,
        alphabet: &Alphabet,
        rack: Tiles,
        hidden: &[Tile],
    ) -> LeaveValues {
        let total: u32 = self.groups.tiles().map(|tile| alphabet.count(tile)).sum();
        let (mut alone, mut beside, mut rest) = (0.0, [0.0; Tiles::CAPACITY], hidden);
        for tile in self.groups.tiles() {
            let left = rest.iter().take_while(|&&own| own == tile).count();
            rest = &rest[left..];
            let chance = left as f64 / hidden.len().max(1) as f64;
            // Training never draws the very tile that is held.
            let excess = |held: u32, same: u32| {
                chance
                    - f64::from(alphabet.count(tile).saturating_sub(same))
                        / f64::from(total.saturating_sub(held).max(1))
            };
            alone += excess(0, 0) * self.term(self.groups.index(&[tile])) as f64;
            for (own, beside) in rack.iter().zip(&mut beside) {
                let pair = self.term(self.groups.index(&[own.min(tile), own.max(tile)]));
                *beside += excess(1, (own == tile).into()) * pair as f64;
            }
        }
        let terms = (0..rack.len()).map(|slot| (1 << slot, beside[slot] as Equity));
        LeaveValues::adding_up(rack, terms.chain([(0, alone as Equity)]))
    }

    pub(super) fn opening_costs(&self) -> &OpeningCosts {
        &self.opening_costs
    }

    /// Differs whenever two sets of leaves advise differently.
    pub(crate) fn fingerprint(&self) -> blake3::Hash {
        blake3::hash(format!("{self:?}").as_bytes())
    }

    fn term(&self, index: usize) -> Equity {
        self.terms.get(index).map_or(0, |&term| term.into())
    }
}
