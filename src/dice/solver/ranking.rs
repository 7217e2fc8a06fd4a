//! One turn worked out for one card, and its moves from the best down.

use super::choices::{Choices, Evaluator, gain};
use super::turn::{ANY_DICE, FIVE_DICE, TurnValues};
use crate::dice::general::{Advice, Hold, Move};
use crate::dice::rules::{MAX_DICE, MAX_ROWS};
use crate::dice::view::Decision;
use crate::game::{TICKS_A_POINT, rounded};

const MOST_MOVES: usize = MAX_ROWS + (1 << MAX_DICE);
/// A key has room for the place of any move.
const PLACES: i64 = MOST_MOVES.next_power_of_two() as i64;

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

/// Every distinct legal move, best first. Equal ones keep the order of a view's moves.
pub(crate) fn rank_moves(
    decision: Decision<'_>,
    evaluator: &impl Evaluator<Value = f64>,
    rounding: Rounding,
) -> Vec<Advice> {
    rank_moves_as(decision, evaluator, rounding, |advice| advice)
}

/// The same, with each converted as it is listed. A second pass would slow a hint by a tenth.
pub(super) fn rank_moves_as<A>(
    decision: Decision<'_>,
    evaluator: &impl Evaluator<Value = f64>,
    rounding: Rounding,
    convert: impl Fn(Advice) -> A,
) -> Vec<A> {
    // Integers sort fastest. Each key has the move's negated ticks in its high bits. The low ones
    // have a row's slot, or a hold's bits past all slots.
    let (mut keys, mut count) = ([0; MOST_MOVES], 0);
    let mut list = |place: usize, raw| {
        keys[count] = -rounding.ticks(raw) * PLACES + place as i64;
        count += 1;
    };
    for entry in decision.entries() {
        list(entry.slot, gain(evaluator, 0.0, entry, decision.rolls_left));
    }
    match decision.rules.keeps.count() {
        _ if decision.rolls_left == 0 => {}
        ..FIVE_DICE => value_holds::<FIVE_DICE>(decision, evaluator, list),
        _ => value_holds::<ANY_DICE>(decision, evaluator, list),
    }
    keys[..count].sort_unstable();
    let advise = |key: &i64| Advice {
        action: match key.rem_euclid(PLACES) as usize {
            slot @ ..MAX_ROWS => Move::Score(slot),
            place => Move::Roll(Hold((place - MAX_ROWS) as u8)),
        },
        value: rounding.value(-key.div_euclid(PLACES)),
    };
    keys[..count].iter().map(advise).map(convert).collect()
}

fn value_holds<const N: usize>(
    decision: Decision<'_>,
    evaluator: &impl Evaluator<Value = f64>,
    mut list: impl FnMut(usize, f64),
) {
    let (rules, keeps) = (decision.rules, decision.rules.keeps);
    let (choices, mut turn) =
        (Choices::at(rules, decision.card.stage()), TurnValues::<_, N>::new(keeps, 0.0));
    let base = choices.floor(evaluator, 0);
    choices.work_back(evaluator, base, decision.rolls_left - 1, &mut turn, &mut []);
    turn.average_rolls();
    let by_hold = keeps.by_hold(decision.dice);
    for hold in decision.holds() {
        list(MAX_ROWS + hold.index(), base + turn[by_hold[hold.index()].into()]);
    }
}
