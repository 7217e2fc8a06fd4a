//! The exact solver: the expected points still to come from any card, with best play.
//!
//! It works backwards from the full card. `docs/architecture.md` has the method.

#[cfg(feature = "cli")]
mod appraiser;
mod best_play;
mod checkpoints;
mod choices;
mod lanes;
mod layers;
#[cfg(feature = "cli")]
mod lockstep;
pub(crate) mod odds;
mod ranking;
mod size;
mod solutions;
mod solvers;
mod stage_map;
mod turn;
mod utility;
mod values;
mod vectors;
mod whole;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[cfg(feature = "cli")]
pub(crate) use appraiser::{Appraiser, TurnMemo};
pub(super) use choices::Evaluator;
#[cfg(feature = "cli")]
pub(crate) use lockstep::{can_play_in_lockstep, play_in_lockstep};
pub(super) use ranking::{Rounding, rank_moves};
pub(crate) use solutions::Solutions;
pub(crate) use solvers::Solvers;
pub(crate) use vectors::Vectors;

use super::general::{Advice, Card, RuleSet};
use super::stage::Stage;
use super::view::Decision;
use crate::cache::Cache;
use crate::work::{self, Progress};
use best_play::BestPlay;
use checkpoints::Checkpoints;
use layers::Threading;
use size::{Size, WORK_A_SECOND};
use stage_map::StageMap;
use utility::Utility;
use values::Values;

const WORK_A_SLICE: u64 = WORK_A_SECOND / 300;
/// A game that takes more is kept in the cache when it is solved as a whole.
const WORK_WORTH_CACHING: u64 = 3 * WORK_A_SECOND / 2;
/// A game that takes more is *large*. No hint solves all of it.
const MOST_WORK_FOR_A_HINT: u64 = 40 * WORK_A_SECOND;
/// What a hint does solve of a large game.
const QUICK_WORK: u64 = WORK_A_SECOND / 2;

/// The values of one rule set's stages, each solved when first needed.
pub(crate) struct Solver {
    utility: Utility,
    rules: Arc<RuleSet>,
    pub(crate) size: Size,
    vectors: Vectors,
    /// `None` for one a core.
    threads: Option<usize>,
    /// A stage is solved only after every stage that it leads to, but may be read before them.
    stages: StageMap<Values>,
    bytes: AtomicUsize,
    checkpoints: Option<Arc<Checkpoints>>,
    /// Whether hints take any time and memory that they need.
    is_unlimited: AtomicBool,
}

impl Solver {
    pub(crate) fn new(
        rules: Arc<RuleSet>,
        vectors: Vectors,
        threads: Option<usize>,
        cache: Option<Arc<dyn Cache>>,
    ) -> Self {
        let size = Size::of_game(&rules);
        let cache = cache.filter(|_| size.work() > WORK_WORTH_CACHING);
        Self {
            utility: Utility::points(&rules),
            checkpoints: cache.map(|cache| Checkpoints::new(cache, &rules).into()),
            rules,
            size,
            vectors,
            threads,
            stages: StageMap::new(),
            bytes: AtomicUsize::new(0),
            is_unlimited: AtomicBool::new(false),
        }
    }

    /// Whether a hint at this stage is exact. In a large game that takes few open rows, or the cache.
    pub(crate) fn can_solve(&self, stage: Stage) -> bool {
        self.size.work() <= MOST_WORK_FOR_A_HINT
            || self.is_unlimited.load(Relaxed)
            || self.is_ready(stage)
            || self.checkpoints.as_ref().is_some_and(|own| own.is_complete())
            || Size::from(&self.rules, stage).work() <= QUICK_WORK
    }

    /// Solves first what the decision needs.
    pub(super) fn advise(&self, decision: Decision<'_>) -> Vec<Advice> {
        self.advise_as(decision, |advice| advice)
    }

    pub(super) fn advise_as<A>(
        &self,
        decision: Decision<'_>,
        convert: impl Fn(Advice) -> A,
    ) -> Vec<A> {
        let card = decision.card;
        let evaluator = BestPlay::at(self, card.stage(), self.rules.bonus.shortfall(card));
        ranking::rank_moves_as(decision, &evaluator, Rounding::points_beyond(banked(card)), convert)
    }

    /// The final total that best play expects from a card, before its next turn's first roll.
    pub(crate) fn expected_total(&self, card: &Card) -> f64 {
        let to_come =
            self.values(card.stage()).at(self.rules.bonus.shortfall(card), card.saved_rolls());
        Rounding::points_beyond(banked(card)).value_of(to_come.into())
    }

    /// Reads or solves the stage first, if need be.
    #[inline]
    fn values(&self, stage: Stage) -> &Values {
        self.stages.get(stage).unwrap_or_else(|| self.read_or_solve(stage))
    }

    #[cold]
    fn read_or_solve(&self, stage: Stage) -> &Values {
        match self.checkpoints.as_ref().and_then(|own| own.read(&self.rules, stage)) {
            Some(values) => self.keep(stage, values),
            None => work::finish(self.solve_from(stage, Progress::UNWATCHED)),
        }
        self.stages.get(stage).expect("it is there now")
    }

    /// Whether a hint at this stage has nothing left to solve.
    #[inline]
    fn is_ready(&self, stage: Stage) -> bool {
        let has = |stage| self.stages.get(stage).is_some();
        has(stage)
            && (self.checkpoints.is_none() || stage.exits(&self.rules).all(|(_, own)| has(own)))
    }

    /// Solves `root` and all that it leads to, as far as the next layer that the cache has.
    pub(crate) async fn solve_from(&self, root: Stage, progress: Progress<'_>) {
        if self.is_ready(root) {
            return;
        }
        let is_cached = |&open: &usize| self.checkpoints.as_ref().is_some_and(|own| own.has(open));
        let fewest_open = (0..root.open_count()).rev().find(is_cached).map_or(0, |open| open + 1);
        let mut stages = layers::reachable(&self.rules, root, fewest_open);
        stages.retain(|&stage| self.stages.get(stage).is_none());
        self.solve_all(&stages, progress).await;
    }

    async fn solve_all(&self, stages: &[Stage], progress: Progress<'_>) {
        let stages_a_slice =
            (WORK_A_SLICE * self.size.stages()).div_ceil(self.size.work()) as usize;
        let threading = Threading { threads: self.threads, stages_a_slice };
        layers::solve_backwards(stages, threading, progress, |stage| {
            if self.stages.get(stage).is_none() {
                self.keep(stage, lanes::solve_stage(self, stage));
            }
        })
        .await;
    }

    fn keep(&self, stage: Stage, values: Values) {
        self.stages.get_or_init(stage, || {
            self.bytes.fetch_add(Values::bytes_for(values.all.len()), Relaxed);
            values
        });
    }
}

/// A card's points without its bonus, which the solved values include.
fn banked(card: &Card) -> u32 {
    card.total() - card.bonus()
}

#[cfg(test)]
mod tests;
