//! Rows on the wire, which go by their names.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::general::{Row, RuleSet, Slot};

/// A row's name. One of the usual names is borrowed, and is written with no search for escapes.
#[derive(Clone, Deserialize)]
pub(crate) struct RowName(pub(super) Cow<'static, str>);

impl From<&Row> for RowName {
    #[inline]
    fn from(row: &Row) -> Self {
        Self(row.usual_name.map_or_else(|| row.name().to_owned().into(), Cow::Borrowed))
    }
}

impl Serialize for RowName {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Cow::Borrowed(usual) => serializer.serialize_unit_variant("Row", 0, usual),
            Cow::Owned(name) => serializer.serialize_str(name),
        }
    }
}

impl JsonSchema for RowName {
    fn schema_name() -> Cow<'static, str> {
        "Row".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A row of the card, such as `full_house`. The `rules` event says which ones a card has.",
            "type": "string",
        })
    }
}

/// Writes an object from rows to values. The usual names go as a struct's fields, which is faster.
#[inline(always)]
pub(super) fn serialize_by_slot<S: Serializer>(
    rules: &RuleSet,
    values: impl Iterator<Item = (Slot, impl Serialize)>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let Some(names) = &rules.usual_names else {
        return serializer.collect_map(values.map(|(slot, own)| (rules.rows()[slot].name(), own)));
    };
    let mut object = serializer.serialize_struct("ByRow", names.len())?;
    for (slot, value) in values {
        object.serialize_field(names[slot], &value)?;
    }
    object.end()
}

/// An object from rows to values, which keeps its order.
pub(crate) struct ByRow<T>(pub(super) Vec<(String, T)>);

impl<T: Serialize> Serialize for ByRow<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(row, value)| (row, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByRow<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct RowsVisitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for RowsVisitor<T> {
            type Value = ByRow<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object from rows to points")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose())
                    .collect::<Result<_, _>>()
                    .map(ByRow)
            }
        }

        deserializer.deserialize_map(RowsVisitor(PhantomData))
    }
}

impl<T: JsonSchema> JsonSchema for ByRow<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("ByRow_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "object",
            "propertyNames": generator.subschema_for::<RowName>(),
            "additionalProperties": generator.subschema_for::<T>(),
        })
    }
}
