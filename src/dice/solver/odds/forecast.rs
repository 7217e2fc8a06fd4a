//! The chance that each way to end this turn leaves.

use super::case::{Branch, Case, Fork};
use super::chase::{Aim, Chase, most_to_come};
use super::curve::Curve;
use super::duel::{DUEL_ROWS, Duel};
use super::estimate::Estimate;
use super::store::{self, LATE_ROWS};
use crate::cache::Cache;
use crate::dice::Card;
use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::MAX_ROWS;
use crate::dice::solver::choices::Outlook;
use crate::dice::solver::{Vectors, banked};
use crate::dice::stage::Entry;

/// No row takes more in one turn.
const MOST_POINTS: usize = FIVE_ALIKE_POINTS as usize;

pub(super) struct Forecast {
    /// By row, by whether a joker earns extra, and by points.
    chances: Box<[[[f32; MOST_POINTS + 1]; 2]; MAX_ROWS]>,
    pub(super) is_exact: bool,
}

impl Forecast {
    /// For a final total of `total` or more. So many `sharers` split the prize for just that total.
    pub(super) fn of_chase(
        card: &Card,
        total: u32,
        sharers: usize,
        cache: Option<&dyn Cache>,
    ) -> Self {
        let (case, rules) = (Case::of(card), card.stage().rules);
        let need = i64::from(total) - i64::from(banked(card));
        if !(0..=most_to_come(case).into()).contains(&need) {
            return Self::new(case, |_| (), |(), _| f32::from(need < 0));
        }
        let follow = |chase: &Chase| {
            let chance = |curve: &&Curve, earned| curve.at(need as i32 - earned);
            Self::new(case, |branch| chase.curve(branch.case), chance)
        };
        match case.stage.open_count() {
            ..=LATE_ROWS => follow(store::late(rules, sharers)),
            _ => store::with_chase(Aim { rules, total: Some(total), sharers }, cache, follow),
        }
    }

    /// For the mover's share of the win.
    pub(super) fn of_race(mover: &Card, mut rivals: Vec<&Card>, cache: Option<&dyn Cache>) -> Self {
        let highest = rivals.iter().map(|rival| rival.total()).max().unwrap_or(0);
        // A full card that another has passed no longer matters.
        rivals.retain(|rival| !rival.is_finished() || rival.total() >= highest.max(mover.total()));
        let case = Case::of(mover);
        let is_short = |card: &Card| card.stage().open_count() <= DUEL_ROWS;
        match rivals[..] {
            _ if rivals.iter().all(|rival| rival.is_finished()) => {
                let total = rivals.first().map_or(0, |rival| rival.total());
                Self::of_chase(mover, total, rivals.len(), cache)
            }
            [rival] if is_short(mover) && is_short(rival) => {
                let duel = Duel::new(Vectors::fastest().level, case, Case::of(rival));
                let need = banked(rival) as i32 - banked(mover) as i32;
                let after = |branch: &Branch| duel.after(branch, &(need..=need));
                Self::new(case, after, |curve, earned| curve.at(need - earned))
            }
            _ => {
                let estimate = Estimate::new(mover, &rivals);
                let share = |&prospect: &_, earned| estimate.share(prospect, earned);
                let after = |branch: &Branch| estimate.prospect(branch.case);
                Self { is_exact: false, ..Self::new(case, after, share) }
            }
        }
    }

    /// `chance` gets what `after` made of an entry's branch, and the points that the entry earns.
    fn new<T>(case: Case, after: impl Fn(&Branch) -> T, chance: impl Fn(&T, i32) -> f32) -> Self {
        let fork = Fork::at(case);
        let later: Vec<_> = fork.branches.iter().map(after).collect();
        let mut chances = Box::new([[[f32::NAN; _]; _]; _]);
        for entry in fork.choices.entries() {
            let known = &mut chances[entry.slot][usize::from(entry.extra > 0)];
            let known: &mut f32 = &mut known[entry.points as usize];
            if known.is_nan() {
                *known =
                    chance(&later[fork.branch_of(entry)], entry.earnings() as i32).clamp(0.0, 1.0);
            }
        }
        Self { chances, is_exact: true }
    }
}

impl Outlook for Forecast {
    type Worth = f64;

    fn after(&self, entry: Entry) -> f64 {
        self.chances[entry.slot][usize::from(entry.extra > 0)][entry.points as usize].into()
    }

    fn earned(&self, _: Entry) -> f32 {
        0.0
    }
}
