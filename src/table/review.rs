//! Holds each move of a game against the best one.

use super::{Entry, Step, Table};
use crate::game::{Judgement, Reviewable, to_ticks};

/// A move that stands, and what its player saw.
pub(crate) struct Decision<'a, G: Reviewable> {
    /// How many of the record's moves, undone ones too, `load` takes to reach it.
    pub(crate) upto: usize,
    pub(crate) step: &'a Step<G>,
    pub(crate) view: G::View,
    reply: Option<&'a G::Outcome>,
}

/// A [`Decision`], judged. Its figures are in ticks.
pub(crate) struct Verdict<'a, G: Reviewable> {
    pub(crate) upto: usize,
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
        let mut expected = self.starting_values();
        self.decisions().filter(Decision::can_be_judged).map(move |decision| {
            let Decision { upto, step, view, reply } = decision;
            let Judgement { best, best_value, value } = G::judge(&view, &step.action, reply);
            let (best_value, value) = (to_ticks(best_value), to_ticks(value));
            let before = expected[step.seat.index()].as_mut();
            let luck = before.map(|before| best_value - std::mem::replace(before, value));
            Verdict { upto, step, view, best, value, loss: best_value - value, luck }
        })
    }

    /// The moves that [`review`](Self::review) leaves out, since too little is known of them.
    pub(crate) fn ungraded(&self) -> impl Iterator<Item = Decision<'_, G>> {
        self.decisions().filter(|decision| !decision.can_be_judged())
    }

    fn decisions(&self) -> impl Iterator<Item = Decision<'_, G>> {
        let mut game = self.opening.clone();
        self.steps.iter().zip(self.uptos()).enumerate().map_while(move |(index, (step, upto))| {
            let view = game.view()?;
            game.play(&step.action).ok()?;
            let reply = self.steps.get(index + 1).map(|reply| &reply.outcome);
            Some(Decision { upto, step, view, reply })
        })
    }

    /// 0, and then the number of each move that stands among all moves of the record.
    fn uptos(&self) -> Vec<usize> {
        let (mut uptos, mut moves) = (vec![0], 0);
        for entry in self.record.entries() {
            match entry {
                Entry::Move(_) => {
                    moves += 1;
                    uptos.push(moves);
                }
                Entry::Undo(undo) => uptos.truncate(uptos.len() - undo.moves),
                _ => {}
            }
        }
        uptos
    }
}

impl<G: Reviewable> Decision<'_, G> {
    fn can_be_judged(&self) -> bool {
        G::can_judge(&self.view, &self.step.action)
    }
}
