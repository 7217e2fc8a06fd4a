//! Ranks the moves of a view.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Move, Play, View};

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub action: Move,
    /// The points of a play.
    pub points: Option<i64>,
    /// The points that it earns, or that a challenge takes back.
    pub value: f64,
}

impl View {
    /// The `top` best moves, best first.
    ///
    /// A challenge that would succeed comes first, since the challenger still gets to move. Plays of
    /// equal value follow the order of [`Placement`](super::Placement).
    pub fn hint(&self, top: usize) -> Vec<Advice> {
        let advice = |action, points, earned| Advice {
            action,
            points,
            value: self.value_of(action, earned),
        };
        let challenge =
            self.points_to_contest().map(|points| advice(Move::Challenge, None, points));
        let plays = self.best_plays(top, |_| true).into_iter();
        let plays =
            plays.map(|play| advice(Move::Place(play.placement), Some(play.points), play.points));
        let idle = self.idle_moves().map(|action| advice(action, None, 0));
        challenge.into_iter().chain(plays).chain(idle).take(top).collect()
    }

    /// What a hint makes of a move that earns `points`.
    pub(super) fn value_of(&self, _: Move, points: i64) -> f64 {
        points as f64
    }

    /// The `top` highest-scoring plays among those that `admits` lets in, best first.
    pub(crate) fn best_plays(&self, top: usize, admits: impl Fn(&Play) -> bool) -> Vec<Play> {
        let mut best = BinaryHeap::new();
        self.each_play(|play| {
            let rank = (Reverse(play.points), play.placement);
            let is_full = best.len() >= top;
            if is_full && best.peek().is_none_or(|worst| rank >= *worst) || !admits(&play) {
                return;
            }
            if is_full {
                best.pop();
            }
            best.push(rank);
        });
        let play = |(Reverse(points), placement)| Play { placement, points };
        best.into_sorted_vec().into_iter().map(play).collect()
    }

    /// What to do with no play to make: swap the whole rack if that is allowed, or else pass.
    pub(super) fn idle_moves(&self) -> impl Iterator<Item = Move> {
        self.may_exchange().then_some(Move::Exchange(self.rack)).into_iter().chain([Move::Pass])
    }
}
