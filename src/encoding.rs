//! Turns the bytes of a text file, however it was saved, into text.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::platform::whole_engine;
use crate::text::excerpt;

pub(crate) const NOT_TEXT: &str =
    "this is not text: it has the bytes of a binary file; unpack it, or save it as plain text";
/// Two characters of UTF-16, or a byte-order mark and one.
pub(crate) const JSON_START_BYTES: usize = 4;
/// In a file of any script, at least the line feeds are ASCII.
const CHARACTERS_A_LINE: usize = 16;
/// A tenth of compressed bytes are control codes, and a text has at most a stray one.
const BYTES_A_CONTROL_CODE: usize = 32;

/// The bytes are not text in the encoding that they were taken for.
#[derive(Debug)]
pub(crate) struct Undecodable {
    pub(crate) line: usize,
    /// `None` if no encoding would help.
    encoding: Option<&'static Encoding>,
}

impl Undecodable {
    /// Adds how to name another encoding, if that could help.
    pub(crate) fn advised(&self, advise: impl FnOnce(&Self) -> String) -> String {
        self.encoding.map_or_else(|| self.to_string(), |_| advise(self))
    }
}

impl fmt::Display for Undecodable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.encoding {
            Some(encoding) => write!(f, "this line is not {}", encoding.name()),
            None => f.write_str(NOT_TEXT),
        }
    }
}

/// The encoding with this label, such as `iso-8859-2`.
pub(crate) fn named(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = excerpt(label);
        format!("unknown encoding \"{label}\"; try utf-8, utf-16, iso-8859-2 or windows-1252")
    })
}

/// The encoding that [`decode`] takes the bytes to be in.
///
/// A declaration often outlives a change of encoding, so sound UTF-8 overrules it.
pub(crate) fn of(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked
        .or_else(|| utf16(&bytes[..bytes.len().min(1024)], CHARACTERS_A_LINE))
        .or_else(|| declared.filter(|_| std::str::from_utf8(bytes).is_err()))
        .unwrap_or(UTF_8)
}

/// Decodes UTF-8 or UTF-16, and takes anything else to be in `declared`.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    declared: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, Undecodable> {
    let encoding = of(bytes, declared);
    let (text, is_malformed) = match std::str::from_utf8(bytes) {
        Ok(text) if encoding == UTF_8 => {
            (text.strip_prefix('\u{feff}').unwrap_or(text).into(), false)
        }
        _ => {
            whole_engine().map_err(|_| Undecodable { line: 1, encoding: Some(UTF_8) })?;
            let (text, _, is_malformed) = encoding.decode(bytes);
            (text, is_malformed)
        }
    };
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=31);
    // Binary files have 0 bytes too, and so may pass for UTF-16 without a mark.
    let is_guess = [UTF_16LE, UTF_16BE].contains(&encoding) && Encoding::for_bom(bytes).is_none();
    let is_binary = match text.bytes().filter(is_control).count() {
        0 => false,
        1 if !is_guess => false,
        codes => codes * BYTES_A_CONTROL_CODE > bytes.len() || is_guess && text.contains('\0'),
    };
    if is_binary {
        return Err(Undecodable { line: 1, encoding: None });
    }
    if is_malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Undecodable {
            line: 1 + sound.matches('\n').count(),
            encoding: Some(encoding),
        });
    }
    Ok(text)
}

/// Whether a file that starts with these bytes is no text in any encoding.
pub(crate) fn is_binary(start: &[u8]) -> bool {
    decode(start, None).is_err_and(|error| error.encoding.is_none())
}

/// The kind of UTF-16 that JSON with this start is in, if any. JSON opens in ASCII, so a
/// byte-order mark alone is not enough: one line of garbage would spoil all that follow.
pub(crate) fn utf16_of_json(start: &[u8]) -> Option<&'static Encoding> {
    utf16(start.get(..JSON_START_BYTES)?, 1)
}

/// A stream of JSON as UTF-8. Unless its `start` is UTF-16 it passes as it is, so that a bad byte
/// costs only its own line.
pub(crate) fn json_as_utf8<'a>(start: Vec<u8>, rest: impl Read + 'a) -> Box<dyn Read + 'a> {
    let (encoding, whole) = (utf16_of_json(&start), std::io::Cursor::new(start).chain(rest));
    match encoding.map(|_| whole_engine()) {
        Some(Ok(_)) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        _ => Box::new(whole),
    }
}

/// The one check for UTF-16: at least one character in `one_in` has a 0 byte, as its ASCII does
/// and no other text.
fn utf16(start: &[u8], one_in: usize) -> Option<&'static Encoding> {
    let mark = Encoding::for_bom(start).map_or(0, |(_, length)| length);
    let (units, _) = start[mark..].as_chunks::<2>();
    let [big, little] = [0, 1]
        .map(|high| units.iter().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count());
    let is_utf16 = big.max(little) * one_in >= units.len().max(1);
    is_utf16.then_some(if big < little { UTF_16LE } else { UTF_16BE })
}

/// The lines of a text with their numbers from 1, whether they end in LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}
