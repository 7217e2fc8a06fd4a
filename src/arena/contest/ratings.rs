//! Ratings that explain the results of all pairs best, by the model of Bradley and Terry.

use super::schedule::pairs;
use super::standing::{Paired, WIN};
use crate::arena::intervals::Z_95;
use crate::arena::rounded;

/// Elo for one unit of log-odds.
const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// The drawn games that each player is given, spread over its opponents. They keep a sweep finite.
const PRIOR_GAMES: f64 = 0.5;
const MOST_STEPS: usize = 200;

type Matrix = Vec<Vec<f64>>;

/// All games of two players.
#[derive(Clone, Copy)]
pub(super) struct Encounter {
    players: [usize; 2],
    games: f64,
    /// Those that the first won, with ties shared.
    wins: f64,
    /// The variance of `wins`, as the sets show it.
    variance: f64,
}

impl Encounter {
    pub(super) fn of(players: [usize; 2], shares: &Paired) -> Self {
        let (games, win) = (shares.by_game.count as f64, WIN as f64);
        let variance = shares.by_set.variance().unwrap_or(0.0) * shares.by_set.count as f64;
        let wins = (shares.by_game.sum as f64 / win).clamp(0.0, games);
        Self { players, games, wins, variance: variance / (win * win) }
    }

    /// The first player's chance to win, and the variance of `wins` for independent games.
    fn expect(&self, strengths: &[f64]) -> (f64, f64) {
        let [first, second] = self.players.map(|player| strengths[player]);
        let chance = 1.0 / (1.0 + libm::exp(second - first));
        (chance, self.games * chance * (1.0 - chance))
    }
}

/// Each player's rating in Elo and its interval, if it has played. Their mean is 0.
pub(super) fn fit(players: usize, encounters: &[Encounter]) -> Vec<Option<(f64, [f64; 2])>> {
    let played = || encounters.iter().filter(|own| own.games > 0.0);
    let mut rated: Vec<_> = played().flat_map(|own| own.players).collect();
    rated.sort_unstable();
    rated.dedup();
    let (count, place) = (rated.len(), |player| rated.partition_point(|&own| own < player));
    let games = PRIOR_GAMES / (count as f64 - 1.0);
    let drawn =
        pairs(count).map(|players| Encounter { players, games, wins: games / 2.0, variance: 0.0 });
    let real = played().map(|own| Encounter { players: own.players.map(place), ..*own });
    let all: Vec<_> = real.chain(drawn).collect();

    let (strengths, inverse) = most_likely(count, &all);
    let mut ratings = vec![None; players];
    for ((&player, strength), row) in rated.iter().zip(&strengths).zip(&inverse) {
        // Paired luck mostly makes sets vary less than independent games, but few sets cannot show
        // that. So each pair counts with the larger of the two variances.
        let part = |own: &Encounter| {
            let pull = row[own.players[0]] - row[own.players[1]];
            pull * pull * own.expect(&strengths).1.max(own.variance)
        };
        let margin = Z_95 * all.iter().map(part).sum::<f64>().sqrt();
        let elo = |strength: f64| rounded((strength * ELO * 100.0).round() / 100.0);
        ratings[player] = Some((elo(*strength), [strength - margin, strength + margin].map(elo)));
    }
    ratings
}

/// The log-odds by Newton's method, and the inverse of their information.
fn most_likely(count: usize, encounters: &[Encounter]) -> (Vec<f64>, Matrix) {
    let (mut strengths, mut inverse) = (vec![0.0; count], Matrix::new());
    for _ in 0..MOST_STEPS {
        // Results only tell differences. A constant in every cell keeps the mean where it is.
        let (mut information, mut slope) = (vec![vec![1.0; count]; count], vec![0.0; count]);
        for own in encounters {
            let ((chance, weight), [first, second]) = (own.expect(&strengths), own.players);
            for (one, other, sign) in [(first, second, 1.0), (second, first, -1.0)] {
                slope[one] += sign * (own.wins - own.games * chance);
                information[one][one] += weight;
                information[one][other] -= weight;
            }
        }
        inverse = invert(information);
        let along = |row: &Vec<f64>| row.iter().zip(&slope).map(|(cell, own)| cell * own).sum();
        let steps: Vec<f64> = inverse.iter().map(along).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        // A long step would overshoot where the likelihood is flat.
        strengths.iter_mut().zip(steps).for_each(|(own, step)| *own += step / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    (strengths, inverse)
}

/// Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
fn invert(mut matrix: Matrix) -> Matrix {
    for column in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[column]);
        let pivot = std::mem::replace(&mut pivot_row[column], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[column]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, own)| *cell -= factor * own);
        }
        matrix[column] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;

    fn chance(lead: f64) -> f64 {
        1.0 / (1.0 + 10_f64.powf(-lead / 400.0))
    }

    #[test]
    fn exact_results_give_back_their_ratings_even_if_some_pairs_never_met() {
        let truth = [-300.0, -50.0, 0.0, 350.0];
        let encounters = [([0, 1], 1e6), ([1, 2], 3e6), ([1, 4], 2e6), ([0, 4], 0.0)];
        let elo = |player: usize| truth[player.min(3)];
        let encounters = encounters.map(|(players, games): ([usize; 2], f64)| {
            let wins = games * chance(elo(players[0]) - elo(players[1]));
            Encounter { players, games, wins, variance: 0.0 }
        });
        let fitted = fit(5, &encounters).into_iter().map(|own| own.map(|own| own.0.round()));
        assert!(fitted.eq([Some(-300.0), Some(-50.0), Some(0.0), None, Some(350.0)]));
    }

    #[test]
    fn two_players_have_the_textbook_interval_and_a_sweep_is_finite() {
        let of = |wins| fit(2, &[Encounter { players: [0, 1], games: 1e4, wins, variance: 0.0 }]);
        // The log-odds of 10,000 even games have a standard error of 0.02, and each has half.
        assert_eq!(of(5e3)[0], Some((0.0, [-3.4, 3.4])));
        assert!(of(1e4)[0].is_some_and(|(rating, [low, _])| 500.0 < low && rating < 1e3));
    }

    #[test]
    fn ratings_are_covered_from_one_set_a_pair() {
        const SAMPLES: u32 = 400;
        let (mut random, mut worst) = (Pcg32::new(1, 1), 1.0_f64);
        for (players, spread) in [(3, 100.0), (3, 600.0), (8, 300.0), (8, 1_000.0)] {
            let truth = |player: usize| spread * (player as f64 / (players - 1) as f64 - 0.5);
            for sets in [1, 3, 10, 50] {
                let mut covered = 0;
                for _ in 0..SAMPLES {
                    let encounter = |pair: [usize; 2]| {
                        let bar = chance(truth(pair[0]) - truth(pair[1])) * f64::from(u32::MAX);
                        let mut game = |()| WIN * i64::from(f64::from(random.next_u32()) < bar);
                        let mut shares = Paired::default();
                        (0..sets).for_each(|_| shares.add_set(&[(); 2].map(&mut game), 2));
                        Encounter::of(pair, &shares)
                    };
                    let fitted = fit(players, &Vec::from_iter(pairs(players).map(encounter)));
                    let holds = |&player: &usize| {
                        fitted[player]
                            .is_some_and(|(_, [low, high])| (low..=high).contains(&truth(player)))
                    };
                    covered += (0..players).filter(holds).count();
                }
                worst = worst.min(covered as f64 / players as f64 / f64::from(SAMPLES));
            }
        }
        println!("worst coverage of a rating: {worst}");
        assert!(worst > 0.935, "{worst}");
    }
}
