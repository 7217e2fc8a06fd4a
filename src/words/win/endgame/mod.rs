//! The endgame: two seats and an empty bag, so that each knows the other's rack.
//!
//! It asks first who wins, which is far cheaper to prove, and then by how much.

mod search;
mod threats;
mod transpositions;

use std::cmp::Reverse;

use super::budget::Budget;
use super::playout::Playout;
use super::{Inquiry, Odds, odds};
use crate::words::Advice;
use crate::words::equity::POINT;
use crate::words::static_eval::RatedMove;
pub(super) use search::{MAX_MOVES, RESULT, Search, Value};
pub(crate) use transpositions::MOST_SEARCH_BYTES;
use transpositions::UNBOUNDED;

/// An endgame gets twice the work of a simulation: a game has few such moves, and they decide it.
const SHARES_OF_WORK: u64 = 2;

/// A move of the seat that asks.
struct RootMove {
    rated: RatedMove,
    /// The final lead, as far as the search has seen.
    lead: i64,
    /// The lead cannot be more.
    ceiling: i64,
    /// The sign of the final lead, once that is proven.
    result: Option<i64>,
}

struct Endgame<'a> {
    start: &'a Playout<'a>,
    search: Search<'a>,
    /// Best first.
    moves: Vec<RootMove>,
    top: usize,
    inquiry: Inquiry<'a>,
}

/// `moves` are those of `start`, by their equity.
pub(super) async fn solve(
    start: &Playout<'_>,
    moves: Vec<RatedMove>,
    inquiry: Inquiry<'_>,
) -> Odds {
    let mut search = Search::new(Budget::new(inquiry.effort, SHARES_OF_WORK, inquiry.progress));
    let ceilings = threats::ceilings(start, &moves, &mut search.budget);
    let root_move = |(place, rated): (usize, RatedMove)| {
        let ceiling = ceilings.as_ref().map_or(UNBOUNDED, |all| all[place]);
        let lead = (start.lead() + rated.equity / POINT).min(ceiling);
        RootMove { rated, lead, ceiling, result: None }
    };
    let mut moves: Vec<_> = moves.into_iter().enumerate().map(root_move).collect();
    moves.sort_by_key(|own| Reverse(own.lead));
    let top = inquiry.top.min(moves.len());
    let mut endgame = Endgame { start, search, moves, top, inquiry };

    endgame.search.budget.hold_back(2);
    endgame.find_result().await;
    endgame.search.budget.release();
    let exact = endgame.find_margins().await && endgame.moves.len() < MAX_MOVES;

    let mut odds = endgame.odds(exact);
    endgame.search.budget = Budget::for_lines();
    for (rated, value) in endgame.best() {
        odds.lines
            .push(endgame.search.line(start, rated, Some(value.lead).filter(|_| exact)).await);
    }
    odds
}

impl Endgame<'_> {
    /// Looks for one move that is proven to win.
    async fn find_result(&mut self) -> Option<()> {
        for depth in self.inquiry.depths() {
            self.inquiry.report(|| self.odds(false));
            let mut searched = 0;
            for own in self.moves.iter_mut() {
                searched += 1;
                if own.result.is_none() {
                    let value = own.value(&mut self.search, self.start, depth, RESULT).await?;
                    (own.lead, own.result) = (value.lead, value.result());
                }
                if own.lead > 0 {
                    break;
                }
            }
            // A move that failed has only a bound, which says little of its place among the others.
            self.moves[..searched].sort_by_key(|own| own.lead <= 0);
            if self.moves[0].result == Some(1) || self.moves.iter().all(|own| own.result.is_some())
            {
                break;
            }
        }
        Some(())
    }

    /// Returns whether the margins of the `top` moves, and their places, are proven.
    async fn find_margins(&mut self) -> bool {
        for depth in self.inquiry.depths() {
            self.inquiry.report(|| self.odds(false));
            let values = self.search_root(depth).await;
            let is_whole = values.len() == self.moves.len();
            // The best moves so far are searched first, so even an unfinished iteration improves on
            // the last.
            if values.len() >= self.top {
                self.moves.iter_mut().zip(&values).for_each(|(own, value)| own.lead = value.lead);
                self.moves[..values.len()].sort_by_key(|own| Reverse(own.lead));
            }
            if !is_whole || values.iter().all(|value| value.is_proven) {
                return is_whole;
            }
        }
        false
    }

    /// Searches the moves in order until the budget is spent. Only the `top` best get an exact
    /// value, and the rest an upper bound.
    async fn search_root(&mut self, depth: u8) -> Vec<Value> {
        let (mut leads, mut values) = (vec![-UNBOUNDED; self.top], Vec::new());
        for own in &mut self.moves {
            let window = (leads[self.top - 1], UNBOUNDED);
            let Some(value) = own.value(&mut self.search, self.start, depth, window).await else {
                break;
            };
            if value.is_proven && (value.lead > window.0 || value.lead < 0) {
                own.result = value.result();
            }
            leads.insert(leads.partition_point(|&lead| lead >= value.lead), value.lead);
            leads.pop();
            values.push(value);
        }
        values
    }

    /// The `top` moves with their margins. A proven win comes before a larger lead that is only
    /// likely, and no move is said to bring more than one before it.
    fn best(&self) -> Vec<(RatedMove, Value)> {
        let standing = |own: &RootMove| 2 * own.result.unwrap_or(0) + own.margin().signum();
        let (mut moves, mut most) = (Vec::from_iter(&self.moves), UNBOUNDED);
        moves.sort_by_key(|own| Reverse(standing(own)));
        moves.truncate(self.top);
        moves.sort_by_key(|own| Reverse((standing(own), own.margin())));
        let value = |own: &RootMove| {
            most = most.min(own.margin());
            (own.rated, Value { lead: most, is_proven: own.result.is_some() })
        };
        moves.into_iter().map(value).collect()
    }

    fn odds(&self, exact: bool) -> Odds {
        let advice = |(rated, value): (RatedMove, Value)| {
            let chance = value.chance(self.start.kit(), 0);
            let error =
                Some(odds::error(chance, chance * (1.0 - chance) * f64::from(!value.is_proven)));
            let chance = if exact { chance } else { odds::short_of_certain(chance) };
            Advice { margin: Some(value.lead), error, ..Advice::new(rated, chance) }
        };
        Odds::new(self.best().into_iter().map(advice).collect(), exact)
    }
}

impl RootMove {
    async fn value(
        &self,
        search: &mut Search<'_>,
        start: &Playout<'_>,
        depth: u8,
        window: (i64, i64),
    ) -> Option<Value> {
        match self.ceiling <= window.0 {
            true => Some(Value::proven(self.ceiling)),
            false => search.search_move(start, &self.rated, depth, window).await,
        }
    }

    /// The lead, moved as far as it must be to agree with a proven result.
    fn margin(&self) -> i64 {
        self.result.filter(|&sign| sign != self.lead.signum()).unwrap_or(self.lead)
    }
}
