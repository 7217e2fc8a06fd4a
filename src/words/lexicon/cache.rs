//! Keeps compiled lexicons: in the process, and in a [`Cache`] between runs.

use std::sync::{Arc, Mutex, PoisonError};

use super::Lexicon;
use super::graph::{Width, with_width};
use super::list::WordList;
use super::spellings::{MAX_WORDS, Spellings};
use crate::cache::{Cache, Key};
use crate::words::{Alphabet, FileError};

/// Each log may bring its own alphabet, so their number needs a bound.
const MAX_IN_MEMORY: usize = 64;

static IN_MEMORY: Mutex<Vec<(Key, Arc<Lexicon>)>> = Mutex::new(Vec::new());

/// The lexicon of `list` in `alphabet`, compiled only if no one has it yet.
pub(crate) fn obtain(
    list: &WordList,
    alphabet: &Alphabet,
    cache: Option<&dyn Cache>,
) -> Result<Arc<Lexicon>, FileError> {
    let key = key_of(list, alphabet);
    let mut in_memory = IN_MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, lexicon)) = in_memory.iter().find(|(own, _)| *own == key) {
        return Ok(lexicon.clone());
    }
    if in_memory.len() >= MAX_IN_MEMORY {
        in_memory.retain(|(_, lexicon)| Arc::strong_count(lexicon) > 1);
    }
    if in_memory.len() >= MAX_IN_MEMORY {
        return Err(FileError::whole(format!(
            "{MAX_IN_MEMORY} pairs of alphabet and word list are in use already; close a table first"
        )));
    }
    let lexicon = Arc::new(match cache.and_then(|cache| decode(&key.fetch(cache)?, alphabet)) {
        Some(lexicon) => lexicon,
        None => compile(list, &list.spell(alphabet, &|_| {})?, alphabet, cache)?,
    });
    in_memory.push((key, lexicon.clone()));
    Ok(lexicon)
}

/// Compiles the `spellings` of `list`, and leaves the result in `cache`.
pub(crate) fn compile(
    list: &WordList,
    spellings: &Spellings,
    alphabet: &Alphabet,
    cache: Option<&dyn Cache>,
) -> Result<Lexicon, FileError> {
    if spellings.playable().next().is_none() {
        let fix = match spellings.skipped.capitalised.count {
            0 => "give a list in that alphabet with --dictionary-path",
            _ => "to keep its capitalised words, add --with-big-letters",
        };
        let names = alphabet.names();
        return Err(FileError::whole(format!(
            "the list has no word to play in the letters {names}; {fix}"
        )));
    }
    let lexicon = Lexicon::compile(spellings, alphabet);
    if let Some(cache) = cache {
        key_of(list, alphabet).keep(cache, encode(&lexicon));
    }
    Ok(lexicon)
}

/// `show` is part of it because it can decide which capital is which letter.
fn key_of(list: &WordList, alphabet: &Alphabet) -> Key {
    let letters: Vec<_> = alphabet.kinds().iter().map(|kind| (kind.name, &kind.show)).collect();
    Key::new("lexicon", &format!("1 {} {letters:?}", list.fingerprint()))
}

fn encode(lexicon: &Lexicon) -> Vec<u8> {
    let numbers = std::iter::once(lexicon.words as u32).chain(lexicon.cells.iter().copied());
    lexicon.digest.as_bytes().iter().copied().chain(numbers.flat_map(u32::to_le_bytes)).collect()
}

fn decode(bytes: &[u8], alphabet: &Alphabet) -> Option<Lexicon> {
    let (&digest, numbers) = bytes.split_first_chunk()?;
    let (&words, cells) = numbers.as_chunks().0.split_first()?;
    let letters = alphabet.kinds().len();
    let cells = cells.iter().copied().map(u32::from_le_bytes).collect();
    let words = Some(u32::from_le_bytes(words) as usize).filter(|&words| words <= MAX_WORDS)?;
    let lexicon = Lexicon::new(letters, cells, words, blake3::Hash::from_bytes(digest));
    with_width!(lexicon.width(), W => lexicon.graph::<W>().is_safe_to_walk(letters))
        .then_some(lexicon)
}
