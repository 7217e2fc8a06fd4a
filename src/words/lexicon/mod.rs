//! Word lists, from their files to a graph that is quick to search.

mod anagrams;
mod builder;
pub(crate) mod cache;
mod graph;
pub(super) mod kwg;
mod letter_set;
pub(crate) mod list;
pub(crate) mod sakreble;
pub(crate) mod skipped;
pub(crate) mod spellings;
mod text;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) use anagrams::{AlphagramKey, Anagram, Anagrams, MAX_BLANKS};
pub(crate) use cache::Lexicons;
pub(super) use graph::{Graph, Node, Width};
pub(super) use letter_set::LetterSet;

use super::{Alphabet, Letter, Word};
use graph::with_width;
use skipped::Skipped;
use spellings::Spellings;

/// Indexing this many words takes about as long as one search without the index.
const WORDS_A_SEARCH: usize = 4_000;
/// The index of a longer list would take more than 250 MB.
const MAX_INDEXED_WORDS: usize = 4_000_000;

/// The playable words of one list in one alphabet.
pub(crate) struct Lexicon {
    letters: usize,
    cells: Vec<u32>,
    words: usize,
    /// Of the words as lines of UTF-8, so it is the same whatever file they came in.
    digest: blake3::Hash,
    pub(crate) skipped: Skipped,
    /// For each letter, the set that may follow it in a word of two, and the set that may precede it.
    partners: OnceLock<Vec<u32>>,
    anagrams: OnceLock<Anagrams>,
    /// How many searches have run without the index of anagrams.
    searches: AtomicUsize,
}

impl Lexicon {
    pub(crate) fn compile(spellings: &Spellings, alphabet: &Alphabet) -> Self {
        let letters = alphabet.kinds().len();
        let cells = with_width!(Width::of(letters), W => builder::build::<W>(spellings.playable()));
        let digest = blake3::hash(text::write(spellings.playable(), alphabet).as_bytes());
        Self::new(letters, cells, spellings.playable().count(), digest, spellings.skipped.clone())
    }

    fn new(
        letters: usize,
        cells: Vec<u32>,
        words: usize,
        digest: blake3::Hash,
        skipped: Skipped,
    ) -> Self {
        let (partners, anagrams) = Default::default();
        Self { letters, cells, words, digest, skipped, partners, anagrams, searches: 0.into() }
    }

    pub(crate) fn words(&self) -> usize {
        self.words
    }

    pub(crate) fn digest(&self) -> String {
        format!("blake3:{}", self.digest)
    }

    pub(crate) fn contains(&self, word: &[Letter]) -> bool {
        with_width!(self.width(), W => self.graph::<W>().contains(word))
    }

    /// The letters that join the tiles `before` and `after` into a word.
    pub(super) fn letters_between<const W: usize>(
        &self,
        before: &[Letter],
        after: &[Letter],
    ) -> LetterSet<W> {
        let graph = self.graph::<W>();
        // A lone tile is the commonest case, and the one with the most letters to try.
        let entry = match (before, after) {
            ([lone], []) => 2 * lone.index(),
            ([], [lone]) => 2 * lone.index() + 1,
            _ => return graph.letters_between(before, after),
        };
        let partners = self.partners.get_or_init(|| {
            let both =
                |lone| [graph.letters_between(&[lone], &[]), graph.letters_between(&[], &[lone])];
            Letter::first(self.letters).flat_map(both).flat_map(|set| set.0).collect()
        });
        LetterSet(std::array::from_fn(|word| partners[entry * W + word]))
    }

    /// As [`letters_between`](Self::letters_between), for any width.
    pub(super) fn hooks(&self, before: &[Letter], after: &[Letter]) -> Vec<Letter> {
        with_width!(self.width(), W => self.letters_between::<W>(before, after).into_iter().collect())
    }

    /// Visits the words in the order of the alphabet, each with the state that `step` makes of its
    /// letters. Where that gives `None`, no word with those first letters is visited.
    pub(super) fn search<S: Copy>(
        &self,
        start: S,
        step: &impl Fn(S, Letter) -> Option<S>,
        visit: &mut impl FnMut(&[Letter], S),
    ) {
        with_width!(self.width(), W => self.graph::<W>().search(None, Word::new(), start, step, visit));
    }

    /// The index is built once the searches without it have cost as much, so that a single game
    /// never waits for it. Both searches give the same plays.
    pub(super) fn anagrams(&self) -> Option<&Anagrams> {
        if let Some(anagrams) = self.anagrams.get() {
            return Some(anagrams);
        }
        // Just one search builds it, and others go on without it meanwhile.
        let is_due =
            self.searches.fetch_add(1, Ordering::Relaxed) == self.words / WORDS_A_SEARCH + 1;
        let build = || with_width!(self.width(), W => Anagrams::new(self.graph::<W>(), self.words, self.letters));
        (is_due && self.words <= MAX_INDEXED_WORDS).then(|| self.anagrams.get_or_init(build))
    }

    pub(super) fn width(&self) -> Width {
        Width::of(self.letters)
    }

    /// `W` must go with the [`width`](Self::width).
    pub(super) fn graph<const W: usize>(&self) -> Graph<'_, W> {
        Graph(&self.cells)
    }
}

impl PartialEq for Lexicon {
    fn eq(&self, other: &Self) -> bool {
        (self.letters, self.digest) == (other.letters, other.digest)
    }
}

impl Eq for Lexicon {}

impl std::fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Lexicon").field("words", &self.words).finish_non_exhaustive()
    }
}
