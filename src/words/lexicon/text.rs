//! Word lists as text: a word a line.

use super::list::Reading;
use super::spellings::Spellings;
use crate::encoding;
use crate::words::{Alphabet, FileError, Letter};

/// Besides spaces, these part a word from its definition, unless they are letters.
const SEPARATORS: [char; 3] = [',', ';', ':'];
const COMMENT: char = '#';
/// How many lines are read between two reports of progress.
const PROGRESS_LINES: usize = 1 << 14;

pub(super) fn read(
    bytes: &[u8],
    reading: &Reading,
    alphabet: &Alphabet,
    progress: &dyn Fn(f64),
) -> Result<Spellings, FileError> {
    let text = encoding::decode(bytes, reading.encoding).map_err(|error| {
        let fix = "name the list's encoding with --dictionary-encoding, such as iso-8859-2";
        FileError::at(error.line, format!("{error}; {fix}"))
    })?;
    let keeps_capitalised = reading.with_capitalised || is_in_capitals(words_of(&text, alphabet));
    let mut spellings = Spellings::default();
    for (line, word) in words_of(&text, alphabet) {
        if line.is_multiple_of(PROGRESS_LINES) {
            progress((word.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64);
        }
        if !keeps_capitalised && word.starts_with(char::is_uppercase) {
            spellings.skipped.capitalised.add(line, word);
        } else if !spellings.push(alphabet.normalise(word).chars().map(|c| alphabet.letter(c)))? {
            spellings.skipped.foreign.add(line, word);
        }
    }
    Ok(spellings)
}

pub(super) fn write<'a>(words: impl Iterator<Item = &'a [Letter]>, alphabet: &Alphabet) -> String {
    let line = |word: &'a [Letter]| word.iter().map(|&letter| alphabet.name(letter)).chain(['\n']);
    words.flat_map(line).collect()
}

/// The first word of each line that has one, with the line's number.
fn words_of<'a>(text: &'a str, alphabet: &'a Alphabet) -> impl Iterator<Item = (usize, &'a str)> {
    let is_foreign = |character| alphabet.letter(character).is_none();
    let ends_word = move |c: char| c.is_whitespace() || (SEPARATORS.contains(&c) && is_foreign(c));
    encoding::numbered_lines(text).filter_map(move |(number, line)| {
        let word = line.trim_start().split(ends_word).next()?.trim_matches(['"', '\u{feff}']);
        let is_comment = word.starts_with(COMMENT) && is_foreign(COMMENT);
        (!word.is_empty() && !is_comment).then_some((number, word))
    })
}

/// In a list that is in capitals throughout, a capital marks no name. A stray title or note may
/// be in small letters.
fn is_in_capitals<'a>(words: impl Iterator<Item = (usize, &'a str)>) -> bool {
    let (mut capitals, mut others) = (0_usize, 0_usize);
    for (_, word) in words {
        *if word.contains(char::is_lowercase) { &mut others } else { &mut capitals } += 1;
    }
    capitals >= 9 * others
}
