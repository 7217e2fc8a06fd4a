//! Word lists, from their files to a graph that is quick to search.

mod builder;
pub(crate) mod cache;
mod graph;
mod letter_set;
pub(crate) mod list;
pub(crate) mod sakreble;
pub(crate) mod spellings;
mod text;

pub(super) use graph::{Graph, Node, with_width};
pub(super) use letter_set::LetterSet;

use super::{Alphabet, Letter};
use spellings::Spellings;

/// The playable words of one list in one alphabet.
#[derive(PartialEq, Eq)]
pub(crate) struct Lexicon {
    width: usize,
    cells: Vec<u32>,
    words: usize,
    /// Of the words as lines of UTF-8, so it is the same whatever file they came in.
    digest: blake3::Hash,
}

impl Lexicon {
    pub(crate) fn compile(spellings: &Spellings, alphabet: &Alphabet) -> Self {
        let width = graph::width_for(alphabet.kinds().len());
        let cells = with_width!(width, W => builder::build::<W>(spellings.playable()));
        let digest = blake3::hash(text::write(spellings.playable(), alphabet).as_bytes());
        Self { width, cells, words: spellings.playable().count(), digest }
    }

    pub(crate) fn words(&self) -> usize {
        self.words
    }

    pub(crate) fn digest(&self) -> String {
        format!("blake3:{}", self.digest)
    }

    pub(crate) fn contains(&self, word: &[Letter]) -> bool {
        with_width!(self.width, W => self.graph::<W>().contains(word))
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// `W` must be [`width`](Self::width).
    pub(super) fn graph<const W: usize>(&self) -> Graph<'_, W> {
        Graph(&self.cells)
    }
}

impl std::fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Lexicon").field("words", &self.words).finish_non_exhaustive()
    }
}
