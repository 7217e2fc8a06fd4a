//! The target tables that are kept, in memory and in the cache.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::card_state::CardState;
use super::target_table::{Target, TargetTable};
use crate::cache::{Cache, Key};
use crate::dice::general::RuleSet;
use crate::dice::solver::Vectors;
use crate::work::{MemoryBudget, Progress, pause};

/// Beside the table that was last used, others are kept in this part of the memory budget.
const SPARE_PART: usize = 16;
/// Less than this is solved again in a few seconds.
const BYTES_WORTH_CACHING: usize = 32 << 20;
/// Changes with the layout of [`TargetTable::to_parts`].
const LAYOUT: u32 = 5;

pub(crate) struct TargetTables {
    pub(in crate::dice::solver) cache: Option<Arc<dyn Cache>>,
    pub(crate) memory: Arc<MemoryBudget>,
    tables: Mutex<Tables>,
}

#[derive(Default)]
struct Tables {
    /// Those that anyone has in hand. One that is still being built goes when its builders do.
    live: Vec<(Target, Weak<TargetTable>)>,
    /// Those that have answered a hint, the latest first.
    kept: Vec<Arc<TargetTable>>,
}

impl TargetTables {
    pub(crate) fn new(cache: Option<Arc<dyn Cache>>, memory: Arc<MemoryBudget>) -> Self {
        Self { cache, memory, tables: Mutex::default() }
    }

    /// Whether [`solved`](Self::solved) has nothing to do.
    pub(super) fn has(&self, target: Target, state: CardState) -> bool {
        let table = self.lock().find(target);
        table.is_some_and(|table| table.has(state))
    }

    /// The table, solved from `state` on. `None` if that would not fit in the memory budget.
    pub(super) async fn solved(
        &self,
        rules: &Arc<RuleSet>,
        target: Target,
        state: CardState,
        progress: Progress<'_>,
    ) -> Option<Arc<TargetTable>> {
        let table = self.find_or_add(rules, target);
        if !table.has(state) {
            let _room = self.memory.reserve(table.most_bytes_from(state), progress.pace).await?;
            self.keep_spare_only(None);
            let cache = self.cache.as_deref();
            if let Some(cache) = cache.filter(|_| table.is_empty()) {
                table.absorb(key(target).fetch_in_turn(cache)).await;
            }
            let known = table.bytes();
            table.solve_from(state, None, progress).await;
            pause().await;
            if let Some(cache) = cache.filter(|_| table.bytes() - known >= BYTES_WORTH_CACHING) {
                write(&table, cache);
            }
        }
        self.keep_spare_only(Some(&table));
        Some(table)
    }

    fn find_or_add(&self, rules: &Arc<RuleSet>, target: Target) -> Arc<TargetTable> {
        let mut tables = self.lock();
        tables.find(target).unwrap_or_else(|| {
            let table = Arc::new(TargetTable::new(
                rules.clone(),
                target.total,
                target.sharers,
                Vectors::fastest(),
            ));
            tables.live.retain(|(_, table)| table.strong_count() > 0);
            tables.live.push((target, Arc::downgrade(&table)));
            table
        })
    }

    /// Keeps `latest`, and as many others as the spare memory holds.
    fn keep_spare_only(&self, latest: Option<&Arc<TargetTable>>) {
        let (mut tables, mut spare) = (self.lock(), 0);
        tables.kept.retain(|table| latest.is_none_or(|latest| latest.target != table.target));
        let is_over = |table: &mut Arc<TargetTable>| {
            spare += table.bytes();
            spare > self.memory.bytes / SPARE_PART
        };
        let gone: Vec<_> = tables.kept.extract_if(.., is_over).collect();
        tables.kept.splice(..0, latest.cloned());
        // Freeing a table takes a while, and must keep nobody waiting for the lock.
        drop((tables, gone));
    }

    fn lock(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tables {
    fn find(&self, target: Target) -> Option<Arc<TargetTable>> {
        self.live.iter().filter(|(own, _)| *own == target).find_map(|(_, table)| table.upgrade())
    }
}

pub(super) fn write(table: &TargetTable, cache: &dyn Cache) {
    key(table.target).keep_in_turn(cache, table.to_parts());
}

fn key(Target { rules, total, sharers }: Target) -> Key {
    Key::new("odds", &format!("{LAYOUT} {rules} {total:?} {sharers}"))
}
