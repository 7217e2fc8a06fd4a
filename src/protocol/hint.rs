//! What a `hint` or a `review` asks for, and the moves that a `hint` or `moves` lists.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::error::{Code, Failure};
use super::step::{Move, notation};
use super::values::{AnyEffort, Named, Vocabulary, Whole};
use super::words::analysis::{self, Candidates, Plies};
use crate::host::{self, GameTable, Goal, Table};
use crate::words::{Analysis, Effort};

#[derive(Deserialize, JsonSchema)]
#[schemars(inline, extend("not" = { "anyOf": [
    {
        "required": ["objective"],
        "patternProperties": { "^objective$": { "const": "target" }, "^target$": { "type": "null" } },
    },
    {
        "required": ["target"],
        "patternProperties": {
            "^objective$": { "not": { "const": "target" } },
            "^target$": { "not": { "type": "null" } },
        },
    },
] }))]
pub(crate) struct Question {
    /// What to play for. By default `score`.
    objective: Option<Named<Objective>>,
    /// The final total to reach or pass. The objective `target` needs it, and no other takes it.
    target: Option<Whole>,
    /// The most options to list. By default a hint lists all for dice and 10 for words, and a review none.
    top: Option<Whole<1>>,
    /// How much work the objective `win` may do in a word game. By default 10.
    effort: Option<AnyEffort>,
    /// Under `win` in a word game: the moves to compare, as commands or in notation, or how many of the
    /// best by `score`. By default the search picks them.
    candidates: Option<Candidates>,
    /// Likewise: how many moves to look past each. By default the search decides.
    plies: Option<Plies>,
    /// Likewise, for a hint: tiles that the next player is known to hold.
    known: Option<String>,
    /// Answer within so many milliseconds, with the best found by then. By default there is no limit.
    time_ms: Option<Whole>,
    /// Whether to answer at once with a `job`, and work on beside later commands. By default false.
    background: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Hint {
    /// What the values measure.
    objective: Named<Objective>,
    /// The first option's move.
    best: MoveCommand,
    /// The moves, best first. Equal ones come in the order of `moves`.
    pub(super) options: Vec<HintOption>,
    /// Whether the values are exact rather than estimates.
    pub(super) exact: bool,
}

/// A move as a command, to send back as it is.
#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct MoveCommand {
    #[serde(flatten)]
    action: Move,
    /// The table, if the command that asked named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<String>,
}

/// A legal move and its value.
#[derive(Serialize, JsonSchema)]
pub(crate) struct HintOption {
    /// The move.
    #[serde(rename = "move")]
    action: MoveCommand,
    /// What the move is worth under the hint's objective, rounded to four decimals, or to six for a
    /// chance at dice.
    value: f64,
    /// The points of a play in a word game.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
    /// In the endgame of a word game, under `win`: the final lead that the move brings. It is an
    /// estimate unless the hint is exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<i64>,
    /// In a word game, under `win`: half the 95% interval of the value.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<f64>,
    /// In its endgame: the move, and those that are expected to follow it to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<MoveCommand>>,
    /// A play of the word game as players write it, such as `8D RETAINs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
}

/// A legal move and its points.
#[derive(Serialize, JsonSchema)]
pub(crate) struct LegalMove {
    /// The move.
    #[serde(rename = "move")]
    action: MoveCommand,
    /// What a row or a play would get, which may be 0. Other moves have no `points`.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
    /// A play of the word game as players write it, such as `8D RETAINs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
}

impl Question {
    pub(super) fn translate(&self) -> Result<host::Question, Failure> {
        Ok(host::Question {
            goal: self.goal()?,
            top: self.top.map(Whole::count),
            effort: self.effort.map_or_else(Effort::default, |effort| Effort::new(effort.0)),
            time_limit: self.time_ms.map(|time| Duration::from_millis(time.0.into())),
        })
    }

    pub(super) fn take_analysis(&mut self, table: &Table) -> Result<Analysis, Failure> {
        let given = [
            ("candidates", self.candidates.is_some()),
            ("plies", self.plies.is_some()),
            ("known", self.known.is_some()),
        ];
        match (given.into_iter().find(|field| field.1), &table.game) {
            (None, _) => Ok(Analysis::default()),
            (_, GameTable::Words(own, _)) if self.goal()? == Goal::Win => {
                analysis::translate(own, self.candidates.take(), self.plies, self.known.as_deref())
            }
            (Some((field, _)), _) => {
                let message = format!("{field} needs a word game and \"objective\":\"win\"");
                Err(Failure::new(Code::InvalidValue, message).in_field(field))
            }
        }
    }

    /// Moves and tiles belong to one position.
    pub(super) fn check_fits_every_move(&self) -> Result<(), Failure> {
        let (field, message) = match self {
            Self { known: Some(_), .. } => ("known", "known is for a hint, not a review"),
            Self { candidates: Some(Candidates::These(_)), .. } => {
                ("candidates", "a review takes a number of candidates, not a list")
            }
            _ => return Ok(()),
        };
        Err(Failure::new(Code::InvalidValue, message).in_field(field))
    }

    pub(super) fn is_background(&self) -> bool {
        self.background == Some(true)
    }

    /// Whether its caller waits for a search, and not for a look at solved values.
    pub(super) fn is_search(&self) -> bool {
        !self.is_background() && self.goal().is_ok_and(|goal| goal != Goal::Score)
    }

    fn goal(&self) -> Result<Goal, Failure> {
        let refuse = |code, message| Err(Failure::new(code, message).in_field("target"));
        match (self.objective.map_or(Objective::Score, |named| named.0), self.target) {
            (Objective::Score, None) => Ok(Goal::Score),
            (Objective::Win, None) => Ok(Goal::Win),
            (Objective::Target, Some(target)) => Ok(Goal::Target(target.0)),
            (Objective::Target, None) => refuse(
                Code::MissingField,
                "the objective \"target\" needs a total to reach, such as \"target\":250",
            ),
            (_, Some(_)) => refuse(Code::InvalidValue, "a target needs \"objective\":\"target\""),
        }
    }
}

// In all of these, `name` is that of the table, if the command that asked gave it.

impl MoveCommand {
    pub(super) fn new(action: host::Move, table: &Table, name: Option<&str>) -> Self {
        Self { action: Move::of(action, table), table: name.map(Into::into) }
    }

    /// The one of `lines` that begins with `action`.
    pub(super) fn line(
        lines: &[Vec<host::Move>],
        action: host::Move,
        table: &Table,
        name: Option<&str>,
    ) -> Option<Vec<Self>> {
        Some(host::line_of(lines, action)?.iter().map(|&own| Self::new(own, table, name)).collect())
    }
}

impl Hint {
    pub(super) fn of(hint: &host::Hint, table: &Table, name: Option<&str>) -> Self {
        let options = HintOption::all(&hint.options, &hint.lines, table, name);
        let (objective, best) = (Named(hint.goal.into()), options[0].action.clone());
        Self { objective, best, options, exact: hint.exact }
    }
}

impl HintOption {
    pub(super) fn all(
        options: &[host::Advice],
        lines: &[Vec<host::Move>],
        table: &Table,
        name: Option<&str>,
    ) -> Vec<Self> {
        let option = |&host::Advice { action, value, points, margin, error }: &_| Self {
            action: MoveCommand::new(action, table, name),
            value,
            points,
            margin,
            error,
            line: MoveCommand::line(lines, action, table, name),
            notation: notation(action, table),
        };
        options.iter().map(option).collect()
    }
}

impl LegalMove {
    pub(super) fn all(moves: &[host::LegalMove], table: &Table, name: Option<&str>) -> Vec<Self> {
        let legal = |&host::LegalMove { action, points }: &_| Self {
            action: MoveCommand::new(action, table, name),
            points,
            notation: notation(action, table),
        };
        moves.iter().map(legal).collect()
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Objective {
    Score,
    Win,
    Target,
}

impl From<Goal> for Objective {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Score => Self::Score,
            Goal::Win => Self::Win,
            Goal::Target(_) => Self::Target,
        }
    }
}

impl Vocabulary for Objective {
    const TITLE: &str = "Objective";
    const NOUN: &str = "objective";
    const DESCRIPTION: &str = "What a hint plays for. `score` is the expected final total for dice, \
        and for words a move's points plus the value of the tiles that it keeps. `win` is the chance \
        to win, with a tie shared. `target`, for dice, is the chance to reach a final total.";
    const ALL: &[Self] = &[Self::Score, Self::Win, Self::Target];

    fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Win => "win",
            Self::Target => "target",
        }
    }
}
