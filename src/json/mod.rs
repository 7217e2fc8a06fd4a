//! A strict reader of JSON lines, whose errors name the field and the fix, and a fast writer.
//!
//! `serde_json` checks the syntax and `serde` fills the types. The reader between them accepts
//! what a JSON schema accepts: `2.0` is an integer, a list is no object, and a number is no tag.
//! A field that is `null` counts as left out.

mod error;
mod file;
mod lines;
mod number;
mod object;
mod raw;
mod tagged;
mod writer;

pub(crate) use error::{Fault, ReadError};
pub(crate) use file::{outline, read_file};
pub(crate) use lines::{LineReader, MAX_LINE_BYTES, text_of};
pub(crate) use object::{MAX_DEPTH, Object};
pub(crate) use raw::Raw;
pub(crate) use writer::{VERBATIM, append_line};
