//! A score board as one self-contained page.

use super::sheet::{Cell, Line, LineKind, Sheet};
use crate::cli::settings::Settings;
use crate::text::printable;

const DEFAULT_FONT_SIZE: u32 = 12;
/// What both A4 and US Letter have inside the margins, in points, less a little to spare.
const PAGE_HEIGHT: f64 = 680.0;
/// Of a square of the word board, and of the title with its margins, in font sizes.
const SQUARE: f64 = 1.6;
const TITLE: f64 = 5.0;

/// Sizes are in points.
pub(crate) struct Page {
    font_size: u32,
    row_height: u32,
}

impl Page {
    /// What is not given comes from the settings.
    pub(in crate::cli) fn new(
        font_size: Option<u32>,
        row_height: Option<u32>,
        settings: &Settings,
    ) -> Self {
        let font_size =
            font_size.or(settings.font_size.map(|size| size.0)).unwrap_or(DEFAULT_FONT_SIZE);
        let row_height =
            row_height.or(settings.row_height.map(|height| height.0)).unwrap_or(2 * font_size);
        Self { font_size, row_height }
    }

    pub(crate) fn write(&self, sheet: &Sheet) -> String {
        let Self { font_size, row_height } = self;
        let (title, zoom) = (escape(&sheet.title), self.zoom_to_fit(sheet));
        let names = cells("th", &sheet.names);
        let lines: String = sheet.lines.iter().map(line).collect();
        let board: String = sheet
            .board
            .iter()
            .map(|row| format!("<tr>{}</tr>\n", row.iter().map(square).collect::<String>()))
            .collect();
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ margin: 36pt }}
body {{ font: {font_size}pt/1.2 system-ui, sans-serif; max-width: 60em; margin: 0 auto; print-color-adjust: exact }}
@media print {{ body {{ zoom: {zoom:.3} }} }}
h1 {{ font-size: 1.2em; margin: 0.6em 0 }}
h1, th, td {{ overflow: hidden; white-space: nowrap; text-overflow: ellipsis }}
table {{ border-collapse: collapse; table-layout: fixed }}
th, td {{ border: 0.5pt solid #888; padding: 0 0.4em; text-align: right }}
.scores {{ width: 99.5% }}
.scores thead th {{ white-space: normal; word-break: keep-all; font-size: 0.8em }}
.scores tr {{ height: {row_height}pt }}
.scores tr > :first-child {{ width: {label_width}pt; text-align: left }}
.scores tbody th {{ font-weight: normal }}
.scores thead, .scores .sum > * {{ background: #eee; font-weight: bold }}
.board {{ margin: 1em auto 0; width: {board_width}em }}
.board td {{ height: {SQUARE}em; padding: 0; text-align: center }}
.board .tile {{ background: #f3e3b5; font-weight: bold }}
.board .disabled {{ border: none }}
</style>
<h1>{title}</h1>
<table class="scores">
<thead><tr><th></th>{names}</tr></thead>
<tbody>
{lines}</tbody>
</table>
<table class="board">
{board}</table>
</html>
"#,
            label_width = 9 * font_size,
            board_width = SQUARE * crate::words::SIZE as f64
        )
    }

    /// A board too tall for one sheet is printed smaller.
    fn zoom_to_fit(&self, sheet: &Sheet) -> f64 {
        let font_size = f64::from(self.font_size);
        // Each row also has a border, which does not shrink below one pixel.
        let (rows, squares) = ((sheet.lines.len() + 1) as f64, sheet.board.len() as f64);
        let name_lines =
            sheet.names.iter().map(|name| name.split([' ', '-']).count()).max().unwrap_or(1);
        let height = rows * f64::from(self.row_height).max(1.2 * font_size)
            + (squares * SQUARE + TITLE + name_lines as f64) * font_size;
        ((PAGE_HEIGHT - 0.75 * (rows + squares)) / height).clamp(0.01, 1.0)
    }
}

fn escape(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into()
}

fn cells(tag: &str, texts: &[String]) -> String {
    texts.iter().map(|text| format!("<{tag}>{}</{tag}>", escape(text))).collect()
}

fn line(line: &Line) -> String {
    let class = if line.kind == LineKind::Sum { r#" class="sum""# } else { "" };
    format!("<tr{class}><th>{}</th>{}</tr>\n", escape(&line.label), cells("td", &line.cells))
}

fn square(cell: &Cell) -> String {
    match &cell.tile {
        Some(tile) => format!(r#"<td class="tile">{}</td>"#, escape(tile)),
        None if cell.is_disabled => r#"<td class="disabled"></td>"#.into(),
        None => "<td></td>".into(),
    }
}
