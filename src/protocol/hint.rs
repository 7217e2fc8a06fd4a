//! What a `hint` asks for.

use schemars::JsonSchema;
use serde::Deserialize;

use super::error::{Code, Failure};
use super::values::{Named, Vocabulary, Whole};
use crate::words::Effort;

#[derive(Default, Deserialize, JsonSchema)]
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
    /// The most options to list. By default all for dice, and 10 for words.
    top: Option<Whole<1>>,
    /// How much work the objective `win` may do in a word game. By default 10.
    effort: Option<AnyEffort>,
}

pub(super) type AnyEffort = Whole<1, { Effort::MOST }>;

/// An objective with what it needs.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Score,
    Win,
    Target(u32),
}

impl Question {
    pub(super) fn goal(&self) -> Result<Goal, Failure> {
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

    pub(super) fn top(&self) -> Option<usize> {
        self.top.map(Whole::count)
    }

    pub(super) fn effort(&self) -> Effort {
        self.effort.map_or_else(Effort::default, |effort| Effort::new(effort.0))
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
        and for words a move's points plus the worth of the tiles that it keeps. `win` is the chance \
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
