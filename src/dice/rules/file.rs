//! The form of a rule file. Doc comments here become the descriptions in its schema.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::check::{MAX_NAME_CHARS, MAX_PATTERNS, MAX_POINTS};
use super::{MAX_DICE, MAX_ROLLS, MAX_ROWS, MIN_DICE, RuleSet};
use crate::encoding;
use crate::file_error::FileError;
use crate::json::{self, Raw, ReadError};
use crate::text::unknown_name;

/// A rule set of the dice game.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RuleFile {
    /// Where an editor finds this schema. The engine ignores it.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub(super) schema: Option<String>,
    /// What `rules` calls it.
    #[schemars(length(min = 1, max = MAX_NAME_CHARS))]
    pub(super) name: String,
    /// A rule set to start from. Fields replace its fields. A row replaces the row of its name, or
    /// is added below.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) extends: Option<String>,
    /// The dice of a roll. By default 5.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = MIN_DICE, max = MAX_DICE))]
    pub(super) dice: Option<i64>,
    /// The rolls of a turn. By default 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = MAX_ROLLS))]
    pub(super) rolls: Option<i64>,
    /// Whether rolls that a turn leaves unused are kept for later turns. By default false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) saved_rolls: Option<bool>,
    /// Which open rows may be written. By default `free`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) order: Option<Order>,
    /// The upper bonus. By default there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bonus: Option<BonusRule>,
    /// What a later roll of all alike does. By default it is a roll like any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) all_alike: Option<AllAlikeRule>,
    /// The rows of a card, from the top. Only a rule set that `extends` another may leave them out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = MAX_ROWS))]
    pub(super) rows: Option<Vec<RowRule>>,
}

/// `free`: any open row may be written. `forced`: only the top one.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", try_from = "String")]
#[schemars(rename = "RowOrder", !try_from)]
pub(crate) enum Order {
    Free,
    Forced,
}

/// Points for a high enough sum of the rows that have a `face`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct BonusRule {
    /// The least sum that earns it.
    #[schemars(range(min = 1))]
    pub(super) threshold: i64,
    /// Its points. With 0 there is no bonus.
    #[schemars(range(min = 0, max = MAX_POINTS))]
    pub(super) points: i64,
}

/// What a roll of all alike does once its row is filled.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct AllAlikeRule {
    /// The name of the row for all alike.
    pub(super) row: String,
    /// Where the roll may go.
    pub(super) again: Again,
    /// What it earns on top, unless that row holds 0. By default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = MAX_POINTS))]
    pub(super) extra: Option<i64>,
}

/// `repeat`: if the row holds points, it may be written there again, which fills no row.
/// `free_joker`: in any open row, and it fits every pattern unless the row of its face is open.
/// `forced_joker`: the same, but it must take the row of its face, or else a lower row, if it can.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", try_from = "String")]
#[schemars(!try_from)]
pub(in crate::dice) enum Again {
    Repeat,
    FreeJoker,
    ForcedJoker,
}

/// A row of the card. It has either `face` or `pays`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct RowRule {
    /// The row's name in commands and state.
    #[schemars(length(min = 1, max = MAX_NAME_CHARS))]
    pub(super) name: String,
    /// Its heading for people. By default it is made from the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub(super) label: Option<String>,
    /// It pays the dice that show this face, and counts towards the bonus.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 6))]
    pub(super) face: Option<i64>,
    /// What the dice must show. By default any dice fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) needs: Option<Needs>,
    /// What dice that fit earn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pays: Option<Payment>,
    /// Points that are added when the dice fit. By default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = MAX_POINTS))]
    pub(super) plus: Option<i64>,
}

/// A pattern, or a list of which any will do. A digit is that face, and a letter is any face that
/// no other letter has: `aaabb` is a full house, and `1234` a run.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Needs {
    One(String),
    Any(#[schemars(length(min = 1, max = MAX_PATTERNS))] Vec<String>),
}

/// So many points, or a sum of dice.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Payment {
    Points(#[schemars(range(min = 0, max = MAX_POINTS))] i64),
    Sum(Sum),
}

/// `all`: the sum of the dice. `matched`: the highest sum of those that fit.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DiceSum")]
pub(super) enum Sum {
    All,
    Matched,
}

/// Finds the rule set that `extends` names, or says why there is none.
pub(crate) type Lookup<'a> = &'a dyn Fn(&str) -> Result<Arc<RuleSet>, String>;

impl RuleSet {
    /// Reads a rule file. It may extend a built-in rule set.
    ///
    /// # Errors
    ///
    /// If the file is not sound. The error has the line, the cause and the fix.
    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        Self::from_file(bytes, &Self::built_in_or_why_not)
    }

    pub(crate) fn built_in_or_why_not(name: &str) -> Result<Arc<Self>, String> {
        Self::built_in(name).ok_or_else(|| unknown_name("rule set", name, &Self::built_in_names()))
    }

    pub(crate) fn from_file(bytes: &[u8], lookup: Lookup<'_>) -> Result<Self, FileError> {
        let text =
            encoding::decode(bytes, None).map_err(|error| FileError::at(error.line, error))?;
        json::read_file(&text, |file| Self::from_value(file, lookup))
    }

    pub(crate) fn from_value(value: Raw<'_>, lookup: Lookup<'_>) -> Result<Self, ReadError> {
        Self::check(value.read()?, lookup)
    }

    /// As a rule file that extends nothing, with a line for each field and each row.
    pub fn to_json(&self) -> String {
        json::outline(&self.file)
    }
}

fn one_of<T: Copy>(noun: &str, given: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let choice = choices.iter().find(|(name, _)| *name == given).map(|&(_, choice)| choice);
    choice
        .ok_or_else(|| unknown_name(noun, given, &Vec::from_iter(choices.iter().map(|own| own.0))))
}

impl TryFrom<String> for Order {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        one_of("order", &name, &[("free", Self::Free), ("forced", Self::Forced)])
    }
}

impl TryFrom<String> for Again {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let (free, forced) = (("free_joker", Self::FreeJoker), ("forced_joker", Self::ForcedJoker));
        one_of("rule", &name, &[("repeat", Self::Repeat), free, forced])
    }
}

impl<'de> Deserialize<'de> for Needs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NeedsVisitor;

        impl<'de> Visitor<'de> for NeedsVisitor {
            type Value = Needs;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(r#"a pattern in quotes, such as "aaabb" or "1234", or a list of them"#)
            }

            fn visit_str<E>(self, pattern: &str) -> Result<Needs, E> {
                Ok(Needs::One(pattern.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Needs, A::Error> {
                let patterns = std::iter::from_fn(|| list.next_element().transpose());
                patterns.collect::<Result<_, _>>().map(Needs::Any)
            }
        }

        deserializer.deserialize_any(NeedsVisitor)
    }
}

impl<'de> Deserialize<'de> for Payment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct PaymentVisitor;

        impl Visitor<'_> for PaymentVisitor {
            type Value = Payment;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(r#"a whole number, "all" or "matched""#)
            }

            fn visit_i128<E>(self, points: i128) -> Result<Payment, E> {
                Ok(Payment::Points(points.clamp(i64::MIN.into(), i64::MAX.into()) as i64))
            }

            fn visit_str<E: Error>(self, name: &str) -> Result<Payment, E> {
                if name.parse::<u32>().is_ok() {
                    return Err(E::custom(format!("write the number {name} without quotes")));
                }
                let sum = one_of("sum", name, &[("all", Sum::All), ("matched", Sum::Matched)]);
                sum.map(Payment::Sum).map_err(E::custom)
            }
        }

        deserializer.deserialize_any(PaymentVisitor)
    }
}
