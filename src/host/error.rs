//! Why a command is refused.

use super::{GameKind, MAX_JOBS, MAX_LISTED_MOVES, MAX_NAME_CHARS, MAX_TABLES};
use crate::dice::general as dice;
use crate::table::Declined;
use crate::text::excerpt;
use crate::words::FileError;
use crate::{Seat, words};

/// Why a command is refused. It has then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The host has no table of this name.
    #[error("table \"{}\" has no game", excerpt(.0))]
    NoGame(String),
    /// The host holds all the tables that it may.
    #[error("the engine holds {MAX_TABLES} tables already; close one first")]
    TooManyTables,
    /// A name has this many characters, which is too many.
    #[error("a name has at most {MAX_NAME_CHARS} characters, not {0}")]
    NameTooLong(usize),
    /// No rule set or config has that name.
    #[error("{0}")]
    UnknownRules(String),
    /// The rule set is too large to solve.
    #[error("{0}")]
    InvalidRules(String),
    /// No word list has that name, or the words that a log was played with.
    #[error("{0}")]
    UnknownLexicon(String),
    /// The word list cannot be read, or does not fit the config.
    #[error("{0}")]
    InvalidLexicon(String),
    /// The game cannot seat these players.
    #[error("{0}")]
    InvalidPlayers(String),
    /// The game cannot start from this position.
    #[error("position: {0}")]
    InvalidPosition(String),
    /// A text is no position in CGP, or none that its config can have.
    #[error("cgp: {0}")]
    InvalidCgp(String),
    /// A log or a GCG record cannot be read, or does not follow its rules.
    #[error(transparent)]
    InvalidRecord(FileError),
    /// The game cannot be written in that format.
    #[error("{0}")]
    Unwritable(String),
    /// The move or the goal is not one of this game, which the table plays.
    #[error("this table plays {}", .0.name())]
    WrongGame(GameKind),
    /// The rules of dice do not allow the move.
    #[error(transparent)]
    Dice(#[from] dice::Refusal),
    /// The rules of the word game do not allow the move.
    #[error(transparent)]
    Words(#[from] words::Refusal),
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// A computer is to move.
    #[error("{0} is to move and a computer plays it")]
    ComputersTurn(Seat),
    /// A caller is to move.
    #[error("{0} is to move and no computer plays it")]
    CallersTurn(Seat),
    /// The game has no such seat.
    #[error("there is no seat {seat}; the last is seat {}", .seats - 1)]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was asked for.
        seat: usize,
        /// How many it has.
        seats: usize,
    },
    /// The move was chosen in a position that the game has left.
    #[error("the game has moved on since this move was chosen")]
    StaleMove,
    /// This seat has left the game already.
    #[error("{0} has resigned already")]
    HasResigned(Seat),
    /// No caller has moved yet.
    #[error("no caller has moved yet, so there is nothing to undo")]
    NothingToUndo,
    /// No undo came after the last move.
    #[error("no move has been taken back since the last was made, so there is nothing to redo")]
    NothingToRedo,
    /// A game for one has no chance to win.
    #[error("a game for one has nobody to beat")]
    NoOpponent,
    /// There are too many moves to list.
    #[error("there are more than {MAX_LISTED_MOVES} plays; hint lists the best")]
    TooManyMoves,
    /// A ranked game does not allow this. The text says what.
    #[error("a ranked game {0}")]
    Ranked(&'static str),
    /// This seat has earned no entry.
    #[error("seat {0} has no stored score from a ranked game at this table")]
    NoScore(usize),
    /// The scores cannot be read or written.
    #[error("{0}")]
    ScoresUnavailable(String),
    /// The host has no job of this number.
    #[error(
        "there is no job {0}; a job goes when it is cancelled, or when its game leaves the table"
    )]
    NoSuchJob(u64),
    /// The host holds all the open jobs that it may.
    #[error("{MAX_JOBS} jobs are open already; cancel one, or poll one until it is done")]
    TooManyJobs,
}

impl<R: Into<Self>> From<Declined<R>> for Error {
    fn from(declined: Declined<R>) -> Self {
        match declined {
            Declined::GameOver => Self::GameOver,
            Declined::ComputersTurn(seat) => Self::ComputersTurn(seat),
            Declined::CallersTurn(seat) => Self::CallersTurn(seat),
            Declined::NothingToUndo => Self::NothingToUndo,
            Declined::NothingToRedo => Self::NothingToRedo,
            Declined::HasResigned(seat) => Self::HasResigned(seat),
            Declined::ResultStands => Self::Ranked("that is over cannot be undone"),
            Declined::Illegal(refusal) => refusal.into(),
        }
    }
}

pub(crate) fn check_name(name: &str) -> Result<(), Error> {
    match name.chars().count() {
        ..=MAX_NAME_CHARS => Ok(()),
        length => Err(Error::NameTooLong(length)),
    }
}
