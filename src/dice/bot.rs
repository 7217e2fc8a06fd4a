//! The computer players.

use std::cmp::Reverse;

use super::rules::UPPER_ROWS;
use super::solver::{Outlook, Payouts, rank_moves};
use super::stage::Entry;
use super::{Move, View};
use crate::chance::Chance;

/// A computer player. They are listed from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Greedy,
    Easy,
    Medium,
    Optimal,
}

/// Both are tuned to the mean totals in `docs/rules.md`.
const EASY: Temper = Temper { caution: 0.1, upper_zeal: 0.0 };
const MEDIUM: Temper = Temper { caution: 0.8, upper_zeal: 0.0 };

impl Bot {
    pub(crate) const ALL: &[Self] =
        &[Self::Random, Self::Greedy, Self::Easy, Self::Medium, Self::Optimal];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Optimal => "optimal",
        }
    }

    pub(super) fn choose(self, view: &View, chance: &mut Chance) -> Move {
        let chosen = match self {
            Self::Random => view.moves().nth(chance.below(view.moves().count() as u32) as usize),
            Self::Greedy => {
                let best = view.open().min_by_key(|&(_, points)| Reverse(points));
                best.map(|(row, _)| Move::Score(row))
            }
            Self::Easy => EASY.choose(view),
            Self::Medium => MEDIUM.choose(view),
            Self::Optimal => view.hint().first().map(|advice| advice.action),
        };
        chosen.expect("a view always has a legal move")
    }
}

/// A player who gets the odds of this turn right and judges later turns by rule of thumb.
#[derive(Clone, Copy)]
struct Temper {
    /// The share of a row's par that filling the row is felt to cost.
    caution: f64,
    /// What each upper point counts for beside itself, for the sake of the bonus.
    upper_zeal: f64,
}

impl Temper {
    fn choose(self, view: &View) -> Option<Move> {
        let outlook = RuleOfThumb { temper: self, payouts: Payouts::of(view.rules()) };
        rank_moves(view, &outlook).first().map(|advice| advice.action)
    }
}

struct RuleOfThumb {
    temper: Temper,
    payouts: &'static Payouts,
}

impl Outlook for RuleOfThumb {
    type Worth = f64;

    fn after(&self, entry: Entry) -> f64 {
        if entry.repeat {
            return 0.0;
        }
        let par = self.payouts.par(entry.slot);
        let zeal = if entry.slot < UPPER_ROWS { self.temper.upper_zeal } else { 0.0 };
        zeal * (f64::from(entry.points) - par) - self.temper.caution * par
    }
}
