//! One turn worked out for one card, and the moves that follow from it.

use super::choices::{Choices, Outlook, gain};
use super::keeps::Holds;
use super::turn::{Turn, Worth};
use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::Entry;
use crate::dice::{Advice, Hold, Move, View};
use crate::game::{TICKS_A_POINT, to_ticks};

/// Worths further apart than this never round to the same tick.
const NEAR: f64 = 2.0 / TICKS_A_POINT;

/// The worth of everything that can happen in a turn, counted from `floor`.
pub(super) struct Plan {
    floor: f64,
    /// Each partial keep with one roll to make, and each roll as it is written.
    last: Turn<f64>,
    /// Each partial keep with two rolls to make.
    earlier: [f64; 256],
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
            plan.earlier = *turn.by_byte();
        }
        plan
    }

    fn keeps(&self, rolls_left: u8) -> &[f64; 256] {
        if rolls_left > 1 { &self.earlier } else { self.last.by_byte() }
    }

    /// The first move of [`rank_moves`], without the work of ranking the others.
    pub(super) fn decide(
        &self,
        choices: &Choices,
        outlook: &impl Outlook<Worth = f64>,
        holds: &Holds,
        rolls_left: u8,
    ) -> Decision {
        let written = self.last[holds.roll()];
        let (best, hold) = match rolls_left {
            0 => (written, None),
            _ => self.best_hold(holds, rolls_left, written),
        };
        // The first test only spares most entries the dearer second.
        let (nearly, best) = (self.floor + best - NEAR, to_ticks(self.floor + best));
        let ties = |worth: f64| worth > nearly && to_ticks(worth) == best;
        let write = || {
            choices
                .first_entry(holds.roll(), |entry| ties(gain(outlook, 0.0, entry)))
                .map(Decision::Write)
        };
        hold.map(Decision::Roll).or_else(write).expect("the best move ties with itself")
    }

    /// The best worth of any move, and the first hold that has it unless a row does.
    fn best_hold(&self, holds: &Holds, rolls_left: u8, written: f64) -> (f64, Option<Hold>) {
        let (keeps, mut worths) = (self.keeps(rolls_left), [written; 32]);
        worths
            .iter_mut()
            .zip(holds.keeps())
            .for_each(|(worth, &keep)| *worth = keeps[usize::from(keep)]);
        // Four maxima side by side do not wait for each other.
        let (fours, _) = worths.as_chunks::<4>();
        let maxima =
            fours.iter().fold(fours[0], |a, b| std::array::from_fn(|lane| a[lane].larger(b[lane])));
        let best = maxima.into_iter().fold(maxima[0], Worth::larger);
        let ties = |worth: f64| {
            worth == best
                || (worth > best - NEAR
                    && to_ticks(self.floor + worth) == to_ticks(self.floor + best))
        };
        if ties(written) {
            return (best, None);
        }
        // A set of bits, unlike a search, has no branch to mispredict.
        let mut near =
            worths.iter().rfold(0_u32, |bits, &worth| bits << 1 | u32::from(worth > best - NEAR));
        while !ties(worths[near.trailing_zeros() as usize % 32]) {
            near &= near - 1;
        }
        (best, Hold::from_bits(near.trailing_zeros() as u8))
    }
}

/// Every distinct legal move, best first. `value_of` rounds a worth, which lets equal moves tie.
pub(crate) fn rank_moves(
    view: &View,
    outlook: &impl Outlook<Worth = f64>,
    value_of: impl Fn(f64) -> f64,
) -> Vec<Advice> {
    let advise = |action, worth| Advice { action, value: value_of(worth) };
    let mut ranked = Vec::with_capacity(MAX_ROWS + 31);
    ranked.extend(
        view.entries().map(|entry| {
            advise(Move::Score(view.rules().row(entry.slot)), gain(outlook, 0.0, entry))
        }),
    );
    if view.rolls_left() > 0 {
        let plan = Plan::new(&Choices::at(view.card().stage()), outlook, view.rolls_left());
        let (holds, keeps) = (Holds::of(view.dice()), plan.keeps(view.rolls_left()));
        ranked.extend(view.holds().map(|hold| {
            advise(Move::Roll(hold), plan.floor + keeps[usize::from(holds.keeps()[hold.index()])])
        }));
    }
    ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
    ranked
}
