//! From letters to text that reads back as the same letters.

use super::{Alphabet, BLANK_NAME, only};
use crate::words::{Laid, Letter, Tile};

impl Alphabet {
    pub(crate) fn name(&self, tile: impl Into<Tile>) -> &str {
        tile.into().letter().map_or("?", |letter| &self.kinds[letter.index()].name)
    }

    /// What a tile has on its face.
    pub(crate) fn show(&self, tile: Tile) -> &str {
        tile.letter().map_or("?", |letter| &self.kinds[letter.index()].show)
    }

    /// The names of all letters, in order.
    pub(crate) fn names(&self) -> String {
        self.spell(Letter::first(self.kinds.len()))
    }

    /// Tiles in a row, with each digraph in brackets.
    pub(crate) fn spell(&self, tiles: impl IntoIterator<Item = impl Into<Tile>>) -> String {
        let mut text = String::new();
        tiles.into_iter().for_each(|tile| self.append(tile, &mut text));
        text
    }

    pub(in crate::words) fn append(&self, tile: impl Into<Tile>, text: &mut String) {
        match self.name(tile) {
            name if self.has_digraphs() => *text += &bracketed(name),
            name => *text += name,
        }
    }

    /// As [`spell`](Self::spell), but it reads back as a word.
    pub(crate) fn spell_word(&self, letters: &[Letter]) -> String {
        match self.has_digraphs() {
            true => self.join_word(letters.iter().map(|&letter| self.spell([letter])).collect()),
            false => self.spell(letters.iter().copied()),
        }
    }

    /// Appends a word as a dictionary has it.
    pub(in crate::words) fn append_plainly(&self, letters: &[Letter], text: &mut String) {
        let names = letters.iter().map(|&letter| self.name(letter));
        match self.has_digraphs() {
            true => *text += &self.join_word(names.map(Into::into).collect()),
            false => text.extend(names),
        }
    }

    /// Puts brackets around a letter that would make a digraph with the next, as in `[c]h`.
    pub(in crate::words) fn join_word(&self, letters: Vec<String>) -> String {
        letters.into_iter().rfold(String::new(), |later, letter| {
            let joined = format!("{letter}{later}");
            let would_join = self.digraphs_at(&joined).any(|(_, length)| length > letter.len());
            if would_join { format!("[{letter}]{later}") } else { joined }
        })
    }

    /// A tile as notation has it on a rack.
    pub(in crate::words) fn capital(&self, tile: Tile) -> String {
        let cases = tile.letter().and_then(|letter| self.cases(letter));
        bracketed(cases.as_ref().map_or(self.name(tile), |(capital, _)| capital))
    }

    /// A tile as notation has it on the board. A blank is small, or after `?` if there are no cases.
    pub(in crate::words) fn cased(&self, laid: Laid) -> String {
        match self.cases(laid.letter) {
            _ if !laid.is_blank => self.capital(laid.letter.into()),
            Some((_, small)) => bracketed(&small),
            None => format!("{BLANK_NAME}{}", self.spell([laid.letter])),
        }
    }

    /// The letter's capital and small forms, if it has both to itself.
    pub(in crate::words) fn cases(&self, letter: Letter) -> Option<(String, String)> {
        let kind = &self.kinds[letter.index()];
        let Some(name) = kind.character() else {
            let capital = |own: char| only(own.to_uppercase()).unwrap_or(own);
            let (capital, small) =
                (kind.name.chars().map(capital).collect::<String>(), kind.name.to_lowercase());
            return capital.starts_with(char::is_uppercase).then_some((capital, small));
        };
        let forms = kind.other_cases().into_iter().flatten().chain([name]);
        let mut forms = forms.filter(|&form| self.letter(form) == Some(letter));
        let capital = forms.clone().find(|form| form.is_uppercase())?;
        Some((capital.into(), forms.find(|form| form.is_lowercase())?.into()))
    }
}

fn bracketed(name: &str) -> String {
    only(name.chars()).map_or_else(|| format!("[{name}]"), String::from)
}
