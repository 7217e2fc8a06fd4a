//! Whose eyes a reply is for.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::{Code, Failure};
use super::values::{Whole, out_of_range};
use crate::Seat;
use crate::game::Game;
use crate::table::Table;

const PUBLIC: &str = "public";

#[derive(Clone, Copy, Default)]
pub(crate) enum Viewpoint {
    /// The command chose none.
    #[default]
    Caller,
    Public,
    Seat(u32),
}

impl Viewpoint {
    /// The seat whose rack may be shown. One that may not gets the public view.
    pub(super) fn viewer<G: Game>(self, table: &Table<G>) -> Option<Seat> {
        match self {
            Self::Caller => table.callers_seat(),
            Self::Public => None,
            Self::Seat(index) => {
                Seat::first(table.players().len()).nth(index as usize).filter(|seat| {
                    !table.keeps_secrets() || table.players()[seat.index()].bot.is_none()
                })
            }
        }
    }

    pub(super) fn check<G: Game>(self, table: &Table<G>) -> Result<(), Failure> {
        let seats = table.players().len();
        let (code, message) = match self {
            Self::Seat(index) if index as usize >= seats => (
                Code::NoSuchSeat,
                format!("view: there is no seat {index}; the last is seat {}", seats - 1),
            ),
            Self::Seat(_) if self.viewer(table).is_none() => (
                Code::NotWhileRanked,
                "view: a ranked game shows no computer's view until it is over".into(),
            ),
            _ => return Ok(()),
        };
        Err(Failure::new(code, message).in_field("view"))
    }
}

impl From<Option<Seat>> for Viewpoint {
    fn from(viewer: Option<Seat>) -> Self {
        viewer.map_or(Self::Public, |seat| Self::Seat(seat.0.into()))
    }
}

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
