//! What is solved of one stage.

use crate::dice::general::RuleSet;
use crate::dice::stage::Stage;

/// The expected points still to come, for each stock of saved rolls and each shortfall.
///
/// The bonus counts as still to come until the card is full.
pub(super) struct Values {
    /// By stock, and then by shortfall.
    pub(super) all: Box<[f32]>,
    /// The least shortfall that needs solving, and how many do.
    pub(super) first: u16,
    pub(super) width: u16,
    most_saved: u8,
}

impl Values {
    pub(super) fn blank(rules: &RuleSet, stage: Stage) -> Self {
        let (shortfalls, most_saved) = (rules.bonus.shortfalls(stage), stage.most_saved(rules));
        let (first, width) = (*shortfalls.start() as u16, shortfalls.count());
        let all = vec![0.0; width * (usize::from(most_saved) + 1)].into();
        Self { all, first, width: width as u16, most_saved }
    }

    pub(super) fn stocks(&self) -> usize {
        usize::from(self.most_saved) + 1
    }

    /// By shortfall, for a card that ended its last turn with so many rolls left.
    #[inline(always)]
    pub(super) fn after(&self, rolls_left: u8) -> &[f32] {
        let width = usize::from(self.width);
        &self.all[usize::from(rolls_left.min(self.most_saved)) * width..][..width]
    }

    #[inline(always)]
    pub(super) fn at(&self, shortfall: usize, rolls_left: u8) -> f32 {
        let width = usize::from(self.width);
        let lane = shortfall.saturating_sub(self.first.into()).min(width - 1);
        self.all[usize::from(rolls_left.min(self.most_saved)) * width + lane]
    }

    /// With what its place in a map and its allocation take.
    pub(super) fn bytes_for(values: usize) -> usize {
        size_of::<f32>() * values + 2 * size_of::<Self>()
    }
}
