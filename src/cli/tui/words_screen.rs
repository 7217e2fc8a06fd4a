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
use crate::words::notation::write_rack;
use crate::words::{Direction, Heading, Move, SIZE, Square, WordGame};

const CELL: u16 = 3;
const BOARD_WIDTH: u16 = CELL * (SIZE as u16 + 1);
const RACK_ROW: u16 = SIZE as u16 + 2;
const UNSEEN_ROWS: u16 = 5;
const MOVES_ABOVE_NOTES: u16 = 2;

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
        _ if session.has_real_tiles() => {
            "= takes a rack and / a move like 8D WORD, or type on the board. ! challenges.".into()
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
    let last_play = table.steps().last().and_then(|step| match step.played()?.0.action {
        Move::Place(placement) => Some(placement),
        _ => None,
    });
    let is_new =
        |square| last_play.is_some_and(|play| play.letters().any(|(own, _)| own == square));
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
    let known = input.rest_of(game.rack(viewer)).len() as u16;
    let unknown = (game.rack_size(viewer) - game.rack(viewer).len()) as u16;
    for place in known..known + unknown {
        canvas.centre(strip(area, CELL + place * step, RACK_ROW, CELL), "_", theme.quiet);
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
        _ if session.person_to_move().is_some() && alphabet.has_digraphs() => {
            let keys = (1..=9).zip(alphabet.digraphs());
            join(keys.map(|(key, letter)| format!("{key} lays {}", alphabet.show(letter.into()))))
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
        let thinking = session.thinking_ms().filter(|_| game.seat() == Some(seat)).unwrap_or(0);
        let clock = game.time_left_ms(seat).map(|left| clock_face(left - i64::from(thinking)));
        let total = format!("{state}{}{total:>6} ", clock.unwrap_or_default());
        canvas.right(row_of(area, y), &total, style.patch(theme.strong));
        canvas.left(
            strip(area, 0, y, area.width.saturating_sub(total.len() as u16)),
            &format!("{mark}{}", session.name(seat)),
            style,
        );
    }
    let bottom = area.height - UNSEEN_ROWS - 1;
    let moves = Rect { y: area.y + seats + 2, height: bottom - seats - 3, ..area };
    let notes = match table.steps().last().map(|step| step.played()) {
        Some(played) => played.map(|(turn, _)| turn.notes()).unwrap_or_default(),
        None => Heading::notes_in(&game.setup().heading.pragmas),
    };
    if notes.is_empty() {
        draw_moves(session, canvas, moves);
        return draw_unseen(
            session,
            game,
            canvas,
            Rect { y: area.y + bottom, height: UNSEEN_ROWS + 1, ..area },
        );
    }
    draw_moves(session, canvas, Rect { height: MOVES_ABOVE_NOTES, ..moves });
    let top = moves.y + MOVES_ABOVE_NOTES + 1;
    let text = printable(&notes.join(" ").split_whitespace().collect::<Vec<_>>().join(" "));
    let below = Rect { y: top, height: area.bottom() - top, ..area };
    Paragraph::new(text).wrap(Wrap { trim: true }).style(theme.base).render(below, canvas.buffer);
}

/// ` 24:59`, or ` -0:07` in overtime.
fn clock_face(left_ms: i64) -> String {
    let (sign, seconds) =
        (if left_ms < 0 { "-" } else { "" }, left_ms.unsigned_abs().div_ceil(1_000));
    format!(" {sign}{}:{:02}", seconds / 60, seconds % 60)
}

fn draw_unseen(session: &Session, game: &WordGame, canvas: &mut Canvas<'_>, area: Rect) {
    let (theme, viewer, mut unseen) =
        (canvas.theme, session.viewer(), game.unseen(session.viewer()));
    let others = Seat::first(game.setup().seats).filter(|&seat| viewer != Some(seat));
    let known =
        others.map(|seat| (seat, game.known_to(viewer, seat))).filter(|(_, own)| !own.is_empty());
    let mut top = 0;
    for (seat, tiles) in known {
        let rack = write_rack(&game.config().alphabet, tiles.iter());
        canvas.left(row_of(area, top), &format!("{rack} with {}", session.name(seat)), theme.base);
        top += 1;
        for tile in tiles.iter() {
            unseen.binary_search(&tile).map(|place| unseen.remove(place)).ok();
        }
    }
    canvas.left(
        row_of(area, top),
        &format!("{} in the bag. Unseen:", game.bag_size()),
        theme.strong,
    );
    let counted = unseen
        .chunk_by(|a, b| a == b)
        .map(|alike| format!("{}{}", game.config().alphabet.show(alike[0]), alike.len()));
    let text = printable(&counted.collect::<Vec<_>>().join(" "));
    let below = Rect { y: area.y + top + 1, height: area.height - top - 1, ..area };
    Paragraph::new(text).wrap(Wrap { trim: true }).style(theme.quiet).render(below, canvas.buffer);
}
