//! The game that a run plays.

use crate::dice::{Card, Rules};
use crate::host::{self, Bot, GameKind, NewGame, Resources, Setup, Table};
use crate::need::Need;
use crate::words::{Effort, Style};

pub(crate) struct Venue<'a> {
    /// Each game has its own seed and seats in place of these.
    pub(crate) setup: Setup,
    /// That of the word game's champion.
    pub(crate) effort: Effort,
    pub(crate) resources: &'a Resources,
}

/// A player's name, and the name of its built-in bot unless a caller plays.
pub(crate) type Entrant<'a> = (&'a str, Option<&'a str>);

impl Venue<'_> {
    /// A table at which nobody has moved, and computers move only when told to.
    pub(crate) fn table(&self, seed: u64, entrants: &[Entrant<'_>]) -> Result<Table, String> {
        let entrant = |&(name, bot): &Entrant<'_>| {
            let bot = bot.map(|name| self.bot(name)).transpose()?;
            Ok(host::Entrant { name: Some(name.into()), bot })
        };
        let players = entrants.iter().map(entrant).collect::<Result<Vec<_>, String>>()?;
        let mut new_game = NewGame { autoplay: false, ..NewGame::new(self.setup.clone(), players) };
        *new_game.setup.seed_mut() = seed;
        Table::new(new_game, self.resources).map_err(|why| why.to_string())
    }

    fn bot(&self, name: &str) -> Result<Bot, String> {
        match Bot::named(self.setup.kind(), name) {
            Ok(Bot::Words(own)) if own.style == Style::Champion => {
                Ok(crate::words::Bot::champion(self.effort).into())
            }
            Ok(bot) => Ok(bot),
            Err(why) => Err(self.resources.shelf.adviser.advise(why, Need::GameOfBot)),
        }
    }

    pub(crate) fn fewest_seats(&self) -> usize {
        self.setup.kind().seats().0
    }

    pub(super) fn dice_rules(&self) -> Option<Rules> {
        if let Setup::Dice(setup) = &self.setup { Some(setup.rules) } else { None }
    }

    /// The game, the rules, and a hash of whatever those names leave open.
    pub(super) fn identity(&self) -> (&str, &str, Option<String>) {
        match &self.setup {
            Setup::Dice(own) => (GameKind::Dice.name(), own.rules.name(), None),
            Setup::Words(crate::words::Setup { kit, challenges, .. }) => {
                let (config, words) = (kit.config().fingerprint(), kit.lexicon().digest());
                let (leaves, effort) = (kit.leaves().fingerprint(), self.effort);
                let hash = blake3::hash(
                    format!("{config} {words} {leaves} {challenges} {effort:?}").as_bytes(),
                );
                (GameKind::Words.name(), kit.config().name(), Some(hash.to_hex()[..16].into()))
            }
        }
    }

    /// The expected total of best play, in a solved game.
    pub(super) fn optimal(&self) -> Option<f64> {
        let rules = self.dice_rules()?;
        Some(self.resources.solvers.mean(rules).expected_total(&Card::empty(rules)))
    }
}
