//! The solved values, as the worth of each way to end a turn.

use super::values::Values;
use super::{Evaluator, Solver};
use crate::dice::general::RuleSet;
use crate::dice::stage::{RowEntry, Stage};

/// The points that best play expects after this turn, the bonus included.
pub(super) struct BestPlay<'a> {
    rules: &'a RuleSet,
    shortfall: usize,
    rewarding_slot: usize,
    /// The values of the stage that each row leads to. A repeat leads to this stage itself.
    by_exit: [&'a Values; Stage::EXITS],
}

impl<'a> BestPlay<'a> {
    #[inline]
    pub(super) fn at(solver: &'a Solver, stage: Stage, shortfall: usize) -> Self {
        let (rules, mut by_exit) = (&*solver.rules, [solver.values(stage); _]);
        stage.exits(rules).for_each(|(exit, next)| by_exit[exit] = solver.values(next));
        Self { rules, shortfall, rewarding_slot: rules.rewarding_slot(), by_exit }
    }

    #[inline(always)]
    pub(super) fn after_from(&self, shortfall: usize, entry: RowEntry, rolls_left: u8) -> f64 {
        let shortfall = shortfall + self.rules.bonus.shortfall_added_by(entry);
        self.by_exit[entry.exit(self.rewarding_slot)].at(shortfall, rolls_left).into()
    }
}

impl Evaluator for BestPlay<'_> {
    type Value = f64;

    #[inline(always)]
    fn after(&self, entry: RowEntry, rolls_left: u8) -> f64 {
        self.after_from(self.shortfall, entry, rolls_left)
    }
}
