//! A word list's file, and how to read it.

use std::borrow::Cow;
use std::io::Read;
use std::sync::OnceLock;

use encoding_rs::Encoding;
use flate2::read::GzDecoder;

use super::skipped::Skipped;
use super::spellings::Spellings;
use super::{kwg, sakreble, text};
use crate::need::Adviser;
use crate::platform::{self, WordFile};
use crate::text::printable;
use crate::words::warning::Warning;
use crate::words::{Alphabet, Config, FileError};

/// Four times Debian's Polish list, the longest in real use.
pub(crate) const MAX_LIST_BYTES: usize = 256 << 20;

/// Each name with the parts of its text. The default comes first.
const BUILT_IN: [(&str, &[WordFile]); 2] =
    [("english", &[WordFile::English]), (FULL_ENGLISH, &[WordFile::English, WordFile::Scowl])];
/// The built-in list for people to play with.
pub(crate) const FULL_ENGLISH: &str = "english_full";

/// The file of a word list: text with a word a line, Sakreble's binary dictionary, or a KWG.
pub struct WordList {
    name: String,
    source: Source,
    reading: Reading,
    fingerprint: OnceLock<blake3::Hash>,
}

enum Source {
    File(Vec<u8>),
    /// It stays compressed unless it must be compiled.
    BuiltIn(&'static [WordFile]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Sakreble,
    Kwg,
}

/// What a file's bytes cannot say for themselves.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    /// `None` to guess.
    pub(crate) format: Option<Format>,
    /// For text that is neither UTF-8 nor UTF-16.
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) with_capitalised: bool,
    /// Whether a line may have many words, rather than one and its definition.
    pub(crate) with_every_word: bool,
}

impl Format {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Sakreble => "sakreble",
            Self::Kwg => "kwg",
        }
    }

    /// `None` for a format that is only read.
    pub(crate) fn write(self, spellings: &Spellings, alphabet: &Alphabet) -> Option<Vec<u8>> {
        match self {
            Self::Text => Some(text::write(spellings.all(), alphabet).into()),
            Self::Sakreble => Some(sakreble::write(spellings)),
            Self::Kwg => None,
        }
    }
}

impl WordList {
    /// The built-in list `english`.
    pub fn english() -> &'static Self {
        &Self::all_built_in()[0]
    }

    /// A list with this name, from the bytes of its file. Text must be UTF-8 or UTF-16.
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self::of(name, Source::File(bytes))
    }

    /// The name that `new_game` knows it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        let (_, parts) = BUILT_IN.iter().find(|(own, _)| *own == name)?;
        Some(Self::of(name, Source::BuiltIn(parts)))
    }

    pub(crate) fn all_built_in() -> &'static [Self] {
        static ALL: OnceLock<[WordList; BUILT_IN.len()]> = OnceLock::new();
        ALL.get_or_init(|| BUILT_IN.map(|(name, parts)| Self::of(name, Source::BuiltIn(parts))))
    }

    fn of(name: &str, source: Source) -> Self {
        let (reading, fingerprint) = Default::default();
        Self { name: name.into(), source, reading, fingerprint }
    }

    /// What to tell whoever plays `config` with this list, once reading it has `skipped` words.
    pub(crate) fn warnings(&self, config: &Config, skipped: &Skipped) -> Vec<Warning> {
        let losses = skipped.warnings();
        let is_english = || {
            config.alphabet.is_plain()
                && config.alphabet.names().chars().all(|own| own.is_ascii_alphabetic())
        };
        match self.source {
            Source::BuiltIn(_) if !losses.is_empty() || !is_english() => {
                vec![Warning::OtherLanguage { config: printable(config.name()) }]
            }
            _ => losses,
        }
    }

    /// Fails in WebAssembly until a built-in list has been fetched. Nothing may stand in for it.
    pub(crate) fn check_is_here(&self) -> Result<(), String> {
        let Source::BuiltIn(parts) = self.source else { return Ok(()) };
        match packed(parts).count() == parts.len() {
            true => Ok(()),
            false => Err(format!("the word list \"{}\" has not been fetched", self.name)),
        }
    }

    pub(crate) fn read_as(self, reading: Reading) -> Self {
        Self { reading, fingerprint: OnceLock::new(), ..self }
    }

    pub(crate) fn format(&self) -> Format {
        self.reading.format.unwrap_or_else(|| match &self.source {
            Source::File(bytes) if kwg::is_likely(bytes) => Format::Kwg,
            Source::File(bytes) if sakreble::is_likely(bytes) => Format::Sakreble,
            _ => Format::Text,
        })
    }

    /// The words that `alphabet` can spell. `progress` hears the share that is read.
    pub(crate) fn spell(
        &self,
        alphabet: &Alphabet,
        adviser: Adviser,
        progress: &dyn Fn(f64),
    ) -> Result<Spellings, FileError> {
        let bytes = match &self.source {
            Source::File(bytes) => Cow::Borrowed(&bytes[..]),
            Source::BuiltIn(parts) => Cow::Owned(unpack(parts)),
        };
        if bytes.len() > MAX_LIST_BYTES {
            return Err(FileError::whole(format!(
                "a word list has at most {MAX_LIST_BYTES} bytes"
            )));
        }
        let mut spellings = match self.format() {
            Format::Text => text::read(&bytes, &self.reading, alphabet, adviser, progress)?,
            Format::Sakreble => sakreble::read(&bytes, alphabet, adviser)?,
            Format::Kwg => kwg::read(&bytes, alphabet, adviser)?,
        };
        spellings.tidy();
        spellings.check_beginnings().map(|()| spellings)
    }

    /// Differs whenever the bytes or the way to read them do.
    pub(super) fn fingerprint(&self) -> &blake3::Hash {
        self.fingerprint.get_or_init(|| {
            let Reading { format, encoding, with_capitalised, with_every_word } = self.reading;
            let (is_file, parts) = match &self.source {
                Source::File(bytes) => (true, vec![&bytes[..]]),
                Source::BuiltIn(parts) => (false, packed(parts).collect()),
            };
            let reading =
                (format, encoding.map(Encoding::name), with_capitalised, with_every_word, is_file);
            let mut hasher = blake3::Hasher::new();
            hasher.update(format!("{reading:?}").as_bytes());
            parts.iter().fold(&mut hasher, |hasher, part| hasher.update(part)).finalize()
        })
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WordList").field("name", &self.name).finish_non_exhaustive()
    }
}

fn packed(parts: &[WordFile]) -> impl Iterator<Item = &'static [u8]> {
    parts.iter().copied().filter_map(platform::word_file)
}

fn unpack(parts: &[WordFile]) -> Vec<u8> {
    let mut text = Vec::new();
    for part in packed(parts) {
        GzDecoder::new(part).read_to_end(&mut text).expect("a built-in list is sound");
        text.push(b'\n');
    }
    text
}
