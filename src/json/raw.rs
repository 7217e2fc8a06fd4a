use std::borrow::Cow;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Error as _, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Fault, Object, ReadError, number};

/// Asks the deserializer below for a value's own text.
const CAPTURE: &str = "$croupier::Raw";

/// The text of one valid JSON value. As the type of a field, it puts off reading that field.
#[derive(Clone, Copy)]
pub(crate) struct Raw<'a>(&'a str);

impl<'a> From<&'a RawValue> for Raw<'a> {
    fn from(value: &'a RawValue) -> Self {
        Self(value.get())
    }
}

impl<'a> Raw<'a> {
    pub(crate) fn json(self) -> &'a str {
        self.0
    }

    pub(crate) fn read<T: Deserialize<'a>>(self) -> Result<T, ReadError> {
        self.read_seed(PhantomData)
    }

    pub(super) fn read_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, ReadError> {
        seed.deserialize(self).map_err(|error| error.found(self.0))
    }

    pub(crate) fn object(self) -> Result<Object<'a>, ReadError> {
        self.require('{', "an object")?;
        Object::parse(self.0)
    }

    pub(crate) fn text(self) -> Result<Cow<'a, str>, ReadError> {
        self.require('"', "a string")?;
        if self.0.bytes().all(|byte| byte != b'\\') {
            return Ok(Cow::Borrowed(&self.0[1..self.0.len() - 1]));
        }
        serde_json::from_str::<String>(self.0).map(Cow::Owned).map_err(|_| {
            ReadError::expected(Fault::InvalidValue, "Unicode text with no lone surrogate")
                .found(self.0)
        })
    }

    pub(super) fn item(self, index: usize) -> Option<Self> {
        self.items().ok()?.0.nth(index).map(|(_, item)| item.into())
    }

    fn items(self) -> Result<Items<'a>, ReadError> {
        self.require('[', "a list")?;
        let items: Vec<&RawValue> = serde_json::from_str(self.0).map_err(ReadError::custom)?;
        Ok(Items(items.into_iter().enumerate()))
    }

    fn require(self, opening: char, kind: &str) -> Result<(), ReadError> {
        if self.0.starts_with(opening) {
            return Ok(());
        }
        Err(ReadError::expected(Fault::WrongType, kind).found(self.0))
    }

    /// A whole number arrives as an `i128`, so a hand-written visitor needs only that method.
    fn visit_number<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match number::whole(self.0) {
            Some(whole) => visitor.visit_i128(whole),
            None => visitor.visit_f64(self.0.parse().map_err(ReadError::custom)?),
        }
    }
}

impl<'a> de::Deserializer<'a> for Raw<'a> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.0.bytes().next() {
            Some(b'{') => self.object()?.deserialize_map(visitor),
            Some(b'[') => self.deserialize_seq(visitor),
            Some(b'"') => visitor.visit_str(&self.text()?),
            Some(b't') => visitor.visit_bool(true),
            Some(b'f') => visitor.visit_bool(false),
            Some(b'n') => visitor.visit_unit(),
            _ => self.visit_number(visitor),
        }
    }

    fn deserialize_i64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        let expected = |fault, what| move || ReadError::expected(fault, what);
        let whole =
            number::whole(self.0).ok_or_else(expected(Fault::WrongType, "a whole number"))?;
        visitor.visit_i64(
            whole
                .try_into()
                .ok()
                .ok_or_else(expected(Fault::InvalidValue, "a number of 64 bits"))?,
        )
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        if self.0 == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        let items = self.items()?;
        if items.0.len() != length {
            return Err(ReadError::expected(Fault::InvalidValue, format!("a list of {length}")));
        }
        visitor.visit_seq(items)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        self.object()?.deserialize_struct(name, fields, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        match name {
            CAPTURE => visitor.visit_borrowed_str(self.0),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit
        unit_struct tuple_struct map enum identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::vec::IntoIter<&'a RawValue>>);

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ReadError> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        Raw::from(item).read_seed(seed).map(Some).map_err(|error| error.at_index(index))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Raw<'a> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Capture;

        impl<'de> Visitor<'de> for Capture {
            type Value = Raw<'de>;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("any value")
            }

            fn visit_borrowed_str<E>(self, json: &'de str) -> Result<Self::Value, E> {
                Ok(Raw(json))
            }
        }

        deserializer.deserialize_newtype_struct(CAPTURE, Capture)
    }
}
