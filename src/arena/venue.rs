//! The game that a run plays.

use std::sync::Arc;

use crate::dice;
use crate::dice::general::{Card, RuleSet};
use crate::dice::solver::Solvers;
use crate::host::{self, Bot, GameKind, NewGame, Resources, Setup, Table};
use crate::need::Need;
use crate::words::{self, Effort, Kit, Style};
use crate::work::Progress;

pub(crate) struct Venue<'a> {
    /// Each game has its own seed and seats in place of these.
    pub(crate) setup: Setup,
    /// That of the word game's champion.
    pub(crate) effort: Effort,
    /// The players that have leaves of their own, each with its kit.
    pub(crate) own_kits: Vec<(String, Kit)>,
    pub(crate) resources: &'a Resources,
}

/// A player's name, and the name of its built-in bot unless a caller plays.
pub(crate) type Entrant<'a> = (&'a str, Option<&'a str>);

/// A built-in player is `BOT`, or `BOT:FILE` with a file of leaves.
pub(crate) fn split_leaves(player: &str) -> (&str, Option<&str>) {
    player.split_once(':').map_or((player, None), |(bot, file)| (bot, Some(file)))
}

impl Venue<'_> {
    /// A table at which nobody has moved, and computers move only when told to.
    pub(crate) fn table(&self, seed: u64, entrants: &[Entrant<'_>]) -> Result<Table, String> {
        let entrant = |&(name, bot): &Entrant<'_>| {
            let bot = bot
                .map(|player| {
                    self.bot(self.kit_of(player).map_or(player, |_| split_leaves(player).0))
                })
                .transpose()?;
            Ok(host::Entrant { name: Some(name.into()), bot })
        };
        let players = entrants.iter().map(entrant).collect::<Result<Vec<_>, String>>()?;
        let mut new_game = NewGame { autoplay: false, ..NewGame::new(self.setup.clone(), players) };
        *new_game.setup.seed_mut() = seed;
        if let Setup::Words(setup) = &mut new_game.setup {
            setup.own_kits = entrants.iter().map(|&(_, bot)| self.kit_of(bot?).cloned()).collect();
        }
        Table::new(new_game, self.resources).map_err(|why| why.to_string())
    }

    fn kit_of(&self, player: &str) -> Option<&Kit> {
        self.own_kits.iter().find(|(own, _)| own == player).map(|(_, kit)| kit)
    }

    fn bot(&self, name: &str) -> Result<Bot, String> {
        match Bot::named(self.setup.kind(), name) {
            Ok(Bot::Words(own)) if own.style == Style::Champion => {
                Ok(words::Bot::champion(self.effort).into())
            }
            Ok(bot) => Ok(bot),
            Err(why) => Err(self.resources.shelf.adviser.advise(why, Need::GameOfBot)),
        }
    }

    pub(crate) fn fewest_seats(&self) -> usize {
        self.setup.kind().seats().0
    }

    pub(super) fn dice_rules(&self) -> Option<&Arc<RuleSet>> {
        if let Setup::Dice(setup) = &self.setup { Some(&setup.rules) } else { None }
    }

    pub(super) fn solvers(&self) -> Option<Arc<Solvers>> {
        self.resources.solvers(self.dice_rules()?).ok()
    }

    /// Solves a large dice game first, if one of these players needs that.
    pub(crate) fn prepare(&self, players: &[String], progress: Progress<'_>) {
        let needs_values = [dice::Bot::Optimal, dice::Bot::Champion].map(dice::Bot::name);
        let must_be_exact = players.iter().any(|name| needs_values.contains(&name.as_str()));
        self.solvers().inspect(|solvers| solvers.prepare_for_many_games(must_be_exact, progress));
    }

    /// The game, the rules, and a hash of whatever those names leave open.
    pub(super) fn identity(&self) -> (&str, &str, Option<String>) {
        match &self.setup {
            Setup::Dice(dice::general::Setup { rules, .. }) => {
                let hash = (!rules.is_built_in()).then(|| rules.fingerprint.to_hex()[..16].into());
                (GameKind::Dice.name(), rules.name(), hash)
            }
            Setup::Words(words::Setup { kit, challenges, challenge_rule, clock_ms, .. }) => {
                let (config, words) = (kit.config().fingerprint(), kit.lexicon().digest());
                let kits = self.own_kits.iter().map(|(_, own)| own).chain([kit]);
                let leaves: Vec<_> = kits.map(|own| own.leaves().fingerprint()).collect();
                let rules = (challenges, challenge_rule, clock_ms, self.effort);
                let hash =
                    blake3::hash(format!("{config} {words} {leaves:?} {rules:?}").as_bytes());
                (GameKind::Words.name(), kit.config().name(), Some(hash.to_hex()[..16].into()))
            }
        }
    }

    /// The expected total of best play, in a solved game.
    pub(super) fn optimal(&self) -> Option<f64> {
        let solvers = self.solvers().filter(|solvers| solvers.is_exact())?;
        Some(solvers.mean().expected_total(&Card::empty(self.dice_rules()?)))
    }
}
