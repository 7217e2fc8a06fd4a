//! Playing to win: a [simulation] while many tiles are hidden, a [solver](pre_endgame) for the last
//! few in the bag, and an [endgame] search once none are.

mod analysis;
mod budget;
mod calibration;
mod endgame;
mod odds;
mod playout;
mod pre_endgame;
mod simulation;

pub(crate) use analysis::{Analysis, Candidates, MAX_CANDIDATES, MAX_PLIES};
pub(crate) use endgame::MOST_SEARCH_BYTES;

use std::ops::RangeInclusive;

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
    /// Whether a search saw every line that matters to its end.
    pub exact: bool,
    /// In an endgame: each option's move, and those that are expected to follow it.
    pub(crate) lines: Vec<Vec<Move>>,
    /// The error of the gap between the best move and the extra one, where luck cancels in it.
    pub(super) error_of_gap: Option<f64>,
}

impl Odds {
    pub(crate) fn new(options: Vec<Advice>, exact: bool) -> Self {
        Self { options, exact, lines: Vec::new(), error_of_gap: None }
    }
}

/// What a search for the winning move is asked.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry<'a> {
    pub(crate) progress: Progress<'a>,
    pub(crate) so_far: SoFar<'a, Odds>,
    pub(crate) analysis: Option<&'a Analysis>,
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
        Self { top, effort, admits: &|_| true, also: None, analysis: None, progress, so_far }
    }

    fn plies(&self) -> Option<u8> {
        self.analysis?.plies
    }

    /// Those to which a search may go, one after the other.
    fn depths(&self) -> RangeInclusive<u8> {
        0..=self.plies().unwrap_or(MAX_PLIES)
    }

    /// The moves to search, by their equity. By default there are at most the `usual` number.
    fn moves(&self, view: &View, usual: usize) -> Vec<RatedMove> {
        self.analysis.unwrap_or(&Analysis::default()).moves(view, usual, self.admits)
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
                let Advice { value, error, .. } = odds.options[0];
                odds.options.insert(0, Advice { error, ..Advice::challenge(chance.max(value)) });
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

    /// Whether two seats are left, and the view tells which tiles the bag and the other rack have
    /// between them.
    fn is_duel(&self) -> bool {
        let racks: usize = self.playing().map(|seen| seen.rack_size).sum();
        let others_hold = racks - self.seats[self.seat.index()].rack_size;
        self.playing().count() == 2 && self.unseen().len() == others_hold + self.bag
    }

    /// Whether each of two seats knows the other's rack.
    pub(crate) fn is_endgame(&self) -> bool {
        self.bag == 0 && self.is_duel()
    }

    /// Whether a search to win remembers positions.
    pub(crate) fn is_near_the_end(&self) -> bool {
        self.bag <= pre_endgame::MOST_IN_BAG && self.is_duel()
    }

    /// It may list more than the `top` moves.
    pub(super) async fn search_without_challenge(&self, inquiry: Inquiry<'_>) -> Odds {
        let (mut start, (hidden, _)) = (Playout::new(self), self.hidden());
        if !self.is_near_the_end() {
            return simulation::run(self, &start, hidden, inquiry).await;
        }
        let moves = inquiry.moves(self, endgame::MAX_MOVES);
        if self.bag > 0 {
            return pre_endgame::solve(self, &start, hidden, moves, inquiry).await;
        }
        start.deal(self, &hidden);
        let mut odds = endgame::solve(&start, moves, inquiry).await;
        if let Some(also) = inquiry.also_beside(odds.options.iter().map(|advice| advice.action)) {
            let alone = Inquiry { so_far: None, ..inquiry };
            let alone = endgame::solve(&start, vec![also], alone).await;
            odds.options.extend(alone.options);
            odds.lines.extend(alone.lines);
            odds.exact &= alone.exact;
        }
        odds.lines.iter_mut().for_each(|line| self.pass_out(line));
        odds
    }

    /// A search ends the game after one round of passes. The rules take more.
    fn pass_out(&self, line: &mut Vec<Move>) {
        let mut streaks = line.iter().fold(self.streaks, |streaks, &own| streaks.after(own));
        while !self.is_closing
            && line.ends_with(&[Move::Pass])
            && streaks.end(self.config()).is_none()
        {
            line.push(Move::Pass);
            streaks = streaks.after(Move::Pass);
        }
    }
}
