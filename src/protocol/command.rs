//! What a client may send.

use schemars::JsonSchema;
use serde::Deserialize;

use super::dice::{self, AnyRules};
use super::error::Failure;
use super::hint::Question;
use super::log::{Format, Line};
use super::values::{Named, Seed, Whole};
use super::words;
use crate::host::{self, GameKind, MAX_NAME_CHARS, Resources};
use crate::json::Raw;

/// One line of input to the engine.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "cmd")]
pub(crate) enum Command<'a> {
    /// Asks what the engine offers. The reply is `hello`.
    Hello,
    NewGame(Box<NewGame>),
    /// Asks for the state. The reply is `state`.
    State,
    /// Asks for what a GUI needs to draw a card or a board. The reply is `rules`.
    Rules {
        /// The game to describe. By default the table's, or `dice` if it has none.
        game: Option<Named<GameKind>>,
        /// The rule set or config to describe. By default the table's, or else the game's default.
        rules: Option<AnyRules>,
    },
    /// Asks for the value of each legal move, and marks a caller's seat as assisted. The reply is
    /// `hint`, or `job`.
    Hint(Question),
    /// Asks for each move that stands beside the best one. The reply is `review`, or `job`.
    Review(Question),
    /// Asks how far a job has come. The reply is `job`.
    Poll {
        /// The job's number.
        job: Whole,
        /// Wait up to so many milliseconds for its end. By default 0.
        wait_ms: Option<Whole>,
    },
    /// Stops a job and forgets it. The reply is `job`.
    Cancel {
        /// The job's number.
        job: Whole,
    },
    /// Asks for every distinct legal move. The reply is `moves`.
    Moves {
        /// The most moves to list. By default all.
        top: Option<Whole<1>>,
    },
    /// Plays one move of the computer whose turn it is. The reply is that move's event.
    Step,
    /// Takes back a caller's last move with the computers' replies, and marks that seat as
    /// assisted. The reply is `undone`.
    Undo,
    /// Makes the moves again that the last `undo` took. The reply is `redone`.
    Redo,
    /// Takes a seat out of the game. The reply is `resigned`.
    Resign {
        /// The seat. By default the caller who is to move, or the only one.
        seat: Option<Whole>,
    },
    /// Asks for the game's record. The reply is `log`.
    Log {
        /// Give the record as the `text` of such a file. By default it comes as `lines`.
        format: Option<Named<Format>>,
    },
    /// Verifies a record and puts its game on the table. The reply is `loaded`.
    Load(#[serde(borrow)] Box<Load<'a>>),
    /// Asks which tables have a game. The reply is `tables`.
    Tables,
    /// Asks for the ten best totals of ranked games. The reply is `high_scores`.
    HighScores {
        /// The game. By default the table's, or `dice` if it has none.
        game: Option<Named<GameKind>>,
        /// The rule set or config. By default the table's, or else the game's default.
        rules: Option<AnyRules>,
    },
    /// Renames the entry that the table's ranked game has just earned. The reply is `high_scores`.
    NameScore {
        /// The seat that earned it.
        seat: Whole,
        /// The name to enter.
        #[schemars(length(max = MAX_NAME_CHARS))]
        name: String,
    },
    /// Asks for each player's record over all ranked games. The reply is `players`.
    Players,
    /// Frees the table. The reply is `closed`.
    Close,
    /// Ends the engine. The reply is `bye`.
    Quit,
    /// Rolls the dice that are not held: all, unless `hold` or `keep` is given. With real dice it
    /// says how they fell. The reply is `rolled`.
    Roll(dice::Roll),
    /// Writes the dice into a row, which ends the turn. The reply is `scored`.
    Score(dice::Score),
    /// Lays tiles: give `x`, `y`, `dir` and `word`, or else `tiles` or `notation`. The reply is
    /// `placed`, or `preview`.
    Place(Box<words::Place>),
    /// Swaps tiles with the bag. The reply is `exchanged`.
    Exchange(words::Exchange),
    /// Lays no tile, or accepts a play that ends the game. The reply is `passed`.
    Pass(words::Pass),
    /// Disputes the words of the last play. The reply is `challenged`.
    Challenge(words::Challenge),
    /// Says which tiles a seat is known to hold, where no seed deals them. The reply is `racked`.
    Rack(words::Rack),
    /// Asks for the position of a word game in CGP. The reply is `cgp`.
    Cgp,
    /// Judges words, or finds anagrams or the words that fit a pattern. The reply is `words`.
    Words(Box<words::Study>),
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Load<'a> {
    /// The record, as `log` gives it.
    #[serde(borrow)]
    #[schemars(with = "Option<Vec<Line>>", length(min = 1))]
    pub(super) lines: Option<Vec<Raw<'a>>>,
    /// A log or a GCG record, as its file has it.
    pub(super) text: Option<String>,
    /// Stop right after this many moves. By default at the end of the record.
    pub(super) upto: Option<Whole>,
    /// Whether computers reply at once to later moves. By default true.
    pub(super) autoplay: Option<bool>,
    /// Who takes each seat from here on, as in `new_game`. By default the record's players.
    #[serde(borrow)]
    #[schemars(with = "Option<Seats>")]
    pub(super) players: Option<Raw<'a>>,
    /// Deals all that follows. By default the record's seed goes on.
    pub(super) seed: Option<Seed>,
    /// The config of a GCG record. By default its own, or the first that `hello` lists.
    pub(super) rules: Option<String>,
    /// The word list of a GCG record. By default its own if the engine has it, or else the first.
    pub(super) lexicon: Option<String>,
}

/// The seats of either game.
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "it only stands for them in the schema")]
enum Seats {
    Dice(Vec<dice::PlayerSetup>),
    Words(Vec<words::PlayerSetup>),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename = "game", rename_all = "snake_case")]
#[schemars(tag = "game", inline)]
pub(crate) enum NewGame {
    /// Starts a dice game, in place of any game that the table has. The reply is `started`.
    #[schemars(title = "NewDiceGameCommand")]
    Dice(dice::NewGame),
    /// Starts a word game, in place of any game that the table has. The reply is `started`.
    #[schemars(title = "NewWordsGameCommand")]
    Words(words::NewGame),
}

impl Command<'_> {
    /// Whether it is a move of one of the games.
    pub(super) fn is_move(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Roll(_) | Score(_) | Place(_) | Exchange(_) | Pass(_) | Challenge(_) | Rack(_)
        )
    }

    /// Whether its caller is likely to wait a second or more.
    pub(super) fn is_slow(&self) -> bool {
        match self {
            Self::Hint(question) => question.is_search(),
            Self::Review(question) => !question.is_background(),
            Self::Poll { wait_ms, .. } => wait_ms.is_some(),
            _ => false,
        }
    }

    /// Whether it takes microseconds, so long as every command before it did.
    pub(super) fn is_instant(&self) -> bool {
        use Command::*;
        match self {
            NewGame(own) => {
                matches!(&**own, self::NewGame::Dice(own) if !own.has_computer_or_rank())
            }
            _ => matches!(self, Roll(_) | Score(_) | State | Moves { .. } | Undo | Close | Hello),
        }
    }
}

impl NewGame {
    pub(super) fn translate(self, resources: &Resources) -> Result<host::NewGame, Failure> {
        match self {
            Self::Dice(game) => game.translate(resources),
            Self::Words(game) => game.translate(resources),
        }
    }
}
