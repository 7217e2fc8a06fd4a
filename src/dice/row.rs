//! The rows of a score card, which other games call boxes or categories.

use std::fmt;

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
    pub(crate) const ALL: &[Self] = &[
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
        self.name_and_label().0
    }

    /// The row's heading on a printed card, such as `Full House`.
    pub fn label(self) -> &'static str {
        self.name_and_label().1
    }

    fn name_and_label(self) -> (&'static str, &'static str) {
        match self {
            Self::Ones => ("ones", "1s"),
            Self::Twos => ("twos", "2s"),
            Self::Threes => ("threes", "3s"),
            Self::Fours => ("fours", "4s"),
            Self::Fives => ("fives", "5s"),
            Self::Sixes => ("sixes", "6s"),
            Self::OnePair => ("one_pair", "One Pair"),
            Self::TwoPairs => ("two_pairs", "Two Pairs"),
            Self::ThreeOfAKind => ("three_of_a_kind", "3 of a Kind"),
            Self::FourOfAKind => ("four_of_a_kind", "4 of a Kind"),
            Self::FullHouse => ("full_house", "Full House"),
            Self::SmallStraight => ("small_straight", "Small Straight"),
            Self::LargeStraight => ("large_straight", "Large Straight"),
            Self::Kiriki => ("kiriki", "Kiriki"),
            Self::Yahtzee => ("yahtzee", "Yahtzee"),
            Self::Yatzy => ("yatzy", "Yatzy"),
            Self::Chance => ("chance", "Chance"),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
