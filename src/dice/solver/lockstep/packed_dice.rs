//! Five dice packed in 15 bits. A reroll is then two masks, and the bits index a table of what each
//! hold keeps.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u8x32};

use super::{DICE, ORDERED_ROLLS, PARTIAL_KEEPS};
use crate::dice::Face;
use crate::dice::cup::dice_numbered;
use crate::dice::general::{Dice, Hold};
use crate::dice::keeps::Keeps;

const BITS_A_DIE: usize = 3;
const CODES: usize = 1 << (DICE * BITS_A_DIE);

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
        let pack = |digits: [usize; DICE]| {
            digits.iter().rfold(0, |code, &digit| code << BITS_A_DIE | digit as u16)
        };
        let packed =
            |dice: Dice| PackedDice(pack(std::array::from_fn(|place| dice[place].index())));
        let every = || (0..ORDERED_ROLLS.into()).map(|number| dice_numbered(DICE, number));
        let mut holds = vec![KeepsByHold::of(Dice::from_fn(DICE, |_| Face::One)); CODES];
        every().for_each(|dice| holds[usize::from(packed(dice).0)] = KeepsByHold::of(dice));
        let held = |bits| std::array::from_fn(|place| Hold(bits as u8).holds(place));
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

/// The keep that each hold leaves of one roll, by the hold's bits.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct KeepsByHold([u8; 32]);

impl KeepsByHold {
    fn of(dice: Dice) -> Self {
        let mut keeps = Keeps::of(DICE).by_hold(dice);
        // Holding all five leaves a whole roll. Its number fits a byte only with this offset.
        keeps[31] -= PARTIAL_KEEPS as u16;
        Self(std::array::from_fn(|bits| keeps[bits] as u8))
    }

    /// The keeps of the 31 holds that leave a die to roll.
    #[inline(always)]
    pub(super) fn keeps(&self) -> &[u8] {
        &self.0[..31]
    }

    /// The bits of the lowest hold that leaves `keep`, if one does.
    #[inline(always)]
    pub(super) fn first_that_leaves<S: Simd>(&self, simd: S, keep: u8) -> u32 {
        u8x32::from_slice(simd, &self.0).simd_eq(keep).to_bitmask().trailing_zeros()
    }

    #[inline(always)]
    pub(super) fn roll(&self) -> usize {
        PARTIAL_KEEPS + usize::from(self.0[31])
    }
}
