//! Sakreble's player file. It is only ever read.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::rating::SCALPS_KEPT;
use crate::encoding;
use crate::host::MAX_NAME_CHARS;
use crate::need::{Adviser, Need};
use crate::text::{excerpt, printable};
use crate::words::{FileError, Handicap};

/// Thousands of players with all their scalps.
const MAX_BYTES: usize = 4 << 20;
/// Sakreble wrote in its user's locale, and its users were Polish.
const USUAL: &Encoding = encoding_rs::ISO_8859_2;
const POLISH_LETTERS: &str = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ";
const MAX_SCALP: f64 = 1e9;
const FIELDS: &str = "n_scalps which_scalp profitability min_len max_len type, and then the scalps";

pub(crate) struct ImportedPlayer {
    pub(super) name: String,
    /// `None` for a human.
    pub(super) handicap: Option<Handicap>,
    /// From the oldest.
    pub(super) scalps: Vec<f64>,
}

/// What the file's bytes cannot say for themselves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    /// For text that is neither UTF-8 nor UTF-16.
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) adviser: Adviser,
}

impl Reading {
    fn advise(self, why: impl std::fmt::Display) -> String {
        self.adviser.advise(why, Need::PlayerFileEncoding)
    }
}

pub(super) fn read_if_it_is_one(
    path: &Path,
    reading: Reading,
) -> Result<Option<Vec<ImportedPlayer>>, String> {
    let players = bytes_of(path).map(|bytes| parse(&bytes, reading)).transpose();
    players.map_err(|error| printable(&error.in_file(&path.to_string_lossy())))
}

/// A warning if the usual encoding was assumed, and gave a name a letter that is neither Polish
/// nor the same in Windows-1252. The ą of Windows-1250 comes out as š, which is a letter too.
pub(super) fn doubt(path: &Path, reading: Reading) -> Option<String> {
    // Reading a pipe now would leave nothing to import.
    let bytes = bytes_of(Some(path).filter(|path| path.is_file() && reading.encoding.is_none())?)?;
    let players =
        parse(&bytes, reading).ok().filter(|_| encoding::of(&bytes, Some(USUAL)) == USUAL)?;
    let is_unusual = |letter: char| letter > 'ÿ' && !POLISH_LETTERS.contains(letter);
    let name = &players.iter().find(|player| player.name.contains(is_unusual))?.name;
    let (path, usual) = (path.display(), USUAL.name());
    let doubt = format!("{path}: read as {usual}, it has the name \"{name}\", which may be wrong");
    Some(printable(&reading.advise(doubt)))
}

/// `None` unless the file starts with a number, as no database does.
fn bytes_of(path: &Path) -> Option<Vec<u8>> {
    let mut file = BufReader::new(std::fs::File::open(path).ok()?);
    file.fill_buf()
        .ok()?
        .iter()
        .find(|byte| byte.is_ascii_graphic())
        .filter(|byte| byte.is_ascii_digit())?;
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
}

pub(crate) fn parse(bytes: &[u8], reading: Reading) -> Result<Vec<ImportedPlayer>, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::whole(format!("a player file has at most {MAX_BYTES} bytes")));
    }
    let declared = reading.encoding.or(Some(USUAL));
    let text = encoding::decode(bytes, declared)
        .map_err(|error| FileError::at(error.line, error.advised(|why| reading.advise(why))))?;
    let encoding = encoding::of(bytes, declared);
    let mut lines = encoding::numbered_lines(&text)
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty());
    let (first, count) = lines.next().unwrap_or((1, ""));
    let count: usize = count.parse().map_err(|_| {
        FileError::at(
            first,
            format!("expected the number of players, found \"{}\"", excerpt(count)),
        )
    })?;
    let mut players = Vec::new();
    while let Some((number, name)) = lines.next() {
        if encoding.is_single_byte() && name.contains(is_garbled) {
            let (name, encoding) = (excerpt(name), encoding.name());
            let why = format!("the name \"{name}\" makes no sense in {encoding}");
            return Err(FileError::at(number, reading.advise(why)));
        }
        let (number, figures) = lines.next().ok_or_else(|| {
            FileError::at(number, format!("a line with {FIELDS} must follow the name"))
        })?;
        players.push(read_player(name, figures).map_err(|why| FileError::at(number, why))?);
    }
    if players.len() != count {
        return Err(FileError::at(
            first,
            format!("the file has {} players, not {count}", players.len()),
        ));
    }
    Ok(players)
}

/// No name has these control codes or lone accents, which are letters in other encodings.
fn is_garbled(character: char) -> bool {
    matches!(character, '\u{80}'..='\u{9f}' | '\u{2c6}'..='\u{2dd}')
}

fn read_player(name: &str, figures: &str) -> Result<ImportedPlayer, String> {
    let unreadable = || format!("expected {FIELDS}, found \"{}\"", excerpt(figures));
    let mut words = figures.split_whitespace();
    let mut whole =
        || words.next().and_then(|word| word.parse::<u32>().ok()).ok_or_else(unreadable);
    let (count, next, profitability, min_len, max_len, kind) =
        (whole()?, whole()?, whole()?, whole()?, whole()?, whole()?);
    // A Polish locale writes a decimal comma.
    let scalp = |word: &str| {
        word.replace(',', ".").parse().ok().filter(|scalp: &f64| scalp.abs() <= MAX_SCALP)
    };
    let mut scalps = words.map(scalp).collect::<Option<Vec<_>>>().ok_or_else(unreadable)?;
    if scalps.len() != count as usize || kind > 1 {
        return Err(format!(
            "expected {count} scalps and the type 0 or 1, found {} and {kind}",
            scalps.len()
        ));
    }
    // Once the list is full, Sakreble writes over the oldest.
    if scalps.len() == SCALPS_KEPT {
        scalps.rotate_left(next as usize % SCALPS_KEPT);
    }
    let playable =
        |length: u32| (length as usize).clamp(Handicap::NONE.min_len, Handicap::NONE.max_len);
    let handicap = Handicap {
        min_len: playable(min_len),
        max_len: playable(max_len.max(min_len)),
        profitability,
    };
    Ok(ImportedPlayer {
        name: name.chars().take(MAX_NAME_CHARS).collect(),
        handicap: (kind == 0).then_some(handicap),
        scalps,
    })
}
