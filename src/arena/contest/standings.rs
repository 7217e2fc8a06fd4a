//! The sums of a match, and its report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameResult, Schedule, is_external, names_of};
use crate::arena::external::Cause;
use crate::arena::moments::Moments;
use crate::arena::report::{Contested, PlayerFigures, Report};
use crate::arena::{Run, intervals, rounded};
use crate::dice::Bot;
use crate::game::TICKS_A_POINT;

/// The parts of one win. Any number of seats can share it evenly.
pub(super) const WIN: i64 = 60;

type Margin = fn(&Moments) -> Option<f64>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Standings {
    games: u64,
    players: Vec<Standing>,
    /// How many whole sets gave the first player each share. Only the SPRT asks, which takes no slices.
    #[serde(skip)]
    first_shares: BTreeMap<i64, u64>,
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
        Self {
            games: 0,
            players: vec![Standing::default(); players],
            first_shares: BTreeMap::new(),
        }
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
            if player == 0 && shares.len() == run.seats {
                *self.first_shares.entry(shares.iter().sum()).or_default() += 1;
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

    pub(super) fn first_shares(&self) -> &BTreeMap<i64, u64> {
        &self.first_shares
    }

    pub(crate) fn report(&self, run: &Run) -> Report<Contested> {
        let players = self.players.iter().zip(names_of(&run.players)).zip(&run.players);
        let players = players.map(|((own, name), player)| own.report(run, name, player)).collect();
        let (games, optimal) = (self.games, run.optimal);
        run.report(Contested { games, complete: games == run.games, optimal, players, sprt: None })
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

    fn report(&self, run: &Run, name: String, player: &str) -> PlayerFigures {
        let win_rate = self.shares.by_game.mean().map(|share| share / WIN as f64);
        let win_interval = match (win_rate, run.seats) {
            // Only a forfeit loses a game alone.
            (Some(rate), 1) if !is_external(player) => Some([rate; 2]),
            (_, seats) => intervals::of_share(&self.shares.by_set, WIN as f64 * seats as f64),
        };
        // A short last set can move the rate, but not the interval.
        let win_interval = win_rate
            .zip(win_interval)
            .map(|(rate, [low, high])| [low.min(rate), high.max(rate)].map(rounded));
        let (mean, margin) = self.totals.estimate(intervals::margin_of_totals, run.seats, 1.0);
        let (lost, lost_margin) =
            self.losses.estimate(intervals::margin_of_losses, run.seats, TICKS_A_POINT);
        // That it loses nothing is known, not measured.
        let lost_margin = if player == Bot::Optimal.name() { Some(0.0) } else { lost_margin };
        let luck_free = run.optimal.zip(lost).map(|(optimal, lost)| optimal - lost);
        let luck_free_interval = intervals::around(luck_free, lost_margin)
            .zip(run.optimal)
            .map(|(ends, optimal)| ends.map(|end| end.min(optimal)));
        let elo = |rate| elo(rate, run.seats);
        PlayerFigures {
            name,
            player: player.into(),
            games: self.shares.by_game.count,
            wins: self.wins,
            ties: self.ties,
            forfeits: self.forfeits.values().fold(0_u64, |sum, &count| sum.saturating_add(count)),
            win_rate: win_rate.map(rounded),
            win_rate_interval: win_interval,
            elo: win_rate.and_then(elo),
            elo_interval: win_interval.map(|ends| ends.map(elo)),
            mean: mean.map(rounded),
            mean_interval: intervals::around(mean, margin),
            points_lost: lost.map(rounded),
            luck_free_mean: luck_free.map(rounded),
            luck_free_interval,
            forfeit_causes: self.forfeits.clone(),
            first_forfeit: self.first_forfeit.clone(),
        }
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
    fn estimate(&self, margin: Margin, seats: usize, unit: f64) -> (Option<f64>, Option<f64>) {
        let margin = margin(&self.by_set).map(|margin| margin / unit / seats as f64);
        (self.by_game.mean().map(|mean| mean / unit), margin)
    }
}

/// The rating over the other players that wins this share. A sweep has none, nor has a lone seat.
fn elo(win_rate: f64, seats: usize) -> Option<f64> {
    let odds = win_rate * (seats as f64 - 1.0) / (1.0 - win_rate);
    // Two decimals also hide the last bits of a logarithm, which differ between platforms.
    Some(rounded((400.0 * odds.log10() * 100.0).round() / 100.0)).filter(|elo| elo.is_finite())
}
