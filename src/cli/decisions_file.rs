//! The file of `simulate --decisions`.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use npyz::{DType, WriteOptions, WriterBuilder};

use super::files;
use super::usage::usage;
use crate::arena::simulation::{DecisionFormat, record_type};
use crate::host::Table;

/// The digits of the greatest length that an array can have.
const LENGTH_DIGITS: usize = u64::MAX.ilog10() as usize + 1;

pub(super) struct DecisionsFile<'a> {
    path: &'a Path,
    file: File,
    /// `None` for JSON lines.
    array: Option<Array>,
}

/// The header of a `.npy` file. It is kept true, so that a run which is killed leaves a whole array.
struct Array {
    length: u64,
    /// Where the length stands in the file.
    offset: u64,
    record_bytes: usize,
}

impl<'a> DecisionsFile<'a> {
    /// For the decisions of `bot` at tables like `sample`. The extension picks the format.
    pub(super) fn create(path: &'a Path, sample: &Table, bot: &str) -> io::Result<Self> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("npy")) {
            return Ok(Self { path, file: files::create(path)?, array: None });
        }
        let Some(game) = sample.dice() else {
            return Err(usage(
                "a .npy file is for dice, since a word game has no fixed list of moves; \
                name a .jsonl file in --decisions",
            ));
        };
        let mut file = files::create(path)?;
        let array = Array::begin(&mut file, record_type(game, bot))
            .map_err(|error| files::unwritable(path, &error))?;
        Ok(Self { path, file, array: Some(array) })
    }

    pub(super) fn format(&self) -> DecisionFormat {
        if self.array.is_some() { DecisionFormat::NumPy } else { DecisionFormat::Json }
    }

    /// Adds whole decisions in the file's format.
    pub(super) fn append(&mut self, decisions: &[u8]) -> io::Result<()> {
        let written = match &mut self.array {
            Some(array) => array.append(&mut self.file, decisions),
            None => self.file.write_all(decisions),
        };
        written.map_err(|error| files::unwritable(self.path, &error))
    }
}

impl Array {
    fn begin(file: &mut File, record: DType) -> io::Result<Self> {
        let record_bytes = record.num_bytes().expect("a record has a fixed size");
        // The greatest length leaves room for any other.
        let options = WriteOptions::new_header_only().dtype(record).shape(&[u64::MAX]);
        let header = options.writer(Vec::new()).write_header_only()?;
        let offset = memchr::memmem::rfind(&header, u64::MAX.to_string().as_bytes())
            .expect("the header ends in the shape");
        let mut array = Self { length: 0, offset: offset as u64, record_bytes };
        file.write_all(&header)?;
        array.append(file, &[])?;
        Ok(array)
    }

    fn append(&mut self, file: &mut File, records: &[u8]) -> io::Result<()> {
        file.seek(SeekFrom::End(0))?;
        file.write_all(records)?;
        self.length += (records.len() / self.record_bytes) as u64;
        file.seek(SeekFrom::Start(self.offset))?;
        file.write_all(format!("{:<LENGTH_DIGITS$}", self.length).as_bytes())
    }
}
