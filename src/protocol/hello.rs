//! The `hello` event.

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::RulesName;
use super::hint::Objective;
use super::limits::{LOG_FORMAT, MAX_SCRIPT_FACES, PROTOCOL_VERSION};
use super::values::Named;
use crate::dice::{Bot, MAX_SEATS};
use crate::host::{GameKind, MAX_JOBS, MAX_LISTED_MOVES, MAX_NAME_CHARS, MAX_TABLES, Resources};
use crate::json::{MAX_DEPTH, MAX_LINE_BYTES};
use crate::words::{self, Style};

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Hello {
    /// The version of the commands and events.
    protocol: u32,
    /// The version of the engine.
    version: &'static str,
    /// The format of the logs that the engine writes, unless they need a later one.
    log_format: u32,
    /// The games on offer, by name.
    games: Games,
    /// What the engine refuses to go beyond.
    limits: Limits,
}

/// The games on offer, by name.
#[derive(Serialize, JsonSchema)]
struct Games {
    /// Kiriki and its relatives.
    dice: DiceOffer,
    /// Sakreble.
    words: WordsOffer,
}

/// What the dice game offers.
#[derive(Serialize, JsonSchema)]
struct DiceOffer {
    /// The rule sets, the default first.
    rules: Vec<RulesName<'static>>,
    /// The computer players, from the weakest.
    bots: Vec<Named<Bot>>,
    /// What a hint can play for.
    objectives: Vec<Named<Objective>>,
    /// The fewest players.
    min_players: usize,
    /// The most players.
    max_players: usize,
}

/// What the word game offers.
#[derive(Serialize, JsonSchema)]
struct WordsOffer {
    /// The configs, the default first.
    rules: Vec<String>,
    /// The word lists, the default first.
    lexicons: Vec<String>,
    /// The computer players, from the weakest.
    bots: Vec<Named<Style>>,
    /// What a hint can play for.
    objectives: Vec<Named<Objective>>,
    /// The fewest players.
    min_players: usize,
    /// The most players.
    max_players: usize,
}

/// What the engine refuses to go beyond.
#[derive(Serialize, JsonSchema)]
struct Limits {
    /// The bytes in a line, without its ending.
    line_bytes: usize,
    /// The depth of lists and objects in a command, which itself counts as 1.
    nesting: usize,
    /// The tables with a game.
    tables: usize,
    /// The characters in the name of a table or a player.
    name_chars: usize,
    /// The faces in a script.
    script_faces: usize,
    /// The moves in one reply.
    listed_moves: usize,
    /// The jobs that are open: not cancelled, and not yet shown done by a `poll`.
    jobs: usize,
    /// The mebibytes that hints under way may take together.
    memory_mib: usize,
}

impl Hello {
    pub(super) fn new(resources: &Resources) -> Self {
        let shelf = &resources.shelf;
        let dice = DiceOffer {
            rules: resources
                .rule_names(GameKind::Dice)
                .into_iter()
                .map(|name| RulesName(name.to_owned().into()))
                .collect(),
            bots: Named::all(),
            objectives: Named::all(),
            min_players: 1,
            max_players: MAX_SEATS,
        };
        let words = WordsOffer {
            rules: shelf.config_names().into_iter().map(Into::into).collect(),
            lexicons: shelf.list_names().into_iter().map(Into::into).collect(),
            bots: Named::all(),
            objectives: vec![Named(Objective::Score), Named(Objective::Win)],
            min_players: words::MIN_SEATS,
            max_players: words::MAX_SEATS,
        };
        let limits = Limits {
            line_bytes: MAX_LINE_BYTES,
            nesting: MAX_DEPTH,
            tables: MAX_TABLES,
            name_chars: MAX_NAME_CHARS,
            script_faces: MAX_SCRIPT_FACES,
            listed_moves: MAX_LISTED_MOVES,
            jobs: MAX_JOBS,
            memory_mib: resources.memory.bytes >> 20,
        };
        Self {
            protocol: PROTOCOL_VERSION,
            version: env!("CARGO_PKG_VERSION"),
            log_format: LOG_FORMAT,
            games: Games { dice, words },
            limits,
        }
    }
}
