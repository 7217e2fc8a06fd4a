//! What a client may send.

use schemars::JsonSchema;
use serde::Deserialize;

use super::dice::{self, AnyHold, Pips};
use super::error::Failure;
use super::hint::Question;
use super::log::Line;
use super::values::{GameKind, Named, Whole};
use super::wire::AnyTable;
use super::{MAX_NAME_CHARS, words};
use crate::dice::Row;
use crate::json::Raw;
use crate::words::Shelf;

/// One line of input to the engine.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "cmd")]
pub(crate) enum Command<'a> {
    /// Asks what the engine offers. The reply is `hello`.
    Hello,
    NewGame(NewGame),
    /// Asks for the state. The reply is `state`.
    State,
    /// Asks for what a GUI needs to draw a card or a board. The reply is `rules`.
    Rules {
        /// The game to describe. By default the table's, or `dice` if it has none.
        game: Option<Named<GameKind>>,
        /// The rule set or config to describe. By default the table's, or else the game's default.
        rules: Option<String>,
    },
    /// Asks for the value of each legal move, and marks a caller's seat as assisted. The reply is
    /// `hint`.
    Hint(Question),
    /// Asks for every distinct legal move. The reply is `moves`.
    Moves,
    /// Plays one move of the computer whose turn it is. The reply is that move's event.
    Step,
    /// Takes back a caller's last move with the computers' replies, and marks that seat as
    /// assisted. The reply is `undone`.
    Undo,
    /// Asks for the game's record. The reply is `log`.
    Log,
    /// Verifies a record and puts its game on the table. The reply is `loaded`.
    Load {
        /// The record, as `log` gives it.
        #[serde(borrow)]
        #[schemars(with = "Vec<Line>", length(min = 1))]
        lines: Vec<Raw<'a>>,
        /// Stop right after this many `move` lines. By default at the end of the record.
        upto: Option<Whole>,
        /// Whether computers reply at once to later moves. By default true.
        autoplay: Option<bool>,
    },
    /// Asks for the ten best totals of ranked games. The reply is `high_scores`.
    HighScores {
        /// The game. By default the table's, or `dice` if it has none.
        game: Option<Named<GameKind>>,
        /// The rule set or config. By default the table's, or else the game's default.
        rules: Option<String>,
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
    /// Rolls the dice that are not held: all five, unless `hold` or `keep` is given. The reply is
    /// `rolled`.
    #[schemars(extend("not" = {
        "required": ["hold", "keep"],
        "patternProperties": { "^(hold|keep)$": { "not": { "type": "null" } } },
    }))]
    Roll {
        /// The dice to hold, by place. Not together with `keep`.
        hold: Option<AnyHold>,
        /// The dice to hold, by face. The leftmost matches are held.
        #[schemars(length(max = 5))]
        keep: Option<Vec<Pips>>,
    },
    /// Writes the dice into a row, which ends the turn. The reply is `scored`.
    Score {
        /// One of the rows in the state's `open`.
        #[schemars(with = "Named<Row>")]
        row: String,
    },
    /// Lays tiles: give `x`, `y`, `dir` and `word`, or else `tiles`. The reply is `placed`, or
    /// `preview`.
    Place(words::Place),
    /// Swaps tiles with the bag. The reply is `exchanged`.
    Exchange {
        /// The tiles to give up, with `?` for a blank.
        letters: String,
    },
    /// Lays no tile, or accepts a play that ends the game. The reply is `passed`.
    Pass,
    /// Disputes the words of the last play. The reply is `challenged`.
    Challenge,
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

impl NewGame {
    /// Nobody has moved yet at this table.
    pub(super) fn into_table(self, shelf: &Shelf) -> Result<AnyTable, Failure> {
        match self {
            Self::Dice(game) => game.into_table().map(AnyTable::Dice),
            Self::Words(game) => game.into_table(shelf).map(AnyTable::Words),
        }
    }
}
