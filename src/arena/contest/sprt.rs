//! The sequential probability ratio test, which stops a match of two once its answer is clear.

use std::str::FromStr;

use serde_json::{Value, json};

use super::Standings;
use super::standings::WIN;
use crate::arena::rounded;

/// Asks whether the first player is `elo[0]` or `elo[1]` stronger than the second.
#[derive(Clone, Copy)]
pub(crate) struct Sprt {
    elo: [f64; 2],
    /// The chance of each wrong answer.
    error_rate: f64,
}

impl Sprt {
    pub(crate) const ERROR_RATE: f64 = 0.05;

    pub(crate) fn with_error_rate(self, error_rate: f64) -> Self {
        Self { error_rate, ..self }
    }

    /// Whether the higher rating is accepted, once one is.
    pub(crate) fn verdict(self, standings: &Standings) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(standings);
        (ratio.abs() >= self.bound()).then_some(ratio > 0.0)
    }

    pub(crate) fn report(self, standings: &Standings) -> Value {
        json!({
            "elo": self.elo,
            "llr": rounded(self.log_likelihood_ratio(standings)),
            "bound": rounded(self.bound()),
            "accepted": self.verdict(standings).map(|is_higher| self.elo[usize::from(is_higher)]),
        })
    }

    fn bound(self) -> f64 {
        ((1.0 - self.error_rate) / self.error_rate).ln()
    }

    /// In the normal approximation, over the scores of pairs.
    fn log_likelihood_ratio(self, standings: &Standings) -> f64 {
        let pairs = standings.first_shares();
        // One made-up pair at each extreme keeps a few equal results from looking certain.
        let mut widened = pairs;
        [0, 2 * WIN].into_iter().for_each(|share| widened.add(share));
        let [low, high] = self.elo.map(|elo| 2.0 * WIN as f64 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let excess = pairs.sum as f64 - pairs.count as f64 * (low + high) / 2.0;
        widened.variance().map_or(0.0, |variance| (high - low) * excess / variance)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |elo: &str| elo.trim().parse::<f64>().ok().filter(|elo| elo.is_finite());
        match text.split_once(',').and_then(|(low, high)| read(low).zip(read(high))) {
            Some((low, high)) if low < high => {
                Ok(Self { elo: [low, high], error_rate: Self::ERROR_RATE })
            }
            _ => Err("expected two ratings with the lower first, such as 0,10"),
        }
    }
}
