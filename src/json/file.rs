//! A file that is one JSON value over many lines, as people write them.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::object::syntax_slip;
use super::{Raw, ReadError};
use crate::file_error::FileError;

/// Gives any error of `read` the line of the value that it is about.
pub(crate) fn read_file<T>(
    text: &str,
    read: impl FnOnce(Raw<'_>) -> Result<T, ReadError>,
) -> Result<T, FileError> {
    // The parser counts only line feeds, and JSON has no other use for a bare carriage return.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let file: &RawValue =
        serde_json::from_str(&text).map_err(|error| syntax_error(&text, &error))?;
    read(file.into()).map_err(|error| {
        let offset = error.value_in(file.into()).json().as_ptr().addr() - text.as_ptr().addr();
        FileError::at(1 + text[..offset].matches('\n').count(), error)
    })
}

fn syntax_error(text: &str, error: &serde_json::Error) -> FileError {
    if text.trim().is_empty() {
        return FileError::whole("the file is empty");
    }
    if error.is_eof() {
        let why = "the JSON stops in the middle; close each bracket and each quote";
        return FileError::at(text.trim_end().lines().count(), why);
    }
    let line_start: usize = text.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
    let (cause, rest) = syntax_slip(text, line_start + error.column());
    let found = crate::text::excerpt(rest.lines().next().unwrap_or_default());
    FileError::at(error.line(), format!("not JSON: {cause}, at column {}: {found}", error.column()))
}

/// An object with a line for each field, and for each object in a list.
pub(crate) fn outline(object: &impl Serialize) -> String {
    let field = |(name, value): (&String, &Value)| match value.as_array() {
        Some(items) if items.iter().all(Value::is_object) => {
            let lines: Vec<_> = items.iter().map(|item| format!("    {}", spaced(item))).collect();
            format!("  \"{name}\": [\n{}\n  ]", lines.join(",\n"))
        }
        _ => format!("  \"{name}\": {}", spaced(value)),
    };
    let object = serde_json::to_value(object).expect("it is JSON");
    let lines: Vec<_> = object.as_object().into_iter().flatten().map(field).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// On one line, with a space after each colon and comma.
fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", crate::text::join(items.iter().map(spaced))),
        Value::Object(fields) => {
            let fields = fields.iter().map(|(name, own)| format!("\"{name}\": {}", spaced(own)));
            format!("{{{}}}", crate::text::join(fields))
        }
        _ => value.to_string(),
    }
}
