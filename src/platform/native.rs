use std::hash::{BuildHasher, RandomState};
pub(crate) use std::time::Instant;

use super::WordFile;

/// The system may still refuse one.
pub(crate) const HAS_THREADS: bool = true;

pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::SystemTime::now()))
}

pub(crate) fn word_file(file: WordFile) -> Option<&'static [u8]> {
    static ENGLISH: &[u8] = include_bytes!("../words/data/english.txt.gz");
    static SCOWL: &[u8] = include_bytes!("../words/data/scowl.txt.gz");
    Some(match file {
        WordFile::English => ENGLISH,
        WordFile::Scowl => SCOWL,
    })
}
