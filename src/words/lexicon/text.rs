//! Word lists as text: a word a line.

use super::list::Reading;
use super::spellings::Spellings;
use crate::encoding;
use crate::need::{Adviser, Need};
use crate::words::alphabet::Joining;
use crate::words::{Alphabet, FileError, Letter};

/// Besides spaces, these part a word from its definition, unless they are letters.
const SEPARATORS: [char; 3] = [',', ';', ':'];
const COMMENT: char = '#';
/// In Hunspell's dictionaries, what follows this says how the word inflects.
const AFFIX_FLAGS: char = '/';
/// How many lines are read between two reports of progress.
const PROGRESS_LINES: usize = 1 << 14;

pub(super) fn read(
    bytes: &[u8],
    reading: &Reading,
    alphabet: &Alphabet,
    adviser: Adviser,
    progress: &dyn Fn(f64),
) -> Result<Spellings, FileError> {
    let text = encoding::decode(bytes, reading.encoding).map_err(|error| {
        FileError::at(error.line, error.advised(|why| adviser.advise(why, Need::ListEncoding)))
    })?;
    let entries = || {
        encoding::numbered_lines(&text).map(|(number, line)| (number, Entry::of(line, alphabet)))
    };
    let taken = if reading.with_every_word { usize::MAX } else { 1 };
    let keeps_capitalised = reading.with_capitalised
        || is_in_capitals(entries().flat_map(|(_, entry)| entry.words(taken)));
    let mut spellings = Spellings::default();
    for (line, entry) in entries() {
        if line.is_multiple_of(PROGRESS_LINES) {
            progress(
                (entry.text.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64,
            );
        }
        for word in entry.words(taken) {
            spellings.skipped.among += 1;
            let letters = alphabet.normalise(word);
            if !keeps_capitalised && word.starts_with(char::is_uppercase) {
                spellings.skipped.capitalised.add(line, word);
            } else if !spellings
                .push(alphabet.signs(&letters, Joining::Always).map(|sign| sign.letter))?
            {
                spellings.skipped.foreign.add(line, word);
                if word.split_once(AFFIX_FLAGS).is_some_and(|(stem, _)| !stem.is_empty()) {
                    spellings.skipped.flagged.add(line, word);
                }
            }
        }
        for word in entry.later_words().filter(|_| !reading.with_every_word) {
            spellings.skipped.among += 1;
            spellings.skipped.later.add(line, word);
        }
    }
    Ok(spellings)
}

pub(super) fn write<'a>(words: impl Iterator<Item = &'a [Letter]>, alphabet: &Alphabet) -> String {
    let mut text = String::new();
    for word in words {
        alphabet.append_plainly(word, &mut text);
        text.push('\n');
    }
    text
}

/// One line of a list.
#[derive(Clone, Copy)]
struct Entry<'a> {
    text: &'a str,
    alphabet: &'a Alphabet,
}

impl<'a> Entry<'a> {
    fn of(line: &'a str, alphabet: &'a Alphabet) -> Self {
        Self { text: line.trim_start(), alphabet }
    }

    /// The words among the first so many fields, up to any comment.
    fn words(self, fields: usize) -> impl Iterator<Item = &'a str> {
        let fields = self.text.split(move |c| self.parts_words(c)).take(fields).map(unquoted);
        fields.take_while(move |word| !self.is_comment(word)).filter(|word| !word.is_empty())
    }

    /// What follows the first word and looks like more of the list. A count or a definition does
    /// not: it has digits, spaces of its own, or small letters after a word in capitals.
    fn later_words(self) -> impl Iterator<Item = &'a str> {
        let (first, rest) =
            self.text.split_at(self.text.find(|c| self.parts_words(c)).unwrap_or(self.text.len()));
        let separator = rest.chars().take_while(|&c| self.parts_words(c)).find(|&c| c != ' ');
        let is_in_capitals = !rest.is_empty()
            && first.chars().filter(|c| c.is_uppercase()).count() > 1
            && !first.contains(char::is_lowercase);
        let is_letter = move |c: char| c.is_alphabetic() || self.alphabet.letter(c).is_some();
        let is_word = move |field: &&str| {
            !field.is_empty()
                && self.alphabet.normalise(field).chars().all(is_letter)
                && !(is_in_capitals && field.contains(char::is_lowercase))
        };
        let rest = if self.is_comment(unquoted(first)) { "" } else { rest };
        let fields = rest.split(separator.unwrap_or(' ')).map(|field| unquoted(field.trim()));
        fields.take_while(move |field| !self.is_comment(field)).filter(is_word)
    }

    fn parts_words(self, character: char) -> bool {
        character.is_whitespace()
            || (SEPARATORS.contains(&character) && self.alphabet.letter(character).is_none())
    }

    fn is_comment(self, word: &str) -> bool {
        word.starts_with(COMMENT) && self.alphabet.letter(COMMENT).is_none()
    }
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(['"', '\u{feff}'])
}

/// In a list that is in capitals throughout, a capital marks no name. A stray title or note may
/// be in small letters.
fn is_in_capitals<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let (mut capitals, mut others) = (0_usize, 0_usize);
    for word in words {
        *if word.contains(char::is_lowercase) { &mut others } else { &mut capitals } += 1;
    }
    capitals >= 9 * others
}
