//! What each row pays for each roll, tabulated once from its patterns.

use std::collections::BTreeMap;

use super::{MAX_ROWS, Row, Slot};
use crate::dice::Face;
use crate::dice::face_counts::FaceCounts;
use crate::dice::keeps::Keeps;

/// The points of one roll in each slot.
pub(in crate::dice) type BySlot = [u16; MAX_ROWS];

/// The rolls that earn the same points in one row, by their numbers in [`Keeps`].
pub(in crate::dice) struct Payout {
    pub(in crate::dice) points: u32,
    pub(in crate::dice) rolls: Vec<u16>,
}

pub(in crate::dice) struct PayTable {
    first_roll: usize,
    /// In the order of [`Keeps::rolls`].
    by_roll: Vec<BySlot>,
    /// Where each roll is in `by_roll`, by its [`FaceCounts::rank`].
    places: Vec<u16>,
    by_joker: [BySlot; 6],
    /// The same points, grouped as the solver visits them.
    payouts: [Vec<Payout>; MAX_ROWS],
    /// All that one entry can put in each row, from the least.
    points: [Vec<u32>; MAX_ROWS],
}

impl PayTable {
    pub(super) fn new(rows: &[Row], dice: usize, has_joker: bool) -> Self {
        let keeps = Keeps::of(dice);
        let (first_roll, rolls) = (keeps.first_roll(), keeps.rolls().count());
        let mut table = Self {
            first_roll,
            by_roll: vec![[0; _]; rolls],
            places: vec![0; rolls],
            by_joker: [[0; _]; _],
            payouts: Default::default(),
            points: Default::default(),
        };
        for (number, roll) in keeps.rolls() {
            table.places[roll.rank()] = (number - first_roll) as u16;
        }
        for (slot, row) in rows.iter().enumerate() {
            let (payer, mut by_points) = (row.payer(), BTreeMap::<u32, Vec<u16>>::new());
            for (number, roll) in keeps.rolls() {
                let points = payer(roll);
                table.by_roll[number - first_roll][slot] = points as u16;
                let alike = roll.alike(dice as u8);
                by_points
                    .entry(points)
                    .or_default()
                    .extend(alike.is_none().then_some(number as u16));
                if let Some(face) = alike.filter(|_| has_joker) {
                    let points = row.joker_points(dice, face);
                    table.by_joker[face.index()][slot] = points as u16;
                    by_points.entry(points).or_default();
                }
            }
            table.points[slot] = by_points.keys().copied().collect();
            by_points.retain(|&points, rolls| points > 0 && !rolls.is_empty());
            table.payouts[slot] =
                by_points.into_iter().map(|(points, rolls)| Payout { points, rolls }).collect();
        }
        table
    }

    #[inline]
    pub(in crate::dice) fn of_roll(&self, dice: FaceCounts) -> &BySlot {
        &self.by_roll[usize::from(self.places[dice.rank()])]
    }

    /// For the roll that has this number in [`Keeps`].
    #[inline]
    pub(in crate::dice) fn of_number(&self, roll: usize) -> &BySlot {
        &self.by_roll[roll - self.first_roll]
    }

    /// For all dice of `face` that stand in for any pattern.
    pub(in crate::dice) fn of_joker(&self, face: Face) -> &BySlot {
        &self.by_joker[face.index()]
    }

    /// The payouts above 0. They leave out all alike, whose points depend on the card.
    #[inline]
    pub(in crate::dice) fn payouts(&self, slot: Slot) -> &[Payout] {
        &self.payouts[slot]
    }

    /// All that one entry can put in a row, from the least.
    pub(in crate::dice) fn points(&self, slot: Slot) -> &[u32] {
        &self.points[slot]
    }

    pub(in crate::dice) fn points_above_zero(&self, slot: Slot) -> &[u32] {
        self.points[slot].strip_prefix(&[0]).unwrap_or(&self.points[slot])
    }

    pub(in crate::dice) fn most(&self, slot: Slot) -> u32 {
        self.points[slot].last().copied().unwrap_or(0)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let points = self.by_roll.iter().chain(&self.by_joker).flatten();
        points.flat_map(|points| points.to_le_bytes()).collect()
    }
}
