//! A bit set of letters.

use std::ops::{BitAnd, BitOr};

use crate::words::Letter;

/// A set of letters in `W` 32-bit words. Most alphabets need one, so the search is compiled for each
/// width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LetterSet<const W: usize>(pub(super) [u32; W]);

impl<const W: usize> LetterSet<W> {
    pub(crate) const NONE: Self = Self([0; W]);
    pub(crate) const ALL: Self = Self([u32::MAX; W]);

    /// The word and the bit of a letter. The remainder spares a bounds check.
    fn place(letter: Letter) -> (usize, u32) {
        (letter.index() / 32 % W, 1 << (letter.0 % 32))
    }

    pub(crate) fn contains(self, letter: Letter) -> bool {
        let (word, bit) = Self::place(letter);
        self.0[word] & bit != 0
    }

    pub(crate) fn with(self, letter: Letter) -> Self {
        self.with_if(letter, true)
    }

    /// Spares the processor a branch that it cannot predict.
    pub(super) fn with_if(mut self, letter: Letter, is_member: bool) -> Self {
        let (word, bit) = Self::place(letter);
        self.0[word] |= bit * u32::from(is_member);
        self
    }

    pub(crate) fn without(mut self, letter: Letter) -> Self {
        let (word, bit) = Self::place(letter);
        self.0[word] &= !bit;
        self
    }

    /// How many of the set come before `letter`.
    pub(super) fn count_before(self, letter: Letter) -> usize {
        let (word, bit) = Self::place(letter);
        let earlier: u32 = self.0[..word].iter().map(|bits| bits.count_ones()).sum();
        (earlier + (self.0[word] & (bit - 1)).count_ones()) as usize
    }
}

impl<const W: usize> BitAnd for LetterSet<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for LetterSet<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> IntoIterator for LetterSet<W> {
    type Item = Letter;
    type IntoIter = Members<W>;

    fn into_iter(self) -> Members<W> {
        Members(self.0)
    }
}

impl<const W: usize> FromIterator<Letter> for LetterSet<W> {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::NONE, Self::with)
    }
}

/// The letters of a set, in order.
pub(crate) struct Members<const W: usize>([u32; W]);

impl<const W: usize> Iterator for Members<W> {
    type Item = Letter;

    fn next(&mut self) -> Option<Letter> {
        let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let letter = Letter((32 * word as u32 + bits.trailing_zeros()) as u8);
        *bits &= *bits - 1;
        Some(letter)
    }
}
