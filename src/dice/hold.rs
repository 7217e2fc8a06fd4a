//! The dice that a player holds back from a roll, by their places on the table.

use super::bits::Bits;
use super::{Dice, Face};

/// Which of the five dice stay as they are in a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hold(u8);

impl Hold {
    /// Roll all five.
    pub const NONE: Self = Self(0);

    pub(crate) const ALL: Self = Self(0b11111);

    /// The hold whose bit 0 is the first die, or `None` above 31.
    pub fn from_bits(bits: u8) -> Option<Self> {
        (bits <= Self::ALL.0).then_some(Self(bits))
    }

    /// Holds the leftmost dice that show `faces`, or `None` if `dice` do not show them all.
    ///
    /// ```
    /// use croupier::dice::{Face::*, Hold};
    ///
    /// let dice = [Six, One, Six, Two, Six];
    /// let pair = Hold::keeping(&[Six, Six], dice).unwrap();
    /// assert_eq!(pair.places(), [true, false, true, false, false]);
    /// assert_eq!(Hold::keeping(&[Five], dice), None);
    /// ```
    pub fn keeping(faces: &[Face], dice: Dice) -> Option<Self> {
        faces.iter().try_fold(Self::NONE, |hold, &face| {
            let place = (0..5).find(|&place| dice[place] == face && !hold.holds(place))?;
            Some(Self(hold.0 | 1 << place))
        })
    }

    /// Whether each die is held, from the left.
    pub fn places(self) -> [bool; 5] {
        std::array::from_fn(|place| self.holds(place))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn holds(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }

    pub(crate) fn kept(self, dice: Dice) -> impl Iterator<Item = Face> {
        (0..5).filter(move |&place| self.holds(place)).map(move |place| dice[place])
    }

    /// The holds that differ in the faces they keep, in the order of their bits. Of equal dice the
    /// leftmost are held. Holding all five is left out, since that is no roll.
    pub(crate) fn distinct(dice: Dice) -> impl Iterator<Item = Self> {
        /// A `u32` is a set of the 32 holds here. `HOLDING[p]` is the set of those that hold die
        /// `p`.
        const HOLDING: [u32; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
        let mut holds = !(1 << Self::ALL.0);
        for place in 0..5 {
            for left in 0..place {
                // If two dice are equal, drop the holds that take the right one without the left.
                let skips_left = HOLDING[place] & !HOLDING[left];
                holds &= !(skips_left * u32::from(dice[left] == dice[place]));
            }
        }
        Bits(holds).map(|bits| Self(bits as u8))
    }
}

impl From<[bool; 5]> for Hold {
    fn from(places: [bool; 5]) -> Self {
        Self(places.into_iter().rev().fold(0, |bits, held| bits << 1 | u8::from(held)))
    }
}
