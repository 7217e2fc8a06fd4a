//! Five dice in 15 bits, so that a roll is two masks and a table tells what each hold keeps.

use std::sync::LazyLock;

use crate::dice::cup::dice_numbered;
use crate::dice::keeps::Holds;
use crate::dice::{Dice, Face, Hold, ORDERED_ROLLS};

const BITS_A_DIE: usize = 3;
const CODES: usize = 1 << (5 * BITS_A_DIE);

#[derive(Clone, Copy)]
pub(super) struct Throw(u16);

pub(super) struct Throws {
    by_number: Vec<Throw>,
    /// The bits of the held dice, by the hold's bits.
    held: [u16; 32],
    holds: Box<[Holds; CODES]>,
}

impl Throws {
    pub(super) fn get() -> &'static Self {
        static SHARED: LazyLock<Throws> = LazyLock::new(Throws::build);
        &SHARED
    }

    fn build() -> Self {
        let pack = |digits: [usize; 5]| {
            digits.iter().rfold(0, |code, &digit| code << BITS_A_DIE | digit as u16)
        };
        let throw = |dice: Dice| Throw(pack(dice.map(Face::index)));
        let every = || (0..ORDERED_ROLLS.into()).map(dice_numbered);
        let mut holds = vec![Holds::of([Face::One; 5]); CODES];
        every().for_each(|dice| holds[usize::from(throw(dice).0)] = Holds::of(dice));
        let held = |bits| Hold::from_bits(bits as u8).unwrap_or_default().places();
        Self {
            by_number: every().map(throw).collect(),
            held: std::array::from_fn(|bits| pack(held(bits).map(|is| usize::from(is) * 0b111))),
            holds: holds.try_into().ok().expect("there is one for each code"),
        }
    }

    #[inline(always)]
    pub(super) fn numbered(&self, number: u32) -> Throw {
        self.by_number[number as usize]
    }

    #[inline(always)]
    pub(super) fn roll(&self, Throw(dice): Throw, hold_bits: u32, Throw(fresh): Throw) -> Throw {
        let held = self.held[hold_bits as usize % 32];
        Throw(dice & held | fresh & !held)
    }

    #[inline(always)]
    pub(super) fn holds(&self, Throw(dice): Throw) -> &Holds {
        &self.holds[usize::from(dice) % CODES]
    }
}
