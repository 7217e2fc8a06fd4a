//! The decisions of a game, as its players met them.

use super::{Entry, Step, Table};
use crate::Seat;
use crate::game::Game;

/// A move that stands, and what its player saw.
pub(crate) struct Decision<G: Game> {
    /// How many of the record's moves, undone ones too, `load` takes to reach it.
    pub(crate) upto: usize,
    pub(crate) seat: Seat,
    pub(crate) view: G::View,
    pub(crate) action: G::Move,
    /// What came of the move before.
    pub(crate) last: Option<G::Outcome>,
    /// What came of the next move.
    pub(crate) reply: Option<G::Outcome>,
}

impl<G: Game> Table<G> {
    /// A resignation is none.
    pub(crate) fn decisions(&self) -> Vec<Decision<G>> {
        let (uptos, mut decisions) = (self.uptos(), Vec::with_capacity(self.steps.len()));
        self.replay(|game, index| {
            let step = &self.steps[index];
            let is_aside = |step: &&Step<G>| step.played().is_some_and(|(own, _)| G::is_aside(own));
            let outcome = |step: &Step<G>| Some(step.played()?.1.clone());
            let last = self.steps[..index].iter().rfind(|own| !is_aside(own)).and_then(outcome);
            let reply = self.steps[index + 1..].iter().find(|own| !is_aside(own)).and_then(outcome);
            decisions.extend(step.played().zip(game.view()).map(|((action, _), view)| Decision {
                upto: uptos[index],
                seat: step.seat,
                view,
                action: action.clone(),
                last,
                reply,
            }));
        });
        decisions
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
