//! Turns a seed, or a script, into the dice of each roll.

use super::{Dice, Face, Hold, ORDERED_ROLLS, ROLLS_A_TURN, Setup};
use crate::Seat;
use crate::chance::{Chance, Purpose};

/// Which roll of a game this is. With the seed, it decides all five dice.
#[derive(Clone, Copy)]
pub(super) struct RollId {
    pub(super) seat: Seat,
    /// The seat's own turn, from 1.
    pub(super) turn: u32,
    /// The rolls that remain after this one.
    pub(super) rolls_left: u8,
}

/// Deals dice: from the script while it lasts, then from the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cup {
    script_dealt: usize,
}

impl Cup {
    /// Replaces each die that is not held, from the left.
    pub(super) fn roll(&mut self, setup: &Setup, roll_id: RollId, dice: Dice, hold: Hold) -> Dice {
        let mut rolls = seeded_numbers(setup.seed, roll_id.seat, roll_id.turn);
        let seeded = dice_numbered((roll_id.rolls_left..ROLLS_A_TURN).fold(0, |_, _| rolls()));
        std::array::from_fn(|place| {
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

/// Gives one number for each roll of a turn, from that turn's own random stream. The five dice are
/// its digits in base 6.
#[inline(always)]
pub(super) fn seeded_numbers(seed: u64, seat: Seat, turn: u32) -> impl FnMut() -> u32 {
    let mut chance = Chance::new(seed, Purpose::Dice, seat.index(), turn.into());
    move || chance.below(ORDERED_ROLLS.into())
}

pub(super) fn dice_numbered(number: u32) -> Dice {
    std::array::from_fn(|place| Face::ALL[(number / 6_u32.pow(place as u32) % 6) as usize])
}
