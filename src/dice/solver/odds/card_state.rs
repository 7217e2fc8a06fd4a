//! The state of a card, and the states that one turn can take it to.

use std::ops::RangeInclusive;

use crate::dice::general::{Card, RuleSet, Slot};
use crate::dice::rules::{MAX_DICE, MAX_ROWS};
use crate::dice::solver::choices::Choices;
use crate::dice::stage::{RowEntry, Stage};

/// All that the points still to come depend on. The bonus counts as still to come until the card is
/// full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CardState {
    pub(super) stage: Stage,
    /// One of the stage's distinct shortfalls.
    pub(super) shortfall: usize,
    pub(super) saved: u8,
}

impl CardState {
    /// With no saved rolls.
    pub(super) fn new(rules: &RuleSet, stage: Stage, shortfall: usize) -> Self {
        let distinct = rules.bonus.shortfalls(stage);
        Self { stage, shortfall: shortfall.clamp(*distinct.start(), *distinct.end()), saved: 0 }
    }

    pub(super) fn of(rules: &RuleSet, card: &Card) -> Self {
        Self::new(rules, card.stage(), rules.bonus.shortfall(card))
            .saving(rules, card.saved_rolls())
    }

    pub(super) fn saving(self, rules: &RuleSet, rolls_left: u8) -> Self {
        Self { saved: rolls_left.min(self.stage.most_saved(rules)), ..self }
    }

    /// With no saved rolls.
    pub(super) fn after(self, rules: &RuleSet, entry: RowEntry) -> Self {
        let shortfall = self.shortfall + rules.bonus.shortfall_added_by(entry);
        Self::new(rules, self.stage.after(rules, entry), shortfall)
    }

    /// The bonus, unless it is out of reach.
    pub(super) fn possible_bonus(self, rules: &RuleSet) -> i32 {
        rules.bonus.for_shortfall(self.shortfall) as i32
    }
}

/// The outcomes of a turn that can lead to different states: each exit of its stage, with none to
/// all of the dice counting towards the bonus.
const WAYS_ON: usize = Stage::EXITS * (MAX_DICE + 1);

/// A state that a turn can lead to, with no saved rolls, and the range of points that it earns on
/// the way.
pub(super) struct Branch {
    pub(super) state: CardState,
    pub(super) earnings: RangeInclusive<i32>,
}

/// The ways to end a turn, and the states that they lead to.
pub(super) struct Fork<'a> {
    pub(super) choices: Choices<'a>,
    pub(super) branches: Vec<Branch>,
    rewarding_slot: Slot,
    /// Those of each row that counts towards the bonus, and 0 for the others.
    pips: [u8; MAX_ROWS],
    branch_by_way: [Option<u8>; WAYS_ON],
}

impl<'a> Fork<'a> {
    /// `state` must have an open row.
    pub(super) fn at(rules: &'a RuleSet, state: CardState) -> Self {
        let mut fork = Self {
            choices: Choices::at(rules, state.stage),
            branches: Vec::new(),
            rewarding_slot: rules.rewarding_slot(),
            pips: std::array::from_fn(|slot| rules.bonus.perfect(slot) as u8 / rules.dice() as u8),
            branch_by_way: [None; _],
        };
        let (mut branches, mut branch_by_way) =
            (Vec::<Branch>::with_capacity(WAYS_ON / 3), [None; _]);
        for entry in fork.choices.entries() {
            let earned = entry.earnings() as i32;
            let index = *branch_by_way[fork.way_on(entry)].get_or_insert_with(|| {
                let next = state.after(rules, entry);
                branches.iter().rposition(|branch| branch.state == next).unwrap_or_else(|| {
                    branches.push(Branch { state: next, earnings: earned..=earned });
                    branches.len() - 1
                }) as u8
            });
            let earnings = &mut branches[usize::from(index)].earnings;
            *earnings = earned.min(*earnings.start())..=earned.max(*earnings.end());
        }
        (fork.branches, fork.branch_by_way) = (branches, branch_by_way);
        fork
    }

    /// The index of the branch that a legal entry takes.
    #[inline(always)]
    pub(super) fn branch_of(&self, entry: RowEntry) -> usize {
        self.branch_by_way[self.way_on(entry)].expect("every entry has a branch").into()
    }

    #[inline(always)]
    fn way_on(&self, entry: RowEntry) -> usize {
        let dice = entry.points.checked_div(self.pips[entry.slot].into()).unwrap_or(0);
        entry.exit(self.rewarding_slot) * (MAX_DICE + 1) + dice as usize
    }
}
