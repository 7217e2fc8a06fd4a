use std::io::{self, BufRead, BufReader, Read};

use super::{Fault, ReadError};

/// The longest line, without its line ending.
pub(crate) const MAX_LINE_BYTES: usize = 1 << 20;

/// Splits input into lines, and never holds much more of one than the limit.
pub(crate) struct LineReader<R> {
    input: BufReader<R>,
    line: Vec<u8>,
}

impl<R: Read> LineReader<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), line: Vec::new() }
    }

    /// Whether [`next_line`](Self::next_line) can return without waiting for input.
    pub(crate) fn has_line_ready(&self) -> bool {
        memchr::memchr(b'\n', self.input.buffer()).is_some()
    }

    /// The next line, trimmed, or `None` at the end of the input. A blank line is empty.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Result<&str, ReadError>>> {
        const ROOM: usize = MAX_LINE_BYTES + "\r\n".len();
        self.line.clear();
        let length = self.input.by_ref().take(ROOM as u64).read_until(b'\n', &mut self.line)?;
        if length == ROOM && !self.line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        Ok((length > 0).then(|| Self::decode(&self.line)))
    }

    fn decode(line: &[u8]) -> Result<&str, ReadError> {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        text_of(line.strip_suffix(b"\r").unwrap_or(line))
    }
}

/// The trimmed text of one line.
pub(crate) fn text_of(line: &[u8]) -> Result<&str, ReadError> {
    if line.len() > MAX_LINE_BYTES {
        let message = format!("the line is longer than {MAX_LINE_BYTES} bytes");
        return Err(ReadError::new(Fault::TooLong, message));
    }
    if looks_like_utf16(line) {
        return Err(ReadError::new(Fault::NotUtf8, "the line looks like UTF-16; write UTF-8"));
    }
    let text = std::str::from_utf8(line).map_err(|error| {
        let place = error.valid_up_to() + 1;
        ReadError::new(Fault::NotUtf8, format!("byte {place} of the line is not UTF-8"))
    })?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text).trim_ascii())
}

fn looks_like_utf16(line: &[u8]) -> bool {
    matches!(
        line,
        [0xff, 0xfe, b'{', 0, ..] | [0xfe, 0xff, 0, b'{', ..] | [b'{', 0, ..] | [0, b'{', ..]
    )
}
