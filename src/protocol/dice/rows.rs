use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::Row;
use crate::protocol::values::Named;

/// An object from rows to values, which keeps its order.
pub(crate) struct ByRow<T>(pub(super) Vec<(Row, T)>);

impl<T: Serialize> Serialize for ByRow<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_rows(self.0.iter().map(|(row, value)| (*row, value)), serializer)
    }
}

/// Writes a [`ByRow`] without collecting one.
pub(super) fn write_rows<S: Serializer>(
    values: impl Iterator<Item = (Row, impl Serialize)>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    // As fields, unlike keys, the names are not searched for escapes.
    let mut rows = serializer.serialize_struct("ByRow", values.size_hint().0)?;
    for (row, value) in values {
        rows.serialize_field(row.name(), &value)?;
    }
    rows.end()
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
                let mut rows = Vec::new();
                while let Some((Named(row), value)) = map.next_entry()? {
                    rows.push((row, value));
                }
                Ok(ByRow(rows))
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
            "propertyNames": generator.subschema_for::<Named<Row>>(),
            "additionalProperties": generator.subschema_for::<T>(),
        })
    }
}
