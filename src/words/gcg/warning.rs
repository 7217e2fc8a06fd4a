//! What the reader of a record must be told, though the record can be read.

use std::fmt;

use crate::need::Need;
use crate::text::{excerpt, join};
use crate::words::{ChallengeRule, Config, FileError, Heading, Shelf, WordGame};

/// How Macondo and MAGPIE name the usual board.
const USUAL_LAYOUTS: [&str; 3] = ["CrosswordGame", "standard15", "standard"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub(crate) line: Option<usize>,
    pub(crate) cause: Cause,
}

/// Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    /// The record breaks the format, the rules or its own sums.
    #[error("{fault}; {reading}")]
    Slip { fault: String, reading: String },
    /// Part of the record is of no use, and the game is the same without it.
    #[error("{0}")]
    Unused(String),
    /// What the shelf says of the word list in use.
    #[error("{0}")]
    DoubtfulList(String),
    #[error("the record names the word list \"{named}\", and \"{used}\" is used instead")]
    OtherList { named: String, used: String },
    #[error("the record names the word list \"{named}\", which is not among those here ({here})")]
    MissingList { named: String, here: String },
    #[error("#{pragma} {value} is not played here; the record is read by the rules \"{rules}\"")]
    ForeignRules { pragma: &'static str, value: String, rules: String },
    #[error("the last racks are gained only once, and cost nobody; the totals stay as recorded")]
    RacksCountOnce,
    #[error("the result is not known: a last rack counts, and the record does not show it")]
    UnknownResult,
}

impl Cause {
    pub(crate) fn need(&self) -> Option<Need<'_>> {
        match self {
            Self::OtherList { named, .. } | Self::MissingList { named, .. } => {
                Some(Need::ListOfRecord(named))
            }
            Self::ForeignRules { .. } => Some(Need::OtherRules),
            _ => None,
        }
    }
}

impl Warning {
    pub(super) fn slip(line: usize, fault: impl Into<String>, reading: impl Into<String>) -> Self {
        Self::at(line, Cause::Slip { fault: fault.into(), reading: reading.into() })
    }

    /// A figure that is not what the rules or the sums give.
    pub(super) fn misscored(line: usize, what: &str, expected: impl ToString, found: i64) -> Self {
        let fault = format!("{what}: expected {}, found {found}", expected.to_string());
        Self::slip(line, fault, format!("going on with {found}"))
    }

    pub(super) fn at(line: usize, cause: Cause) -> Self {
        Self { line: Some(line), cause }
    }

    /// The error that a slip is, to a reader who allows none.
    pub(crate) fn as_error(&self) -> Option<FileError> {
        let Cause::Slip { fault, .. } = &self.cause else { return None };
        Some(FileError { line: self.line, message: fault.clone() })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FileError { line: self.line, message: self.cause.to_string() }.fmt(f)
    }
}

impl From<Cause> for Warning {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// Where a game may differ from the one that its record describes. A converted log has them too.
pub(crate) fn doubts(game: &WordGame, shelf: &Shelf) -> Vec<Warning> {
    let (heading, kit) = (&game.setup().heading, &game.setup().kit);
    let other = heading.value_of("lexicon").filter(|name| !Heading::names(name, kit.list_name()));
    let list = other.map(excerpt).map(|named| match kit.lexicon().words() {
        0 => Cause::MissingList { named, here: join(shelf.list_names().into_iter().map(excerpt)) },
        _ => Cause::OtherList { named, used: excerpt(kit.list_name()) },
    });
    let result = game.is_result_unknown().then_some(Cause::UnknownResult);
    let causes = list.into_iter().chain(result).map(Warning::from);
    foreign_rules(heading, game.config()).chain(causes).collect()
}

pub(super) fn foreign_rules(heading: &Heading, config: &Config) -> impl Iterator<Item = Warning> {
    let played = [
        ("game-type", &["classic"][..]),
        ("board-layout", &USUAL_LAYOUTS),
        ("challenge-rule", &["void"]),
        ("exchange-limit", &["7"]),
    ];
    played.into_iter().filter_map(|(pragma, usual)| {
        let value = heading.value_of(pragma)?;
        let is_played = usual.iter().chain([&config.name()]).any(|own| Heading::names(value, own))
            || (pragma == "challenge-rule" && ChallengeRule::named(value).is_some());
        let (value, rules) = (excerpt(value), excerpt(config.name()));
        (!is_played).then(|| Cause::ForeignRules { pragma, value, rules }.into())
    })
}
