//! Ranks the moves of a view.

use super::equity::as_points;
use super::generator::CrossChecks;
use super::leave_values::LeaveValues;
use super::static_eval::{RatedMove, StaticEval};
use super::{Move, Play, View};

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub action: Move,
    /// The points of a play.
    pub points: Option<i64>,
    /// What the hint ranks it by.
    pub value: f64,
    /// The player's final lead if both sides play on as well as an endgame search could see.
    pub margin: Option<i64>,
    /// For a chance to win: half its 95% interval.
    pub error: Option<f64>,
}

impl Advice {
    pub(super) fn new(rated: RatedMove, value: f64) -> Self {
        let points = matches!(rated.action, Move::Place(_)).then_some(rated.points);
        Self { action: rated.action, points, value, margin: None, error: None }
    }

    pub(super) fn challenge(value: f64) -> Self {
        Self { action: Move::Challenge, points: None, value, margin: None, error: None }
    }
}

impl View {
    /// The `top` best moves by equity, best first. That is their points plus the value of the
    /// *leave*, the tiles that they keep, and of what they may draw and open.
    ///
    /// A challenge that would succeed comes first, since the challenger still gets to move. Its
    /// value is the points that it takes back. Plays of equal value follow the order of
    /// [`Placement`](super::Placement).
    pub fn hint(&self, top: usize) -> Vec<Advice> {
        let challenge = self.points_to_contest().map(|points| Advice::challenge(points as f64));
        let advice = |rated: RatedMove| Advice::new(rated, as_points(rated.equity));
        let moves = self.ranking(top, &|_| true).into_iter().map(advice);
        challenge.into_iter().chain(moves).take(top).collect()
    }

    /// The `top` highest-scoring plays, best first.
    pub fn best_plays(&self, top: usize) -> Vec<Play> {
        self.best_plays_among(top, &|_| true)
    }

    pub(super) fn best_plays_among(&self, top: usize, admits: &dyn Fn(&Play) -> bool) -> Vec<Play> {
        if self.is_closing {
            return Vec::new();
        }
        let cost = |play: &Play| admits(play).then_some(0);
        let best =
            self.cross_checks().best_plays(&self.kit, &LeaveValues::zero(self.rack), top, &cost);
        best.into_iter().map(|candidate| candidate.play).collect()
    }

    /// The `top` moves by equity, but for the challenge.
    pub(super) fn ranking(&self, top: usize, admits: &dyn Fn(&Play) -> bool) -> Vec<RatedMove> {
        let static_eval = self.static_eval();
        if self.is_closing { vec![static_eval.pass()] } else { static_eval.ranking(top, admits) }
    }

    pub(super) fn static_eval(&self) -> StaticEval<'_> {
        let cross_checks = self.cross_checks();
        let others_hold = || self.config().alphabet.face_value(self.unseen());
        StaticEval::new(&self.kit, cross_checks, self.rack, self.bag, others_hold).with_foresight(
            || self.hidden().0,
            self.bag,
            self.playing().count(),
        )
    }

    pub(super) fn cross_checks(&self) -> &CrossChecks {
        self.kept_checks.of(&self.kit, &self.board)
    }
}
