//! Word games from and to positions in CGP.

use super::{Entrant, Error, NewGame, Resources, Table, fresh_seed};
use crate::Seat;
use crate::need::Need;
use crate::words::cgp::{self, Cgp};
use crate::words::{Setup, WordGame, gcg};

impl Resources {
    /// A game that starts at a position in CGP, whose seat to move becomes seat 0.
    ///
    /// The config and the word list are those of these names, or else those that the text names if
    /// they are here, or else the defaults.
    ///
    /// # Errors
    ///
    /// If it is no CGP, or no position of its config.
    pub fn setup_of_cgp(
        &self,
        text: &str,
        rules: Option<&str>,
        lexicon: Option<&str>,
    ) -> Result<Setup, Error> {
        let (cgp, shelf) = (Cgp::read(text).map_err(Error::InvalidCgp)?, &self.shelf);
        let own_rules = cgp.tiles().filter(|_| rules.is_none());
        let own_rules = match own_rules.as_deref().map(|name| (name, shelf.config(Some(name)))) {
            // A config that was given may have those tiles under another name.
            Some((_, Err(_))) if !shelf.configs.is_empty() => None,
            Some((_, Err(why))) => {
                return Err(Error::InvalidCgp(shelf.adviser.advise(why, Need::NamedTiles)));
            }
            own => own.map(|(name, _)| name),
        };
        let own_list = cgp.heading().own_list(shelf).map(|list| list.name());
        let kit = self.kit(rules.or(own_rules), lexicon.or(own_list))?;
        let setup = cgp.setup(&kit, fresh_seed()).map_err(Error::InvalidCgp)?;
        WordGame::new(setup.clone()).map_err(|why| Error::InvalidCgp(why.to_string()))?;
        Ok(setup)
    }
}

impl Table {
    /// The position of a word game in CGP, as far as the seat to move knows it, or the first caller
    /// if a computer is to move.
    ///
    /// # Errors
    ///
    /// If the game is dice, or has letters that CGP cannot write.
    pub fn to_cgp(&self) -> Result<String, Error> {
        self.cgp_for(self.callers_seat())
    }

    pub(crate) fn cgp_for(&self, viewer: Option<Seat>) -> Result<String, Error> {
        cgp::write(self.words().ok_or(Error::WrongGame(self.kind()))?, viewer)
            .map_err(Error::Unwritable)
    }

    /// A caller in each seat of a position.
    pub(crate) fn at(setup: Setup, resources: &Resources) -> Result<Self, Error> {
        let players = vec![Entrant::CALLER; setup.seats];
        Self::new(NewGame::new(setup, players), resources).map(|table| table.doubting(resources))
    }

    /// With a warning for whatever its CGP names and the game does not have.
    pub(crate) fn doubting(mut self, resources: &Resources) -> Self {
        let doubts =
            self.words().map(|game| gcg::doubts(game, &resources.shelf)).unwrap_or_default();
        let told = doubts.iter().map(|doubt| match doubt.cause.need() {
            Some(need) => resources.shelf.adviser.advise(doubt, need),
            None => doubt.to_string(),
        });
        self.warnings.extend(told);
        self
    }
}
