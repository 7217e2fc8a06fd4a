//! What a config file says: the tiles, the fields and the rules.

mod element;
mod field;
mod xml;

use std::sync::{Arc, OnceLock};

pub(crate) use field::Field;

use super::alphabet::Kind;
use super::{Alphabet, MIN_SEATS, Placement, SIZE, Square, Tiles};

/// A game ends after this many scoreless turns in a row, whatever its config.
pub(crate) const MAX_SCORELESS_TURNS: u32 = 50;
/// The highest bonus or number of turns that a rule may give.
pub(crate) const MAX_RULE_VALUE: u32 = 1_000_000;
/// Fifty times the largest alphabet with a region for every field.
pub(crate) const MAX_CONFIG_BYTES: usize = 1 << 20;

const USUAL_RACK: usize = 7;
/// The ways to lay many blanks among many letters would take hours to go through.
const MAX_BLANKS_FOR_LARGE_RACKS: u32 = 2;

static BUILT_IN: [BuiltIn; 7] = [
    BuiltIn::new("standard", include_str!("../data/standard.xml")),
    BuiltIn::new("small", include_str!("../data/small.xml")),
    BuiltIn::new("polish", include_str!("../data/polish.xml")),
    BuiltIn::new("spanish", include_str!("../data/spanish.xml")),
    BuiltIn::new("catalan", include_str!("../data/catalan.xml")),
    BuiltIn::new("german", include_str!("../data/german.xml")),
    BuiltIn::new("french", include_str!("../data/french.xml")),
];

/// A config that is compiled in, and parsed when it is first asked for.
struct BuiltIn {
    name: &'static str,
    xml: &'static str,
    parsed: OnceLock<Arc<Config>>,
}

impl BuiltIn {
    const fn new(name: &'static str, xml: &'static str) -> Self {
        Self { name, xml, parsed: OnceLock::new() }
    }

    fn config(&self) -> Arc<Config> {
        let parse = || Config::from_xml(self.name, self.xml.as_bytes());
        self.parsed.get_or_init(|| parse().expect("a built-in config is sound").into()).clone()
    }
}

/// The tiles, the board and the rules of a word game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    name: String,
    pub(crate) alphabet: Alphabet,
    fields: [Field; SIZE * SIZE],
    pub(crate) rules: WordRules,
}

/// What a config's `<Rules>` say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WordRules {
    pub(crate) start: Option<Start>,
    pub(crate) rack_size: usize,
    pub(crate) all_tiles_bonus: u32,
    pub(crate) ends_on_full_board: bool,
    /// The pauses in a row that end the game, or 0 if none do.
    pub(crate) pauses: u32,
    /// The scoreless turns in a row that end the game. A config turns 0 into the most there may be.
    pub(crate) scoreless_turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) square: Square,
    /// The opening need only cover the field, not begin on it.
    pub(crate) flexible: bool,
}

/// Parts of a config that are sound by themselves, but not together.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Conflict {
    #[error("every field is disabled; enable some with a FieldRegion")]
    NoField,
    #[error("the start field at {0} is disabled; move it, or enable that field")]
    StartDisabled(Square),
    #[error("too few tiles to deal: {MIN_SEATS} racks take {needed}, and there are {tiles}")]
    TooFewTiles { needed: usize, tiles: usize },
    #[error(
        "with racks of more than {USUAL_RACK} tiles there are at most {MAX_BLANKS_FOR_LARGE_RACKS} blanks, not {0}"
    )]
    TooManyBlanks(u32),
}

impl Default for WordRules {
    fn default() -> Self {
        Self {
            start: None,
            rack_size: USUAL_RACK,
            all_tiles_bonus: 50,
            ends_on_full_board: false,
            pauses: 0,
            scoreless_turns: 0,
        }
    }
}

impl Config {
    /// The built-in config `standard`, `small`, `polish`, `spanish`, `catalan`, `german` or `french`.
    ///
    /// ```
    /// use croupier::words::Config;
    ///
    /// assert_eq!(Config::built_in("polish").unwrap().name(), "polish");
    /// assert!(Config::built_in("klingon").is_none());
    /// ```
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        BUILT_IN.iter().find(|own| own.name == name).map(BuiltIn::config)
    }

    /// Reads a config in Sakreble's XML, and gives it a name.
    ///
    /// # Errors
    ///
    /// At the first mistake, with its line.
    pub fn from_xml(name: &str, xml: &[u8]) -> Result<Self, super::FileError> {
        xml::read(name, xml)
    }

    /// The name that `new_game` knows it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole word of a placement, in the names of its letters. A name of several characters
    /// is in brackets, as in `[ch]ico`.
    pub fn word(&self, placement: &Placement) -> String {
        self.alphabet.spell_word(&placement.word)
    }

    /// The names of tiles in the order of the alphabet, and then `?` for each blank.
    pub fn letters(&self, tiles: Tiles) -> String {
        self.alphabet.spell(tiles.iter())
    }

    pub(super) fn standard() -> Arc<Self> {
        Self::built_in("standard").expect("it is built in")
    }

    /// The default first.
    pub(crate) fn built_in_names<'a>() -> [&'a str; BUILT_IN.len()] {
        BUILT_IN.each_ref().map(|own| own.name)
    }

    pub(crate) fn new(
        name: &str,
        alphabet: Alphabet,
        fields: [Field; SIZE * SIZE],
        rules: WordRules,
    ) -> Result<Self, Conflict> {
        let scoreless_turns = match rules.scoreless_turns {
            0 => MAX_SCORELESS_TURNS,
            turns => turns.min(MAX_SCORELESS_TURNS),
        };
        let rules = WordRules { scoreless_turns, ..rules };
        let config = Self { name: name.into(), alphabet, fields, rules };
        let (needed, tiles) = (MIN_SEATS * rules.rack_size, config.alphabet.tiles().count());
        let blanks = config.alphabet.blanks();
        match rules.start {
            _ if config.enabled_fields() == 0 => Err(Conflict::NoField),
            Some(Start { square, .. }) if config.field(square) == Field::Disabled => {
                Err(Conflict::StartDisabled(square))
            }
            _ if tiles < needed => Err(Conflict::TooFewTiles { needed, tiles }),
            _ if rules.rack_size > USUAL_RACK && blanks > MAX_BLANKS_FOR_LARGE_RACKS => {
                Err(Conflict::TooManyBlanks(blanks))
            }
            _ => Ok(config),
        }
    }

    pub(crate) fn field(&self, square: Square) -> Field {
        self.fields[square.index()]
    }

    /// Each row as the symbols of its fields.
    pub(crate) fn field_rows(&self) -> [String; SIZE] {
        std::array::from_fn(|y| {
            self.fields[y * SIZE..][..SIZE].iter().map(|field| field.symbol()).collect()
        })
    }

    /// Differs whenever two configs play differently. Reports show a hash of this text, so renaming
    /// a type or field that it prints would change them.
    pub(crate) fn fingerprint(&self) -> blake3::Hash {
        let WordRules {
            start,
            rack_size,
            all_tiles_bonus,
            ends_on_full_board,
            pauses,
            scoreless_turns,
        } = self.rules;
        let (kinds, blanks, rows) =
            (self.alphabet.kinds(), self.alphabet.blanks(), self.field_rows());
        let text = format!(
            "({kinds:?}, {blanks}, {rows:?}, Rules {{ start: {start:?}, rack_size: {rack_size}, \
             all_tiles_bonus: {all_tiles_bonus}, ends_on_full_board: {ends_on_full_board}, \
             pauses: {pauses}, scoreless_turns: {scoreless_turns} }})"
        );
        blake3::hash(text.as_bytes())
    }

    /// Whether both deal the same racks.
    pub(super) fn has_tiles_of(&self, other: &Self) -> bool {
        fn tiles(kind: &Kind) -> (&str, u32, u32) {
            (&kind.name, kind.count, kind.value)
        }
        self.alphabet.kinds().iter().map(tiles).eq(other.alphabet.kinds().iter().map(tiles))
            && self.alphabet.blanks() == other.alphabet.blanks()
            && self.rules.rack_size == other.rules.rack_size
    }

    /// How many tiles a player draws who lays `laid` of `rack`, if the bag has that many.
    pub(super) fn tiles_to_draw(&self, rack: Tiles, laid: Tiles) -> usize {
        self.rules.rack_size + laid.len() - rack.len()
    }

    /// Whether a play ends the game, given its player's rack after drawing and the number of tiles
    /// that the board then has.
    pub(super) fn is_final_play(&self, rack: Tiles, on_board: usize) -> bool {
        rack.is_empty() || (self.rules.ends_on_full_board && on_board == self.enabled_fields())
    }

    /// The free fields of a board with so many tiles.
    pub(super) fn room_beside(&self, tiles: usize) -> usize {
        self.enabled_fields().saturating_sub(tiles)
    }

    pub(super) fn enabled_fields(&self) -> usize {
        self.fields.iter().filter(|&&field| field != Field::Disabled).count()
    }

    /// The bonus for laying this many tiles in one play.
    pub(super) fn bonus_for(&self, tiles: usize) -> i64 {
        if tiles == self.rules.rack_size { self.rules.all_tiles_bonus.into() } else { 0 }
    }

    /// The fewest tiles in the bag that allow an exchange.
    pub(super) fn exchange_minimum(&self) -> usize {
        self.rules.rack_size
    }

    pub(super) fn allows_exchange(&self, rack: Tiles, bag: usize) -> bool {
        !rack.is_empty() && bag >= self.exchange_minimum()
    }
}
