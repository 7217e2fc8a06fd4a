use serde::{Deserialize, Serialize};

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
}
