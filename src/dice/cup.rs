//! Turns a seed, or a script, into the dice of each roll.

use super::Face;
use super::general::{Dice, Hold, Setup};
use crate::Seat;
use crate::chance::{Origin, Purpose};

/// Which roll of a game this is. With the seed, it decides all the dice.
#[derive(Clone, Copy)]
pub(super) struct RollId {
    pub(super) seat: Seat,
    /// The seat's own turn, from 1.
    pub(super) turn: u32,
    /// The roll of that turn, from 1.
    pub(super) roll: u8,
}

/// Deals dice: from the script while it lasts, then from the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cup {
    script_dealt: usize,
}

impl Cup {
    /// Replaces each die that is not held, from the left.
    pub(super) fn roll(&mut self, setup: &Setup, roll_id: RollId, dice: Dice, hold: Hold) -> Dice {
        let (count, ways) = (setup.rules.dice(), setup.rules.keeps.ordered_rolls);
        let mut rolls = seeded_numbers(origin(setup.seed, roll_id.seat, roll_id.turn), ways);
        let seeded = dice_numbered(count, (0..roll_id.roll).fold(0, |_, _| rolls()));
        Dice::from_fn(count, |place| {
            if hold.holds(place) {
                dice[place]
            } else if let Some(&scripted) = setup.script.get(self.script_dealt) {
                self.script_dealt += 1;
                scripted
            } else {
                seeded[place]
            }
        })
    }
}

/// Each turn has its own random stream.
#[inline(always)]
pub(super) fn origin(seed: u64, seat: Seat, turn: u32) -> Origin {
    Origin::new(seed, Purpose::Dice, seat.index(), turn.into())
}

/// Gives one number below `ways` for each roll of a turn. The dice are its digits in base 6.
#[inline(always)]
pub(super) fn seeded_numbers(turn: Origin, ways: u16) -> impl FnMut() -> u32 {
    let mut chance = turn.stream();
    move || chance.below(ways.into())
}

pub(super) fn dice_numbered(count: usize, mut number: u32) -> Dice {
    Dice::from_fn(count, |_| {
        let digit = number % 6;
        number /= 6;
        Face::ALL[digit as usize]
    })
}
