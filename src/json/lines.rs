use std::io::{self, BufRead, BufReader, Cursor, Read};

use super::{Fault, ReadError};
use crate::encoding;

/// The longest line, without its line ending.
pub(crate) const MAX_LINE_BYTES: usize = 1 << 20;
const BUFFER_BYTES: usize = 1 << 16;

/// Splits input into lines, and never holds much more of one than the limit.
pub(crate) struct LineReader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The byte that ends a line.
    ending: u8,
    line: Vec<u8>,
}

impl<'a> LineReader<'a> {
    /// Waits for the start of the input, which shows how it was saved.
    pub(crate) fn new(input: impl Read + 'a) -> io::Result<Self> {
        let mut input = BufReader::with_capacity(BUFFER_BYTES, as_utf8(input)?);
        let ending = if ends_lines_in_cr(input.fill_buf()?) { b'\r' } else { b'\n' };
        Ok(Self { input, ending, line: Vec::new() })
    }

    /// Whether [`next_line`](Self::next_line) can return without waiting for input.
    pub(crate) fn has_line_ready(&self) -> bool {
        self.line.ends_with(&[self.ending])
            && memchr::memchr(self.ending, self.input.buffer()).is_some()
    }

    /// The next line, trimmed, or `None` at the end of the input. A blank line is empty.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Result<&str, ReadError>>> {
        const ROOM: usize = MAX_LINE_BYTES + "\r\n".len();
        let Self { input, ending, line } = self;
        // Only now, so that a caller who gives up at a long line need not wait for its end.
        if line.len() == ROOM && !line.ends_with(&[*ending]) {
            input.skip_until(*ending)?;
        }
        line.clear();
        let length = input.take(ROOM as u64).read_until(*ending, line)?;
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        Ok((length > 0).then(|| text_of(line.strip_suffix(b"\r").unwrap_or(line))))
    }
}

fn as_utf8<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (mut start, mut length) = (vec![0; BUFFER_BYTES], 0);
    // A client may be waiting for the answer to a line of less than four bytes.
    while length < encoding::JSON_START_BYTES && !start[..length].contains(&b'\n') {
        match input.read(&mut start[length..]) {
            // A terminal says only once that its input has ended.
            Ok(0) => return Ok(Box::new(Cursor::new(start).take(length as u64))),
            Ok(read) => length += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    start.truncate(length);
    Ok(encoding::json_as_utf8(start, input))
}

/// Anywhere but between two objects, a CR is only a space of JSON's.
fn ends_lines_in_cr(start: &[u8]) -> bool {
    let objects = start.split(|&byte| byte == b'\r').map(<[u8]>::trim_ascii);
    let mut objects = objects.filter(|line| !line.is_empty());
    !start.trim_ascii_end().contains(&b'\n')
        && objects.next().is_some_and(|first| first.ends_with(b"}"))
        && objects.next().is_some_and(|second| second.starts_with(b"{"))
}

/// The trimmed text of one line.
pub(crate) fn text_of(line: &[u8]) -> Result<&str, ReadError> {
    if line.len() > MAX_LINE_BYTES {
        let message = format!("the line is longer than {MAX_LINE_BYTES} bytes");
        return Err(ReadError::new(Fault::TooLong, message));
    }
    if encoding::utf16_of_json(line).is_some() {
        return Err(ReadError::new(Fault::NotUtf8, "the line looks like UTF-16; write UTF-8"));
    }
    let text = std::str::from_utf8(line).map_err(|error| {
        if error.error_len().is_some() && encoding::is_binary(line) {
            return ReadError::new(Fault::NotUtf8, encoding::NOT_TEXT);
        }
        let place = error.valid_up_to() + 1;
        let fault = error.error_len().map_or(Fault::CutInCharacter, |_| Fault::NotUtf8);
        ReadError::new(fault, format!("byte {place} of the line is not UTF-8"))
    })?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text).trim_ascii())
}
