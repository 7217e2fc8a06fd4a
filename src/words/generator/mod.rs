//! Finds legal placements: all of them, or the best few.
//!
//! Rows and columns are searched alike, as [lanes](lane), and there are two searches.
//!
//! The [walk] finds every play. It grows words outwards from each [anchor](lane::Anchor) through
//! the word graph, and spells each word once, with a blank only where the rack lacks the letter. The
//! other ways to lay the same word then follow from its [`Spelling`](spelling::Spelling).
//!
//! The [hunt] finds the best plays without seeing the rest. It takes the [spans] of the board in
//! the order of what they could earn, and looks up which parts of the rack make a word there.

mod hunt;
mod lane;
mod lanes;
mod shortlist;
mod spans;
mod spelling;
mod subracks;
mod walk;

pub(super) use shortlist::Candidate;

use super::lexicon::Width;
use super::worth::Keepings;
use super::{Board, Kit, Placement, Tiles};
use lanes::Lanes;
use shortlist::Shortlist;

/// A legal placement and its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// Where the tiles go.
    pub placement: Placement,
    /// What they earn.
    pub points: i64,
}

/// A board made ready for searching. Each method must get the kit that it was made with.
#[derive(Clone)]
pub(super) struct Survey(AnyLanes);

#[derive(Clone)]
enum AnyLanes {
    Narrow(Box<Lanes<1>>),
    Wide(Box<Lanes<2>>),
    Widest(Box<Lanes<8>>),
}

macro_rules! with_lanes {
    ($any:expr, $lanes:ident => $body:expr) => {
        match $any {
            AnyLanes::Narrow($lanes) => $body,
            AnyLanes::Wide($lanes) => $body,
            AnyLanes::Widest($lanes) => $body,
        }
    };
}

impl Survey {
    pub(super) fn new(kit: &Kit, board: &Board) -> Self {
        Self(match kit.lexicon().width() {
            Width::Narrow => AnyLanes::Narrow(Lanes::new(kit, board).into()),
            Width::Wide => AnyLanes::Wide(Lanes::new(kit, board).into()),
            Width::Widest => AnyLanes::Widest(Lanes::new(kit, board).into()),
        })
    }

    /// How many tiles the board has.
    pub(super) fn tiles(&self) -> usize {
        with_lanes!(&self.0, lanes => lanes.tiles)
    }

    /// A hash of the tiles on the board.
    pub(super) fn key(&self) -> u64 {
        with_lanes!(&self.0, lanes => lanes.key)
    }

    /// Lays a legal play, and returns the tiles that it took.
    pub(super) fn lay(&mut self, kit: &Kit, placement: &Placement) -> Tiles {
        with_lanes!(&mut self.0, lanes => lanes.lay(kit, placement))
    }

    pub(super) fn each_play(&self, kit: &Kit, rack: Tiles, mut visit: impl FnMut(Play)) {
        with_lanes!(&self.0, lanes => {
            walk::each_spelling(kit, lanes, rack, |spelling| spelling.each_play(&mut visit));
        });
    }

    /// The `top` plays that `admits` lets in, by their points plus what they keep, best first.
    pub(super) fn best_plays(
        &self,
        kit: &Kit,
        keepings: &Keepings,
        top: usize,
        admits: &dyn Fn(&Play) -> bool,
    ) -> Vec<Candidate> {
        let (mut shortlist, rack) = (Shortlist::new(top, admits), keepings.rack());
        let anagrams = hunt::suits(rack).then(|| kit.lexicon().anagrams()).flatten();
        with_lanes!(&self.0, lanes => match anagrams {
            Some(anagrams) => hunt::run(kit.config(), anagrams, lanes, keepings, &mut shortlist),
            None => {
                let most_kept = keepings.most_by_tiles_gone();
                walk::each_spelling(kit, lanes, rack, |spelling| {
                    let kept = |blanks| keepings.without(spelling.tiles(blanks));
                    shortlist.offer(spelling, most_kept[spelling.size()], kept);
                });
            }
        });
        shortlist.into_ranking()
    }
}

/// What [`Survey::best_plays`] costs for a rack, in units that take about half a microsecond. Being
/// a count, it is the same on every machine and for both searches.
pub(super) fn cost_of_search(rack: Tiles, top: usize) -> u64 {
    let is_pruned = hunt::suits(rack) && top == 1;
    let by_size = if is_pruned { 1 << rack.len() } else { 8 << rack.len() };
    (40 + by_size) << rack.blanks()
}
