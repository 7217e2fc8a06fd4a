//! The move generator. It finds legal placements: all of them, or the best few.
//!
//! Rows and columns are searched alike, as [lines](line::BoardLine), and there are two searches.
//!
//! The [walk] finds every play, by Gordon's GADDAG algorithm. It grows words outwards from each
//! [anchor](line::Anchor), and spells each word once, with a blank only where the rack lacks the
//! letter. The other ways to lay the same word follow from its
//! [`PlacedWord`](placed_word::PlacedWord).
//!
//! The [best-first search](best_first) finds the best plays without seeing the rest. It takes the
//! [spans] of the board in the order of an upper bound on their equity, and looks up which parts of
//! the rack make a word there.
//!
//! Both score plays themselves, for speed. A property test holds their plays and points to the
//! [referee](super::referee)'s.

mod best_first;
mod line;
mod lines;
mod openings;
mod placed_word;
mod shortlist;
mod spans;
mod subracks;
mod walk;

pub(super) use openings::{Opening, Prospect};
pub(super) use shortlist::RatedPlay;

use super::equity::Equity;
use super::leave_values::LeaveValues;
use super::lexicon::Width;
use super::{Board, Kit, Placement, Tiles};
use lines::{BoardLines, Squares};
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

/// A board with its cross-checks: for each empty square and direction, the letters that make a
/// valid word the other way, and the points of that word's tiles. Each method must get the kit that
/// it was made with.
#[derive(Clone)]
pub(super) struct CrossChecks(AnyLines);

#[derive(Clone)]
enum AnyLines {
    Narrow(Box<BoardLines<1>>),
    Wide(Box<BoardLines<2>>),
    Widest(Box<BoardLines<8>>),
}

macro_rules! with_lines {
    ($any:expr, $lines:ident => $body:expr) => {
        match $any {
            AnyLines::Narrow($lines) => $body,
            AnyLines::Wide($lines) => $body,
            AnyLines::Widest($lines) => $body,
        }
    };
}

impl CrossChecks {
    pub(super) fn new(kit: &Kit, board: &Board) -> Self {
        Self(match kit.lexicon().width() {
            Width::Narrow => AnyLines::Narrow(BoardLines::new(kit, board).into()),
            Width::Wide => AnyLines::Wide(BoardLines::new(kit, board).into()),
            Width::Widest => AnyLines::Widest(BoardLines::new(kit, board).into()),
        })
    }

    /// How many tiles the board has.
    pub(super) fn tiles(&self) -> usize {
        with_lines!(&self.0, lines => lines.tiles)
    }

    /// A hash of the tiles on the board.
    pub(super) fn hash(&self) -> u64 {
        with_lines!(&self.0, lines => lines.hash)
    }

    /// Lays a legal play, and returns the tiles that it took.
    pub(super) fn lay(&mut self, kit: &Kit, placement: &Placement) -> Tiles {
        with_lines!(&mut self.0, lines => lines.lay(kit, placement))
    }

    /// The squares that a play would fill, and the tiles that it would take.
    pub(super) fn additions(&self, placement: &Placement) -> (Squares, Tiles) {
        with_lines!(&self.0, lines => lines.additions(placement))
    }

    /// The squares that must stay empty for a play to make the same words.
    pub(super) fn footprint(&self, placement: &Placement) -> Squares {
        with_lines!(&self.0, lines => lines.footprint(placement))
    }

    /// Visits what a play would open for the next one.
    pub(super) fn each_opening(
        &self,
        kit: &Kit,
        placement: &Placement,
        visit: impl FnMut(Opening),
    ) {
        with_lines!(&self.0, lines => lines.each_opening(kit, placement, visit));
    }

    /// The `top` plays that take the whole rack, by their points.
    pub(super) fn ways_out(&self, kit: &Kit, rack: Tiles, top: usize) -> Vec<Play> {
        // So much puts those plays first, and tells them from the others.
        const FAR_AHEAD: Equity = 1 << 40;
        let leave_values = LeaveValues::zero(rack).with_going_out(FAR_AHEAD);
        let plays = self.plays_above(FAR_AHEAD, kit, &leave_values, top, &|_| Some(0));
        plays.into_iter().map(|rated| rated.play).collect()
    }

    pub(super) fn each_play(&self, kit: &Kit, rack: Tiles, mut visit: impl FnMut(Play)) {
        with_lines!(&self.0, lines => {
            walk::each_placed_word(kit, lines, rack, |placed| placed.each_play(&mut visit));
        });
    }

    /// The `top` plays by equity, best first. `cost` gives what else counts against a play, which is never
    /// below 0, or `None` to leave it out.
    pub(super) fn best_plays(
        &self,
        kit: &Kit,
        leave_values: &LeaveValues,
        top: usize,
        cost: &dyn Fn(&Play) -> Option<Equity>,
    ) -> Vec<RatedPlay> {
        self.plays_above(Equity::MIN, kit, leave_values, top, cost)
    }

    fn plays_above(
        &self,
        floor: Equity,
        kit: &Kit,
        leave_values: &LeaveValues,
        top: usize,
        cost: &dyn Fn(&Play) -> Option<Equity>,
    ) -> Vec<RatedPlay> {
        let (mut shortlist, rack) = (Shortlist::new(top, floor, cost), leave_values.rack());
        let anagrams = best_first::suits(rack).then(|| kit.lexicon().anagrams()).flatten();
        with_lines!(&self.0, lines => match anagrams {
            Some(anagrams) => best_first::run(kit.config(), anagrams, lines, leave_values, &mut shortlist),
            None => {
                let best_leave = leave_values.most_by_tiles_gone();
                walk::each_placed_word(kit, lines, rack, |placed| {
                    let leave = |blanks| leave_values.without(placed.tiles(blanks));
                    shortlist.offer(placed, best_leave[placed.size()], leave);
                });
            }
        });
        shortlist.into_ranking()
    }
}

/// What [`CrossChecks::best_plays`] costs for a rack, in units that take about half a microsecond. Being
/// a count, it is the same on every machine and for both searches.
pub(super) fn cost_of_search(rack: Tiles, top: usize) -> u64 {
    let is_pruned = best_first::suits(rack) && top == 1;
    let by_size = if is_pruned { 1 << rack.len() } else { 8 << rack.len() };
    (40 + by_size) << rack.blanks()
}
