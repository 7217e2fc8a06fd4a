//! The settings file of `play`, `demo` and `print`. `docs/playing.md` describes it.

mod edit;

use std::io;
use std::path::Path;

use clap::ValueEnum;
use serde::Deserialize;
use toml::Spanned;

use super::{files, home};
use crate::host::{Entrant, Error, GameKind, Resources, check_name};
use crate::protocol::dice::PlayerSetup as DiceSeat;
use crate::protocol::values::{Named, Whole};
use crate::protocol::words::PlayerSetup as WordsSeat;
use crate::text::printable;
use crate::words::FileError;
use crate::{dice, encoding, words};
pub(super) use edit::Choices;

pub(super) const MAX_DELAY: u32 = 999;
pub(super) const FONT_SIZES: (u32, u32) = (6, 48);
pub(super) const ROW_HEIGHTS: (u32, u32) = (8, 96);
const WHAT: &str = "a settings file";
const MAX_BYTES: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    pub(super) game: Option<Named<GameKind>>,
    pub(super) delay: Option<Whole<0, MAX_DELAY>>,
    pub(super) demo_at_start: bool,
    pub(super) theme: Option<ThemeName>,
    pub(super) font_size: Option<Whole<{ FONT_SIZES.0 }, { FONT_SIZES.1 }>>,
    pub(super) row_height: Option<Whole<{ ROW_HEIGHTS.0 }, { ROW_HEIGHTS.1 }>>,
    pub(super) dice: DiceSettings,
    pub(super) words: WordsSettings,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DiceSettings {
    pub(super) rules: Option<Spanned<String>>,
    pub(super) seats: Option<Whole<1, { dice::MAX_SEATS as u32 }>>,
    pub(super) players: Vec<Spanned<DiceSeat>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WordsSettings {
    pub(super) rules: Option<Spanned<String>>,
    pub(super) lexicon: Option<Spanned<String>>,
    pub(super) challenges: bool,
    pub(super) seats: Option<Whole<{ words::MIN_SEATS as u32 }, { words::MAX_SEATS as u32 }>>,
    pub(super) players: Vec<Spanned<WordsSeat>>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(super) enum ThemeName {
    /// A green table
    #[default]
    Felt,
    /// A light sheet
    Paper,
    /// The terminal's own colours
    Terminal,
    /// No colour
    Plain,
}

impl Settings {
    /// Reads the `chosen` file, or else the usual one if there is any.
    pub(super) fn load(chosen: Option<&Path>, resources: &Resources) -> io::Result<Self> {
        let usual = home::settings_file().filter(|path| path.exists());
        let Some(path) = chosen.or(usual.as_deref()) else { return Ok(Self::default()) };
        Self::parse(&files::read(path, MAX_BYTES, WHAT)?, resources)
            .map_err(|error| io::Error::other(error.in_file(&files::display(path))))
    }

    /// Changes the `chosen` file, or else the usual one. One that has a mistake is left as it is.
    pub(super) fn save(
        chosen: Option<&Path>,
        choices: &Choices<'_>,
        resources: &Resources,
    ) -> io::Result<Self> {
        let usual = home::settings_file();
        let path = chosen.or(usual.as_deref()).ok_or_else(home::none)?;
        let old = if path.exists() { files::read(path, MAX_BYTES, WHAT)? } else { Vec::new() };
        let failure = |why: String| files::failure(path, printable(&why));
        let old = encoding::decode(&old, None).map_err(|why| failure(why.to_string()))?;
        let new = edit::with_choices(&old, choices).map_err(failure)?;
        let settings =
            Self::parse(new.as_bytes(), resources).map_err(|why| failure(why.message))?;
        path.parent().filter(|_| chosen.is_none()).map(files::make_folder).transpose()?;
        files::write(Some(path), new.as_bytes()).map(|()| settings)
    }

    fn parse(bytes: &[u8], resources: &Resources) -> Result<Self, FileError> {
        let text =
            encoding::decode(bytes, None).map_err(|error| FileError::at(error.line, error))?;
        let at = |offset: usize, why: &str| {
            FileError::at(
                1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(),
                printable(why),
            )
        };
        let settings: Self = toml::from_str(&text)
            .map_err(|error| at(error.span().map_or(0, |span| span.start), error.message()))?;
        settings.check(resources).map_err(|(offset, why)| at(offset, &why))?;
        Ok(settings)
    }

    /// What no single value can tell. Fails with the offset of the mistake.
    fn check(&self, resources: &Resources) -> Result<(), (usize, String)> {
        let (Self { dice, words, .. }, shelf) = (self, &resources.shelf);
        if let Some(name) = &dice.rules {
            resources.find_rule_set(name.get_ref()).map_err(|why| (name.span().start, why))?;
        }
        if let Some(name) = &words.rules {
            shelf.config(Some(name.get_ref())).map_err(|why| (name.span().start, why))?;
        }
        if let Some(name) = &words.lexicon {
            shelf.list(Some(name.get_ref())).map_err(|why| (name.span().start, why))?;
        }
        check_seats(&dice.players, dice::MAX_SEATS, |seat| Ok(seat.into()))?;
        check_seats(&words.players, words::MAX_SEATS, Entrant::try_from)
    }
}

fn check_seats<Seat: Clone>(
    seats: &[Spanned<Seat>],
    most: usize,
    entrant: impl Fn(Seat) -> Result<Entrant, Error>,
) -> Result<(), (usize, String)> {
    if let Some(seat) = seats.get(most) {
        return Err((seat.span().start, format!("this game has at most {most} players")));
    }
    let check = |seat| check_name(&entrant(seat)?.name.unwrap_or_default());
    seats.iter().try_for_each(|seat| {
        check(seat.get_ref().clone()).map_err(|why| (seat.span().start, why.to_string()))
    })
}
