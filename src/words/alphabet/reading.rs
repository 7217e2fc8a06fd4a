//! From text to letters.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::{Alphabet, BLANK_NAME, Digraph, MAX_NAME_CHARS, only, small};
use crate::words::{Letter, Refusal, Tile, Tiles};

/// When characters with no brackets make a digraph.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joining {
    /// Whenever they can, as in a word.
    Always,
    /// Only if they are not letters themselves, as on a rack or a board. The Catalan `qu` is one
    /// tile there, and the Spanish `ch` two.
    IfPlain,
}

/// One letter of a text, or one character that is none.
#[derive(Clone, Copy)]
pub(crate) struct Sign {
    pub(crate) letter: Option<Letter>,
    /// The first character, in the case that it was written in.
    pub(crate) first: char,
}

impl Alphabet {
    /// The letter that a character stands for, in either case.
    pub(crate) fn letter(&self, character: char) -> Option<Letter> {
        let find = |character| self.by_character.get(&character).copied();
        find(character)
            .or_else(|| only(character.to_lowercase()).and_then(find))
            .or_else(|| only(character.to_uppercase()).and_then(find))
    }

    /// The text in NFC with its marks folded. A character that this alphabet has only the parts of,
    /// such as a Korean syllable, stays in those parts.
    pub(in crate::words) fn normalise<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let is_known = |character: char| self.letter(character).is_some();
        if text.is_ascii()
            || (text.chars().all(is_known) && is_nfc_quick(text.chars()) == IsNormalized::Yes)
        {
            return text.into();
        }
        let mut normal = String::new();
        for character in text.nfc() {
            match self.folds.get(&small(character)) {
                Some(folded) if character.is_uppercase() => normal += &folded.to_uppercase(),
                Some(folded) => normal += folded,
                None if !is_known(character) && character.nfd().all(is_known) => {
                    normal.extend(character.nfd());
                }
                None => normal.push(character),
            }
        }
        normal.into()
    }

    /// `text` must be [normalised](Self::normalise).
    pub(in crate::words) fn signs(
        &self,
        mut text: &str,
        joining: Joining,
    ) -> impl Iterator<Item = Sign> {
        std::iter::from_fn(move || {
            let first = text.chars().next()?;
            let long = self.has_digraphs().then(|| self.long_sign(text, joining)).flatten();
            let (sign, length) = long
                .unwrap_or_else(|| (Sign { letter: self.letter(first), first }, first.len_utf8()));
            text = &text[length..];
            Some(sign)
        })
    }

    /// A digraph or a letter in brackets at the start of `text`, and its length.
    fn long_sign(&self, text: &str, joining: Joining) -> Option<(Sign, usize)> {
        let Some(rest) = text.strip_prefix('[') else {
            let (digraph, length) = self
                .digraphs_at(text)
                .find(|(own, _)| joining == Joining::Always || !own.is_ambiguous)?;
            return Some((
                Sign { letter: Some(digraph.letter), first: text.chars().next()? },
                length,
            ));
        };
        let (end, _) = rest.char_indices().take(MAX_NAME_CHARS + 1).find(|&(_, own)| own == ']')?;
        let name = &rest[..end];
        let digraph = || self.digraphs_at(name).find(|&(_, length)| length == end);
        let letter =
            only(name.chars()).map_or_else(|| Some(digraph()?.0.letter), |own| self.letter(own))?;
        Some((Sign { letter: Some(letter), first: name.chars().next()? }, end + 2))
    }

    /// Those that `text` starts with, the longest first, each with its length there.
    pub(super) fn digraphs_at(&self, text: &str) -> impl Iterator<Item = (&Digraph, usize)> {
        let alike = text.chars().next().and_then(|first| self.digraphs.get(&small(first)));
        alike.into_iter().flatten().filter_map(|digraph| {
            let start = text.chars().take(digraph.small.len());
            let fits = start.clone().map(small).eq(digraph.small.iter().copied());
            fits.then(|| (digraph, start.map(char::len_utf8).sum()))
        })
    }

    pub(in crate::words) fn read_letter(&self, sign: Sign) -> Result<Letter, Refusal> {
        sign.letter
            .ok_or_else(|| Refusal::UnknownLetter { character: sign.first, alphabet: self.names() })
    }

    /// Reads a word.
    pub(crate) fn read_letters(&self, text: &str) -> Result<Vec<Letter>, Refusal> {
        self.signs(&self.normalise(text), Joining::Always)
            .map(|sign| self.read_letter(sign))
            .collect()
    }

    /// Reads tiles in a row, with `?` for a blank.
    pub(crate) fn read_tiles(&self, text: &str) -> Result<Tiles, Refusal> {
        let text = self.normalise(text);
        let count = self.signs(&text, Joining::IfPlain).count();
        if count > Tiles::CAPACITY {
            return Err(Refusal::TooManyTiles { count });
        }
        let tile = |sign: Sign| match sign.first {
            BLANK_NAME => Ok(Tile::BLANK),
            _ => self.read_letter(sign).map(Tile::from),
        };
        self.signs(&text, Joining::IfPlain).map(tile).collect()
    }
}
