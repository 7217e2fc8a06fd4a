//! Five dice packed in 15 bits. A reroll is then two masks, and the bits index a table of what each
//! hold keeps.

use std::sync::LazyLock;

use crate::dice::cup::dice_numbered;
use crate::dice::keeps::KeepsByHold;
use crate::dice::{Dice, Face, Hold, ORDERED_ROLLS};

const BITS_A_DIE: usize = 3;
const CODES: usize = 1 << (5 * BITS_A_DIE);

#[derive(Clone, Copy)]
pub(super) struct PackedDice(u16);

pub(super) struct DiceTables {
    by_number: Vec<PackedDice>,
    /// The bits of the held dice, by the hold's bits.
    held: [u16; 32],
    holds: Box<[KeepsByHold; CODES]>,
}

impl DiceTables {
    pub(super) fn get() -> &'static Self {
        static SHARED: LazyLock<DiceTables> = LazyLock::new(DiceTables::build);
        &SHARED
    }

    fn build() -> Self {
        let pack = |digits: [usize; 5]| {
            digits.iter().rfold(0, |code, &digit| code << BITS_A_DIE | digit as u16)
        };
        let packed = |dice: Dice| PackedDice(pack(dice.map(Face::index)));
        let every = || (0..ORDERED_ROLLS.into()).map(dice_numbered);
        let mut holds = vec![KeepsByHold::of([Face::One; 5]); CODES];
        every().for_each(|dice| holds[usize::from(packed(dice).0)] = KeepsByHold::of(dice));
        let held = |bits| Hold::from_bits(bits as u8).unwrap_or_default().places();
        Self {
            by_number: every().map(packed).collect(),
            held: std::array::from_fn(|bits| pack(held(bits).map(|is| usize::from(is) * 0b111))),
            holds: holds.try_into().ok().expect("there is one for each code"),
        }
    }

    #[inline(always)]
    pub(super) fn numbered(&self, number: u32) -> PackedDice {
        self.by_number[number as usize]
    }

    #[inline(always)]
    pub(super) fn roll(
        &self,
        PackedDice(dice): PackedDice,
        hold_bits: u32,
        PackedDice(fresh): PackedDice,
    ) -> PackedDice {
        let held = self.held[hold_bits as usize % 32];
        PackedDice(dice & held | fresh & !held)
    }

    #[inline(always)]
    pub(super) fn holds(&self, PackedDice(dice): PackedDice) -> &KeepsByHold {
        &self.holds[usize::from(dice) % CODES]
    }
}
