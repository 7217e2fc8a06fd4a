//! The work and the memory that a solve takes, counted without listing its stages.

use std::collections::BTreeMap;

use super::lanes::LANES;
use super::layers;
use super::values::Values;
use crate::dice::general::RuleSet;
use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::Stage;

/// The work of one core in a second, roughly. A unit is one vector of one keep in one roll.
pub(super) const WORK_A_SECOND: u64 = 300_000_000;
/// About how often a stage with a repeat is played through: without saved rolls, and with them.
const PASSES: [u64; 2] = [3, 12];

/// For each count of open rows.
pub(crate) struct Size(pub(super) [Layer; MAX_ROWS + 1]);

#[derive(Clone, Copy, Default)]
pub(super) struct Layer {
    pub(super) stages: u64,
    pub(super) work: u64,
    pub(super) bytes: u64,
}

impl Size {
    pub(crate) fn of_game(rules: &RuleSet) -> Self {
        Self::from(rules, Stage::opening(rules))
    }

    /// Of `root` and all that it leads to.
    pub(super) fn from(rules: &RuleSet, root: Stage) -> Self {
        let mut layers = [Layer::default(); _];
        for ((open, perfect, is_rewarded), count) in kinds_of_stage(rules, root) {
            let like = Stage { open: (1 << open) - 1, is_rewarded };
            let (width, saved) =
                (rules.bonus.shortfalls_after(perfect).count(), like.most_saved(rules));
            let passes =
                if like.allows_repeat(rules) { PASSES[usize::from(rules.saves_rolls)] } else { 1 };
            let steps = width.div_ceil(LANES) * usize::from(rules.rolls + saved);
            let layer = &mut layers[open];
            layer.stages += count;
            layer.work += count * passes * (steps * rules.keeps.count()) as u64;
            layer.bytes += count * Values::bytes_for(width * (usize::from(saved) + 1)) as u64;
        }
        Self(layers)
    }

    pub(super) fn stages(&self) -> u64 {
        self.0.iter().map(|layer| layer.stages).sum()
    }

    pub(super) fn work(&self) -> u64 {
        self.0.iter().map(|layer| layer.work).sum()
    }

    /// The least memory that solving it takes, which is that of two layers.
    pub(crate) fn bytes_needed(&self) -> u64 {
        self.0.windows(2).map(|pair| pair[0].bytes + pair[1].bytes).max().unwrap_or(0)
    }
}

/// Counts the stages by all that decides their size: how many rows are open, the most that the
/// filled ones add towards the bonus, and whether they are rewarded.
fn kinds_of_stage(rules: &RuleSet, root: Stage) -> BTreeMap<(usize, usize, bool), u64> {
    let kind = |own: Stage| (own.open_count(), rules.bonus.perfect_so_far(own), own.is_rewarded);
    if rules.is_forced {
        return layers::reachable(rules, root, 0).into_iter().map(|own| (kind(own), 1)).collect();
    }
    let mut kinds = BTreeMap::from([(kind(root), 1)]);
    for slot in root.open_slots() {
        for ((open, perfect, is_rewarded), count) in kinds.clone() {
            let mut add = |is_rewarded| {
                *kinds
                    .entry((open - 1, perfect + rules.bonus.perfect(slot), is_rewarded))
                    .or_default() += count;
            };
            add(is_rewarded);
            if slot == rules.rewarding_slot() {
                add(true);
            }
        }
    }
    kinds
}
