//! The sums of a simulation, and its report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::arena::moments::Moments;
use crate::arena::report::{Bar, Report, Simulated};
use crate::arena::{Run, intervals, rounded};
use crate::dice::general::RuleSet;
use crate::dice::sums::CardSums;
use crate::host::{GameTable, Table};
use crate::words::Outcome;

const PERCENTILES: [u64; 7] = [1, 5, 25, 50, 75, 95, 99];
const MAX_BARS: i128 = 24;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// How many seats ended on each total.
    totals: BTreeMap<i64, u64>,
    /// Each game's totals together. Its seats are not independent, so intervals go by games.
    games: Moments,
    /// Sums over all seats, each with the path of its mean in the report.
    sums: Vec<(String, i64)>,
}

impl Tally {
    pub(crate) fn games(&self) -> u64 {
        self.games.count
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (&total, &count) in &other.totals {
            let own = self.totals.entry(total).or_default();
            *own = own.saturating_add(count);
        }
        self.games.merge(&other.games);
        other.sums.iter().for_each(|(name, sum)| self.add_sum(name, *sum));
    }

    /// For `games` with one seat.
    pub(super) fn add_solo_total(&mut self, total: i64, games: u64) {
        *self.totals.entry(total).or_default() += games;
        self.games.add_many(total, games);
    }

    fn add_totals(&mut self, totals: &[i64]) {
        totals.iter().for_each(|&total| *self.totals.entry(total).or_default() += 1);
        self.games.add(totals.iter().sum());
    }

    pub(super) fn add_cards(&mut self, rules: &RuleSet, cards: &CardSums) {
        if rules.bonus.points > 0 {
            self.add_sum("bonus_rate", cards.bonuses);
        }
        if cards.all_alike_slot.is_some() {
            self.add_sum("kiriki_rate", cards.all_alikes);
        }
        for (row, sum) in rules.rows().iter().zip(cards.rows) {
            self.add_sum(&format!("rows.{}", row.name()), sum);
        }
        if rules.extra() > 0 {
            self.add_sum("mean_extra", cards.extra);
        }
    }

    pub(super) fn add_game(&mut self, table: &Table) {
        self.add_totals(&table.totals());
        match &table.game {
            GameTable::Dice(table) => {
                let mut cards = CardSums::new(table.game().rules());
                table.game().cards().iter().for_each(|card| cards.add_card(card));
                self.add_cards(table.game().rules(), &cards);
            }
            GameTable::Words(table, _) => {
                let mut count = |name, is_counted: fn(&Outcome) -> bool| {
                    let played = table.steps().iter().filter_map(|step| step.played());
                    let steps = played.filter(|(_, outcome)| is_counted(outcome));
                    self.add_sum(name, steps.count() as i64);
                };
                count("moves.plays", |outcome| matches!(outcome, Outcome::Placed { .. }));
                count(
                    "moves.with_bonus",
                    |outcome| matches!(outcome, Outcome::Placed { score, .. } if score.bonus > 0),
                );
                count("moves.exchanges", |outcome| matches!(outcome, Outcome::Exchanged { .. }));
                count("moves.passes", |outcome| matches!(outcome, Outcome::Passed { .. }));
            }
        }
    }

    fn add_sum(&mut self, name: &str, amount: i64) {
        match self.sums.iter_mut().find(|(own, _)| own == name) {
            Some((_, sum)) => *sum = sum.saturating_add(amount),
            None => self.sums.push((name.into(), amount)),
        }
    }

    pub(crate) fn report(&self, run: &Run) -> Report<Simulated> {
        let mut seats = Moments::default();
        self.totals.iter().for_each(|(&total, &count)| seats.add_many(total, count));
        let margin =
            intervals::margin_of_totals(&self.games).map(|margin| margin / run.seats as f64);
        let percentile = |percent| (percent, self.quantile(10 * percent, seats.count));
        let mean = |sum: i64| rounded(sum as f64 / seats.count as f64);
        let one = |name| self.sums.iter().find(|(own, _)| own == name).map(|&(_, sum)| mean(sum));
        let group = |prefix| {
            let named =
                |(path, sum): &(String, _)| Some((path.strip_prefix(prefix)?.into(), mean(*sum)));
            self.sums.iter().filter_map(named).collect()
        };
        run.report(Simulated {
            bot: run.players.first().cloned(),
            games: self.games(),
            mean: seats.mean().map(rounded),
            interval: intervals::around(seats.mean(), margin),
            optimal: run.optimal,
            sd: seats.variance().map(|variance| rounded(variance.sqrt())),
            min: self.totals.keys().next().copied(),
            max: self.totals.keys().last().copied(),
            percentiles: PERCENTILES.map(percentile).into(),
            histogram: self.histogram(seats.count),
            bonus_rate: one("bonus_rate"),
            kiriki_rate: one("kiriki_rate"),
            rows: group("rows."),
            mean_extra: one("mean_extra"),
            moves: group("moves."),
        })
    }

    /// The lowest total that this many thousandths of the seats do not exceed.
    fn quantile(&self, thousandths: u64, seats: u64) -> Option<i64> {
        let mut below = 0;
        let reaches = |&(_, &count): &(&i64, &u64)| {
            below += u128::from(count);
            1_000 * below >= u128::from(thousandths) * u128::from(seats)
        };
        self.totals.iter().find(reaches).map(|(&total, _)| total)
    }

    /// Bars of a round width. The first and the last also take the rare totals beyond them.
    fn histogram(&self, seats: u64) -> Vec<Bar> {
        let Some((low, high)) = self.quantile(1, seats).zip(self.quantile(999, seats)) else {
            return Vec::new();
        };
        let (low, high) = (i128::from(low), i128::from(high));
        let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
        let width = widths.find(|width| (high - low) / width < MAX_BARS).unwrap_or(1);
        let (first, last) = (low.div_euclid(width), high.div_euclid(width));
        let bar = |number: i128| {
            let is_in = |&(&total, _): &(&i64, &u64)| {
                i128::from(total).div_euclid(width).clamp(first, last) == number
            };
            let counts = self.totals.iter().filter(is_in).map(|(_, &count)| count);
            let count = counts.fold(0, u64::saturating_add);
            let from = (number > first).then_some((number * width) as i64);
            let to = (number < last).then_some((number * width + width - 1) as i64);
            Bar { from, to, count }
        };
        (first..=last).map(bar).collect()
    }
}
