//! Small wire values. Each states its limits once, for both the parser and the schema.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::host::GameKind;
use crate::text::unknown_name;
use crate::words::Effort;
use crate::{Dealer, Seat};

pub(super) type AnyEffort = Whole<1, { Effort::MOST }>;

/// A whole number within limits.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Whole<const MIN: u32 = 0, const MAX: u32 = { u32::MAX }>(pub(crate) u32);

impl<const MIN: u32, const MAX: u32> Whole<MIN, MAX> {
    pub(crate) fn count(self) -> usize {
        self.0 as usize
    }
}

impl From<Seat> for Whole {
    fn from(seat: Seat) -> Self {
        Self(seat.0.into())
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Limits(u32, u32);

        impl Visitor<'_> for Limits {
            type Value = u32;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a whole number from {} to {}", self.0, self.1)
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<u32, E> {
                self.visit_i128(number.into())
            }

            fn visit_i128<E: Error>(self, number: i128) -> Result<u32, E> {
                let number = u32::try_from(number).ok().filter(|n| (self.0..=self.1).contains(n));
                number.ok_or_else(|| out_of_range(&self))
            }

            /// TOML's `2.0`. The reader of JSON knows its own whole numbers.
            fn visit_f64<E: Error>(self, number: f64) -> Result<u32, E> {
                match f64::from(number as u32) == number {
                    true => self.visit_i64(number as i64),
                    false => Err(E::invalid_type(Unexpected::Float(number), &self)),
                }
            }
        }

        deserializer.deserialize_any(Limits(MIN, MAX)).map(Self)
    }
}

impl<const MIN: u32, const MAX: u32> JsonSchema for Whole<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Whole{MIN}To{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": MIN, "maximum": MAX })
    }
}

/// The reader quotes the value itself.
pub(super) fn out_of_range<E: Error>(expected: &dyn serde::de::Expected) -> E {
    E::invalid_value(Unexpected::Other("out of range"), expected)
}

/// A seed: read from a number or a decimal string, and always written as a string.
#[derive(Clone, Copy)]
pub(crate) struct Seed(pub(super) u64);

impl From<u64> for Seed {
    fn from(seed: u64) -> Self {
        Self(seed)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct SeedVisitor;

        impl Visitor<'_> for SeedVisitor {
            type Value = Seed;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a whole number from 0 to {}, or its digits as a string", u64::MAX)
            }

            fn visit_i128<E: Error>(self, number: i128) -> Result<Seed, E> {
                number.try_into().map(Seed).map_err(|_| out_of_range(&self))
            }

            fn visit_str<E: Error>(self, digits: &str) -> Result<Seed, E> {
                let seed = digits.parse().ok().filter(|_| !digits.starts_with('+'));
                seed.map(Seed).ok_or_else(|| out_of_range(&self))
            }
        }

        deserializer.deserialize_any(SeedVisitor)
    }
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let description = "An unsigned 64-bit integer. The engine writes it as a decimal string, \
            which JavaScript cannot round.";
        let pattern = digits_up_to(u64::MAX);
        if generator.contract().is_serialize() {
            return json_schema!({ "description": description, "type": "string", "pattern": pattern });
        }
        json_schema!({
            "description": description,
            "anyOf": [
                { "type": "integer", "minimum": 0, "maximum": u64::MAX },
                { "type": "string", "pattern": pattern },
            ],
        })
    }
}

/// A regular expression for the decimal numbers up to `most`: those with fewer digits, those that
/// first differ by a smaller digit, and `most` itself.
fn digits_up_to(most: u64) -> String {
    let most = most.to_string();
    let mut forms = vec![format!("[0-9]{{1,{}}}", most.len() - 1)];
    for (place, digit) in most.bytes().enumerate().filter(|&(_, digit)| digit > b'0') {
        let (smaller, rest) = (char::from(digit - 1), most.len() - place - 1);
        forms.push(format!("{}[0-{smaller}][0-9]{{{rest}}}", &most[..place]));
    }
    format!("^0*({}|{most})$", forms.join("|"))
}

/// A closed set of names.
pub(crate) trait Vocabulary: Copy + 'static {
    /// The name of the set in the schema.
    const TITLE: &str;
    /// What messages call one of them.
    const NOUN: &str;
    const DESCRIPTION: &str;
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

/// One of a [`Vocabulary`], by its name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Named<T>(pub(crate) T);

impl<T: Vocabulary> Named<T> {
    pub(super) fn all() -> Vec<Self> {
        T::ALL.iter().copied().map(Self).collect()
    }

    pub(crate) fn find(name: &str) -> Option<Self> {
        T::ALL.iter().copied().find(|word| word.name() == name).map(Self)
    }

    pub(crate) fn parse(given: &str) -> Result<Self, String> {
        Self::find(given).ok_or_else(|| unknown_name(T::NOUN, given, &Self::names()))
    }

    fn names() -> Vec<&'static str> {
        T::ALL.iter().map(|word| word.name()).collect()
    }
}

impl<T: Vocabulary> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Named", 0, self.0.name())
    }
}

impl<'de, T: Vocabulary> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameVisitor<T>(PhantomData<T>);

        impl<T: Vocabulary> Visitor<'_> for NameVisitor<T> {
            type Value = Named<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a name such as \"{}\"", T::ALL[0].name())
            }

            fn visit_str<E: Error>(self, given: &str) -> Result<Named<T>, E> {
                Named::parse(given).map_err(E::custom)
            }
        }

        deserializer.deserialize_str(NameVisitor(PhantomData))
    }
}

impl<T: Vocabulary> JsonSchema for Named<T> {
    fn schema_name() -> Cow<'static, str> {
        T::TITLE.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": T::DESCRIPTION, "type": "string", "enum": Self::names() })
    }
}

impl Vocabulary for GameKind {
    const TITLE: &str = "Game";
    const NOUN: &str = "game";
    const DESCRIPTION: &str = "A game that the engine deals.";
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Vocabulary for Dealer {
    const TITLE: &str = "Dealer";
    const NOUN: &str = "dealer";
    const DESCRIPTION: &str = "Where a caller's luck comes from: the `seed`, or real dice or tiles \
        that the `caller` enters. A computer's always comes from the seed.";
    const ALL: &[Self] = &[Self::Seed, Self::Caller];

    fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Caller => "caller",
        }
    }
}
