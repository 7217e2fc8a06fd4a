//! All that has been solved so far of one rule set, for every game that shares it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use super::odds::{Forecasts, Pars, TargetTable, TargetTables};
use super::utility::Utility;
use super::{Solver, Vectors, WORK_A_SECOND};
use crate::dice::MAX_SEATS;
use crate::dice::general::RuleSet;
use crate::dice::stage::Stage;
use crate::work::Progress;

/// The coefficient of the exponential utility at a [`scale`](Solvers::scale) of 1. It is about the
/// risk that best play takes when it trails by 25 points in the middle of a game.
const RISK_APPETITE: f32 = 0.01;
/// A game that takes more is not solved two more times for its risks.
const MOST_WORK_THRICE: u64 = 3 * WORK_A_SECOND;

/// Each part is made when it is first needed, and any number of threads may use it.
pub(crate) struct Solvers {
    pub(super) rules: Arc<RuleSet>,
    pub(super) target_tables: Arc<TargetTables>,
    mean: OnceLock<Solver>,
    risk_adjusted: OnceLock<Option<[Solver; 2]>>,
    /// Indexed by the number of rivals who tie with a total of exactly the target.
    late: [OnceLock<TargetTable>; MAX_SEATS],
    pars: OnceLock<Pars>,
    forecasts: OnceLock<Forecasts>,
}

impl Solvers {
    pub(super) fn new(rules: Arc<RuleSet>, target_tables: Arc<TargetTables>) -> Self {
        let (mean, risk_adjusted, late, pars, forecasts) = Default::default();
        Self { rules, target_tables, mean, risk_adjusted, late, pars, forecasts }
    }

    /// For the best expected total.
    #[inline]
    pub(crate) fn mean(&self) -> &Solver {
        self.mean.get_or_init(|| self.new_solver())
    }

    /// Whether hints are exact from the first turn on.
    pub(crate) fn is_exact(&self) -> bool {
        self.mean().can_solve(Stage::opening(&self.rules))
    }

    /// Readies them for many games, which share all that is solved however much memory that takes.
    /// A large game is solved first if `must_be_exact`, and else only if the cache has it.
    pub(crate) fn prepare_for_many_games(&self, must_be_exact: bool, progress: Progress<'_>) {
        if must_be_exact && !self.is_exact() && self.mean().checkpoints.is_some() {
            self.new_solver().solve(progress);
        }
        self.mean().is_unlimited.store(must_be_exact || self.is_exact(), Relaxed);
    }

    fn new_solver(&self) -> Solver {
        Solver::new(self.rules.clone(), Vectors::fastest(), None, self.target_tables.cache.clone())
    }

    /// For a player who seeks risk, and one who shuns it. `None` where a solve takes long.
    pub(super) fn risk_adjusted(&self) -> Option<&[Solver; 2]> {
        let solver = |appetite| Solver {
            utility: Utility::exponential(&self.rules, appetite),
            ..Solver::new(self.rules.clone(), Vectors::fastest(), None, None)
        };
        let is_quick = || !self.rules.saves_rolls && self.mean().size.work() <= MOST_WORK_THRICE;
        let appetite = || self.risk_appetite();
        self.risk_adjusted
            .get_or_init(|| is_quick().then(|| [appetite(), -appetite()].map(solver)))
            .as_ref()
    }

    pub(super) fn risk_appetite(&self) -> f32 {
        RISK_APPETITE / self.scale() as f32
    }

    /// How many times Yahtzee's points the rules pay, rounded up.
    pub(super) fn scale(&self) -> u32 {
        self.rules.perfect_total().div_ceil(400).max(self.rules.reward().div_ceil(100)).max(1)
    }

    /// The table of all targets at once, for cards with few open rows.
    pub(super) fn late(&self, sharers: usize) -> &TargetTable {
        self.late[sharers]
            .get_or_init(|| TargetTable::new(self.rules.clone(), None, sharers, Vectors::fastest()))
    }

    pub(in crate::dice) fn pars(&self) -> &Pars {
        self.pars.get_or_init(|| Pars::new(self.rules.clone()))
    }

    pub(super) fn forecasts(&self) -> &Forecasts {
        self.forecasts.get_or_init(Forecasts::default)
    }

    /// Roughly the memory that they take, or 0 if they may take any.
    pub(super) fn limited_bytes(&self) -> usize {
        if self.mean.get().is_some_and(|own| own.is_unlimited.load(Relaxed)) {
            return 0;
        }
        let solvers =
            self.risk_adjusted.get().into_iter().flatten().flatten().chain(self.mean.get());
        let late = self.late.iter().filter_map(OnceLock::get).map(TargetTable::bytes);
        solvers.map(|solver| solver.bytes.load(Relaxed)).chain(late).sum()
    }
}
