//! The dice on the table, and which of them a player holds back from a roll.

use std::fmt;
use std::ops::Deref;

use super::Face;
use super::bits::Bits;
use super::rules::MAX_DICE;

/// Up to six dice, from the left. A turn of real dice opens with none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    /// Those past the count show one.
    faces: [Face; MAX_DICE],
    count: u8,
}

/// Which dice stay as they are in a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hold(pub(crate) u8);

impl Dice {
    pub(crate) const NONE: Self = Self { faces: [Face::One; _], count: 0 };

    /// `None` for more than six.
    pub fn new(faces: &[Face]) -> Option<Self> {
        (faces.len() <= MAX_DICE).then(|| Self::from_fn(faces.len(), |place| faces[place]))
    }

    #[inline]
    pub(crate) fn from_fn(count: usize, mut face: impl FnMut(usize) -> Face) -> Self {
        let faces =
            std::array::from_fn(|place| if place < count { face(place) } else { Face::One });
        Self { faces, count: count as u8 }
    }
}

impl Deref for Dice {
    type Target = [Face];

    #[inline]
    fn deref(&self) -> &[Face] {
        &self.faces[..self.count.into()]
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl Hold {
    /// Roll all.
    pub const NONE: Self = Self(0);

    /// Holds the leftmost dice that show `faces`, or `None` if `dice` do not show them all.
    pub fn keeping(faces: &[Face], dice: Dice) -> Option<Self> {
        faces.iter().try_fold(Self::NONE, |hold, &face| hold.and(face, dice))
    }

    /// Whether the die at this place, from 0 at the left, is held.
    pub fn holds(self, place: usize) -> bool {
        place < MAX_DICE && self.0 >> place & 1 == 1
    }

    pub(crate) const fn all(dice: usize) -> Self {
        Self((1 << dice) - 1)
    }

    pub(crate) fn of_places(places: &[bool]) -> Self {
        Self(places.iter().rfold(0, |bits, &held| bits << 1 | u8::from(held)))
    }

    /// The most that can have been held in a roll from `before` to `after`. One die at least rolls.
    pub(crate) fn possible(before: Dice, after: Dice) -> Self {
        let common =
            after.iter().fold(Self::NONE, |own, &face| own.and(face, before).unwrap_or(own));
        if common == Self::all(before.len()) { Self(common.0 >> 1) } else { common }
    }

    /// Also holds the leftmost free die that shows `face`.
    fn and(self, face: Face, dice: Dice) -> Option<Self> {
        let place = (0..dice.len()).find(|&place| dice[place] == face && !self.holds(place))?;
        Some(Self(self.0 | 1 << place))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn kept(self, dice: Dice) -> impl Iterator<Item = Face> {
        (0..dice.len()).filter(move |&place| self.holds(place)).map(move |place| dice[place])
    }

    /// The hold of the same faces that takes the leftmost of equal dice.
    pub(crate) fn leftmost(self, dice: Dice) -> Self {
        self.kept(dice).fold(Self::NONE, |hold, face| hold.and(face, dice).unwrap_or(hold))
    }

    /// The same faces held among other dice, in their old places if they are still there.
    pub(crate) fn moved(self, before: Dice, after: Dice) -> Option<Self> {
        if self.kept(before).eq(self.kept(after)) {
            return Some(self);
        }
        self.kept(before).try_fold(Self::NONE, |hold, face| hold.and(face, after))
    }

    /// The holds that differ in the faces they keep, in the order of their bits. Of equal dice the
    /// leftmost are held. Holding all is left out, since that is no roll.
    pub(crate) fn distinct(dice: Dice) -> impl Iterator<Item = Self> {
        /// A `u64` is a set of holds here. `HOLDING[p]` is the set of those that hold die `p`.
        const HOLDING: [u64; MAX_DICE] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        let mut holds = ((1 << Self::all(dice.len()).0) - 1) | u64::from(dice.is_empty());
        for place in 0..dice.len() {
            for left in 0..place {
                // If two dice are equal, drop the holds that take the right one without the left.
                let skips_left = HOLDING[place] & !HOLDING[left];
                holds &= !(skips_left * u64::from(dice[left] == dice[place]));
            }
        }
        Bits(holds).map(|bits| Self(bits as u8))
    }
}
