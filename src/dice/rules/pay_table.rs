//! What each row pays for each roll, tabulated once from its patterns.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{MAX_ROWS, Row, Slot};
use crate::dice::Face;
use crate::dice::face_counts::FaceCounts;
use crate::dice::keeps::Keeps;

/// The points of one roll in each slot.
pub(in crate::dice) type BySlot = [u16; MAX_ROWS];

/// Rolls or other keeps that earn the same points in one row, by their numbers in [`Keeps`].
pub(in crate::dice) struct Payout {
    pub(in crate::dice) points: u32,
    pub(in crate::dice) keeps: Vec<u16>,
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
    /// Only rules that save rolls need these.
    sure_payouts: OnceLock<[Vec<Payout>; MAX_ROWS]>,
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
            sure_payouts: OnceLock::new(),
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
                by_points.into_iter().map(|(points, keeps)| Payout { points, keeps }).collect();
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

    /// The same payouts by the least keeps that are sure of them, whatever the other dice show. One
    /// pair of sixes stands for all the rolls that have one.
    #[inline]
    pub(in crate::dice) fn sure_payouts(&self, keeps: &Keeps) -> &[Vec<Payout>; MAX_ROWS] {
        self.sure_payouts.get_or_init(|| std::array::from_fn(|slot| self.find_sure(keeps, slot)))
    }

    fn find_sure(&self, keeps: &Keeps, slot: Slot) -> Vec<Payout> {
        // A keep's points are those of the payout with this index, from 1. For all alike that is the
        // best payout that it reaches.
        let (payouts, mut sure) = (&self.payouts[slot], vec![0; keeps.count()]);
        for (roll, _) in keeps.rolls() {
            let points = self.of_number(roll)[slot].into();
            sure[roll] = payouts.partition_point(|payout| payout.points <= points);
        }
        let mut is_least = vec![true; keeps.count()];
        for (keep, extensions) in keeps.extensions.iter().enumerate().rev() {
            let extensions = extensions.map(usize::from);
            sure[keep] = extensions.iter().map(|&own| sure[own]).min().unwrap_or(0);
            extensions.iter().for_each(|&own| is_least[own] &= sure[own] > sure[keep]);
        }
        let least = |index| {
            (0..keeps.count())
                .filter(|&keep| is_least[keep] && sure[keep] == index)
                .map(|keep| keep as u16)
                .collect()
        };
        (1..)
            .zip(payouts)
            .map(|(index, own)| Payout { points: own.points, keeps: least(index) })
            .collect()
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
