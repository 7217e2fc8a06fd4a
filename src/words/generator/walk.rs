//! Walks the graph from an anchor: back to each start of a word, and then forwards to each end.

use super::lane::{Anchor, Lane, PLACES, Places, between, has};
use super::lanes::Lanes;
use super::spelling::Spelling;
use crate::words::lexicon::{Graph, LetterSet, Node};
use crate::words::{Config, Kit, Letter, Tiles};

pub(super) fn each_spelling<const W: usize>(
    kit: &Kit,
    lanes: &Lanes<W>,
    rack: Tiles,
    mut visit: impl FnMut(&Spelling<'_>),
) {
    for lane in &lanes.all {
        let footholds = lane.terrain.footholds(kit.config(), lanes.tiles == 0);
        let mut walk = Walk::new(kit, lane, rack, &mut visit);
        lane.terrain.anchors(footholds).into_iter().for_each(|anchor| walk.run(anchor));
    }
}

struct Walk<'a, const W: usize, F> {
    config: &'a Config,
    graph: Graph<'a, W>,
    lane: &'a Lane<W>,
    visit: &'a mut F,
    full_hand: Hand<W>,
    /// How many of each letter the rack still has.
    counts: [u8; 256],
    /// The lane with the word so far.
    letters: [Letter; PLACES],
    anchor: Anchor,
    /// Where the word starts, once the walk has turned.
    start: usize,
}

/// What is left of the rack. It is passed by value, so going back needs no undoing.
#[derive(Clone, Copy)]
struct Hand<const W: usize> {
    letters: LetterSet<W>,
    blanks: u8,
    /// Where blanks stand in for letters that the rack lacks.
    forced: Places,
}

impl<'a, const W: usize, F: FnMut(&Spelling<'_>)> Walk<'a, W, F> {
    fn new(kit: &'a Kit, lane: &'a Lane<W>, rack: Tiles, visit: &'a mut F) -> Self {
        let mut counts = [0; 256];
        let mut full_hand = Hand { letters: LetterSet::NONE, blanks: 0, forced: 0 };
        for tile in rack.iter() {
            match tile.letter() {
                Some(letter) => {
                    counts[letter.index()] += 1;
                    full_hand.letters = full_hand.letters.with(letter);
                }
                None => full_hand.blanks += 1,
            }
        }
        let (letters, anchor) = (lane.letters, Anchor::default());
        let (config, graph) = (kit.config(), kit.lexicon().graph());
        Self { config, graph, lane, visit, full_hand, counts, letters, anchor, start: 0 }
    }

    fn run(&mut self, anchor: Anchor) {
        self.anchor = anchor;
        let (root, hand, filled) = (self.graph.root(), self.full_hand, self.lane.terrain.filled);
        let Some(first) = (0..=anchor.place).rev().take_while(|&place| has(filled, place)).last()
        else {
            return self.lay(root, anchor.place, hand, |walk, node, hand| {
                walk.back(node, anchor.place, hand)
            });
        };
        let run = self.lane.letters[first..=anchor.place].iter().rev().copied();
        if let Some(node) = self.graph.follow(root, run) {
            self.back(node, first, hand);
        }
    }

    /// Goes on from a word so far that covers `first` to the anchor.
    fn back(&mut self, node: Node<W>, first: usize, hand: Hand<W>) {
        if let Some(turned) = self.graph.turn(node) {
            self.start = first;
            self.forwards(turned, self.anchor.place + 1, hand);
        }
        if first > self.anchor.first {
            self.lay(node, first - 1, hand, |walk, node, hand| walk.back(node, first - 1, hand));
        }
    }

    /// Goes on from a word so far that stops before `place`.
    fn forwards(&mut self, mut node: Node<W>, mut place: usize, hand: Hand<W>) {
        while has(self.lane.terrain.filled, place) {
            let Some(next) = self.graph.follow(node, [self.lane.letters[place]]) else { return };
            (node, place) = (next, place + 1);
        }
        if node.is_marked() {
            self.report(place, hand);
        }
        if place < self.anchor.limit {
            self.lay(node, place, hand, |walk, node, hand| walk.forwards(node, place + 1, hand));
        }
    }

    /// Tries each letter that the graph, the lane and the hand all allow on `place`.
    #[inline(always)]
    fn lay(
        &mut self,
        node: Node<W>,
        place: usize,
        hand: Hand<W>,
        then: impl Fn(&mut Self, Node<W>, Hand<W>),
    ) {
        let place = place % PLACES;
        let at_hand = if hand.blanks > 0 { LetterSet::ALL } else { hand.letters };
        for letter in node.letters & self.lane.allowed[place] & at_hand {
            self.letters[place] = letter;
            let count = self.counts[letter.index()];
            let rest = match count {
                0 => Hand { blanks: hand.blanks - 1, forced: hand.forced | 1 << place, ..hand },
                1 => Hand { letters: hand.letters.without(letter), ..hand },
                _ => hand,
            };
            self.counts[letter.index()] = count.saturating_sub(1);
            then(self, self.graph.child(node, letter), rest);
            self.counts[letter.index()] = count;
        }
    }

    fn report(&mut self, end: usize, hand: Hand<W>) {
        let (config, terrain) = (self.config, &self.lane.terrain);
        let covered = between(self.start, end);
        let laid = covered & !terrain.filled;
        if laid != 0 && !terrain.is_repeat(laid) {
            let (letters, forced, spare) = (&self.letters, hand.forced, hand.blanks.into());
            (self.visit)(&Spelling { config, terrain, letters, covered, forced, spare });
        }
    }
}
