//! The state of a card, and the states that one turn can take it to.

use std::ops::RangeInclusive;

use crate::dice::Card;
use crate::dice::rules::{MAX_ROWS, Slot, UPPER_ROWS};
use crate::dice::solver::choices::Choices;
use crate::dice::solver::shortfall;
use crate::dice::stage::{RowEntry, Stage};

/// All that the points still to come depend on. The bonus counts as still to come until the card is
/// full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CardState {
    pub(super) stage: Stage,
    /// One of the stage's distinct shortfalls.
    pub(super) shortfall: usize,
}

impl CardState {
    pub(super) fn new(stage: Stage, shortfall: usize) -> Self {
        let distinct = shortfall::distinct(stage);
        Self { stage, shortfall: shortfall.clamp(*distinct.start(), *distinct.end()) }
    }

    pub(super) fn of(card: &Card) -> Self {
        Self::new(card.stage(), shortfall::of_card(card))
    }

    pub(super) fn after(self, entry: RowEntry) -> Self {
        Self::new(self.stage.after(entry), self.shortfall + shortfall::added_by(entry))
    }

    /// The bonus, unless it is out of reach.
    pub(super) fn possible_bonus(self) -> i32 {
        shortfall::bonus(self.stage.rules, self.shortfall) as i32
    }
}

/// The most outcomes of a turn that lead to different states: 0 to 5 dice in each upper row, each
/// lower row, and the five-alike row once more for when it scores.
const WAYS_ON: usize = 6 * UPPER_ROWS + (MAX_ROWS - UPPER_ROWS) + 1;

/// A state that a turn can lead to, and the range of points that it earns on the way.
pub(super) struct Branch {
    pub(super) state: CardState,
    pub(super) earnings: RangeInclusive<i32>,
}

/// The ways to end a turn, and the states that they lead to.
pub(super) struct Fork {
    pub(super) choices: Choices,
    pub(super) branches: Vec<Branch>,
    five_alike_slot: Slot,
    branch_by_way: [Option<u8>; WAYS_ON],
}

impl Fork {
    /// `state` must have an open row.
    pub(super) fn at(state: CardState) -> Self {
        let choices = Choices::at(state.stage);
        let five_alike_slot = state.stage.rules.five_alike_slot();
        let (mut branches, mut branch_by_way) = (Vec::<Branch>::with_capacity(WAYS_ON), [None; _]);
        for entry in choices.entries() {
            let earned = entry.earnings() as i32;
            let index = *branch_by_way[way_on(entry, five_alike_slot)].get_or_insert_with(|| {
                let next = state.after(entry);
                branches.iter().rposition(|branch| branch.state == next).unwrap_or_else(|| {
                    branches.push(Branch { state: next, earnings: earned..=earned });
                    branches.len() - 1
                }) as u8
            });
            let earnings = &mut branches[usize::from(index)].earnings;
            *earnings = earned.min(*earnings.start())..=earned.max(*earnings.end());
        }
        Self { choices, branches, five_alike_slot, branch_by_way }
    }

    /// The index of the branch that a legal entry takes.
    #[inline(always)]
    pub(super) fn branch_of(&self, entry: RowEntry) -> usize {
        let branch = self.branch_by_way[way_on(entry, self.five_alike_slot)];
        branch.expect("every entry has a branch").into()
    }
}

#[inline(always)]
fn way_on(entry: RowEntry, five_alike_slot: Slot) -> usize {
    match entry.slot {
        slot if slot < UPPER_ROWS => 6 * slot + (entry.points / (slot as u32 + 1)) as usize,
        _ if entry.scores_in(five_alike_slot) => WAYS_ON - 1,
        slot => 5 * UPPER_ROWS + slot,
    }
}
