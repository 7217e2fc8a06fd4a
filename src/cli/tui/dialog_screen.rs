//! What the boxes over the table look like.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::app::App;
use super::canvas::{Canvas, fit};
use super::dialog::Dialog;
use super::keys::{DICE_HELP, Order, REPLAY_HELP, WORDS_HELP, common_help};
use crate::cli::report::columns;
use crate::cli::score_sheet::story;
use crate::host::{GameKind, HighScore};
use crate::text::printable;

const TEXT_WIDTH: usize = 68;
const NAME_WIDTH: u16 = 32;

pub(super) fn draw(dialog: &Dialog, app: &App<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let (title, text, keys) = match dialog {
        Dialog::Help => ("Keys".into(), help(app), "any key"),
        Dialog::Scores => {
            (format!("High scores: {}", story::title(app.session.table())), scores(app), "any key")
        }
        &Dialog::Warning(order, seat) => (
            "High scores".into(),
            format!(
                "{} bars this game of {} from the high scores.",
                if order == Order::Undo { "Taking the move back" } else { "A hint" },
                printable(app.session.name(seat))
            ),
            "Enter goes on, Esc does not",
        ),
        &Dialog::Resign(seat) => (
            "Resign".into(),
            format!("Resign this game for {}?", printable(app.session.name(seat))),
            "Enter resigns, Esc does not",
        ),
        Dialog::Target(total) => (
            "Hint for a target".into(),
            format!("Type the final total to reach:\n\n{}_", total.text()),
            "Enter, or Esc",
        ),
        Dialog::Name { seat, rank, name } => {
            let (player, typed) = (printable(app.session.name(*seat)), printable(name.text()));
            (
                "High score".into(),
                format!("{player} takes place {rank}. Type the name to enter:\n\n{typed}_"),
                "Enter",
            )
        }
        Dialog::Message(text) => (String::new(), printable(text), "any key"),
    };
    let widths = || text.lines().map(|line| Line::raw(line).width());
    let width = widths().chain([title.len(), keys.len()]).max().unwrap_or(0).min(TEXT_WIDTH);
    // A wrapped line gets one row to spare, since it breaks between words.
    let height: usize = widths().map(|line| if line > width { line / width + 2 } else { 1 }).sum();
    let frame =
        area.centered(Constraint::Length(width as u16 + 6), Constraint::Length(height as u16 + 4));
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

fn help(app: &App<'_>) -> String {
    let own = match app.session.table().kind() {
        _ if app.session.replay_length().is_some() => REPLAY_HELP,
        GameKind::Dice => DICE_HELP,
        GameKind::Words => WORDS_HELP,
    };
    let own = own.iter().chain(&[("", "")]).map(|&(keys, effect)| (keys.into(), effect));
    let rows = own.chain(common_help(app.letters_are_tiles(), |order| app.session.offers(order)));
    columns(&["", ""], rows.map(|(keys, effect)| vec![keys, effect.into()]))
}

fn scores(app: &App<'_>) -> String {
    let (game, rules) = app.session.table().game.names();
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
