//! Moves as numbers, for learners.

use super::general::{Hold, Move, RuleSet};

/// A number below `holds` is a roll, with the dice to hold as its bits. The rows follow.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    pub(crate) holds: usize,
    pub(crate) count: usize,
}

impl Numbering {
    pub(crate) fn of(rules: &RuleSet) -> Self {
        let holds = Hold::all(rules.dice()).index();
        Self { holds, count: holds + rules.rows().len() }
    }

    pub(crate) fn move_of(self, number: u8) -> Move {
        usize::from(number).checked_sub(self.holds).map_or(Move::Roll(Hold(number)), Move::Score)
    }

    /// For a move of a game that the seed deals.
    pub(crate) fn number_of(self, action: Move) -> usize {
        match action {
            Move::Roll(hold) => hold.index(),
            Move::Score(slot) => self.holds + slot,
            _ => unreachable!("only a caller enters dice or points"),
        }
    }
}
