//! Faces, holds and names on the wire.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::{Bot, Face, Hold, Row, Rules};
use crate::json::Raw;
use crate::protocol::values::{Vocabulary, Whole, out_of_range};

/// A face, as its number of pips.
#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(from = "Whole<1, 6>")]
#[schemars(with = "Whole<1, 6>", rename = "Face")]
pub(crate) struct Pips(pub(crate) Face);

impl From<Whole<1, 6>> for Pips {
    fn from(pips: Whole<1, 6>) -> Self {
        Self(Face::ALL[pips.count() - 1])
    }
}

impl Serialize for Pips {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0.pips())
    }
}

/// A hold in any of the forms that a client may use.
pub(crate) struct AnyHold(pub(crate) Hold);

impl<'de> Deserialize<'de> for AnyHold {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(HoldVisitor).map(Self)
    }
}

struct HoldVisitor;

impl<'de> Visitor<'de> for HoldVisitor {
    type Value = Hold;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "five booleans, five of 0 or 1, or a whole number from 0 to 31 (faces go in keep)",
        )
    }

    fn visit_i128<E: Error>(self, bits: i128) -> Result<Hold, E> {
        u8::try_from(bits).ok().and_then(Hold::from_bits).ok_or_else(|| out_of_range(&self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Hold, A::Error> {
        if items.size_hint() != Some(5) {
            return Err(out_of_range(&self));
        }
        let mut places = [false; 5];
        let mut booleans = 0;
        for held in &mut places {
            let item: Raw<'_> = items.next_element()?.ok_or_else(|| out_of_range(&self))?;
            *held = match item.json() {
                word @ ("true" | "false") => {
                    booleans += 1;
                    word == "true"
                }
                _ => item.read::<Whole<0, 1>>().map_err(|_| out_of_range(&self))?.0 == 1,
            };
        }
        if matches!(booleans, 0 | 5) { Ok(places.into()) } else { Err(out_of_range(&self)) }
    }
}

impl JsonSchema for AnyHold {
    fn schema_name() -> Cow<'static, str> {
        "Hold".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Five booleans, five of 0 or 1, or an integer whose bit 0 is the first die.",
            "anyOf": [
                generator.subschema_for::<[bool; 5]>(),
                generator.subschema_for::<[Whole<0, 1>; 5]>(),
                generator.subschema_for::<Whole<0, 31>>(),
            ],
        })
    }
}

impl Vocabulary for Row {
    const TITLE: &str = "Row";
    const NOUN: &str = "row";
    const DESCRIPTION: &str = "A row of the card. The `rules` event says which ones a card has.";
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Vocabulary for Rules {
    const TITLE: &str = "DiceRules";
    const NOUN: &str = "rule set";
    const DESCRIPTION: &str = "A rule set of the dice game.";
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Vocabulary for Bot {
    const TITLE: &str = "DiceBot";
    const NOUN: &str = "bot";
    const DESCRIPTION: &str = "A computer player of dice. They are listed from the weakest.";
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}
