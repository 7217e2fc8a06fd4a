//! What a hint is asked, and what it answers.

use std::time::Duration;

use super::Move;
use super::hosted::Hosted;
use super::job::{Slices, Work};
use crate::game::Goal;
use crate::words::{Analysis, Effort};
use crate::work::{Progress, SoFar};

/// What a hint or a review is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// What the values measure.
    pub goal: Goal,
    /// The most moves to list. By default a hint lists all at dice and 10 at words, and a review
    /// lists none.
    pub top: Option<usize>,
    /// How much work a search for the win may do in a word game.
    pub effort: Effort,
    /// How long it may take. The answer is then the best so far, and not exact if that cut it short.
    pub time_limit: Option<Duration>,
}

impl Question {
    /// With no limit on time, and the defaults otherwise.
    pub fn new(goal: Goal) -> Self {
        Self { goal, ..Self::default() }
    }

    pub(super) fn top_or(&self, usual: usize) -> usize {
        self.top.unwrap_or(usual).max(1)
    }
}

/// The best moves of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What the values measure.
    pub goal: Goal,
    /// At least one move, best first.
    pub options: Vec<Advice>,
    /// Whether the values are exact rather than estimates.
    pub exact: bool,
    /// Each begins with the move of an option.
    pub(crate) lines: Vec<Vec<Move>>,
}

impl Hint {
    /// In the endgame of a word game: an option's move, and the moves that are expected to follow it.
    pub fn line(&self, action: Move) -> Option<&[Move]> {
        line_of(&self.lines, action)
    }
}

pub(crate) fn line_of(lines: &[Vec<Move>], action: Move) -> Option<&[Move]> {
    lines.iter().find(|line| line[0] == action).map(Vec::as_slice)
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub action: Move,
    /// What it is worth for the goal.
    pub value: f64,
    /// The points of a play in a word game.
    pub points: Option<i64>,
    /// In the endgame of a word game, the final lead that it brings.
    pub margin: Option<i64>,
    /// For a chance to win a word game: half its 95% interval.
    pub error: Option<f64>,
}

/// A legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// The move.
    pub action: Move,
    /// What a row or a play would get.
    pub points: Option<i64>,
}

pub(super) struct HintWork<G: Hosted> {
    pub(super) shared: G::Shared,
    pub(super) view: G::View,
    pub(super) question: Question,
    pub(super) analysis: Analysis,
}

impl<G: Hosted> Work<Hint> for HintWork<G> {
    fn guess(&self) -> Option<Hint> {
        G::guess(&self.shared, &self.view, &self.question)
    }

    fn run<'a>(&'a self, progress: Progress<'a>, so_far: SoFar<'a, Hint>) -> Slices<'a, Hint> {
        Box::pin(G::hint(
            &self.shared,
            &self.view,
            &self.question,
            &self.analysis,
            progress,
            so_far,
        ))
    }
}
