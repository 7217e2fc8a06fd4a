//! Where a player's losses lie, and the habits behind them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Decision, Mistake, Points};
use crate::game::Habit;

/// A narrow habit is named before a broad one unless it has less than this share of its cost.
const NARROW_ENOUGH: f64 = 0.6;

/// What the decisions of one player add up to. Its size does not grow with the games.
#[derive(Clone, Default)]
pub(super) struct Tally {
    kinds: BTreeMap<String, Share>,
    rows: BTreeMap<String, Share>,
    stages: BTreeMap<String, Share>,
    /// By all the habits that could explain them.
    mistakes: BTreeMap<Vec<Habit>, Mistakes>,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Lessons {
    pub(crate) by_kind: Vec<Share>,
    /// A hold counts for the row that its turn ended in.
    pub(crate) by_row: Vec<Share>,
    pub(crate) by_stage: Vec<Share>,
    /// The costliest first. Each mistake counts for just one.
    pub(crate) habits: Vec<Lesson>,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Share {
    pub(crate) name: String,
    decisions: u64,
    mistakes: u64,
    pub(crate) loss: Points,
}

#[derive(Clone, Serialize)]
pub(crate) struct Lesson {
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) mistakes: Mistakes,
    pub(crate) loss_a_game: Points,
}

#[derive(Clone, Serialize)]
pub(crate) struct Mistakes {
    pub(crate) count: u64,
    loss: Points,
    /// The worst.
    pub(crate) example: Mistake,
}

impl Tally {
    /// `decisions` are the player's own in one game.
    pub(super) fn add(&mut self, file: &str, decisions: &[&Decision]) {
        let mut row = None;
        for decision in decisions.iter().rev() {
            let diagnosis = &decision.diagnosis;
            row = diagnosis.row.as_deref().or(row);
            for (shares, name) in [
                (&mut self.kinds, Some(diagnosis.kind)),
                (&mut self.rows, row),
                (&mut self.stages, Some(diagnosis.stage)),
            ] {
                let Some(name) = name else { continue };
                let share = shares.entry(name.into()).or_default();
                share.decisions += 1;
                share.mistakes += u64::from(decision.mistake);
                share.loss = share.loss + decision.loss;
            }
            if decision.mistake {
                let example = Mistake { file: file.into(), decision: (*decision).clone() };
                let one = Mistakes { count: 1, loss: decision.loss, example };
                let mut habits = diagnosis.habits.clone();
                habits.sort();
                habits.dedup();
                self.mistakes.entry(habits).and_modify(|sum| sum.add(&one)).or_insert(one);
            }
        }
    }

    pub(super) fn lessons(&self, games: u64) -> Lessons {
        let costliest_first = |shares: &BTreeMap<String, Share>| {
            let named = |(name, own): (&String, &Share)| Share { name: name.clone(), ..*own };
            let mut shares: Vec<_> = shares.iter().map(named).collect();
            shares.sort_by_key(|share| Reverse(share.loss));
            shares
        };
        Lessons {
            by_kind: costliest_first(&self.kinds),
            by_row: costliest_first(&self.rows),
            by_stage: costliest_first(&self.stages),
            habits: self.habits(games),
        }
    }

    /// Takes the habit that explains most of the loss, and then does so again for the mistakes
    /// that are left.
    fn habits(&self, games: u64) -> Vec<Lesson> {
        let (mut left, mut lessons) = (Vec::from_iter(&self.mistakes), Vec::new());
        while let Some(habit) = likeliest(&left) {
            let mut explained = left.extract_if(.., |(habits, _)| habits.contains(habit));
            let mut mistakes = explained.next().expect("some mistake has it").1.clone();
            explained.for_each(|(_, more)| mistakes.add(more));
            let loss_a_game = (f64::from(mistakes.loss) / games as f64).into();
            lessons.push(Lesson { name: habit.name.clone(), mistakes, loss_a_game });
        }
        lessons.sort_by_key(|lesson| Reverse(lesson.mistakes.loss));
        lessons
    }
}

fn likeliest<'a>(mistakes: &[(&'a Vec<Habit>, &Mistakes)]) -> Option<&'a Habit> {
    let mut costs = BTreeMap::<_, f64>::new();
    for &(habits, sum) in mistakes {
        for habit in habits {
            let weight = if habit.is_broad { NARROW_ENOUGH } else { 1.0 };
            *costs.entry(habit).or_default() += weight * f64::from(sum.loss);
        }
    }
    costs.into_iter().rev().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(habit, _)| habit)
}

impl Mistakes {
    fn add(&mut self, other: &Self) {
        (self.count, self.loss) = (self.count + other.count, self.loss + other.loss);
        if other.example.decision.loss > self.example.decision.loss {
            self.example = other.example.clone();
        }
    }
}
