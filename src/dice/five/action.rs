//! Moves, and what comes of them.

use super::{Dice, Row, Rules, narrowed, widened};
use crate::dice::{Face, general};
use crate::text::join;

/// Which of the five dice stay as they are in a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hold(pub(super) general::Hold);

/// One decision in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Roll the dice that are not held.
    Roll(Hold),
    /// Write the dice into a row, which ends the turn.
    Score(Row),
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The dice were rolled.
    #[non_exhaustive]
    Rolled {
        /// The dice before the roll.
        before: Dice,
        /// The dice after it.
        dice: Dice,
        /// The rolls that remain in this turn.
        rolls_left: u8,
    },
    /// The dice were written.
    #[non_exhaustive]
    Scored {
        /// The dice that were written.
        dice: Dice,
        /// The points added to the row.
        points: u32,
        /// The upper bonus, if this move earned it, or 0.
        bonus: u32,
        /// 100 if this was a joker that earned it, or 0.
        extra: u32,
        /// Whether this was a repeat Kiriki, which fills no row.
        repeat: bool,
        /// The player's total afterwards.
        total: u32,
    },
}

/// Why a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Every card is full.
    #[error("the game is over")]
    GameOver,
    /// The turn has had its three rolls.
    #[error("no rolls are left; score one of the open rows: {}", join(.open))]
    NoRollsLeft {
        /// The rows that may be written.
        open: Vec<Row>,
    },
    /// A roll must roll at least one die.
    #[error("all five dice are held; release one, or score a row")]
    AllHeld,
    /// The row belongs to another rule set.
    #[error("a {rules} card has no row {row}; open rows: {}", join(.open))]
    NoSuchRow {
        /// The rules of this game.
        rules: Rules,
        /// The row that was asked for.
        row: Row,
        /// The rows that may be written.
        open: Vec<Row>,
    },
    /// The row is filled and takes no repeat.
    #[error("{row} is filled; open rows: {}", join(.open))]
    RowFilled {
        /// The row that was asked for.
        row: Row,
        /// The rows that may be written.
        open: Vec<Row>,
    },
    /// The row is open, but the forced joker must go elsewhere.
    #[error("this joker may not go in {row}; it must go in: {}", join(.open))]
    JokerForced {
        /// The row that was asked for.
        row: Row,
        /// The rows that may be written.
        open: Vec<Row>,
    },
}

impl Hold {
    /// Roll all five.
    pub const NONE: Self = Self(general::Hold::NONE);

    /// The hold whose bit 0 is the first die, or `None` above 31.
    pub fn from_bits(bits: u8) -> Option<Self> {
        (bits < 32).then_some(Self(general::Hold(bits)))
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
        general::Hold::keeping(faces, widened(dice)).map(Self)
    }

    /// Whether each die is held, from the left.
    pub fn places(self) -> [bool; 5] {
        std::array::from_fn(|place| self.0.holds(place))
    }
}

impl From<[bool; 5]> for Hold {
    fn from(places: [bool; 5]) -> Self {
        Self(general::Hold::of_places(&places))
    }
}

impl Move {
    /// `rows` are those of the card.
    #[inline]
    pub(super) fn of(action: general::Move, rows: &[Row]) -> Self {
        match action {
            general::Move::Roll(hold) => Self::Roll(Hold(hold)),
            general::Move::Enter { hold, .. } => Self::Roll(Hold(hold.unwrap_or_default())),
            general::Move::Score(slot) | general::Move::Write { slot, .. } => {
                Self::Score(rows[slot])
            }
        }
    }
}

impl Outcome {
    pub(super) fn of(outcome: general::Outcome) -> Self {
        match outcome {
            general::Outcome::Rolled { before, dice, rolls_left } => {
                Self::Rolled { before: narrowed(before), dice: narrowed(dice), rolls_left }
            }
            general::Outcome::Scored { dice, points, bonus, extra, repeat, total } => {
                Self::Scored { dice: narrowed(dice), points, bonus, extra, repeat, total }
            }
        }
    }
}

impl Refusal {
    pub(super) fn of(refusal: general::Refusal) -> Self {
        use general::Refusal::*;
        let rows = |names: Vec<String>| names.iter().map(|name| Row::named(name)).collect();
        match refusal {
            GameOver => Self::GameOver,
            NoRollsLeft { open } => Self::NoRollsLeft { open: rows(open) },
            AllHeld { .. } => Self::AllHeld,
            RowFilled { row, open } => Self::RowFilled { row: Row::named(&row), open: rows(open) },
            JokerForced { row, open } => {
                Self::JokerForced { row: Row::named(&row), open: rows(open) }
            }
            other => unreachable!("only other rules or real dice give this: {other}"),
        }
    }
}
