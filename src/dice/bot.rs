//! The computer players.

use std::cmp::Reverse;

use super::general::{Advice, Hold, Move, View};
use super::solver::odds::Pars;
use super::solver::{Evaluator, Rounding, Solvers, rank_moves};
use super::stage::RowEntry;
use crate::chance::Chance;
use crate::game::Goal;

/// A computer player. They are listed from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Makes any legal move.
    Random,
    /// Writes each first roll where it pays most.
    Greedy,
    /// Plays like `Medium`, but errs in close calls.
    Easy,
    /// Gets the odds of each turn right, and judges later turns by a rule of thumb.
    Medium,
    /// Plays for the best expected total.
    Optimal,
    /// Plays for the best chance to win.
    Champion,
}

/// A row's *par* is what a turn spent on it earns on average. `easy` and `medium` take filling a
/// row to cost this share of its par.
const CAUTION: f64 = 0.25;
/// The most points by which `easy` overrates a move. So it errs in close calls, not plain ones.
const EASY_ERROR: f64 = 16.5;

impl Bot {
    pub(crate) const ALL: &[Self] =
        &[Self::Random, Self::Greedy, Self::Easy, Self::Medium, Self::Optimal, Self::Champion];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Optimal => "optimal",
            Self::Champion => "champion",
        }
    }

    pub(super) fn choose(self, solvers: &Solvers, view: &View, chance: &mut Chance) -> Move {
        if view.dice.is_empty() {
            return Move::Roll(Hold::NONE);
        }
        let by_rule_of_thumb = || {
            let rule = RuleOfThumb {
                pars: solvers.pars(),
                is_last_row: view.card().stage().open_count() == 1,
            };
            rank_moves(view.decision(), &rule, Rounding::points_beyond(0))
        };
        let best = |ranked: Vec<Advice>| ranked.first().map(|advice| advice.action);
        let chosen = match self {
            Self::Random => view.moves().nth(chance.below(view.moves().count() as u32) as usize),
            Self::Greedy => {
                let best = view.open().min_by_key(|&(_, points)| Reverse(points));
                best.map(|(slot, _)| Move::Score(slot))
            }
            Self::Easy => best_after_misjudging(&by_rule_of_thumb(), chance),
            Self::Medium => best(by_rule_of_thumb()),
            Self::Optimal => best(solvers.odds(view, Goal::Score).options),
            Self::Champion => best(solvers.odds(view, Goal::Win).options),
        };
        chosen.expect("a view always has a legal move")
    }
}

/// Gets the odds of this turn right, and judges later turns by a rule of thumb.
struct RuleOfThumb<'a> {
    pars: &'a Pars,
    is_last_row: bool,
}

impl Evaluator for RuleOfThumb<'_> {
    type Value = f64;

    fn after(&self, entry: RowEntry, rolls_left: u8) -> f64 {
        let saved =
            if self.is_last_row { 0.0 } else { f64::from(rolls_left) * self.pars.saved_roll };
        saved - if entry.repeat { 0.0 } else { CAUTION * self.pars.par(entry.slot) }
    }
}

fn best_after_misjudging(ranked: &[Advice], chance: &mut Chance) -> Option<Move> {
    let misjudge = |advice: &Advice| {
        let error = EASY_ERROR * f64::from(chance.below(1001)) / 1000.0;
        (advice.action, advice.value + error)
    };
    ranked.iter().map(misjudge).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
}
