//! Ranks the moves of a view.

use super::appraisal::{Appraisal, Stock, Valued};
use super::generator::Survey;
use super::worth::{Keepings, as_points};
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
}

impl Advice {
    pub(super) fn new(valued: Valued, value: f64) -> Self {
        let points = matches!(valued.action, Move::Place(_)).then_some(valued.points);
        Self { action: valued.action, points, value, margin: None }
    }

    pub(super) fn challenge(value: f64) -> Self {
        Self { action: Move::Challenge, points: None, value, margin: None }
    }
}

impl View {
    /// The `top` best moves by their points plus the worth of the tiles that they keep, best first.
    ///
    /// A challenge that would succeed comes first, since the challenger still gets to move. Its
    /// value is the points that it takes back. Plays of equal value follow the order of
    /// [`Placement`](super::Placement).
    pub fn hint(&self, top: usize) -> Vec<Advice> {
        let challenge = self.points_to_contest().map(|points| Advice::challenge(points as f64));
        let advice = |valued: Valued| Advice::new(valued, as_points(valued.value));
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
        let best =
            self.survey().best_plays(&self.kit, &Keepings::worthless(self.rack), top, admits);
        best.into_iter().map(|candidate| candidate.play).collect()
    }

    /// Leaves out the challenge.
    pub(super) fn ranking(&self, top: usize, admits: &dyn Fn(&Play) -> bool) -> Vec<Valued> {
        match self.is_closing {
            true => vec![self.appraisal().pass()],
            false => self.appraisal().ranking(&self.survey(), top, admits),
        }
    }

    pub(super) fn appraisal(&self) -> Appraisal<'_> {
        let others_hold = || self.config().alphabet.worth(self.unseen());
        Appraisal::new(&self.kit, self.rack, self.stock(), others_hold)
    }

    pub(super) fn stock(&self) -> Stock {
        Stock { bag: self.bag, on_board: self.board.tiles().count() }
    }

    pub(super) fn survey(&self) -> Survey {
        Survey::new(&self.kit, &self.board)
    }
}
