//! What a dice game starts from, in `new_game` and in a log's header.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::Position;
use super::values::Pips;
use crate::chance::GENERATOR;
use crate::dice::{self, Bot, DiceGame, MAX_SEATS, Rules, Setup};
use crate::host::{self, Entrant, MAX_NAME_CHARS, fresh_seed};
use crate::protocol::error::{Code, Failure, check_ranked};
use crate::protocol::limits::{LATEST_LOG_FORMAT, LOG_FORMAT, MAX_SCRIPT_FACES};
use crate::protocol::values::{Named, Seed, Whole};
use crate::table::Table;

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct NewGame {
    /// The rule set. By default `kiriki`.
    rules: Option<Named<Rules>>,
    /// Decides the dice. By default the engine picks one and reports it.
    seed: Option<Seed>,
    /// The seats, in order of play. By default one caller's seat, or one for each card of
    /// `position`.
    #[schemars(length(min = 1, max = MAX_SEATS))]
    players: Option<Vec<PlayerSetup>>,
    /// Where to start. By default with empty cards.
    position: Option<Position>,
    /// Faces to deal before the seed takes over: one for each die rolled, from the left.
    #[schemars(length(max = MAX_SCRIPT_FACES))]
    script: Option<Vec<Pips>>,
    /// Whether computers move before the reply. If false, send `step` for each of their moves. By
    /// default true.
    autoplay: Option<bool>,
    /// Whether the game counts for the high scores. It then takes no `seed`, `position` or `script`. By default false.
    ranked: Option<bool>,
}

/// Who sits in a seat of a dice game.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DiceSeat", !deny_unknown_fields)]
pub(crate) struct PlayerSetup {
    /// The name to show. By default `Player 1`, `Computer 2` and so on.
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub(crate) name: Option<String>,
    /// The computer that plays this seat. Without one the seat is the caller's.
    bot: Option<Named<Bot>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Header {
    /// The version of the log format: the lowest that has all of this log's fields.
    format: Whole<LOG_FORMAT, LATEST_LOG_FORMAT>,
    /// The way that the seed becomes dice.
    #[schemars(extend("const" = GENERATOR))]
    generator: String,
    /// The rule set.
    rules: Named<Rules>,
    /// The seed.
    seed: Seed,
    /// The seats, in order of play.
    #[schemars(length(min = 1, max = MAX_SEATS))]
    players: Vec<PlayerSetup>,
    /// Where the game started, or `null` for empty cards.
    position: Option<Position>,
    /// The faces dealt before the seed took over, or `null` for none.
    #[schemars(length(max = MAX_SCRIPT_FACES))]
    script: Option<Vec<Pips>>,
}

impl NewGame {
    pub(crate) fn has_computer_or_rank(&self) -> bool {
        self.ranked == Some(true)
            || self.players.iter().flatten().any(|player| player.bot.is_some())
    }

    pub(crate) fn translate(self) -> Result<host::NewGame, Failure> {
        let ranked = check_ranked(
            self.ranked,
            &[
                ("seed", self.seed.is_some()),
                ("position", self.position.is_some()),
                ("script", self.script.is_some()),
            ],
        )?;
        let position = self.position.map(dice::Position::from);
        let seats = position.as_ref().map_or(1, |position| position.cards.len());
        let script: Vec<_> = self.script.into_iter().flatten().map(|pips| pips.0).collect();
        if script.len() > MAX_SCRIPT_FACES {
            let message =
                format!("a script has at most {MAX_SCRIPT_FACES} faces, not {}", script.len());
            return Err(Failure::new(Code::InvalidValue, message).in_field("script"));
        }
        let rules = self.rules.map(|named| named.0).unwrap_or_default();
        let seed = self.seed.map_or_else(fresh_seed, |seed| seed.0);
        let setup = Setup { rules, seed, seats, position, script }.into();
        let (players, autoplay) = (self.players.map(entrants), self.autoplay.unwrap_or(true));
        Ok(host::NewGame { setup, players, autoplay, ranked })
    }
}

impl From<PlayerSetup> for Entrant {
    fn from(PlayerSetup { name, bot }: PlayerSetup) -> Self {
        Self { name, bot: bot.map(|Named(bot)| bot.into()) }
    }
}

pub(crate) fn entrants(players: Vec<PlayerSetup>) -> Vec<Entrant> {
    players.into_iter().map(Entrant::from).collect()
}

impl Header {
    pub(crate) fn of(table: &Table<DiceGame>, format: u32) -> Self {
        let setup = table.opening().setup();
        let players = table.players().iter().zip(table.bots()).map(|(player, bot)| PlayerSetup {
            name: Some(player.name().into()),
            bot: bot.map(Named),
        });
        Self {
            format: Whole(format),
            generator: GENERATOR.into(),
            rules: Named(setup.rules),
            seed: Seed(setup.seed),
            players: players.collect(),
            position: setup.position.as_ref().map(Position::from),
            script: (!setup.script.is_empty())
                .then(|| setup.script.iter().copied().map(Pips).collect()),
        }
    }

    pub(crate) fn translate(self) -> Result<host::NewGame, Failure> {
        let Self { rules, seed, players, position, script, .. } = self;
        let (rules, seed, players) = (Some(rules), Some(seed), Some(players));
        NewGame { rules, seed, players, position, script, autoplay: Some(false), ranked: None }
            .translate()
    }
}
