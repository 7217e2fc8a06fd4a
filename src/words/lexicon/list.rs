//! A word list's file, and how to read it.

use std::borrow::Cow;
use std::io::Read;
use std::sync::OnceLock;

use encoding_rs::Encoding;
use flate2::read::GzDecoder;

use super::spellings::Spellings;
use super::{sakreble, text};
use crate::words::{Alphabet, FileError};

/// Four times Debian's Polish list, the longest in real use.
pub(crate) const MAX_LIST_BYTES: usize = 256 << 20;

const ENGLISH_NAME: &str = "english";
const ENGLISH_GZIP: &[u8] = include_bytes!("../data/english.txt.gz");

/// The file of a word list: text with a word a line, or Sakreble's binary dictionary.
pub struct WordList {
    name: String,
    /// `None` for the built-in list, which stays compressed unless it must be compiled.
    bytes: Option<Vec<u8>>,
    reading: Reading,
    fingerprint: OnceLock<blake3::Hash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Sakreble,
}

/// What a file's bytes cannot say for themselves.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    /// `None` to guess.
    pub(crate) format: Option<Format>,
    /// For text that is neither UTF-8 nor UTF-16.
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) with_capitalised: bool,
}

impl Format {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Sakreble => "sakreble",
        }
    }

    pub(crate) fn write(self, spellings: &Spellings, alphabet: &Alphabet) -> Vec<u8> {
        match self {
            Self::Text => text::write(spellings.all(), alphabet).into(),
            Self::Sakreble => sakreble::write(spellings),
        }
    }
}

impl WordList {
    /// The built-in list `english`.
    pub fn english() -> &'static Self {
        static ENGLISH: OnceLock<WordList> = OnceLock::new();
        ENGLISH.get_or_init(|| Self { bytes: None, ..Self::new(ENGLISH_NAME, Vec::new()) })
    }

    /// A list with this name, from the bytes of its file. Text must be UTF-8 or UTF-16.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let (reading, fingerprint) = Default::default();
        Self { name: name.into(), bytes: Some(bytes), reading, fingerprint }
    }

    /// The name that `new_game` knows it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn read_as(self, reading: Reading) -> Self {
        Self { reading, fingerprint: OnceLock::new(), ..self }
    }

    pub(crate) fn format(&self) -> Format {
        let is_binary = || self.bytes.as_deref().is_some_and(sakreble::is_likely);
        self.reading
            .format
            .unwrap_or_else(|| if is_binary() { Format::Sakreble } else { Format::Text })
    }

    /// The words that `alphabet` can spell. `progress` hears the share that is read.
    pub(crate) fn spell(
        &self,
        alphabet: &Alphabet,
        progress: &dyn Fn(f64),
    ) -> Result<Spellings, FileError> {
        let bytes = self.bytes.as_deref().map_or_else(|| Cow::Owned(english_text()), Cow::Borrowed);
        if bytes.len() > MAX_LIST_BYTES {
            return Err(FileError::whole(format!(
                "a word list has at most {MAX_LIST_BYTES} bytes"
            )));
        }
        let mut spellings = match self.format() {
            Format::Text => text::read(&bytes, &self.reading, alphabet, progress)?,
            Format::Sakreble => sakreble::read(&bytes, alphabet)?,
        };
        spellings.tidy();
        spellings.check_beginnings().map(|()| spellings)
    }

    /// Differs whenever the bytes or the way to read them do.
    pub(super) fn fingerprint(&self) -> &blake3::Hash {
        self.fingerprint.get_or_init(|| {
            let Reading { format, encoding, with_capitalised } = self.reading;
            let reading =
                (format, encoding.map(Encoding::name), with_capitalised, self.bytes.is_some());
            let mut hasher = blake3::Hasher::new();
            hasher.update(format!("{reading:?}").as_bytes());
            hasher.update(self.bytes.as_deref().unwrap_or(ENGLISH_GZIP)).finalize()
        })
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WordList").field("name", &self.name).finish_non_exhaustive()
    }
}

fn english_text() -> Vec<u8> {
    let mut text = Vec::new();
    GzDecoder::new(ENGLISH_GZIP).read_to_end(&mut text).expect("the built-in list is sound");
    text
}
