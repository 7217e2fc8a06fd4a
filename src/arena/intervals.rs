//! 95% confidence intervals that hold for few games too. Each needs only a sample's [`Moments`].

use super::moments::Moments;
use super::report::Interval;
use super::rounded;

/// The standard errors on each side of a 95% interval.
pub(super) const Z_95: f64 = 1.959_964;
/// The skew of an exponential distribution. Totals have less.
const SKEW_OF_TOTALS: f64 = 2.0;

/// The interval around `centre`, for a report.
pub(super) fn around(centre: Option<f64>, margin: Option<f64>) -> Interval {
    let (centre, margin) = centre.zip(margin)?;
    Some([centre - margin, centre + margin].map(rounded))
}

/// Half the width of the interval of a mean total.
pub(super) fn margin_of_totals(sample: &Moments) -> Option<f64> {
    margin(sample, SKEW_OF_TOTALS)
}

/// The same for losses, which are the more skewed the rarer they are, as a gamma distribution is.
pub(super) fn margin_of_losses(sample: &Moments) -> Option<f64> {
    margin(sample, SKEW_OF_TOTALS.max(2.0 * sample.variance()?.sqrt() / sample.mean()?))
}

/// Values that are all alike say nothing of their spread, so they have no margin.
fn margin(sample: &Moments, skew: f64) -> Option<f64> {
    let variance = sample.variance().filter(|&variance| variance > 0.0)?;
    let (count, freedom) = (sample.count as f64, (sample.count - 1) as f64);
    // Student's t: two exact values, and then a series that is good to 1%.
    let t = match sample.count {
        2 => 12.706,
        3 => 4.303,
        _ => Z_95 + 2.372 / freedom + 2.823 / freedom.powi(2) + 2.556 / freedom.powi(3),
    };
    // A small sample tends to miss the long tail, and then its mean and its spread are both low.
    // In the Edgeworth expansion of t, that takes about skew² / count more width.
    Some(t * (1.0 + skew * skew / count) * (variance / count).sqrt())
}

/// The interval of the mean of values from 0 to `most`, as a share of `most`.
///
/// This is Wilson's score interval with a continuity correction, for any values between the two
/// ends. A higher mean is tested with the variance that the sample would have if enough values of
/// `most` were mixed in to reach it, and a lower one likewise with zeros.
pub(super) fn of_share(sample: &Moments, most: f64) -> Interval {
    let (count, mean) = (sample.count as f64, (sample.mean()? / most).clamp(0.0, 1.0));
    let variance = sample.variance().unwrap_or(0.0) * (count - 1.0) / count / (most * most);
    let (k, correction) = (Z_95 * Z_95 / count, 0.5 / count);
    // The larger root of (d - correction)² = k (1 - d / room) (variance + d room).
    let reach = |room: f64| {
        if room <= correction {
            return room;
        }
        let half = correction + k * (room - variance / room) / 2.0;
        let rest = (1.0 + k) * (k * variance - correction * correction);
        ((half + (half * half + rest).max(0.0).sqrt()) / (1.0 + k)).min(room)
    };
    Some([mean - reach(mean), mean + reach(1.0 - mean)])
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;
    use crate::dice::Rules;
    use crate::dice::solver::{Solutions, play_in_lockstep};

    fn sample(values: &[(i64, u64)]) -> Moments {
        let mut sample = Moments::default();
        values.iter().for_each(|&(value, count)| sample.add_many(value, count));
        sample
    }

    #[test]
    fn a_margin_is_students_with_an_allowance_for_skew() {
        let eight = sample(&[(2, 1), (4, 3), (5, 2), (7, 1), (9, 1)]);
        assert_eq!((eight.mean(), eight.variance()), (Some(5.0), Some(32.0 / 7.0)));
        // The t of 7 degrees of freedom is 2.365.
        let students = 2.365 * (4.0_f64 / 7.0).sqrt();
        assert!((margin_of_totals(&eight).unwrap() - 1.5 * students).abs() < 0.003);
        for count in 0..5 {
            assert_eq!(margin_of_totals(&sample(&[(200, count)])), None);
        }
    }

    #[test]
    fn wins_and_losses_alone_have_wilsons_corrected_interval() {
        for (wins, count) in [(1_u32, 29_u32), (15, 148), (81, 263)] {
            let ends = of_share(&sample(&[(1, wins.into()), (0, (count - wins).into())]), 1.0);
            let (share, count) = (f64::from(wins) / f64::from(count), f64::from(count));
            for end in ends.unwrap() {
                let score =
                    ((end - share).abs() - 0.5 / count) / (end * (1.0 - end) / count).sqrt();
                assert!((score - Z_95).abs() < 1e-6, "{wins} of {count}");
            }
        }
    }

    /// Sums over every result that so many sets of two games can have.
    #[test]
    fn win_rates_are_covered_at_2_to_100_games() {
        let mut worst = 1.0_f64;
        for sets in 1..=50_u64 {
            let factorial = |n: u64| (1..=n).map(|n| n as f64).product::<f64>();
            let results: Vec<_> = (0..=sets)
                .flat_map(|won| (0..=sets - won).map(move |split| [sets - won - split, split, won]))
                .map(|counts| {
                    let ends = of_share(&sample(&[0, 1, 2].map(|n| (n, counts[n as usize]))), 2.0);
                    let orders = factorial(sets) / counts.map(factorial).iter().product::<f64>();
                    (counts, orders, ends.unwrap())
                })
                .collect();
            for rate in (50..=99).map(|percent| f64::from(percent) / 100.0) {
                // The share of losses that come in split sets. It is `rate` if luck is unpaired.
                for paired in [0.0, 0.25, rate, 0.9, 0.99, 1.0] {
                    let split = 2.0 * (1.0 - rate) * paired;
                    let chances = [(1.0 - rate) * (1.0 - paired), split, rate - split / 2.0];
                    let covering =
                        results.iter().filter(|(.., [low, high])| (*low..=*high).contains(&rate));
                    let coverage = covering.map(|(counts, orders, _)| {
                        (0..3).map(|n| chances[n].powi(counts[n] as i32)).product::<f64>() * orders
                    });
                    worst = worst.min(coverage.sum());
                }
            }
        }
        println!("worst coverage of a win rate: {worst}");
        assert!(worst > 0.945, "{worst}");
    }

    /// The least share of samples of any size whose interval, if they have one, holds the mean.
    fn worst_coverage(values: &[i64], margin: fn(&Moments) -> Option<f64>) -> f64 {
        const SAMPLES: u32 = 4_000;
        let truth = values.iter().sum::<i64>() as f64 / values.len() as f64;
        let mut random = Pcg32::new(1, 1);
        let mut misses = [0; 100];
        for _ in 0..SAMPLES {
            let mut sample = Moments::default();
            for missed in &mut misses {
                sample.add(values[random.next_u32() as usize % values.len()]);
                let ends = around(sample.mean(), margin(&sample));
                *missed += u32::from(ends.is_some_and(|[low, high]| truth < low || high < truth));
            }
        }
        1.0 - f64::from(misses.into_iter().max().unwrap()) / f64::from(SAMPLES)
    }

    #[test]
    fn mean_totals_are_covered_at_2_to_100_games() {
        for rules in [Rules::Kiriki, Rules::Yahtzee] {
            let games =
                play_in_lockstep(Solutions::of_process().of(&rules.into()).mean(), 1, 20_000)
                    .0
                    .into_iter();
            let totals: Vec<_> =
                games.flat_map(|(total, count)| vec![i64::from(total); count as usize]).collect();
            let worst = worst_coverage(&totals, margin_of_totals);
            println!("worst coverage of a mean in {rules}: {worst}");
            assert!(worst > 0.935, "{rules}: {worst}");
        }
    }

    #[test]
    fn mean_losses_are_covered_even_if_they_are_rare() {
        for games_a_loss in [1, 5, 50] {
            let mut losses: Vec<_> =
                (1..1_000).map(|n| (-1e4 * libm::log(f64::from(n) / 1e3)) as i64).collect();
            losses.resize(games_a_loss * losses.len(), 0);
            let worst = worst_coverage(&losses, margin_of_losses);
            println!("worst coverage of a loss in one game of {games_a_loss}: {worst}");
            assert!(worst > 0.935, "{games_a_loss}: {worst}");
        }
    }
}
