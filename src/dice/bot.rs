//! The computer players.

use std::cmp::Reverse;

use super::solver::{Outlook, Payouts, Scale, rank_moves};
use super::stage::Entry;
use super::{Advice, Move, View};
use crate::chance::Chance;

/// A computer player. They are listed from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Greedy,
    Easy,
    Medium,
    Optimal,
    Champion,
}

/// The share of a row's par that `easy` and `medium` feel it costs to fill that row.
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

    pub(super) fn choose(self, view: &View, chance: &mut Chance) -> Move {
        let chosen = match self {
            Self::Random => view.moves().nth(chance.below(view.moves().count() as u32) as usize),
            Self::Greedy => {
                let best = view.open().min_by_key(|&(_, points)| Reverse(points));
                best.map(|(row, _)| Move::Score(row))
            }
            Self::Easy => best_after_misjudging(&RuleOfThumb::rank_moves(view), chance),
            Self::Medium => RuleOfThumb::rank_moves(view).first().map(|advice| advice.action),
            Self::Optimal => view.hint().first().map(|advice| advice.action),
            Self::Champion => view.odds_to_win().options.first().map(|advice| advice.action),
        };
        chosen.expect("a view always has a legal move")
    }
}

/// Gets the odds of this turn right, and judges later turns by a rule of thumb.
struct RuleOfThumb(&'static Payouts);

impl RuleOfThumb {
    fn rank_moves(view: &View) -> Vec<Advice> {
        rank_moves(view, &Self(Payouts::of(view.rules())), Scale::points_beyond(0))
    }
}

impl Outlook for RuleOfThumb {
    type Worth = f64;

    fn after(&self, entry: Entry) -> f64 {
        if entry.repeat { 0.0 } else { -CAUTION * self.0.par(entry.slot) }
    }
}

fn best_after_misjudging(ranked: &[Advice], chance: &mut Chance) -> Option<Move> {
    let misjudge = |advice: &Advice| {
        let error = EASY_ERROR * f64::from(chance.below(1001)) / 1000.0;
        (advice.action, advice.value + error)
    };
    ranked.iter().map(misjudge).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
}
