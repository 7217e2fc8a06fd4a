//! Alpha-beta search for the final lead, with every tile known.
//!
//! Beyond its depth, the best moves by equity play the game out. A value is *proven* if it rests
//! on no such playout.

use std::cmp::Reverse;
use std::pin::Pin;

use super::threats;
use super::transpositions::{Bounds, Transpositions, UNBOUNDED};
use crate::words::equity::POINT;
use crate::words::static_eval::RatedMove;
use crate::words::win::budget::{Budget, WORK_A_MOVE};
use crate::words::win::odds;
use crate::words::win::playout::Playout;
use crate::words::{Kit, Move};

/// A position with this many moves is searched only in part, and so never proven.
pub(in crate::words::win) const MAX_MOVES: usize = 20_000;
/// The window that tells only a win from a tie and a loss.
pub(in crate::words::win) const RESULT: (i64, i64) = (-1, 1);

pub(in crate::words::win) struct Search<'a> {
    pub(in crate::words::win) budget: Budget<'a>,
    transpositions: Transpositions,
}

/// The final lead of the seat to move, or a bound on it outside the window that was asked for.
#[derive(Clone, Copy)]
pub(in crate::words::win) struct Value {
    pub(in crate::words::win) lead: i64,
    pub(in crate::words::win) is_proven: bool,
}

impl Value {
    pub(super) fn proven(lead: i64) -> Self {
        Self { lead, is_proven: true }
    }

    pub(super) fn likely(lead: i64) -> Self {
        Self { lead, is_proven: false }
    }

    pub(super) fn result(self) -> Option<i64> {
        self.is_proven.then(|| self.lead.signum())
    }

    /// Playouts laid about so many `tiles`, with their mistakes.
    pub(in crate::words::win) fn chance(self, kit: &Kit, tiles: usize) -> f64 {
        match self.result() {
            Some(sign) => (sign + 1) as f64 / 2.0,
            None => {
                odds::short_of_certain(odds::chance(kit, [self.lead * POINT].into_iter(), tiles))
            }
        }
    }
}

impl std::ops::Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lead: -self.lead, ..self }
    }
}

impl<'a> Search<'a> {
    pub(in crate::words::win) fn new(budget: Budget<'a>) -> Self {
        Self { budget, transpositions: Transpositions::default() }
    }

    /// The search calls itself through here, so this future is boxed.
    pub(super) fn search_move<'b>(
        &'b mut self,
        position: &'b Playout<'_>,
        rated: &'b RatedMove,
        depth: u8,
        (alpha, beta): (i64, i64),
    ) -> Pin<Box<dyn Future<Output = Option<Value>> + Send + 'b>> {
        Box::pin(async move {
            self.budget.spend_and_pause(WORK_A_MOVE).await?;
            Some(-self.search_position(&position.after(rated), depth, (-beta, -alpha)).await?)
        })
    }

    /// `None` once the budget is spent.
    pub(in crate::words::win) async fn search_position(
        &mut self,
        position: &Playout<'_>,
        depth: u8,
        window: (i64, i64),
    ) -> Option<Value> {
        let (lead, hash) = (position.lead(), position.hash());
        if position.is_over() {
            return Some(Value::proven(lead));
        }
        let stored = self.transpositions.get(hash);
        if let Some(value) = stored.and_then(|stored| stored.cutoff(lead, depth, window)) {
            return Some(value);
        }
        let first = self.first_move(position, stored.map(|stored| stored.best))?;
        let (value, best, window) = if depth > 0 {
            let (value, best) = self.try_moves(position, first, depth, window).await?;
            (value, best, window)
        } else {
            let next = position.after(&first);
            let is_last = next.is_over();
            match position.lead_in(&next.play_on(usize::MAX, &mut self.budget)?) {
                end if is_last && end >= window.1 => (Value::proven(end), first, window),
                end => (Value::likely(end), first, (-UNBOUNDED, UNBOUNDED)),
            }
        };
        let depth = Some(depth).filter(|_| !value.is_proven);
        self.transpositions.store(hash, Bounds::of(lead, value.lead, window), depth, best);
        Some(value)
    }

    fn first_move(
        &mut self,
        position: &Playout<'_>,
        stored: Option<RatedMove>,
    ) -> Option<RatedMove> {
        stored.or_else(|| Some(position.ranking(1, &mut self.budget)?[0]))
    }

    /// Lists the other moves only if the `first` is not good enough, which it usually is.
    async fn try_moves(
        &mut self,
        position: &Playout<'_>,
        first: RatedMove,
        depth: u8,
        (alpha, beta): (i64, i64),
    ) -> Option<(Value, RatedMove)> {
        // A seat that is stuck passes again and again, and that must not use the depth up.
        let after = |rated: &RatedMove| {
            depth - u8::from(rated.action != Move::Pass || rated.action != first.action)
        };
        let (mut value, mut best) =
            (self.search_move(position, &first, after(&first), (alpha, beta)).await?, first);
        if value.lead >= beta {
            return Some((value, best));
        }
        let moves = position.ranking(MAX_MOVES, &mut self.budget)?;
        value.is_proven &= moves.len() < MAX_MOVES;
        self.budget.spend(moves.len() as u64)?;
        let ceilings = threats::ceilings(position, &moves, &mut self.budget)?;
        let mut moves: Vec<_> = moves.into_iter().zip(ceilings).collect();
        let hope = |rated: RatedMove| position.lead() + rated.equity / POINT;
        moves.sort_by_key(|&(rated, ceiling)| Reverse(hope(rated).min(ceiling)));
        for (rated, ceiling) in moves.into_iter().filter(|(own, _)| own.action != first.action) {
            let window = (alpha.max(value.lead), beta);
            let own = match ceiling <= window.0 {
                true => Value::proven(ceiling),
                false => self.search_move(position, &rated, after(&rated), window).await?,
            };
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

    /// `first`, and the moves that the search expects after it. They reach any `proven` final lead.
    pub(super) async fn line(
        &mut self,
        start: &Playout<'_>,
        first: RatedMove,
        proven: Option<i64>,
    ) -> Vec<Move> {
        let (mut position, mut line, mut due) = (start.after(&first), vec![first.action], proven);
        while !position.is_over() {
            let stored = self.transpositions.get(position.hash()).map(|stored| stored.best);
            let mut next = self.first_move(&position, stored);
            due = due.map(|lead| -lead);
            if let Some((lead, first)) = due.zip(next) {
                let found = self.try_moves(&position, first, u8::MAX, (lead - 1, lead)).await;
                next = found.map(|(_, best)| best);
            }
            let Some(next) = next else { return line };
            line.push(next.action);
            position = position.after(&next);
        }
        line
    }
}
