//! What the engine writes.

use schemars::JsonSchema;
use serde::Serialize;

use super::error::Failure;
use super::hello::Hello;
use super::hint::{Goal, Objective};
use super::log::Line;
use super::request::Envelope;
use super::rules::RulesInfo;
use super::scores::{HighScore, PlayerRecord, Rank};
use super::step::{Move, Step};
use super::values::{GameKind, Named, Seed, Whole};
use super::wire::{AnyTable, State};
use super::{dice, words};
use crate::json;

/// One line of output from the engine. Later versions may add fields.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    /// What the engine offers.
    Hello(Hello),
    /// A game has started.
    Started {
        /// The game's seed. Left out of a ranked game.
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<Seed>,
        /// The moves of computers that sit before the first caller, with autoplay.
        steps: Vec<Step>,
    },
    /// The state, unchanged.
    State,
    Rules(RulesInfo),
    /// The value of each legal move.
    Hint {
        /// What the values measure.
        objective: Named<Objective>,
        /// The first option's move.
        best: MoveCommand,
        /// The moves, best first. Equal ones come in the order of `moves`.
        options: Vec<HintOption>,
        /// Whether the values are exact rather than estimates.
        exact: bool,
    },
    /// The legal moves.
    Moves {
        /// Every distinct legal move of the seat to move: the rows and then the rolls, or the plays
        /// and then the exchanges, the pass and the challenge. Empty once the game is over.
        moves: Vec<LegalMove>,
    },
    /// Dice were rolled.
    Rolled {
        /// The roll.
        steps: Vec<Step>,
    },
    /// Dice were written into a row.
    Scored {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// Tiles were laid.
    Placed {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// What a play would earn. It was not made.
    Preview(words::Preview),
    /// Tiles were swapped with the bag.
    Exchanged {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// A player passed.
    Passed {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// A play was challenged. The challenger is still to move, unless that ended the game.
    Challenged {
        /// The challenge.
        steps: Vec<Step>,
    },
    /// Moves were taken back.
    Undone {
        /// The seat whose move was taken back.
        seat: Whole,
        /// How many moves were taken back, the computers' included.
        moves: usize,
    },
    /// The game's record.
    Log {
        /// The lines of the log, as `load` takes them.
        #[schemars(length(min = 1))]
        lines: Vec<Line>,
    },
    /// A record was verified, and its game is on the table.
    Loaded {
        /// The game's seed.
        seed: Seed,
    },
    /// The best totals of ranked games.
    HighScores {
        /// The game.
        game: Named<GameKind>,
        /// The rule set or config.
        rules: String,
        /// Up to ten, from the best. Of equal totals the earlier comes first.
        entries: Vec<HighScore>,
    },
    /// The players of ranked games.
    Players {
        /// One for each name and each rule set that it has played.
        players: Vec<PlayerRecord>,
    },
    /// The table is free.
    Closed,
    /// The engine exits after this line.
    Bye,
    /// The command was refused and changed nothing.
    Error(Failure),
}

/// A move as a command, to send back as it is.
#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct MoveCommand {
    #[serde(flatten)]
    pub(super) action: Move,
    /// The table, if the command that asked named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) table: Option<String>,
}

/// A legal move and its value.
#[derive(Serialize, JsonSchema)]
pub(crate) struct HintOption {
    /// The move.
    #[serde(rename = "move")]
    pub(super) action: MoveCommand,
    /// What the move is worth under the hint's objective, rounded to four decimals, or to six for a
    /// chance at dice.
    pub(super) value: f64,
    /// The points of a play in a word game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<i64>,
    /// In the endgame of a word game, under `win`: the final lead that the move brings. It is an
    /// estimate unless the hint is exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) margin: Option<i64>,
}

/// A legal move and its points.
#[derive(Serialize, JsonSchema)]
pub(crate) struct LegalMove {
    /// The move.
    #[serde(rename = "move")]
    pub(super) action: MoveCommand,
    /// What a row or a play would get, which may be 0. Other moves have no `points`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<i64>,
}

/// The fields that any event may have.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Context<'a> {
    #[serde(flatten)]
    envelope: &'a Envelope<'a>,
    /// Present if a log could not be written, or a game opens with a doubtful word list.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    /// Present on the reply that ends a ranked game: what each caller's seat earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranks: Option<Vec<Rank>>,
    /// The table's full state, whenever it has a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<State<'a>>,
}

impl<'a> Context<'a> {
    pub(super) fn new(envelope: &'a Envelope<'a>, table: Option<&'a AnyTable>) -> Self {
        Self {
            envelope,
            warning: None,
            ranks: None,
            state: table.map(|table| table.state(envelope.view)),
        }
    }

    pub(super) fn with(self, warning: Option<String>, ranks: Option<Vec<Rank>>) -> Self {
        Self { warning, ranks, ..self }
    }
}

impl Event {
    /// Adds the event as one line.
    pub(super) fn append_to(&self, context: Context<'_>, output: &mut Vec<u8>) {
        #[derive(Serialize)]
        struct Reply<'a> {
            #[serde(flatten)]
            event: &'a Event,
            #[serde(flatten)]
            context: Context<'a>,
        }

        json::append(&Reply { event: self, context }, output).expect("wire types are JSON");
        output.push(b'\n');
    }

    /// The event of a move, given that move's step and the replies to it.
    pub(super) fn of_move(steps: Vec<Step>) -> Self {
        match steps[0].action {
            Move::Dice(dice::Move::Roll { .. }) => Self::Rolled { steps },
            Move::Dice(dice::Move::Score { .. }) => Self::Scored { steps },
            Move::Words(words::Move::Place(_)) => Self::Placed { steps },
            Move::Words(words::Move::Exchange { .. }) => Self::Exchanged { steps },
            Move::Words(words::Move::Pass) => Self::Passed { steps },
            Move::Words(words::Move::Challenge) => Self::Challenged { steps },
        }
    }

    /// `options` has the best move first.
    pub(super) fn hint(goal: Goal, options: Vec<HintOption>, exact: bool) -> Self {
        Self::Hint {
            objective: Named(goal.into()),
            best: options[0].action.clone(),
            options,
            exact,
        }
    }
}
