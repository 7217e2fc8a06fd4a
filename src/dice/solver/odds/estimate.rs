//! The chance to win where no search reaches the end.
//!
//! Each seat's points to come are taken as independent of the others'. Late in the game they
//! follow the card's exact chances to reach each total, and before that its [`Spread`].

use super::curve::Curve;
use super::spread::Spread;
use crate::dice::general::Card;
use crate::dice::solver::banked;

/// At a scale of 1, no card is likely enough to gain more points than this.
const HORIZON: i32 = 800;
/// A [`Spread`] is smooth enough to be sampled this many points apart.
const STRIDE: usize = 4;
/// A sum is split into this many partial sums, so that it vectorises and still rounds the same on
/// every processor.
const PARTS: usize = 8;
/// A chance this near to 0 or 1 has settled.
const SETTLED: f32 = 1e-6;

#[derive(Clone, Copy)]
pub(super) enum Prospect<'a> {
    Late(&'a Curve),
    Early(Spread),
}

impl Prospect<'_> {
    /// The chance of fewer than `points` to come, plus half the chance of exactly `points`.
    fn below(self, points: i32) -> f32 {
        match self {
            Self::Late(curve) => 1.0 - (curve.at(points) + curve.at(points + 1)) / 2.0,
            Self::Early(spread) => 1.0 - spread.above(points as f32),
        }
    }
}

/// The mover's share of the win, as a function of the points that it has yet to gain.
pub(super) struct Estimate {
    /// The share for a gain of `start` or less.
    base: f32,
    start: i32,
    /// What each further point adds to the share, or each [`STRIDE`] of them for an early mover.
    rises: Vec<[f32; PARTS]>,
}

impl Estimate {
    /// Each rival comes with its prospect.
    pub(super) fn new<'a>(
        mover: &Card,
        mover_is_late: bool,
        scale: u32,
        rivals: impl Iterator<Item = (&'a Card, Prospect<'a>)>,
    ) -> Self {
        let lead_over = |rival| banked(mover) as i32 - banked(rival) as i32;
        let rivals: Vec<_> = rivals.map(|(rival, prospect)| (lead_over(rival), prospect)).collect();
        let share = |gain: i32| -> f32 {
            rivals.iter().map(|(lead, prospect)| prospect.below(lead + gain)).product()
        };
        let stride = if mover_is_late { 1 } else { STRIDE };
        let (mut start, mut shares) = (0, Vec::new());
        for gain in (0..HORIZON * scale as i32).step_by(stride) {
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
        Self { base: shares[0], start, rises }
    }

    /// The share that the mover expects after it has `earned` points and is left with `prospect`.
    pub(super) fn share(&self, prospect: Prospect<'_>, earned: i32) -> f32 {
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
