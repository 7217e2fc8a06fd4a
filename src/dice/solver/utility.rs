//! The utility function that a solver maximises.

use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::JOKER_EXTRA;

const MOST_EARNINGS: usize = (JOKER_EXTRA + FIVE_ALIKE_POINTS) as usize;

/// The utility of the points still to come. Earning some first turns a utility `u` into `factor * u
/// + addend`, so the points already on the card never matter.
pub(super) struct Utility {
    /// The utility of no points.
    nothing: f32,
    /// The factor and the addend, by the points earned.
    steps: [(f32, f32); MOST_EARNINGS + 1],
}

impl Utility {
    /// The points themselves.
    pub(super) fn points() -> Self {
        Self { nothing: 0.0, steps: std::array::from_fn(|points| (1.0, points as f32)) }
    }

    /// `exp(appetite * points) / appetite`, which seeks risk above 0 and shuns it below.
    pub(super) fn exponential(appetite: f32) -> Self {
        // The system's own `exp` differs between platforms.
        let steps = std::array::from_fn(|points| (libm::expf(appetite * points as f32), 0.0));
        Self { nothing: 1.0 / appetite, steps }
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
