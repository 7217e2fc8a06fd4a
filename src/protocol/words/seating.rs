//! What a word game starts from in `new_game`, and who sits at it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::Dealer;
use crate::host::{self, Entrant, Error, MAX_NAME_CHARS, Resources, fresh_seed};
use crate::protocol::error::{Code, Failure, check_ranked};
use crate::protocol::values::{AnyEffort, Named, Seed, Whole};
use crate::table::Player;
use crate::words::{
    self, Bot, ChallengeRule, Effort, Handicap, MAX_SEATS, MIN_SEATS, SIZE, Setup, Style,
};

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
    /// The seats, in order of play. By default the caller and a computer, or with real tiles callers.
    #[schemars(length(min = MIN_SEATS, max = MAX_SEATS))]
    players: Option<Vec<PlayerSetup>>,
    /// Whether a play with an unknown word stands unless it is challenged. By default it is an
    /// error.
    challenges: Option<bool>,
    /// What a wrong challenge costs. It turns challenges on. By default `single`.
    challenge_rule: Option<Named<ChallengeRule>>,
    /// Each seat's time. Each begun minute over costs 10 points at the end. By default there is no clock.
    clock_ms: Option<Whole>,
    /// With `caller` the tiles are real, and racks start unknown. By default `seed`.
    dealer: Option<Named<Dealer>>,
    /// Between two players: whether going out gains twice the other's rack, which then costs its holder
    /// nothing. By default only with real tiles.
    double_out: Option<bool>,
    /// Where to start. By default with an empty board.
    position: Option<Position>,
    /// A position in CGP, instead of `position`. It may name the config, the word list and the challenge rule.
    cgp: Option<String>,
    /// Whether computers move before the reply. If false, send `step` for each of their moves. By
    /// default true.
    autoplay: Option<bool>,
    /// Whether the game counts for the high scores. It then takes no `seed`, position or real tiles. By default false.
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

impl NewGame {
    pub(crate) fn translate(self, resources: &Resources) -> Result<host::NewGame, Failure> {
        host::word_game()?;
        let dealer = self.dealer.map(|named| named.0).unwrap_or_default();
        let fixes_luck = [
            ("seed", self.seed.is_some()),
            ("position", self.position.is_some()),
            ("cgp", self.cgp.is_some()),
            ("dealer", dealer == Dealer::Caller),
        ];
        let ranked = check_ranked(self.ranked, &fixes_luck)?;
        if self.challenge_rule.is_some() && self.challenges == Some(false) {
            let message = "a challenge_rule turns challenges on; leave out one of the two";
            return Err(Failure::new(Code::InvalidValue, message).in_field("challenge_rule"));
        }
        let (rules, lexicon) = (self.rules.as_deref(), self.lexicon.as_deref());
        let start = match (self.cgp, self.position.map(words::Position::from)) {
            (Some(_), Some(_)) => {
                return Err(Failure::new(Code::InvalidValue, "give position or cgp, not both")
                    .in_field("cgp"));
            }
            (Some(cgp), None) => resources.setup_of_cgp(&cgp, rules, lexicon)?,
            (None, position) => {
                let seats = position
                    .iter()
                    .flat_map(|own| [own.racks.len(), own.totals.len(), own.known.len()]);
                let seats = seats.fold(MIN_SEATS, usize::max).min(MAX_SEATS);
                Setup { seats, position, ..Setup::new(resources.kit(rules, lexicon)?, 0) }
            }
        };
        let setup = Setup {
            seed: self.seed.map_or_else(fresh_seed, |seed| seed.0),
            challenges: self
                .challenges
                .unwrap_or(start.challenges || self.challenge_rule.is_some()),
            challenge_rule: self.challenge_rule.map_or(start.challenge_rule, |named| named.0),
            clock_ms: self.clock_ms.map(|own| own.0),
            double_out: self.double_out,
            dealer,
            ..start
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
    pub(super) fn of((player, bot): (&Player, &Option<Bot>)) -> Self {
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
