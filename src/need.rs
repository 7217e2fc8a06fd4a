//! What would mend a failure. The library names the need, and the program that runs it may know how
//! its user meets that.

use std::fmt::Display;

use crate::text::advised;

/// Something that only the user of the program can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need<'a> {
    /// The encoding of a word list.
    ListEncoding,
    /// That a word list be read as text.
    ListAsText,
    /// A list of Hunspell's with its words inflected.
    ExpandedList,
    /// That every word of a list's lines be read.
    EveryWord,
    /// That a list's capitalised words be kept.
    CapitalisedWords,
    /// A config with the letters of the list.
    ConfigOfList,
    /// The config whose letters a KWG numbers.
    ConfigOfGraph,
    /// A list in the language of the config.
    ListOfConfig,
    /// The list that a log was played with.
    ListOfLog,
    /// The list that a GCG record calls by this name.
    ListOfRecord(&'a str),
    /// The tiles that a GCG record names.
    NamedTiles,
    /// Tiles with a letter that a GCG record uses.
    OtherTiles,
    /// The board or the rules that a GCG record names.
    OtherRules,
    /// A log, in place of the engine's events.
    Log,
    /// A log that is too long for a reply.
    LongLog,
    /// That a log be replayed, rather than taken for commands.
    Replay,
    /// That commands be run, rather than taken for a log.
    Script,
    /// The encoding of Sakreble's player file.
    PlayerFileEncoding,
    /// Somewhere to keep the scores.
    PlaceForScores,
    /// A file of scores in place of one that cannot be used.
    OtherScoreFile,
    /// The game that a bot plays.
    GameOfBot,
    /// The same setup of the word game for each part of a run.
    SameSetup,
    /// More time for an external bot's first move.
    StartupTime,
    /// More time for its later moves.
    MoveTime,
    /// More memory for it.
    Memory,
    /// All that it wrote to stderr.
    WholeStderr,
}

/// Adds a program's advice to messages. The default has none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Adviser(pub(crate) Option<fn(Need<'_>) -> String>);

impl Adviser {
    /// `message; advice`.
    pub(crate) fn advise(self, message: impl Display, need: Need<'_>) -> String {
        let message = message.to_string();
        self.0.map(|advice| advised(&message, advice(need))).unwrap_or(message)
    }

    /// `message (advice)`, for a message that goes on.
    pub(crate) fn aside(self, message: impl Display, need: Need<'_>) -> String {
        self.0.map_or_else(|| message.to_string(), |advice| format!("{message} ({})", advice(need)))
    }
}
