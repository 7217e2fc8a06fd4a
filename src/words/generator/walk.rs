//! Walks the graph from an anchor: back to each start of a word, and then forwards to each end.

use super::line::{Anchor, BoardLine, PLACES, Places, between, has};
use super::lines::BoardLines;
use super::placed_word::PlacedWord;
use crate::words::lexicon::{Graph, LetterSet, Node};
use crate::words::{Config, Kit, Letter, Tiles};

pub(super) fn each_placed_word<const W: usize>(
    kit: &Kit,
    lines: &BoardLines<W>,
    rack: Tiles,
    mut visit: impl FnMut(&PlacedWord<'_>),
) {
    for line in &lines.all {
        let contacts = line.layout.contacts(kit.config(), lines.tiles == 0);
        let mut walk = Walk::new(kit, line, rack, &mut visit);
        line.layout.anchors(contacts).into_iter().for_each(|anchor| walk.run(anchor));
    }
}

struct Walk<'a, const W: usize, F> {
    config: &'a Config,
    graph: Graph<'a, W>,
    line: &'a BoardLine<W>,
    visit: &'a mut F,
    full_rack: RackLeft<W>,
    /// How many of each letter the rack still has.
    counts: [u8; 256],
    /// The line with the word so far.
    letters: [Letter; PLACES],
    anchor: Anchor,
    /// Where the word starts, once the walk has turned.
    start: usize,
}

/// What is left of the rack. It is passed by value, so going back needs no undoing.
#[derive(Clone, Copy)]
struct RackLeft<const W: usize> {
    letters: LetterSet<W>,
    blanks: u8,
    /// Where blanks stand in for letters that the rack lacks.
    forced: Places,
}

impl<'a, const W: usize, F: FnMut(&PlacedWord<'_>)> Walk<'a, W, F> {
    fn new(kit: &'a Kit, line: &'a BoardLine<W>, rack: Tiles, visit: &'a mut F) -> Self {
        let mut counts = [0; 256];
        let mut full_rack = RackLeft { letters: LetterSet::NONE, blanks: 0, forced: 0 };
        for tile in rack.iter() {
            match tile.letter() {
                Some(letter) => {
                    counts[letter.index()] += 1;
                    full_rack.letters = full_rack.letters.with(letter);
                }
                None => full_rack.blanks += 1,
            }
        }
        let (letters, anchor) = (line.letters, Anchor::default());
        let (config, graph) = (kit.config(), kit.lexicon().graph());
        Self { config, graph, line, visit, full_rack, counts, letters, anchor, start: 0 }
    }

    fn run(&mut self, anchor: Anchor) {
        self.anchor = anchor;
        let (root, left, filled) = (self.graph.root(), self.full_rack, self.line.layout.filled);
        let Some(first) = (0..=anchor.place).rev().take_while(|&place| has(filled, place)).last()
        else {
            return self.lay(root, anchor.place, left, |walk, node, left| {
                walk.back(node, anchor.place, left)
            });
        };
        let run = self.line.letters[first..=anchor.place].iter().rev().copied();
        if let Some(node) = self.graph.follow(root, run) {
            self.back(node, first, left);
        }
    }

    /// Goes on from a word so far that covers `first` to the anchor.
    fn back(&mut self, node: Node<W>, first: usize, left: RackLeft<W>) {
        if let Some(turned) = self.graph.turn(node) {
            self.start = first;
            self.forwards(turned, self.anchor.place + 1, left);
        }
        if first > self.anchor.first {
            self.lay(node, first - 1, left, |walk, node, left| walk.back(node, first - 1, left));
        }
    }

    /// Goes on from a word so far that stops before `place`.
    fn forwards(&mut self, mut node: Node<W>, mut place: usize, left: RackLeft<W>) {
        while has(self.line.layout.filled, place) {
            let Some(next) = self.graph.follow(node, [self.line.letters[place]]) else { return };
            (node, place) = (next, place + 1);
        }
        if node.is_marked() {
            self.report(place, left);
        }
        if place < self.anchor.limit {
            self.lay(node, place, left, |walk, node, left| walk.forwards(node, place + 1, left));
        }
    }

    /// Tries each letter that the graph, the cross-check and the rack all allow on `place`.
    #[inline(always)]
    fn lay(
        &mut self,
        node: Node<W>,
        place: usize,
        left: RackLeft<W>,
        then: impl Fn(&mut Self, Node<W>, RackLeft<W>),
    ) {
        let place = place % PLACES;
        let playable = if left.blanks > 0 { LetterSet::ALL } else { left.letters };
        for letter in node.letters & self.line.cross_sets[place] & playable {
            self.letters[place] = letter;
            let count = self.counts[letter.index()];
            let rest = match count {
                0 => RackLeft { blanks: left.blanks - 1, forced: left.forced | 1 << place, ..left },
                1 => RackLeft { letters: left.letters.without(letter), ..left },
                _ => left,
            };
            self.counts[letter.index()] = count.saturating_sub(1);
            then(self, self.graph.child(node, letter), rest);
            self.counts[letter.index()] = count;
        }
    }

    fn report(&mut self, end: usize, left: RackLeft<W>) {
        let (config, layout) = (self.config, &self.line.layout);
        let covered = between(self.start, end);
        let laid = covered & !layout.filled;
        if laid != 0 && !layout.is_repeat(laid) {
            let (letters, forced, spare) = (&self.letters, left.forced, left.blanks.into());
            (self.visit)(&PlacedWord { config, layout, letters, covered, forced, spare });
        }
    }
}
