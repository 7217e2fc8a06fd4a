//! The game that a run plays.

use crate::Seat;
use crate::dice::{self, DiceGame, Rules};
use crate::game::Reviewable;
use crate::protocol::values::{Named, Vocabulary};
use crate::protocol::wire::AnyTable;
use crate::table::{Player, Table};
use crate::text::advised;
use crate::words::{self, Effort, Kit, Style, WordGame};

pub(crate) enum Venue {
    Dice(Rules),
    Words { kit: Kit, challenges: bool, effort: Effort },
}

/// A player's name, and the name of its built-in bot unless a caller plays.
pub(crate) type Entrant<'a> = (&'a str, Option<&'a str>);

impl Venue {
    /// A table at which nobody has moved, and computers move only when told to.
    pub(crate) fn table(&self, seed: u64, entrants: &[Entrant<'_>]) -> Result<AnyTable, String> {
        let seats = entrants.len();
        Ok(match *self {
            Self::Dice(rules) => {
                let game = DiceGame::new(dice::Setup { seats, ..dice::Setup::new(rules, seed) });
                let game = game.map_err(|why| why.to_string())?;
                AnyTable::Dice(seat(game, entrants, |bot: dice::Bot| bot)?)
            }
            Self::Words { ref kit, challenges, effort } => {
                let game = WordGame::new(words::Setup {
                    seats,
                    challenges,
                    ..words::Setup::new(kit.clone(), seed)
                });
                let bot = |style| match style {
                    Style::Champion => words::Bot { effort, ..style.into() },
                    _ => style.into(),
                };
                AnyTable::Words(seat(game.map_err(|why| why.to_string())?, entrants, bot)?.into())
            }
        })
    }

    pub(crate) fn fewest_seats(&self) -> usize {
        match self {
            Self::Dice(_) => 1,
            Self::Words { .. } => words::MIN_SEATS,
        }
    }

    /// The game, the rules, and a hash of whatever those names leave open.
    pub(super) fn identity(&self) -> (&str, &str, Option<String>) {
        match self {
            Self::Dice(rules) => ("dice", rules.name(), None),
            Self::Words { kit, challenges, effort } => {
                let setup = format!(
                    "{} {} {} {challenges} {effort:?}",
                    kit.config().fingerprint(),
                    kit.lexicon().digest(),
                    kit.leaves().fingerprint()
                );
                (
                    "words",
                    kit.config().name(),
                    Some(blake3::hash(setup.as_bytes()).to_hex()[..16].into()),
                )
            }
        }
    }

    /// The expected total of best play, in a solved game.
    pub(super) fn optimal(&self) -> Option<f64> {
        let &Self::Dice(rules) = self else { return None };
        DiceGame::new(dice::Setup::new(rules, 0)).ok()?.expected_total(Seat(0))
    }
}

fn seat<G: Reviewable, B: Vocabulary>(
    game: G,
    entrants: &[Entrant<'_>],
    into_bot: impl Fn(B) -> G::Bot,
) -> Result<Table<G>, String> {
    let player = |&(name, bot): &Entrant<'_>| {
        let bot = bot.map(Named::<B>::parse).transpose().map_err(|why| {
            advised(&why, "each game has its own bots, and --game chooses the game")
        })?;
        Ok(Player::new(name.into(), bot.map(|bot| into_bot(bot.0))))
    };
    let mut table = Table::new(game, entrants.iter().map(player).collect::<Result<_, String>>()?);
    table.autoplay = false;
    Ok(table)
}
