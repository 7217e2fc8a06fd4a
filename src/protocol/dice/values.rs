//! Faces, holds and names on the wire.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::general::{Bot, Dice, Face, Hold, RuleSet};
use crate::dice::rules::{MAX_DICE, MIN_DICE, spelled};
use crate::json::Raw;
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::{Vocabulary, Whole, out_of_range};

pub(super) type RollCount = Whole<0, { u8::MAX as u32 }>;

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

/// A face for each die, or none.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Faces(pub(super) Dice);

impl Default for Faces {
    fn default() -> Self {
        Self(Dice::NONE)
    }
}

impl Serialize for Faces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Pips))
    }
}

impl<'de> Deserialize<'de> for Faces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let faces: Vec<_> =
            Vec::deserialize(deserializer)?.into_iter().map(|Pips(face)| face).collect();
        Dice::new(&faces)
            .map(Self)
            .ok_or_else(|| out_of_range(&"a list with one face for each die"))
    }
}

impl JsonSchema for Faces {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Faces".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": generator.subschema_for::<Pips>(), "maxItems": MAX_DICE })
    }
}

/// Whether each of so many dice is held.
#[derive(Clone, Copy)]
pub(crate) struct Places(pub(super) Hold, pub(super) usize);

impl Serialize for Places {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.1).map(|place| self.0.holds(place)))
    }
}

impl JsonSchema for Places {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Places".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        one_for_each_die(generator.subschema_for::<bool>())
    }
}

fn one_for_each_die(item: Schema) -> Schema {
    json_schema!({ "type": "array", "items": item, "minItems": MIN_DICE, "maxItems": MAX_DICE })
}

/// A hold in any of the forms that a client may use.
#[derive(Clone, Copy)]
pub(crate) struct AnyHold {
    hold: Hold,
    /// The length of its list, unless it was a number.
    places: Option<usize>,
}

impl AnyHold {
    pub(super) fn of(self, rules: &RuleSet) -> Result<Hold, Failure> {
        let (dice, all) = (rules.dice(), Hold::all(rules.dice()).0);
        if self.places.unwrap_or(dice) == dice && self.hold.0 <= all {
            return Ok(self.hold);
        }
        let dice = spelled(dice);
        let message = format!(
            "hold: {rules} has {dice} dice; give {dice} booleans, {dice} of 0 or 1, or a whole number from 0 to {all}"
        );
        Err(Failure::new(Code::InvalidValue, message).in_field("hold"))
    }
}

impl<'de> Deserialize<'de> for AnyHold {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(HoldVisitor)
    }
}

struct HoldVisitor;

impl<'de> Visitor<'de> for HoldVisitor {
    type Value = AnyHold;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a boolean for each of the five or six dice, a 0 or 1 for each, or a number with a bit for each, up to 31 or 63 (faces go in keep)")
    }

    fn visit_i128<E: Error>(self, bits: i128) -> Result<AnyHold, E> {
        let bits = u8::try_from(bits).ok().filter(|&bits| bits <= Hold::all(MAX_DICE).0);
        bits.map(|bits| AnyHold { hold: Hold(bits), places: None })
            .ok_or_else(|| out_of_range(&self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<AnyHold, A::Error> {
        let Some(count @ MIN_DICE..=MAX_DICE) = items.size_hint() else {
            return Err(out_of_range(&self));
        };
        let (mut places, mut booleans) = ([false; MAX_DICE], 0);
        for held in &mut places[..count] {
            let item: Raw<'_> = items.next_element()?.ok_or_else(|| out_of_range(&self))?;
            *held = match item.json() {
                word @ ("true" | "false") => {
                    booleans += 1;
                    word == "true"
                }
                _ => item.read::<Whole<0, 1>>().map_err(|_| out_of_range(&self))?.0 == 1,
            };
        }
        let hold = AnyHold { hold: Hold::of_places(&places), places: Some(count) };
        if [0, count].contains(&booleans) { Ok(hold) } else { Err(out_of_range(&self)) }
    }
}

impl JsonSchema for AnyHold {
    fn schema_name() -> Cow<'static, str> {
        "Hold".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A boolean for each die, a 0 or 1 for each, or an integer whose bit 0 is the first die.",
            "anyOf": [
                generator.subschema_for::<Places>(),
                one_for_each_die(generator.subschema_for::<Whole<0, 1>>()),
                generator.subschema_for::<Whole<0, { Hold::all(MAX_DICE).0 as u32 }>>(),
            ],
        })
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
