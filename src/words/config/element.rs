//! Strict reading of an XML element: what it does not know is a mistake, with its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use roxmltree::Node;

use crate::text::{excerpt, unknown_name};
use crate::words::FileError;

#[derive(Clone, Copy)]
pub(super) struct Element<'a>(pub(super) Node<'a, 'a>);

/// The value of an attribute or a rule's parameter.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub(super) element: Element<'a>,
    pub(super) name: &'a str,
    pub(super) text: &'a str,
}

impl<'a> Element<'a> {
    pub(super) fn name(self) -> &'a str {
        self.0.tag_name().name()
    }

    pub(super) fn mistake(self, message: impl Display) -> FileError {
        let line = self.0.document().text_pos_at(self.0.range().start).row;
        FileError::at(line as usize, message)
    }

    /// The child elements, once it is known that this has only these attributes and children.
    pub(super) fn open(
        self,
        attributes: &[&str],
        children: &[&str],
    ) -> Result<Vec<Self>, FileError> {
        let unknown = |at: Self, noun, name: &str, known: &[&str]| match known {
            [] => at.mistake(format!("{} takes no {noun}, and has {}", self.name(), excerpt(name))),
            _ => at.mistake(format!("{}: {}", self.name(), unknown_name(noun, name, known))),
        };
        // An attribute of another namespace, such as a schema's location, is for other programs.
        let mut own = self.0.attributes().filter(|attribute| attribute.namespace().is_none());
        if let Some(other) = own.find(|attribute| !attributes.contains(&attribute.name())) {
            return Err(unknown(self, "attribute", other.name(), attributes));
        }
        let texts = self.0.children().filter(Node::is_text).filter_map(|node| node.text());
        if let Some(text) = texts.map(str::trim).find(|text| !text.is_empty()) {
            return Err(self.mistake(format!(
                "{} holds stray text: {}",
                self.name(),
                excerpt(text)
            )));
        }
        let elements: Vec<_> = self.0.children().filter(Node::is_element).map(Self).collect();
        match elements.iter().find(|child| !children.contains(&child.name())) {
            Some(&other) => Err(unknown(other, "element", other.name(), children)),
            None => Ok(elements),
        }
    }

    pub(super) fn optional(self, name: &'a str) -> Option<Value<'a>> {
        self.0.attribute(name).map(|text| Value { element: self, name, text })
    }

    pub(super) fn required(self, name: &'a str) -> Result<Value<'a>, FileError> {
        let missing = || self.mistake(format!("{} needs the attribute {name}", self.name()));
        self.optional(name).ok_or_else(missing)
    }
}

impl Value<'_> {
    /// Whether it is this keyword, in any letter case.
    pub(super) fn is(self, keyword: &str) -> bool {
        self.text.trim().eq_ignore_ascii_case(keyword)
    }

    pub(super) fn number(self, range: RangeInclusive<u32>) -> Result<u32, FileError> {
        let is_fit = |number: &f64| {
            number.fract() == 0.0
                && (f64::from(*range.start())..=f64::from(*range.end())).contains(number)
        };
        let number = self.text.trim().parse().ok().filter(is_fit).map(|number| number as u32);
        number.ok_or_else(|| {
            self.is_not(format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub(super) fn yes_or_no(self) -> Result<bool, FileError> {
        match self.text.trim().to_ascii_lowercase().as_str() {
            "yes" | "true" | "on" | "1" => Ok(true),
            "no" | "false" | "off" | "0" => Ok(false),
            _ => Err(self.is_not("\"yes\" or \"no\"")),
        }
    }

    /// Lists all the choices, since a config's author has no other way to ask for them.
    pub(super) fn unknown(self, noun: &str, known: &[&str]) -> FileError {
        let (given, known) = (excerpt(self.text), known.join(", "));
        self.element.mistake(format!("unknown {noun} \"{given}\"; expected one of: {known}"))
    }

    fn is_not(self, expected: impl Display) -> FileError {
        self.element.mistake(format!("{} is {expected}, not \"{}\"", self.name, excerpt(self.text)))
    }
}
