//! The `error` event, and the code that each cause gets.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

use crate::json::{Fault, ReadError};
use crate::table::Declined;
use crate::text::advised;

/// The kind of error. Codes keep their meaning, and later versions may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ErrorCode")]
pub(crate) enum Code {
    /// The line is not UTF-8.
    InvalidUtf8,
    /// The line is not one whole JSON value.
    InvalidJson,
    /// The line is JSON, but not an object.
    NotAnObject,
    /// The line is longer than 1 MiB.
    LineTooLong,
    /// Lists and objects nest more than 32 deep.
    TooDeep,
    /// The engine already holds 100,000 tables.
    TooManyTables,
    /// A name has more than 64 characters.
    NameTooLong,
    /// `cmd` names no command.
    UnknownCommand,
    /// The command has no such field.
    UnknownField,
    /// A required field is left out.
    MissingField,
    /// A field is given twice.
    DuplicateField,
    /// A field has the wrong JSON type.
    WrongType,
    /// A field has the right type, but a value that it cannot take.
    InvalidValue,
    /// `rules` names no rule set or config.
    UnknownRules,
    /// `lexicon` names no word list, or the engine lacks the list that a log was played with.
    UnknownLexicon,
    /// The word list cannot be read, or has no word in the config's letters.
    InvalidLexicon,
    /// The game cannot seat that many players, or a handicap makes no sense.
    InvalidPlayers,
    /// `position` has a row, a value, a tile or a seat that its game cannot have.
    InvalidPosition,
    /// The table has no game.
    NoGame,
    /// The move belongs to the other game.
    WrongGame,
    /// `view` is a seat that the game does not have.
    NoSuchSeat,
    /// The answer would show a rack that the view hides.
    RackHidden,
    /// There are more than 500,000 moves to list.
    TooManyMoves,
    /// The game is over.
    GameOver,
    /// A computer is to move, so only `step` can.
    NotYourTurn,
    /// A caller is to move, so `step` cannot.
    NotComputersTurn,
    /// The turn has had its three rolls.
    NoRollsLeft,
    /// The roll holds all five dice.
    AllHeld,
    /// `keep` lists faces that the dice do not show.
    NotShowing,
    /// The card has no such row.
    UnknownRow,
    /// The row is filled and takes no repeat.
    RowFilled,
    /// The row is open, but the forced joker must go elsewhere.
    JokerForced,
    /// The objective `win` needs a second seat.
    NoOpponent,
    /// A character is no letter of the config.
    UnknownLetter,
    /// The word runs off the board.
    OffBoard,
    /// An offset in `blanks` lies outside the word.
    NoSuchOffset,
    /// A tile would go on another.
    FieldOccupied,
    /// A tile would go on a disabled field.
    FieldDisabled,
    /// The tiles are not in one row or one column.
    NotInLine,
    /// The tiles leave a gap.
    Gap,
    /// The move takes no tile from the rack.
    NoTiles,
    /// `word` leaves out tiles that lie just before or after it.
    WordNotWhole,
    /// The word has one letter.
    WordTooShort,
    /// The play touches no tile on the board.
    NotConnected,
    /// The opening does not cover the start field, or does not begin there when it must.
    StartField,
    /// The rack lacks a tile that the move takes.
    MissingTile,
    /// The play makes a word that the list lacks.
    UnknownWord,
    /// The bag has too few tiles for an exchange.
    BagTooLow,
    /// Challenges are off, or the last move was no play.
    NothingToChallenge,
    /// The last play ends the game, so only `challenge` and `pass` remain.
    ChallengeOrPass,
    /// No caller has moved yet.
    NothingToUndo,
    /// A ranked game does not allow this.
    NotWhileRanked,
    /// That seat has earned no entry at this table.
    NoScore,
    /// The file of scores cannot be read or written.
    ScoresUnavailable,
    /// The log would not fit in a `load`.
    LogTooLong,
    /// `lines` is not a log that this version can read.
    InvalidLog,
    /// The log records something that its seed and rules do not give.
    LogMismatch,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Failure {
    /// The kind of error, for programs.
    pub(super) code: Code,
    /// The cause and the fix, for people. Its wording may change.
    pub(crate) message: String,
    /// The command's field that is at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// The place inside that field, such as `players[1].bot`, if the fault lies deeper.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
}

impl Failure {
    pub(super) fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), field: None, path: None }
    }

    pub(super) fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub(super) fn advising(self, fix: &str) -> Self {
        Self { message: advised(&self.message, fix), ..self }
    }

    pub(super) fn of_players(why: impl Display) -> Self {
        Self::new(Code::InvalidPlayers, why.to_string()).in_field("players")
    }

    pub(super) fn of_position(why: impl Display) -> Self {
        Self::new(Code::InvalidPosition, format!("position: {why}")).in_field("position")
    }

    /// Places a failure in one item of a list.
    pub(super) fn in_item(self, field: &str, index: usize) -> Self {
        let path = format!("{field}[{index}]");
        let message = format!("{path}: {}", self.message);
        Self { message, path: Some(path), ..self.in_field(field) }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let code = match (error.fault, error.field()) {
            (Fault::TooLong, _) => Code::LineTooLong,
            (Fault::NotUtf8 | Fault::CutInCharacter, _) => Code::InvalidUtf8,
            (Fault::NotJson | Fault::CutShort, _) => Code::InvalidJson,
            (Fault::NotAnObject, _) => Code::NotAnObject,
            (Fault::TooDeep, _) => Code::TooDeep,
            (Fault::UnknownField, _) => Code::UnknownField,
            (Fault::MissingField, _) => Code::MissingField,
            (Fault::DuplicateField, _) => Code::DuplicateField,
            (Fault::WrongType, _) => Code::WrongType,
            (Fault::InvalidValue, Some("cmd")) => Code::UnknownCommand,
            (Fault::InvalidValue, Some("rules")) => Code::UnknownRules,
            (Fault::InvalidValue, Some("position")) => Code::InvalidPosition,
            (Fault::InvalidValue, _) => Code::InvalidValue,
        };
        let message = match error.fault {
            Fault::NotJson | Fault::NotAnObject => {
                format!(r#"{error}; a command looks like {{"cmd":"hello"}}"#)
            }
            _ => error.to_string(),
        };
        Self { code, message, field: error.field().map(Into::into), path: error.path() }
    }
}

impl<R: Into<Self>> From<Declined<R>> for Failure {
    fn from(declined: Declined<R>) -> Self {
        match declined {
            Declined::GameOver => {
                Self::new(Code::GameOver, "the game is over; send new_game for another")
            }
            Declined::ComputersTurn(seat) => Self::new(
                Code::NotYourTurn,
                format!("{seat} is to move and a computer plays it; send step"),
            ),
            Declined::CallersTurn(seat) => Self::new(
                Code::NotComputersTurn,
                format!("{seat} is to move and no computer plays it; send its move"),
            ),
            Declined::NothingToUndo => Self::new(
                Code::NothingToUndo,
                "no caller has moved yet, so there is nothing to undo",
            ),
            Declined::ResultStands => {
                Self::new(Code::NotWhileRanked, "a ranked game that is over cannot be undone")
            }
            Declined::Illegal(refusal) => refusal.into(),
        }
    }
}
