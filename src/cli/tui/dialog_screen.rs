//! What the boxes over the table look like.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::app::App;
use super::canvas::{Canvas, fit, width_of};
use super::dialog::Dialog;
use super::keys::{
    Order, REAL_DICE_HELP, REAL_TILES_HELP, REPLAY_HELP, WORDS_HELP, common_help, dice_help,
};
use crate::cli::report::columns;
use crate::cli::score_sheet::story;
use crate::host::{HighScore, Table};
use crate::text::printable;

const TEXT_WIDTH: usize = 68;
const NAME_WIDTH: u16 = 32;

pub(super) fn draw(dialog: &Dialog, app: &App<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let (title, text, keys) = match dialog {
        Dialog::Help => ("Keys".into(), help(app), "any key"),
        Dialog::Scores => {
            let (table, name) = (app.session.table(), name_in_scores(app.session.table()));
            let name = if name == table.rules() { story::title(table) } else { name };
            (format!("High scores: {name}"), scores(app), "any key")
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
        Dialog::Jump(number) => (
            "Jump".into(),
            format!(
                "Type a move from 0 to {}:\n\n{}_",
                app.session.replay_length().unwrap_or(0),
                number.text()
            ),
            "Enter, or Esc",
        ),
        &Dialog::PlayOn(seat) => (
            format!("Play on from move {}", app.session.moves()),
            format!(
                "You take the seat of {}.\n\n\
                Enter  Computers take the other seats\n\
                K      The other seats keep their people and computers",
                fit(app.session.name(seat), NAME_WIDTH)
            ),
            "Esc goes back",
        ),
        Dialog::Settings(form) => ("Options".into(), form.text(), "Enter saves, Esc does not"),
        Dialog::Points(form) => (form.label.clone(), form.text(), "Enter goes on, Esc does not"),
        Dialog::Words(form) => (form.title.clone(), form.text(), "Enter goes on, Esc does not"),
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
    let title = fit(&title, TEXT_WIDTH as u16);
    let width =
        widths().chain([width_of(&title).into(), keys.len()]).max().unwrap_or(0).min(TEXT_WIDTH);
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
    let own = match app.session.table().dice() {
        _ if app.session.replay_length().is_some() => REPLAY_HELP,
        _ if app.session.has_real_dice() => REAL_DICE_HELP,
        _ if app.session.has_real_tiles() => REAL_TILES_HELP,
        Some(game) => &dice_help(game.rules().dice()),
        None => WORDS_HELP,
    };
    let own = own.iter().chain(&[("", "")]).map(|&(keys, effect)| (keys.into(), effect));
    let rows = own.chain(common_help(app.letters_are_tiles(), |order| app.session.offers(order)));
    columns(&["", ""], rows.map(|(keys, effect)| vec![keys, effect.into()]))
}

/// Rule sets of one name that play differently have their scores apart.
fn name_in_scores(table: &Table) -> String {
    table.dice().map_or_else(|| table.rules().into(), |game| game.rules().full_name())
}

fn scores(app: &App<'_>) -> String {
    let table = app.session.table();
    let row = |entry: &HighScore| {
        vec![
            entry.rank.to_string(),
            fit(&entry.name, NAME_WIDTH),
            entry.total.to_string(),
            entry.date.clone(),
        ]
    };
    match app.scores().high_scores(table.kind(), &name_in_scores(table)) {
        Ok(entries) if entries.is_empty() => "No ranked game has been played yet.".into(),
        Ok(entries) => columns(&[">", "Name", ">Total", "Date"], entries.iter().map(row)),
        Err(why) => why.to_string(),
    }
}
