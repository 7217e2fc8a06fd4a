//! What a `review` answers.

use schemars::JsonSchema;
use serde::Serialize;

use super::hint::{HintOption, MoveCommand, Objective};
use super::values::{Named, Whole};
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
    /// Those that lost anything.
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
            let host::Grade { value, best, best_text, loss, luck, options, .. } = own.grade?;
            Some(Decision {
                upto: own.upto,
                seat: own.seat.into(),
                action: MoveCommand::new(own.action, table, name),
                value,
                best: MoveCommand::new(best, table, name),
                loss,
                luck,
                situation: own.situation,
                move_text: own.move_text,
                best_text,
                options: (!options.is_empty()).then(|| HintOption::all(&options, table, name)),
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
