//! The sums of a match, and its report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game::{GameResult, SetResult};
use super::ranking::rank;
use super::ratings::{self, Encounter};
use super::schedule::{Fixture, Schedule, pairs, pairs_among};
use super::standing::{Paired, Standing, WIN};
use crate::arena::report::{Contested, Disqualification, PairFigures, PlayerFigures, Report};
use crate::arena::times::Times;
use crate::arena::{Run, rounded};

#[derive(Serialize, Deserialize)]
pub(crate) struct Standings {
    games: u64,
    players: Vec<Standing>,
    /// For each of [`pairs`], its first player's shares against its second. An old slice has none.
    #[serde(default)]
    pairs: Vec<Paired>,
    /// How many whole sets gave the first player each share. Only the SPRT asks, which takes no slices.
    #[serde(skip)]
    first_shares: BTreeMap<i64, u64>,
    /// This takes no slices either.
    #[serde(skip)]
    discipline: Option<Discipline>,
}

/// What it takes to disqualify a player.
struct Discipline {
    max_forfeits: u64,
    /// Each player's games in the schedule.
    scheduled: Vec<u64>,
    /// In a round robin, the sums by player and opponent, so that games can be struck out.
    against: BTreeMap<[usize; 2], Standing>,
}

impl Standings {
    pub(crate) fn new(players: usize, schedule: &Schedule, max_forfeits: Option<u64>) -> Self {
        Self {
            games: 0,
            players: vec![Standing::default(); players],
            pairs: vec![Paired::default(); pairs_among(players)],
            first_shares: BTreeMap::new(),
            discipline: max_forfeits.map(|max_forfeits| Discipline {
                max_forfeits,
                scheduled: (0..players).map(|player| schedule.games_of(player)).collect(),
                against: BTreeMap::new(),
            }),
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.games
    }

    /// How many more forfeits disqualify a player. With no limit it is the largest number.
    pub(super) fn lives(&self, player: usize) -> u64 {
        let left =
            |own: &Discipline| own.max_forfeits.saturating_sub(self.players[player].forfeits());
        self.discipline.as_ref().map_or(u64::MAX, left)
    }

    fn is_out(&self, player: usize) -> bool {
        self.lives(player) == 0
    }

    pub(super) fn excludes(&self, fixture: &Fixture) -> bool {
        fixture.players.iter().any(|&player| self.is_out(player))
    }

    /// Whether enough players are left for a table.
    pub(super) fn can_seat(&self, seats: usize) -> bool {
        (0..self.players.len()).filter(|&player| !self.is_out(player)).nth(seats - 1).is_some()
    }

    /// How many of these games it takes to disqualify a player, if they do.
    pub(super) fn cut(&self, fixture: &Fixture, set: &SetResult) -> Option<usize> {
        set.cut(fixture, &Vec::from_iter(fixture.players.iter().map(|&own| self.lives(own))))
    }

    pub(super) fn add_set(&mut self, fixture: &Fixture, set: &SetResult) {
        let seats = fixture.players.len();
        let is_round_robin = self.players.len() > seats;
        for (member, &player) in fixture.players.iter().enumerate() {
            let shares = self.players[player].add_set(fixture, member, set);
            if player == 0 && shares.len() == seats {
                *self.first_shares.entry(shares.iter().sum()).or_default() += 1;
            }
            if let Some(own) = self.discipline.as_mut().filter(|_| is_round_robin) {
                let against = own.against.entry([player, fixture.players[1 - member]]);
                against.or_default().add_set(fixture, member, set);
            }
        }
        for mut members in pairs(seats) {
            members.sort_by_key(|&member| fixture.players[member]);
            let share =
                |(game, result)| duel(result, members.map(|own| fixture.seat_of(game, own)));
            let shares: Vec<_> = set.results.iter().enumerate().map(share).collect();
            let [first, second] = members.map(|member| fixture.players[member]);
            self.pairs[pairs_among(second) + first].add_set(&shares, seats);
        }
        self.games += set.results.len() as u64;
    }

    /// `later` must be of later games.
    pub(in crate::arena) fn merge(&mut self, later: &Self) {
        self.games = self.games.saturating_add(later.games);
        self.players.iter_mut().zip(&later.players).for_each(|(own, later)| own.merge(later));
        self.pairs.truncate(later.pairs.len());
        self.pairs.iter_mut().zip(&later.pairs).for_each(|(own, later)| own.merge(later));
    }

    /// Times differ from run to run, so a report has them only on request.
    pub(crate) fn forget_times(&mut self) {
        self.players.iter_mut().for_each(|player| player.times = Times::default());
    }

    pub(super) fn first_shares(&self) -> &BTreeMap<i64, u64> {
        &self.first_shares
    }

    pub(crate) fn report(&self, run: &Run) -> Report<Contested> {
        let is_round_robin = self.players.len() > run.seats;
        let is_annulled =
            |pair: [usize; 2]| is_round_robin && pair.iter().any(|&own| self.is_out(own));
        let entered = (0..self.players.len()).zip(run.names()).zip(&run.players);
        let report = |((index, name), player): ((usize, String), &String)| PlayerFigures {
            disqualified: self.disqualification(index, is_round_robin),
            ..self.what_stands(index).report(run, name, player)
        };
        let mut players: Vec<_> = entered.map(report).collect();

        let count = players.len();
        let all_pairs = || pairs(count).zip(&self.pairs);
        let encounters = all_pairs().filter(|&(pair, _)| !is_annulled(pair));
        let encounters: Vec<_> = encounters.map(|(pair, own)| Encounter::of(pair, own)).collect();
        for (player, rating) in players.iter_mut().zip(ratings::fit(count, &encounters)) {
            (player.rating, player.rating_interval) = rating.unzip();
        }
        rank(&mut players, is_round_robin);

        let pair = |(pair, shares): ([usize; 2], &Paired)| {
            let (win_rate, win_rate_interval) = shares.win_rate(run.seats);
            PairFigures {
                players: pair.map(|player| players[player].name.clone()),
                games: shares.by_game.count,
                win_rate: win_rate.map(rounded),
                win_rate_interval,
                annulled: is_annulled(pair),
            }
        };
        let (games, optimal, pairs) = (self.games, run.optimal, all_pairs().map(pair).collect());
        let complete = games == run.games;
        run.report(Contested { games, complete, optimal, players, pairs, sprt: None })
    }

    /// Games against a disqualified player count for nobody else, so that it matters to no one who
    /// met it before its end.
    fn what_stands(&self, player: usize) -> Standing {
        let all = &self.players[player];
        let discipline = self.discipline.as_ref().filter(|own| !own.against.is_empty());
        let Some(own) = discipline.filter(|_| !self.is_out(player)) else { return all.clone() };
        let mut sum = Standing::default();
        let opponents = own.against.range([player, 0]..[player + 1, 0]);
        opponents
            .filter(|([_, other], _)| !self.is_out(*other))
            .for_each(|(_, own)| sum.merge(own));
        sum.with_conduct_of(all)
    }

    fn disqualification(&self, player: usize, is_round_robin: bool) -> Option<Disqualification> {
        let discipline = self.discipline.as_ref().filter(|_| self.is_out(player))?;
        let played = self.players[player].games();
        Some(Disqualification {
            annulled: if is_round_robin { played } else { 0 },
            unplayed: discipline.scheduled[player].saturating_sub(played),
        })
    }
}

/// The share of a win that one seat gets against another, whatever the rest did.
fn duel(result: &GameResult, [own, other]: [usize; 2]) -> i64 {
    let order = match result {
        GameResult::Finished { totals, .. } => totals.get(own).cmp(&totals.get(other)),
        GameResult::Forfeited { seat, .. } => (*seat == other).cmp(&(*seat == own)),
    };
    (order as i64 + 1) * WIN / 2
}
