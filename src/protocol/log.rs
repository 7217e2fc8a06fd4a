//! The lines of a log.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::MAX_SCRIPT_FACES;
use super::command::PlayerSetup;
use super::dice::{DiceTable, Pips, Position, Step};
use super::values::{GameKind, Named, Seed, Whole};
use crate::Seat;
use crate::chance::GENERATOR;
use crate::dice::{DiceGame, MAX_SEATS, Rules};
use crate::table::{self, Entry};

pub(super) const LOG_FORMAT: u32 = 1;

/// One line of a game's log.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "LogLine")]
pub(crate) enum Line {
    /// The first line: all that the game started from.
    Header(Header),
    /// A move of a caller or a computer, with its outcome.
    Move {
        #[serde(flatten)]
        step: Step,
    },
    /// A seat asked for its first hint.
    Hint(FirstHint),
    /// A seat took moves back.
    Undo(Undo),
    /// The game is over. Only an `undo` can follow.
    End(End),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Header {
    /// The version of the log format.
    #[schemars(extend("const" = LOG_FORMAT))]
    pub(super) format: Whole,
    /// The way that the seed becomes dice.
    #[schemars(extend("const" = GENERATOR))]
    pub(super) generator: String,
    /// The game.
    pub(super) game: Named<GameKind>,
    /// The rule set.
    pub(super) rules: Named<Rules>,
    /// The seed.
    pub(super) seed: Seed,
    /// The seats, in order of play.
    #[schemars(length(min = 1, max = MAX_SEATS))]
    pub(super) players: Vec<PlayerSetup>,
    /// Where the game started, or `null` for empty cards.
    pub(super) position: Option<Position>,
    /// The faces dealt before the seed took over, or `null` for none.
    #[schemars(length(max = MAX_SCRIPT_FACES))]
    pub(super) script: Option<Vec<Pips>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct FirstHint {
    /// The seat that asked, which is the seat to move.
    pub(super) seat: Whole,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Undo {
    /// The seat whose move was taken back.
    pub(super) seat: Whole,
    /// How many moves were taken back. With 0 the line only marks the seat as assisted.
    pub(super) moves: Whole,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct End {
    /// Each seat's total.
    totals: Vec<i64>,
    /// The seats that share the highest total.
    winners: Vec<Whole>,
}

impl Line {
    /// The whole log of a table.
    pub(super) fn all_of(table: &DiceTable) -> impl Iterator<Item = Self> {
        std::iter::once(Self::Header(Header::of(table)))
            .chain(table.record().entries().iter().map(Self::from))
    }
}

impl Header {
    fn of(table: &DiceTable) -> Self {
        let setup = table.game().setup();
        let players = table.players().iter().map(|player| PlayerSetup {
            name: Some(player.name.clone()),
            bot: player.bot.map(Named),
        });
        Self {
            format: Whole(LOG_FORMAT),
            generator: GENERATOR.into(),
            game: Named(GameKind::Dice),
            rules: Named(setup.rules),
            seed: Seed(setup.seed),
            players: players.collect(),
            position: setup.position.as_ref().map(Position::from),
            script: (!setup.script.is_empty())
                .then(|| setup.script.iter().copied().map(Pips).collect()),
        }
    }
}

impl End {
    pub(super) fn new(totals: &[i64], winners: &[Seat]) -> Self {
        Self {
            totals: totals.to_vec(),
            winners: winners.iter().copied().map(Whole::from).collect(),
        }
    }
}

impl From<table::Undo> for Undo {
    fn from(undo: table::Undo) -> Self {
        Self { seat: undo.seat.into(), moves: Whole(undo.moves as u32) }
    }
}

impl From<&Entry<DiceGame>> for Line {
    fn from(entry: &Entry<DiceGame>) -> Self {
        match entry {
            Entry::Move(step) => Self::Move { step: step.into() },
            &Entry::FirstHint(seat) => Self::Hint(FirstHint { seat: seat.into() }),
            &Entry::Undo(undo) => Self::Undo(undo.into()),
            Entry::End { totals, winners } => Self::End(End::new(totals, winners)),
        }
    }
}
