//! The words as a GADDAG.
//!
//! A path spells a word from any of its letters back to the first, *turns*, and spells the rest
//! forwards. So a search can start at a tile on the board and grow outwards.
//!
//! The graph is one array of nodes. A node holds the set of letters that lead on from it, and where
//! its children start: they lie side by side in the order of the alphabet, so a step is a count of
//! bits and one read. Equal runs of children are stored once. The root comes last.

use super::LetterSet;
use crate::words::{Letter, Word};

/// Evaluates `$body` with the constant `$w` set to the words of a [`Width`].
macro_rules! with_width {
    ($width:expr, $w:ident => $body:expr) => {
        match $width {
            Width::Narrow => {
                const $w: usize = 1;
                $body
            }
            Width::Wide => {
                const $w: usize = 2;
                $body
            }
            Width::Widest => {
                const $w: usize = 8;
                $body
            }
        }
    };
}
pub(super) use with_width;

/// Whether a set of letters takes one 32-bit word, two or eight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    Narrow,
    Wide,
    Widest,
}

impl Width {
    pub(super) fn of(letters: usize) -> Self {
        match letters {
            0..=32 => Self::Narrow,
            33..=64 => Self::Wide,
            _ => Self::Widest,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<const W: usize> {
    pub(crate) letters: LetterSet<W>,
    /// Twice the index of the first child, plus 1 if the node is marked.
    link: u32,
}

/// Each node is `W` cells of letters and one of link.
#[derive(Clone, Copy)]
pub(crate) struct Graph<'a, const W: usize>(pub(super) &'a [u32]);

impl<const W: usize> Node<W> {
    pub(super) const CELLS: usize = W + 1;

    pub(super) fn new(letters: LetterSet<W>, first_child: usize, is_marked: bool) -> Self {
        Self { letters, link: 2 * first_child as u32 + u32::from(is_marked) }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = u32> {
        self.letters.0.into_iter().chain([self.link])
    }

    /// Going forwards, the mark says that a word ends here. Going back, that the path may turn.
    pub(crate) fn is_marked(self) -> bool {
        self.link & 1 == 1
    }

    fn first_child(self) -> usize {
        (self.link / 2) as usize
    }
}

impl<const W: usize> Graph<'_, W> {
    fn len(self) -> usize {
        self.0.len() / Node::<W>::CELLS
    }

    fn node(self, index: usize) -> Node<W> {
        let cells = &self.0[index * Node::<W>::CELLS..(index + 1) * Node::<W>::CELLS];
        Node { letters: LetterSet(std::array::from_fn(|word| cells[word])), link: cells[W] }
    }

    pub(crate) fn root(self) -> Node<W> {
        self.node(self.len() - 1)
    }

    /// The step along one of `node.letters`.
    pub(crate) fn child(self, node: Node<W>, letter: Letter) -> Node<W> {
        self.node(node.first_child() + node.letters.count_before(letter))
    }

    fn children(self, node: Node<W>) -> impl Iterator<Item = (Letter, Node<W>)> {
        let children = node.letters.into_iter().zip(node.first_child()..);
        children.map(move |(letter, index)| (letter, self.node(index)))
    }

    pub(crate) fn follow(
        self,
        node: Node<W>,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Option<Node<W>> {
        let step =
            |node: Node<W>, letter| node.letters.contains(letter).then(|| self.child(node, letter));
        letters.into_iter().try_fold(node, step)
    }

    /// From a node on the way back, the way forwards, if a word starts with the letters so far.
    /// That node lies just before the children.
    pub(crate) fn turn(self, node: Node<W>) -> Option<Node<W>> {
        node.is_marked().then(|| self.node(node.first_child() - 1))
    }

    pub(super) fn contains(self, word: &[Letter]) -> bool {
        let back = self.follow(self.root(), word.iter().rev().copied());
        back.and_then(|node| self.turn(node)).is_some_and(Node::is_marked)
    }

    /// The letters that come just before `run` in some word, and those that come next in a word that
    /// starts with it.
    pub(crate) fn extensions(self, run: &[Letter]) -> [LetterSet<W>; 2] {
        let back = self.follow(self.root(), run.iter().rev().copied());
        [back, back.and_then(|node| self.turn(node))]
            .map(|own| own.map_or(LetterSet::NONE, |node| node.letters))
    }

    /// The letters that join the tiles `before` and `after` into a word.
    pub(super) fn letters_between(self, before: &[Letter], after: &[Letter]) -> LetterSet<W> {
        let back = |node, letters: &[Letter]| self.follow(node, letters.iter().rev().copied());
        let mut letters = LetterSet::NONE;
        if after.is_empty() {
            // Starting from the tiles leaves few letters to try.
            if let Some(node) = back(self.root(), before).and_then(|start| self.turn(start)) {
                for (letter, child) in self.children(node) {
                    letters = letters.with_if(letter, child.is_marked());
                }
            }
        } else if let Some(node) = back(self.root(), after) {
            for (letter, child) in self.children(node) {
                let word = back(child, before).and_then(|start| self.turn(start));
                letters = letters.with_if(letter, word.is_some_and(Node::is_marked));
            }
        }
        letters
    }

    /// Visits each of the `count` words. A sound graph takes no more steps than they have letters,
    /// and the walk stops there, since a damaged one may have no end.
    pub(super) fn each_word(self, count: usize, mut visit: impl FnMut(&[Letter])) {
        let first_letters = self.children(self.root());
        let mut stack: Vec<_> = first_letters
            .filter_map(|(letter, child)| Some((Word::from_iter([letter]), self.turn(child)?)))
            .collect();
        for _ in 0..count * Word::new().capacity() {
            let Some((word, node)) = stack.pop() else { return };
            if node.is_marked() {
                visit(&word);
            }
            for (letter, child) in self.children(node) {
                let mut longer = word;
                if longer.try_push(letter).is_none() {
                    stack.push((longer, child));
                }
            }
        }
    }

    /// Goes on from the `node` that `word` leads to, or with none from the start.
    pub(super) fn search<S: Copy>(
        self,
        node: Option<Node<W>>,
        word: Word,
        state: S,
        step: &impl Fn(S, Letter) -> Option<S>,
        visit: &mut impl FnMut(&[Letter], S),
    ) {
        for (letter, child) in self.children(node.unwrap_or_else(|| self.root())) {
            let (mut longer, child) =
                (word, node.map_or_else(|| self.turn(child), |_| Some(child)));
            if let (Some(child), Some(state), None) =
                (child, step(state, letter), longer.try_push(letter))
            {
                if child.is_marked() {
                    visit(&longer, state);
                }
                self.search(Some(child), longer, state, step, visit);
            }
        }
    }

    /// Whether a search can go anywhere from the root and stay within the array and the alphabet.
    pub(super) fn is_safe_to_walk(self, letters: usize) -> bool {
        let alphabet: LetterSet<W> = Letter::first(letters).collect();
        let is_safe = |index| {
            let node = self.node(index);
            let children: u32 = node.letters.0.iter().map(|bits| bits.count_ones()).sum();
            node.letters & alphabet == node.letters
                && (1..=self.len()).contains(&node.first_child())
                && node.first_child() + children as usize <= self.len()
        };
        self.0.len().is_multiple_of(Node::<W>::CELLS)
            && self.len() > 0
            && (0..self.len()).all(is_safe)
    }
}
