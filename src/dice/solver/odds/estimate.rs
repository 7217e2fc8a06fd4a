//! The chance to win where no search reaches the end.
//!
//! Each seat's points to come are taken as independent of the others'. Late in the game they
//! follow the card's exact chances to reach each total, and before that its [`Spread`].

use super::case::Case;
use super::curve::Curve;
use super::duel::DUEL_ROWS;
use super::spread::Spread;
use super::store::{self, LATE_ROWS};
use crate::dice::Card;
use crate::dice::solver::banked;

/// No card is likely enough to gain more points than this.
const HORIZON: i32 = 800;
/// A [`Spread`] is smooth enough to be sampled this many points apart.
const STRIDE: usize = 4;
/// Sums run side by side in this many parts, in one order on every processor.
const PARTS: usize = 8;
/// A chance this near to 0 or 1 has settled.
const SETTLED: f32 = 1e-6;

#[derive(Clone, Copy)]
pub(super) enum Prospect {
    Late(&'static Curve),
    Early(Spread),
}

impl Prospect {
    fn of(case: Case, is_late: bool) -> Self {
        match is_late {
            true => Self::Late(store::late(case.stage.rules, 0).curve(case)),
            false => Self::Early(Spread::of(case)),
        }
    }

    /// The chance of fewer than `points` to come, and half that of just so many.
    fn below(self, points: i32) -> f32 {
        match self {
            Self::Late(curve) => 1.0 - (curve.at(points) + curve.at(points + 1)) / 2.0,
            Self::Early(spread) => 1.0 - spread.above(points as f32),
        }
    }
}

/// The mover's share of the win, as a function of the points that it has yet to gain.
pub(super) struct Estimate {
    mover_is_late: bool,
    /// The share for a gain of `start` or less.
    base: f32,
    start: i32,
    /// What each further point adds to the share, or each [`STRIDE`] of them for an early mover.
    rises: Vec<[f32; PARTS]>,
}

impl Estimate {
    pub(super) fn new(mover: &Card, rivals: &[&Card]) -> Self {
        // A curve flatters its card a little, so the seats change over to them together. That hint
        // solves the curves of all, so a fuller table waits until they are cheaper.
        let late_rows = if rivals.len() > 1 { LATE_ROWS - 1 } else { LATE_ROWS };
        let open = |card: &Card| card.stage().open_count();
        let all_are_late = rivals.iter().chain([&mover]).all(|card| open(card) <= late_rows);
        let is_late = |card| all_are_late || open(card) <= DUEL_ROWS;
        let rivals: Vec<_> = rivals
            .iter()
            .map(|rival| {
                let lead = banked(mover) as i32 - banked(rival) as i32;
                (lead, Prospect::of(Case::of(rival), is_late(rival)))
            })
            .collect();
        let share = |gain: i32| -> f32 {
            rivals.iter().map(|(lead, prospect)| prospect.below(lead + gain)).product()
        };
        let mover_is_late = is_late(mover);
        let stride = if mover_is_late { 1 } else { STRIDE };
        let (mut start, mut shares) = (0, Vec::new());
        for gain in (0..HORIZON).step_by(stride) {
            let share = share(gain);
            if share < SETTLED {
                start = gain;
                shares.clear();
            }
            shares.push(share);
            if share > 1.0 - SETTLED {
                break;
            }
        }
        let mut rises = vec![[0.0; PARTS]; (shares.len() - 1).div_ceil(PARTS)];
        for (rise, pair) in rises.as_flattened_mut().iter_mut().zip(shares.windows(2)) {
            *rise = pair[1] - pair[0];
        }
        Self { mover_is_late, base: shares[0], start, rises }
    }

    pub(super) fn prospect(&self, case: Case) -> Prospect {
        Prospect::of(case, self.mover_is_late)
    }

    /// The share that the mover expects after it has `earned` points and is left with `prospect`.
    pub(super) fn share(&self, prospect: Prospect, earned: i32) -> f32 {
        let start = self.start - earned;
        match prospect {
            Prospect::Late(curve) => self.sum(|rise| curve.at(start + rise + 1)),
            Prospect::Early(spread) => {
                let stride = STRIDE as i32;
                self.sum(|rise| spread.above((start + rise * stride + stride / 2) as f32))
            }
        }
    }

    /// Weighs each rise by the chance to get past it.
    #[inline(always)]
    fn sum(&self, chance: impl Fn(i32) -> f32) -> f32 {
        let mut sums = [0.0; PARTS];
        for (first, rises) in (0..).step_by(PARTS).zip(&self.rises) {
            for part in 0..PARTS {
                sums[part] += rises[part] * chance(first + part as i32);
            }
        }
        self.base + sums.iter().sum::<f32>()
    }
}
