//! Two seats that both play to win, searched to the end of the game.
//!
//! A seat's need is the other's banked points less its own. The search goes depth first, and
//! solves each position for just the needs that the way there allows, so it keeps no table.

use std::ops::RangeInclusive;

use fearless_simd::Level;

use super::card_state::{Branch, CardState, Fork};
use super::curve::Curve;
use super::target_table::TargetTable;
use crate::dice::general::RuleSet;
use crate::dice::solver::Vectors;

/// One more repeat than this, while both seats still play, counts as a win. It takes four
/// in at most six turns, a chance below 0.0001.
const MOST_REPEATS: u8 = 3;

/// The most open rows that either seat may have. The search follows no stock of saved rolls past a
/// seat's next turn, and few repeats.
pub(super) fn duel_rows(rules: &RuleSet) -> usize {
    match (rules.saves_rolls, rules.has_repeat()) {
        (true, true) => 0,
        (false, true) if rules.rolls > 3 => 0,
        (true, false) => 1,
        (false, _) => 2,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Duel<'a> {
    /// For a seat that plays on alone, and shares a tie.
    alone: &'a TargetTable,
    level: Level,
    mover: CardState,
    other: CardState,
    repeats_left: u8,
}

impl<'a> Duel<'a> {
    pub(super) fn new(alone: &'a TargetTable, mover: CardState, other: CardState) -> Self {
        Self { alone, level: Vectors::fastest().level, mover, other, repeats_left: MOST_REPEATS }
    }

    /// The mover's share of the win once it has taken `branch` from any of `needs`.
    pub(super) fn after(self, branch: &Branch, needs: &RangeInclusive<i32>) -> Curve {
        let needs = needs.start() - branch.earnings.end()..=needs.end() - branch.earnings.start();
        Self { mover: branch.state, ..self }.passed(needs)
    }

    /// The mover's share of the win once it has passed the dice.
    fn passed(self, needs: RangeInclusive<i32>) -> Curve {
        let reply = Self { mover: self.other, other: self.mover, ..self };
        let theirs = reply.solve(-needs.end()..=-needs.start());
        Curve::tabulate(needs, |need| 1.0 - theirs.at(-need))
    }

    /// The mover's share of the win before its turn.
    fn solve(self, needs: RangeInclusive<i32>) -> Curve {
        let rules = &*self.alone.rules;
        if self.other.stage.is_finished() {
            let alone = self.alone.curve(self.mover);
            return Curve::tabulate(needs, |need| {
                alone.at(need + self.other.possible_bonus(rules))
            });
        }
        if self.mover.stage.is_finished() {
            return self.passed(needs);
        }
        let fork = Fork::at(rules, self.mover);
        let after = |branch: &Branch| match (branch.state == self.mover, self.repeats_left) {
            (false, _) => self.after(branch, &needs),
            (true, 0) => Curve::settled(*needs.end(), 1.0),
            (true, left) => Self { repeats_left: left - 1, ..self }.after(branch, &needs),
        };
        let later: Vec<_> = fork.branches.iter().map(after).collect();
        let later: Vec<_> = later.iter().map(|curve| Some(std::slice::from_ref(curve))).collect();
        Curve::solve(self.level, &fork, &later, needs, 1).remove(0)
    }
}
