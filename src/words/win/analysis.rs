//! What an analyst tells a search beyond the position.

use crate::words::static_eval::RatedMove;
use crate::words::{Move, Play, Refusal, Tiles, View};

pub(crate) const MAX_CANDIDATES: usize = 100;
pub(crate) const MAX_PLIES: u8 = 100;

/// By default the search decides all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) candidates: Option<Candidates>,
    /// How many moves to look past a candidate.
    pub(crate) plies: Option<u8>,
    /// Tiles that the next seat is known to hold.
    pub(crate) known: Tiles,
}

/// The moves to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Candidates {
    /// So many, by their equity.
    Best(usize),
    /// These, which are legal and distinct.
    These(Vec<Move>),
}

impl Analysis {
    /// How many moves it asks to compare, if it says.
    fn count(&self) -> Option<usize> {
        self.candidates.as_ref().map(|candidates| match candidates {
            Candidates::Best(count) => *count,
            Candidates::These(moves) => moves.len(),
        })
    }

    /// The same, with any challenge that a hint puts before them.
    pub(crate) fn options(&self, view: &View) -> Option<usize> {
        self.count().map(|count| count + usize::from(view.points_to_contest().is_some()))
    }

    /// The moves to search, by their equity. By default there are at most the `usual` number.
    pub(super) fn moves(
        &self,
        view: &View,
        usual: usize,
        admits: &dyn Fn(&Play) -> bool,
    ) -> Vec<RatedMove> {
        let Some(Candidates::These(moves)) = &self.candidates else {
            return view.ranking(self.count().unwrap_or(usual), admits);
        };
        let static_eval = view.static_eval();
        let mut moves: Vec<_> =
            moves.iter().filter_map(|&own| view.rate(own, &static_eval)).collect();
        moves.sort_by_key(|rated| std::cmp::Reverse(rated.equity));
        moves
    }
}

impl View {
    /// The same view, in which the next seat is known to hold these tiles too.
    pub(crate) fn knowing(&self, tiles: Tiles) -> Result<Self, Refusal> {
        let mut view = self.clone();
        let mut later = self.seat.round_after(self.seats.len());
        let Some(next) = later.find(|seat| !self.seats[seat.index()].has_resigned) else {
            return Ok(view);
        };
        let seen = &mut view.seats[next.index()];
        let (size, mut missing) = (seen.rack_size, tiles.without(seen.known));
        seen.known = seen.known.union(tiles, size).ok_or(Refusal::RackTooSmall { size })?;
        self.hidden().0.into_iter().for_each(|tile| _ = missing.take(tile));
        match missing.is_empty() {
            true => Ok(view),
            false => Err(Refusal::NoneLeft { tiles: self.config().letters(missing) }),
        }
    }
}
