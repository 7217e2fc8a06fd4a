use serde::Deserialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer as _, Error as _, Visitor};

use super::object::is_same;
use super::{Fault, Object, Raw, ReadError};
use crate::text::{join, unknown_name};

impl<'a> Object<'a> {
    /// Reads the enum variant that the field `tag` names. `noun` is what messages call it.
    pub(crate) fn read_tagged<T: Deserialize<'a>>(
        &mut self,
        tag: &'static str,
        noun: &'static str,
    ) -> Result<T, ReadError> {
        T::deserialize(Tagged { object: self, tag, noun, is_optional: false })
    }

    /// Reads an enum whose own name is its tag. With no tag it is the first variant.
    pub(super) fn read_variant<V: Visitor<'a>>(
        &mut self,
        tag: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        Tagged { object: self, tag, noun: tag, is_optional: true }
            .deserialize_enum(tag, variants, visitor)
    }
}

/// Presents `{"tag":"variant",…}` as a plain enum.
///
/// Serde's own tagged enums buffer their input, which loses the path of an error.
struct Tagged<'a, 'b> {
    object: &'b mut Object<'a>,
    tag: &'static str,
    noun: &'static str,
    is_optional: bool,
}

impl<'a> de::Deserializer<'a> for Tagged<'a, '_> {
    type Error = ReadError;

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        let Self { tag: field, noun, .. } = self;
        let tag = self.object.take(field)?;
        if tag.is_none() && self.is_optional {
            return visitor.visit_enum(Variant { name: variants[0], object: self.object });
        }
        let tag = tag.ok_or_else(|| {
            let message =
                format!("missing field \"{field}\", which names the {noun}: {}", join(variants));
            ReadError::new(Fault::MissingField, message).in_field(field)
        })?;
        let given = Raw::from(tag).text().map_err(|error| error.in_field(field))?;
        match variants.iter().find(|name| is_same(name, &given)) {
            Some(name) => visitor.visit_enum(Variant { name, object: self.object }),
            None => Err(ReadError::custom(unknown_name(noun, &given, variants)).in_field(field)),
        }
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        self.object.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

struct Variant<'a, 'b> {
    name: &'static str,
    object: &'b mut Object<'a>,
}

impl<'a> de::EnumAccess<'a> for Variant<'a, '_> {
    type Error = ReadError;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'a>>(self, seed: V) -> Result<(V::Value, Self), ReadError> {
        Ok((seed.deserialize(StrDeserializer::<ReadError>::new(self.name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Variant<'a, '_> {
    type Error = ReadError;

    fn unit_variant(self) -> Result<(), ReadError> {
        self.object.deserialize_struct(self.name, &[], de::IgnoredAny).map(drop)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<T::Value, ReadError> {
        seed.deserialize(self.object)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, ReadError> {
        self.object.deserialize_map(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        self.object.deserialize_struct(self.name, fields, visitor)
    }
}
