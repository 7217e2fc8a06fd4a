//! Holds each move of a game against the best one.

use super::Move;
use super::hint::{Advice, Question};
use super::hosted::{Hosted, Verdict};
use super::job::{Slices, Work};
use crate::Seat;
use crate::game::{Diagnosis, Goal, Judgement, rounded};
use crate::table::{self, Table};
use crate::words::Analysis;
use crate::work::{Progress, SoFar, pause};

/// The share of a review that solving the game from its start takes, where that is done.
const SOLVING_SHARE: f64 = 0.9;
/// A report of the work so far copies all of it, so there are no more than about this many.
const MOST_REPORTS: usize = 32;

/// The moves that stand, each held against the best one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// What the values measure.
    pub goal: Goal,
    /// In the order of play.
    pub decisions: Vec<Decision>,
    /// By seat.
    pub players: Vec<PlayerReview>,
    /// Whether every value is exact rather than an estimate.
    pub exact: bool,
    /// If not, a time limit or an early look has left decisions out, or judged them by a guess.
    pub complete: bool,
}

/// One move, and what it was worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// How many of the log's moves, undone ones too, lead to its position.
    pub upto: usize,
    /// The seat that moved.
    pub seat: Seat,
    /// The move that was made.
    pub action: Move,
    /// The dice or the rack, in a few characters.
    pub situation: String,
    /// The move as people write it.
    pub move_text: String,
    /// `None` where a record does not show the whole rack or the tiles exchanged, or nobody entered the dice.
    pub grade: Option<Grade>,
}

/// A move beside the best one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// What the move was worth.
    pub value: f64,
    /// The best move.
    pub best: Move,
    /// The same, as people write it.
    pub best_text: String,
    /// How much more the best move was worth.
    pub loss: f64,
    /// At dice, for the goal of points: what chance added to the seat's expected total since its
    /// last move.
    pub luck: Option<f64>,
    /// As many of the best moves as the question's `top`.
    pub options: Vec<Advice>,
    /// For a chance to win a word game: half the 95% interval of the loss.
    pub error: Option<f64>,
    pub(crate) exact: bool,
    /// In an endgame, each begins with the best move, the one that was made, or an option.
    pub(crate) lines: Vec<Vec<Move>>,
    pub(crate) diagnosis: Diagnosis,
}

impl Grade {
    /// Whether the move lost more than the error of that figure.
    pub fn is_mistake(&self) -> bool {
        self.loss > self.error.unwrap_or(0.0)
    }
}

/// The sums of one seat. Where it has a `start` and every move a grade, that plus `luck` less `loss` is its final total.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerReview {
    /// The player.
    pub name: String,
    /// The decisions that have a grade.
    pub decisions: usize,
    /// Those that are [mistakes](Grade::is_mistake).
    pub mistakes: usize,
    /// The total that best play expected at the start.
    pub start: Option<f64>,
    /// The sum of the luck.
    pub luck: Option<f64>,
    /// The sum of the losses.
    pub loss: f64,
    /// The points so far.
    pub total: i64,
}

/// Which decisions a review has, and how much it says of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// Those of this seat, or of none.
    Only(Option<Seat>),
    /// All, with no texts, which take as long to write as a decision at dice does to judge.
    Figures,
}

pub(super) struct ReviewWork<G: Hosted> {
    pub(super) table: Table<G>,
    pub(super) question: Question,
    pub(super) analysis: Analysis,
    pub(super) scope: Scope,
}

impl<G: Hosted> Work<Review> for ReviewWork<G> {
    fn guess(&self) -> Option<Review> {
        let guessed = |decision| self.guess_at(&decision);
        let decisions = self.decisions().into_iter().map_while(guessed).collect();
        Some(self.sum_up(decisions, &[], false, false))
    }

    fn run<'a>(&'a self, progress: Progress<'a>, so_far: SoFar<'a, Review>) -> Slices<'a, Review> {
        Box::pin(self.judge_all(progress, so_far))
    }
}

impl<G: Hosted> ReviewWork<G> {
    async fn judge_all(&self, progress: Progress<'_>, so_far: SoFar<'_, Review>) -> Review {
        let (shared, question) = (self.table.shared(), &self.question);
        let opening = self.table.opening().view().filter(|_| question.goal == Goal::Score);
        let mut starts = vec![None; self.table.players().len()];
        for (seat, start) in Seat::first(starts.len()).zip(&mut starts) {
            if let Some(view) = &opening {
                *start =
                    G::expected_total(shared, view, seat, progress.part(0.0, SOLVING_SHARE)).await;
            }
        }
        let has_luck = starts.iter().any(Option::is_some);
        let progress = progress.part(if has_luck { SOLVING_SHARE } else { 0.0 }, 1.0);

        let (all, mut expected) = (self.decisions(), starts.clone());
        let (mut decisions, mut exact) = (Vec::with_capacity(all.len()), true);
        for (index, decision) in all.iter().enumerate() {
            let (mut verdict, seat) = (None, decision.seat.index());
            if G::can_judge(&decision.view, &decision.action) {
                let progress = progress.step(index, all.len());
                // After a move with no grade, luck counts anew from the start of this turn.
                if starts[seat].is_some() && expected[seat].is_none() {
                    expected[seat] =
                        G::expected_total(shared, &decision.view, decision.seat, progress).await;
                }
                verdict =
                    Some(G::judge(shared, decision, question, &self.analysis, progress).await);
            }
            exact &= verdict.as_ref().is_none_or(|(hint, _)| hint.exact);
            decisions.push(self.graded(decision, verdict, &mut expected[seat]));
            progress.set((index + 1) as f64 / all.len() as f64);
            if let Some(report) = so_far.filter(|_| index % all.len().div_ceil(MOST_REPORTS) == 0) {
                let guessed = all[index + 1..].iter().map_while(|later| self.guess_at(later));
                report(self.sum_up(
                    decisions.iter().cloned().chain(guessed).collect(),
                    &[],
                    false,
                    false,
                ));
            }
            pause().await;
        }
        self.sum_up(decisions, &starts, exact, true)
    }

    fn decisions(&self) -> Vec<table::review::Decision<G>> {
        let mut decisions = self.table.decisions();
        decisions.retain(|decision| G::is_decision(&decision.view, &decision.action));
        if let Scope::Only(seat) = self.scope {
            decisions.retain(|decision| Some(decision.seat) == seat);
        }
        decisions
    }

    fn guess_at(&self, decision: &table::review::Decision<G>) -> Option<Decision> {
        let verdict = match G::can_judge(&decision.view, &decision.action) {
            true => Some(G::guess_verdict(self.table.shared(), decision, &self.question)?),
            false => None,
        };
        Some(self.graded(decision, verdict, &mut None))
    }

    /// `expected` is what the seat's last move was worth, and becomes what this one is.
    fn graded(
        &self,
        table::review::Decision { upto, seat, view, action, last, .. }: &table::review::Decision<G>,
        verdict: Option<Verdict>,
        expected: &mut Option<f64>,
    ) -> Decision {
        let text = |write: &dyn Fn() -> String| match self.scope {
            Scope::Figures => String::new(),
            _ => write(),
        };
        let before = expected.take();
        let mut grade = verdict.map(|(hint, Judgement { best, best_value, value, error })| Grade {
            error,
            lines: hint.lines,
            diagnosis: Diagnosis::default(),
            value: tidy(value),
            exact: hint.exact,
            best,
            best_text: text(&|| {
                G::own_move(best).map(|own| G::describe_move(view, &own)).unwrap_or_default()
            }),
            loss: tidy(best_value - value),
            luck: before
                .inspect(|_| *expected = Some(value))
                .map(|before| tidy(best_value - before)),
            options: if self.question.top.is_some() { hint.options } else { Vec::new() },
        });
        if let Some(grade) = grade.as_mut().filter(|_| self.scope != Scope::Figures) {
            let better = G::own_move(grade.best).filter(|_| grade.is_mistake());
            grade.diagnosis = G::diagnose(view, last.as_ref(), action, better.as_ref());
        }
        Decision {
            upto: *upto,
            seat: *seat,
            action: G::any_move(&G::spelled_out(view, action)),
            situation: text(&|| G::describe_view(view)),
            move_text: text(&|| G::describe_move(view, action)),
            grade,
        }
    }

    fn sum_up(
        &self,
        decisions: Vec<Decision>,
        starts: &[Option<f64>],
        exact: bool,
        complete: bool,
    ) -> Review {
        let player = |((seat, player), total): ((usize, &table::Player), i64)| {
            let own = decisions.iter().filter(|decision| decision.seat.index() == seat);
            let grades = own.filter_map(|decision| decision.grade.as_ref());
            let start = starts.get(seat).copied().flatten();
            PlayerReview {
                name: player.name().into(),
                decisions: grades.clone().count(),
                mistakes: grades.clone().filter(|grade| grade.is_mistake()).count(),
                start,
                luck: start.map(|_| tidy(grades.clone().filter_map(|grade| grade.luck).sum())),
                loss: tidy(grades.map(|grade| grade.loss).sum()),
                total,
            }
        };
        let seats = self.table.players().iter().enumerate().zip(self.table.game().totals());
        let players = seats.map(player).collect();
        Review { goal: self.question.goal, decisions, players, exact, complete }
    }
}

/// No value has more than six decimals, so any beyond those are only the error of a sum.
fn tidy(figure: f64) -> f64 {
    rounded(figure * 1e6) as f64 / 1e6
}
