//! What a word game starts from, in `new_game` and in a log's header.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::config::ConfigInfo;
use super::position::Position;
use super::recorded::{if_any, read_racks, write_racks};
use crate::chance::GENERATOR;
use crate::host::{self, Entrant, Error, MAX_NAME_CHARS, Resources, check_name, fresh_seed};
use crate::need::Need;
use crate::protocol::error::{Code, Failure, check_ranked, invalid};
use crate::protocol::limits::{LATEST_LOG_FORMAT, LOG_FORMAT};
use crate::protocol::values::{AnyEffort, Named, Seed, Whole};
use crate::table::{Player, Table};
use crate::text::{excerpt, join};
use crate::words::{self, Bot, Config, Handicap, Kit, MAX_SEATS, MIN_SEATS, SIZE, Setup};
use crate::words::{Effort, Heading, Shelf, Style, WordGame};

type WordLength = Whole<2, { SIZE as u32 }>;

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct NewGame {
    /// The config. By default the first that `hello` lists.
    rules: Option<String>,
    /// The word list. By default the first that `hello` lists.
    lexicon: Option<String>,
    /// Decides the order of the bag. By default the engine picks one and reports it.
    seed: Option<Seed>,
    /// The seats, in order of play. By default the caller and a computer.
    #[schemars(length(min = MIN_SEATS, max = MAX_SEATS))]
    players: Option<Vec<PlayerSetup>>,
    /// Whether a play with an unknown word stands unless it is challenged. By default it is an
    /// error.
    challenges: Option<bool>,
    /// Where to start. By default with an empty board.
    position: Option<Position>,
    /// Whether computers move before the reply. If false, send `step` for each of their moves. By
    /// default true.
    autoplay: Option<bool>,
    /// Whether the game counts for the high scores. It then takes no `seed` or `position`. By default false.
    ranked: Option<bool>,
}

/// Who sits in a seat of a word game.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "WordsSeat", !deny_unknown_fields)]
pub(crate) struct PlayerSetup {
    /// The name to show. By default `Player 1`, `Computer 2` and so on.
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub(crate) name: Option<String>,
    /// The computer that plays this seat. Without one the seat is the caller's.
    bot: Option<Named<Style>>,
    /// The shortest word that the computer lays. By default 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    min_len: Option<WordLength>,
    /// The longest word that the computer lays. By default 15.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_len: Option<WordLength>,
    /// The points that a play must earn for the computer to spend a blank on it, while the bag has
    /// tiles. By default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    profitability: Option<Whole>,
    /// How much work `champion` may do for a move. By default 10.
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<AnyEffort>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Header {
    /// The version of the log format: the lowest that has all of this log's fields.
    format: Whole<LOG_FORMAT, LATEST_LOG_FORMAT>,
    /// The way that the seed becomes the order of the bag.
    #[schemars(extend("const" = GENERATOR))]
    generator: String,
    /// The name of the config.
    #[schemars(length(max = MAX_NAME_CHARS))]
    rules: String,
    /// The seed.
    seed: Seed,
    /// The seats, in order of play.
    #[schemars(length(min = MIN_SEATS, max = MAX_SEATS))]
    players: Vec<PlayerSetup>,
    /// Whether challenges were on.
    challenges: bool,
    /// Where the game started, or `null` for an empty board.
    position: Option<Position>,
    /// For a game from a GCG record, the tiles that each seat is known to start with. Else `null`.
    #[schemars(length(max = MAX_SEATS))]
    recorded: Option<Vec<String>>,
    /// Format 2: the record's nickname for each seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    nicknames: Option<Vec<String>>,
    /// Format 2: the record's title and other pragmas before its first move, each without its `#`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pragmas: Option<Vec<String>>,
    /// The word list, or `null` if no word was checked. `load` then takes the one that `pragmas`
    /// name, or the engine's default.
    lexicon: Option<LexiconInfo>,
    /// The whole config, so that replay needs no config file.
    config: ConfigInfo,
}

/// Which word list a game was played with.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Lexicon")]
struct LexiconInfo {
    /// Its name then. Only the digest must match.
    name: String,
    /// `blake3:` and the hash of its playable words.
    digest: String,
}

impl NewGame {
    pub(crate) fn translate(self, resources: &Resources) -> Result<host::NewGame, Failure> {
        let ranked = check_ranked(
            self.ranked,
            &[("seed", self.seed.is_some()), ("position", self.position.is_some())],
        )?;
        let kit = resources.kit(self.rules.as_deref(), self.lexicon.as_deref())?;
        let position = self.position.map(words::Position::from);
        let seats = position.as_ref().map_or(0, |own| own.racks.len().max(own.totals.len()));
        let setup = Setup {
            seats: seats.clamp(MIN_SEATS, MAX_SEATS),
            challenges: self.challenges.unwrap_or(false),
            position,
            ..Setup::new(kit, self.seed.map_or_else(fresh_seed, |seed| seed.0))
        };
        let (players, autoplay) =
            (self.players.map(entrants).transpose()?, self.autoplay.unwrap_or(true));
        Ok(host::NewGame { setup: setup.into(), players, autoplay, ranked })
    }
}

pub(crate) fn entrants(players: Vec<PlayerSetup>) -> Result<Vec<Entrant>, Failure> {
    players.into_iter().map(|player| Ok(player.try_into()?)).collect()
}

impl PlayerSetup {
    fn of((player, bot): (&Player, &Option<Bot>)) -> Self {
        let handicap = bot.map(|bot| bot.handicap).filter(|&own| own != Handicap::NONE);
        let effort = bot.map(|bot| bot.effort).filter(|&own| own != Effort::default());
        Self {
            name: Some(player.name().into()),
            bot: bot.map(|bot| Named(bot.style)),
            min_len: handicap.map(|handicap| Whole(handicap.min_len as u32)),
            max_len: handicap.map(|handicap| Whole(handicap.max_len as u32)),
            profitability: handicap.map(|handicap| Whole(handicap.profitability)),
            effort: effort.map(|effort| Whole(effort.level())),
        }
    }
}

impl TryFrom<PlayerSetup> for Entrant {
    type Error = Error;

    fn try_from(own: PlayerSetup) -> Result<Self, Error> {
        let handicap = Handicap::with(
            own.min_len.map(Whole::count),
            own.max_len.map(Whole::count),
            own.profitability.map(|points| points.0),
        );
        handicap.check(own.bot.is_some()).map_err(|why| Error::InvalidPlayers(why.into()))?;
        let style = own.bot.map(|named| named.0);
        if own.effort.is_some() && style != Some(Style::Champion) {
            return Err(Error::InvalidPlayers("effort is for the bot \"champion\"".into()));
        }
        let effort = own.effort.map_or_else(Effort::default, |effort| Effort::new(effort.0));
        Ok(Self { name: own.name, bot: style.map(|style| Bot { style, handicap, effort }.into()) })
    }
}

impl Header {
    pub(crate) fn of(table: &Table<WordGame>, format: u32) -> Self {
        let Setup { kit, seed, challenges, position, recorded, heading, .. } =
            table.opening().setup();
        let lexicon = (kit.lexicon().words() > 0)
            .then(|| LexiconInfo { name: kit.list_name().into(), digest: kit.lexicon().digest() });
        Self {
            format: Whole(format),
            generator: GENERATOR.into(),
            rules: kit.config().name().into(),
            seed: Seed(*seed),
            players: table.players().iter().zip(table.bots()).map(PlayerSetup::of).collect(),
            challenges: *challenges,
            position: position.as_ref().map(Position::from),
            recorded: recorded.as_deref().map(|racks| write_racks(racks, kit.config())),
            nicknames: if_any(&heading.nicknames),
            pragmas: if_any(&heading.pragmas),
            lexicon,
            config: kit.config().into(),
        }
    }

    pub(crate) fn translate(self, shelf: &Shelf) -> Result<host::NewGame, Failure> {
        check_name(&self.rules).map_err(Failure::naming("rules"))?;
        let config =
            self.config.read(&self.rules).map_err(|why| invalid(format!("config: {why}")))?;
        let recorded = self.recorded.map(|racks| read_racks(&racks, &config)).transpose()?;
        let shared = shelf.config(Some(&self.rules)).ok().filter(|own| **own == config);
        let config = shared.unwrap_or_else(|| config.into());
        let heading = Heading {
            nicknames: self.nicknames.unwrap_or_default(),
            pragmas: self.pragmas.unwrap_or_default(),
        };
        let kit = match self.lexicon {
            Some(lexicon) => lexicon.find(&config, shelf)?,
            None => {
                let list = heading.own_list(shelf).map_or_else(|| shelf.list(None), Ok);
                list.as_deref().map_or(Ok(()), check_is_here)?;
                let default = list.and_then(|list| shelf.kit(config.clone(), list));
                default.unwrap_or_else(|_| Kit::without_words(config))
            }
        };
        let (challenges, position) = (self.challenges, self.position.map(Into::into));
        let setup =
            Setup { challenges, position, recorded, heading, ..Setup::new(kit, self.seed.0) };
        Ok(host::NewGame { autoplay: false, ..host::NewGame::new(setup, entrants(self.players)?) })
    }
}

fn check_is_here(list: &words::WordList) -> Result<(), Failure> {
    list.check_is_here().map_err(|why| Failure::new(Code::InvalidLexicon, why))
}

impl LexiconInfo {
    /// Tries the list of the same name first, since each try may compile one.
    fn find(&self, config: &Arc<Config>, shelf: &Shelf) -> Result<Kit, Failure> {
        let mut lists: Vec<_> = shelf.all_lists().collect();
        lists.sort_by_key(|list| list.name() != self.name);
        let mut unreadable = None;
        for list in lists {
            check_is_here(list)?;
            match shelf.kit(config.clone(), list) {
                Ok(kit) if kit.lexicon().digest() == self.digest => return Ok(kit),
                Err(why) if list.name() == self.name => unreadable = Some(why),
                _ => {}
            }
        }
        Err(unreadable
            .map_or_else(|| self.missing(shelf), |why| Failure::new(Code::InvalidLexicon, why)))
    }

    fn missing(&self, shelf: &Shelf) -> Failure {
        Failure::new(
            Code::UnknownLexicon,
            format!(
                "the game was played with the word list \"{}\", and none here has the same words ({})",
                excerpt(&self.name),
                join(shelf.list_names())
            ),
        ).needing(Need::ListOfLog)
    }
}
