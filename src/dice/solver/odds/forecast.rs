//! For each way to end this turn, the chance to reach the goal afterwards.

use super::card_state::{Branch, CardState, Fork};
use super::curve::Curve;
use super::duel::{DUEL_ROWS, Duel};
use super::estimate::{Estimate, Prospect};
use super::pars::Pars;
use super::spread::Spread;
use super::target_table::{Target, TargetTable, most_to_come};
use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::MAX_ROWS;
use crate::dice::solver::choices::Evaluator;
use crate::dice::solver::{Solvers, banked};
use crate::dice::stage::RowEntry;
use crate::dice::{Card, View};
use crate::work::{Progress, SoFar, pause};

/// With this many open rows or fewer, a card is solved for all totals at once.
const LATE_ROWS: usize = 5;
/// The share of the work on a target table that an estimate beforehand takes.
const ESTIMATE_SHARE: f64 = 0.03;
/// No row takes more in one turn.
const MOST_POINTS: usize = FIVE_ALIKE_POINTS as usize;

pub(super) struct Forecast {
    /// By row, by whether a joker earns extra, and by points.
    chances: Box<[[[f32; MOST_POINTS + 1]; 2]; MAX_ROWS]>,
    pub(super) is_exact: bool,
}

impl Forecast {
    /// For a final total of `total` or more. Exactly that total ties with `sharers` others.
    pub(super) async fn to_reach(
        solvers: &Solvers,
        card: &Card,
        total: u32,
        sharers: usize,
        progress: Progress<'_>,
        so_far: SoFar<'_, Self>,
    ) -> Self {
        let (state, rules) = (CardState::of(card), card.stage().rules);
        let need = i64::from(total) - i64::from(banked(card));
        if !(0..=most_to_come(state).into()).contains(&need) {
            return Self::new(state, |_| (), |(), _| f32::from(need < 0));
        }
        let follow = |table: &TargetTable| {
            let chance = |curve: &&Curve, earned| curve.at(need as i32 - earned);
            Self::new(state, |branch| table.curve(branch.state), chance)
        };
        if state.stage.open_count() <= LATE_ROWS {
            solvers.late(rules, sharers).solve_from(state, None, progress).await;
            return follow(solvers.late(rules, sharers));
        }

        let estimate = async || {
            Spread::prepare(solvers, state.stage, progress.part(0.0, ESTIMATE_SHARE)).await;
            Self::guess_to_reach(card, total, |state| Spread::of(solvers, state))
        };
        let (tables, target) =
            (&solvers.target_tables, Target { rules, total: Some(total), sharers });
        if let Some(report) = so_far.filter(|_| !tables.has(target, state)) {
            report(estimate().await);
        }
        match tables.solved(target, state, progress.part(ESTIMATE_SHARE, 1.0)).await {
            Some(table) => follow(&table),
            None => estimate().await,
        }
    }

    /// Takes the points to come to follow a `spread`.
    pub(super) fn guess_to_reach(
        card: &Card,
        total: u32,
        spread: impl Fn(CardState) -> Spread,
    ) -> Self {
        let need = total as f32 - banked(card) as f32;
        let chance = |spread: &Spread, earned| match need - earned as f32 {
            ..=0.0 => 1.0,
            need => spread.above(need - 0.5),
        };
        Self { is_exact: false, ..Self::new(CardState::of(card), |to| spread(to.state), chance) }
    }

    /// For the mover's share of the win.
    pub(super) async fn to_win(
        solvers: &Solvers,
        view: &View,
        progress: Progress<'_>,
        so_far: SoFar<'_, Self>,
    ) -> Self {
        let (mover, mut rivals) = (view.card(), view.rivals());
        let highest = rivals.iter().map(|rival| rival.total()).max().unwrap_or(0);
        // A full card that another has passed no longer matters.
        rivals.retain(|rival| !rival.is_finished() || rival.total() >= highest.max(mover.total()));
        let is_short = |card: &Card| card.stage().open_count() <= DUEL_ROWS;
        match rivals[..] {
            _ if rivals.iter().all(|rival| rival.is_finished()) => {
                let total = rivals.first().map_or(0, |rival| rival.total());
                Self::to_reach(solvers, mover, total, rivals.len(), progress, so_far).await
            }
            [rival] if is_short(mover) && is_short(rival) => {
                let (state, need) =
                    (CardState::of(mover), banked(rival) as i32 - banked(mover) as i32);
                let duel = Duel::new(solvers.late(view.rules(), 1), state, CardState::of(rival));
                let (fork, mut later) = (Fork::at(state), Vec::new());
                for branch in &fork.branches {
                    later.push(duel.after(branch, &(need..=need)));
                    pause().await;
                }
                Self::at_fork(&fork, &later, |curve, earned| curve.at(need - earned))
            }
            _ => Self::estimate_to_win(solvers, mover, &rivals, progress).await,
        }
    }

    async fn estimate_to_win(
        solvers: &Solvers,
        mover: &Card,
        rivals: &[&Card],
        progress: Progress<'_>,
    ) -> Self {
        // A curve assumes play for each total at once, so it overrates its card a little. To be
        // fair, all seats change to curves together. More seats mean more curves, so they change a
        // row later, when curves are cheaper.
        let late_rows = if rivals.len() > 1 { LATE_ROWS - 1 } else { LATE_ROWS };
        let open = |card: &Card| card.stage().open_count();
        let all_are_late = rivals.iter().chain([&mover]).all(|card| open(card) <= late_rows);
        let is_late = |card: &Card| all_are_late || open(card) <= DUEL_ROWS;
        let late = || solvers.late(mover.stage().rules, 0);
        for seat in 0..=rivals.len() {
            let card = rivals.get(seat).unwrap_or(&mover);
            let progress = progress.step(seat, rivals.len() + 1);
            match is_late(card) {
                true => late().solve_from(CardState::of(card), None, progress).await,
                false => Spread::prepare(solvers, card.stage(), progress).await,
            }
        }
        Self::of_prospects(mover, is_late(mover), rivals, |card, state| match is_late(card) {
            true => Prospect::Late(late().curve(state)),
            false => Prospect::Early(Spread::of(solvers, state)),
        })
    }

    pub(super) fn guess_to_win(view: &View, pars: &Pars) -> Self {
        let prospect = |_: &Card, state| Prospect::Early(pars.spread(state));
        Self::of_prospects(view.card(), false, &view.rivals(), prospect)
    }

    /// `prospect` gets a card, and its own state or one that it leads to.
    fn of_prospects<'a>(
        mover: &Card,
        mover_is_late: bool,
        rivals: &[&'a Card],
        prospect: impl Fn(&Card, CardState) -> Prospect<'a>,
    ) -> Self {
        let rivals = rivals.iter().map(|&rival| (rival, prospect(rival, CardState::of(rival))));
        let estimate = Estimate::new(mover, mover_is_late, rivals);
        let share = |&prospect: &_, earned| estimate.share(prospect, earned);
        Self {
            is_exact: false,
            ..Self::new(CardState::of(mover), |to| prospect(mover, to.state), share)
        }
    }

    /// `chance` gets what `after` made of an entry's branch, and the points that the entry earns.
    fn new<T>(
        state: CardState,
        after: impl Fn(&Branch) -> T,
        chance: impl Fn(&T, i32) -> f32,
    ) -> Self {
        let fork = Fork::at(state);
        Self::at_fork(&fork, &fork.branches.iter().map(after).collect::<Vec<_>>(), chance)
    }

    fn at_fork<T>(fork: &Fork, later: &[T], chance: impl Fn(&T, i32) -> f32) -> Self {
        let mut chances = Box::new([[[f32::NAN; _]; _]; _]);
        for entry in fork.choices.entries() {
            let known = &mut chances[entry.slot][usize::from(entry.extra > 0)];
            let known: &mut f32 = &mut known[entry.points as usize];
            if known.is_nan() {
                *known =
                    chance(&later[fork.branch_of(entry)], entry.earnings() as i32).clamp(0.0, 1.0);
            }
        }
        Self { chances, is_exact: true }
    }
}

impl Evaluator for Forecast {
    type Value = f64;

    fn after(&self, entry: RowEntry) -> f64 {
        self.chances[entry.slot][usize::from(entry.extra > 0)][entry.points as usize].into()
    }

    fn earned(&self, _: RowEntry) -> f32 {
        0.0
    }
}
