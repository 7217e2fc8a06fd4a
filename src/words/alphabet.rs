//! A config's tiles, and the way from text to letters and back.

use std::borrow::Cow;

use hashbrown::HashMap;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::{Letter, Refusal, Tile, Tiles};
use crate::text::excerpt;

/// Sakreble's dictionary file has a byte for no more.
pub(crate) const MAX_LETTERS: usize = 252;
/// The highest count or value of a letter.
pub(crate) const MAX_AMOUNT: u32 = 1_000;
pub(crate) const MAX_SHOW_CHARS: usize = 64;
pub(crate) const BLANK_NAME: char = '?';
pub(crate) const NO_TILE_NAME: char = '.';

/// A letter and its tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    pub(crate) name: char,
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
}

impl Kind {
    pub(crate) fn new(
        name: &str,
        count: u32,
        value: u32,
        show: Option<&str>,
    ) -> Result<Self, String> {
        let quoted = excerpt(name);
        let name = only(name.nfc())
            .ok_or_else(|| format!("a letter's name is one character, not \"{quoted}\""))?;
        if [BLANK_NAME, NO_TILE_NAME].contains(&name) || name.is_whitespace() || name.is_control() {
            return Err(format!(
                "\"{quoted}\" cannot name a letter: {BLANK_NAME} is a blank, {NO_TILE_NAME} is an \
                 empty field, and spaces part words"
            ));
        }
        let show = show.map_or_else(|| name.into(), String::from);
        if show.chars().count() > MAX_SHOW_CHARS {
            return Err(format!("show has at most {MAX_SHOW_CHARS} characters"));
        }
        Ok(Self { name, count, value, show })
    }

    /// The name in its other case. A capital in `show` knows best, as with the Turkish İ and I.
    fn other_cases(&self) -> [Option<char>; 3] {
        let shown = only(self.show.nfc()).filter(|shown| shown.is_uppercase());
        [shown, only(self.name.to_uppercase()), only(self.name.to_lowercase())]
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
        let letters = || (0..=u8::MAX).map(Letter).zip(&kinds);
        let mut by_character = HashMap::new();
        for (letter, kind) in letters() {
            if by_character.insert(kind.name, letter).is_some() {
                let message = format!("the letter \"{}\" is given twice", kind.name);
                return Err((Some(letter.index()), message));
            }
        }
        for preference in 0..3 {
            for (letter, kind) in letters() {
                if let Some(character) = kind.other_cases()[preference] {
                    by_character.entry(character).or_insert(letter);
                }
            }
        }
        Ok(Self { kinds, blanks, by_character })
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(crate) fn blanks(&self) -> u32 {
        self.blanks
    }

    /// The names of all letters, in order.
    pub(crate) fn names(&self) -> String {
        self.kinds.iter().map(|kind| kind.name).collect()
    }

    /// Every tile of the set, in order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        let letters = (0..=u8::MAX).map(Letter).zip(&self.kinds);
        let counts = letters.map(|(letter, kind)| (letter.into(), kind.count));
        let counts = counts.chain([(Tile::BLANK, self.blanks)]);
        counts.flat_map(|(tile, count)| std::iter::repeat_n(tile, count as usize))
    }

    pub(crate) fn value(&self, tile: Tile) -> i64 {
        tile.letter().map_or(0, |letter| self.kinds[letter.index()].value.into())
    }

    pub(super) fn face_value(&self, tiles: impl IntoIterator<Item = Tile>) -> i64 {
        tiles.into_iter().map(|tile| self.value(tile)).sum()
    }

    pub(crate) fn name(&self, tile: impl Into<Tile>) -> char {
        tile.into().letter().map_or(BLANK_NAME, |letter| self.kinds[letter.index()].name)
    }

    /// What a tile has on its face.
    pub(crate) fn show(&self, tile: Tile) -> &str {
        tile.letter().map_or("?", |letter| &self.kinds[letter.index()].show)
    }

    pub(crate) fn spell(&self, tiles: impl IntoIterator<Item = impl Into<Tile>>) -> String {
        tiles.into_iter().map(|tile| self.name(tile)).collect()
    }

    /// The letter's capital and small forms, if it has both to itself.
    pub(super) fn cases(&self, letter: Letter) -> Option<(char, char)> {
        let kind = &self.kinds[letter.index()];
        let forms = kind.other_cases().into_iter().flatten().chain([kind.name]);
        let mut forms = forms.filter(|&form| self.letter(form) == Some(letter));
        forms.clone().find(|form| form.is_uppercase()).zip(forms.find(|form| form.is_lowercase()))
    }

    /// The letter that a character stands for, in either case.
    pub(crate) fn letter(&self, character: char) -> Option<Letter> {
        let find = |character| self.by_character.get(&character).copied();
        find(character)
            .or_else(|| only(character.to_lowercase()).and_then(find))
            .or_else(|| only(character.to_uppercase()).and_then(find))
    }

    /// The text in NFC, but for characters that this alphabet has only the parts of, such as
    /// Korean syllables.
    pub(super) fn normalise<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let is_known = |character: char| self.letter(character).is_some();
        if text.is_ascii()
            || (text.chars().all(is_known) && is_nfc_quick(text.chars()) == IsNormalized::Yes)
        {
            return text.into();
        }
        let mut normal = String::new();
        for character in text.nfc() {
            if !is_known(character) && character.nfd().all(is_known) {
                normal.extend(character.nfd());
            } else {
                normal.push(character);
            }
        }
        normal.into()
    }

    pub(super) fn read_letter(&self, character: char) -> Result<Letter, Refusal> {
        self.letter(character)
            .ok_or_else(|| Refusal::UnknownLetter { character, alphabet: self.names() })
    }

    pub(crate) fn read_letters(&self, text: &str) -> Result<Vec<Letter>, Refusal> {
        self.normalise(text).chars().map(|character| self.read_letter(character)).collect()
    }

    /// Reads letters, with `?` for a blank.
    pub(crate) fn read_tiles(&self, text: &str) -> Result<Tiles, Refusal> {
        let text = self.normalise(text);
        let count = text.chars().count();
        if count > Tiles::CAPACITY {
            return Err(Refusal::TooManyTiles { count });
        }
        let tile = |character| match character {
            BLANK_NAME => Ok(Tile::BLANK),
            _ => self.read_letter(character).map(Tile::from),
        };
        text.chars().map(tile).collect()
    }
}

fn only(mut characters: impl Iterator<Item = char>) -> Option<char> {
    characters.next().filter(|_| characters.next().is_none())
}
