//! Word study: judging words, anagrams, patterns and hooks.

use super::alphabet::{BLANK_NAME, Joining, NO_TILE_NAME};
use super::{Kit, Letter, Refusal, SIZE, Tile, Tiles};

/// In a pattern this is any letters, or none.
const ANY_RUN: char = '*';

/// What to look up.
#[derive(Clone, Copy)]
pub(crate) enum Query<'a> {
    /// These words, whether the list has them or not. One text may have several.
    Check(&'a [String]),
    /// The words that take all these tiles.
    Anagram(&'a str),
    Pattern(&'a str),
}

/// A word, and the letters that make a word before and after it.
pub(crate) struct Studied {
    pub(crate) word: String,
    pub(crate) is_valid: bool,
    pub(crate) front_hooks: String,
    pub(crate) back_hooks: String,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// The first of them.
    pub(crate) words: Vec<Studied>,
    pub(crate) count: usize,
    /// Whether the list has all of them.
    pub(crate) are_valid: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Letter(Letter),
    AnyLetter,
    AnyRun,
}

impl Kit {
    /// Lists up to `top` words: those of a check in their order, and others in that of the alphabet.
    pub(crate) fn study(&self, query: Query<'_>, top: usize) -> Result<Findings, Refusal> {
        let (alphabet, lexicon) = (&self.config().alphabet, self.lexicon());
        let mut findings = Findings { are_valid: true, ..Findings::default() };
        let mut add = |word: &[Letter], is_valid: bool| {
            findings.words.extend((findings.count < top).then(|| self.with_hooks(word, is_valid)));
            findings.count += 1;
            findings.are_valid &= is_valid;
        };
        match query {
            Query::Check(texts) => {
                let parts =
                    |c: char| (c.is_whitespace() || c == ',') && alphabet.letter(c).is_none();
                for word in
                    texts.iter().flat_map(|text| text.split(parts)).filter(|own| !own.is_empty())
                {
                    let letters = alphabet.read_letters(word)?;
                    add(&letters, lexicon.contains(&letters));
                }
            }
            Query::Anagram(tiles) => {
                let spend = |mut rack: Tiles, letter: Letter| {
                    rack.take(letter.into()).or_else(|| rack.take(Tile::BLANK)).map(|_| rack)
                };
                lexicon.search(alphabet.read_tiles(tiles.trim())?, &spend, &mut |word, rest| {
                    if rest.is_empty() {
                        add(word, true);
                    }
                });
            }
            Query::Pattern(pattern) => {
                let pieces = self.read_pattern(pattern.trim())?;
                let step =
                    |places, letter| Some(advance(&pieces, places, letter)).filter(|&own| own != 0);
                lexicon.search(skip_runs(&pieces, 1), &step, &mut |word, places| {
                    if places >> pieces.len() & 1 == 1 {
                        add(word, true);
                    }
                });
            }
        }
        Ok(findings)
    }

    fn with_hooks(&self, word: &[Letter], is_valid: bool) -> Studied {
        let alphabet = &self.config().alphabet;
        Studied {
            word: alphabet.spell_word(word),
            is_valid,
            front_hooks: alphabet.spell(self.lexicon().hooks(&[], word)),
            back_hooks: alphabet.spell(self.lexicon().hooks(word, &[])),
        }
    }

    /// It has at most twice as many pieces as a row has squares, and one more.
    fn read_pattern(&self, text: &str) -> Result<Vec<Piece>, Refusal> {
        let alphabet = &self.config().alphabet;
        let text = alphabet.normalise(text);
        let pieces =
            alphabet.signs(&text, Joining::Always).map(|sign| match (sign.letter, sign.first) {
                (None, BLANK_NAME | NO_TILE_NAME) => Ok(Piece::AnyLetter),
                (None, ANY_RUN) => Ok(Piece::AnyRun),
                _ => alphabet.read_letter(sign).map(Piece::Letter),
            });
        let mut pieces = pieces.collect::<Result<Vec<_>, _>>()?;
        pieces.dedup_by(|one, other| (*one, *other) == (Piece::AnyRun, Piece::AnyRun));
        match pieces.iter().filter(|&&piece| piece != Piece::AnyRun).count() {
            ..=SIZE => Ok(pieces),
            length => Err(Refusal::OffBoard { length, room: SIZE }),
        }
    }
}

/// `places` has bit *i* set if the letters so far can fit the first *i* pieces.
fn advance(pieces: &[Piece], places: u32, letter: Letter) -> u32 {
    let reached = pieces.iter().enumerate().filter(|(place, _)| places >> place & 1 == 1);
    let next = reached.map(|(place, &piece)| match piece {
        Piece::AnyRun => 1 << place,
        Piece::Letter(own) if own != letter => 0,
        _ => 2 << place,
    });
    skip_runs(pieces, next.fold(0, |all, own| all | own))
}

/// A run may have no letters.
fn skip_runs(pieces: &[Piece], places: u32) -> u32 {
    let runs = pieces.iter().rfold(0, |runs, &piece| runs << 1 | u32::from(piece == Piece::AnyRun));
    places | (places & runs) << 1
}
