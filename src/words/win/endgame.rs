//! Alpha-beta search for the best final lead, with two seats and an empty bag.
//!
//! It deepens iteratively, one ply at a time, and `static` plays out what lies beyond. A result is
//! *proven* if it rests on no such playout.

use std::cmp::Reverse;
use std::pin::Pin;

use hashbrown::HashMap;

use super::budget::{Budget, WORK_A_MOVE};
use super::playout::Playout;
use super::{Inquiry, Odds, odds};
use crate::words::Advice;
use crate::words::equity::POINT;
use crate::words::static_eval::RatedMove;

/// A position with this many moves is searched only in part, and so never proven.
pub(super) const MAX_MOVES: usize = 20_000;
const MAX_TRANSPOSITIONS: usize = 800_000;
/// The size of a full transposition table, with the room that it needs to grow.
pub(crate) const MOST_SEARCH_BYTES: usize =
    2 * MAX_TRANSPOSITIONS * size_of::<(u64, Transposition)>();
/// An endgame gets twice the work of a simulation: a game has few such moves, and they decide it.
const SHARES_OF_WORK: u64 = 2;
const UNBOUNDED: i64 = i64::MAX;

struct Search<'a> {
    budget: Budget<'a>,
    transpositions: HashMap<u64, Transposition>,
}

/// The final lead of the seat to move, or a bound on it outside the window that was asked for.
#[derive(Clone, Copy)]
struct NodeValue {
    lead: i64,
    is_proven: bool,
}

/// An entry of the transposition table.
#[derive(Clone, Copy)]
struct Transposition {
    /// Bounds on what is still to be added to the lead.
    least: i64,
    most: i64,
    depth: u8,
    is_proven: bool,
    best: RatedMove,
}

/// `moves` are those of `start`, by their equity.
pub(super) async fn solve(
    start: &Playout<'_>,
    moves: Vec<RatedMove>,
    inquiry: Inquiry<'_>,
) -> Odds {
    let budget = Budget::new(inquiry.effort, SHARES_OF_WORK, inquiry.progress);
    let (mut search, top) =
        (Search { budget, transpositions: HashMap::new() }, inquiry.top.min(moves.len()));
    let guess = |rated: RatedMove| (rated, start.lead() + rated.equity / POINT);
    let mut root_moves: Vec<_> = moves.into_iter().map(guess).collect();
    let mut exact = false;
    for depth in 0..u8::MAX {
        inquiry.report(|| odds_of(start, &root_moves[..top], false));
        let values = search.search_root(start, &root_moves, depth, top).await;
        let is_whole = values.len() == root_moves.len();
        // The best moves so far are searched first, so even an unfinished iteration improves on the
        // last.
        if values.len() >= top {
            root_moves.iter_mut().zip(&values).for_each(|((_, lead), value)| *lead = value.lead);
            root_moves[..values.len()].sort_by_key(|&(_, lead)| Reverse(lead));
        }
        let is_proven = is_whole && values.iter().all(|value| value.is_proven);
        exact = is_proven && root_moves.len() < MAX_MOVES;
        if is_proven || !is_whole {
            break;
        }
    }
    odds_of(start, &root_moves[..top], exact)
}

fn odds_of(start: &Playout<'_>, root_moves: &[(RatedMove, i64)], exact: bool) -> Odds {
    let advice = |&(rated, lead): &(RatedMove, i64)| {
        let chance = match exact {
            true => (lead.signum() + 1) as f64 / 2.0,
            false => {
                odds::short_of_certain(odds::chance(start.kit(), [lead * POINT].into_iter(), 0))
            }
        };
        Advice { margin: Some(lead), ..Advice::new(rated, chance) }
    };
    Odds { options: root_moves.iter().map(advice).collect(), exact }
}

impl Search<'_> {
    /// Searches the moves in order until the budget is spent. Only the `top` best get an exact
    /// value, and the rest an upper bound.
    async fn search_root(
        &mut self,
        start: &Playout<'_>,
        root_moves: &[(RatedMove, i64)],
        depth: u8,
        top: usize,
    ) -> Vec<NodeValue> {
        let (mut leads, mut values) = (vec![-UNBOUNDED; top], Vec::new());
        for (rated, _) in root_moves {
            let window = (leads[top - 1], UNBOUNDED);
            let Some(value) = self.search_move(start, rated, depth, window).await else { break };
            leads.insert(leads.partition_point(|&lead| lead >= value.lead), value.lead);
            leads.pop();
            values.push(value);
        }
        values
    }

    /// The search calls itself through here, so this future is boxed.
    fn search_move<'a>(
        &'a mut self,
        position: &'a Playout<'_>,
        rated: &'a RatedMove,
        depth: u8,
        (alpha, beta): (i64, i64),
    ) -> Pin<Box<dyn Future<Output = Option<NodeValue>> + Send + 'a>> {
        Box::pin(async move {
            self.budget.spend_and_pause(WORK_A_MOVE).await?;
            let reply =
                self.search_position(&position.after(rated), depth, (-beta, -alpha)).await?;
            Some(NodeValue { lead: -reply.lead, ..reply })
        })
    }

    /// `None` once the budget is spent.
    async fn search_position(
        &mut self,
        position: &Playout<'_>,
        depth: u8,
        window: (i64, i64),
    ) -> Option<NodeValue> {
        let (lead, hash) = (position.lead(), position.hash());
        if position.is_over() {
            return Some(NodeValue { lead, is_proven: true });
        }
        let stored = self.transpositions.get(&hash).copied();
        if let Some(value) = stored.and_then(|stored| stored.cutoff(lead, depth, window)) {
            return Some(value);
        }
        let first = match stored {
            Some(stored) => stored.best,
            None => position.ranking(1, &mut self.budget)?[0],
        };
        let (value, best) = if depth == 0 {
            let end = position.after(&first).play_on(usize::MAX, &mut self.budget)?;
            (NodeValue { lead: position.lead_in(&end), is_proven: false }, first)
        } else {
            self.try_moves(position, first, depth, window).await?
        };
        if stored.is_some() || self.transpositions.len() < MAX_TRANSPOSITIONS {
            let gain = value.lead - lead;
            let least = if depth == 0 || value.lead > window.0 { gain } else { -UNBOUNDED };
            let most = if depth == 0 || value.lead < window.1 { gain } else { UNBOUNDED };
            self.transpositions.insert(
                hash,
                Transposition { least, most, depth, is_proven: value.is_proven, best },
            );
        }
        Some(value)
    }

    /// Lists the other moves only if the `first` is not good enough, which it usually is.
    async fn try_moves(
        &mut self,
        position: &Playout<'_>,
        first: RatedMove,
        depth: u8,
        (alpha, beta): (i64, i64),
    ) -> Option<(NodeValue, RatedMove)> {
        let (mut value, mut best) =
            (self.search_move(position, &first, depth - 1, (alpha, beta)).await?, first);
        if value.lead >= beta {
            return Some((value, best));
        }
        let moves = position.ranking(MAX_MOVES, &mut self.budget)?;
        value.is_proven &= moves.len() < MAX_MOVES;
        self.budget.spend(moves.len() as u64)?;
        for rated in moves.into_iter().filter(|rated| rated.action != first.action) {
            let window = (alpha.max(value.lead), beta);
            let own = self.search_move(position, &rated, depth - 1, window).await?;
            if own.lead >= beta {
                return Some((own, rated));
            }
            value.is_proven &= own.is_proven;
            if own.lead > value.lead {
                (value.lead, best) = (own.lead, rated);
            }
        }
        Some((value, best))
    }
}

impl Transposition {
    /// The value, if this entry is deep and tight enough to spare the search.
    fn cutoff(self, lead: i64, depth: u8, (alpha, beta): (i64, i64)) -> Option<NodeValue> {
        let (least, most) = (lead.saturating_add(self.least), lead.saturating_add(self.most));
        let lead = match (self.least > -UNBOUNDED, self.most < UNBOUNDED) {
            _ if !self.is_proven && self.depth < depth => return None,
            (true, true) => least,
            (true, false) if least >= beta => least,
            (false, true) if most <= alpha => most,
            _ => return None,
        };
        Some(NodeValue { lead, is_proven: self.is_proven })
    }
}
