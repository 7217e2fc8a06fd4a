//! Tables for a spreadsheet.

use std::io;

use crate::text::printable;

/// A heading, as [`columns`](super::report::columns) takes it, and what stands under it for each record.
pub(super) type Column<Record> = (&'static str, fn(&Record) -> Cell<'_>);

pub(super) enum Cell<'a> {
    Empty,
    Text(&'a str),
    Flag(bool),
    Whole(i64),
    Decimal(f64),
}

pub(super) fn as_csv<'a, Record: 'a>(
    layout: &[Column<Record>],
    records: impl IntoIterator<Item = &'a Record>,
) -> io::Result<String> {
    let text = |cell: Cell<'_>| match cell {
        Cell::Empty => String::new(),
        // A spreadsheet would run it as a formula.
        Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(text))
        }
        Cell::Text(text) => printable(text),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Whole(number) => number.to_string(),
        // As in JSON, a whole one ends in `.0`.
        Cell::Decimal(number) => format!("{number:?}"),
    };
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(layout.iter().map(|(heading, _)| heading.trim_start_matches('>')))?;
    for record in records {
        csv.write_record(layout.iter().map(|(_, cell)| text(cell(record))))?;
    }
    Ok(String::from_utf8_lossy(&csv.into_inner().map_err(|error| error.into_error())?).into())
}
