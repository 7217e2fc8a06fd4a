//! Keeps compiled lexicons: in memory, and in a [`Cache`] between runs.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use super::Lexicon;
use super::graph::{Width, with_width};
use super::list::WordList;
use super::spellings::{MAX_WORDS, Spellings};
use crate::cache::{Cache, Key};
use crate::need::Adviser;
use crate::words::warning::Warning;
use crate::words::{Alphabet, FileError};

/// Each log may bring its own alphabet, so their number needs a bound.
const MAX_IN_MEMORY: usize = 64;

/// Filled once, by whoever comes first. Only those who want the same lexicon wait for them.
type Slot = Arc<OnceLock<Result<Arc<Lexicon>, FileError>>>;

/// The lexicons that have been compiled so far.
#[derive(Default)]
pub(crate) struct Lexicons {
    in_memory: Mutex<Vec<(Key, Slot)>>,
    pub(crate) cache: Option<Arc<dyn Cache>>,
}

impl Lexicons {
    pub(crate) fn new(cache: Option<Arc<dyn Cache>>) -> Self {
        Self { in_memory: Mutex::default(), cache }
    }

    /// Those behind [`Kit::new`](crate::words::Kit::new), which is given none.
    pub(crate) fn of_process() -> &'static Arc<Self> {
        static SHARED: LazyLock<Arc<Lexicons>> = LazyLock::new(Arc::default);
        &SHARED
    }

    /// The lexicon of `list` in `alphabet`, compiled only if no one has it yet.
    pub(crate) fn obtain(
        &self,
        list: &WordList,
        alphabet: &Alphabet,
        adviser: Adviser,
    ) -> Result<Arc<Lexicon>, FileError> {
        list.check_is_here().map_err(FileError::whole)?;
        let (key, cache) = (key_of(list, alphabet), self.cache.as_deref());
        let make = || match cache.and_then(|cache| decode(&key.fetch(cache)?, alphabet)) {
            Some(lexicon) => Ok(lexicon),
            None => {
                compile(list, &list.spell(alphabet, adviser, &|_| {})?, alphabet, cache, adviser)
            }
        };
        self.slot(key)?.get_or_init(|| make().map(Arc::new)).clone()
    }

    fn slot(&self, key: Key) -> Result<Slot, FileError> {
        let mut in_memory = self.in_memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = in_memory.iter().find(|(own, _)| *own == key) {
            return Ok(slot.clone());
        }
        if in_memory.len() >= MAX_IN_MEMORY {
            let is_played =
                |slot: &Slot| matches!(slot.get(), Some(Ok(own)) if Arc::strong_count(own) > 1);
            in_memory.retain(|(_, slot)| Arc::strong_count(slot) > 1 || is_played(slot));
        }
        if in_memory.len() >= MAX_IN_MEMORY {
            return Err(FileError::whole(format!(
                "{MAX_IN_MEMORY} pairs of alphabet and word list are in use already; close a table first"
            )));
        }
        let slot = Slot::default();
        in_memory.push((key, slot.clone()));
        Ok(slot)
    }
}

/// Compiles the `spellings` of `list`, and leaves the result in `cache`.
pub(crate) fn compile(
    list: &WordList,
    spellings: &Spellings,
    alphabet: &Alphabet,
    cache: Option<&dyn Cache>,
    adviser: Adviser,
) -> Result<Lexicon, FileError> {
    if spellings.playable().next().is_none() {
        let empty = format!("the list has no word to play in the letters {}", alphabet.names());
        return Err(FileError::whole(
            match Warning::explain(&spellings.skipped.warnings(), adviser) {
                Some(why) => format!("{empty}: {why}"),
                None => empty,
            },
        ));
    }
    let lexicon = Lexicon::compile(spellings, alphabet);
    if let Some(cache) = cache {
        key_of(list, alphabet).keep(cache, encode(&lexicon));
    }
    Ok(lexicon)
}

/// `show` is part of it because it can decide which capital is which letter.
fn key_of(list: &WordList, alphabet: &Alphabet) -> Key {
    let letters: Vec<_> = alphabet.kinds().iter().map(|kind| (&kind.name, &kind.show)).collect();
    Key::new("lexicon", &format!("3 {} {letters:?} {:?}", list.fingerprint(), alphabet.folds()))
}

/// A line of JSON with what was skipped, and then the digest, the number of words and the cells.
fn encode(lexicon: &Lexicon) -> Vec<u8> {
    let numbers = std::iter::once(lexicon.words as u32).chain(lexicon.cells.iter().copied());
    let mut bytes = serde_json::to_vec(&lexicon.skipped).expect("counts and words are JSON");
    bytes.push(b'\n');
    bytes.extend(lexicon.digest.as_bytes());
    bytes.extend(numbers.flat_map(u32::to_le_bytes));
    bytes
}

fn decode(bytes: &[u8], alphabet: &Alphabet) -> Option<Lexicon> {
    let (skipped, rest) = bytes.split_at(memchr::memchr(b'\n', bytes)? + 1);
    let skipped = serde_json::from_slice(skipped).ok()?;
    let (&digest, numbers) = rest.split_first_chunk()?;
    let (&words, cells) = numbers.as_chunks().0.split_first()?;
    let letters = alphabet.kinds().len();
    let cells = cells.iter().copied().map(u32::from_le_bytes).collect();
    let words = Some(u32::from_le_bytes(words) as usize).filter(|&words| words <= MAX_WORDS)?;
    let lexicon = Lexicon::new(letters, cells, words, blake3::Hash::from_bytes(digest), skipped);
    with_width!(lexicon.width(), W => lexicon.graph::<W>().is_safe_to_walk(letters))
        .then_some(lexicon)
}
