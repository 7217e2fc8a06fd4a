//! What each row pays for each roll, tabulated from the rules.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::keeps::{KEEPS, Keeps};
use super::turn::Turn;
use crate::dice::Rules;
use crate::dice::rules::Slot;

/// The rolls that earn the same points in one row.
pub(super) struct Payout {
    pub(super) points: u32,
    pub(super) rolls: Vec<u16>,
}

pub(crate) struct Payouts {
    by_slot: Vec<Vec<Payout>>,
    points: Vec<[u8; KEEPS]>,
    most: Vec<u32>,
    pars: Vec<f64>,
}

impl Payouts {
    pub(crate) fn of(rules: Rules) -> &'static Self {
        static SHARED: [OnceLock<Payouts>; Rules::ALL.len()] =
            [const { OnceLock::new() }; Rules::ALL.len()];
        SHARED[rules as usize].get_or_init(|| Self {
            by_slot: rules.slots().map(|slot| tabulate(rules, slot)).collect(),
            points: rules.slots().map(|slot| points_by_roll(rules, slot)).collect(),
            most: rules.slots().map(|slot| most(rules, slot)).collect(),
            pars: rules.slots().map(|slot| par(rules, slot)).collect(),
        })
    }

    /// The payouts above 0. They leave out five alike, whose points depend on the card.
    #[inline]
    pub(super) fn in_slot(&self, slot: Slot) -> &[Payout] {
        &self.by_slot[slot]
    }

    /// What the roll with this number earns in an open row, as no joker.
    pub(super) fn points(&self, slot: Slot, roll: usize) -> u32 {
        self.points[slot][roll].into()
    }

    /// The most that one entry puts in a row.
    pub(super) fn most(&self, slot: Slot) -> u32 {
        self.most[slot]
    }

    /// The mean points of a turn spent on this row alone.
    pub(crate) fn par(&self, slot: Slot) -> f64 {
        self.pars[slot]
    }
}

fn tabulate(rules: Rules, slot: Slot) -> Vec<Payout> {
    let mut rolls_by_points = BTreeMap::<u32, Vec<u16>>::new();
    for (number, roll) in Keeps::get().rolls() {
        let points = rules.pattern(slot).points(roll);
        if points > 0 && roll.five_alike().is_none() {
            rolls_by_points.entry(points).or_default().push(number as u16);
        }
    }
    rolls_by_points.into_iter().map(|(points, rolls)| Payout { points, rolls }).collect()
}

fn points_by_roll(rules: Rules, slot: Slot) -> [u8; KEEPS] {
    let mut points = [0; KEEPS];
    for (number, roll) in Keeps::get().rolls() {
        points[number] = rules.pattern(slot).points(roll) as u8;
    }
    points
}

fn most(rules: Rules, slot: Slot) -> u32 {
    Keeps::get().rolls().map(|(_, roll)| rules.pattern(slot).points(roll)).max().unwrap_or(0)
}

fn par(rules: Rules, slot: Slot) -> f64 {
    let mut turn = Turn::new(0.0);
    for (number, roll) in Keeps::get().rolls() {
        turn[number] = f64::from(rules.pattern(slot).points(roll));
    }
    turn.play_out()
}
