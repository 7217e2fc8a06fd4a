//! The box that takes a turn of real dice by its points alone.

use std::collections::BTreeSet;

use ratatui::crossterm::event::KeyCode;

use super::canvas::sentence;
use super::text_field::TextField;
use crate::cli::score_sheet::story::row_label;
use crate::dice::general::{DiceGame, Move, Slot};
use crate::text::{join, printable};

/// No row pays more at once.
const POINTS_DIGITS: usize = 4;
/// A move holds its rolls in a byte.
const ROLLS_DIGITS: usize = 2;

pub(super) struct PointsForm {
    slot: Slot,
    pub(super) label: String,
    description: String,
    /// The points come first.
    fields: Vec<Field>,
    focus: usize,
    /// Why the table refused it.
    refusal: Option<String>,
}

struct Field {
    kind: Kind,
    question: String,
    answer: TextField,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Points,
    Extra,
    RollsLeft,
}

impl PointsForm {
    /// It asks only what the rules leave open.
    pub(super) fn new(game: &DiceGame, slot: Slot) -> Self {
        let entries = || game.possible_entries().filter(|entry| entry.slot == slot);
        let points: BTreeSet<_> = entries().map(|entry| entry.points).collect();
        let extras: BTreeSet<_> = entries().map(|entry| entry.extra).collect();
        let field = |kind, question, offered: Option<u32>| {
            let offered = offered.map(|own| own.to_string()).unwrap_or_default();
            Field { kind, question, answer: TextField::offering(offered) }
        };
        let only_gain = points.last().copied().filter(|_| points.range(1..).count() == 1);
        let mut fields =
            vec![field(Kind::Points, format!("Points ({})", runs(&points)), only_gain)];
        if extras.len() > 1 {
            let question = format!("Extra points, if it was a joker ({})", runs(&extras));
            fields.push(field(Kind::Extra, question, None));
        }
        let saved = game.view().map(|view| view.card().saved_rolls().into());
        if game.rules().saves_rolls && game.rolls_left() > 1 {
            let question = format!("Rolls left, with saved ones (0 to {})", game.rolls_left() - 1);
            fields.push(field(Kind::RollsLeft, question, saved));
        }
        let (label, description) = (row_label(game.rules(), slot), game.rules().describe(slot));
        Self { slot, label, description, fields, focus: 0, refusal: None }
    }

    /// Returns the move, once Enter is pressed in the last field.
    pub(super) fn press(&mut self, key: KeyCode) -> Option<Move> {
        let (last, field) = (self.fields.len() - 1, &mut self.fields[self.focus]);
        self.refusal = None;
        match key {
            KeyCode::Char('0'..='9') | KeyCode::Backspace => {
                let is_rolls = field.kind == Kind::RollsLeft;
                field.answer.edit(key, if is_rolls { ROLLS_DIGITS } else { POINTS_DIGITS });
            }
            KeyCode::Enter if self.number::<u32>(Kind::Points).is_none() => self.focus = 0,
            KeyCode::Enter if self.focus == last => {
                return Some(Move::Write {
                    slot: self.slot,
                    points: self.number(Kind::Points)?,
                    extra: self.number(Kind::Extra),
                    rolls_left: self.number(Kind::RollsLeft),
                });
            }
            KeyCode::Enter | KeyCode::Tab | KeyCode::Down => self.focus = last.min(self.focus + 1),
            KeyCode::BackTab | KeyCode::Up => self.focus = self.focus.saturating_sub(1),
            _ => {}
        }
        None
    }

    /// The answers stay, and the next key in a field replaces its answer.
    pub(super) fn refuse(&mut self, why: &str) {
        for field in &mut self.fields {
            field.answer = TextField::offering(field.answer.text());
        }
        (self.focus, self.refusal) = (0, Some(sentence(&printable(why))));
    }

    pub(super) fn text(&self) -> String {
        let line = |(place, field): (usize, &Field)| {
            let (mark, cursor) = if place == self.focus { ('>', "_") } else { (' ', " ") };
            format!("{mark} {}: {}{cursor}\n", field.question, field.answer.text())
        };
        let fields: String = self.fields.iter().enumerate().map(line).collect();
        let refusal = self.refusal.as_ref().map(|why| format!("\n{why}.")).unwrap_or_default();
        format!("{}\n\n{fields}{refusal}", self.description)
    }

    fn number<T: std::str::FromStr>(&self, kind: Kind) -> Option<T> {
        self.fields.iter().find(|field| field.kind == kind)?.answer.text().parse().ok()
    }
}

/// `0, 5 to 30`.
fn runs(numbers: &BTreeSet<u32>) -> String {
    let numbers = Vec::from_iter(numbers.iter().copied());
    join(numbers.chunk_by(|&one, &next| one + 1 == next).map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => join(run),
    }))
}
