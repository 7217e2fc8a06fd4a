//! The `error` event, and the code that each cause gets.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

use crate::dice::general as dice;
use crate::host::{Error, GameKind};
use crate::json::{Fault, ReadError};
use crate::need::{Adviser, Need};
use crate::text::advised;
use crate::words;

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
    /// `cgp` is no position, or it or `position` has a row, a value, a tile or a seat that its game cannot have.
    InvalidPosition,
    /// The table has no game.
    NoGame,
    /// The move belongs to the other game.
    WrongGame,
    /// `view` or `seat` is a seat that the game does not have.
    NoSuchSeat,
    /// The answer would show a rack that the view hides.
    RackHidden,
    /// There are more than 500,000 moves or words to list.
    TooManyMoves,
    /// The game is over.
    GameOver,
    /// A computer is to move, so only `step` can.
    NotYourTurn,
    /// A caller is to move, so `step` cannot.
    NotComputersTurn,
    /// The turn has had all its rolls.
    NoRollsLeft,
    /// The roll holds all the dice.
    AllHeld,
    /// `keep` lists faces that the dice do not show, or real dice lack those that were held.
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
    /// The rack lacks a tile that the move takes, or the set has no such tile left.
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
    /// `lines` or `text` is not a record that this version can read.
    InvalidLog,
    /// The log records something that its seed and rules do not give.
    LogMismatch,
    /// `seat` or `moves_made` is not the state's, so the move is late or came twice.
    StaleMove,
    /// No move has been taken back since the last was made.
    NothingToRedo,
    /// That seat has resigned already.
    AlreadyResigned,
    /// The game cannot be written in that format.
    WrongFormat,
    /// The engine has no job of that number.
    NoSuchJob,
    /// 16 jobs are open already.
    TooManyJobs,
    /// The object in `rules` is no sound rule set, or is too large to solve.
    InvalidRules,
    /// This needs dice, and none have been entered in this turn.
    NoDice,
    /// The row is open, but the rules fill the card from the top.
    OutOfOrder,
    /// A hint needs tiles, and none of the rack are known.
    NoRack,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Failure {
    /// The kind of error, for programs.
    pub(crate) code: Code,
    /// The cause and the fix, for people. Its wording may change.
    pub(crate) message: String,
    /// The command's field that is at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// The place inside that field, such as `players[1].bot`, if the fault lies deeper.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    #[serde(skip)]
    need: Option<Need<'static>>,
}

impl Failure {
    pub(super) fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), field: None, path: None, need: None }
    }

    pub(super) fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub(super) fn or_in_field(self, field: &str) -> Self {
        if self.field.is_some() { self } else { self.in_field(field) }
    }

    pub(super) fn with_code(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub(super) fn meant_for_words(self) -> Self {
        self.advising(r#"a word game needs "game":"words""#)
    }

    pub(super) fn advising(self, fix: &str) -> Self {
        Self { message: advised(&self.message, fix), ..self }
    }

    pub(super) fn needing(self, need: Need<'static>) -> Self {
        Self { need: Some(need), ..self }
    }

    /// Adds the program's advice on any need.
    pub(super) fn advised_by(self, adviser: Adviser) -> Self {
        let Some(need) = self.need else { return self };
        Self { message: adviser.advise(&self.message, need), need: None, ..self }
    }

    /// For an error of the host whose cause is a name or a seat in this field.
    pub(super) fn naming(field: &str) -> impl Fn(Error) -> Self {
        move |error| match error {
            Error::NameTooLong(_) | Error::NoSuchSeat { .. } => {
                Self { message: format!("{field}: {error}"), ..Self::from(error).in_field(field) }
            }
            Error::Ranked(_) if field == "view" => {
                Self { message: format!("{field}: {error}"), ..Self::from(error).in_field(field) }
            }
            _ => error.into(),
        }
    }

    pub(super) fn of_objective(error: Error) -> Self {
        let Error::WrongGame(_) = error else { return error.into() };
        let message = "the objective \"target\" is for dice; a word game has \"score\" and \"win\"";
        Self::new(Code::WrongGame, message).in_field("objective")
    }

    /// Places a failure in one item of a list.
    pub(super) fn in_item(self, field: &str, index: usize) -> Self {
        self.at(field, &format!("[{index}]"))
    }

    /// Places a failure at the path that `rest` continues from the field.
    pub(super) fn at(self, field: &str, rest: &str) -> Self {
        let path = format!("{field}{rest}");
        let message = format!("{path}: {}", self.message);
        Self { message, path: Some(path), ..self.in_field(field) }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let code = match (error.fault(), error.field()) {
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
        let message = match error.fault() {
            Fault::NotJson | Fault::NotAnObject => {
                format!(r#"{error}; a command looks like {{"cmd":"hello"}}"#)
            }
            _ => error.to_string(),
        };
        Self { code, message, field: error.field().map(Into::into), path: error.path(), need: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = |code| Self::new(code, error.to_string());
        match &error {
            Error::NoGame(_) => failure(Code::NoGame).advising("send new_game or load first"),
            Error::TooManyTables => failure(Code::TooManyTables).in_field("table"),
            Error::NameTooLong(_) => {
                Self::new(Code::NameTooLong, format!("players: {error}")).in_field("players")
            }
            Error::UnknownRules(_) => failure(Code::UnknownRules).in_field("rules"),
            Error::InvalidRules(_) => failure(Code::InvalidRules).in_field("rules"),
            Error::UnknownLexicon(_) => failure(Code::UnknownLexicon).in_field("lexicon"),
            Error::InvalidLexicon(_) => failure(Code::InvalidLexicon).in_field("lexicon"),
            Error::InvalidPlayers(_) => failure(Code::InvalidPlayers).in_field("players"),
            Error::InvalidPosition(_) => failure(Code::InvalidPosition).in_field("position"),
            Error::InvalidCgp(_) => failure(Code::InvalidPosition).in_field("cgp"),
            Error::InvalidRecord(_) => failure(Code::InvalidLog),
            Error::Unwritable(_) => failure(Code::WrongFormat).in_field("format"),
            Error::WrongGame(game) => {
                let moves = match game {
                    GameKind::Dice => "roll and score",
                    GameKind::Words => "place, exchange, pass and challenge",
                };
                Self::new(Code::WrongGame, format!("{error}, whose moves are {moves}"))
                    .in_field("cmd")
            }
            Error::Dice(refusal) => dice_failure(refusal),
            Error::Words(words::Refusal::NoRack) => {
                failure(Code::NoRack).advising("send rack with its letters")
            }
            Error::Words(refusal) => failure(words_code(refusal)),
            Error::GameOver => failure(Code::GameOver).advising("send new_game for another"),
            Error::ComputersTurn(_) => failure(Code::NotYourTurn).advising("send step"),
            Error::CallersTurn(_) => failure(Code::NotComputersTurn).advising("send its move"),
            Error::NoSuchSeat { .. } => failure(Code::NoSuchSeat),
            Error::StaleMove => failure(Code::StaleMove).advising("choose again from this state"),
            Error::HasResigned(_) => failure(Code::AlreadyResigned).in_field("seat"),
            Error::NothingToUndo => failure(Code::NothingToUndo),
            Error::NothingToRedo => failure(Code::NothingToRedo),
            Error::NoOpponent => failure(Code::NoOpponent)
                .advising("use the objective score or target")
                .in_field("objective"),
            Error::TooManyMoves => failure(Code::TooManyMoves),
            Error::Ranked(_) => failure(Code::NotWhileRanked),
            Error::NoScore(_) => failure(Code::NoScore).in_field("seat"),
            Error::ScoresUnavailable(_) => failure(Code::ScoresUnavailable),
            Error::NoSuchJob(_) => failure(Code::NoSuchJob).in_field("job"),
            Error::TooManyJobs => failure(Code::TooManyJobs).in_field("background"),
        }
    }
}

impl From<words::Refusal> for Failure {
    fn from(refusal: words::Refusal) -> Self {
        Error::from(refusal).into()
    }
}

fn dice_failure(refusal: &dice::Refusal) -> Failure {
    use dice::Refusal;
    let failure = |code| Failure::new(code, refusal.to_string());
    match refusal {
        Refusal::GameOver => failure(Code::GameOver),
        Refusal::NoRollsLeft { .. } => failure(Code::NoRollsLeft),
        Refusal::AllHeld { .. } => failure(Code::AllHeld),
        Refusal::NoSuchRow { .. } => failure(Code::UnknownRow).in_field("row"),
        Refusal::RowFilled { .. } => failure(Code::RowFilled).in_field("row"),
        Refusal::JokerForced { .. } => failure(Code::JokerForced).in_field("row"),
        Refusal::OutOfOrder { .. } => failure(Code::OutOfOrder).in_field("row"),
        Refusal::NoDice => {
            failure(Code::NoDice).advising("send roll with dice alone, or score with points")
        }
        Refusal::NeedsDice => {
            failure(Code::MissingField).advising(r#"add "dice""#).in_field("dice")
        }
        Refusal::DealtBySeed => {
            failure(Code::InvalidValue).advising(r#"for real dice, start with "dealer":"caller""#)
        }
        Refusal::DiceCount { .. } | Refusal::ImpossiblePoints(_) => failure(Code::InvalidValue),
        Refusal::HeldDiceChanged { .. } => failure(Code::NotShowing),
        Refusal::ImpossibleRolls { .. } => failure(Code::InvalidValue).in_field("rolls_left"),
    }
}

fn words_code(refusal: &words::Refusal) -> Code {
    use words::Refusal;
    match refusal {
        Refusal::GameOver => Code::GameOver,
        Refusal::UnknownLetter { .. } => Code::UnknownLetter,
        Refusal::OffBoard { .. } => Code::OffBoard,
        Refusal::NoSuchOffset { .. } => Code::NoSuchOffset,
        Refusal::Occupied { .. } | Refusal::OccupiedByDigraph { .. } => Code::FieldOccupied,
        Refusal::DisabledField { .. } => Code::FieldDisabled,
        Refusal::NotInLine => Code::NotInLine,
        Refusal::Gap { .. } => Code::Gap,
        Refusal::NoNewTile => Code::NoTiles,
        Refusal::NotWhole { .. } => Code::WordNotWhole,
        Refusal::TooShort => Code::WordTooShort,
        Refusal::NotConnected => Code::NotConnected,
        Refusal::MustCoverStart { .. } | Refusal::MustBeginAtStart { .. } => Code::StartField,
        Refusal::MissingTiles { .. }
        | Refusal::TooManyTiles { .. }
        | Refusal::RackTooSmall { .. }
        | Refusal::NoneLeft { .. } => Code::MissingTile,
        Refusal::UnknownWords { .. } => Code::UnknownWord,
        Refusal::BagTooLow { .. } => Code::BagTooLow,
        Refusal::ChallengesOff | Refusal::NothingToChallenge => Code::NothingToChallenge,
        Refusal::ChallengeOrPass => Code::ChallengeOrPass,
        Refusal::Notation(_) | Refusal::DealtBySeed | Refusal::NoClock => Code::InvalidValue,
        Refusal::NoRack => Code::NoRack,
    }
}

/// A log that cannot be read.
pub(super) fn invalid(message: impl Into<String>) -> Failure {
    Failure::new(Code::InvalidLog, message)
}

pub(super) fn unreadable(error: ReadError) -> Failure {
    invalid(error.to_string())
}

/// A log that says what its seed and rules do not give.
pub(super) fn mismatch(field: &str, expected: impl Display, found: impl Display) -> Failure {
    Failure::new(Code::LogMismatch, format!("{field}: expected {expected}, found {found}"))
}

/// Whether a game is ranked. `given` says which of the fields that would fix its luck it has.
pub(super) fn check_ranked(ranked: Option<bool>, given: &[(&str, bool)]) -> Result<bool, Failure> {
    match (ranked, given.iter().find(|(_, is_given)| *is_given)) {
        (Some(true), Some((field, _))) => {
            let what = if *field == "dealer" { "real dice or tiles" } else { field };
            Err(Failure::new(Code::NotWhileRanked, format!("a ranked game takes no {what}"))
                .in_field(field))
        }
        _ => Ok(ranked == Some(true)),
    }
}
