//! Moves, and what comes of them.

use super::{Dice, Hold, Row, Rules, join};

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
