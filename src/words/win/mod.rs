//! Playing to win: a [simulation] while tiles are hidden, and an [endgame] search once none are.

mod budget;
mod endgame;
mod odds;
mod playout;
mod simulation;

use super::{Advice, Effort, Play, View};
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

impl View {
    /// The `top` moves with the best chance to win. While tiles are hidden it lists only the few
    /// dozen moves that it tried, and in an endgame no more than 100.
    ///
    /// The same view and arguments always give the same answer.
    pub fn odds_to_win(&self, top: usize, effort: Effort) -> Odds {
        let top = top.min(MAX_OPTIONS);
        let mut odds = self.odds_without_challenge(top.max(1), effort, &|_| true);
        if let Some(points) = self.points_to_contest() {
            // The challenger still gets to move, so a challenge never does worse.
            let chance = Playout::new(self).chance_after_challenge(points);
            odds.options.insert(0, Advice::challenge(chance.max(odds.options[0].value)));
            odds.exact = false;
        }
        odds.options.truncate(top);
        odds
    }

    /// `top` is at least 1.
    pub(super) fn odds_without_challenge(
        &self,
        top: usize,
        effort: Effort,
        admits: &dyn Fn(&Play) -> bool,
    ) -> Odds {
        let (mut start, unseen) = (Playout::new(self), self.unseen());
        let other = 1 - self.seat.index().min(1);
        if self.seats.len() == 2 && self.bag == 0 && unseen.len() == self.seats[other].rack_size {
            start.deal(self, &unseen);
            return endgame::solve(&start, self.ranking(endgame::MAX_MOVES, admits), top, effort);
        }
        let mut options = simulation::run(self, &start, unseen, admits, effort);
        options.truncate(top);
        Odds { options, exact: false }
    }
}
