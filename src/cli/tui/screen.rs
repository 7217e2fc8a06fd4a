//! The whole screen: a title, the table, a line of status and the keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::app::App;
use super::canvas::{Canvas, Target, row_of, strip};
use super::session::{Mode, Session};
use super::theme::Theme;
use super::{dice_screen, keys, words_screen};
use crate::cli::score_sheet::story;
use crate::host::GameTable;

const LEAST: (u16, u16) = (80, 24);
/// The columns of a line of moves that are kept for its player.
const LEAST_NAME: u16 = 5;
const WIDEST: u16 = 140;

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
    let table = middle.centered(Constraint::Max(WIDEST), Constraint::Max(LEAST.1 - 2));
    canvas.left(
        title,
        &format!(" {}", story::title(&session.table)),
        theme.bar.patch(theme.strong),
    );
    canvas.right(strip(title, area.width / 2, 0, area.width / 2 - 1), &mode(session), theme.bar);
    let prompt = match &session.table.game {
        GameTable::Dice(dice) => dice_screen::draw(session, dice, &mut canvas, table),
        GameTable::Words(words) => words_screen::draw(session, words, &mut canvas, table),
    };
    let status_line =
        app.note.as_deref().map_or_else(|| situation(session).unwrap_or(prompt), sentence);
    canvas.left(
        strip(status, 1, 0, area.width - 1),
        &status_line,
        theme.accent.patch(theme.strong),
    );
    draw_keys(app, &mut canvas, footer);
    if let Some(dialog) = app.dialogs.last() {
        dialog.draw(app, &mut canvas, area);
    }
    canvas.targets
}

/// The last moves, the newest at the bottom, each with as much of its player's name as fits.
pub(super) fn draw_moves(session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let moves = story::moves_since(&session.table, 0);
    for (y, (name, deed)) in (0..).zip(&moves[moves.len().saturating_sub(area.height.into())..]) {
        let deed_width =
            (ratatui::text::Line::raw(deed).width() as u16).min(area.width - LEAST_NAME);
        canvas.left(
            strip(area, 0, y, (area.width - deed_width).saturating_sub(1)),
            name,
            canvas.theme.quiet,
        );
        canvas.right(strip(area, area.width - deed_width, y, deed_width), deed, canvas.theme.base);
    }
}

fn mode(session: &Session) -> String {
    let is_barred =
        session.table.callers().all(|seat| session.table.players()[seat.index()].is_assisted());
    match (&session.mode, session.replay_length()) {
        (_, Some(length)) => format!("Replay: move {} of {length}", session.moves()),
        (Mode::Demo, _) => "Demo".into(),
        _ if session.table.is_ranked() && !is_barred => "Ranked".into(),
        _ => "Not ranked".into(),
    }
}

/// What to say when it is not a person's move.
fn situation(session: &Session) -> Option<String> {
    let Some(seat) = session.table.seat() else {
        return story::result(&session.table).map(|result| format!("Game over: {result}."));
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

pub(super) fn sentence(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn draw_keys(app: &App<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let (bar, mut x) = (canvas.theme.bar, 1);
    canvas.buffer.set_style(area, bar);
    for (order, key, name) in keys::footer(app.letters_are_tiles()) {
        let (key_width, width) = (key.len() as u16, (key.len() + 1 + name.len()) as u16);
        canvas.right(strip(area, x, 0, width), name, bar);
        canvas.left(strip(area, x, 0, key_width), &key, bar.patch(canvas.theme.strong));
        canvas.on_click(strip(area, x, 0, width), Target::Order(order));
        x += width + 2;
    }
}
