//! The six faces of a die.

/// The side of a die that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Face {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
}

impl Face {
    /// Every face, lowest first.
    pub const ALL: [Self; 6] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    /// The face with that many pips, if a die has one.
    pub fn new(pips: u8) -> Option<Self> {
        Self::ALL.get(usize::from(pips).checked_sub(1)?).copied()
    }

    /// The number of pips, from 1 to 6.
    pub const fn pips(self) -> u8 {
        self as u8
    }

    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }
}
