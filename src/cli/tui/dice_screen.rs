//! The dice and the score board.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::{Canvas, Target, fit, row_of, strip};
use super::move_list::draw_moves;
use super::session::Session;
use crate::Seat;
use crate::cli::score_sheet::sheet::{LineKind, dice_lines};
use crate::dice::general::{DiceGame, Face, Move, Slot};
use crate::table::Table;

const LABEL_WIDTH: u16 = 16;
/// Room for a default name.
const ROOMY_SEAT: u16 = 11;
const WIDEST_SEAT: u16 = 12;
/// With the gap to its right.
const DIE_WIDTH: u16 = 10;
const DIE_HEIGHT: u16 = 5;
/// What stands in the rows that a seat left open.
const RESIGNED: &str = "resigned";

/// Returns what to tell a person who is to move.
pub(super) fn draw(
    session: &Session,
    table: &Table<DiceGame>,
    canvas: &mut Canvas<'_>,
    area: Rect,
) -> String {
    let (game, seats) = (table.game(), table.players().len() as u16);
    let room = area.width - LABEL_WIDTH - 2;
    let dice_a_row =
        [5, 3].into_iter().find(|dice| dice * DIE_WIDTH + ROOMY_SEAT * seats <= room).unwrap_or(2);
    let seat_width = ((room - dice_a_row * DIE_WIDTH) / seats).min(WIDEST_SEAT);
    let widths =
        [dice_a_row * DIE_WIDTH - 1, LABEL_WIDTH + seats * seat_width].map(Constraint::Length);
    let [side, board] =
        Layout::horizontal(widths).flex(ratatui::layout::Flex::SpaceEvenly).areas(area);

    for (place, &face) in (0..).zip(game.dice().iter()) {
        let (x, y) =
            (side.x + place % dice_a_row * DIE_WIDTH, side.y + place / dice_a_row * DIE_HEIGHT);
        draw_die(session, canvas, Rect::new(x, y, DIE_WIDTH - 1, DIE_HEIGHT), place.into(), face);
    }
    let below = (game.rules().dice() as u16).div_ceil(dice_a_row) * DIE_HEIGHT;
    if game.rolls_left() > 0 {
        let style = if matches!(session.dice.hinted, Some(Move::Roll(_))) {
            canvas.theme.hinted
        } else {
            canvas.theme.bar
        };
        canvas.centre(row_of(side, below), &format!("Roll ({} left)", game.rolls_left()), style);
        canvas.on_click(row_of(side, below), Target::Roll);
    }
    draw_moves(
        session,
        canvas,
        Rect { y: side.y + below + 1, height: (side.height - below - 1).min(2 * seats), ..side },
    );
    draw_board(session, table, canvas, board, seat_width);

    let name = fit(game.seat().map_or("", |seat| session.name(seat)), WIDEST_SEAT);
    match game.rolls_left() {
        0 => format!("{name}: Up and Down pick a row, Enter writes it."),
        _ => format!("{name}: 1-5 hold, Space rolls, Up and Down pick a row, Enter writes it."),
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

fn draw_board(
    session: &Session,
    table: &Table<DiceGame>,
    canvas: &mut Canvas<'_>,
    area: Rect,
    seat_width: u16,
) {
    let (game, theme) = (table.game(), canvas.theme);
    let seats = || Seat::first(table.players().len());
    let cell = |seat: Seat, y| {
        strip(area, LABEL_WIDTH + seat.index() as u16 * seat_width + 1, y, seat_width - 1)
    };
    for seat in seats() {
        let style = if game.seat() == Some(seat) { theme.picked } else { theme.base };
        let mark = if session.has_resigned(seat) { "×" } else { "" };
        let name = format!("{mark}{}", session.name(seat));
        canvas.right(cell(seat, 0), &name, style.patch(theme.strong));
    }
    let resigned = if usize::from(seat_width) > RESIGNED.len() { RESIGNED } else { "out" };
    let is_picking = session.person_to_move().is_some() || session.dice.hinted.is_some();
    let offer = |row: Slot| game.open().find(|&(open, _)| open == row).map(|(_, points)| points);
    for (y, line) in (1..).zip(dice_lines(game)) {
        let row = if let LineKind::Row(row) = line.kind { Some(row) } else { None };
        let is_picked = is_picking && row.is_some() && row == session.dice.row;
        let style = match row {
            Some(row) if is_picked && session.dice.hinted == Some(Move::Score(row)) => theme.hinted,
            Some(_) if is_picked => theme.picked,
            Some(_) => theme.base,
            None => theme.bar.patch(theme.strong),
        };
        canvas.left(
            row_of(area, y),
            &format!("{}{}", if is_picked { '>' } else { ' ' }, line.label),
            style,
        );
        for (seat, points) in seats().zip(&line.cells) {
            match row.and_then(offer).filter(|_| game.seat() == Some(seat)) {
                Some(offer) => canvas.right(
                    cell(seat, y),
                    &format!("{points}+{offer}"),
                    if is_picked { style } else { theme.accent },
                ),
                None if points.is_empty() => {
                    let text = if session.has_resigned(seat) { resigned } else { "·" };
                    canvas.right(cell(seat, y), text, if is_picked { style } else { theme.quiet })
                }
                None => canvas.right(cell(seat, y), points, style),
            }
        }
        if let Some(row) = row {
            canvas.on_click(row_of(area, y), Target::Row(row));
        }
    }
}
