//! Dice with their order forgotten.

use super::bits::Bits;
use super::{Dice, Face};

/// The ways that five dice can fall, order aside.
pub(crate) const ROLLS: usize = 252;

/// How many dice show each face. Scoring never depends on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FaceCounts([u8; 6]);

impl FaceCounts {
    pub(crate) fn of(faces: impl IntoIterator<Item = Face>) -> Self {
        // One byte a face, summed in a `u64`. That is faster than incrementing an array.
        let counts: u64 = faces.into_iter().map(|face| 1 << (8 * face.index())).sum();
        Self(std::array::from_fn(|face| counts.to_le_bytes()[face]))
    }

    /// Each of the [`ROLLS`].
    pub(crate) fn every_roll() -> impl Iterator<Item = Self> {
        let splits = (0..1_u16 << 10).filter(|bits| bits.count_ones() == 5);
        // Stars and bars: of ten bits, the five set ones are dice, and each clear one moves on to
        // the next face.
        splits.map(|bits| {
            let dice = (0..).zip(Bits(bits.into()));
            Self::of(dice.map(|(earlier_dice, place)| Face::ALL[place - earlier_dice]))
        })
    }

    /// A distinct index below [`ROLLS`] for each roll of five dice, by the combinatorial number
    /// system.
    #[inline]
    pub(crate) fn roll_index(self) -> usize {
        /// By the face, and by how many dice show that face or a lower one.
        const BINOMIALS: [[u8; 6]; 5] = [
            [0, 1, 2, 3, 4, 5],
            [0, 1, 3, 6, 10, 15],
            [0, 1, 4, 10, 20, 35],
            [0, 1, 5, 15, 35, 70],
            [0, 1, 6, 21, 56, 126],
        ];
        let mut dice = 0;
        let terms = BINOMIALS.iter().zip(self.0).map(|(binomials, count)| {
            dice += usize::from(count);
            usize::from(binomials[dice])
        });
        terms.sum()
    }

    /// These dice and one more.
    pub(crate) fn with(mut self, face: Face) -> Self {
        self.0[face.index()] += 1;
        self
    }

    pub(crate) fn count(self, face: Face) -> u8 {
        self.0[face.index()]
    }

    pub(crate) fn sum(self) -> u32 {
        Face::ALL.into_iter().map(|face| u32::from(self.count(face) * face.pips())).sum()
    }

    /// The faces that show at least `count` times, highest first.
    pub(crate) fn alike(self, count: u8) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().rev().filter(move |&face| self.count(face) >= count)
    }

    pub(crate) fn five_alike(self) -> Option<Face> {
        self.0.iter().position(|&count| count == 5).map(|index| Face::ALL[index])
    }

    pub(crate) fn is_full_house(self) -> bool {
        self.0.contains(&3) && self.0.contains(&2)
    }

    pub(crate) fn has_run(self, length: usize) -> bool {
        self.0.windows(length).any(|run| !run.contains(&0))
    }
}

impl From<Dice> for FaceCounts {
    fn from(dice: Dice) -> Self {
        Self::of(dice)
    }
}
