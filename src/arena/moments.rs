use serde::{Deserialize, Serialize};

use super::rounded;

/// The standard errors on each side of a 95% interval.
const Z_95: f64 = 1.959_964;

/// All that a mean and its spread need of a sample. Sums saturate, since they can come from a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moments {
    pub(super) count: u64,
    pub(super) sum: i128,
    squares: i128,
}

impl Moments {
    pub(super) fn add(&mut self, value: i64) {
        self.add_many(value, 1);
    }

    pub(super) fn add_many(&mut self, value: i64, count: u64) {
        let sum = i128::from(value) * i128::from(count);
        self.merge(&Self { count, sum, squares: sum.saturating_mul(value.into()) });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.count = self.count.saturating_add(other.count);
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }

    pub(super) fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    pub(super) fn variance(&self) -> Option<f64> {
        let mean = self.mean().filter(|_| self.count > 1)?;
        Some(((self.squares as f64 - mean * self.sum as f64) / (self.count - 1) as f64).max(0.0))
    }

    /// Half the width of the 95% interval of the mean.
    pub(super) fn margin(&self) -> Option<f64> {
        let freedom = self.count.checked_sub(1)? as f64;
        // Student's t: two exact values, and then a series that is good to 1%.
        let widths = match self.count {
            2 => 12.706,
            3 => 4.303,
            _ => Z_95 + 2.372 / freedom + 2.823 / freedom.powi(2) + 2.556 / freedom.powi(3),
        };
        Some(widths * (self.variance()? / self.count as f64).sqrt())
    }
}

/// The interval around `centre`, for a report.
pub(super) fn interval(centre: Option<f64>, margin: Option<f64>) -> Option<[f64; 2]> {
    let (centre, margin) = centre.zip(margin)?;
    Some([centre - margin, centre + margin].map(rounded))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_sample_has_the_textbook_interval() {
        let mut sample = Moments::default();
        assert_eq!((sample.mean(), sample.margin()), (None, None));
        [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| sample.add(value));
        assert_eq!((sample.mean(), sample.variance()), (Some(5.0), Some(32.0 / 7.0)));
        // The t of 7 degrees of freedom is 2.365.
        assert!((sample.margin().unwrap() - 2.365 * (4.0_f64 / 7.0).sqrt()).abs() < 0.002);
    }
}
