//! All that has been solved so far, for every game that shares it.

use std::sync::{Arc, LazyLock, OnceLock};

use super::odds::{Forecasts, Pars, Target, TargetTable, TargetTables};
use super::utility::Utility;
use super::{Solver, Vectors};
use crate::cache::Cache;
use crate::dice::{MAX_SEATS, Rules};
use crate::work::MemoryBudget;

/// The coefficient of the exponential utility. It is about the risk that best play takes when it
/// trails by 25 points in the middle of a game.
pub(super) const RISK_APPETITE: f32 = 0.01;

/// Each part is made when it is first needed, and any number of threads may use it.
pub(crate) struct Solvers {
    by_rules: [Parts; Rules::ALL.len()],
    pub(super) target_tables: TargetTables,
    pub(super) forecasts: Forecasts,
}

#[derive(Default)]
struct Parts {
    mean: OnceLock<Solver>,
    risk_adjusted: OnceLock<[Solver; 2]>,
    /// Indexed by the number of rivals who tie with a total of exactly the target.
    late: [OnceLock<TargetTable>; MAX_SEATS],
    pars: OnceLock<Pars>,
}

impl Solvers {
    pub(crate) fn new(cache: Option<Arc<dyn Cache>>, memory: Arc<MemoryBudget>) -> Self {
        let target_tables = TargetTables::new(cache, memory);
        Self { by_rules: Default::default(), target_tables, forecasts: Forecasts::default() }
    }

    /// The solvers behind the public methods of [`View`](crate::dice::View), which take none as an
    /// argument.
    pub(crate) fn of_process() -> &'static Arc<Self> {
        static SHARED: LazyLock<Arc<Solvers>> = LazyLock::new(|| {
            Solvers::new(None, MemoryBudget::new(MemoryBudget::DEFAULT_BYTES).into()).into()
        });
        &SHARED
    }

    pub(crate) fn memory(&self) -> &Arc<MemoryBudget> {
        &self.target_tables.memory
    }

    /// For the best expected total.
    #[inline]
    pub(crate) fn mean(&self, rules: Rules) -> &Solver {
        self.parts(rules).mean.get_or_init(|| Solver::new(rules, Vectors::fastest(), None))
    }

    /// For a player who seeks risk, and one who shuns it.
    pub(super) fn risk_adjusted(&self, rules: Rules) -> &[Solver; 2] {
        let solver = |appetite| {
            Solver::valuing(Utility::exponential(appetite), rules, Vectors::fastest(), None)
        };
        self.parts(rules).risk_adjusted.get_or_init(|| [RISK_APPETITE, -RISK_APPETITE].map(solver))
    }

    /// The table of all targets at once, for cards with few open rows.
    pub(super) fn late(&self, rules: Rules, sharers: usize) -> &TargetTable {
        let target = Target { rules, total: None, sharers };
        self.parts(rules).late[sharers].get_or_init(|| TargetTable::new(target, Vectors::fastest()))
    }

    pub(in crate::dice) fn pars(&self, rules: Rules) -> &Pars {
        self.parts(rules).pars.get_or_init(|| Pars::new(rules))
    }

    #[inline]
    fn parts(&self, rules: Rules) -> &Parts {
        &self.by_rules[rules as usize]
    }
}
