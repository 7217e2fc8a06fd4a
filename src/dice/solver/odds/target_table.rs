//! The exact best chance that a card reaches a final total, solved as far as it is asked for.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::Level;

use super::card_state::{CardState, Fork};
use super::curve::Curve;
use crate::dice::Rules;
use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::{BONUS_THRESHOLD, Slot, UPPER_ROWS};
use crate::dice::solver::Vectors;
use crate::dice::solver::layers::{self, Threading};
use crate::dice::solver::shortfall::{self, BONUS_LOST};
use crate::dice::stage::Stage;
use crate::work::{Progress, pause};

/// Needing a perfect card and more later five alikes than this, a chance rounds to 0.
const MOST_LATER_FIVE_ALIKES: u32 = 6;
const STAGES_A_SLICE: usize = 2;
const CACHED_CURVES_A_SLICE: usize = 4_096;
/// A large table's size is judged by one stage in this many. It is a prime, so no row is favoured.
const SAMPLING: usize = 61;
/// With no more stages than this, a sample would be too small, and all are counted.
const FEW_STAGES: usize = 512;

/// What a [`TargetTable`] is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) rules: Rules,
    /// The final total. `None` solves for all at once, which only late cards can afford.
    pub(crate) total: Option<u32>,
    /// How many others share the prize if the card ends on just that total.
    pub(crate) sharers: usize,
}

type Curves = [OnceLock<Curve>; BONUS_LOST + 1];

pub(crate) struct TargetTable {
    pub(super) target: Target,
    level: Level,
    /// By stage, and then by shortfall.
    curves: Vec<OnceLock<Box<Curves>>>,
    bytes: AtomicUsize,
}

impl TargetTable {
    pub(crate) fn new(target: Target, Vectors { level, .. }: Vectors) -> Self {
        let curves: Vec<_> =
            std::iter::repeat_with(OnceLock::new).take(Stage::count(target.rules)).collect();
        Self { target, level, bytes: size_of_val(&curves[..]).into(), curves }
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// About the most memory that solving from `root` can take.
    pub(super) fn most_bytes_from(&self, root: CardState) -> usize {
        let curve = |state| size_of::<f32>() * self.needs(state).count().max(1);
        let stage = |stage| size_of::<Curves>() + states(root, stage).map(curve).sum::<usize>();
        let stages: Vec<_> = layers::reachable(root.stage).collect();
        let step = if stages.len() <= FEW_STAGES { 1 } else { SAMPLING };
        let sample = stages.iter().copied().step_by(step).map(stage);
        stages.len().saturating_mul(sample.clone().sum::<usize>().div_ceil(sample.count()))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.curves.iter().all(|curves| curves.get().is_none())
    }

    /// Whether `state` and all that it leads to are solved.
    pub(super) fn has(&self, state: CardState) -> bool {
        let curves = self.curves[state.stage.number()].get();
        curves.is_some_and(|curves| curves[state.shortfall].get().is_some())
    }

    /// `threads` is `None` for one a core.
    pub(super) async fn solve_from(
        &self,
        root: CardState,
        threads: Option<usize>,
        progress: Progress<'_>,
    ) {
        if !self.has(root) {
            let crew = Threading { threads, stages_a_slice: STAGES_A_SLICE };
            let solve = |stage| states(root, stage).for_each(|state| _ = self.curve(state));
            layers::solve_backwards(layers::reachable(root.stage), crew, progress, solve).await;
        }
    }

    /// Solves `state` and all that it leads to in one go, unless that is done.
    pub(super) fn curve(&self, state: CardState) -> &Curve {
        self.curve_or(state.stage.number(), state.shortfall, || self.solve(state))
    }

    fn curve_or(&self, stage: usize, shortfall: usize, make: impl FnOnce() -> Curve) -> &Curve {
        let curves = self.curves[stage].get_or_init(|| {
            self.bytes.fetch_add(size_of::<Curves>(), Relaxed);
            Box::new([const { OnceLock::new() }; _])
        });
        curves[shortfall].get_or_init(|| {
            let curve = make();
            self.bytes.fetch_add(size_of_val(&curve.chances[..]), Relaxed);
            curve
        })
    }

    fn solve(&self, state: CardState) -> Curve {
        if state.stage.is_finished() {
            return Curve::settled(state.possible_bonus(), 1.0 / (self.target.sharers + 1) as f32);
        }
        let needs = self.needs(state);
        if needs.is_empty() {
            return Curve { first: *needs.start(), chances: Vec::new() };
        }
        let fork = Fork::at(state);
        let later =
            fork.branches.iter().map(|to| (to.state != state).then(|| self.curve(to.state)));
        Curve::solve(self.level, &fork, &later.collect::<Vec<_>>(), needs)
    }

    /// What a card in this state can still need, short of the needs that it is sure to pass.
    ///
    /// For one total that is about a third of all needs, since the state fixes the upper sum.
    fn needs(&self, state: CardState) -> RangeInclusive<i32> {
        let upper_sums = shortfall::upper_sums(state.stage, state.shortfall);
        let has_bonus = *upper_sums.start() >= BONUS_THRESHOLD;
        let sure = if has_bonus { state.possible_bonus() } else { 0 };
        let Some(total) = self.target.total else { return sure..=most_to_come(state) };
        let less = |banked: u32| total as i32 - banked as i32;
        if state.stage.rewards_five_alike {
            return sure..=less(upper_sums.start() + FIVE_ALIKE_POINTS);
        }
        let rules = state.stage.rules;
        let may_hold_points = |&slot: &Slot| {
            let is_zeroed = slot == rules.five_alike_slot() && rules.may_reward_five_alike();
            !state.stage.is_open(slot) && !is_zeroed
        };
        let most_lower = most_in(rules, rules.slots().skip(UPPER_ROWS).filter(may_hold_points));
        sure.max(less(upper_sums.end() + most_lower))..=less(*upper_sums.start())
    }

    /// The curves solved so far. Each is four numbers, and then its chances, all of 32 bits.
    ///
    /// Fuller cards come first, so that a reader who stops early has no curve without its successors.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.bytes());
        for (stage, curves) in self.curves.iter().enumerate().rev() {
            for (shortfall, curve) in (0..).zip(curves.get().into_iter().flat_map(|all| &**all)) {
                let Some(Curve { first, chances }) = curve.get() else { continue };
                let heading = [stage as i32, shortfall, *first, chances.len() as i32];
                bytes.extend(heading.map(i32::to_le_bytes).as_flattened());
                bytes.extend(chances.iter().flat_map(|chance| chance.to_le_bytes()));
            }
        }
        bytes
    }

    /// Takes in the curves of [`to_bytes`](Self::to_bytes), up to the first that makes no sense.
    pub(super) async fn absorb(&self, bytes: &[u8]) -> Option<()> {
        let ((mut words, _), mut count) = (bytes.as_chunks::<4>(), 0);
        while let Some((heading, rest)) = words.split_first_chunk::<4>() {
            let [stage, shortfall, first, length] = heading.map(u32::from_le_bytes);
            let chances;
            (chances, words) = rest.split_at_checked(length as usize)?;
            let chances: Vec<_> = chances.iter().copied().map(f32::from_le_bytes).collect();
            let (stage, shortfall) = (stage as usize, shortfall as usize);
            let is_sound = stage < self.curves.len() && shortfall <= BONUS_LOST;
            let first = u16::try_from(first).ok().filter(|_| is_sound)?.into();
            self.curve_or(stage, shortfall, || Curve { first, chances });
            count += 1;
            if count % CACHED_CURVES_A_SLICE == 0 {
                pause().await;
            }
        }
        Some(())
    }
}

/// The states of `stage` that can follow from `root`, each once.
fn states(root: CardState, stage: Stage) -> impl Iterator<Item = CardState> {
    let added = shortfall::added_between(root.stage, stage);
    let mut last = None;
    added
        .map(move |added| CardState::new(stage, root.shortfall + added))
        .filter(move |&state| last.replace(state) != Some(state))
}

/// No greater need has a chance that shows in six decimals.
pub(super) fn most_to_come(state: CardState) -> i32 {
    let rules = state.stage.rules;
    let may_be_rewarded =
        state.stage.rewards_five_alike || state.stage.is_open(rules.five_alike_slot());
    let reward = if may_be_rewarded { rules.later_five_alike_reward() } else { 0 };
    let rows = most_in(rules, state.stage.open_slots());
    (rows + MOST_LATER_FIVE_ALIKES * reward) as i32 + state.possible_bonus()
}

fn most_in(rules: Rules, slots: impl Iterator<Item = Slot>) -> u32 {
    slots.map(|slot| rules.pay_table().most(slot)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Card;
    use crate::work::{self, MemoryBudget};

    fn table(rules: Rules, total: u32) -> TargetTable {
        TargetTable::new(Target { rules, total: Some(total), sharers: 0 }, Vectors::fastest())
    }

    #[test]
    fn every_target_of_a_built_in_rule_set_fits_the_default_budget() {
        for &rules in Rules::ALL {
            let opening = CardState::of(&Card::empty(rules));
            for total in (0..=most_to_come(opening) as u32).rev().step_by(25) {
                let bytes = table(rules, total).most_bytes_from(opening);
                assert!(bytes < MemoryBudget::DEFAULT_BYTES, "{rules} {total}: {bytes}");
            }
        }
    }

    #[test]
    fn a_table_takes_no_more_than_was_reserved_and_reads_back_from_its_bytes() {
        let stage = Stage { filled: 0b0_0111_1000_0011, ..Stage::opening(Rules::Kiriki) };
        let (root, solved, read) =
            (CardState::new(stage, 5), table(stage.rules, 200), table(stage.rules, 200));
        let empty = solved.bytes();
        work::finish(solved.solve_from(root, None, Progress::UNWATCHED));
        assert!(solved.bytes() - empty <= solved.most_bytes_from(root));
        assert!(work::finish(read.absorb(&solved.to_bytes())).is_some() && read.has(root));
        assert_eq!(read.to_bytes(), solved.to_bytes());
    }
}
