//! What a table starts from.

use super::error::check_name;
use super::games::GameTable;
use super::hosted::Hosted;
use super::{Bot, Error, Resources, Setup, dice, words};
use crate::Dealer;
use crate::platform::fresh_seed;
use crate::table::Lineup;

/// A game to start, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewGame {
    /// The rules, the seed and any position.
    pub setup: Setup,
    /// The seats in the order of play, however many the setup has. Without them, callers play dice
    /// and real tiles, and one caller plays other words against computers.
    pub players: Option<Vec<Entrant>>,
    /// Whether computers move at once when it is their turn. If not, each move takes a
    /// [`step`](super::Table::step).
    pub autoplay: bool,
    /// Whether the game counts for the high scores. The host then picks a secret seed in place of
    /// the setup's, and refuses a position, a script, real dice or real tiles.
    pub ranked: bool,
}

/// Who takes a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// By default `Player 1`, `Computer 2` and so on.
    pub name: Option<String>,
    /// The computer that plays the seat. Without one it is a caller's.
    pub bot: Option<Bot>,
}

impl Entrant {
    /// A seat whose moves the caller makes.
    pub const CALLER: Self = Self { name: None, bot: None };

    /// A seat that a built-in bot plays.
    pub fn computer(bot: impl Into<Bot>) -> Self {
        Self { name: None, bot: Some(bot.into()) }
    }

    /// The same seat under this name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}

impl NewGame {
    /// With autoplay, and not ranked.
    pub fn new(setup: impl Into<Setup>, players: impl IntoIterator<Item = Entrant>) -> Self {
        let players = Some(players.into_iter().collect());
        Self { setup: setup.into(), players, autoplay: true, ranked: false }
    }

    /// Nobody has moved yet at this table.
    pub(super) fn open(self, resources: &Resources) -> Result<GameTable, Error> {
        let Self { mut setup, players, autoplay, ranked } = self;
        let (has_position, has_script) = match &setup {
            Setup::Dice(own) => (own.position.is_some(), !own.script.is_empty()),
            Setup::Words(own) => (own.position.is_some(), false),
        };
        let has_real_dice = matches!(&setup, Setup::Dice(own) if own.dealer != Dealer::Seed);
        let words = if let Setup::Words(own) = &setup { Some(own) } else { None };
        match ranked {
            true if words.is_some_and(|own| own.dealer != Dealer::Seed) => {
                return Err(Error::Ranked("takes no real tiles"));
            }
            true if words.is_some_and(|own| own.doubles_out()) => {
                return Err(Error::Ranked("takes no double_out"));
            }
            true if has_real_dice => return Err(Error::Ranked("takes no real dice")),
            true if has_position => return Err(Error::Ranked("takes no position")),
            true if has_script => return Err(Error::Ranked("takes no script")),
            true => *setup.seed_mut() = fresh_seed(),
            false => {}
        }
        let mut table = match setup {
            Setup::Dice(setup) => dice::open(setup, players, resources)?,
            Setup::Words(setup) => words::open(setup, players, resources)?,
        };
        (table.options_mut().autoplay, table.options_mut().ranked) = (autoplay, ranked);
        Ok(table)
    }
}

/// Gives the players their default names, and checks the others.
pub(super) fn lineup<G: Hosted>(players: Vec<Entrant>) -> Result<Lineup<G>, Error> {
    let seat = |(number, Entrant { name, bot }): (usize, Entrant)| {
        let kind = if bot.is_some() { "Computer" } else { "Player" };
        let name = name.unwrap_or_else(|| format!("{kind} {number}"));
        check_name(&name)?;
        let foreign =
            || Error::InvalidPlayers(format!("that bot does not play {}", G::KIND.name()));
        Ok((name, bot.map(|bot| G::own_bot(bot).ok_or_else(foreign)).transpose()?))
    };
    (1..).zip(players).map(seat).collect()
}
