use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Error as _, MapAccess, Visitor};
use serde_json::value::RawValue;
use tinyvec::TinyVec;

use super::{Fault, Raw, ReadError};
use crate::text::{excerpt, unknown_name};

/// The deepest nesting of lists and objects in a line, the line's own object included.
pub(crate) const MAX_DEPTH: usize = 32;

/// A JSON object whose values are not yet read.
pub(crate) struct Object<'a> {
    members: Vec<Member<'a>>,
    /// Fields that were taken out. They are still worth suggesting for a misspelt one.
    taken: TinyVec<[&'static str; 8]>,
}

type Member<'a> = (Cow<'a, str>, &'a RawValue);

impl<'a> Object<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, ReadError> {
        if text.starts_with('{') {
            return whole_line(text);
        }
        whole_line::<&RawValue>(text)?;
        Err(ReadError::expected(Fault::NotAnObject, "a JSON object").found(text))
    }

    pub(crate) fn check_depth(&self) -> Result<(), ReadError> {
        match self.members.iter().find(|(_, value)| is_too_deep(value.get())) {
            Some((name, _)) => {
                let message = format!("nested deeper than {MAX_DEPTH} levels");
                Err(ReadError::new(Fault::TooDeep, message).in_field(name))
            }
            None => Ok(()),
        }
    }

    /// A field's value, unless that is `null`.
    pub(crate) fn peek(&self, name: &str) -> Option<Raw<'a>> {
        let member = self.members.iter().find(|(own, value)| is_same(own, name) && !is_null(value));
        member.map(|&(_, value)| value.into())
    }

    /// Where a field is given twice, the second is the mistake.
    pub(super) fn peek_last(&self, name: &str) -> Option<Raw<'a>> {
        self.members.iter().rfind(|(own, _)| own == name).map(|&(_, value)| value.into())
    }

    /// Removes a field and returns its value, unless that is `null`.
    #[inline]
    pub(crate) fn take(&mut self, name: &'static str) -> Result<Option<&'a RawValue>, ReadError> {
        self.taken.push(name);
        let is_it = |(own, _): &Member<'_>| is_same(own, name);
        let Some(place) = self.members.iter().position(is_it) else { return Ok(None) };
        let (_, value) = self.members.remove(place);
        if self.members[place..].iter().any(is_it) {
            self.members.retain(|member| !is_it(member));
            return Err(ReadError::duplicate_field(name));
        }
        Ok(Some(value).filter(|value| !is_null(value)))
    }

    /// A code generator merges all commands into one type, and likewise all seats, moves and so on.
    /// Its client sends each field that it does not use as `null`, those of later versions too.
    fn drop_nulls(&mut self, fields: &[&'static str]) -> Result<(), ReadError> {
        if !self.members.iter().any(|(_, value)| is_null(value)) {
            return Ok(());
        }
        // Readers differ on which of two values counts, so a `null` may not hide that there are two.
        let is_repeated = |name| self.members.iter().filter(|(own, _)| own == name).count() > 1;
        if let Some(name) = fields.iter().copied().find(|&name| is_repeated(name)) {
            return Err(ReadError::duplicate_field(name));
        }
        self.members.retain(|(_, value)| !is_null(value));
        Ok(())
    }
}

/// Most names differ in their first byte, where `==` would still call `memcmp`.
#[inline]
pub(super) fn is_same(name: &str, other: &str) -> bool {
    name.len() == other.len() && name.bytes().zip(other.bytes()).all(|(own, other)| own == other)
}

fn is_null(value: &RawValue) -> bool {
    value.get() == "null"
}

fn whole_line<'a, T: Deserialize<'a>>(line: &'a str) -> Result<T, ReadError> {
    let mut reader = serde_json::Deserializer::from_str(line);
    let value = T::deserialize(&mut reader).map_err(|error| syntax_error(line, &error, false))?;
    reader.end().map(|()| value).map_err(|error| syntax_error(line, &error, true))
}

/// It takes only the kind and the place from `serde_json`, whose wording may change.
fn syntax_error(line: &str, error: &serde_json::Error, follows_value: bool) -> ReadError {
    if error.is_eof() {
        let message = "the JSON stops in the middle; write each object whole, on one line";
        return ReadError::new(Fault::CutShort, message);
    }
    if is_a_piece(line) {
        let message = "this is a piece of an object; write each object whole, on one line";
        return ReadError::new(Fault::NotJson, message);
    }
    let (slip, rest) = syntax_slip(line, error.column());
    let cause = if follows_value { "expected a line feed after each object" } else { slip };
    let message = format!("not JSON: {cause}, at column {}: {}", error.column(), excerpt(rest));
    ReadError::new(Fault::NotJson, message)
}

/// The likely cause of a syntax error whose last byte is before `end`, and the text from there on.
pub(super) fn syntax_slip(text: &str, end: usize) -> (&'static str, &str) {
    let place = (0..end).rev().find(|&place| text.is_char_boundary(place));
    let (before, rest) = text.split_at(place.unwrap_or(0));
    let cause = match (before.trim_end().chars().last(), rest.chars().next()) {
        (Some(','), Some('}' | ']')) => "trailing comma",
        (_, Some('\'' | '“' | '”' | '‘')) => "text goes in straight double quotes",
        (Some('{' | ',' | ':' | '['), Some(first)) if first.is_alphabetic() => {
            "text goes in double quotes, and true, false and null are in small letters"
        }
        (Some('\\'), _) => "unknown escape; write a backslash twice",
        (Some(_), Some('/' | '#')) => "JSON has no comments",
        (Some('"' | '}' | ']' | 'e' | '0'..='9'), Some('"' | '{'))
            if before.ends_with(['\n', ' ', '\t']) =>
        {
            "a comma or a colon is missing"
        }
        _ => "unexpected character",
    };
    (cause, rest)
}

/// Whether the line could be from the inside of a pretty-printed object.
fn is_a_piece(line: &str) -> bool {
    line.starts_with(['}', ']']) || (line.starts_with('"') && line.contains("\":"))
}

fn is_too_deep(json: &str) -> bool {
    json.len() >= MAX_DEPTH && depth(json) >= MAX_DEPTH
}

/// How deeply lists and objects nest in valid JSON.
fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// Only a field of a derived type can borrow into a `Cow`.
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        struct ObjectVisitor;

        impl<'de> Visitor<'de> for ObjectVisitor {
            type Value = Object<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut members = Vec::new();
                while let Some((Key(name), value)) = map.next_entry()? {
                    members.push((name, value));
                }
                Ok(Object { members, taken: TinyVec::new() })
            }
        }

        deserializer.deserialize_map(ObjectVisitor)
    }
}

/// It is lent, since it is too large to move cheaply.
impl<'a> de::Deserializer<'a> for &mut Object<'a> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_map(Members { rest: self.members.iter(), current: None })
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        self.drop_nulls(fields)?;
        let is_known = |name| fields.iter().any(|field| is_same(field, name));
        if let Some((name, _)) = self.members.iter().find(|(name, _)| !is_known(name)) {
            let message = unknown_name("field", name, &[fields, &self.taken[..]].concat());
            return Err(ReadError::new(Fault::UnknownField, message).in_field(name));
        }
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        self.read_variant(name, variants, visitor)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

struct Members<'a, 'b> {
    rest: std::slice::Iter<'b, Member<'a>>,
    current: Option<&'b Member<'a>>,
}

impl<'a> MapAccess<'a> for Members<'a, '_> {
    type Error = ReadError;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, ReadError> {
        self.current = self.rest.next();
        self.current.map(|(name, _)| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, ReadError> {
        let (name, value) = self.current.take().expect("serde asks for a key before its value");
        Raw::from(*value).read_seed(seed).map_err(|error| error.in_field(name))
    }
}
