//! Hints for any goal. The chances to reach a total or to win use the same turn as the solver for
//! points, with a chance as the value. `docs/architecture.md` has the method.

mod card_state;
mod curve;
mod duel;
mod estimate;
mod forecast;
mod pars;
mod spread;
mod target_table;
mod target_tables;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(in crate::dice) use pars::Pars;
pub(super) use target_table::TargetTable;
pub(super) use target_tables::TargetTables;

use super::{Rounding, Solvers, Vectors, banked, rank_moves};
use crate::cache::Cache;
use crate::dice::general::{Advice, Card, Odds, RuleSet, View};
use crate::game::Goal;
use crate::work::{self, Progress, SoFar};
use card_state::CardState;
use forecast::Forecast;

/// More than the games that threads are likely to play at one time.
const KEPT_FORECASTS: usize = 127;

impl Solvers {
    /// The value of every move for `goal`, as well as it can be known.
    pub(crate) async fn hint(
        &self,
        view: &View,
        goal: Goal,
        progress: Progress<'_>,
        so_far: SoFar<'_, Odds>,
    ) -> Odds {
        let (mean, stage) = (self.mean(), view.card().stage());
        let rank = |forecast: &Forecast| rank_moves(view.decision(), forecast, Rounding::CHANCE);
        let report = |forecast: Forecast| {
            let guess = Odds { options: rank(&forecast), exact: false };
            so_far.inspect(|report| report(guess));
        };
        let report: SoFar<'_, Forecast> = so_far.map(|_| &report as _);
        let forecast = match goal {
            Goal::Score if !mean.can_solve(stage) => return self.guess(view, goal),
            Goal::Score => {
                mean.solve_from(stage, progress).await;
                return Odds { options: mean.advise(view.decision()), exact: true };
            }
            Goal::Target(total) => {
                Forecast::to_reach(self, view, total, 0, progress, report).await.into()
            }
            Goal::Win => match self.forecasts().find(view) {
                Some(forecast) => forecast,
                None => self
                    .forecasts()
                    .keep(view, Forecast::to_win(self, view, progress, report).await),
            },
        };
        let mut options = rank(&forecast);
        // Points settle a tie, so that a game that is won or lost is still played well.
        let tied = options.partition_point(|option| option.value == options[0].value);
        if tied > 1 && !mean.can_solve(stage) {
            order_like(&mut options[..tied], &self.guess(view, Goal::Score).options);
        } else if tied > 1 {
            mean.solve_from(stage, progress.part(1.0, 1.0)).await;
            order_like(&mut options[..tied], &mean.advise(view.decision()));
        }
        Odds { options, exact: forecast.is_exact }
    }

    /// An estimate that solves nothing, and so comes at once.
    pub(crate) fn guess(&self, view: &View, goal: Goal) -> Odds {
        let (pars, card) = (self.pars(), view.card());
        let by_points = rank_moves(
            view.decision(),
            &pars.evaluator(CardState::of(&self.rules, card)),
            Rounding::points_beyond(banked(card)),
        );
        let forecast = match goal {
            Goal::Score => return Odds { options: by_points, exact: false },
            Goal::Target(total) => {
                Forecast::guess_to_reach(view, total, |state| pars.spread(state))
            }
            Goal::Win => Forecast::guess_to_win(self, view),
        };
        let mut options = rank_moves(view.decision(), &forecast, Rounding::CHANCE);
        let tied = options.partition_point(|option| option.value == options[0].value);
        order_like(&mut options[..tied], &by_points);
        Odds { options, exact: false }
    }

    /// As [`hint`](Self::hint), for a caller who waits.
    pub(crate) fn odds(&self, view: &View, goal: Goal) -> Odds {
        match goal {
            // The work below would give the same, and setting it up takes as long as this does.
            Goal::Score if self.mean().is_ready(view.card().stage()) => {
                Odds { options: self.mean().advise(view.decision()), exact: true }
            }
            _ => work::finish(self.hint(view, goal, Progress::UNWATCHED, None)),
        }
    }
}

fn order_like(options: &mut [Advice], model: &[Advice]) {
    options.sort_by_cached_key(|option| model.iter().position(|own| own.action == option.action));
}

/// The latest forecasts of a win. The moves of one turn share one, which is most of their cost.
pub(super) struct Forecasts(Vec<Mutex<Option<TurnForecast>>>);

type TurnForecast = (View, Arc<Forecast>);

impl Default for Forecasts {
    fn default() -> Self {
        Self(std::iter::repeat_with(Mutex::default).take(KEPT_FORECASTS).collect())
    }
}

impl Forecasts {
    fn find(&self, view: &View) -> Option<Arc<Forecast>> {
        let slot = self.slot(view);
        slot.as_ref().filter(|(own, _)| own.leads_to(view)).map(|(_, known)| known.clone())
    }

    fn keep(&self, view: &View, forecast: Forecast) -> Arc<Forecast> {
        self.slot(view).insert((view.clone(), forecast.into())).1.clone()
    }

    fn slot(&self, view: &View) -> MutexGuard<'_, Option<TurnForecast>> {
        let hash = view.card().stage().number() + view.card().total() as usize;
        self.0[hash % KEPT_FORECASTS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Builds the table of one target for a whole game.
pub(crate) struct TargetSolver {
    pub(crate) rules: Arc<RuleSet>,
    pub(crate) total: u32,
    pub(crate) vectors: Vectors,
    /// `None` for one a core.
    pub(crate) threads: Option<usize>,
}

impl TargetSolver {
    /// Solves from nothing, leaves the result in `cache`, and returns the best chance from an empty
    /// card. Fails with the bytes that it needs, if they are more than `most_bytes`.
    pub(crate) fn solve(
        self,
        cache: &dyn Cache,
        most_bytes: usize,
        progress: Progress<'_>,
    ) -> Result<f64, usize> {
        let Self { rules, total, vectors, threads } = self;
        let opening = CardState::of(&rules, &Card::empty(&rules));
        if i64::from(total) > target_table::most_to_come(&rules, opening).into() {
            return Ok(0.0);
        }
        let table = TargetTable::new(rules, Some(total), 0, vectors);
        let bytes = table.most_bytes_from(opening);
        if bytes > most_bytes {
            return Err(bytes);
        }
        work::finish(table.solve_from(opening, threads, progress));
        target_tables::write(&table, cache);
        Ok(Rounding::CHANCE.value_of(table.curve(opening).at(total as i32).min(1.0).into()))
    }
}
