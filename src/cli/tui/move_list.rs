//! The list of moves beside either board.

use ratatui::layout::Rect;

use super::canvas::{Canvas, strip, width_of};
use super::session::Session;
use crate::cli::score_sheet::story;

/// The columns of a line of moves that are kept for its player.
const LEAST_NAME: u16 = 5;

/// The last moves, the newest at the bottom, each with as much of its player's name as fits.
pub(super) fn draw_moves(session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
    let moves = story::moves_since(session.table(), 0);
    for (y, (name, deed)) in (0..).zip(&moves[moves.len().saturating_sub(area.height.into())..]) {
        let deed_width = width_of(deed).min(area.width - LEAST_NAME);
        canvas.left(
            strip(area, 0, y, (area.width - deed_width).saturating_sub(1)),
            name,
            canvas.theme.quiet,
        );
        canvas.right(strip(area, area.width - deed_width, y, deed_width), deed, canvas.theme.base);
    }
}
