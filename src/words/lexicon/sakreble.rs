//! Sakreble's dictionary file: a byte for each letter, and a line feed after each word.

use encoding_rs::Encoding;

use super::spellings::Spellings;
use crate::encoding;
use crate::need::{Adviser, Need};
use crate::words::{Alphabet, FileError, Letter};

const FIRST_CODE: u8 = 3;
const END_OF_WORD: u8 = b'\n';

fn code_of(letter: Letter) -> u8 {
    let code = FIRST_CODE + letter.0;
    if code < END_OF_WORD { code } else { code + 1 }
}

fn letter_of(code: u8) -> Option<Letter> {
    code.checked_sub(FIRST_CODE + u8::from(code > END_OF_WORD)).map(Letter)
}

/// Goes by the share of control codes, since a text may have a stray form feed. No letter is a 0,
/// which UTF-16 and most other binary files have.
pub(super) fn is_likely(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1 << 16)];
    let is_code = |byte: &&u8| (FIRST_CODE..b' ').contains(byte) && !b"\t\n\r".contains(byte);
    Encoding::for_bom(start).is_none()
        && !start.contains(&0)
        && 20 * start.iter().filter(is_code).count() > start.len()
}

pub(super) fn read(
    bytes: &[u8],
    alphabet: &Alphabet,
    adviser: Adviser,
) -> Result<Spellings, FileError> {
    let letters = alphabet.kinds().len();
    let known = |&code: &u8| letter_of(code).filter(|letter| letter.index() < letters);
    let mut spellings = Spellings::default();
    for (line, word) in (1..).zip(bytes.split(|&byte| byte == END_OF_WORD)) {
        if let Some(code) = word.iter().find(|code| known(code).is_none()) {
            let why = format!(
                "the byte {code:#04x} is none of the config's {letters} letters; give the config \
                 that this dictionary was made for"
            );
            let why = match encoding::is_binary(bytes) {
                true => {
                    format!("{why}. If it is no dictionary of Sakreble's, {}", encoding::NOT_TEXT)
                }
                false => adviser.advise(why, Need::ListAsText),
            };
            return Err(FileError::at(line, why));
        }
        if !word.is_empty() {
            spellings.push(word.iter().map(known))?;
        }
    }
    Ok(spellings)
}

pub(super) fn write(spellings: &Spellings) -> Vec<u8> {
    let mut words: Vec<_> = spellings.all().collect();
    words.sort_by_key(|word| word.len());
    words.iter().flat_map(|word| word.iter().copied().map(code_of).chain([END_OF_WORD])).collect()
}
