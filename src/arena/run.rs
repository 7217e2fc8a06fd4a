//! What makes one run of games the same as another, and how it is cut into slices.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Venue;
use super::contest::names_of;
use super::report::Report;
use crate::need::{Adviser, Need};

/// All that the results of a run depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    /// Bots may play differently in another version.
    pub(crate) version: String,
    pub(crate) game: String,
    pub(crate) rules: String,
    /// A hash of a rule file, or of the config, the word list, the leaves and the word game's flags.
    pub(crate) setup: Option<String>,
    #[serde(with = "decimal")]
    pub(crate) seed: u64,
    pub(crate) games: u64,
    pub(crate) seats: usize,
    /// As the command line gave them, without their names.
    pub(crate) players: Vec<String>,
    /// Empty unless a player has a name of its own.
    #[serde(default)]
    pub(crate) names: Vec<String>,
    /// The expected total of best play, in a solved game.
    pub(crate) optimal: Option<f64>,
}

/// One of `count` slices, from 1.
#[derive(Clone, Copy)]
pub(crate) struct Shard {
    number: u32,
    count: u32,
}

impl Run {
    pub(crate) fn new(
        venue: &Venue<'_>,
        seed: u64,
        games: u64,
        seats: usize,
        players: Vec<String>,
    ) -> Self {
        let (game, rules, setup) = venue.identity();
        let (game, rules) = (game.into(), rules.into());
        let (version, optimal) = (env!("CARGO_PKG_VERSION").into(), venue.optimal());
        Self {
            version,
            game,
            rules,
            setup,
            seed,
            games,
            seats,
            players,
            names: Vec::new(),
            optimal,
        }
    }

    pub(crate) fn named(self, names: Vec<String>) -> Self {
        Self { names: if names == self.names() { Vec::new() } else { names }, ..self }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        if self.names.is_empty() { names_of(&self.players) } else { self.names.clone() }
    }

    /// Says how `other` is not this run, if it is not.
    pub(crate) fn difference(&self, other: &Self, adviser: Adviser) -> Option<String> {
        let (own, other) = (json!(self), json!(other));
        let (name, value) = own.as_object()?.iter().find(|&(name, value)| other[name] != *value)?;
        Some(match name.as_str() {
            "setup" if self.game == "dice" => "the rule files differ".into(),
            "setup" => adviser.advise(
                "the config, word list, leaves, challenges, clock or effort differ",
                Need::SameSetup,
            ),
            _ => format!("{name} is {} there, and {value} here", other[name]),
        })
    }

    pub(super) fn report<F>(&self, figures: F) -> Report<F> {
        let (game, rules) = (self.game.clone(), self.rules.clone());
        Report { game, rules, seed: self.seed.to_string(), seats: self.seats, figures }
    }
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, count: 1 };

    /// This slice of `0..total`.
    pub(crate) fn of(self, total: u64) -> Range<u64> {
        let cut =
            |part: u32| (u128::from(total) * u128::from(part) / u128::from(self.count)) as u64;
        cut(self.number - 1)..cut(self.number)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    /// 0 is another name for the last, so that a scheduler may count from either.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text
            .split_once('/')
            .and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        match parts {
            Some((0, count @ 1..)) => Ok(Self { number: count, count }),
            Some((number @ 1.., count)) if number <= count => Ok(Self { number, count }),
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-of-{}", self.number, self.count)
    }
}

/// A seed as a string, which no tool rounds.
mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
