//! Names the habits that could be behind a mistake at dice.

use super::Face;
use super::face_counts::FaceCounts;
use super::general::{Move, Slot, View};
use crate::game::{Diagnosis, Habit};

const FACES: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

impl View {
    /// A roll of real dice must say what it holds.
    pub(super) fn diagnose(&self, action: Move, better: Option<Move>) -> Diagnosis {
        let (rules, row) = (self.rules(), slot_of(action));
        let kind = match self.card().rolls(rules).saturating_sub(self.rolls_left()) {
            _ if row.is_some() => "row",
            ..=1 => "first hold",
            2 => "second hold",
            _ => "later hold",
        };
        let filled = rules.rows().len() - self.card().stage().open_count();
        let stage = ["early game", "middle game", "late game"][3 * filled / rules.rows().len()];
        let habits = better.map(|better| match row {
            Some(slot) => self.habits_in_writing(slot, better),
            None => self.habits_in_holding(action, better),
        });
        let row = row.map(|slot| self.row_name(slot).into());
        Diagnosis {
            kind,
            stage,
            row,
            habits: habits.unwrap_or_default(),
            marks: Vec::new(),
            unknown: Vec::new(),
        }
    }

    fn habits_in_writing(&self, slot: Slot, better: Move) -> Vec<Habit> {
        let pays = |slot| self.open().any(|(own, points)| own == slot && points > 0);
        let own = match pays(slot) {
            true => format!("Takes {} too early", self.row_name(slot)),
            false => format!("Gives up {} too early", self.row_name(slot)),
        };
        let missed = match slot_of(better) {
            None => Habit::broad("Stops with rolls left"),
            Some(other) if pays(other) => {
                Habit::broad(format!("Passes up {}", self.row_name(other)))
            }
            Some(other) => Habit::broad(format!("Will not give up {}", self.row_name(other))),
        };
        vec![Habit::narrow(own), missed]
    }

    fn habits_in_holding(&self, action: Move, better: Move) -> Vec<Habit> {
        let (kept, best) = (self.kept_by(action), self.kept_by(better));
        let mut habits = Vec::new();
        for (face, name) in Face::ALL.into_iter().zip(FACES) {
            match (kept.count(face), best.count(face)) {
                (..2, 2..) => habits.extend([
                    Habit::narrow(format!("Breaks up a pair of {name}")),
                    Habit::broad("Breaks up pairs"),
                ]),
                (own, right) if own > right => {
                    habits.push(Habit::narrow(format!("Keeps {name} that are better rolled")));
                }
                (own, right) if own < right && !is_run(best) => {
                    habits.push(Habit::narrow(format!("Rolls {name} that are better kept")));
                }
                _ => {}
            }
        }
        let pairs =
            |keep: FaceCounts| Face::ALL.into_iter().filter(|&own| keep.count(own) > 1).count();
        let shapes = [
            (is_run(best) && !is_run(kept), "Gives up on a straight"),
            (is_run(kept) && !is_run(best), "Chases a straight"),
            (pairs(kept) > 1 && pairs(best) == 1, "Keeps two pairs where one is better"),
        ];
        habits
            .extend(shapes.into_iter().filter(|shape| shape.0).map(|shape| Habit::narrow(shape.1)));
        habits.push(match slot_of(better) {
            Some(slot) => {
                Habit::narrow(format!("Rolls on instead of taking {}", self.row_name(slot)))
            }
            None if kept.contains(best) => Habit::broad("Keeps too many dice"),
            None if best.contains(kept) => Habit::broad("Keeps too few dice"),
            None => Habit::broad("Keeps the wrong dice"),
        });
        habits
    }

    /// Writing a row keeps them all.
    fn kept_by(&self, action: Move) -> FaceCounts {
        match action {
            Move::Roll(hold) | Move::Enter { hold: Some(hold), .. } => {
                FaceCounts::of(hold.kept(self.dice))
            }
            _ => self.dice.into(),
        }
    }

    fn row_name(&self, slot: Slot) -> &str {
        let row = &self.rules().rows()[slot];
        if row.label().trim().is_empty() { row.name() } else { row.label() }
    }
}

fn slot_of(action: Move) -> Option<Slot> {
    match action {
        Move::Score(slot) | Move::Write { slot, .. } => Some(slot),
        Move::Roll(_) | Move::Enter { .. } => None,
    }
}

/// Whether it is a start on a straight: three faces or more, and no two alike.
fn is_run(keep: FaceCounts) -> bool {
    keep.faces().count() >= 3 && Face::ALL.into_iter().all(|face| keep.count(face) <= 1)
}
