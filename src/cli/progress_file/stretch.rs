//! Reads some lines of a progress file, while other parts of it are read and written.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::rc::Rc;

use crate::json::MAX_LINE_BYTES;

pub(super) struct Stretch {
    reader: BufReader<Window>,
    /// Where the next line begins.
    pub(super) offset: u64,
}

/// It shares the one handle, since on Windows the lock keeps every other out.
struct Window {
    file: Rc<File>,
    bytes: Range<u64>,
}

impl Stretch {
    pub(super) fn new(file: &Rc<File>, bytes: Range<u64>) -> Self {
        Self { offset: bytes.start, reader: BufReader::new(Window { file: file.clone(), bytes }) }
    }

    /// A line that was cut off counts as none.
    pub(super) fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.reader.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
        self.offset += line.len() as u64;
        Ok(line.ends_with(b"\n").then_some(line))
    }
}

impl Read for Window {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = &*self.file;
        file.seek(SeekFrom::Start(self.bytes.start))?;
        let length = file.take(self.bytes.end - self.bytes.start).read(buffer)?;
        self.bytes.start += length as u64;
        Ok(length)
    }
}
