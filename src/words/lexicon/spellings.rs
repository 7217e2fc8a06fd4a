//! The words of a list in one alphabet, and what was left out of them.

use std::ops::Range;

use crate::text::excerpt;
use crate::words::{Letter, SIZE};

/// Distinct words in the order of the alphabet. Millions of them share one buffer.
#[derive(Default)]
pub(crate) struct Spellings {
    letters: Vec<Letter>,
    words: Vec<Range<u32>>,
    pub(crate) skipped: Skipped,
}

#[derive(Default)]
pub(crate) struct Skipped {
    pub(crate) capitalised: Cause,
    /// With a character that the alphabet lacks.
    pub(crate) foreign: Cause,
    pub(crate) duplicates: usize,
}

/// The words that were skipped for one reason.
#[derive(Default)]
pub(crate) struct Cause {
    pub(crate) count: usize,
    /// The first of them, with its line.
    pub(crate) first: Option<(usize, String)>,
}

impl Cause {
    pub(super) fn add(&mut self, line: usize, word: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| (line, excerpt(word)));
    }
}

impl Spellings {
    /// Adds a word, unless one of its letters is `None`. Returns whether it did.
    pub(super) fn push(&mut self, word: impl Iterator<Item = Option<Letter>>) -> bool {
        let start = self.letters.len();
        for letter in word {
            let Some(letter) = letter else {
                self.letters.truncate(start);
                return false;
            };
            self.letters.push(letter);
        }
        self.words.push(start as u32..self.letters.len() as u32);
        true
    }

    /// Sorts the words, and drops those that repeat.
    pub(super) fn tidy(&mut self) {
        let word = |range: &Range<u32>| &self.letters[range.start as usize..range.end as usize];
        let given = self.words.len();
        self.words.sort_by(|a, b| word(a).cmp(word(b)));
        self.words.dedup_by(|a, b| word(a) == word(b));
        self.skipped.duplicates = given - self.words.len();
    }

    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = &[Letter]> {
        self.words.iter().map(|range| &self.letters[range.start as usize..range.end as usize])
    }

    /// The words of two letters or more that fit on the board.
    pub(crate) fn playable(&self) -> impl Iterator<Item = &[Letter]> {
        self.all().filter(|word| (2..=SIZE).contains(&word.len()))
    }
}
