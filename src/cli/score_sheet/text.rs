//! A score board as plain text.

use super::sheet::{Cell, Sheet};
use crate::cli::report::columns;
use crate::text::printable;

pub(crate) fn as_text(sheet: &Sheet) -> String {
    let headings: Vec<&str> = [""].into_iter().chain(sheet.names.iter().map(|_| ">")).collect();
    let row = |label: &str, cells: &[String]| {
        [label.into()].into_iter().chain(cells.iter().cloned()).collect()
    };
    let rows = [row("", &sheet.names)]
        .into_iter()
        .chain(sheet.lines.iter().map(|line| row(&line.label, &line.cells)));
    let mut text = format!("{}\n\n{}", printable(&sheet.title), columns(&headings, rows));
    if !sheet.board.is_empty() {
        let cell = |square: &Cell| {
            square.tile.clone().unwrap_or_else(|| if square.is_disabled { " " } else { "." }.into())
        };
        text += "\n";
        text += &columns(
            &[""; crate::words::SIZE],
            sheet.board.iter().map(|row| row.iter().map(cell).collect()),
        );
    }
    text
}
