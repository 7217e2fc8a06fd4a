//! What each row pays for each roll, tabulated once from its pattern.

use std::collections::BTreeMap;

use super::face_counts::{FaceCounts, ROLLS};
use super::keeps::{Keeps, PARTIAL_KEEPS};
use super::rules::{MAX_ROWS, Slot};
use super::{Face, Rules};

/// The points of one roll in each slot.
pub(super) type BySlot = [u8; MAX_ROWS.next_power_of_two()];

/// The rolls that earn the same points in one row, by their numbers in [`Keeps`].
pub(super) struct Payout {
    pub(super) points: u32,
    pub(super) rolls: Vec<u16>,
}

pub(super) struct PayTable {
    /// In the order of [`Keeps::rolls`].
    by_roll: [BySlot; ROLLS],
    /// Where each roll is in `by_roll`, by its [`FaceCounts::roll_index`].
    places: [u8; ROLLS],
    by_joker: [BySlot; 6],
    /// The same points, grouped as the solver visits them.
    payouts: [Vec<Payout>; MAX_ROWS],
    most: BySlot,
}

impl PayTable {
    pub(super) fn new(rules: Rules) -> Self {
        let (mut by_roll, mut places, mut by_joker) = ([[0; _]; _], [0; _], [[0; _]; _]);
        let mut most: BySlot = [0; _];
        let mut rolls_by_points = [const { BTreeMap::<u32, Vec<u16>>::new() }; MAX_ROWS];
        for (place, (number, dice)) in Keeps::get().rolls().enumerate() {
            places[dice.roll_index()] = place as u8;
            for slot in rules.slots() {
                let (pattern, points) = (rules.pattern(slot), rules.pattern(slot).points(dice));
                by_roll[place][slot] = points as u8;
                most[slot] = most[slot].max(points as u8);
                match dice.five_alike() {
                    Some(face) => by_joker[face.index()][slot] = pattern.joker_points(dice) as u8,
                    None if points == 0 => {}
                    None => rolls_by_points[slot].entry(points).or_default().push(number as u16),
                }
            }
        }
        let payouts = rolls_by_points
            .map(|slot| slot.into_iter().map(|(points, rolls)| Payout { points, rolls }).collect());
        Self { by_roll, places, by_joker, payouts, most }
    }

    #[inline]
    pub(super) fn points(&self, dice: FaceCounts) -> &BySlot {
        &self.by_roll[usize::from(self.places[dice.roll_index()])]
    }

    /// For the roll that has this number in [`Keeps`].
    #[inline]
    pub(super) fn points_of_number(&self, roll: usize) -> &BySlot {
        &self.by_roll[roll - PARTIAL_KEEPS]
    }

    /// For five of `face` that stand in for any pattern.
    pub(super) fn joker_points(&self, face: Face) -> &BySlot {
        &self.by_joker[face.index()]
    }

    /// The payouts above 0. They leave out five alike, whose points depend on the card.
    #[inline]
    pub(super) fn payouts(&self, slot: Slot) -> &[Payout] {
        &self.payouts[slot]
    }

    /// The most that one entry puts in a row.
    pub(super) fn most(&self, slot: Slot) -> u32 {
        self.most[slot].into()
    }
}
