//! One turn worked out for one card, and the moves that follow from it.

use super::choices::{Choices, Outlook, gain};
use super::keeps::{Keeps, PARTIAL_KEEPS};
use super::turn::Turn;
use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::Entry;
use crate::dice::{Advice, Dice, Hold, Move, View};

/// Values are rounded to this part of a point. The table is good to about that, and rounding lets
/// equal moves tie.
const TICKS_A_POINT: f64 = 1e4;

/// The worth of everything that can happen in a turn, counted from `floor`.
pub(super) struct Plan {
    floor: f64,
    /// Each partial keep with one roll to make, and each roll as it is written.
    last: Turn<f64>,
    /// Each partial keep with two rolls to make.
    earlier: [f64; PARTIAL_KEEPS],
}

pub(super) enum Decision {
    Write(Entry),
    Roll(Hold),
}

impl Plan {
    /// Works out as much as `rolls` rolls need.
    pub(super) fn new(choices: &Choices, outlook: &impl Outlook<Worth = f64>, rolls: u8) -> Self {
        let mut plan =
            Self { floor: choices.floor(outlook), last: Turn::new(0.0), earlier: [0.0; _] };
        choices.score_rolls(outlook, plan.floor, &mut plan.last);
        plan.last.average_rolls();
        if rolls > 1 {
            let mut turn = plan.last.clone();
            turn.choose_keeps();
            turn.average_rolls();
            plan.earlier = std::array::from_fn(|keep| turn[keep]);
        }
        plan
    }

    fn keep(&self, keep: u16, rolls_left: u8) -> f64 {
        let keep = usize::from(keep);
        if rolls_left > 1 { self.earlier[keep] } else { self.last[keep] }
    }

    /// The first move of [`rank_moves`], without the work of ranking the others.
    pub(super) fn decide(
        &self,
        choices: &Choices,
        outlook: &impl Outlook<Worth = f64>,
        dice: Dice,
        rolls_left: u8,
    ) -> Decision {
        let [ref keeps @ .., roll] = Keeps::get().by_hold(dice);
        let keeps = if rolls_left > 0 { &keeps[..] } else { &[] };
        let written = self.last[roll.into()];
        let worths = || keeps.iter().map(|&keep| self.keep(keep, rolls_left));
        let best = worths().fold(written, |best, worth| if worth > best { worth } else { best });
        // These are the worths that round to the same tick as the best.
        let least = ticks(self.floor + best) - 0.5;
        let ties = |worth: f64| worth * TICKS_A_POINT >= least;
        let decision = if ties(self.floor + written) {
            choices
                .first_entry(roll.into(), |entry| ties(gain(outlook, 0.0, entry)))
                .map(Decision::Write)
        } else {
            let bits = worths().position(|worth| ties(self.floor + worth));
            bits.and_then(|bits| Hold::from_bits(bits as u8)).map(Decision::Roll)
        };
        decision.expect("the best move ties with itself")
    }
}

/// Every distinct legal move, best first. Its value is its worth under `outlook`, plus `banked`.
pub(crate) fn rank_moves(
    view: &View,
    outlook: &impl Outlook<Worth = f64>,
    banked: u32,
) -> Vec<Advice> {
    let banked = f64::from(banked) * TICKS_A_POINT;
    let advise = |action, worth| Advice { action, value: (banked + ticks(worth)) / TICKS_A_POINT };
    let mut ranked = Vec::with_capacity(MAX_ROWS + 31);
    ranked.extend(
        view.entries().map(|entry| {
            advise(Move::Score(view.rules().row(entry.slot)), gain(outlook, 0.0, entry))
        }),
    );
    if view.rolls_left() > 0 {
        let plan = Plan::new(&Choices::at(view.card().stage()), outlook, view.rolls_left());
        let keeps = Keeps::get().by_hold(view.dice());
        ranked.extend(view.holds().map(|hold| {
            advise(Move::Roll(hold), plan.floor + plan.keep(keeps[hold.index()], view.rolls_left()))
        }));
    }
    ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
    ranked
}

fn ticks(worth: f64) -> f64 {
    (worth * TICKS_A_POINT).round()
}

pub(super) fn to_four_decimals(worth: f64) -> f64 {
    ticks(worth) / TICKS_A_POINT
}
