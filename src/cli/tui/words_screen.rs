//! The word board, the rack and what lies beside them.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::canvas::{Canvas, Target, row_of, sentence, strip};
use super::move_list::draw_moves;
use super::session::Session;
use crate::Seat;
use crate::cli::score_sheet::story::tile_face;
use crate::table::Table;
use crate::text::{join, printable};
use crate::words::{Direction, Outcome, SIZE, Square, WordGame};

const CELL: u16 = 3;
const BOARD_WIDTH: u16 = CELL * (SIZE as u16 + 1);
const RACK_ROW: u16 = SIZE as u16 + 2;
const UNSEEN_ROWS: u16 = 5;

/// Returns what to tell a person who is to move.
pub(super) fn draw(
    session: &Session,
    table: &Table<WordGame>,
    canvas: &mut Canvas<'_>,
    area: Rect,
) -> String {
    let widths = [
        Constraint::Length(BOARD_WIDTH),
        Constraint::Length((area.width - BOARD_WIDTH - 4).min(40)),
    ];
    let [board, side] = Layout::horizontal(widths).flex(Flex::SpaceEvenly).areas(area);
    draw_board(session, table, canvas, board);
    draw_rack(session, table.game(), canvas, board);
    draw_side(session, table, canvas, side);
    let game = table.game();
    match (&session.words.exchange, game.contested()) {
        (Some(_), _) => {
            "Type the tiles to exchange, * for a blank, and press Enter. Esc goes back.".into()
        }
        _ if session.words.awaits_blank => "Type the letter that the blank stands for.".into(),
        _ if game.is_closing() => {
            "That play ends the game: ! challenges it, and . accepts it.".into()
        }
        (_, Some(_)) => {
            "Type a word, Space turns, Enter plays. - exchanges, . passes, ! challenges.".into()
        }
        _ => "Type a word, Space turns, Enter plays. - exchanges, . passes.".into(),
    }
}

fn draw_board(session: &Session, table: &Table<WordGame>, canvas: &mut Canvas<'_>, area: Rect) {
    let (game, input, theme) = (table.game(), &session.words, canvas.theme);
    for (place, column) in (1..=SIZE as u16).zip('A'..) {
        canvas.centre(strip(area, CELL * place, 0, CELL), &column.to_string(), theme.quiet);
        canvas.right(strip(area, 0, place, CELL - 1), &place.to_string(), theme.quiet);
    }
    let last_word = table.steps().last().and_then(|step| match step.played()?.1 {
        Outcome::Placed { score, .. } => Some(&score.words[0]),
        _ => None,
    });
    let is_new = |square| {
        last_word.is_some_and(|word| {
            word.start
                .onwards(word.direction)
                .take(word.word.chars().count())
                .any(|own| own == square)
        })
    };
    let has_cursor = session.person_to_move().is_some() && session.awaited_person().is_none();
    for square in Square::all() {
        let area = strip(area, CELL * (square.x() as u16 + 1), square.y() as u16 + 1, CELL);
        let pending = input.pending.iter().find(|&&(own, _)| own == square).map(|&(_, laid)| laid);
        let (text, style) = match (game.board().at(square), pending) {
            (Some(laid), _) => (
                tile_face(game.config(), laid),
                if is_new(square) { theme.new_tile } else { theme.tile },
            ),
            (_, Some(laid)) => (tile_face(game.config(), laid), theme.pending_tile),
            _ => (
                theme.field(game.config().field(square)).0.into(),
                theme.field(game.config().field(square)).1,
            ),
        };
        let arrow = if input.direction == Direction::Across { '→' } else { '↓' };
        match (has_cursor && square == input.cursor, game.board().at(square).or(pending)) {
            (true, None) => {
                canvas.centre(area, &format!("[{arrow}]"), theme.picked.patch(theme.strong))
            }
            (true, Some(_)) => {
                canvas.right(area, &format!("{text}{arrow}"), style.patch(theme.strong))
            }
            (false, _) => canvas.centre(area, &text, style),
        }
        canvas.on_click(area, Target::Square(square));
    }
}

fn draw_rack(session: &Session, game: &WordGame, canvas: &mut Canvas<'_>, area: Rect) {
    let Some(viewer) = session.viewer() else { return };
    let (alphabet, theme, input) = (&game.config().alphabet, canvas.theme, &session.words);
    let step = ((BOARD_WIDTH - CELL) / game.config().rules.rack_size as u16).min(CELL + 1);
    for (place, tile) in (0..).zip(input.rest_of(game.rack(viewer)).iter()) {
        canvas.centre(
            strip(area, CELL + place * step, RACK_ROW, CELL),
            alphabet.show(tile),
            theme.tile.patch(theme.strong),
        );
        canvas.centre(
            strip(area, CELL + place * step, RACK_ROW + 1, CELL),
            &alphabet.value(tile).to_string(),
            theme.quiet,
        );
    }
    let preview = match (&input.exchange, game.view()) {
        (Some(tiles), _) => {
            format!("Exchange: {}", join(tiles.iter().map(|&tile| alphabet.show(tile))))
        }
        (None, Some(view)) if !input.pending.is_empty() => {
            match input.placement(&view).and_then(|placement| game.preview(&placement)) {
                Ok(score) => format!(
                    "+{} for {}",
                    score.points,
                    join(score.words.iter().map(|formed| &formed.word))
                ),
                Err(why) => sentence(&why.to_string()),
            }
        }
        _ => String::new(),
    };
    let below =
        Rect { x: area.x + CELL, y: area.y + RACK_ROW + 2, width: area.width - CELL, height: 2 };
    Paragraph::new(printable(&preview))
        .wrap(Wrap { trim: true })
        .style(theme.accent)
        .render(below, canvas.buffer);
}

fn draw_side(session: &Session, table: &Table<WordGame>, canvas: &mut Canvas<'_>, area: Rect) {
    let (game, theme, seats) = (table.game(), canvas.theme, table.players().len() as u16);
    for ((y, seat), total) in (1..).zip(Seat::first(seats.into())).zip(game.totals()) {
        let (mark, style) =
            if game.seat() == Some(seat) { ('>', theme.picked) } else { (' ', theme.bar) };
        let state = if session.has_resigned(seat) { " resigned" } else { "" };
        let total = format!("{state}{total:>6} ");
        canvas.right(row_of(area, y), &total, style.patch(theme.strong));
        canvas.left(
            strip(area, 0, y, area.width.saturating_sub(total.len() as u16)),
            &format!("{mark}{}", session.name(seat)),
            style,
        );
    }
    let bottom = area.height - UNSEEN_ROWS - 1;
    draw_moves(session, canvas, Rect { y: area.y + seats + 2, height: bottom - seats - 3, ..area });
    canvas.left(
        row_of(area, bottom),
        &format!("{} in the bag. Unseen:", game.bag_size()),
        theme.strong,
    );
    let unseen = game.unseen(session.viewer());
    let counted = unseen
        .chunk_by(|a, b| a == b)
        .map(|alike| format!("{}{}", game.config().alphabet.show(alike[0]), alike.len()));
    let text = printable(&counted.collect::<Vec<_>>().join(" "));
    let below = Rect { y: area.y + bottom + 1, height: UNSEEN_ROWS, ..area };
    Paragraph::new(text).wrap(Wrap { trim: true }).style(theme.quiet).render(below, canvas.buffer);
}
