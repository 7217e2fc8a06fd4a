//! The values of a hint for many games, with each turn worked out once.
//!
//! A hint works back from the end of the turn at every roll. But all rolls of a turn, and all cards
//! with the same stage and shortfall, need the same values of keeps. This keeps those.

use std::sync::Arc;

use super::best_play::BestPlay;
use super::choices::{Choices, gain};
use super::turn::{ANY_DICE, FIVE_DICE, TurnValues};
use super::{Rounding, Solvers, banked};
use crate::chance::absorb;
use crate::dice::general::{Hold, Move, View};
use crate::dice::rules::MAX_ROLLS;
use crate::dice::stage::Stage;
use crate::game::Goal;

/// A longer turn, which takes saved rolls, is worked out again after so many. That bounds the memory.
const KEPT_ROLLS: u8 = MAX_ROLLS - 1;
const SHARED_TURNS_A_GAME: usize = 8;
const MOST_SHARED_TURNS: usize = 1024;

/// What the games of one rule set share: the turns that were worked out lately, by a hash of their card.
#[derive(Clone)]
pub(crate) struct Appraiser(Vec<TurnMemo>);

/// A turn that was worked out, if any. Each game holds on to its own.
#[derive(Clone, Default)]
pub(crate) struct TurnMemo(Option<Arc<WorkedTurn>>);

/// A stage and a shortfall.
type Key = (Stage, usize);

struct WorkedTurn {
    key: Key,
    rolls_left: std::ops::RangeInclusive<u8>,
    /// The points to come, by the rolls left and then by keep.
    values: Vec<f64>,
}

impl Appraiser {
    pub(crate) fn new(games: usize) -> Self {
        Self(vec![TurnMemo::default(); MOST_SHARED_TURNS.min(games * SHARED_TURNS_A_GAME)])
    }

    /// Lists every legal move with the value that a hint gives it: the rows, and then the holds by
    /// their bits. So the first of the highest is the hint's best. Returns whether they are exact.
    pub(crate) fn appraise(
        &mut self,
        solvers: &Solvers,
        view: &View,
        memo: &mut TurnMemo,
        mut list: impl FnMut(Move, f64),
    ) -> bool {
        let (solver, rules, card) = (solvers.mean(), view.rules(), view.card());
        if !solver.can_solve(card.stage()) {
            guess(solvers, view, list);
            return false;
        }
        let key = (card.stage(), rules.bonus.shortfall(card).min(rules.bonus.lost));
        let (evaluator, left) = (BestPlay::at(solver, key.0, key.1), view.rolls_left());
        let rounding = Rounding::points_beyond(banked(card));
        for entry in view.decision().entries() {
            list(Move::Score(entry.slot), rounding.value_of(gain(&evaluator, 0.0, entry, left)));
        }
        if left == 0 {
            return true;
        }
        if !memo.has(key, left) {
            let place = absorb(key.0.number() as u64, (key.1 as u64) << 32) % self.0.len() as u64;
            let shared = &mut self.0[place as usize];
            if !shared.has(key, left) {
                shared.0 = Some(Arc::new(match rules.keeps.count() {
                    ..FIVE_DICE => WorkedTurn::new::<FIVE_DICE>(view, key, &evaluator),
                    _ => WorkedTurn::new::<ANY_DICE>(view, key, &evaluator),
                }));
            }
            memo.clone_from(shared);
        }
        let turn = memo.0.as_ref().expect("it is there now");
        let start = usize::from(left - turn.rolls_left.start()) * rules.keeps.first_roll();
        for (hold, keep) in all_holds(view) {
            list(Move::Roll(hold), rounding.value_of(turn.values[start + keep]));
        }
        true
    }
}

impl TurnMemo {
    fn has(&self, key: Key, rolls_left: u8) -> bool {
        self.0.as_ref().is_some_and(|own| own.key == key && own.rolls_left.contains(&rolls_left))
    }
}

impl WorkedTurn {
    fn new<const N: usize>(view: &View, key: Key, evaluator: &BestPlay<'_>) -> Self {
        let (rules, most) = (view.rules(), view.rolls_left());
        let (rolls_left, keeps) = (most.saturating_sub(KEPT_ROLLS) + 1..=most, rules.keeps);
        let (choices, mut turn) = (Choices::at(rules, key.0), TurnValues::<_, N>::new(keeps, 0.0));
        let base = choices.floor(evaluator, 0);
        let mut values = Vec::with_capacity(rolls_left.len() * keeps.first_roll());
        for left in 1..=most {
            choices.decide(evaluator, base, left - 1, &mut turn);
            turn.average_rolls();
            if rolls_left.contains(&left) {
                values.extend((0..keeps.first_roll()).map(|keep| base + turn[keep]));
            }
        }
        Self { key, rolls_left, values }
    }
}

/// A hint lists only one of the holds that keep the same faces, and the others get its value.
fn guess(solvers: &Solvers, view: &View, mut list: impl FnMut(Move, f64)) {
    let (by_hold, mut by_keep) = (view.rules().keeps.by_hold(view.dice()), [0.0; ANY_DICE]);
    for advice in solvers.guess(view, Goal::Score).options {
        match advice.action {
            Move::Roll(hold) => by_keep[usize::from(by_hold[hold.index()])] = advice.value,
            row => list(row, advice.value),
        }
    }
    if view.rolls_left() > 0 {
        all_holds(view).for_each(|(hold, keep)| list(Move::Roll(hold), by_keep[keep]));
    }
}

/// Each hold that leaves a die to roll, with the number of its keep.
fn all_holds(view: &View) -> impl Iterator<Item = (Hold, usize)> {
    let by_hold = view.rules().keeps.by_hold(view.dice());
    let holds = (0..Hold::all(view.dice().len()).0).map(Hold);
    holds.map(move |hold| (hold, by_hold[hold.index()].into()))
}
