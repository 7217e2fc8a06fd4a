//! The dice table: where the dice, the score board and the rest go.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::{Canvas, TABLE_HEIGHT, Target, fit, row_of, strip};
use super::dice_board::{Board, USUAL_LABEL, WIDEST_SEAT};
use super::move_list::draw_moves;
use super::real_dice_screen;
use super::session::Session;
use crate::cli::advice::how_to_solve;
use crate::dice::general::{DiceGame, Face, Move};

/// Room for a default name.
const ROOMY_SEAT: u16 = 11;
/// With the gap to its right.
const DIE_WIDTH: u16 = 10;
const DIE_HEIGHT: u16 = 5;
const WIDEST_COACH: u16 = 40;
/// Two columns of the board are no wider together.
const WIDEST_PAIR: u16 = 120;

/// Where each part goes.
struct Places {
    dice: Rect,
    /// For the coach and the last moves.
    news: Rect,
    board: Vec<Rect>,
    label_width: u16,
    /// A line for what has no room elsewhere.
    footnote: Rect,
}

/// Returns what to tell a person who is to move.
pub(super) fn draw(
    session: &Session,
    game: &DiceGame,
    canvas: &mut Canvas<'_>,
    area: Rect,
) -> String {
    let board = Board::new(session, game);
    let Places { dice, mut news, board: columns, label_width, footnote } =
        side_by_side(session, game, &board, area)
            .unwrap_or_else(|| stacked(session, game, &board, area));
    match session.has_real_dice() {
        true => real_dice_screen::draw_dice(session, game, canvas, dice),
        false => draw_dice(session, game, canvas, dice),
    }
    if let Some(hint) = session.advice() {
        real_dice_screen::draw_advice(session, game, hint, canvas, news);
        news = below(news, real_dice_screen::HEIGHT + 1);
    }
    let seats = game.cards().len() as u16;
    match real_dice_screen::guidance(session) {
        Some(text) => real_dice_screen::draw_guidance(&text, canvas, news),
        None => draw_moves(session, canvas, Rect { height: news.height.min(2 * seats), ..news }),
    }
    let cut_label = board.draw(canvas, &columns, label_width);
    let solve =
        session.dice.wants_solving.then(|| format!(" {}", how_to_solve(game.rules(), "hints")));
    if let Some(text) = solve.or(cut_label) {
        canvas.left(footnote, &text, canvas.theme.accent);
    }

    let name = fit(game.seat().map_or("", |seat| session.name(seat)), WIDEST_SEAT);
    let write = match game.rules().is_forced {
        true => "Enter writes the next row.",
        false => "Up and Down pick a row, Enter writes it.",
    };
    match game.rolls_left() {
        _ if session.has_real_dice() => {
            format!("{name}: {}", real_dice_screen::prompt(session, game))
        }
        0 => format!("{name}: {write}"),
        _ => format!("{name}: 1-{} hold, Space rolls, {write}", game.rules().dice()),
    }
}

/// The dice to the left of a board in one column, if that fits.
fn side_by_side(
    session: &Session,
    game: &DiceGame,
    board: &Board<'_>,
    area: Rect,
) -> Option<Places> {
    let (seats, is_real) = (game.cards().len() as u16, session.has_real_dice());
    let has_footnote = session.is_unsolved || board.has_long_label();
    let height = board.height() + u16::from(has_footnote);
    let least_side = if is_real { real_dice_screen::least_width(game) } else { 2 * DIE_WIDTH };
    let most_board = area.width - 2 - least_side;
    if height > area.height || USUAL_LABEL + board.least_for_seats() > most_board {
        return None;
    }
    let area = area.centered_vertically(Constraint::Max(height.max(TABLE_HEIGHT)));
    let label_width = board.label_width(most_board);
    let room = area.width - label_width - 2;
    let spare = room.saturating_sub(board.least_for_seats().max(ROOMY_SEAT * seats));
    let (side_width, dice_height) = if is_real {
        (spare.clamp(least_side, WIDEST_COACH), real_dice_screen::HEIGHT + 1)
    } else {
        let dice = game.rules().dice() as u16;
        let a_row = [dice, 3].into_iter().find(|dice| dice * DIE_WIDTH <= spare).unwrap_or(2);
        (a_row * DIE_WIDTH, dice.div_ceil(a_row) * DIE_HEIGHT + 1)
    };
    let for_seats = ((room - side_width) / seats).min(WIDEST_SEAT) * seats;
    let widths = [side_width - 1, label_width + for_seats.max(board.least_for_seats())];
    let [side, column] = Layout::horizontal(widths.map(Constraint::Length))
        .flex(Flex::SpaceEvenly)
        .areas(Rect { height: area.height - u16::from(has_footnote), ..area });
    let (news, footnote) = (below(side, dice_height), below(area, side.height));
    Some(Places { dice: side, news, board: vec![column], label_width, footnote })
}

/// The dice above a board in two columns, which holds the longest card on the smallest screen.
fn stacked(session: &Session, game: &DiceGame, board: &Board<'_>, area: Rect) -> Places {
    let area = area.centered(Constraint::Max(WIDEST_PAIR), Constraint::Max(TABLE_HEIGHT));
    let heights = [Constraint::Length(DIE_HEIGHT + 1), Constraint::Length(1), Constraint::Fill(1)];
    let [top, footnote, bottom] = Layout::vertical(heights).areas(area);
    let dice_width = match session.has_real_dice() {
        true => real_dice_screen::least_width(game),
        false => game.rules().dice() as u16 * DIE_WIDTH,
    };
    let widths = [Constraint::Length(dice_width - 1), Constraint::Max(WIDEST_COACH)];
    let row = Layout::horizontal(widths).horizontal_margin(1).spacing(2);
    let [dice, news] = row.flex(Flex::SpaceBetween).areas(top);
    let half = area.width / 2;
    let width = half - half.saturating_sub(USUAL_LABEL + board.least_for_seats()).min(1);
    let columns = [0, half].map(|x| Rect { x: bottom.x + x, width, ..bottom });
    Places { dice, news, board: columns.into(), label_width: board.label_width(width), footnote }
}

/// What is left of `area` under its first rows.
fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

fn draw_dice(session: &Session, game: &DiceGame, canvas: &mut Canvas<'_>, area: Rect) {
    let a_row = ((area.width + 1) / DIE_WIDTH).max(1);
    for (place, &face) in (0..).zip(game.dice().iter()) {
        let (x, y) = (area.x + place % a_row * DIE_WIDTH, area.y + place / a_row * DIE_HEIGHT);
        draw_die(session, canvas, Rect::new(x, y, DIE_WIDTH - 1, DIE_HEIGHT), place.into(), face);
    }
    if game.rolls_left() > 0 {
        let button = row_of(area, (game.rules().dice() as u16).div_ceil(a_row) * DIE_HEIGHT);
        let is_hinted = matches!(session.dice.hinted, Some(Move::Roll(_)));
        let style = if is_hinted { canvas.theme.hinted } else { canvas.theme.bar };
        canvas.centre(button, &format!("Roll ({} left)", game.rolls_left()), style);
        canvas.on_click(button, Target::Roll);
    }
}

fn draw_die(session: &Session, canvas: &mut Canvas<'_>, area: Rect, place: usize, face: Face) {
    let is_held = session.dice.held[place];
    let style = match (is_held, session.dice.hinted) {
        (true, Some(Move::Roll(_))) => canvas.theme.hinted,
        (true, _) => canvas.theme.held_die,
        (false, _) => canvas.theme.die,
    };
    let label = if is_held { "held".into() } else { (place + 1).to_string() };
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .title_bottom(Line::raw(format!(" {label} ")).centered());
    frame.style(style).render(area, canvas.buffer);
    let (none, left, middle, right, both) = ("", "●    ", "●", "    ●", "●   ●");
    let rows = match face {
        Face::One => [none, middle, none],
        Face::Two => [right, none, left],
        Face::Three => [right, middle, left],
        Face::Four => [both, none, both],
        Face::Five => [both, middle, both],
        Face::Six => [both, both, both],
    };
    for (y, pips) in (1..).zip(rows) {
        canvas.centre(strip(area, 1, y, area.width - 2), pips, style);
    }
    canvas.on_click(area, Target::Die(place));
}
