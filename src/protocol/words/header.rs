//! The first line of a word game's log.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::config::ConfigInfo;
use super::position::Position;
use super::recorded::{exceeds_format_1, if_any, read_racks, write_racks};
use super::seating::{PlayerSetup, entrants};
use crate::chance::GENERATOR;
use crate::host::{self, MAX_NAME_CHARS, check_name};
use crate::need::Need;
use crate::protocol::error::{Code, Failure, invalid};
use crate::protocol::limits::{LATEST_LOG_FORMAT, LOG_FORMAT};
use crate::protocol::values::{Named, Seed, Whole};
use crate::table::Table;
use crate::text::{excerpt, join};
use crate::words::{
    self, ChallengeRule, Config, Heading, Kit, MAX_SEATS, MIN_SEATS, Setup, Shelf, WordGame,
};
use crate::{Dealer, Seat};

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
    /// Format 2: what a wrong challenge cost, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge_rule: Option<Named<ChallengeRule>>,
    /// Format 2: each seat's time.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<Whole>,
    /// Format 2: true if going out gained twice the other's rack.
    #[serde(skip_serializing_if = "Option::is_none")]
    double_out: Option<bool>,
    /// Format 2: `caller` for real tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealer: Option<Named<Dealer>>,
    /// Format 2: the seats that the seed dealt to, though the tiles were real or the position gave
    /// racks in part. They were those of computers.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<Vec<Whole<0, { MAX_SEATS as u32 - 1 }>>>,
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

/// Whether the game has anything that format 1 cannot hold.
pub(crate) fn needs_format_2(table: &Table<WordGame>) -> bool {
    let setup = table.opening().setup();
    let has_streak =
        setup.position.as_ref().is_some_and(|own| own.scoreless_turns.max(own.pauses) > 0);
    let is_tournament = setup.challenge_rule != ChallengeRule::Single
        || setup.clock_ms.is_some()
        || setup.doubles_out();
    has_streak
        || is_tournament
        || setup.has_open_racks()
        || !setup.kit.config().alphabet.is_plain()
        || exceeds_format_1(table)
}

impl Header {
    pub(crate) fn of(table: &Table<WordGame>, format: u32) -> Self {
        let setup = table.opening().setup();
        let Setup { kit, seed, challenges, position, recorded, heading, .. } = setup;
        let dealt =
            Seat::first(setup.seats).filter(|&seat| setup.dealt.is_some_and(|own| own.has(seat)));
        let dealt: Vec<_> = dealt.map(|seat| Whole(seat.0.into())).collect();
        let lexicon = (kit.lexicon().words() > 0)
            .then(|| LexiconInfo { name: kit.list_name().into(), digest: kit.lexicon().digest() });
        Self {
            format: Whole(format),
            generator: GENERATOR.into(),
            rules: kit.config().name().into(),
            seed: Seed(*seed),
            players: table.players().iter().zip(table.bots()).map(PlayerSetup::of).collect(),
            challenges: *challenges,
            challenge_rule: (setup.challenge_rule != ChallengeRule::Single)
                .then_some(Named(setup.challenge_rule)),
            clock_ms: setup.clock_ms.map(Whole),
            double_out: setup.doubles_out().then_some(true),
            dealer: (setup.dealer != Dealer::Seed).then_some(Named(setup.dealer)),
            dealt: (!dealt.is_empty()).then_some(dealt),
            position: position.as_ref().map(Position::from),
            recorded: recorded.as_deref().map(|racks| write_racks(racks, kit.config())),
            nicknames: if_any(&heading.nicknames),
            pragmas: if_any(&heading.pragmas),
            lexicon,
            config: kit.config().into(),
        }
    }

    pub(crate) fn translate(self, shelf: &Shelf) -> Result<host::NewGame, Failure> {
        host::word_game()?;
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
        let setup = Setup {
            challenges: self.challenges,
            challenge_rule: self.challenge_rule.map(|named| named.0).unwrap_or_default(),
            clock_ms: self.clock_ms.map(|own| own.0),
            double_out: Some(self.double_out == Some(true)),
            dealer: self.dealer.map(|named| named.0).unwrap_or_default(),
            dealt: Some(self.dealt.into_iter().flatten().map(|seat| Seat(seat.0 as u8)).collect()),
            position: self.position.map(Into::into),
            recorded,
            heading,
            ..Setup::new(kit, self.seed.0)
        };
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
