//! Two seats that both play to win, searched to the end of the game.
//!
//! A seat's need is the other's banked points less its own. The search goes depth first, and
//! solves each position for just the needs that the way there allows, so it keeps no table.

use std::ops::{Range, RangeInclusive};

use fearless_simd::Level;

use super::card_state::{Branch, CardState, Fork};
use super::curve::{Curve, Curves};
use super::target_table::TargetTable;
use crate::dice::general::RuleSet;
use crate::dice::solver::Vectors;

/// One more repeat than this, while both seats still play, counts as a win. It takes four
/// in at most six turns, a chance below 0.0001.
const MOST_REPEATS: u8 = 3;

/// The most open rows that either seat may have. The search follows few repeats, so it is no use
/// where more rolls make them common.
pub(super) fn duel_rows(rules: &RuleSet) -> usize {
    if rules.has_repeat() && (rules.saves_rolls || rules.rolls > 3) { 0 } else { 2 }
}

/// The mover's share of the win: by the other seat's stock, and then by its own.
type Shares = Vec<Curves>;

#[derive(Clone, Copy)]
pub(super) struct Duel<'a> {
    /// For a seat that plays on alone, and shares a tie.
    alone: &'a TargetTable,
    level: Level,
    /// Each seat stands for every stock of saved rolls up to its own.
    mover: CardState,
    other: CardState,
    repeats_left: u8,
}

impl<'a> Duel<'a> {
    pub(super) fn new(alone: &'a TargetTable, mover: CardState, other: CardState) -> Self {
        Self { alone, level: Vectors::fastest().level, mover, other, repeats_left: MOST_REPEATS }
    }

    /// Once the mover has taken `branch` from any of `needs`, with up to so many rolls left.
    pub(super) fn after(
        self,
        branch: &Branch,
        rolls_left: u8,
        needs: &RangeInclusive<i32>,
    ) -> Shares {
        let needs = needs.start() - branch.earnings.end()..=needs.end() - branch.earnings.start();
        Self { mover: branch.state.saving(&self.alone.rules, rolls_left), ..self }.passed(needs)
    }

    /// Once the mover has passed the dice.
    fn passed(self, needs: RangeInclusive<i32>) -> Shares {
        let reply = Self { mover: self.other, other: self.mover, ..self };
        let theirs = reply.solve(-needs.end()..=-needs.start());
        let mirrored =
            |theirs: &Curve| Curve::tabulate(needs.clone(), |need| 1.0 - theirs.at(-need));
        stocks(self.other)
            .map(|other| theirs.iter().map(|own| mirrored(&own[other])).collect())
            .collect()
    }

    /// Before the mover's turn.
    fn solve(self, needs: RangeInclusive<i32>) -> Shares {
        let rules = &*self.alone.rules;
        if self.other.stage.is_finished() {
            let bonus = self.other.possible_bonus(rules);
            let share =
                |alone: &Curve| Curve::tabulate(needs.clone(), |need| alone.at(need + bonus));
            return vec![
                self.alone.curves(self.mover)[stocks(self.mover)].iter().map(share).collect(),
            ];
        }
        if self.mover.stage.is_finished() {
            return self.passed(needs);
        }
        let (fork, rolls_left) = (Fork::at(rules, self.mover), self.mover.saved + rules.rolls - 1);
        let after =
            |branch: &Branch| match (branch.state.stage == self.mover.stage, self.repeats_left) {
                (false, _) => self.after(branch, rolls_left, &needs),
                (true, 0) => vec![[Curve::settled(*needs.end(), 1.0)].into()],
                (true, left) => {
                    Self { repeats_left: left - 1, ..self }.after(branch, rolls_left, &needs)
                }
            };
        let later: Vec<_> = fork.branches.iter().map(after).collect();
        let against = |other: usize| {
            let later: Vec<_> = later.iter().map(|shares| Some(&shares[other][..])).collect();
            Curve::solve(self.level, &fork, &later, needs.clone(), stocks(self.mover).len())
        };
        stocks(self.other).map(against).collect()
    }
}

fn stocks(state: CardState) -> Range<usize> {
    0..usize::from(state.saved) + 1
}
