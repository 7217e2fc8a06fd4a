//! The colours. None of them carries a meaning alone, so `plain` loses nothing.

use clap::ValueEnum;
use ratatui::style::{Color, Modifier, Style};

use crate::cli::settings::ThemeName;
use crate::words::config::Field;

pub(super) struct Theme {
    pub(super) base: Style,
    pub(super) bar: Style,
    pub(super) quiet: Style,
    pub(super) strong: Style,
    /// The player to move, and what they could get.
    pub(super) accent: Style,
    pub(super) picked: Style,
    pub(super) hinted: Style,
    pub(super) dialog: Style,
    pub(super) die: Style,
    pub(super) held_die: Style,
    pub(super) tile: Style,
    pub(super) new_tile: Style,
    pub(super) pending_tile: Style,
    /// Plain, double and triple letter, double and triple word.
    fields: [Style; 5],
}

/// A flag overrules `NO_COLOR`, and that overrules the settings.
pub(super) fn choose(flag: Option<ThemeName>, setting: Option<ThemeName>) -> ThemeName {
    let refuses_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    ratatui::crossterm::style::force_color_output(true);
    flag.or(refuses_colour.then_some(ThemeName::Plain)).or(setting).unwrap_or_default()
}

pub(super) fn after(name: ThemeName) -> ThemeName {
    ThemeName::value_variants()
        .iter()
        .cycle()
        .skip_while(|&&own| own != name)
        .nth(1)
        .copied()
        .unwrap_or(name)
}

/// Of the 256 colours that nearly every terminal has.
const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

const fn on(colour: u8, ground: u8) -> Style {
    ink(colour).bg(Color::Indexed(ground))
}

const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
const REVERSED: Style = Style::new().add_modifier(Modifier::REVERSED);

impl Theme {
    pub(super) fn of(name: ThemeName) -> Self {
        let felt = Self {
            base: on(255, 22),
            bar: on(252, 235),
            quiet: ink(108),
            strong: BOLD,
            accent: ink(228),
            picked: on(16, 222),
            hinted: on(16, 123),
            dialog: on(255, 236),
            die: on(16, 255),
            held_die: on(16, 222),
            tile: on(16, 223),
            new_tile: on(16, 221),
            pending_tile: on(16, 123),
            fields: [on(65, 22), on(153, 24), on(195, 26), on(224, 95), on(224, 124)],
        };
        match name {
            ThemeName::Felt => felt,
            ThemeName::Paper => Self {
                base: on(235, 231),
                bar: on(235, 252),
                quiet: ink(243),
                accent: ink(25),
                dialog: on(235, 254),
                die: on(16, 254),
                fields: [on(248, 255), on(24, 153), on(17, 111), on(88, 224), on(52, 210)],
                ..felt
            },
            ThemeName::Terminal => Self {
                accent: Style::new().fg(Color::Cyan),
                hinted: REVERSED.fg(Color::Green),
                held_die: REVERSED.fg(Color::Yellow),
                new_tile: REVERSED.fg(Color::Yellow),
                pending_tile: REVERSED.fg(Color::Green),
                fields: [Color::DarkGray, Color::Cyan, Color::Blue, Color::Magenta, Color::Red]
                    .map(|colour| Style::new().fg(colour)),
                ..Self::of(ThemeName::Plain)
            },
            ThemeName::Plain => {
                let (none, dim) = (Style::new(), Style::new().add_modifier(Modifier::DIM));
                Self {
                    base: none,
                    bar: REVERSED,
                    quiet: dim,
                    strong: BOLD,
                    accent: none,
                    picked: REVERSED,
                    hinted: REVERSED.patch(BOLD),
                    dialog: none,
                    die: none,
                    held_die: REVERSED,
                    tile: REVERSED,
                    new_tile: REVERSED.patch(BOLD),
                    pending_tile: BOLD.add_modifier(Modifier::UNDERLINED),
                    fields: [dim; 5],
                }
            }
        }
    }

    /// What an empty field shows.
    pub(super) fn field(&self, field: Field) -> (&'static str, Style) {
        match field {
            Field::Disabled => ("", self.base),
            Field::Plain => ("·", self.fields[0]),
            Field::DoubleLetter => ("2×L", self.fields[1]),
            Field::TripleLetter => ("3×L", self.fields[2]),
            Field::DoubleWord => ("2×W", self.fields[3]),
            Field::TripleWord => ("3×W", self.fields[4]),
        }
    }
}
