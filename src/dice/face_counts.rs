//! Dice with their order forgotten.

use super::Face;
use super::hold::Dice;

/// How many dice show each face. Scoring never depends on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FaceCounts([u8; 6]);

impl FaceCounts {
    pub(crate) fn of(faces: impl IntoIterator<Item = Face>) -> Self {
        // One byte a face, summed in a `u64`. That is faster than incrementing an array.
        let counts: u64 = faces.into_iter().map(|face| 1 << (8 * face.index())).sum();
        Self(std::array::from_fn(|face| counts.to_le_bytes()[face]))
    }

    /// Numbers the sets of equally many dice from 0, by the combinatorial number system.
    #[inline]
    pub(crate) fn rank(self) -> usize {
        /// By the face, and by how many dice show that face or a lower one.
        const BINOMIALS: [[u8; 7]; 5] = [
            [0, 1, 2, 3, 4, 5, 6],
            [0, 1, 3, 6, 10, 15, 21],
            [0, 1, 4, 10, 20, 35, 56],
            [0, 1, 5, 15, 35, 70, 126],
            [0, 1, 6, 21, 56, 126, 252],
        ];
        let mut dice = 0;
        let terms = BINOMIALS.iter().zip(self.0).map(|(binomials, count)| {
            dice += usize::from(count);
            usize::from(binomials[dice])
        });
        terms.sum()
    }

    /// These dice and `count` more.
    pub(crate) fn with(mut self, count: u8, face: Face) -> Self {
        self.0[face.index()] += count;
        self
    }

    pub(crate) fn count(self, face: Face) -> u8 {
        self.0[face.index()]
    }

    pub(crate) fn sum(self) -> u32 {
        Face::ALL.into_iter().map(|face| u32::from(self.count(face) * face.pips())).sum()
    }

    /// The faces that show, lowest first.
    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.count(face) > 0)
    }

    /// The face that shows just `count` times, if one does.
    #[inline]
    pub(crate) fn alike(self, count: u8) -> Option<Face> {
        self.0.iter().position(|&own| own == count).map(|index| Face::ALL[index])
    }

    pub(crate) fn contains(self, part: Self) -> bool {
        self.0.iter().zip(part.0).all(|(&own, needed)| own >= needed)
    }
}

impl From<Dice> for FaceCounts {
    #[inline]
    fn from(dice: Dice) -> Self {
        Self::of(dice.iter().copied())
    }
}
