//! Refutes moves without a search. One that leaves the other seat a way to go out is worth no more
//! than that way allows.

use super::transpositions::UNBOUNDED;
use crate::words::Move;
use crate::words::static_eval::RatedMove;
use crate::words::win::budget::Budget;
use crate::words::win::playout::Playout;

/// For each move, a final lead that it cannot beat, unless the budget is spent.
pub(super) fn ceilings(
    position: &Playout<'_>,
    moves: &[RatedMove],
    budget: &mut Budget<'_>,
) -> Option<Vec<i64>> {
    let (board, config) = (position.cross_checks(), position.kit().config());
    let outs = position.ways_out_of_next_seat(budget)?;
    let outs: Vec<_> =
        outs.iter().map(|out| (board.footprint(&out.placement), out.points)).collect();
    let ceiling = |rated: &RatedMove| {
        let Move::Place(placement) = rated.action else { return None };
        let (squares, tiles) = board.additions(&placement);
        let &(_, reply) = outs.iter().find(|(footprint, _)| !footprint.meets(&squares))?;
        let left = position.rack().without(tiles);
        let goes_on = !config.is_final_play(left, board.tiles() + tiles.len());
        // The tiles that are left count against their holder, and for the seat that goes out.
        let stuck = 2 * config.alphabet.face_value(left.iter());
        goes_on.then(|| position.lead() + rated.points - reply - stuck)
    };
    if outs.is_empty() {
        return Some(vec![UNBOUNDED; moves.len()]);
    }
    Some(moves.iter().map(|rated| ceiling(rated).unwrap_or(UNBOUNDED)).collect())
}
