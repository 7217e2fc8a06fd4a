//! Reports, for people or for programs.

use comfy_table::presets::NOTHING;
use comfy_table::{CellAlignment, Table};
use serde::Serialize;
use serde_json::Value;
use unicode_truncate::UnicodeTruncateStr;

use crate::text::printable;

/// One JSON object, or else a line for each figure that is not `null`.
pub(super) fn render(report: &impl Serialize, as_json: bool) -> String {
    let report = serde_json::to_value(report).expect("reports are JSON");
    if as_json {
        return format!("{report}\n");
    }
    let mut rows = Vec::new();
    collect(&report, "", &mut rows);
    columns(&["", ""], rows.into_iter())
}

/// The columns that a text takes once it is printable.
pub(super) fn text_width(text: &str) -> usize {
    printable(text).unicode_truncate(usize::MAX).1
}

/// Lines up rows under their headings. A heading that starts with `>` goes to the right, and a
/// column with nothing in it is left out.
pub(super) fn columns(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.collect();
    let is_used =
        |&column: &usize| rows.is_empty() || rows.iter().any(|row| !row[column].is_empty());
    let used: Vec<usize> = (0..headings.len()).filter(is_used).collect();
    let mut table = Table::new();
    table.load_style(NOTHING);
    if headings.iter().any(|heading| !heading.trim_start_matches('>').is_empty()) {
        table.add_row(used.iter().map(|&column| headings[column].trim_start_matches('>')));
    }
    table.add_rows(rows.iter().map(|row| used.iter().map(|&column| printable(&row[column]))));
    for (column, &place) in table.column_iter_mut().zip(&used) {
        column.set_padding((0, 2));
        if headings[place].starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

fn collect(value: &Value, name: &str, rows: &mut Vec<Vec<String>>) {
    match value {
        Value::Null => {}
        Value::Object(fields) => {
            for (field, value) in fields {
                let label = field.replace('_', " ");
                collect(
                    value,
                    &if name.is_empty() { label } else { format!("{name}: {label}") },
                    rows,
                );
            }
        }
        Value::String(text) => rows.push(vec![name.into(), text.clone()]),
        _ => rows.push(vec![name.into(), value.to_string()]),
    }
}
