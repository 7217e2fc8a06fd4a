//! The exact best chance that a card reaches a final total, solved as far as it is asked for.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use fearless_simd::Level;

use super::card_state::{CardState, Fork};
use super::curve::{Curve, Curves};
use crate::cache::MAX_PART_BYTES;
use crate::dice::general::{RuleSet, Slot};
use crate::dice::solver::Vectors;
use crate::dice::solver::layers::{self, Threading};
use crate::dice::solver::stage_map::StageMap;
use crate::dice::stage::Stage;
use crate::work::{Progress, pause};

/// In a game of so many rolls, needing a perfect card and more later rolls of all alike than this,
/// a chance rounds to 0.
const MOST_LATER_ALIKES: u32 = 6;
const ROLLS_A_GAME: usize = 40;
const STAGES_A_SLICE: usize = 2;
/// A part ends after the curve that passes this. A reader pauses after each.
const PART_BYTES: usize = MAX_PART_BYTES / 4;
/// A large table's size is judged by one stage in this many. It is a prime, so no row is favoured.
const SAMPLING: usize = 61;
/// With no more stages than this, a sample would be too small, and all are counted.
const FEW_STAGES: usize = 512;

/// What a [`TargetTable`] is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    /// The rules' fingerprint.
    pub(crate) rules: blake3::Hash,
    /// The final total. `None` solves for all at once, which only late cards can afford.
    pub(crate) total: Option<u32>,
    /// How many others share the prize if the card ends on just that total.
    pub(crate) sharers: usize,
}

pub(crate) struct TargetTable {
    pub(super) rules: Arc<RuleSet>,
    pub(super) target: Target,
    level: Level,
    /// By stage, and then by its distinct shortfalls.
    curves: StageMap<Box<[OnceLock<Curves>]>>,
    bytes: AtomicUsize,
}

impl TargetTable {
    pub(crate) fn new(
        rules: Arc<RuleSet>,
        total: Option<u32>,
        sharers: usize,
        Vectors { level, .. }: Vectors,
    ) -> Self {
        let target = Target { rules: rules.fingerprint, total, sharers };
        Self { rules, target, level, bytes: AtomicUsize::new(0), curves: StageMap::new() }
    }

    /// Roughly the memory that it takes.
    pub(in crate::dice::solver) fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// About the most memory that solving from `root` can take.
    pub(super) fn most_bytes_from(&self, root: CardState) -> usize {
        let curve = |state| bytes_of_curve(self.needs(state).count().max(1));
        let stage = |stage| {
            let curves = self.stocks(stage) * self.states(root, stage).map(curve).sum::<usize>();
            size_of::<OnceLock<Curves>>() * self.rules.bonus.shortfalls(stage).count() + curves
        };
        let stages = layers::reachable(&self.rules, root.stage, 0);
        let step = if stages.len() <= FEW_STAGES { 1 } else { SAMPLING };
        let sample = stages.iter().copied().step_by(step).map(stage);
        // The sum can pass 32 bits, which is all that WebAssembly's `usize` has.
        let sum: u64 = sample.clone().map(|bytes| bytes as u64).sum();
        stages.len().saturating_mul(sum.div_ceil(sample.count() as u64) as usize)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bytes() == 0
    }

    /// Whether `state` and all that it leads to are solved.
    pub(super) fn has(&self, state: CardState) -> bool {
        self.curves.get(state.stage).is_some_and(|own| own[self.lane(state)].get().is_some())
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
            let solve = |stage| self.states(root, stage).for_each(|state| _ = self.curves(state));
            let stages = layers::reachable(&self.rules, root.stage, 0);
            layers::solve_backwards(&stages, crew, progress, solve).await;
        }
    }

    /// Solves `state` and all that it leads to in one go, unless that is done.
    pub(super) fn curve(&self, state: CardState) -> &Curve {
        &self.curves(state)[usize::from(state.saved)]
    }

    /// The same for each stock.
    pub(super) fn curves(&self, state: CardState) -> &[Curve] {
        self.curves_or(state, || self.solve(state))
    }

    fn curves_or(&self, state: CardState, make: impl FnOnce() -> Curves) -> &[Curve] {
        let by_shortfall = self.curves.get_or_init(state.stage, || {
            let cells: Box<[_]> =
                self.rules.bonus.shortfalls(state.stage).map(|_| OnceLock::new()).collect();
            self.bytes.fetch_add(size_of_val(&*cells), Relaxed);
            cells
        });
        by_shortfall[self.lane(state)].get_or_init(|| {
            let curves = make();
            self.bytes.fetch_add(
                curves.iter().map(|own| bytes_of_curve(own.chances.len())).sum(),
                Relaxed,
            );
            curves
        })
    }

    fn lane(&self, state: CardState) -> usize {
        state.shortfall - self.rules.bonus.shortfalls(state.stage).start()
    }

    fn stocks(&self, stage: Stage) -> usize {
        usize::from(stage.most_saved(&self.rules)) + 1
    }

    fn solve(&self, state: CardState) -> Curves {
        let (rules, stocks) = (&*self.rules, self.stocks(state.stage));
        if state.stage.is_finished() {
            let share = 1.0 / (self.target.sharers + 1) as f32;
            return [Curve::settled(state.possible_bonus(rules), share)].into();
        }
        let needs = self.needs(state);
        if needs.is_empty() {
            return (0..stocks)
                .map(|_| Curve { first: *needs.start(), chances: Vec::new() })
                .collect();
        }
        let fork = Fork::at(rules, state);
        let later = fork
            .branches
            .iter()
            .map(|to| (to.state.stage != state.stage).then(|| self.curves(to.state)));
        Curve::solve(self.level, &fork, &later.collect::<Vec<_>>(), needs, stocks)
    }

    /// The states of `stage` that can follow from `root`, each once, with no saved rolls.
    fn states(&self, root: CardState, stage: Stage) -> impl Iterator<Item = CardState> {
        let (added, mut last) = (self.rules.bonus.shortfalls_added(root.stage, stage), None);
        let states = added
            .into_iter()
            .map(move |own| CardState::new(&self.rules, stage, root.shortfall + own));
        states.filter(move |&state| last.replace(state) != Some(state))
    }

    /// What a card in this state can still need, short of the needs that it is sure to pass.
    ///
    /// For one total that is about a third of all needs, since the state fixes the upper sum.
    fn needs(&self, state: CardState) -> RangeInclusive<i32> {
        let (rules, stage) = (&*self.rules, state.stage);
        let upper_sums = rules.bonus.sums(stage, state.shortfall);
        let sure = rules.bonus.for_sum(*upper_sums.start()) as i32;
        let Some(total) = self.target.total else { return sure..=most_to_come(rules, state) };
        let less = |banked: u32| total as i32 - banked as i32;
        if stage.is_rewarded {
            let least = rules.pay_table.points_above_zero(rules.rewarding_slot())[0];
            return sure..=less(upper_sums.start() + least);
        }
        let may_hold_points = |&slot: &Slot| {
            !stage.is_open(slot) && !rules.bonus.counts(slot) && slot != rules.rewarding_slot()
        };
        let most_lower = most_in(rules, rules.slots().filter(may_hold_points));
        sure.max(less(upper_sums.end() + most_lower))..=less(*upper_sums.start())
    }

    /// The curves solved so far. Each is four numbers, and then its chances, all of 32 bits.
    ///
    /// Fuller cards come first, so that a reader who stops early has no curve without its successors.
    pub(super) fn to_parts(&self) -> impl Iterator<Item = Vec<u8>> {
        let mut stages = Vec::from_iter(self.curves.iter());
        stages.sort_by_key(|(stage, _)| stage.open);
        let states = stages.into_iter().flat_map(|(stage, cells)| {
            self.rules.bonus.shortfalls(stage).zip(cells).map(move |own| (stage, own))
        });
        let mut curves = states.flat_map(|(stage, (shortfall, cell))| {
            cell.get().into_iter().flatten().map(move |curve| (stage, shortfall, curve))
        });
        std::iter::from_fn(move || {
            let mut bytes = Vec::new();
            while bytes.len() < PART_BYTES
                && let Some((stage, shortfall, Curve { first, chances })) = curves.next()
            {
                let heading =
                    [stage.number() as i32, shortfall as i32, *first, chances.len() as i32];
                bytes.extend(heading.map(i32::to_le_bytes).as_flattened());
                bytes.extend(chances.iter().flat_map(|chance| chance.to_le_bytes()));
            }
            Some(bytes).filter(|bytes| !bytes.is_empty())
        })
    }

    /// Takes in the curves of [`to_parts`](Self::to_parts), up to the first that makes no sense.
    pub(super) async fn absorb(&self, parts: impl Iterator<Item = Vec<u8>>) -> Option<()> {
        let mut curves = Curves::new();
        for part in parts {
            let (mut words, _) = part.as_chunks::<4>();
            while let Some((heading, rest)) = words.split_first_chunk::<4>() {
                let [number, shortfall, first, length] = heading.map(u32::from_le_bytes);
                let chances;
                (chances, words) = rest.split_at_checked(length as usize)?;
                let (stage, shortfall) = (Stage::numbered(number as usize), shortfall as usize);
                let is_sound = stage.open <= Stage::opening(&self.rules).open
                    && self.rules.bonus.shortfalls(stage).contains(&shortfall);
                let first = u16::try_from(first).ok().filter(|_| is_sound)?.into();
                let chances = chances.iter().copied().map(f32::from_le_bytes).collect();
                curves.push(Curve { first, chances });
                if curves.len() == self.stocks(stage) {
                    let whole = std::mem::take(&mut curves);
                    self.curves_or(CardState::new(&self.rules, stage, shortfall), || whole);
                }
            }
            pause().await;
        }
        Some(())
    }
}

fn bytes_of_curve(needs: usize) -> usize {
    size_of::<Curve>() + size_of::<f32>() * needs
}

/// No greater need has a chance that shows in six decimals.
pub(super) fn most_to_come(rules: &RuleSet, state: CardState) -> i32 {
    let may_be_rewarded = state.stage.is_rewarded || state.stage.is_open(rules.rewarding_slot());
    let reward = if may_be_rewarded { rules.reward() } else { 0 };
    // All alike comes far more often in more rolls, and in rolls that can be saved up for it.
    let rolls =
        rules.rows().len() * usize::from(rules.rolls) * (1 + usize::from(rules.saves_rolls));
    let later = MOST_LATER_ALIKES * rolls.div_ceil(ROLLS_A_GAME).pow(2) as u32;
    (most_in(rules, state.stage.open_slots()) + later * reward) as i32 + state.possible_bonus(rules)
}

fn most_in(rules: &RuleSet, slots: impl Iterator<Item = Slot>) -> u32 {
    slots.map(|slot| rules.pay_table.most(slot)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Rules;
    use crate::dice::general::Card;
    use crate::work::{self, MemoryBudget};

    fn table(rules: Rules, total: u32) -> TargetTable {
        TargetTable::new(rules.into(), Some(total), 0, Vectors::fastest())
    }

    #[test]
    fn every_target_of_a_five_dice_rule_set_fits_the_default_budget() {
        for &rules in Rules::ALL {
            let own = Arc::<RuleSet>::from(rules);
            let opening = CardState::of(&own, &Card::empty(&own));
            for total in (0..=most_to_come(&own, opening) as u32).rev().step_by(25) {
                let bytes = table(rules, total).most_bytes_from(opening);
                assert!(bytes < MemoryBudget::DEFAULT_BYTES, "{rules} {total}: {bytes}");
            }
        }
    }

    #[test]
    fn a_table_takes_no_more_than_was_reserved_and_reads_back_from_its_bytes() {
        let stage = Stage { open: 0b1_1000_0111_1100, is_rewarded: false };
        let (solved, read) = (table(Rules::Kiriki, 200), table(Rules::Kiriki, 200));
        let root = CardState::new(&solved.rules, stage, 5);
        let empty = solved.bytes();
        work::finish(solved.solve_from(root, None, Progress::UNWATCHED));
        assert!(solved.bytes() - empty <= solved.most_bytes_from(root));
        assert!(work::finish(read.absorb(solved.to_parts())).is_some() && read.has(root));
        assert!(read.to_parts().eq(solved.to_parts()));
    }
}
