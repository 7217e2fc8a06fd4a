//! The exact solver: the expected points still to come from any card, with best play.
//!
//! It works backwards from the full card. `docs/architecture.md` has the method.

mod choices;
mod lanes;
mod layers;
#[cfg(feature = "cli")]
mod lockstep;
pub(crate) mod odds;
mod ranking;
mod shortfall;
mod solvers;
mod turn;
mod utility;
mod vectors;

use std::sync::OnceLock;

pub(super) use choices::Evaluator;
#[cfg(feature = "cli")]
pub(crate) use lockstep::play_in_lockstep;
pub(super) use ranking::{Rounding, rank_moves};
pub(crate) use solvers::Solvers;
pub(crate) use vectors::Vectors;

use super::pattern::FIVE_ALIKE_POINTS;
use super::rules::{MAX_ROWS, Slot};
use super::stage::{RowEntry, Stage};
use super::{Advice, Card, Rules, View};
use crate::work::{self, Progress};
use layers::Threading;
use shortfall::{BONUS_LOST, ByShortfall};
use utility::Utility;

const STAGES_A_SLICE: usize = 256;

/// The values of one rule set's stages, each solved when first needed.
pub(crate) struct Solver {
    utility: Utility,
    rules: Rules,
    vectors: Vectors,
    /// `None` for one a core.
    threads: Option<usize>,
    /// A stage is solved only after every stage that it leads to.
    stages: Vec<OnceLock<ByShortfall>>,
}

impl Solver {
    pub(crate) fn new(rules: Rules, vectors: Vectors, threads: Option<usize>) -> Self {
        Self::valuing(Utility::points(), rules, vectors, threads)
    }

    fn valuing(utility: Utility, rules: Rules, vectors: Vectors, threads: Option<usize>) -> Self {
        let stages = std::iter::repeat_with(OnceLock::new).take(Stage::count(rules)).collect();
        Self { utility, rules, vectors, threads, stages }
    }

    /// Solves the whole game.
    pub(crate) fn solve(&self) -> Solution {
        self.values(Stage::opening(self.rules));
        let solved = || self.stages.iter().filter_map(OnceLock::get);
        let bits = solved().flat_map(|values| values.iter()).map(|value| value.to_bits().into());
        Solution {
            expected: self.expected_total(&Card::empty(self.rules)),
            stages: solved().count(),
            digest: bits.fold(0, crate::chance::absorb),
        }
    }

    pub(super) fn advise(&self, view: &View) -> Vec<Advice> {
        let card = view.card();
        self.values(card.stage());
        let evaluator =
            BestPlay { shortfall: shortfall::of_card(card), ..BestPlay::at(self, card.stage()) };
        rank_moves(view, &evaluator, Rounding::points_beyond(banked(card)))
    }

    /// The final total that best play expects from a card, before its next turn's first roll.
    pub(crate) fn expected_total(&self, card: &Card) -> f64 {
        let to_come = self.values(card.stage())[shortfall::of_card(card).min(BONUS_LOST)];
        Rounding::points_beyond(banked(card)).value_of(to_come.into())
    }

    /// Solves the stage first, if need be.
    #[inline]
    fn values(&self, stage: Stage) -> &ByShortfall {
        self.cell(stage).get().unwrap_or_else(|| self.solve_now(stage))
    }

    #[cold]
    fn solve_now(&self, stage: Stage) -> &ByShortfall {
        work::finish(self.solve_from(stage, Progress::UNWATCHED));
        self.solved(stage)
    }

    fn cell(&self, stage: Stage) -> &OnceLock<ByShortfall> {
        &self.stages[stage.number()]
    }

    fn solved(&self, stage: Stage) -> &ByShortfall {
        self.cell(stage).get().expect("later stages are solved first")
    }

    /// Solves `root` and all that it leads to.
    pub(crate) async fn solve_from(&self, root: Stage, progress: Progress<'_>) {
        if self.cell(root).get().is_some() {
            return;
        }
        let unsolved = layers::reachable(root).filter(|&stage| self.cell(stage).get().is_none());
        let threading = Threading { threads: self.threads, stages_a_slice: STAGES_A_SLICE };
        layers::solve_backwards(unsolved, threading, progress, |stage| {
            let (level, solved) = (self.vectors.level, |next| self.solved(next));
            self.cell(stage)
                .get_or_init(|| lanes::solve_stage(level, &self.utility, stage, solved));
        })
        .await;
    }
}

/// A summary of a whole game's solution.
#[derive(Debug, PartialEq)]
pub(crate) struct Solution {
    /// The expected total of best play from an empty card.
    pub(crate) expected: f64,
    pub(crate) stages: usize,
    /// A hash of every value, to show that two solves agree bit for bit.
    pub(crate) digest: u64,
}

/// The points that best play expects after this turn, the bonus included.
struct BestPlay<'a> {
    shortfall: usize,
    /// The values of the stage that each row leads to. A repeat leads to this stage itself.
    by_slot: [&'a ByShortfall; MAX_ROWS],
    five_alike_slot: Slot,
    after_five_alike: &'a ByShortfall,
}

impl<'a> BestPlay<'a> {
    /// For a card with no shortfall.
    fn at(solver: &'a Solver, stage: Stage) -> Self {
        let after = |slot, points| solver.solved(stage.after(RowEntry::plain(slot, points)));
        let mut by_slot = [solver.solved(stage); _];
        for slot in stage.open_slots() {
            by_slot[slot] = after(slot, 0);
        }
        let five_alike_slot = stage.rules.five_alike_slot();
        let after_five_alike = if stage.is_open(five_alike_slot) {
            after(five_alike_slot, FIVE_ALIKE_POINTS)
        } else {
            by_slot[five_alike_slot]
        };
        Self { shortfall: 0, by_slot, five_alike_slot, after_five_alike }
    }

    #[inline(always)]
    fn after_from(&self, shortfall: usize, entry: RowEntry) -> f64 {
        let is_five_alike = entry.scores_in(self.five_alike_slot);
        let values = if is_five_alike { self.after_five_alike } else { self.by_slot[entry.slot] };
        values[(shortfall + shortfall::added_by(entry)).min(BONUS_LOST)].into()
    }
}

impl Evaluator for BestPlay<'_> {
    type Value = f64;

    #[inline(always)]
    fn after(&self, entry: RowEntry) -> f64 {
        self.after_from(self.shortfall, entry)
    }
}

/// A card's points without its bonus, which the solved values include.
fn banked(card: &Card) -> u32 {
    card.total() - card.bonus()
}

#[cfg(test)]
mod tests;
