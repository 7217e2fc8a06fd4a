//! What a client may send.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::dice::{AnyHold, Pips, Position};
use super::log::Line;
use super::values::{GameKind, Named, Objective, Seed, Whole};
use super::{MAX_NAME_CHARS, MAX_SCRIPT_FACES};
use crate::dice::{Bot, MAX_SEATS, Row, Rules};
use crate::json::Raw;

/// One line of input to the engine.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "cmd")]
pub(crate) enum Command<'a> {
    /// Asks what the engine offers. The reply is `hello`.
    Hello,
    /// Starts a game, in place of any that the table has. The reply is `started`.
    NewGame(NewGame),
    /// Asks for the state. The reply is `state`.
    State,
    /// Asks for what a GUI needs to draw a card. The reply is `rules`.
    Rules {
        /// The game to describe. By default `dice`.
        #[expect(dead_code, reason = "there is one game")]
        game: Option<Named<GameKind>>,
        /// The rule set to describe. By default the table's, or `kiriki` if it has no game.
        rules: Option<Named<Rules>>,
    },
    /// Asks for the value of each legal move, and marks a caller's seat as assisted. The reply is
    /// `hint`.
    Hint {
        /// What to play for. By default `score`.
        objective: Option<Named<Objective>>,
        /// The most options to list. By default all.
        top: Option<Whole<1>>,
    },
    /// Asks for every distinct legal move. The reply is `moves`.
    Moves,
    /// Plays one move of the computer whose turn it is. The reply is `rolled` or `scored`.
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
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct NewGame {
    /// The game to play. By default `dice`.
    #[expect(dead_code, reason = "there is one game")]
    pub(super) game: Option<Named<GameKind>>,
    /// The rule set. By default `kiriki`.
    pub(super) rules: Option<Named<Rules>>,
    /// Decides the dice. By default the engine picks one and reports it.
    pub(super) seed: Option<Seed>,
    /// The seats, in order of play. By default one caller's seat, or one for each card of
    /// `position`.
    #[schemars(length(min = 1, max = MAX_SEATS))]
    pub(super) players: Option<Vec<PlayerSetup>>,
    /// Where to start. By default with empty cards.
    pub(super) position: Option<Position>,
    /// Faces to deal before the seed takes over: one for each die rolled, from the left.
    #[schemars(length(max = MAX_SCRIPT_FACES))]
    pub(super) script: Option<Vec<Pips>>,
    /// Whether computers move before the reply. If false, send `step` for each of their moves. By
    /// default true.
    pub(super) autoplay: Option<bool>,
}

/// Who sits in a seat.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct PlayerSetup {
    /// The name to show. By default `Player 1`, `Computer 2` and so on.
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub(super) name: Option<String>,
    /// The computer that plays this seat. Without one the seat is the caller's.
    pub(super) bot: Option<Named<Bot>>,
}
