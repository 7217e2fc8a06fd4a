//! Sakreble's player file. It is only ever read.

use std::io::Read;
use std::path::Path;

use super::rating::SCALPS_KEPT;
use crate::encoding;
use crate::protocol::MAX_NAME_CHARS;
use crate::protocol::scores::StoredHandicap;
use crate::text::{excerpt, printable};
use crate::words::{FileError, Handicap};

/// Thousands of players with all their scalps.
const MAX_BYTES: usize = 4 << 20;
const MAX_SCALP: f64 = 1e9;
const FIELDS: &str = "n_scalps which_scalp profitability min_len max_len type, and then the scalps";

pub(crate) struct ImportedPlayer {
    pub(super) name: String,
    /// `None` for a human.
    pub(super) handicap: Option<StoredHandicap>,
    /// From the oldest.
    pub(super) scalps: Vec<f64>,
}

/// `None` unless the file starts with a number, as no database does.
pub(super) fn read_if_it_is_one(path: &Path) -> Result<Option<Vec<ImportedPlayer>>, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.is_err()
        || !bytes.iter().find(|byte| byte.is_ascii_graphic()).is_some_and(u8::is_ascii_digit)
    {
        return Ok(None);
    }
    parse(&bytes).map(Some).map_err(|error| printable(&error.in_file(&path.to_string_lossy())))
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Vec<ImportedPlayer>, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::whole(format!("a player file has at most {MAX_BYTES} bytes")));
    }
    // Sakreble wrote in its user's locale, and its users were Polish.
    let text = encoding::decode(bytes, Some(encoding_rs::ISO_8859_2))
        .map_err(|error| FileError::at(error.line, error))?;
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

fn read_player(name: &str, figures: &str) -> Result<ImportedPlayer, String> {
    let unreadable = || format!("expected {FIELDS}, found \"{}\"", excerpt(figures));
    let mut words = figures.split_whitespace();
    let mut whole =
        || words.next().and_then(|word| word.parse::<u32>().ok()).ok_or_else(unreadable);
    let (count, next, profitability, min_len, max_len, kind) =
        (whole()?, whole()?, whole()?, whole()?, whole()?, whole()?);
    let scalp = |word: &str| word.parse().ok().filter(|scalp: &f64| scalp.abs() <= MAX_SCALP);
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
        |length: u32| length.clamp(Handicap::NONE.min_len as u32, Handicap::NONE.max_len as u32);
    let handicap = StoredHandicap {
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
