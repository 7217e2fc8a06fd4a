//! The score board of the dice table.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Target, row_of, strip, width_of};
use super::session::Session;
use crate::Seat;
use crate::cli::score_sheet::sheet::{Line, LineKind, dice_lines};
use crate::dice::general::{DiceGame, Move, Slot};

/// With the cursor's column. It holds the label of any built-in row.
pub(super) const USUAL_LABEL: u16 = 16;
/// Like all widths of a seat, with the gap to its left.
const LEAST_SEAT: u16 = 4;
/// A long label leaves each seat this much.
const MODEST_SEAT: u16 = 7;
pub(super) const WIDEST_SEAT: u16 = 12;
/// What stands in the rows that a seat left open.
const RESIGNED: &str = "resigned";

pub(super) struct Board<'a> {
    session: &'a Session,
    game: &'a DiceGame,
    lines: Vec<Line>,
}

impl<'a> Board<'a> {
    pub(super) fn new(session: &'a Session, game: &'a DiceGame) -> Self {
        Self { session, game, lines: dice_lines(game) }
    }

    /// In one column, with the names.
    pub(super) fn height(&self) -> u16 {
        self.lines.len() as u16 + 1
    }

    /// What the seats need so that no number is cut.
    pub(super) fn least_for_seats(&self) -> u16 {
        self.seat_widths(&self.lines, LEAST_SEAT).iter().sum()
    }

    pub(super) fn has_long_label(&self) -> bool {
        self.longest_label() > USUAL_LABEL
    }

    /// What the labels get of a board so wide.
    pub(super) fn label_width(&self, width: u16) -> u16 {
        let seats = self.least_for_seats().max(MODEST_SEAT * self.game.cards().len() as u16);
        self.longest_label().min(width.saturating_sub(seats)).max(USUAL_LABEL)
    }

    /// Spreads the lines evenly over the columns. Returns the label of the picked row, if that had
    /// to be cut.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        columns: &[Rect],
        label_width: u16,
    ) -> Option<String> {
        let parts = self.lines.chunks(self.lines.len().div_ceil(columns.len()));
        let cut = parts
            .zip(columns)
            .filter_map(|(lines, &area)| self.draw_column(canvas, area, lines, label_width));
        cut.max()
    }

    fn draw_column(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        lines: &[Line],
        label_width: u16,
    ) -> Option<String> {
        let (Self { session, game, .. }, theme) = (self, canvas.theme);
        // Names give way first, then labels, and numbers never.
        let widths = (LEAST_SEAT..=WIDEST_SEAT)
            .map(|usual| self.seat_widths(lines, usual))
            .rfind(|widths| label_width + widths.iter().sum::<u16>() <= area.width)
            .unwrap_or_else(|| self.seat_widths(lines, LEAST_SEAT));
        let for_seats: u16 = widths.iter().sum();
        let label_width = label_width.min(area.width.saturating_sub(for_seats));
        let area = Rect { width: area.width.min(label_width + for_seats), ..area };
        let cell = |seat: Seat, y| {
            let x = label_width + widths[..seat.index()].iter().sum::<u16>();
            strip(area, x + 1, y, widths[seat.index()] - 1)
        };
        for seat in self.seats() {
            let style = if game.seat() == Some(seat) { theme.picked } else { theme.base };
            let mark = if session.has_resigned(seat) { "×" } else { "" };
            let name = format!("{mark}{}", session.name(seat));
            canvas.right(cell(seat, 0), &name, style.patch(theme.strong));
        }
        let is_picking = session.person_to_move().is_some() || session.dice.hinted.is_some();
        let mut cut_label = None;
        for (y, line) in (1..).zip(lines) {
            let row = slot_of(line);
            let is_picked = is_picking && row.is_some() && row == session.dice.row;
            let style = match row {
                Some(row) if is_picked && session.dice.hinted == Some(Move::Score(row)) => {
                    theme.hinted
                }
                Some(_) if is_picked => theme.picked,
                Some(_) => theme.base,
                None => theme.bar.patch(theme.strong),
            };
            let label = format!("{}{}", if is_picked { '>' } else { ' ' }, line.label);
            canvas.buffer.set_style(row_of(area, y), style);
            canvas.left(strip(area, 0, y, label_width), &label, style);
            if is_picked && width_of(&label) > label_width {
                cut_label = Some(label);
            }
            for (seat, points) in self.seats().zip(&line.cells) {
                let (text, own) = match self.offer(line, seat) {
                    Some(offer) => (offer, theme.accent),
                    None if !points.is_empty() => (points.clone(), style),
                    None if !session.has_resigned(seat) => ("·".into(), theme.quiet),
                    None if widths[seat.index()] > width_of(RESIGNED) => {
                        (RESIGNED.into(), theme.quiet)
                    }
                    None => ("out".into(), theme.quiet),
                };
                canvas.right(cell(seat, y), &text, if is_picked { style } else { own });
            }
            if let Some(row) = row {
                canvas.on_click(row_of(area, y), Target::Row(row));
            }
        }
        cut_label
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::first(self.game.cards().len())
    }

    fn longest_label(&self) -> u16 {
        self.lines.iter().map(|line| 1 + width_of(&line.label)).max().unwrap_or(0)
    }

    /// Each is `usual`, or as much more as the seat's numbers need.
    fn seat_widths(&self, lines: &[Line], usual: u16) -> Vec<u16> {
        let needed = |line: &Line, seat: Seat| {
            1 + width_of(self.offer(line, seat).as_ref().unwrap_or(&line.cells[seat.index()]))
        };
        let widest = |seat| lines.iter().map(|line| needed(line, seat)).fold(usual, u16::max);
        self.seats().map(widest).collect()
    }

    /// What the dice would add to this line, after what it has.
    fn offer(&self, line: &Line, seat: Seat) -> Option<String> {
        let row = slot_of(line).filter(|_| self.game.seat() == Some(seat))?;
        let (_, points) = self.game.open().find(|&(open, _)| open == row)?;
        Some(format!("{}+{points}", line.cells[seat.index()]))
    }
}

fn slot_of(line: &Line) -> Option<Slot> {
    if let LineKind::Row(slot) = line.kind { Some(slot) } else { None }
}
