//! The sequential probability ratio test, which stops a match of two once its answer is clear.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::Standings;
use super::standing::WIN;
use crate::arena::report::SprtFigures;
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
        self.verdict_on(standings.first_shares())
    }

    fn verdict_on(self, sets: &BTreeMap<i64, u64>) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(sets);
        (ratio.abs() >= self.bound()).then_some(ratio > 0.0)
    }

    pub(crate) fn report(self, standings: &Standings) -> SprtFigures {
        SprtFigures {
            elo: self.elo,
            llr: rounded(self.log_likelihood_ratio(standings.first_shares())),
            bound: rounded(self.bound()),
            accepted: self.verdict(standings).map(|is_higher| self.elo[usize::from(is_higher)]),
        }
    }

    fn bound(self) -> f64 {
        libm::log((1.0 - self.error_rate) / self.error_rate)
    }

    /// Each rating is given the chances of a set's scores that explain these sets best. A normal
    /// approximation would answer too soon where the sets are few or one-sided.
    fn log_likelihood_ratio(self, sets: &BTreeMap<i64, u64>) -> f64 {
        let [low, high] = self.elo.map(|elo| 1.0 / (1.0 + libm::exp10(-elo / 400.0)));
        // Chances that are fitted to few sets flatter them, so this scales down as Bartlett would.
        let count = sets.values().sum::<u64>() as f64;
        (misfit(sets, low) - misfit(sets, high)) * count / (count + 1.0)
    }
}

/// How much log-likelihood the sets lose if their mean score must be `rate`.
///
/// By Lagrange, that is the maximum over λ of the sum of ln(1 + λ (score - rate)), where λ keeps the
/// term of every possible score real.
fn misfit(sets: &BTreeMap<i64, u64>, rate: f64) -> f64 {
    let rate = rate.clamp(1e-9, 1.0 - 1e-9);
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        let gap = |share: i64| share as f64 / (2 * WIN) as f64 - rate;
        sets.iter().map(|(&share, &count)| count as f64 * term(gap(share))).sum()
    };
    let (mut low, mut high) = (-1.0 / (1.0 - rate), 1.0 / rate);
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = (low + high) / 2.0;
        let slope = sum(&|gap| gap / (1.0 + middle * gap));
        *if slope > 0.0 { &mut low } else { &mut high } = middle;
    }
    sum(&|gap| libm::log1p((low + high) / 2.0 * gap))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sweeps_alone_have_walds_ratio_scaled_down() {
        let sets = BTreeMap::from([(0, 3), (2 * WIN, 7)]);
        let wald = 7.0 * (20.0_f64 / 11.0).ln() + 3.0 * (2.0_f64 / 11.0).ln();
        assert!(
            ("0,400".parse::<Sprt>().unwrap().log_likelihood_ratio(&sets) - wald / 1.1).abs()
                < 1e-9
        );
    }

    /// The chances of the lower and the higher verdict within 50 sets, over every course of a match.
    fn verdicts(sprt: Sprt, chances: [f64; 3]) -> [f64; 2] {
        let (mut open, mut verdicts) = (BTreeMap::from([([0; 3], 1.0)]), [0.0; 2]);
        for _ in 0..50 {
            for (counts, chance) in std::mem::take(&mut open) {
                for wins in (0..3).filter(|&wins| chances[wins] > 0.0) {
                    let mut counts = counts;
                    counts[wins] += 1;
                    *open.entry(counts).or_default() += chance * chances[wins];
                }
            }
            open.retain(|counts, chance| {
                let sets = [0, WIN, 2 * WIN].into_iter().zip(*counts).filter(|set| set.1 > 0);
                let verdict = sprt.verdict_on(&sets.collect());
                verdict.inspect(|&is_higher| verdicts[usize::from(is_higher)] += *chance).is_none()
            });
        }
        verdicts
    }

    #[test]
    fn early_verdicts_are_wrong_no_more_often_than_promised() {
        let mut worst = 0.0_f64;
        for ratings in ["0,100", "0,200", "0,400", "0,800", "200,400", "400,800", "-200,200"] {
            let sprt: Sprt = ratings.parse().unwrap();
            for (truth, elo) in sprt.elo.into_iter().enumerate() {
                let rate = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
                for paired in [0.0, 0.5, 0.9] {
                    let split = 2.0 * rate.min(1.0 - rate) * paired;
                    let chances = [1.0 - rate - split / 2.0, split, rate - split / 2.0];
                    worst = worst.max(verdicts(sprt, chances)[1 - truth]);
                }
            }
        }
        println!("worst chance of a wrong verdict: {worst}");
        assert!(worst < Sprt::ERROR_RATE, "{worst}");
    }
}
