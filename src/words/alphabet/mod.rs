//! A config's tiles, and the marks that fold into them.

mod reading;
mod writing;

use std::collections::BTreeMap;
use std::fmt;

use hashbrown::HashMap;
pub(crate) use reading::{Joining, Sign};
use unicode_normalization::UnicodeNormalization;

use super::{Letter, Tile};
use crate::text::excerpt;

/// Sakreble's dictionary file has a byte for no more.
pub(crate) const MAX_LETTERS: usize = 252;
/// The highest count or value of a letter.
pub(crate) const MAX_AMOUNT: u32 = 1_000;
/// Hungarian's `dzs` has three.
const MAX_NAME_CHARS: usize = 4;
pub(crate) const MAX_SHOW_CHARS: usize = 64;
pub(crate) const MAX_FOLDS: usize = 1_000;
pub(crate) const BLANK_NAME: char = '?';
pub(crate) const NO_TILE_NAME: char = '.';
const BRACKETS: [char; 2] = ['[', ']'];

/// A letter and its tiles.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Kind {
    pub(crate) name: String,
    pub(crate) count: u32,
    pub(crate) value: u32,
    pub(crate) show: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alphabet {
    kinds: Vec<Kind>,
    blanks: u32,
    /// Each letter by its name, and by its other case unless that names a letter too.
    by_character: HashMap<char, Letter>,
    /// By their first character, and then the longest first.
    digraphs: HashMap<char, Vec<Digraph>>,
    /// What each marked character is read as, in small letters.
    folds: BTreeMap<char, String>,
}

/// A letter whose name has several characters, such as the Spanish `ch`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Digraph {
    letter: Letter,
    small: Vec<char>,
    /// Its characters are letters too, so a rack could hold them apart.
    is_ambiguous: bool,
}

impl Kind {
    pub(crate) fn new(
        name: &str,
        count: u32,
        value: u32,
        show: Option<&str>,
    ) -> Result<Self, String> {
        let quoted = excerpt(name);
        let bare = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let name: String = bare.unwrap_or(name).nfc().take(MAX_NAME_CHARS + 1).collect();
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return Err(format!(
                "a letter's name has 1 to {MAX_NAME_CHARS} characters, not \"{quoted}\""
            ));
        }
        let is_reserved = |c: char| {
            [BLANK_NAME, NO_TILE_NAME].contains(&c) || c.is_whitespace() || c.is_control()
        };
        if name.contains(is_reserved) {
            return Err(format!(
                "\"{quoted}\" cannot name a letter: {BLANK_NAME} is a blank, {NO_TILE_NAME} is an \
                 empty field, and spaces part words"
            ));
        }
        let show = show.map_or_else(|| name.clone(), String::from);
        if show.chars().count() > MAX_SHOW_CHARS {
            return Err(format!("show has at most {MAX_SHOW_CHARS} characters"));
        }
        Ok(Self { name, count, value, show })
    }

    /// `None` for a digraph.
    fn character(&self) -> Option<char> {
        only(self.name.chars())
    }

    /// The name in its other case. A capital in `show` knows best, as with the Turkish İ and I.
    fn other_cases(&self) -> [Option<char>; 3] {
        let Some(name) = self.character() else { return [None; 3] };
        let shown = only(self.show.nfc()).filter(|shown| shown.is_uppercase());
        [shown, only(name.to_uppercase()), only(name.to_lowercase())]
    }
}

/// A config's fingerprint is a hash of this text, in which one character is quoted as a `char`.
impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kind = f.debug_struct("Kind");
        match self.character() {
            Some(character) => kind.field("name", &character),
            None => kind.field("name", &self.name),
        };
        kind.field("count", &self.count)
            .field("value", &self.value)
            .field("show", &self.show)
            .finish()
    }
}

impl Alphabet {
    /// Fails with the place of the letter that is at fault, if one is.
    pub(crate) fn new(kinds: Vec<Kind>, blanks: u32) -> Result<Self, (Option<usize>, String)> {
        if !(1..=MAX_LETTERS).contains(&kinds.len()) {
            let message =
                format!("an alphabet has 1 to {MAX_LETTERS} letters, not {}", kinds.len());
            return Err((None, message));
        }
        let (by_character, digraphs, folds) = Default::default();
        let mut alphabet = Self { kinds: kinds.clone(), blanks, by_character, digraphs, folds };
        let letters = || (0..=u8::MAX).map(Letter).zip(&kinds);
        let fault = |letter: Letter, why: &str| {
            (Some(letter.index()), format!("the letter \"{}\" {why}", kinds[letter.index()].name))
        };
        for (letter, name) in letters().filter_map(|(own, kind)| Some((own, kind.character()?))) {
            if alphabet.by_character.insert(name, letter).is_some() {
                return Err(fault(letter, "is given twice"));
            }
        }
        for preference in 0..3 {
            for (letter, kind) in letters() {
                if let Some(character) = kind.other_cases()[preference] {
                    alphabet.by_character.entry(character).or_insert(letter);
                }
            }
        }
        for (letter, kind) in letters().filter(|(_, kind)| kind.character().is_none()) {
            if !alphabet.add_digraph(letter, &kind.name) {
                return Err(fault(letter, "is given twice"));
            }
        }
        match letters().find(|(_, kind)| alphabet.has_digraphs() && kind.name.contains(BRACKETS)) {
            Some((letter, _)) => {
                Err(fault(letter, "has a bracket, which marks a tile of several letters"))
            }
            None => Ok(alphabet),
        }
    }

    /// Returns whether it is new.
    fn add_digraph(&mut self, letter: Letter, name: &str) -> bool {
        let small: Vec<_> = name.chars().map(small).collect();
        let is_ambiguous = small.iter().all(|&own| self.letter(own).is_some());
        let alike = self.digraphs.entry(small[0]).or_default();
        let is_new = alike.iter().all(|own| own.small != small);
        let place = alike.partition_point(|own| own.small.len() >= small.len());
        alike.insert(place, Digraph { letter, small, is_ambiguous });
        is_new
    }

    /// From now on each character of `from` is read as `to`, in either case.
    pub(crate) fn add_fold(&mut self, from: &str, to: &str) -> Result<(), String> {
        let to: String = to.nfc().take(MAX_NAME_CHARS + 1).map(small).collect();
        let is_in_a_name =
            |c| self.kinds.iter().any(|kind| kind.name.chars().any(|own| small(own) == c));
        if !(1..=MAX_NAME_CHARS).contains(&to.chars().count()) || !to.chars().all(is_in_a_name) {
            let (to, names) = (excerpt(&to), self.names());
            return Err(format!(
                "a fold is to 1 to {MAX_NAME_CHARS} of the letters {names}, not to \"{to}\""
            ));
        }
        for mark in from.nfc().filter(|own| !own.is_whitespace()) {
            let why = match self.folds.insert(small(mark), to.clone()) {
                _ if self.letter(mark).is_some() => "is a letter",
                _ if mark.is_ascii() => "has no mark",
                Some(earlier) if earlier != to => "has a fold already",
                _ if self.folds.len() > MAX_FOLDS => "is one too many",
                _ => continue,
            };
            return Err(format!("\"{}\" cannot fold, as it {why}", excerpt(&mark.to_string())));
        }
        Ok(())
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(crate) fn blanks(&self) -> u32 {
        self.blanks
    }

    pub(crate) fn folds(&self) -> &BTreeMap<char, String> {
        &self.folds
    }

    pub(crate) fn has_digraphs(&self) -> bool {
        !self.digraphs.is_empty()
    }

    /// The letters whose names have several characters, in order.
    pub(crate) fn digraphs(&self) -> impl Iterator<Item = Letter> {
        Letter::first(self.kinds.len()).filter(|own| self.kinds[own.index()].character().is_none())
    }

    /// Whether each character is one letter or none, as in Sakreble.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_digraphs() && self.folds.is_empty()
    }

    /// Every tile of the set, in order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.counts().flat_map(|(tile, count)| std::iter::repeat_n(tile, count as usize))
    }

    /// Each kind of tile, in order, with how many the set has.
    pub(super) fn counts(&self) -> impl Iterator<Item = (Tile, u32)> {
        let letters = (0..=u8::MAX).map(Letter).zip(&self.kinds);
        letters
            .map(|(letter, kind)| (letter.into(), kind.count))
            .chain([(Tile::BLANK, self.blanks)])
    }

    /// How many such tiles the set has.
    pub(super) fn count(&self, tile: Tile) -> u32 {
        tile.letter().map_or(self.blanks, |letter| self.kinds[letter.index()].count)
    }

    pub(crate) fn value(&self, tile: Tile) -> i64 {
        tile.letter().map_or(0, |letter| self.kinds[letter.index()].value.into())
    }

    pub(super) fn face_value(&self, tiles: impl IntoIterator<Item = Tile>) -> i64 {
        tiles.into_iter().map(|tile| self.value(tile)).sum()
    }
}

fn only(mut characters: impl Iterator<Item = char>) -> Option<char> {
    characters.next().filter(|_| characters.next().is_none())
}

fn small(character: char) -> char {
    only(character.to_lowercase()).unwrap_or(character)
}
