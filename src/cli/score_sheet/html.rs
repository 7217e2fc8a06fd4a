//! A score board as one self-contained page.

use super::sheet::{Cell, Line, LineKind, Sheet};
use crate::cli::html::{escape, head};
use crate::cli::settings::Settings;
use crate::text::printable;

const DEFAULT_FONT_SIZE: u32 = 12;
/// What both A4 and US Letter have inside the margins, in points, less a little to spare.
const PAGE_HEIGHT: f64 = 680.0;
/// Of a square of the word board, and of the title with its margins, in font sizes.
const SQUARE: f64 = 1.6;
const TITLE: f64 = 5.0;
/// What both have between the margins, in points.
const PAGE_WIDTH: f64 = 520.0;
/// The column of labels grows from the first of these to the second, in font sizes. Then they wrap.
const LABELS: (f64, f64) = (9.0, 20.0);
/// The share of a line that text fills at least, where it wraps between words.
const FILL: f64 = 0.75;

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
        let head = head(&title);
        format!(
            r#"{head}
<style>
@page {{ margin: 36pt }}
body {{ font: {font_size}pt/1.2 system-ui, sans-serif; max-width: 60em; margin: 0 auto; print-color-adjust: exact }}
@media print {{ body {{ zoom: {zoom:.3} }} }}
h1 {{ font-size: 1.2em; margin: 0.6em 0 }}
th, td {{ overflow: hidden; white-space: nowrap; text-overflow: ellipsis }}
h1, .scores tbody th {{ white-space: normal; overflow-wrap: anywhere }}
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
            label_width = label_width(sheet) * f64::from(*font_size),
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
        let row = |lines: f64| f64::from(self.row_height).max(lines * 1.2 * font_size);
        let label_width = label_width(sheet);
        let wrapped = |line: &Line| lines_for(&line.label, label_width);
        let title_lines = lines_for(&sheet.title, PAGE_WIDTH / (1.4 * font_size)) - 1.0;
        let height = sheet.lines.iter().map(wrapped).chain([1.0]).map(row).sum::<f64>()
            + (squares * SQUARE + TITLE + 1.5 * title_lines + name_lines as f64) * font_size;
        ((PAGE_HEIGHT - 0.75 * (rows + squares)) / height).clamp(0.01, 1.0)
    }
}

/// In font sizes.
fn label_width(sheet: &Sheet) -> f64 {
    let longest = sheet.lines.iter().map(|line| length(&line.label)).fold(0.0, f64::max);
    longest.ceil().clamp(LABELS.0, LABELS.1)
}

fn lines_for(text: &str, width: f64) -> f64 {
    if length(text) <= width { 1.0 } else { (length(text) / (FILL * width)).ceil() }
}

/// In font sizes. The font is the reader's, so this errs on the long side.
fn length(text: &str) -> f64 {
    let width = |character| match character {
        ' ' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.4,
        'm' | 'w' => 1.1,
        'a'..='z' | '0'..='9' => 0.65,
        _ => 1.1,
    };
    printable(text).chars().map(width).sum()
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
