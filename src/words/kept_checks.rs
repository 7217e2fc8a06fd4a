//! A board's cross-checks, kept from move to move. Working them out anew is a sixth of a search.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::generator::CrossChecks;
use super::{Board, Kit, Placement};

/// A game shares them with its views. They are empty until one searches.
#[derive(Clone, Default)]
pub(super) struct KeptChecks(Arc<OnceLock<CrossChecks>>);

impl KeptChecks {
    pub(super) fn of(&self, kit: &Kit, board: &Board) -> &CrossChecks {
        self.0.get_or_init(|| CrossChecks::new(kit, board))
    }

    /// Earlier views keep those of their own board.
    pub(super) fn lay(&mut self, kit: &Kit, placement: &Placement) {
        if let Some(cross_checks) = Arc::make_mut(&mut self.0).get_mut() {
            cross_checks.lay(kit, placement);
        }
    }
}

/// They follow from the board, so they never tell two games apart.
impl PartialEq for KeptChecks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for KeptChecks {}

impl fmt::Debug for KeptChecks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
