//! A match for a spreadsheet. New columns go last.

use std::io;

use super::parts::ranked;
use crate::arena::report::{Contested, Interval, PairFigures, PlayerFigures, Report};
use crate::cli::csv::{Cell, Column, as_csv};

const PLAYERS: [Column<PlayerFigures>; 25] = [
    ("rank", |own| count(own.rank as u64)),
    ("name", |own| Cell::Text(&own.name)),
    ("player", |own| Cell::Text(&own.player)),
    ("rating", |own| decimal(own.rating)),
    ("rating_low", |own| end(own.rating_interval, 0)),
    ("rating_high", |own| end(own.rating_interval, 1)),
    ("games", |own| count(own.games)),
    ("wins", |own| count(own.wins)),
    ("ties", |own| count(own.ties)),
    ("win_rate", |own| decimal(own.win_rate)),
    ("win_rate_low", |own| end(own.win_rate_interval, 0)),
    ("win_rate_high", |own| end(own.win_rate_interval, 1)),
    ("mean", |own| decimal(own.mean)),
    ("mean_low", |own| end(own.mean_interval, 0)),
    ("mean_high", |own| end(own.mean_interval, 1)),
    ("points_lost", |own| decimal(own.points_lost)),
    ("luck_free_mean", |own| decimal(own.luck_free_mean)),
    ("luck_free_low", |own| end(own.luck_free_interval, 0)),
    ("luck_free_high", |own| end(own.luck_free_interval, 1)),
    ("forfeits", |own| count(own.forfeits)),
    ("first_forfeit", |own| own.first_forfeit.as_deref().map_or(Cell::Empty, Cell::Text)),
    ("disqualified", |own| Cell::Flag(own.disqualified.is_some())),
    ("annulled", |own| own.disqualified.map_or(Cell::Empty, |games| count(games.annulled))),
    ("mean_move_ms", |own| decimal(own.move_ms.map(|times| times.mean))),
    ("max_move_ms", |own| decimal(own.move_ms.map(|times| times.max))),
];

const PAIRS: [Column<PairFigures>; 7] = [
    ("name", |own| Cell::Text(&own.players[0])),
    ("opponent", |own| Cell::Text(&own.players[1])),
    ("games", |own| count(own.games)),
    ("win_rate", |own| decimal(own.win_rate)),
    ("win_rate_low", |own| end(own.win_rate_interval, 0)),
    ("win_rate_high", |own| end(own.win_rate_interval, 1)),
    ("annulled", |own| Cell::Flag(own.annulled)),
];

pub(super) fn players(report: &Report<Contested>) -> io::Result<String> {
    as_csv(&PLAYERS, ranked(report))
}

pub(super) fn pairs(report: &Report<Contested>) -> io::Result<String> {
    as_csv(&PAIRS, &report.figures.pairs)
}

fn count(count: u64) -> Cell<'static> {
    Cell::Whole(count.try_into().unwrap_or(i64::MAX))
}

fn decimal(figure: Option<f64>) -> Cell<'static> {
    figure.map_or(Cell::Empty, Cell::Decimal)
}

fn end(interval: Interval, end: usize) -> Cell<'static> {
    decimal(interval.map(|ends| ends[end]))
}
