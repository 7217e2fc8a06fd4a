//! The `view` of a command, and the `viewer` of a state.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::values::{Whole, out_of_range};
use crate::host::Viewpoint;

const PUBLIC: &str = "public";

impl std::str::FromStr for Viewpoint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let public = (text == PUBLIC).then_some(Self::Public);
        public
            .or(text.parse().ok().map(Self::Seat))
            .ok_or_else(|| format!("expected a seat or \"{PUBLIC}\""))
    }
}

impl Serialize for Viewpoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Seat(index) => serializer.serialize_u32(index),
            _ => serializer.serialize_str(PUBLIC),
        }
    }
}

impl<'de> Deserialize<'de> for Viewpoint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct SeatOrPublic;

        impl Visitor<'_> for SeatOrPublic {
            type Value = Viewpoint;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a seat from 0, or \"{PUBLIC}\"")
            }

            fn visit_i128<E: Error>(self, index: i128) -> Result<Viewpoint, E> {
                index.try_into().map(Viewpoint::Seat).map_err(|_| out_of_range(&self))
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Viewpoint, E> {
                (text == PUBLIC).then_some(Viewpoint::Public).ok_or_else(|| out_of_range(&self))
            }
        }

        deserializer.deserialize_any(SeatOrPublic)
    }
}

impl JsonSchema for Viewpoint {
    fn schema_name() -> Cow<'static, str> {
        "Viewer".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A seat, which sees its own rack, or `public`, which sees none.",
            "anyOf": [generator.subschema_for::<Whole>(), { "type": "string", "const": PUBLIC }],
        })
    }
}
