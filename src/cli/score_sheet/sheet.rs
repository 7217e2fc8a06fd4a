//! The score board of a game, for the screen, for text and for paper.

use super::story;
use crate::Seat;
use crate::dice::general::{Card, DiceGame, Slot};
use crate::dice::rules::{LOWER_TOTAL_LABEL, TOTAL_LABEL, UPPER_TOTAL_LABEL};
use crate::host::{self, GameTable, Table};
use crate::words::config::Field;
use crate::words::{Direction, Outcome, SIZE, Square, WordGame};

/// Its texts are as users gave them. Whoever shows one must make it safe.
pub(crate) struct Sheet {
    pub(crate) title: String,
    pub(crate) names: Vec<String>,
    pub(crate) lines: Vec<Line>,
    /// The rows of a word game's board.
    pub(crate) board: Vec<Vec<Cell>>,
}

pub(crate) struct Line {
    pub(crate) label: String,
    /// One for each seat.
    pub(crate) cells: Vec<String>,
    pub(crate) kind: LineKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineKind {
    Row(Slot),
    Round,
    Sum,
}

pub(crate) struct Cell {
    /// A blank is in small letters.
    pub(crate) tile: Option<String>,
    pub(crate) is_disabled: bool,
}

impl Sheet {
    pub(crate) fn of(table: &Table) -> Self {
        let (lines, board) = match &table.game {
            GameTable::Dice(own) => (dice_lines(own.game()), Vec::new()),
            GameTable::Words(own, _) => (words_lines(table, own.game()), words_board(own.game())),
        };
        let names = table.players().iter().map(|player| player.name().into()).collect();
        let result = story::result(table).unwrap_or_else(|| "not finished".into());
        let dice = if story::has_real_dice(table) { ", real dice" } else { "" };
        Self { title: format!("{}{dice}: {result}", story::title(table)), names, lines, board }
    }
}

pub(crate) fn dice_lines(game: &DiceGame) -> Vec<Line> {
    let line = |label: &str, kind, points: &dyn Fn(&Card) -> Option<u32>| Line {
        label: label.into(),
        cells: game
            .cards()
            .iter()
            .map(|card| points(card).map_or_else(String::new, |points| points.to_string()))
            .collect(),
        kind,
    };
    let sum = |label: &str, points: fn(&Card) -> u32| {
        line(label, LineKind::Sum, &|card| Some(points(card)))
    };
    let (rules, rows) = (game.rules(), game.rules().rows());
    let row = |slot: Slot| {
        line(&story::row_label(rules, slot), LineKind::Row(slot), &|card| card.get(slot))
    };
    let mut lines: Vec<_> = rules.slots().map(row).collect();
    let bonus = (rules.bonus.points > 0).then(|| sum(&rules.bonus_label(), Card::bonus));
    let (upper, lower) = rows.split_at(rows.iter().take_while(|row| row.face().is_some()).count());
    if lower.iter().any(|row| row.face().is_some()) {
        // Such a card has no upper half to draw a line under.
        lines.extend(bonus.iter().map(|_| sum("Sum for Bonus", Card::upper_sum)));
        lines.extend(bonus);
    } else if upper.is_empty() || lower.is_empty() {
        lines.extend(bonus);
    } else {
        let sums = bonus.into_iter().chain([sum(UPPER_TOTAL_LABEL, Card::upper_total)]);
        lines.splice(upper.len()..upper.len(), sums);
        lines.push(sum(LOWER_TOTAL_LABEL, Card::lower_total));
    }
    lines.extend(rules.extra_label().map(|label| sum(label.trim(), Card::extra)));
    lines.push(sum(TOTAL_LABEL, Card::total));
    lines.extend(rules.saves_rolls.then(|| sum("Saved Rolls", |card| card.saved_rolls().into())));
    lines
}

fn words_lines(table: &Table, game: &WordGame) -> Vec<Line> {
    let seats = table.players().len();
    let (mut lines, mut last_seat, mut earned) = (Vec::<Line>::new(), seats, vec![0; seats]);
    let mut last_points = 0;
    for step in table.steps() {
        let seat = step.seat.index();
        let outcome = if let host::Outcome::Words(own) = &step.outcome { Some(own) } else { None };
        match (outcome, lines.last_mut()) {
            (Some(&Outcome::Challenged { against, upheld: true, .. }), Some(line)) => {
                line.cells[against.index()] += " withdrawn";
                earned[against.index()] -= last_points;
                continue;
            }
            (Some(&Outcome::Challenged { against, bonus: bonus @ 1.., .. }), Some(line)) => {
                line.cells[against.index()] += &format!(" +{bonus}");
                earned[against.index()] += bonus;
                continue;
            }
            (Some(Outcome::Challenged { turn_lost: false, .. } | Outcome::Racked { .. }), _) => {
                continue;
            }
            (Some(Outcome::Placed { score, .. }), _) => {
                (last_points, earned[seat]) = (score.points, earned[seat] + score.points)
            }
            _ => {}
        }
        if seat <= std::mem::replace(&mut last_seat, seat) {
            lines.push(Line {
                label: (lines.len() + 1).to_string(),
                cells: vec![String::new(); seats],
                kind: LineKind::Round,
            });
        }
        lines.last_mut().expect("a round has begun").cells[seat] =
            story::deed(table, &step).unwrap_or_default();
    }
    let totals = game.totals();
    let racks: Vec<_> = Seat::first(seats).map(|seat| game.rack_points(seat)).collect();
    let time: Vec<_> = Seat::first(seats).map(|seat| game.time_points(seat)).collect();
    let other: Vec<_> =
        (0..seats).map(|seat| totals[seat] - racks[seat] - time[seat] - earned[seat]).collect();
    let sum = |label: &str, points: &[i64]| Line {
        label: label.into(),
        cells: points.iter().map(i64::to_string).collect(),
        kind: LineKind::Sum,
    };
    let extras = [("Other", other), ("Racks", racks), ("Time", time)]
        .into_iter()
        .filter(|(_, points)| points.iter().any(|&points| points != 0));
    lines.extend(extras.map(|(label, points)| sum(label, &points)).chain([sum("Total", &totals)]));
    lines
}

fn words_board(game: &WordGame) -> Vec<Vec<Cell>> {
    let cell = |square: Square| Cell {
        tile: game.board().at(square).map(|laid| story::tile_face(game.config(), laid)),
        is_disabled: game.config().field(square) == Field::Disabled,
    };
    let rows = (0..SIZE).map(|y| Vec::from(Square::line(Direction::Across, y).map(cell)));
    rows.filter(|row| row.iter().any(|cell| !cell.is_disabled)).collect()
}
