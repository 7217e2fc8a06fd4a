//! Games in bulk: simulations, matches and reviews.
//!
//! Every sum here is a whole number, so results are the same in any order, on any number of
//! threads, and from any slices.

mod awkward;
pub(crate) mod check;
pub(crate) mod contest;
pub(crate) mod external;
mod intervals;
pub(crate) mod merge;
mod moments;
pub(crate) mod report;
pub(crate) mod review;
mod run;
mod shortage;
pub(crate) mod simulation;
mod times;
mod venue;

pub(crate) use run::{Run, Shard};
pub(crate) use shortage::Shortage;
pub(crate) use venue::{Venue, split_leaves};

/// Rounds a figure for a report.
fn rounded(figure: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (figure * 1e6).round() / 1e6 + 0.0
}
