//! Builds the [graph](super::graph) of a list of words.
//!
//! A GADDAG has a path for every letter of every word, but all that follow the same prefix share its
//! turn. So this builds the forward part first, and then the backward part from the distinct
//! prefixes alone, which are several times fewer.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::LetterSet;
use super::graph::Node;
use crate::words::Letter;

/// Up to 15 letters in one number that sorts like them: each letter plus 1 is a byte, from the top.
type PackedWord = u128;

/// The cells of the graph of `words`, which must be sorted, distinct and fit on the board.
pub(super) fn build<'a, const W: usize>(words: impl Iterator<Item = &'a [Letter]>) -> Vec<u32> {
    let packed: Vec<PackedWord> =
        words.map(|word| word.iter().copied().rfold(0, prepend)).collect();
    let mut builder = Builder::<W>::new();
    let mut prefixes = Vec::new();
    builder.forwards(&packed, 0, 0, &mut prefixes);
    drop(packed);
    prefixes.sort_unstable_by_key(|&(reversed, _)| reversed);
    let root = builder.backwards(&prefixes, 0);
    builder.cells.extend(root.cells());
    builder.cells
}

fn prepend(packed: PackedWord, letter: Letter) -> PackedWord {
    packed >> 8 | PackedWord::from(letter.0 + 1) << (PackedWord::BITS - 8)
}

fn letter_at(packed: PackedWord, depth: usize) -> Option<Letter> {
    packed.to_be_bytes()[depth].checked_sub(1).map(Letter)
}

struct Builder<const W: usize> {
    cells: Vec<u32>,
    /// The children of the nodes under construction, the deepest last.
    pending: Vec<u32>,
    /// The start and length in `cells` of each distinct run of children.
    runs: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

impl<const W: usize> Builder<W> {
    fn new() -> Self {
        // Node 0 is a dead end, so that every link has a node before it.
        let cells = Node::<W>::new(LetterSet::NONE, 1, false).cells().collect();
        Self { cells, pending: Vec::new(), runs: HashTable::new(), hasher: Default::default() }
    }

    /// The node after the `depth` letters that `words` share. Notes it under that prefix, reversed.
    fn forwards(
        &mut self,
        words: &[PackedWord],
        depth: usize,
        reversed: PackedWord,
        prefixes: &mut Vec<(PackedWord, Node<W>)>,
    ) -> Node<W> {
        let (base, mut letters, mut is_word) = (self.pending.len(), LetterSet::NONE, false);
        for branch in words.chunk_by(|&a, &b| letter_at(a, depth) == letter_at(b, depth)) {
            let Some(letter) = letter_at(branch[0], depth) else {
                is_word = true;
                continue;
            };
            let child = self.forwards(branch, depth + 1, prepend(reversed, letter), prefixes);
            self.pending.extend(child.cells());
            letters = letters.with(letter);
        }
        let node = Node::new(letters, self.store_pending(base), is_word);
        prefixes.push((reversed, node));
        node
    }

    /// The node after the `depth` letters that the reversed `prefixes` share.
    fn backwards(&mut self, prefixes: &[(PackedWord, Node<W>)], depth: usize) -> Node<W> {
        let (base, mut letters, mut turns) = (self.pending.len(), LetterSet::NONE, false);
        for branch in prefixes.chunk_by(|a, b| letter_at(a.0, depth) == letter_at(b.0, depth)) {
            let next = match letter_at(branch[0].0, depth) {
                Some(letter) => {
                    letters = letters.with(letter);
                    self.backwards(branch, depth + 1)
                }
                None => {
                    turns = true;
                    branch[0].1
                }
            };
            self.pending.extend(next.cells());
        }
        Node::new(letters, self.store_pending(base) + usize::from(turns), turns)
    }

    /// Moves the pending nodes from `base` on into the graph, unless it has that run already.
    /// Returns the index of the first.
    fn store_pending(&mut self, base: usize) -> usize {
        let Self { cells, pending, runs, hasher } = self;
        let run = &pending[base..];
        if run.is_empty() {
            return 1;
        }
        let stored = |&(start, length): &(u32, u32)| &cells[start as usize..][..length as usize];
        let entry = runs.entry(
            hasher.hash_one(run),
            |other| stored(other) == run,
            |other| hasher.hash_one(stored(other)),
        );
        let start = entry.or_insert((cells.len() as u32, run.len() as u32)).get().0 as usize;
        if start == cells.len() {
            cells.extend_from_slice(run);
        }
        pending.truncate(base);
        start / Node::<W>::CELLS
    }
}
