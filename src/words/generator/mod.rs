//! Finds every legal placement, each once.
//!
//! Rows and columns are searched alike, as [lanes](lane). In a lane, each play belongs to one
//! [anchor](lane::Anchor), and the [search] grows words outwards from it. It spells each word once,
//! with a blank only where the rack lacks the letter. The other ways to lay the same word then follow
//! from its [`Spelling`] with no further search.

mod lane;
mod search;
mod spelling;

pub(crate) use spelling::Spelling;

use super::lexicon::with_width;
use super::{Board, Direction, Kit, Placement, SIZE, Tiles};
use lane::Lane;
use search::Search;

/// A legal placement and its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// Where the tiles go.
    pub placement: Placement,
    /// What they earn.
    pub points: i64,
}

pub(crate) fn each_spelling(
    kit: &Kit,
    board: &Board,
    rack: Tiles,
    mut visit: impl FnMut(&Spelling<'_>),
) {
    with_width!(kit.lexicon().width(), W => {
        let graph = kit.lexicon().graph::<W>();
        let is_opening = board.is_empty();
        for direction in Direction::ALL {
            for number in 0..SIZE {
                let lane = Lane::new(kit.config(), graph, board, direction, number);
                let mut search = Search::new(graph, &lane, rack, &mut visit);
                lane.anchors(is_opening).into_iter().for_each(|anchor| search.run(anchor));
            }
        }
    });
}
