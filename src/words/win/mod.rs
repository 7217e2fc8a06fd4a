//! Playing to win: a [simulation] while tiles are hidden, and an [endgame] search once none are.

mod budget;
mod endgame;
mod odds;
mod playout;
mod simulation;

pub(crate) use endgame::MOST_SEARCH_BYTES;

use super::static_eval::RatedMove;
use super::{Advice, Effort, Move, Play, View};
use crate::work::{self, Progress, SoFar};
use playout::Playout;

/// In an endgame each option takes its share of the work.
const MAX_OPTIONS: usize = 100;

/// The best moves by their chance to win.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Best first. Each value is a chance from 0 to 1, with a tie shared.
    pub options: Vec<Advice>,
    /// Whether an endgame search saw every line that matters to its end.
    pub exact: bool,
}

/// What a search for the winning move is asked.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry<'a> {
    pub(crate) progress: Progress<'a>,
    pub(crate) so_far: SoFar<'a, Odds>,
    pub(super) top: usize,
    pub(super) effort: Effort,
    pub(super) admits: &'a (dyn Fn(&Play) -> bool + Sync),
    /// A move to judge even if it is not among the `top`. It then comes after them.
    pub(super) also: Option<RatedMove>,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(
        top: usize,
        effort: Effort,
        progress: Progress<'a>,
        so_far: SoFar<'a, Odds>,
    ) -> Self {
        let top = top.clamp(1, MAX_OPTIONS);
        Self { top, effort, admits: &|_| true, also: None, progress, so_far }
    }

    fn report(&self, odds: impl FnOnce() -> Odds) {
        self.so_far.inspect(|report| report(odds()));
    }

    /// The extra move, unless it is one of these.
    fn also_beside(&self, mut listed: impl Iterator<Item = Move>) -> Option<RatedMove> {
        self.also.filter(|also| listed.all(|action| action != also.action))
    }
}

impl View {
    /// The `top` moves with the best chance to win. While tiles are hidden it lists only the few
    /// dozen moves that it tried, and in an endgame no more than 100.
    ///
    /// The same view and arguments always give the same answer.
    pub fn odds_to_win(&self, top: usize, effort: Effort) -> Odds {
        let mut odds =
            work::finish(self.search(Inquiry::new(top, effort, Progress::UNWATCHED, None)));
        odds.options.truncate(top);
        odds
    }

    /// As [`odds_to_win`](Self::odds_to_win), in slices.
    pub(crate) async fn search(&self, inquiry: Inquiry<'_>) -> Odds {
        let complete = |mut odds: Odds| {
            if let Some(points) = self.points_to_contest() {
                // The challenger still gets to move, so a challenge never does worse.
                let chance = Playout::new(self).chance_after_challenge(points);
                odds.options.insert(0, Advice::challenge(chance.max(odds.options[0].value)));
                odds.exact = false;
            }
            let also = inquiry.also.map(|also| also.action);
            let mut places = 0..;
            odds.options
                .retain(|advice| places.next() < Some(inquiry.top) || Some(advice.action) == also);
            odds
        };
        let report = |odds| inquiry.report(|| complete(odds));
        let so_far = inquiry.so_far.map(|_| &report as _);
        complete(self.search_without_challenge(Inquiry { so_far, ..inquiry }).await)
    }

    /// How much the chance to win falls if the last player gains so many points.
    pub(super) fn chance_lost_to(&self, points: i64) -> f64 {
        let chance = |points| Playout::new(self).chance_after_challenge(points);
        chance(0) - chance(-points)
    }

    /// It may list more than the `top` moves.
    pub(super) async fn search_without_challenge(&self, inquiry: Inquiry<'_>) -> Odds {
        let (mut start, (unseen, _)) = (Playout::new(self), self.hidden());
        let racks: usize = self.playing().map(|seen| seen.rack_size).sum();
        let others_hold = racks - self.seats[self.seat.index()].rack_size;
        if self.playing().count() > 2 || self.bag > 0 || self.unseen().len() != others_hold {
            return simulation::run(self, &start, unseen, inquiry).await;
        }
        start.deal(self, &unseen);
        let moves = self.ranking(endgame::MAX_MOVES, inquiry.admits);
        let mut odds = endgame::solve(&start, moves, inquiry).await;
        if let Some(also) = inquiry.also_beside(odds.options.iter().map(|advice| advice.action)) {
            let alone =
                endgame::solve(&start, vec![also], Inquiry { so_far: None, ..inquiry }).await;
            odds.options.extend(alone.options);
            odds.exact &= alone.exact;
        }
        odds
    }
}
