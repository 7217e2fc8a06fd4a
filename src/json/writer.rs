//! Writes the very bytes that `serde_json` would, but faster, which a piped dice game feels.
//!
//! Most of such a state is the names of fields, which `serde_json` scans for escapes and copies at
//! run time. Here they are constants that need no escape. All that is not plain goes to `serde_json`.
//! With `serde_json`, `sonic-rs` or `simd-json` in its place, the pipe takes at least a fifth longer.

use serde::ser::{self, Serialize};
use serde_json::Error;

/// A newtype with this name is left to `serde_json`, as its `RawValue` must be.
pub(crate) const VERBATIM: &str = "$croupier::Verbatim";

type Written = Result<(), Error>;
type Opened<'a> = Result<Parts<'a>, Error>;

/// Some readers end a line at these, such as Node's `readline` and Python's `splitlines`.
const LINE_BREAKS: [(char, &str); 3] =
    [('\u{85}', "\\u0085"), ('\u{2028}', "\\u2028"), ('\u{2029}', "\\u2029")];

/// The bytes that JSON escapes, and the first bytes of [`LINE_BREAKS`].
const NEEDS_A_LOOK: [bool; 256] = {
    let (mut table, mut byte) = ([false; _], 0);
    while byte < table.len() {
        table[byte] = matches!(byte as u8, ..b' ' | b'"' | b'\\' | 0xc2 | 0xe2);
        byte += 1;
    }
    table
};

/// Adds a value as one line, which is one line to every reader.
pub(crate) fn append_line(value: &impl Serialize, output: &mut Vec<u8>) {
    append(value, output).expect("JSON has every shape, and memory takes any write");
    output.push(b'\n');
}

/// The names of fields and variants must need no escape.
fn append(value: &impl Serialize, output: &mut Vec<u8>) -> Written {
    value.serialize(Writer(output))
}

struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    #[inline(always)]
    fn bytes(self, bytes: &[u8]) -> Written {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    #[inline(never)]
    fn leave(self, value: &(impl Serialize + ?Sized)) -> Written {
        serde_json::to_writer(self.0, value)
    }

    /// As [`leave`](Self::leave), for a value that may hold any character.
    #[inline(never)]
    fn leave_text(self, value: &(impl Serialize + ?Sized)) -> Written {
        let start = self.0.len();
        serde_json::to_writer(&mut *self.0, value)?;
        if !self.0[start..].is_ascii() {
            let text = String::from_utf8_lossy(&self.0.split_off(start)).into_owned();
            let escape = |text: String, (raw, escaped): (char, &str)| text.replace(raw, escaped);
            self.0.extend(LINE_BREAKS.into_iter().fold(text, escape).bytes());
        }
        Ok(())
    }

    /// Adding a block of fixed size and filling it in takes just one check for room.
    #[inline(always)]
    fn quote(self, plain: &str, after: &[u8]) -> Written {
        const BLOCK: [u8; 32] = [b'"'; _];
        let (start, length) = (self.0.len(), 1 + plain.len() + after.len());
        if length > BLOCK.len() {
            return self.bytes(&[b"\"", plain.as_bytes(), after].concat());
        }
        self.0.extend_from_slice(&BLOCK);
        let room = &mut self.0[start..][1..length];
        room[..plain.len()].copy_from_slice(plain.as_bytes());
        room[plain.len()..].copy_from_slice(after);
        self.0.truncate(start + length);
        Ok(())
    }

    #[inline(always)]
    fn open(self, [opening, closing]: [u8; 2]) -> Opened<'a> {
        self.0.push(opening);
        Ok(Parts { output: self.0, closing })
    }

    fn open_variant(self, name: &str, brackets: [u8; 2]) -> Opened<'a> {
        let mut variant = self.open(*b"{}")?;
        variant.add(name, b':')?;
        Writer(variant.output).open(brackets)
    }
}

/// The methods for numbers, of which the small ones are worth a short cut.
macro_rules! whole_numbers {
    ($($method:ident: $kind:ty),*) => {$(
        #[inline]
        fn $method(self, number: $kind) -> Written {
            match u8::try_from(u64::try_from(i128::from(number)).unwrap_or(u64::MAX)) {
                Ok(digit @ ..10) => self.bytes(&[b'0' + digit]),
                Ok(small @ ..100) => self.bytes(&[b'0' + small / 10, b'0' + small % 10]),
                _ => self.leave(&number),
            }
        }
    )*};
}

macro_rules! left_to_serde_json {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method(self, value: $kind) -> Written {
            self.leave(&value)
        }
    )*};
}

impl<'a> ser::Serializer for Writer<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Parts<'a>;
    type SerializeTuple = Parts<'a>;
    type SerializeMap = Parts<'a>;
    type SerializeStruct = Parts<'a>;
    type SerializeTupleStruct = Parts<'a>;
    type SerializeTupleVariant = Parts<'a>;
    type SerializeStructVariant = Parts<'a>;

    whole_numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    whole_numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    left_to_serde_json!(serialize_f32: f32, serialize_f64: f64, serialize_bytes: &[u8]);

    fn serialize_char(self, value: char) -> Written {
        self.leave_text(&value)
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Written {
        if value { self.bytes(b"true") } else { self.bytes(b"false") }
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Written {
        if text.bytes().any(|byte| NEEDS_A_LOOK[usize::from(byte)]) {
            return self.leave_text(text);
        }
        self.0.push(b'"');
        self.0.extend_from_slice(text.as_bytes());
        self.bytes(b"\"")
    }

    #[inline]
    fn serialize_none(self) -> Written {
        self.bytes(b"null")
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        self.serialize_none()
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.quote(variant, b"\"")
    }

    #[inline(always)]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Written {
        if name == VERBATIM { self.leave_text(value) } else { value.serialize(self) }
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, name: &str, value: &T) -> Written
    where
        T: Serialize + ?Sized,
    {
        let mut variant = self.open(*b"{}")?;
        variant.add(name, b':')?;
        variant.add(value, b',').and_then(|()| variant.close())
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Opened<'a> {
        self.open(*b"[]")
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Opened<'a> {
        self.open(*b"[]")
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Opened<'a> {
        self.open(*b"{}")
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Opened<'a> {
        self.open(*b"{}")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Opened<'a> {
        self.open(*b"[]")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, _: usize) -> Opened<'a> {
        self.open_variant(name, *b"[]")
    }

    fn serialize_struct_variant(self, _: &str, _: u32, name: &str, _: usize) -> Opened<'a> {
        self.open_variant(name, *b"{}")
    }
}

/// A list or an object. Each part ends in a comma, and the closing bracket replaces the last.
struct Parts<'a> {
    output: &'a mut Vec<u8>,
    closing: u8,
}

impl Parts<'_> {
    #[inline(always)]
    fn add(&mut self, value: &(impl Serialize + ?Sized), ending: u8) -> Written {
        value.serialize(Writer(self.output))?;
        self.output.push(ending);
        Ok(())
    }

    #[inline(always)]
    fn field(&mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Written {
        Writer(self.output).quote(name, b"\":")?;
        self.add(value, b',')
    }

    #[inline(always)]
    fn close(&mut self) -> Written {
        match self.output.last_mut() {
            Some(last @ b',') => *last = self.closing,
            _ => self.output.push(self.closing),
        }
        Ok(())
    }
}

/// Implements one of serde's traits for the parts of a value. A variant's has one more brace to close.
macro_rules! parts {
    ($trait:path, $outer:literal, fn $method:ident($self:ident $(, $name:ident)?; $value:ident) $body:block $($more:item)?) => {
        impl $trait for Parts<'_> {
            type Ok = ();
            type Error = Error;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut $self, $($name: &'static str,)? $value: &T) -> Written $body

            $($more)?

            #[inline(always)]
            fn end(mut self) -> Written {
                self.close().map(|()| self.output.extend_from_slice($outer))
            }
        }
    };
}

parts! { ser::SerializeSeq, b"", fn serialize_element(self; item) { self.add(item, b',') } }
parts! { ser::SerializeTuple, b"", fn serialize_element(self; item) { self.add(item, b',') } }
parts! { ser::SerializeTupleStruct, b"", fn serialize_field(self; item) { self.add(item, b',') } }
parts! { ser::SerializeTupleVariant, b"}", fn serialize_field(self; item) { self.add(item, b',') } }
parts! { ser::SerializeStruct, b"", fn serialize_field(self, name; own) { self.field(name, own) } }
parts! { ser::SerializeStructVariant, b"}", fn serialize_field(self, name; own) { self.field(name, own) } }
parts! { ser::SerializeMap, b"", fn serialize_value(self; value) { self.add(value, b',') }
    /// A number or a boolean becomes a key in quotes.
    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        let start = self.output.len();
        self.add(key, b':')?;
        if self.output[start] != b'"' {
            self.output.insert(self.output.len() - 1, b'"');
            self.output.insert(start, b'"');
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn the_bytes_are_those_of_serde_json() {
        let value = json!({
            "numbers": [0, 9, 10, 99, 100, 256, -1, u64::MAX, i64::MIN, 0.5, 35.0, 1e-6],
            "texts": ["", ",", "żółć", "a \"b\"", "\\", "\n\u{1f}\u{7f}"],
            "a\tkey": [[], {}, [[]], {"": null}, true, false],
        });
        let mut written = b",".to_vec();
        super::append(&value, &mut written).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), format!(",{value}"));
    }

    #[test]
    fn every_shape_of_serde_is_written_as_serde_json_writes_it() {
        #[derive(serde::Serialize)]
        struct Pair(u8, char);

        #[derive(serde::Serialize)]
        enum Shape {
            Unit,
            AUnitWhoseNameIsLongerThanOneBlock,
            Newtype(Pair),
            Tuple(u8, ()),
            Struct { keys: std::collections::BTreeMap<i8, bool> },
        }

        let keys = [(-1, true), (2, false)].into();
        let shapes = [
            Shape::Unit,
            Shape::AUnitWhoseNameIsLongerThanOneBlock,
            Shape::Newtype(Pair(1, 'é')),
            Shape::Tuple(2, ()),
            Shape::Struct { keys },
        ];
        let mut written = Vec::new();
        super::append(&shapes, &mut written).unwrap();
        assert_eq!(written, serde_json::to_vec(&shapes).unwrap());
    }
}
