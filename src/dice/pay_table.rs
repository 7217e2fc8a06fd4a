//! What each row pays for each roll, tabulated once from the patterns.

use std::sync::OnceLock;

use super::rules::MAX_ROWS;
use super::tally::{ROLLS, Tally};
use super::{Face, Rules};

/// The points of one roll in each slot.
pub(super) type BySlot = [u8; MAX_ROWS.next_power_of_two()];

pub(super) struct PayTable {
    by_roll: [BySlot; ROLLS],
    by_joker: [BySlot; 6],
}

impl PayTable {
    #[inline]
    pub(super) fn of(rules: Rules) -> &'static Self {
        static SHARED: [OnceLock<PayTable>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        SHARED[rules as usize].get_or_init(|| {
            let mut table = Self { by_roll: [[0; _]; _], by_joker: [[0; _]; _] };
            for dice in Tally::every_roll() {
                for slot in rules.slots() {
                    let pattern = rules.pattern(slot);
                    table.by_roll[dice.rank()][slot] = pattern.points(dice) as u8;
                    if let Some(face) = dice.five_alike() {
                        table.by_joker[face.index()][slot] = pattern.joker_points(dice) as u8;
                    }
                }
            }
            table
        })
    }

    #[inline]
    pub(super) fn points(&self, dice: Tally) -> &BySlot {
        &self.by_roll[dice.rank()]
    }

    /// For five of `face` that stand in for any pattern.
    pub(super) fn joker_points(&self, face: Face) -> &BySlot {
        &self.by_joker[face.index()]
    }
}
