//! The kinds of square on a board, which Sakreble calls fields.

/// What a square of the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Plain,
    Disabled,
    DoubleLetter,
    TripleLetter,
    DoubleWord,
    TripleWord,
}

impl Field {
    pub(crate) const ALL: [Self; 6] = [
        Self::Plain,
        Self::Disabled,
        Self::DoubleLetter,
        Self::TripleLetter,
        Self::DoubleWord,
        Self::TripleWord,
    ];

    /// Its type in a config file.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Plain => "empty-field",
            Self::Disabled => "disabled",
            Self::DoubleLetter => "two-letter-bonus",
            Self::TripleLetter => "three-letter-bonus",
            Self::DoubleWord => "two-word-bonus",
            Self::TripleWord => "three-word-bonus",
        }
    }

    /// Its character in a row of fields.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Plain => '.',
            Self::Disabled => '#',
            Self::DoubleLetter => 'd',
            Self::TripleLetter => 't',
            Self::DoubleWord => 'D',
            Self::TripleWord => 'T',
        }
    }

    pub(crate) fn letter_factor(self) -> i64 {
        match self {
            Self::DoubleLetter => 2,
            Self::TripleLetter => 3,
            _ => 1,
        }
    }

    pub(crate) fn word_factor(self) -> i64 {
        match self {
            Self::DoubleWord => 2,
            Self::TripleWord => 3,
            _ => 1,
        }
    }
}
