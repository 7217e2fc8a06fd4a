//! Drawing text at places, and remembering what a click there means.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_truncate::UnicodeTruncateStr;

use super::keys::Order;
use super::theme::Theme;
use crate::cli::report::text_width;
use crate::dice::general::Slot;
use crate::text::printable;
use crate::words::Square;

/// The columns and rows of the smallest terminal.
pub(super) const LEAST: (u16, u16) = (80, 24);
/// A table takes no more unless it must.
pub(super) const TABLE_HEIGHT: u16 = LEAST.1 - 2;

#[derive(Clone, Copy)]
pub(super) enum Target {
    Die(usize),
    Roll,
    Row(Slot),
    Square(Square),
    Order(Order),
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) theme: &'a Theme,
    pub(super) targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    pub(super) fn left(&mut self, area: Rect, text: &str, style: Style) {
        self.put(area, text, style, Alignment::Left);
    }

    pub(super) fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.put(area, text, style, Alignment::Center);
    }

    pub(super) fn right(&mut self, area: Rect, text: &str, style: Style) {
        self.put(area, text, style, Alignment::Right);
    }

    /// All text goes through here, so none can hold an escape code or spill out of its place.
    fn put(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) {
        Line::styled(fit(text, area.width), style).alignment(alignment).render(area, self.buffer);
    }

    pub(super) fn on_click(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }
}

/// One row of `area`, from column `x` of it. It is empty where it would lie outside.
pub(super) fn strip(area: Rect, x: u16, y: u16, width: u16) -> Rect {
    Rect::new(area.x + x, area.y + y, width, 1).intersection(area)
}

pub(super) fn row_of(area: Rect, y: u16) -> Rect {
    strip(area, 0, y, area.width)
}

pub(super) fn width_of(text: &str) -> u16 {
    text_width(text).try_into().unwrap_or(u16::MAX)
}

/// The text made printable, and cut to `width` columns. A number at its end stays, to tell
/// "Computer 2" from "Computer 3".
pub(super) fn fit(text: &str, width: u16) -> String {
    let (text, width) = (printable(text), usize::from(width));
    if text.unicode_truncate(width).0.len() == text.len() || width == 0 {
        return text.unicode_truncate(width).0.into();
    }
    let number = &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let number = if number.len() + 2 <= width { number } else { "" };
    format!("{}…{number}", text.unicode_truncate(width - 1 - number.len()).0)
}

pub(super) fn sentence(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
