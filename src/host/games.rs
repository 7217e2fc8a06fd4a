//! The types that hold a thing of either game. A new game adds its variants here.

use super::any_table::AnyTable;
use crate::dice::general::{self as dice, DiceGame};
use crate::platform::Whole;
use crate::table::Table;
use crate::text::unknown_name;
use crate::words::{self, Style, WordGame};

/// A game that a host deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Kiriki and its relatives.
    Dice,
    /// Sakreble.
    Words,
}

impl GameKind {
    pub(crate) const ALL: &[Self] = &[Self::Dice, Self::Words];

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Words => "words",
        }
    }

    /// The fewest players and the most.
    pub(crate) fn seats(self) -> (usize, usize) {
        match self {
            Self::Dice => (1, dice::MAX_SEATS),
            Self::Words => (words::MIN_SEATS, words::MAX_SEATS),
        }
    }
}

/// Declares an enum with a variant for each game, and the way into it from each.
macro_rules! of_either_game {
    ($(#[$attribute:meta])* $name:ident $(, $(#[$own:meta])* $variant:ident)?) => {
        $(#[$attribute])*
        #[non_exhaustive]
        pub enum $name {
            /// Of the dice game.
            Dice(dice::$name),
            /// Of the word game.
            Words(words::$name),
            $($(#[$own])* $variant,)?
        }

        impl From<dice::$name> for $name {
            fn from(own: dice::$name) -> Self {
                Self::Dice(own)
            }
        }

        impl From<words::$name> for $name {
            fn from(own: words::$name) -> Self {
                Self::Words(own)
            }
        }
    };
}

of_either_game! {
    /// What a game starts from.
    #[derive(Clone, Debug, PartialEq, Eq)]
    Setup
}

of_either_game! {
    /// A computer player.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    Bot
}

of_either_game! {
    /// One decision of one seat.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    Move,
    /// Leave the game.
    Resign
}

of_either_game! {
    /// What came of a move.
    #[derive(Clone, Debug, PartialEq, Eq)]
    Outcome,
    /// The seat has left the game.
    Resigned
}

impl From<crate::dice::Setup> for Setup {
    fn from(own: crate::dice::Setup) -> Self {
        Self::Dice(own.into())
    }
}

impl Setup {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Dice(_) => GameKind::Dice,
            Self::Words(_) => GameKind::Words,
        }
    }

    pub(crate) fn seed_mut(&mut self) -> &mut u64 {
        match self {
            Self::Dice(own) => &mut own.seed,
            Self::Words(own) => &mut own.seed,
        }
    }
}

impl Bot {
    pub(crate) fn all(game: GameKind) -> Vec<Self> {
        match game {
            GameKind::Dice => dice::Bot::ALL.iter().map(|&bot| Self::Dice(bot)).collect(),
            GameKind::Words => Style::ALL.iter().map(|&own| words::Bot::of(own).into()).collect(),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dice(bot) => bot.name(),
            Self::Words(bot) => bot.style.name(),
        }
    }

    pub(crate) fn named(game: GameKind, name: &str) -> Result<Self, String> {
        let bots = Self::all(game);
        let unknown =
            || unknown_name("bot", name, &Vec::from_iter(bots.iter().map(|bot| bot.name())));
        bots.iter().copied().find(|bot| bot.name() == name).ok_or_else(unknown)
    }
}

/// A table with the type of its game, for code that shows or writes each game in its own way.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "most tables are dice, which a box would only slow")]
pub(crate) enum GameTable {
    Dice(Table<DiceGame>),
    Words(Box<Table<WordGame>>, Whole),
}

impl std::ops::Deref for GameTable {
    type Target = dyn AnyTable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Dice(table) => table,
            Self::Words(table, _) => &**table,
        }
    }
}

impl std::ops::DerefMut for GameTable {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Dice(table) => table,
            Self::Words(table, _) => &mut **table,
        }
    }
}
