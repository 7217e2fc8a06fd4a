//! The boxes that come up over the table.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::app::App;
use super::canvas::{Canvas, fit};
use super::keys::{
    COMMON_EFFECTS, COMMON_KEYS, COMMON_KEYS_WITH_CONTROL, DICE_HELP, Order, REPLAY_HELP,
    WORDS_HELP,
};
use super::session::Session;
use crate::Seat;
use crate::cli::report::columns;
use crate::cli::score_sheet::story;
use crate::host::{GameKind, HighScore, MAX_NAME_CHARS, Rank};
use crate::text::printable;

const TEXT_WIDTH: usize = 68;
const NAME_WIDTH: u16 = 32;

pub(super) enum Dialog {
    Help,
    Scores,
    /// Asks before a hint or an undo that bars a seat from the high scores.
    Warning(Order, Seat),
    Name {
        seat: Seat,
        rank: u32,
        name: NameField,
    },
    Message(String),
}

/// It offers the seat's name, which the first letter replaces.
pub(super) struct NameField {
    offered: String,
    typed: Option<String>,
}

impl NameField {
    pub(super) fn text(&self) -> &str {
        self.typed.as_deref().filter(|typed| !typed.trim().is_empty()).unwrap_or(&self.offered)
    }

    pub(super) fn edit(&mut self, key: KeyCode) {
        let typed = self.typed.get_or_insert_default();
        match key {
            KeyCode::Char(character) if typed.chars().count() < MAX_NAME_CHARS => {
                typed.push(character)
            }
            KeyCode::Backspace => drop(typed.pop()),
            _ => {}
        }
    }
}

impl Dialog {
    /// What to show once a ranked game is over, the last first.
    pub(super) fn about_ranks(session: &Session) -> Vec<Self> {
        let ranks = session.table.ranks().unwrap_or_default();
        let about = |&Rank { seat, ref place }: &Rank| {
            let name = session.name(seat);
            let asks = place.clone().ok().flatten().map(|rank| Self::Name {
                seat,
                rank,
                name: NameField { offered: name.into(), typed: None },
            });
            asks.or(place.as_ref().err().map(|reason| {
                Self::Message(format!("The score of {name} was not stored: {reason}."))
            }))
        };
        let scores =
            ranks.iter().any(|rank| matches!(rank.place, Ok(Some(_)))).then_some(Self::Scores);
        scores.into_iter().chain(ranks.iter().rev().filter_map(about)).collect()
    }

    pub(super) fn draw(&self, app: &App<'_>, canvas: &mut Canvas<'_>, area: Rect) {
        let (title, text, keys) = match self {
            Self::Help => ("Keys".into(), help(app), "any key"),
            Self::Scores => (
                format!("High scores: {}", story::title(&app.session.table)),
                scores(app),
                "any key",
            ),
            &Self::Warning(order, seat) => (
                "High scores".into(),
                format!(
                    "{} bars this game of {} from the high scores.",
                    if order == Order::Undo { "Taking the move back" } else { "A hint" },
                    printable(app.session.name(seat))
                ),
                "Enter goes on, Esc does not",
            ),
            Self::Name { seat, rank, name } => {
                let (player, typed) = (printable(app.session.name(*seat)), printable(name.text()));
                (
                    "High score".into(),
                    format!("{player} takes place {rank}. Type the name to enter:\n\n{typed}_"),
                    "Enter",
                )
            }
            Self::Message(text) => (String::new(), printable(text), "any key"),
        };
        let widths = || text.lines().map(|line| Line::raw(line).width());
        let width = widths().chain([title.len(), keys.len()]).max().unwrap_or(0).min(TEXT_WIDTH);
        // A wrapped line gets one row to spare, since it breaks between words.
        let height: usize =
            widths().map(|line| if line > width { line / width + 2 } else { 1 }).sum();
        let frame = area
            .centered(Constraint::Length(width as u16 + 6), Constraint::Length(height as u16 + 4));
        let pad = |text: &str| {
            if text.is_empty() { String::new() } else { format!(" {} ", printable(text)) }
        };
        let block =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::symmetric(2, 1));
        let block = block.title(pad(&title)).title_bottom(Line::raw(pad(keys)).right_aligned());
        Clear.render(frame, canvas.buffer);
        Paragraph::new(text)
            .wrap(Wrap { trim: false })
            .block(block)
            .style(canvas.theme.dialog)
            .render(frame, canvas.buffer);
    }
}

fn help(app: &App<'_>) -> String {
    let own = match app.session.table.kind() {
        _ if app.session.replay_length().is_some() => REPLAY_HELP,
        GameKind::Dice => DICE_HELP,
        GameKind::Words => WORDS_HELP,
    };
    let common = if app.letters_are_tiles() { COMMON_KEYS_WITH_CONTROL } else { COMMON_KEYS };
    let rows = own.iter().copied().chain([("", "")]).chain(common.into_iter().zip(COMMON_EFFECTS));
    columns(&["", ""], rows.map(|(keys, effect)| vec![keys.into(), effect.into()]))
}

fn scores(app: &App<'_>) -> String {
    let (game, rules) = app.session.table.game.names();
    let row = |entry: &HighScore| {
        vec![
            entry.rank.to_string(),
            fit(&entry.name, NAME_WIDTH),
            entry.total.to_string(),
            entry.date.clone(),
        ]
    };
    match app.scores().high_scores(game, rules) {
        Ok(entries) if entries.is_empty() => "No ranked game has been played yet.".into(),
        Ok(entries) => columns(&[">", "Name", ">Total", "Date"], entries.iter().map(row)),
        Err(why) => why.to_string(),
    }
}
