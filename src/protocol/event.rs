//! What the engine writes.

use std::io::{self, Write};

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::{self, DiceTable, RulesInfo, State, Step};
use super::error::Failure;
use super::hello::Hello;
use super::log::Line;
use super::request::Envelope;
use super::values::{Named, Objective, Seed, Whole};

/// One line of output from the engine. Later versions may add fields.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    /// What the engine offers.
    Hello(Hello),
    /// A game has started.
    Started {
        /// The game's seed.
        seed: Seed,
        /// The moves of computers that sit before the first caller, with autoplay.
        steps: Vec<Step>,
    },
    /// The state, unchanged.
    State,
    /// How to draw a card.
    Rules(RulesInfo),
    /// The value of each legal move.
    Hint {
        /// What the values measure.
        objective: Named<Objective>,
        /// The first option's move.
        best: MoveCommand,
        /// The moves, best first. Of equal ones, rows come first, from the top of the card, and
        /// then rolls, in the order of their holds as integers.
        options: Vec<HintOption>,
        /// Whether the values are exact rather than estimates.
        exact: bool,
    },
    /// The legal moves.
    Moves {
        /// Every distinct legal move of the seat to move: the rows from the top, then the rolls.
        /// Empty once the game is over.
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
    /// The table is free.
    Closed,
    /// The engine exits after this line.
    Bye,
    /// The command was refused and changed nothing.
    Error(Failure),
}

/// A move as a command, to send back as it is.
#[derive(Serialize, JsonSchema)]
pub(crate) struct MoveCommand {
    #[serde(flatten)]
    pub(super) action: dice::Move,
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
    /// The expected final total after this move with best play, rounded to four decimals.
    pub(super) value: f64,
}

/// A legal move and its points.
#[derive(Serialize, JsonSchema)]
pub(crate) struct LegalMove {
    /// The move.
    #[serde(rename = "move")]
    pub(super) action: MoveCommand,
    /// What the row would get, which may be 0. A roll has no `points`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<u32>,
}

/// The fields that any event may have.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Context<'a> {
    #[serde(flatten)]
    envelope: &'a Envelope<'a>,
    /// Present if a log could not be written to `--log-dir`. The game is not affected.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    /// The table's full state, whenever it has a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<State<'a>>,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        envelope: &'a Envelope<'a>,
        table: Option<&'a DiceTable>,
        warning: Option<String>,
    ) -> Self {
        Self { envelope, warning, state: table.map(State::of) }
    }
}

impl Event {
    /// Writes the event as one line.
    pub(super) fn write(&self, context: Context<'_>, output: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Reply<'a> {
            #[serde(flatten)]
            event: &'a Event,
            #[serde(flatten)]
            context: Context<'a>,
        }

        serde_json::to_writer(&mut *output, &Reply { event: self, context })?;
        output.write_all(b"\n")
    }

    /// The event of a move, given that move's step and the replies to it.
    pub(super) fn of_move(steps: Vec<Step>) -> Self {
        match steps.first().map(|step| step.action) {
            Some(dice::Move::Roll { .. }) => Self::Rolled { steps },
            _ => Self::Scored { steps },
        }
    }
}
