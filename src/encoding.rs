//! Turns the bytes of a text file, however it was saved, into text.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::excerpt;

/// The bytes are not text in the encoding that they were taken for.
#[derive(Debug, thiserror::Error)]
#[error("this line is not {encoding}")]
pub(crate) struct Undecodable {
    pub(crate) line: usize,
    encoding: &'static str,
}

/// The encoding with this label, such as `iso-8859-2`.
pub(crate) fn named(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let label = excerpt(label);
        format!("unknown encoding \"{label}\"; try utf-8, utf-16, iso-8859-2 or windows-1252")
    })
}

/// The encoding that the bytes give away themselves, and the length of their byte-order mark.
pub(crate) fn evident(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(bytes).or_else(|| {
        // No other text has a 0 byte, and in UTF-16 every line feed has one.
        let start = &bytes[..bytes.len().min(1024)];
        let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
        match (zeros(0), zeros(1)) {
            (even, odd) if 32 * even.max(odd) <= start.len() => None,
            (even, odd) => Some((if even < odd { UTF_16LE } else { UTF_16BE }, 0)),
        }
    })
}

/// Decodes UTF-8 or UTF-16, and takes anything else to be in `declared`.
///
/// A declaration often outlives a change of encoding, so sound UTF-8 overrules it.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    declared: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, Undecodable> {
    let evident = evident(bytes);
    if let (None, Ok(text)) = (evident, std::str::from_utf8(bytes)) {
        return Ok(text.into());
    }
    let (encoding, mark) = evident.unwrap_or((declared.unwrap_or(UTF_8), 0));
    let bytes = &bytes[mark..];
    encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| Undecodable {
        line: first_bad_line(encoding, bytes),
        encoding: encoding.name(),
    })
}

fn first_bad_line(encoding: &'static Encoding, mut bytes: &[u8]) -> usize {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut line) = ([0; 4096], 1);
    loop {
        let (result, read, written) =
            decoder.decode_to_utf8_without_replacement(bytes, &mut text, true);
        line += memchr::memchr_iter(b'\n', &text[..written]).count();
        bytes = &bytes[read..];
        if result != DecoderResult::OutputFull {
            return line;
        }
    }
}

/// The lines of a text with their numbers from 1, whether they end in LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}
