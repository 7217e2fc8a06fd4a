//! The whole screen: a title, the table, a line of status and the keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::app::App;
use super::canvas::{Canvas, LEAST, TABLE_HEIGHT, Target, fit, row_of, sentence, strip, width_of};
use super::hint::PendingHint;
use super::replay::Replay;
use super::session::{Mode, Session};
use super::theme::Theme;
use super::{dialog_screen, dice_screen, keys, words_screen};
use crate::cli::score_sheet::story;
use crate::host::GameTable;

const WIDEST: u16 = 140;
const WELCOME: &str =
    "A demo, for your first start. N starts your own game, and O sets its players.";

/// Returns what a click means, and where.
pub(super) fn draw(app: &App<'_>, frame: &mut Frame<'_>) -> Vec<(Rect, Target)> {
    let (area, theme, session) = (frame.area(), Theme::of(app.theme), &app.session);
    let mut canvas = Canvas { buffer: frame.buffer_mut(), theme: &theme, targets: Vec::new() };
    canvas.buffer.set_style(area, theme.base);
    if area.width < LEAST.0 || area.height < LEAST.1 {
        canvas.centre(
            row_of(area, area.height / 2),
            &format!("The table needs {}×{}", LEAST.0, LEAST.1),
            theme.strong,
        );
        return Vec::new();
    }
    let rows =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
    let [title, middle, status, footer] = Layout::vertical(rows).areas(area);
    let (table, mode) = (middle.centered_horizontally(Constraint::Max(WIDEST)), mode(session));
    let own_title = session.table().words().and_then(|game| game.setup().heading.title());
    let name = fit(
        &own_title.map_or_else(|| story::title(session.table()), Into::into),
        area.width - width_of(&mode) - 4,
    );
    canvas.left(title, &format!(" {name}"), theme.bar.patch(theme.strong));
    canvas.right(strip(title, area.width / 2, 0, area.width / 2 - 1), &mode, theme.bar);
    let prompt = match &session.table().game {
        GameTable::Dice(dice) => dice_screen::draw(session, dice.game(), &mut canvas, table),
        GameTable::Words(words, _) => {
            let table = table.centered_vertically(Constraint::Max(TABLE_HEIGHT));
            words_screen::draw(session, words, &mut canvas, table)
        }
    };
    let (status, style) = (strip(status, 1, 0, area.width - 1), theme.accent.patch(theme.strong));
    match (&app.note, &session.hint) {
        (Some(note), _) => canvas.left(status, &sentence(note), style),
        (_, Some(hint)) if !session.is_coached() => {
            draw_progress(session, hint, &mut canvas, status)
        }
        _ if app.is_first_demo => canvas.left(status, WELCOME, style),
        _ => canvas.left(status, &situation(session).unwrap_or(prompt), style),
    }
    draw_keys(app, &mut canvas, footer);
    if let Some(dialog) = app.dialogs.last() {
        dialog_screen::draw(dialog, app, &mut canvas, area);
    }
    canvas.targets
}

fn draw_progress(session: &Session, hint: &PendingHint, canvas: &mut Canvas<'_>, area: Rect) {
    let escape = if hint.is_done() { "Esc shows" } else { "Esc stops" };
    let widths = [Constraint::Fill(1), Constraint::Length(escape.len() as u16 + 1)];
    let [left, right] = Layout::horizontal(widths).spacing(1).areas(area);
    let style = canvas.theme.accent.patch(canvas.theme.strong);
    canvas.left(left, &format!("{} {}", hint.bar(), hint.so_far(session.table())), style);
    canvas.left(right, escape, style);
}

fn mode(session: &Session) -> String {
    let is_barred =
        session.table().callers().all(|seat| session.table().players()[seat.index()].is_assisted());
    match (&session.mode, session.replay_length()) {
        (_, Some(length)) => format!("Replay: move {} of {length}", session.moves()),
        (Mode::Demo, _) => "Demo".into(),
        _ if session.has_real_tiles() => "Real tiles, not ranked".into(),
        _ if session.has_real_dice() => "Real dice, not ranked".into(),
        _ if session.table().is_ranked() && !is_barred => "Ranked".into(),
        _ => "Not ranked".into(),
    }
}

/// What to say when it is not a person's move.
fn situation(session: &Session) -> Option<String> {
    if let Some(share) = session.as_replay().and_then(Replay::progress) {
        return Some(format!("Looking for mistakes: {:.0}%. Esc stops.", (100.0 * share).floor()));
    }
    let Some(seat) = session.table().seat() else {
        return story::result(session.table()).map(|result| format!("Game over: {result}."));
    };
    match (session.person_to_move(), session.awaited_person()) {
        (None, _) if session.replay_length().is_some() => {
            Some(format!("{} to move. Left and Right step through the game.", session.name(seat)))
        }
        (None, _) => Some(format!("{} is playing.", session.name(seat))),
        (_, awaited) => awaited
            .map(|seat| format!("Hand the keyboard to {}, and press Enter.", session.name(seat))),
    }
}

fn draw_keys(app: &App<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let (bar, mut x) = (canvas.theme.bar, 1);
    canvas.buffer.set_style(area, bar);
    let offers = |order| app.session.offers(order);
    for (order, key, name) in keys::footer(app.letters_are_tiles(), area.width - x, offers) {
        let (key_width, width) = (key.len() as u16, (key.len() + 1 + name.len()) as u16);
        canvas.right(strip(area, x, 0, width), name, bar);
        canvas.left(strip(area, x, 0, key_width), &key, bar.patch(canvas.theme.strong));
        canvas.on_click(strip(area, x, 0, width), Target::Order(order));
        x += width + 2;
    }
}
