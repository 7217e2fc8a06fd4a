//! What a dice game starts from, in `new_game` and in a log's header.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::Position;
use super::rule_set::{AnyRules, InlineRules, RulesName};
use super::values::Pips;
use crate::Dealer;
use crate::chance::GENERATOR;
use crate::dice::Rules;
use crate::dice::general::{Bot, DiceGame, MAX_SEATS, RuleSet, Setup};
use crate::host::{self, Entrant, MAX_NAME_CHARS, Resources, fresh_seed};
use crate::protocol::error::{Code, Failure, check_ranked, invalid};
use crate::protocol::limits::{LATEST_LOG_FORMAT, LOG_FORMAT, MAX_SCRIPT_FACES};
use crate::protocol::values::{Named, Seed, Whole};
use crate::table::Table;

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct NewGame {
    /// The rule set: its name, or the object of a rule file. By default `kiriki`.
    rules: Option<AnyRules>,
    /// Who rolls the dice. By default `seed`.
    dealer: Option<Named<Dealer>>,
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
    /// Whether the game counts for the high scores. It then takes no `seed`, `position`, `script` or real dice. By default false.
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
    rules: RulesName<'static>,
    /// Format 2: the rules themselves, unless they are one of the five that format 1 has.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_set: Option<InlineRules>,
    /// Format 2: `caller` if the players rolled real dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealer: Option<Named<Dealer>>,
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

    pub(crate) fn translate(self, resources: &Resources) -> Result<host::NewGame, Failure> {
        let rules =
            AnyRules::find(self.rules.as_ref(), resources).map_err(|failure| {
                match &self.rules {
                    Some(AnyRules::Name(name)) if resources.config(Some(name)).is_ok() => {
                        failure.meant_for_words()
                    }
                    _ => failure,
                }
            })?;
        self.under(rules)
    }

    fn under(self, rules: Arc<RuleSet>) -> Result<host::NewGame, Failure> {
        let dealer = self.dealer.map(|named| named.0).unwrap_or_default();
        let ranked = check_ranked(
            self.ranked,
            &[
                ("seed", self.seed.is_some()),
                ("position", self.position.is_some()),
                ("script", self.script.is_some()),
                ("dealer", dealer == Dealer::Caller),
            ],
        )?;
        let position =
            self.position.map(|own| own.translate(&rules, dealer == Dealer::Caller)).transpose()?;
        let seats = position.as_ref().map_or(1, |position| position.cards.len());
        let script: Vec<_> = self.script.into_iter().flatten().map(|pips| pips.0).collect();
        if script.len() > MAX_SCRIPT_FACES {
            let message =
                format!("a script has at most {MAX_SCRIPT_FACES} faces, not {}", script.len());
            return Err(Failure::new(Code::InvalidValue, message).in_field("script"));
        }
        let seed = self.seed.map_or_else(fresh_seed, |seed| seed.0);
        let setup = Setup { rules, seed, seats, position, script, dealer }.into();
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

/// Whether a log of format 1 can give the rules by their name.
fn is_in_format_1(rules: &RuleSet) -> bool {
    let own = Rules::ALL.iter().find(|own| own.name() == rules.name());
    own.is_some_and(|&own| *Arc::<RuleSet>::from(own) == *rules)
}

impl Header {
    pub(crate) fn needs_format_2(setup: &Setup) -> bool {
        let saves = setup.position.as_ref().is_some_and(|own| own.saved_rolls.is_some());
        setup.dealer != Dealer::Seed || !is_in_format_1(&setup.rules) || saves
    }

    pub(crate) fn of(table: &Table<DiceGame>, format: u32) -> Self {
        let setup = table.opening().setup();
        let players = table.players().iter().zip(table.bots()).map(|(player, bot)| PlayerSetup {
            name: Some(player.name().into()),
            bot: bot.map(Named),
        });
        Self {
            format: Whole(format),
            generator: GENERATOR.into(),
            rules: RulesName(setup.rules.name().to_owned().into()),
            rule_set: (!is_in_format_1(&setup.rules)).then(|| InlineRules::of(&setup.rules)),
            dealer: (setup.dealer != Dealer::Seed).then_some(Named(setup.dealer)),
            seed: Seed(setup.seed),
            players: players.collect(),
            position: setup.position.as_ref().map(Position::from),
            script: (!setup.script.is_empty())
                .then(|| setup.script.iter().copied().map(Pips).collect()),
        }
    }

    /// A name alone is that of a built-in rule set, whatever files the engine has.
    pub(crate) fn translate(self, resources: &Resources) -> Result<host::NewGame, Failure> {
        let Self {
            rules: RulesName(name), rule_set, dealer, seed, players, position, script, ..
        } = self;
        let rules = match rule_set {
            Some(own) => own.check("rule_set", resources)?,
            None => RuleSet::built_in_or_why_not(&name)
                .map_err(|why| invalid(format!("rules: {why}")))?,
        };
        if rules.name() != name {
            return Err(invalid(format!(
                "rules: expected \"{rules}\", which is the name in rule_set"
            )));
        }
        let (seed, players, autoplay) = (Some(seed), Some(players), Some(false));
        NewGame { rules: None, dealer, seed, players, position, script, autoplay, ranked: None }
            .under(rules)
    }
}
