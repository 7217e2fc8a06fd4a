//! Moves, and what comes of them.

use super::general::{Dice, Hold, Slot};
use super::rules::spelled;
use crate::text::join;

/// One decision in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Roll the dice that are not held.
    Roll(Hold),
    /// Write the dice into a row, which ends the turn.
    Score(Slot),
    /// Say how real dice fell.
    Enter {
        /// Every face that now shows, in any order.
        dice: Dice,
        /// Which of the earlier dice were held, if that is known.
        hold: Option<Hold>,
    },
    /// Write the points of a turn whose real dice nobody entered.
    Write {
        /// The row.
        slot: Slot,
        /// What the row gets.
        points: u32,
        /// What a later roll of all alike earned on top. By default the least that fits the points.
        extra: Option<u32>,
        /// The rolls that the turn left unused. By default the saved rolls stay as they were.
        rolls_left: Option<u8>,
    },
}

impl Move {
    /// The same, with all that may have been held of the dice `before` where nobody said what was.
    pub(crate) fn with_hold(self, before: Dice) -> Self {
        match self {
            Self::Enter { dice, hold: None } => {
                Self::Enter { dice, hold: Some(Hold::possible(before, dice)) }
            }
            _ => self,
        }
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// A row was written.
    #[non_exhaustive]
    Scored {
        /// The dice that were written, or none if only the points were given.
        dice: Dice,
        /// The points added to the row.
        points: u32,
        /// The upper bonus, if this move earned it, or 0.
        bonus: u32,
        /// What a later roll of all alike earned on top, or 0.
        extra: u32,
        /// Whether this was a repeat, which fills no row.
        repeat: bool,
        /// The player's total afterwards.
        total: u32,
    },
}

/// Why a move is not allowed. Rows are given by their names, and `open` has those that may be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("no rolls are left; score one of the open rows: {}", join(.open))]
    NoRollsLeft { open: Vec<String> },
    #[error("all {} dice are held; release one, or score a row", spelled(*.dice))]
    AllHeld { dice: usize },
    #[error("the card has no row {slot}; its last is row {}", .rows - 1)]
    NoSuchRow { slot: Slot, rows: usize },
    #[error("{row} is filled; open rows: {}", join(.open))]
    RowFilled { row: String, open: Vec<String> },
    #[error("this joker may not go in {row}; it must go in: {}", join(.open))]
    JokerForced { row: String, open: Vec<String> },
    #[error("these rules fill the card from the top, so {row} must wait; write in: {}", join(.open))]
    OutOfOrder { row: String, open: Vec<String> },
    #[error("no dice have been entered in this turn")]
    NoDice,
    #[error("the players roll real dice in this game, so a roll needs the faces that show")]
    NeedsDice,
    #[error("the seed deals this game, so it takes no dice or points from a player")]
    DealtBySeed,
    #[error("a roll has {expected} dice, not {given}")]
    DiceCount { expected: usize, given: usize },
    #[error("the dice that were held show {}, and the new dice lack that", join(.held))]
    HeldDiceChanged { held: Vec<u8> },
    #[error("{0}")]
    ImpossiblePoints(String),
    #[error("a turn has at most {most} rolls left, not {given}")]
    ImpossibleRolls { most: u8, given: u8 },
}
