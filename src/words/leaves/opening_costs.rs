//! What each [`Opening`] costs the player who makes it: how much more it gives the next turn than
//! the one after.

use crate::words::Letter;
use crate::words::equity::Equity;
use crate::words::generator::{Opening, Prospect};

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct OpeningCosts {
    /// By [`index`]. Those past the end are 0.
    costs: Vec<i32>,
}

fn index(Opening { letter, prospect, is_after }: Opening) -> usize {
    2 * (letter.index() * Prospect::ALL.len() + prospect as usize) + usize::from(is_after)
}

/// The two openings of a letter with this prospect: before it, and after it.
pub(super) fn both_sides(letter: Letter, prospect: Prospect) -> [Opening; 2] {
    [false, true].map(|is_after| Opening { letter, prospect, is_after })
}

impl OpeningCosts {
    pub(crate) fn is_empty(&self) -> bool {
        self.costs.is_empty()
    }

    pub(crate) fn of(&self, opening: Opening) -> Equity {
        self.costs.get(index(opening)).map_or(0, |&cost| cost.into())
    }

    /// `cost` must be within the limits of a file.
    pub(super) fn set(&mut self, opening: Opening, cost: Equity) {
        self.costs.resize(self.costs.len().max(index(opening) + 1), 0);
        self.costs[index(opening)] = cost as i32;
    }
}
