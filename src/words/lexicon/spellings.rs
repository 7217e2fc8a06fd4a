//! The words of a list in one alphabet.

use std::ops::Range;

use super::skipped::Skipped;
use crate::words::{FileError, Letter, SIZE};

/// Debian's Polish list, the longest in real use, has 4.3 million words with 5.8 million distinct
/// beginnings. Reading takes memory for each word, and compiling for each beginning.
pub(super) const MAX_WORDS: usize = 10_000_000;
const MAX_BEGINNINGS: usize = 8_000_000;

/// Distinct words in the order of the alphabet. Millions of them share one buffer.
#[derive(Default)]
pub(crate) struct Spellings {
    letters: Vec<Letter>,
    words: Vec<Range<u32>>,
    pub(crate) skipped: Skipped,
}

impl Spellings {
    /// Adds a word, unless one of its letters is `None`. Returns whether it did.
    pub(super) fn push(
        &mut self,
        word: impl Iterator<Item = Option<Letter>>,
    ) -> Result<bool, FileError> {
        if self.words.len() == MAX_WORDS {
            return Err(FileError::whole(format!("a word list has at most {MAX_WORDS} words")));
        }
        let start = self.letters.len();
        for letter in word {
            let Some(letter) = letter else {
                self.letters.truncate(start);
                return Ok(false);
            };
            self.letters.push(letter);
        }
        self.words.push(start as u32..self.letters.len() as u32);
        Ok(true)
    }

    /// Sorts the words, and drops those that repeat.
    pub(super) fn tidy(&mut self) {
        let word = |range: &Range<u32>| &self.letters[range.start as usize..range.end as usize];
        let given = self.words.len();
        self.words.sort_by(|a, b| word(a).cmp(word(b)));
        self.words.dedup_by(|a, b| word(a) == word(b));
        self.skipped.duplicates = given - self.words.len();
    }

    /// The words must be sorted.
    pub(super) fn check_beginnings(&self) -> Result<(), FileError> {
        let earlier = std::iter::once(&[][..]).chain(self.playable());
        let new = |(word, earlier): (&[Letter], &[Letter])| {
            word.len() - word.iter().zip(earlier).take_while(|(own, other)| own == other).count()
        };
        match self.playable().zip(earlier).map(new).sum() {
            ..=MAX_BEGINNINGS => Ok(()),
            count => Err(FileError::whole(format!(
                "the words of a list begin in at most {MAX_BEGINNINGS} different ways, not {count}"
            ))),
        }
    }

    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = &[Letter]> {
        self.words.iter().map(|range| &self.letters[range.start as usize..range.end as usize])
    }

    /// The words of two letters or more that fit on the board.
    pub(crate) fn playable(&self) -> impl Iterator<Item = &[Letter]> {
        self.all().filter(|word| (2..=SIZE).contains(&word.len()))
    }
}
