//! What a `review` answers.

use schemars::JsonSchema;
use serde::Serialize;

use super::hint::{HintOption, MoveCommand, Objective};
use super::values::{Named, Vocabulary, Whole};
use crate::game::Mark;
use crate::host::{self, Table};

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Review {
    /// What the values measure.
    objective: Named<Objective>,
    /// The moves that stand, in the order of play.
    decisions: Vec<Decision>,
    /// The `upto` of each move that has no grade, since its record does not show the whole rack.
    ungraded: Vec<usize>,
    /// The sums of each seat.
    players: Vec<PlayerReview>,
    /// Whether every value is exact rather than an estimate.
    exact: bool,
    /// If false, `time_ms` or an early `poll` has left decisions out, or judged them by a guess.
    complete: bool,
}

/// One move, beside the best.
#[derive(Serialize, JsonSchema)]
struct Decision {
    /// What `load` takes to reach its position.
    upto: usize,
    /// The seat that moved.
    seat: Whole,
    /// The move that was made.
    #[serde(rename = "move")]
    action: MoveCommand,
    /// What it was worth under the objective.
    value: f64,
    /// The best move.
    best: MoveCommand,
    /// How much more that was worth.
    loss: f64,
    /// In a word game under `win`: half the 95% interval of the loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<f64>,
    /// Whether the loss is more than its error.
    mistake: bool,
    /// What is remarkable about a move of the word game. Left out if nothing is.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Named<Mark>>>,
    /// The words that make it a `phony`.
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<Vec<String>>,
    /// In an endgame: the best move, and those that are expected to follow it.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<MoveCommand>>,
    /// At dice under `score`: what chance added to the seat's expected total since its last move.
    luck: Option<f64>,
    /// The dice or the rack, for people.
    situation: String,
    /// The move, for people.
    move_text: String,
    /// The best move, for people.
    best_text: String,
    /// The best moves, if the command had `top`.
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<HintOption>>,
}

/// The sums of one seat. In a finished game with nothing `ungraded`, any `start` plus `luck` less `loss` is its `total`.
#[derive(Serialize, JsonSchema)]
struct PlayerReview {
    /// The player.
    name: String,
    /// Its decisions.
    decisions: usize,
    /// Those that lost more than their error.
    mistakes: usize,
    /// At dice under `score`: the total that best play expected at the start.
    start: Option<f64>,
    /// The sum of its luck.
    luck: Option<f64>,
    /// The sum of its losses.
    loss: f64,
    /// Its points so far.
    total: i64,
}

impl Review {
    /// `name` is that of the table, if the command that asked gave it.
    pub(super) fn of(review: host::Review, table: &Table, name: Option<&str>) -> Self {
        let ungraded = review.decisions.iter().filter(|own| own.grade.is_none());
        let ungraded = ungraded.map(|own| own.upto).collect();
        let decision = |own: host::Decision| {
            let mistake = own.grade.as_ref()?.is_mistake();
            let host::Grade {
                value,
                best,
                best_text,
                loss,
                error,
                luck,
                options,
                lines,
                diagnosis,
                ..
            } = own.grade?;
            let marks: Vec<_> = diagnosis.marks.into_iter().map(Named).collect();
            Some(Decision {
                upto: own.upto,
                seat: own.seat.into(),
                action: MoveCommand::new(own.action, table, name),
                value,
                best: MoveCommand::new(best, table, name),
                loss,
                error,
                mistake,
                marks: Some(marks).filter(|own| !own.is_empty()),
                unknown: Some(diagnosis.unknown).filter(|own| !own.is_empty()),
                line: MoveCommand::line(&lines, best, table, name),
                luck,
                situation: own.situation,
                move_text: own.move_text,
                best_text,
                options: (!options.is_empty())
                    .then(|| HintOption::all(&options, &lines, table, name)),
            })
        };
        let player = |own: host::PlayerReview| {
            let host::PlayerReview { name, decisions, mistakes, start, luck, loss, total } = own;
            PlayerReview { name, decisions, mistakes, start, luck, loss, total }
        };
        Self {
            objective: Named(review.goal.into()),
            decisions: review.decisions.into_iter().filter_map(decision).collect(),
            ungraded,
            players: review.players.into_iter().map(player).collect(),
            exact: review.exact,
            complete: review.complete,
        }
    }
}

impl Vocabulary for Mark {
    const TITLE: &str = "Mark";
    const NOUN: &str = "mark";
    const DESCRIPTION: &str = "A play with a word that the list lacks, a move that let one stand, or a \
        mistake where the best move was a bingo.";
    const ALL: &[Self] = &[Self::Phony, Self::MissedChallenge, Self::MissedBingo];

    fn name(self) -> &'static str {
        match self {
            Self::Phony => "phony",
            Self::MissedChallenge => "missed_challenge",
            Self::MissedBingo => "missed_bingo",
        }
    }
}
