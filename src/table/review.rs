//! Holds each move of a game against the best one.

use super::{Step, Table};
use crate::game::{Judgement, Reviewable, to_ticks};

/// One decision. Its figures are in ticks.
pub(crate) struct Verdict<'a, G: Reviewable> {
    pub(crate) step: &'a Step<G>,
    pub(crate) view: G::View,
    pub(crate) best: G::Move,
    pub(crate) value: i64,
    pub(crate) loss: i64,
    /// What chance added to the seat's expected total since its last move, in a solved game.
    pub(crate) luck: Option<i64>,
}

impl<G: Reviewable> Table<G> {
    /// Each seat's expected total at the start, in ticks, in a solved game.
    pub(crate) fn starting_values(&self) -> Vec<Option<i64>> {
        let value = |seat| self.opening.expected_total(seat).map(to_ticks);
        crate::Seat::first(self.players.len()).map(value).collect()
    }

    /// Judges the moves that stand. A seat's start, plus its luck, less its losses, is its total.
    pub(crate) fn review(&self) -> impl Iterator<Item = Verdict<'_, G>> {
        let (mut game, mut expected) = (self.opening.clone(), self.starting_values());
        self.steps.iter().enumerate().map_while(move |(index, step)| {
            let view = game.view()?;
            game.play(&step.action).ok()?;
            let reply = self.steps.get(index + 1).map(|reply| &reply.outcome);
            let Judgement { best, best_value, value } = G::judge(&view, &step.action, reply);
            let (best_value, value) = (to_ticks(best_value), to_ticks(value));
            let before = expected[step.seat.index()].as_mut();
            let luck = before.map(|before| best_value - std::mem::replace(before, value));
            Some(Verdict { step, view, best, value, loss: best_value - value, luck })
        })
    }
}
