//! GCG, the format that recorded word games come in.

mod ending;
mod entry;
mod line;
mod record;
mod roster;
mod transcript;
mod warning;
mod write;

use super::{FileError, Heading, Kit, Refusal, Shelf};
use crate::need::{Adviser, Need};
use record::Record;
pub(crate) use transcript::Transcript;
pub(crate) use warning::{Cause, Warning, doubts};
pub(crate) use write::{nicknames, write};

/// Hundreds of times an annotated game.
pub(crate) const MAX_GCG_BYTES: usize = 4 << 20;

/// What the reader of a record decides. It goes before what the record says.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    /// The name of the config.
    pub(crate) rules: Option<&'a str>,
    /// The name of the word list.
    pub(crate) lexicon: Option<&'a str>,
    /// The word list for a record that names none on the shelf, if not the shelf's default.
    pub(crate) fallback: Option<&'a str>,
    pub(crate) words: Words,
}

/// What a record's word list is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Words {
    /// Nothing, so the game has one only if the record's own is on the shelf.
    #[default]
    Unused,
    /// Hints and further play.
    Needed,
    /// Those, and each play that stays on the board must be in it.
    Checked,
}

/// Whether a file that starts with these bytes is a GCG record rather than a log.
pub(crate) fn is_likely(start: &[u8]) -> bool {
    let mut signs = start.iter().filter(|byte| byte.is_ascii_graphic()).peekable();
    match signs.peek() {
        Some(b'#' | b'>') => true,
        None | Some(b'{' | b'[') => false,
        // A title may stand on top.
        _ => signs.map(|&sign| char::from(sign)).collect::<String>().contains("#player"),
    }
}

/// Reads a record, past its slips. `warnings` gains them by line, even if the record is refused.
pub(crate) fn read(
    bytes: &[u8],
    shelf: &Shelf,
    options: Options<'_>,
    warnings: &mut Vec<Warning>,
) -> Result<Transcript, FileError> {
    if bytes.len() > MAX_GCG_BYTES {
        return Err(FileError::whole(format!("a GCG record has at most {MAX_GCG_BYTES} bytes")));
    }
    let transcript = Record::read(bytes, warnings).and_then(|record| {
        let kit = options.kit(&record.heading, shelf).map_err(FileError::whole)?;
        warnings.extend(options.list_warning(&kit, shelf));
        let check_words = options.words == Words::Checked;
        let transcript = Transcript::of(&record, &kit, check_words, shelf.adviser, warnings);
        match &transcript {
            Ok((_, game)) => warnings.extend(doubts(game, shelf)),
            // Another board or game may well be the cause.
            Err(_) => warnings.extend(warning::foreign_rules(&record.heading, kit.config())),
        }
        transcript.map(|(transcript, _)| transcript)
    });
    warnings.sort_by_key(|warning| warning.line);
    transcript
}

fn explain(refusal: Refusal, adviser: Adviser) -> String {
    match refusal {
        Refusal::UnknownLetter { .. } => adviser.advise(refusal, Need::OtherTiles),
        _ => refusal.to_string(),
    }
}

impl Options<'_> {
    /// What is amiss with the kit's word list, if that is used.
    pub(crate) fn list_warning(&self, kit: &Kit, shelf: &Shelf) -> Option<Warning> {
        let warning = shelf.warning_about(kit).filter(|_| self.words != Words::Unused)?;
        Some(Cause::DoubtfulList(warning).into())
    }

    fn kit(&self, heading: &Heading, shelf: &Shelf) -> Result<Kit, String> {
        let is_chosen = self.rules.is_some() || !shelf.configs.is_empty();
        let config = match heading.value_of("tile-distribution").map(str::to_lowercase) {
            Some(name) if !is_chosen && name != "english" => {
                shelf.config(Some(&name)).map_err(|why| {
                    shelf.adviser.advise(format!("#tile-distribution: {why}"), Need::NamedTiles)
                })?
            }
            _ => shelf.config(self.rules)?,
        };
        match heading.own_list(shelf).filter(|_| self.lexicon.is_none()) {
            Some(list) => shelf.kit(config, list),
            None if self.words == Words::Unused => Ok(Kit::without_words(config)),
            None => shelf.kit(config, shelf.list(self.lexicon.or(self.fallback))?),
        }
    }
}
