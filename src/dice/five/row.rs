//! The rows of a score card, which other games call boxes or categories.

use std::fmt;

use crate::dice::rules::USUAL_ROWS;

/// A row of the score card. [`Rules::rows`](super::Rules::rows) says which ones a card has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Row {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Kiriki,
    Yahtzee,
    Yatzy,
    Chance,
}

impl Row {
    const ALL: &[Self] = &[
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::OnePair,
        Self::TwoPairs,
        Self::ThreeOfAKind,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Kiriki,
        Self::Yahtzee,
        Self::Yatzy,
        Self::Chance,
    ];

    /// The row's name in the protocol, such as `full_house`.
    pub fn name(self) -> &'static str {
        USUAL_ROWS[self as usize].0
    }

    /// The row's heading on a printed card, such as `Full House`.
    pub fn label(self) -> &'static str {
        USUAL_ROWS[self as usize].1
    }

    /// It must be a row of one of the [`Rules`](super::Rules).
    pub(super) fn named(name: &str) -> Self {
        *Self::ALL.iter().find(|row| row.name() == name).expect("it is one of these")
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
