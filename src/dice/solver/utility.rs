//! The utility function that a solver maximises.

use crate::dice::general::RuleSet;

/// The utility of the points still to come. Earning some first turns a utility `u` into `factor * u
/// + addend`, so the points already on the card never matter.
pub(super) struct Utility {
    /// The utility of no points.
    nothing: f32,
    /// The factor and the addend, by the points earned.
    steps: Vec<(f32, f32)>,
}

impl Utility {
    /// The points themselves.
    pub(super) fn points(rules: &RuleSet) -> Self {
        Self { nothing: 0.0, steps: earnings(rules).map(|points| (1.0, points)).collect() }
    }

    /// `exp(appetite * points) / appetite`, which seeks risk above 0 and shuns it below.
    pub(super) fn exponential(rules: &RuleSet, appetite: f32) -> Self {
        // The system's own `exp` differs between platforms.
        let steps = earnings(rules).map(|points| (libm::expf(appetite * points), 0.0));
        Self { nothing: 1.0 / appetite, steps: steps.collect() }
    }

    pub(super) fn of(&self, points: u32) -> f32 {
        self.nothing * self.factor(points) + self.addend(points)
    }

    #[inline(always)]
    pub(super) fn factor(&self, points: u32) -> f32 {
        self.steps[points as usize].0
    }

    #[inline(always)]
    pub(super) fn addend(&self, points: u32) -> f32 {
        self.steps[points as usize].1
    }
}

/// From 0 to the most that one entry or the bonus earns.
fn earnings(rules: &RuleSet) -> impl Iterator<Item = f32> {
    let entries = rules.slots().map(|slot| rules.pay_table.most(slot) + rules.extra());
    (0..=entries.fold(rules.bonus.points, u32::max)).map(|points| points as f32)
}
