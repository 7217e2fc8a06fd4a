//! The solvers of all rule sets that have been played lately.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::Solvers;
use super::odds::TargetTables;
use crate::cache::Cache;
use crate::dice::general::RuleSet;
use crate::work::MemoryBudget;

/// Beyond either limit, the next game starts anew. A table keeps its own solvers in any case.
const KEPT_RULE_SETS: usize = 64;
const KEPT_BYTES: usize = 2 << 30;

pub(crate) struct Solutions {
    target_tables: Arc<TargetTables>,
    /// The latest first.
    kept: Mutex<Vec<Arc<Solvers>>>,
}

impl Solutions {
    pub(crate) fn new(cache: Option<Arc<dyn Cache>>, memory: Arc<MemoryBudget>) -> Self {
        Self { target_tables: TargetTables::new(cache, memory).into(), kept: Mutex::default() }
    }

    /// Those behind the public methods of [`View`](crate::dice::View), which take none as an argument.
    pub(crate) fn of_process() -> &'static Arc<Self> {
        static SHARED: LazyLock<Arc<Solutions>> = LazyLock::new(|| {
            Solutions::new(None, MemoryBudget::new(MemoryBudget::DEFAULT_BYTES).into()).into()
        });
        &SHARED
    }

    pub(crate) fn memory(&self) -> &Arc<MemoryBudget> {
        &self.target_tables.memory
    }

    /// Rule sets that play alike share their solvers.
    pub(crate) fn of(&self, rules: &Arc<RuleSet>) -> Arc<Solvers> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|own| own.rules.fingerprint == rules.fingerprint);
        let known =
            place.map(|place| kept.remove(place)).filter(|own| own.limited_bytes() <= KEPT_BYTES);
        let solvers =
            known.unwrap_or_else(|| Solvers::new(rules.clone(), self.target_tables.clone()).into());
        kept.insert(0, solvers.clone());
        let mut bytes = 0;
        let fits = |own: &&Arc<Solvers>| {
            bytes += own.limited_bytes();
            bytes <= KEPT_BYTES
        };
        let count = kept.iter().take(KEPT_RULE_SETS).take_while(fits).count();
        kept.truncate(count);
        solvers
    }
}
