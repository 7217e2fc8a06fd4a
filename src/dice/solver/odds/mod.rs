//! Chances rather than means: to reach a final total, and to win.
//!
//! They run the solver's own turn, with a chance as its worth. `docs/architecture.md` has the method.

mod case;
mod chase;
mod curve;
mod duel;
mod estimate;
mod forecast;
mod spread;
mod store;

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Scale, Vectors, layers, rank_moves, shortfall};
use crate::Seat;
use crate::cache::Cache;
use crate::dice::stage::Stage;
use crate::dice::{Card, Odds, Rules, View};
use case::Case;
use chase::{Aim, Chase};
use forecast::Forecast;

pub(crate) fn to_reach(view: &View, total: u32, cache: Option<&dyn Cache>) -> Odds {
    odds(view, &Forecast::of_chase(view.card(), total, 0, cache))
}

pub(crate) fn to_win(view: &View, cache: Option<&dyn Cache>) -> Odds {
    thread_local! {
        /// The moves of one turn share a forecast, which is most of their cost.
        static LAST: Cell<Option<(Vec<Card>, Seat, Forecast)>> = const { Cell::new(None) };
    }
    let known =
        LAST.take().filter(|(cards, seat, _)| cards == view.cards() && *seat == view.seat());
    let turn = known.unwrap_or_else(|| {
        let mut rivals: Vec<_> = view.cards().iter().collect();
        let mover = rivals.remove(view.seat().index());
        (view.cards().to_vec(), view.seat(), Forecast::of_race(mover, rivals, cache))
    });
    let odds = odds(view, &turn.2);
    LAST.set(Some(turn));
    odds
}

/// Points settle a tie for the best chance, so that a game that is won or lost is still played well.
fn odds(view: &View, forecast: &Forecast) -> Odds {
    let mut options = rank_moves(view, forecast, Scale::CHANCE);
    let tied = options.partition_point(|option| option.value == options[0].value);
    if tied > 1 {
        let by_points = view.hint();
        let place = |action| by_points.iter().position(|advice| advice.action == action);
        options[..tied].sort_by_cached_key(|option| place(option.action));
    }
    Odds { options, exact: forecast.is_exact }
}

/// The chase of one total through a whole game.
pub(crate) struct TargetSolver {
    pub(crate) rules: Rules,
    pub(crate) total: u32,
    pub(crate) vectors: Vectors,
    /// `None` for one a core.
    pub(crate) threads: Option<usize>,
}

impl TargetSolver {
    /// Solves from nothing, leaves the result in `cache`, and returns the best chance from an empty
    /// card. `report` hears what share of the work is done.
    pub(crate) fn solve(&self, cache: &dyn Cache, report: impl Fn(f64) + Sync) -> f64 {
        let Self { rules, total, vectors, threads } = *self;
        let opening = Case::new(Stage::opening(rules), 0);
        if i64::from(total) > chase::most_to_come(opening).into() {
            return 0.0;
        }
        let chase = Chase::new(Aim { rules, total: Some(total), sharers: 0 }, vectors.level);
        let (stages, done) = (layers::reachable(opening.stage).count(), AtomicUsize::new(0));
        layers::solve_backwards(layers::reachable(opening.stage), threads, |&stage| {
            for shortfall in shortfall::attainable(stage) {
                chase.curve(Case::new(stage, shortfall));
            }
            report((done.fetch_add(1, Relaxed) + 1) as f64 / stages as f64);
        });
        store::keep(&chase, cache);
        Scale::CHANCE.value_of(chase.curve(opening).at(total as i32).min(1.0).into())
    }
}
