//! Alpha-beta search for the best final lead, with two seats and an empty bag.
//!
//! Each pass looks one move deeper, and `static` plays out what lies beyond. A result is *proven*
//! if it rests on no such playout.

use std::cmp::Reverse;
use std::pin::Pin;

use hashbrown::HashMap;

use super::budget::{Budget, WORK_A_MOVE};
use super::playout::Playout;
use super::{Inquiry, Odds, odds};
use crate::words::Advice;
use crate::words::appraisal::Valued;
use crate::words::worth::POINT;

/// A position with this many moves is searched only in part, and so never proven.
pub(super) const MAX_MOVES: usize = 20_000;
const MAX_REMEMBERED: usize = 800_000;
/// What that many take, with the room that their table needs to grow.
pub(crate) const MOST_SEARCH_BYTES: usize = 2 * MAX_REMEMBERED * size_of::<(u64, Memo)>();
/// A game has few endgame moves, and they decide it.
const SHARES_OF_WORK: u64 = 2;
const UNBOUNDED: i64 = i64::MAX;

struct Search<'a> {
    budget: Budget<'a>,
    memory: HashMap<u64, Memo>,
}

/// The final lead of the seat to move, or a bound on it outside the window that was asked for.
#[derive(Clone, Copy)]
struct Verdict {
    lead: i64,
    is_proven: bool,
}

#[derive(Clone, Copy)]
struct Memo {
    /// Bounds on what is still to be added to the lead.
    least: i64,
    most: i64,
    depth: u8,
    is_proven: bool,
    best: Valued,
}

/// `moves` are those of `start`, by their static value.
pub(super) async fn solve(start: &Playout<'_>, moves: Vec<Valued>, inquiry: Inquiry<'_>) -> Odds {
    let budget = Budget::new(inquiry.effort, SHARES_OF_WORK, inquiry.progress);
    let (mut search, top) =
        (Search { budget, memory: HashMap::new() }, inquiry.top.min(moves.len()));
    let guess = |valued: Valued| (valued, start.lead() + valued.value / POINT);
    let mut lines: Vec<_> = moves.into_iter().map(guess).collect();
    let mut exact = false;
    for depth in 0..u8::MAX {
        inquiry.report(|| odds_of(start, &lines[..top], false));
        let verdicts = search.judge_each(start, &lines, depth, top).await;
        let is_whole = verdicts.len() == lines.len();
        // The best so far go first, so even a part of a pass improves on the last.
        if verdicts.len() >= top {
            lines.iter_mut().zip(&verdicts).for_each(|((_, lead), verdict)| *lead = verdict.lead);
            lines[..verdicts.len()].sort_by_key(|&(_, lead)| Reverse(lead));
        }
        let is_proven = is_whole && verdicts.iter().all(|verdict| verdict.is_proven);
        exact = is_proven && lines.len() < MAX_MOVES;
        if is_proven || !is_whole {
            break;
        }
    }
    odds_of(start, &lines[..top], exact)
}

fn odds_of(start: &Playout<'_>, lines: &[(Valued, i64)], exact: bool) -> Odds {
    let advice = |&(valued, lead): &(Valued, i64)| {
        let chance = match exact {
            true => (lead.signum() + 1) as f64 / 2.0,
            false => {
                odds::short_of_certain(odds::chance(start.kit(), [lead * POINT].into_iter(), 0))
            }
        };
        Advice { margin: Some(lead), ..Advice::new(valued, chance) }
    };
    Odds { options: lines.iter().map(advice).collect(), exact }
}

impl Search<'_> {
    /// Goes as far as the budget does. Only the `top` best get more than a bound.
    async fn judge_each(
        &mut self,
        start: &Playout<'_>,
        lines: &[(Valued, i64)],
        depth: u8,
        top: usize,
    ) -> Vec<Verdict> {
        let (mut leads, mut verdicts) = (vec![-UNBOUNDED; top], Vec::new());
        for (valued, _) in lines {
            let window = (leads[top - 1], UNBOUNDED);
            let Some(verdict) = self.judge_move(start, valued, depth, window).await else { break };
            leads.insert(leads.partition_point(|&lead| lead >= verdict.lead), verdict.lead);
            leads.pop();
            verdicts.push(verdict);
        }
        verdicts
    }

    /// The search calls itself through here, so this future is boxed.
    fn judge_move<'a>(
        &'a mut self,
        position: &'a Playout<'_>,
        valued: &'a Valued,
        depth: u8,
        (alpha, beta): (i64, i64),
    ) -> Pin<Box<dyn Future<Output = Option<Verdict>> + Send + 'a>> {
        Box::pin(async move {
            self.budget.spend_and_pause(WORK_A_MOVE).await?;
            let reply = self.judge(&position.after(valued), depth, (-beta, -alpha)).await?;
            Some(Verdict { lead: -reply.lead, ..reply })
        })
    }

    /// `None` once the budget is spent.
    async fn judge(
        &mut self,
        position: &Playout<'_>,
        depth: u8,
        window: (i64, i64),
    ) -> Option<Verdict> {
        let (lead, key) = (position.lead(), position.key());
        if position.is_over() {
            return Some(Verdict { lead, is_proven: true });
        }
        let memo = self.memory.get(&key).copied();
        if let Some(verdict) = memo.and_then(|memo| memo.settles(lead, depth, window)) {
            return Some(verdict);
        }
        let first = match memo {
            Some(memo) => memo.best,
            None => position.ranking(1, &mut self.budget)?[0],
        };
        let (verdict, best) = if depth == 0 {
            let end = position.after(&first).play_on(usize::MAX, &mut self.budget)?;
            (Verdict { lead: position.lead_in(&end), is_proven: false }, first)
        } else {
            self.try_moves(position, first, depth, window).await?
        };
        if memo.is_some() || self.memory.len() < MAX_REMEMBERED {
            let gain = verdict.lead - lead;
            let least = if depth == 0 || verdict.lead > window.0 { gain } else { -UNBOUNDED };
            let most = if depth == 0 || verdict.lead < window.1 { gain } else { UNBOUNDED };
            self.memory
                .insert(key, Memo { least, most, depth, is_proven: verdict.is_proven, best });
        }
        Some(verdict)
    }

    /// Lists the other moves only if the `first` is not good enough, which it usually is.
    async fn try_moves(
        &mut self,
        position: &Playout<'_>,
        first: Valued,
        depth: u8,
        (alpha, beta): (i64, i64),
    ) -> Option<(Verdict, Valued)> {
        let (mut verdict, mut best) =
            (self.judge_move(position, &first, depth - 1, (alpha, beta)).await?, first);
        if verdict.lead >= beta {
            return Some((verdict, best));
        }
        let moves = position.ranking(MAX_MOVES, &mut self.budget)?;
        verdict.is_proven &= moves.len() < MAX_MOVES;
        self.budget.spend(moves.len() as u64)?;
        for valued in moves.into_iter().filter(|valued| valued.action != first.action) {
            let window = (alpha.max(verdict.lead), beta);
            let own = self.judge_move(position, &valued, depth - 1, window).await?;
            if own.lead >= beta {
                return Some((own, valued));
            }
            verdict.is_proven &= own.is_proven;
            if own.lead > verdict.lead {
                (verdict.lead, best) = (own.lead, valued);
            }
        }
        Some((verdict, best))
    }
}

impl Memo {
    fn settles(self, lead: i64, depth: u8, (alpha, beta): (i64, i64)) -> Option<Verdict> {
        let (least, most) = (lead.saturating_add(self.least), lead.saturating_add(self.most));
        let lead = match (self.least > -UNBOUNDED, self.most < UNBOUNDED) {
            _ if !self.is_proven && self.depth < depth => return None,
            (true, true) => least,
            (true, false) if least >= beta => least,
            (false, true) if most <= alpha => most,
            _ => return None,
        };
        Some(Verdict { lead, is_proven: self.is_proven })
    }
}
