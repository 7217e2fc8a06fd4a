//! For each way to end this turn, the chance to reach the goal afterwards.

use super::card_state::{CardState, Fork};
use super::curve::Curve;
use super::duel::{Duel, duel_rows};
use super::estimate::{Estimate, Prospect};
use super::spread::{Spread, Spreads};
use super::target_table::{Target, TargetTable, most_to_come};
use crate::dice::general::{Card, RuleSet, View};
use crate::dice::rules::{MAX_ROWS, MIN_DICE};
use crate::dice::solver::choices::Evaluator;
use crate::dice::solver::{Solvers, banked};
use crate::dice::stage::RowEntry;
use crate::work::{Progress, SoFar, pause};

/// The share of the work on a target table that an estimate beforehand takes.
const ESTIMATE_SHARE: f64 = 0.03;

pub(super) struct Forecast {
    /// Where each slot begins in `places`.
    starts: [usize; MAX_ROWS],
    /// Where an entry's chances begin: by slot, by points, and by whether it earns extra.
    places: Vec<Option<u16>>,
    /// For each entry, by the rolls that it saves.
    chances: Vec<f32>,
    stocks: usize,
    pub(super) is_exact: bool,
}

/// With this many open rows or fewer, a card is solved for all totals at once.
fn late_rows(rules: &RuleSet) -> usize {
    match (rules.saves_rolls, rules.dice()) {
        (true, _) => 2,
        (false, MIN_DICE) => 5,
        (false, _) => 4,
    }
}

impl Forecast {
    /// For a final total of `total` or more. Exactly that total ties with `sharers` others.
    pub(super) async fn to_reach(
        solvers: &Solvers,
        view: &View,
        total: u32,
        sharers: usize,
        progress: Progress<'_>,
        so_far: SoFar<'_, Self>,
    ) -> Self {
        let (rules, card) = (&solvers.rules, view.card());
        let (state, need) =
            (CardState::of(rules, card), i64::from(total) - i64::from(banked(card)));
        if !(0..=most_to_come(rules, state).into()).contains(&need) {
            return Self::new(view, |_| (), |(), _| f32::from(need < 0));
        }
        let follow = |table: &TargetTable| {
            let chance = |curve: &&Curve, earned| curve.at(need as i32 - earned);
            Self::new(view, |state| table.curve(state), chance)
        };
        if state.stage.open_count() <= late_rows(rules) {
            solvers.late(sharers).solve_from(state, None, progress).await;
            return follow(solvers.late(sharers));
        }

        let estimate = async || {
            let spreads = Spreads::new(solvers, &[state.stage]);
            spreads.prepare(state.stage, progress.part(0.0, ESTIMATE_SHARE)).await;
            Self::guess_to_reach(view, total, |state| spreads.of(state))
        };
        let (tables, target) = (
            &solvers.target_tables,
            Target { rules: rules.fingerprint, total: Some(total), sharers },
        );
        if let Some(report) = so_far.filter(|_| !tables.has(target, state)) {
            report(estimate().await);
        }
        match tables.solved(rules, target, state, progress.part(ESTIMATE_SHARE, 1.0)).await {
            Some(table) => follow(&table),
            None => estimate().await,
        }
    }

    /// Takes the points to come to follow a `spread`.
    pub(super) fn guess_to_reach(
        view: &View,
        total: u32,
        spread: impl Fn(CardState) -> Spread,
    ) -> Self {
        let need = total as f32 - banked(view.card()) as f32;
        let chance = |spread: &Spread, earned| match need - earned as f32 {
            ..=0.0 => 1.0,
            need => spread.above(need - 0.5),
        };
        Self { is_exact: false, ..Self::new(view, spread, chance) }
    }

    /// For the mover's share of the win.
    pub(super) async fn to_win(
        solvers: &Solvers,
        view: &View,
        progress: Progress<'_>,
        so_far: SoFar<'_, Self>,
    ) -> Self {
        let (rules, mover, mut rivals) = (view.rules(), view.card(), view.rivals());
        let highest = rivals.iter().map(|rival| rival.total()).max().unwrap_or(0);
        // A full card that another has passed no longer matters.
        rivals.retain(|rival| !rival.is_finished() || rival.total() >= highest.max(mover.total()));
        let is_short = |card: &Card| card.stage().open_count() <= duel_rows(rules);
        match rivals[..] {
            _ if rivals.iter().all(|rival| rival.is_finished()) => {
                let total = rivals.first().map_or(0, |rival| rival.total());
                Self::to_reach(solvers, view, total, rivals.len(), progress, so_far).await
            }
            [rival] if is_short(mover) && is_short(rival) => {
                let (state, need) =
                    (CardState::of(rules, mover), banked(rival) as i32 - banked(mover) as i32);
                let duel = Duel::new(solvers.late(1), state, CardState::of(rules, rival));
                let (fork, mut later) = (Fork::at(rules, state), Vec::new());
                for branch in &fork.branches {
                    let mut shares = duel.after(branch, view.most_saved(), &(need..=need));
                    let own = shares.pop().unwrap_or_default();
                    later.extend(
                        (0..=view.most_saved().into())
                            .map(|saved: usize| own[saved.min(own.len() - 1)].clone()),
                    );
                    pause().await;
                }
                Self::at_fork(&fork, &later, |curve, earned| curve.at(need - earned))
            }
            _ => Self::estimate_to_win(solvers, view, &rivals, progress).await,
        }
    }

    async fn estimate_to_win(
        solvers: &Solvers,
        view: &View,
        rivals: &[&Card],
        progress: Progress<'_>,
    ) -> Self {
        // A curve assumes play for each total at once, so it overrates its card a little. To be
        // fair, all seats change to curves together. More seats mean more curves, so they change a
        // row later, when curves are cheaper.
        let (rules, mover) = (view.rules(), view.card());
        let late_rows = late_rows(rules) - usize::from(rivals.len() > 1);
        let stages: Vec<_> = rivals.iter().chain([&mover]).map(|card| card.stage()).collect();
        let all_are_late = stages.iter().all(|stage| stage.open_count() <= late_rows);
        let is_late = |card: &Card| all_are_late || card.stage().open_count() <= duel_rows(rules);
        let spreads = Spreads::new(solvers, &stages);
        for seat in 0..=rivals.len() {
            let card = rivals.get(seat).unwrap_or(&mover);
            let progress = progress.step(seat, rivals.len() + 1);
            match is_late(card) {
                true => {
                    solvers.late(0).solve_from(CardState::of(rules, card), None, progress).await
                }
                false => spreads.prepare(card.stage(), progress).await,
            }
        }
        Self::of_prospects(solvers, view, is_late(mover), rivals, |card, state| {
            match is_late(card) {
                true => Prospect::Late(solvers.late(0).curve(state)),
                false => Prospect::Early(spreads.of(state)),
            }
        })
    }

    pub(super) fn guess_to_win(solvers: &Solvers, view: &View) -> Self {
        let prospect = |_: &Card, state| Prospect::Early(solvers.pars().spread(state));
        Self::of_prospects(solvers, view, false, &view.rivals(), prospect)
    }

    /// `prospect` gets a card, and its own state or one that it leads to.
    fn of_prospects<'a>(
        solvers: &Solvers,
        view: &View,
        mover_is_late: bool,
        rivals: &[&'a Card],
        prospect: impl Fn(&Card, CardState) -> Prospect<'a>,
    ) -> Self {
        let (rules, mover) = (view.rules(), view.card());
        let rivals =
            rivals.iter().map(|&rival| (rival, prospect(rival, CardState::of(rules, rival))));
        let estimate = Estimate::new(mover, mover_is_late, solvers.scale(), rivals);
        let share = |&prospect: &_, earned| estimate.share(prospect, earned);
        Self { is_exact: false, ..Self::new(view, |state| prospect(mover, state), share) }
    }

    /// `chance` gets what `after` made of the state that an entry leads to, and the points that the
    /// entry earns.
    fn new<T>(
        view: &View,
        after: impl Fn(CardState) -> T,
        chance: impl Fn(&T, i32) -> f32,
    ) -> Self {
        let rules = view.rules();
        let fork = Fork::at(rules, CardState::of(rules, view.card()));
        let stocks =
            |state: CardState| (0..=view.most_saved()).map(move |own| state.saving(rules, own));
        let states = fork.branches.iter().flat_map(|branch| stocks(branch.state));
        Self::at_fork(&fork, &states.map(after).collect::<Vec<_>>(), chance)
    }

    /// `later` has equally many stocks for each branch.
    fn at_fork<T>(fork: &Fork<'_>, later: &[T], chance: impl Fn(&T, i32) -> f32) -> Self {
        let (pay_table, mut end) = (&fork.choices.rules.pay_table, 0);
        let starts = std::array::from_fn(|slot| {
            let start = end;
            end += 2 * (pay_table.most(slot) as usize + 1);
            start
        });
        let stocks = later.len() / fork.branches.len();
        let mut own =
            Self { starts, places: vec![None; end], chances: Vec::new(), stocks, is_exact: true };
        for entry in fork.choices.entries() {
            let key = own.key(entry);
            if own.places[key].is_none() {
                own.places[key] = Some((own.chances.len() / stocks) as u16);
                let later = &later[fork.branch_of(entry) * stocks..][..stocks];
                own.chances.extend(
                    later.iter().map(|own| chance(own, entry.earnings() as i32).clamp(0.0, 1.0)),
                );
            }
        }
        own
    }

    fn key(&self, entry: RowEntry) -> usize {
        self.starts[entry.slot] + 2 * entry.points as usize + usize::from(entry.extra > 0)
    }
}

impl Evaluator for Forecast {
    type Value = f64;

    fn after(&self, entry: RowEntry, rolls_left: u8) -> f64 {
        let place = usize::from(self.places[self.key(entry)].expect("it has every entry"));
        self.chances[place * self.stocks + usize::from(rolls_left).min(self.stocks - 1)].into()
    }

    fn earned(&self, _: RowEntry) -> f32 {
        0.0
    }
}
