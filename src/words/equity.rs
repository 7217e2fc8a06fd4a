//! The unit of static evaluation. A move's *equity* is its points plus the value of its leave.

/// Hundredths of a point. Whole numbers add up the same in any order and on any machine.
pub(super) type Equity = i64;
pub(super) const POINT: Equity = 100;

pub(super) fn as_points(equity: Equity) -> f64 {
    equity as f64 / POINT as f64
}
