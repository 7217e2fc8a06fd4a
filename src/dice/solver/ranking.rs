//! One turn worked out for one card, and its moves from the best down.

use super::choices::{Choices, Evaluator, gain};
use super::turn::TurnValues;
use crate::dice::keeps::KeepsByHold;
use crate::dice::rules::MAX_ROWS;
use crate::dice::{Advice, Hold, Move, View};
use crate::game::{TICKS_A_POINT, rounded};

const MOST_MOVES: usize = (MAX_ROWS + 31).next_power_of_two();

/// Turns a raw value into the one that a hint shows. Rounding to whole *ticks*, the last decimal
/// shown, lets equal moves tie.
#[derive(Clone, Copy)]
pub(crate) struct Rounding {
    ticks_a_unit: f64,
    /// The points already on the card, in ticks.
    base: i64,
}

impl Rounding {
    /// The curves are good to about six decimals.
    pub(super) const CHANCE: Self = Self { ticks_a_unit: 1e6, base: 0 };

    pub(crate) fn points_beyond(banked: u32) -> Self {
        Self { ticks_a_unit: TICKS_A_POINT, base: i64::from(banked) * TICKS_A_POINT as i64 }
    }

    pub(super) fn value_of(self, raw: f64) -> f64 {
        self.value(self.ticks(raw))
    }

    fn ticks(self, raw: f64) -> i64 {
        rounded(raw * self.ticks_a_unit)
    }

    fn value(self, ticks: i64) -> f64 {
        (self.base + ticks) as f64 / self.ticks_a_unit
    }
}

/// Every distinct legal move, best first. Equal ones keep the order of [`View::moves`].
pub(crate) fn rank_moves(
    view: &View,
    evaluator: &impl Evaluator<Value = f64>,
    rounding: Rounding,
) -> Vec<Advice> {
    // Integers sort fastest. Each key has the move's negated ticks in its high bits, and its place
    // in the list in the low ones.
    let (mut moves, mut keys) = ([Move::Roll(Hold::NONE); MOST_MOVES], [0; MOST_MOVES]);
    let mut count = 0;
    let mut list = |action, raw| {
        (moves[count], keys[count]) =
            (action, -rounding.ticks(raw) * MOST_MOVES as i64 + count as i64);
        count += 1;
    };
    for entry in view.entries() {
        list(Move::Score(view.rules().row(entry.slot)), gain(evaluator, 0.0, entry));
    }
    if view.rolls_left() > 0 {
        let (choices, mut turn) = (Choices::at(view.card().stage()), TurnValues::new(0.0));
        let floor = choices.floor(evaluator);
        choices.score_rolls(evaluator, floor, &mut turn);
        turn.average_rolls();
        for _ in 1..view.rolls_left() {
            turn.choose_keeps();
            turn.average_rolls();
        }
        let holds = KeepsByHold::of(view.dice());
        for hold in view.holds() {
            list(Move::Roll(hold), floor + turn[holds.keeps()[hold.index()].into()]);
        }
    }
    keys[..count].sort_unstable();
    let advise = |key: &i64| Advice {
        action: moves[key.rem_euclid(MOST_MOVES as i64) as usize],
        value: rounding.value(-key.div_euclid(MOST_MOVES as i64)),
    };
    keys[..count].iter().map(advise).collect()
}
