//! A match for a terminal.

use super::parts::{CrossTable, HEADINGS, notes, ranked, row};
use crate::arena::report::{Contested, PlayerFigures, Report};
use crate::cli::report::columns;
use crate::cli::run_report::{figure, heading};
use crate::text::printable;

pub(super) fn tables(report: &Report<Contested>) -> String {
    // Two players stay in their order, by which the SPRT knows them.
    let players = &report.figures.players;
    let players = if players.len() > 2 { ranked(report) } else { players.iter().collect() };
    let table = columns(&HEADINGS, players.into_iter().map(|player| row(report, player)));
    let mut text = format!("{}\n\n{table}", heading(report, report.figures.games));
    text.extend(CrossTable::of(report).map(|table| format!("\n{}", cross_table(&table))));
    for note in notes(report) {
        text.push('\n');
        text.extend(note.iter().map(|line| printable(line) + "\n"));
    }
    text
}

fn cross_table(table: &CrossTable<'_>) -> String {
    let numbers: Vec<_> = (1..=table.players.len()).map(|number| format!(">{number}")).collect();
    let headings = [">", "Win % against"].into_iter().chain(numbers.iter().map(String::as_str));
    let row = |(number, player): (usize, &&PlayerFigures)| {
        let cell = |other: &&PlayerFigures| {
            table.get(player, other).map_or("-".into(), |(rate, _)| figure(Some(rate), 100.0, 0))
        };
        let cells = table.players.iter().map(cell);
        [number.to_string(), player.name.clone()].into_iter().chain(cells).collect()
    };
    columns(&Vec::from_iter(headings), (1..).zip(&table.players).map(row))
}
