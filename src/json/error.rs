use std::fmt;

use serde::de::{Expected, Unexpected};

use super::Raw;
use crate::text::excerpt;

/// The kinds of thing that can be wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLong,
    NotUtf8,
    /// UTF-8 as far as it goes, but it stops in the middle of a character.
    CutInCharacter,
    NotJson,
    /// JSON as far as it goes, but it stops in the middle.
    CutShort,
    NotAnObject,
    TooDeep,
    UnknownField,
    MissingField,
    DuplicateField,
    WrongType,
    InvalidValue,
}

#[derive(Debug)]
enum Place {
    Field(String),
    Index(usize),
}

/// What is wrong with a line, and where. The box keeps every reader's result small.
#[derive(Debug)]
pub(crate) struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    fault: Fault,
    message: String,
    /// The innermost place comes first.
    path: Vec<Place>,
    /// The message says what was expected, but not yet what was found.
    lacks_found: bool,
}

impl ReadError {
    pub(super) fn new(fault: Fault, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { fault, message, path: Vec::new(), lacks_found: false }))
    }

    pub(super) fn expected(fault: Fault, expected: impl fmt::Display) -> Self {
        let mut error = Self::new(fault, format!("expected {expected}"));
        error.0.lacks_found = true;
        error
    }

    pub(crate) fn fault(&self) -> Fault {
        self.0.fault
    }

    /// Quotes the innermost value that the error passes through.
    pub(super) fn found(mut self, json: &str) -> Self {
        if std::mem::take(&mut self.0.lacks_found) {
            self.0.message = format!("{}, found {}", self.0.message, excerpt(json));
        }
        self
    }

    pub(crate) fn in_field(mut self, name: &str) -> Self {
        self.0.path.push(Place::Field(excerpt(name)));
        self
    }

    pub(crate) fn at_index(mut self, index: usize) -> Self {
        self.0.path.push(Place::Index(index));
        self
    }

    /// The innermost part of `whole` that is on the way to the fault.
    pub(super) fn value_in<'a>(&self, whole: Raw<'a>) -> Raw<'a> {
        let inner = |value: Raw<'a>, place: &Place| match place {
            Place::Field(name) => {
                value.object().ok().and_then(|own| own.peek_last(name)).ok_or(value)
            }
            Place::Index(index) => value.item(*index).ok_or(value),
        };
        self.0.path.iter().rev().try_fold(whole, inner).unwrap_or_else(|outer| outer)
    }

    /// The outermost field that leads to the fault.
    pub(crate) fn field(&self) -> Option<&str> {
        match self.0.path.last()? {
            Place::Field(name) => Some(name),
            Place::Index(_) => None,
        }
    }

    /// The whole way to the fault, such as `players[1].bot`, if it is longer than one field.
    pub(crate) fn path(&self) -> Option<String> {
        (self.0.path.len() > 1).then(|| spell(&self.0.path))
    }
}

fn spell(path: &[Place]) -> String {
    path.iter().rev().fold(String::new(), |text, place| match place {
        Place::Field(name) if text.is_empty() => name.clone(),
        Place::Field(name) => format!("{text}.{name}"),
        Place::Index(index) => format!("{text}[{index}]"),
    })
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message_names_field = matches!(
            self.0.fault,
            Fault::UnknownField | Fault::MissingField | Fault::DuplicateField
        );
        match self.0.path.get(usize::from(message_names_field)..).unwrap_or_default() {
            [] => f.write_str(&self.0.message),
            path => write!(f, "{}: {}", spell(path), self.0.message),
        }
    }
}

impl std::error::Error for ReadError {}

impl serde::de::Error for ReadError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(Fault::InvalidValue, message.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expected(Fault::WrongType, expected)
    }

    fn invalid_value(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expected(Fault::InvalidValue, expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::expected(Fault::InvalidValue, expected)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(Fault::MissingField, format!("missing field \"{name}\"")).in_field(name)
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::new(Fault::DuplicateField, format!("field \"{name}\" is given twice")).in_field(name)
    }
}
