//! Finds the costs of openings by least squares, since each play makes several.

use std::collections::BTreeMap;

use super::file::within_limits;
use super::opening_costs::OpeningCosts;
use crate::words::equity::Equity;
use crate::words::generator::Opening;

/// Shrinks rare costs towards 0: one seen this often counts half.
const DOUBT: f64 = 50.0;
const PASSES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Of(Opening),
    /// Takes up what all plays have in common, which is no opening's doing.
    EveryPlay,
}

/// Sums of whole numbers, so the threads can join theirs in any order.
#[derive(Default)]
pub(super) struct OpeningFit(BTreeMap<Term, Sums>);

/// Over the plays with one term.
#[derive(Default)]
struct Sums {
    cost: i128,
    /// How often each term came with it, itself too.
    together: BTreeMap<Term, u64>,
}

impl OpeningFit {
    /// Adds a play whose openings proved to have this cost.
    pub(super) fn add(&mut self, openings: &[Opening], cost: Equity) {
        let terms = || openings.iter().copied().map(Term::Of).chain([Term::EveryPlay]);
        for term in terms() {
            self.add_to(term, cost.into(), terms().map(|other| (other, 1)));
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        other.0.into_iter().for_each(|(term, own)| self.add_to(term, own.cost, own.together));
    }

    fn add_to(&mut self, term: Term, cost: i128, together: impl IntoIterator<Item = (Term, u64)>) {
        let sums = self.0.entry(term).or_default();
        sums.cost += cost;
        for (other, count) in together {
            *sums.together.entry(other).or_default() += count;
        }
    }

    /// By the Gauss–Seidel method: each term in turn takes what the others leave unexplained.
    pub(super) fn conclude(&self) -> OpeningCosts {
        let mut fitted: BTreeMap<_, _> = self.0.keys().map(|&term| (term, 0.0)).collect();
        for _ in 0..PASSES {
            for (&term, Sums { cost, together }) in &self.0 {
                let others = together.iter().filter(|&(&other, _)| other != term);
                let explained: f64 =
                    others.map(|(other, &count)| count as f64 * fitted[other]).sum();
                fitted.insert(term, (*cost as f64 - explained) / (together[&term] as f64 + DOUBT));
            }
        }
        let mut costs = OpeningCosts::default();
        for (term, cost) in fitted {
            if let Term::Of(opening) = term {
                costs.set(opening, within_limits(cost));
            }
        }
        costs
    }
}
