//! The sums of a match, and its report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{GameResult, Schedule, names_of};
use crate::arena::moments::{Moments, interval};
use crate::arena::outsider::Cause;
use crate::arena::{Run, rounded};
use crate::game::TICKS_A_POINT;

/// The parts of one win. Any number of seats can share it evenly.
pub(super) const WIN: i64 = 60;

#[derive(Serialize, Deserialize)]
pub(crate) struct Standings {
    games: u64,
    players: Vec<Standing>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Standing {
    wins: u64,
    ties: u64,
    forfeits: BTreeMap<Cause, u64>,
    first_forfeit: Option<String>,
    /// In parts of a [`WIN`].
    shares: Paired,
    totals: Paired,
    /// In ticks.
    losses: Paired,
}

/// One figure of one player.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Paired {
    by_game: Moments,
    /// The sum of each set in which every game has the figure.
    by_set: Moments,
}

impl Standings {
    pub(crate) fn new(players: usize) -> Self {
        Self { games: 0, players: vec![Standing::default(); players] }
    }

    pub(crate) fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn add_set(&mut self, run: &Run, set: u64, results: &[GameResult]) {
        let schedule = Schedule::of(run);
        let seatings: Vec<_> =
            schedule.games_of(set).map(|game| (game, schedule.seating(game))).collect();
        for &player in &seatings[0].1 {
            let standing = &mut self.players[player];
            let (mut shares, mut totals, mut losses) = (Vec::new(), Vec::new(), Vec::new());
            for ((game, seating), result) in seatings.iter().zip(results) {
                let seat = seating.iter().position(|&seated| seated == player).unwrap_or_default();
                shares.push(standing.add_result(*game, seat, run.seats, result));
                if let GameResult::Finished { totals: all_totals, losses: all_losses } = result {
                    totals.extend(all_totals.get(seat));
                    losses.extend(all_losses.as_ref().and_then(|losses| losses.get(seat)));
                }
            }
            standing.shares.add_set(&shares, run.seats);
            standing.totals.add_set(&totals, run.seats);
            standing.losses.add_set(&losses, run.seats);
        }
        self.games += results.len() as u64;
    }

    /// `later` must be of later games.
    pub(in crate::arena) fn merge(&mut self, later: &Self) {
        self.games = self.games.saturating_add(later.games);
        for (own, later) in self.players.iter_mut().zip(&later.players) {
            (own.wins, own.ties) =
                (own.wins.saturating_add(later.wins), own.ties.saturating_add(later.ties));
            for (&cause, &count) in &later.forfeits {
                let own = own.forfeits.entry(cause).or_default();
                *own = own.saturating_add(count);
            }
            own.first_forfeit = own.first_forfeit.take().or_else(|| later.first_forfeit.clone());
            own.shares.merge(&later.shares);
            own.totals.merge(&later.totals);
            own.losses.merge(&later.losses);
        }
    }

    /// The first player's share of each whole set.
    pub(super) fn first_shares(&self) -> Moments {
        self.players[0].shares.by_set
    }

    pub(crate) fn report(&self, run: &Run) -> Value {
        let players = self.players.iter().zip(names_of(&run.players)).zip(&run.players);
        let mut report = run.heading();
        report["games"] = self.games.into();
        report["complete"] = (self.games == run.games).into();
        report["optimal"] = run.optimal.into();
        report["players"] =
            players.map(|((standing, name), player)| standing.report(run, &name, player)).collect();
        report
    }
}

impl Standing {
    /// Counts a game, and returns the seat's share of its win.
    fn add_result(&mut self, game: u64, seat: usize, seats: usize, result: &GameResult) -> i64 {
        let winners = match result {
            GameResult::Forfeited { seat: culprit, cause, message } if *culprit == seat => {
                *self.forfeits.entry(*cause).or_default() += 1;
                self.first_forfeit.get_or_insert_with(|| format!("game {game}: {message}"));
                return 0;
            }
            GameResult::Forfeited { .. } => seats - 1,
            GameResult::Finished { totals, .. } if totals.get(seat) != totals.iter().max() => {
                return 0;
            }
            GameResult::Finished { totals, .. } => {
                totals.iter().filter(|&total| Some(total) == totals.get(seat)).count()
            }
        };
        *if winners == 1 { &mut self.wins } else { &mut self.ties } += 1;
        WIN / winners.max(1) as i64
    }

    fn report(&self, run: &Run, name: &str, player: &str) -> Value {
        let (win_rate, win_margin) = self.shares.estimate(run.seats, WIN as f64);
        // A sweep has no spread. It rules out the rates that would give it once in 40 times.
        let sweep_margin = |_| 1.0 - 0.025_f64.powf(1.0 / self.shares.by_set.count as f64);
        let is_sweep = run.seats > 1 && win_rate.is_some_and(|rate| rate == 0.0 || rate == 1.0);
        let win_margin = if is_sweep { win_margin.map(sweep_margin) } else { win_margin };
        let (mean, margin) = self.totals.estimate(run.seats, 1.0);
        let (lost, lost_margin) = self.losses.estimate(run.seats, TICKS_A_POINT);
        let luck_free = run.optimal.zip(lost).map(|(optimal, lost)| optimal - lost);
        let win_interval =
            interval(win_rate, win_margin).map(|ends| ends.map(|end| end.clamp(0.0, 1.0)));
        let elo = |rate| elo(rate, run.seats);
        json!({
            "name": name,
            "player": player,
            "games": self.shares.by_game.count,
            "wins": self.wins,
            "ties": self.ties,
            "forfeits": self.forfeits.values().fold(0_u64, |sum, &count| sum.saturating_add(count)),
            "win_rate": win_rate.map(rounded),
            "win_rate_interval": win_interval,
            "elo": win_rate.and_then(elo),
            "elo_interval": win_interval.map(|ends| ends.map(elo)),
            "mean": mean.map(rounded),
            "mean_interval": interval(mean, margin),
            "points_lost": lost.map(rounded),
            "luck_free_mean": luck_free.map(rounded),
            "luck_free_interval": interval(luck_free, lost_margin),
            "forfeit_causes": self.forfeits,
            "first_forfeit": self.first_forfeit,
        })
    }
}

impl Paired {
    fn add_set(&mut self, figures: &[i64], seats: usize) {
        figures.iter().for_each(|&figure| self.by_game.add(figure));
        if figures.len() == seats {
            self.by_set.add(figures.iter().fold(0, |sum, &figure| figure.saturating_add(sum)));
        }
    }

    fn merge(&mut self, other: &Self) {
        self.by_game.merge(&other.by_game);
        self.by_set.merge(&other.by_set);
    }

    /// The mean of a game and its margin, in units of `unit`.
    fn estimate(&self, seats: usize, unit: f64) -> (Option<f64>, Option<f64>) {
        (
            self.by_game.mean().map(|mean| mean / unit),
            self.by_set.margin().map(|margin| margin / unit / seats as f64),
        )
    }
}

/// The rating over the other players that wins this share. A sweep has none, nor has a lone seat.
fn elo(win_rate: f64, seats: usize) -> Option<f64> {
    let odds = win_rate * (seats as f64 - 1.0) / (1.0 - win_rate);
    // Two decimals also hide the last bits of a logarithm, which differ between platforms.
    Some(rounded((400.0 * odds.log10() * 100.0).round() / 100.0)).filter(|elo| elo.is_finite())
}
