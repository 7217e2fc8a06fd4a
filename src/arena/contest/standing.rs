//! The sums of one player, and its figures.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::entry::is_external;
use super::game::{GameResult, SetResult};
use super::schedule::Fixture;
use crate::arena::external::Cause;
use crate::arena::moments::Moments;
use crate::arena::report::{Interval, PlayerFigures};
use crate::arena::times::Times;
use crate::arena::{Run, intervals, rounded};
use crate::dice::Bot;
use crate::game::TICKS_A_POINT;

/// The parts of one win. Any number of seats can share it evenly.
pub(super) const WIN: i64 = 60;

type Margin = fn(&Moments) -> Option<f64>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Standing {
    wins: u64,
    ties: u64,
    forfeits: BTreeMap<Cause, u64>,
    first_forfeit: Option<String>,
    /// In parts of a [`WIN`].
    shares: Paired,
    totals: Paired,
    /// In ticks.
    losses: Paired,
    #[serde(default)]
    pub(super) times: Times,
}

/// One figure of one player.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Paired {
    pub(super) by_game: Moments,
    /// The sum of each set in which every game has the figure.
    pub(super) by_set: Moments,
}

impl Standing {
    pub(super) fn games(&self) -> u64 {
        self.shares.by_game.count
    }

    pub(super) fn forfeits(&self) -> u64 {
        self.forfeits.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    /// Counts a set for one of its players, and returns that one's share of each game's win.
    pub(super) fn add_set(
        &mut self,
        fixture: &Fixture,
        member: usize,
        set: &SetResult,
    ) -> Vec<i64> {
        let (mut shares, mut totals, mut losses) = (Vec::new(), Vec::new(), Vec::new());
        for (game, result) in set.results.iter().enumerate() {
            let seat = fixture.seat_of(game, member);
            shares.push(self.add_result(fixture, game, seat, result));
            if let GameResult::Finished { totals: all_totals, losses: all_losses } = result {
                totals.extend(all_totals.get(seat));
                losses.extend(all_losses.as_ref().and_then(|losses| losses.get(seat)));
            }
        }
        let seats = fixture.players.len();
        self.shares.add_set(&shares, seats);
        self.totals.add_set(&totals, seats);
        self.losses.add_set(&losses, seats);
        set.times.get(member).inspect(|times| self.times.merge(times));
        shares
    }

    fn add_result(&mut self, fixture: &Fixture, game: usize, seat: usize, of: &GameResult) -> i64 {
        let winners = match of {
            GameResult::Forfeited { seat: culprit, cause, message } if *culprit == seat => {
                *self.forfeits.entry(*cause).or_default() += 1;
                self.first_forfeit
                    .get_or_insert_with(|| format!("{}: {message}", fixture.name(game, ' ')));
                return 0;
            }
            GameResult::Forfeited { .. } => fixture.players.len() - 1,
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

    /// `later` must be of later games.
    pub(super) fn merge(&mut self, later: &Self) {
        self.wins = self.wins.saturating_add(later.wins);
        self.ties = self.ties.saturating_add(later.ties);
        for (&cause, &count) in &later.forfeits {
            let own = self.forfeits.entry(cause).or_default();
            *own = own.saturating_add(count);
        }
        self.first_forfeit = self.first_forfeit.take().or_else(|| later.first_forfeit.clone());
        self.shares.merge(&later.shares);
        self.totals.merge(&later.totals);
        self.losses.merge(&later.losses);
        self.times.merge(&later.times);
    }

    /// These results, with the forfeits and times of `all` games.
    pub(super) fn with_conduct_of(self, all: &Self) -> Self {
        let (forfeits, first_forfeit) = (all.forfeits.clone(), all.first_forfeit.clone());
        Self { forfeits, first_forfeit, times: all.times, ..self }
    }

    /// What depends on the other players is left open.
    pub(super) fn report(&self, run: &Run, name: String, player: &str) -> PlayerFigures {
        let (win_rate, win_interval) = match self.shares.win_rate(run.seats) {
            // Only a forfeit loses a game alone.
            (Some(rate), _) if run.seats == 1 && !is_external(player) => {
                (Some(rate), Some([rounded(rate); 2]))
            }
            measured => measured,
        };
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
            games: self.games(),
            wins: self.wins,
            ties: self.ties,
            forfeits: self.forfeits(),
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
            rank: 0,
            rating: None,
            rating_interval: None,
            disqualified: None,
            move_ms: self.times.figures(),
        }
    }
}

impl Paired {
    pub(super) fn add_set(&mut self, figures: &[i64], seats: usize) {
        figures.iter().for_each(|&figure| self.by_game.add(figure));
        if figures.len() == seats {
            self.by_set.add(figures.iter().fold(0, |sum, &figure| figure.saturating_add(sum)));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.by_game.merge(&other.by_game);
        self.by_set.merge(&other.by_set);
    }

    /// For shares of a [`WIN`].
    pub(super) fn win_rate(&self, seats: usize) -> (Option<f64>, Interval) {
        let rate = self.by_game.mean().map(|share| share / WIN as f64);
        let interval = intervals::of_share(&self.by_set, WIN as f64 * seats as f64);
        // A short last set can move the rate, but not the interval.
        let widen = |(rate, [low, high]): (f64, [f64; 2])| [low.min(rate), high.max(rate)];
        (rate, rate.zip(interval).map(|both| widen(both).map(rounded)))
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
