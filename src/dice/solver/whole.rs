//! Solves a whole game, and sums up its solution.

use super::{Solver, layers};
use crate::dice::general::Card;
use crate::dice::stage::Stage;
use crate::work::{self, Progress};

#[derive(Debug, PartialEq)]
pub(crate) struct Solution {
    /// The expected total of best play from an empty card.
    pub(crate) expected: f64,
    pub(crate) stages: u64,
    /// A hash of the values, to show that two solves agree bit for bit. Of a game that goes into
    /// the cache it takes only the first stages, which follow from all others.
    pub(crate) digest: u64,
    /// Whether later hints lack the solution, though they need it from the cache.
    pub(crate) is_lost: bool,
}

impl Solver {
    /// A game that takes long goes into the cache layer by layer, and a later call goes on from there.
    pub(crate) fn solve(&mut self, progress: Progress<'_>) -> Solution {
        let (opening, rows) = (Stage::opening(&self.rules), self.rules.rows().len());
        match self.checkpoints {
            Some(_) => self.solve_by_layers(progress),
            None => work::finish(self.solve_from(opening, progress)),
        }
        let fewest_open = if self.checkpoints.is_some() { rows } else { 0 };
        let mut stages = layers::reachable(&self.rules, opening, fewest_open);
        stages.sort_unstable_by_key(|stage| (!stage.open, stage.is_rewarded));
        let values = stages.into_iter().map(|stage| self.values(stage)).flat_map(|values| {
            let lost = self.rules.bonus.lost;
            let shortfalls = move |saved| (0..=lost).map(move |own| (own, saved));
            (0..values.stocks() as u8)
                .flat_map(shortfalls)
                .map(|(own, saved)| values.at(own, saved))
        });
        Solution {
            expected: self.expected_total(&Card::empty(&self.rules)),
            stages: self.size.stages(),
            digest: values.map(|value| value.to_bits().into()).fold(0, crate::chance::absorb),
            is_lost: self.checkpoints.as_ref().is_some_and(|own| !own.is_complete()),
        }
    }

    /// Holds two layers in memory, and in the cache the latest beside those that stay.
    fn solve_by_layers(&mut self, progress: Progress<'_>) {
        let (rules, Some(checkpoints)) = (self.rules.clone(), self.checkpoints.clone()) else {
            return;
        };
        let layer = |open| {
            let mut stages = layers::reachable(&rules, Stage::opening(&rules), open);
            stages.retain(|stage| stage.open_count() == open);
            stages
        };
        let work_below = |open| self.size.0[..open].iter().map(|own| own.work).sum::<u64>() as f64;
        let shares: Vec<_> = (0..=rules.rows().len() + 1)
            .map(|open| work_below(open) / self.size.work() as f64)
            .collect();
        for open in checkpoints.solved_so_far().map_or(0, |open| open + 1)..=rules.rows().len() {
            let stages = layer(open);
            work::finish(self.solve_all(&stages, progress.part(shares[open], shares[open + 1])));
            if let Some(fuller) = open.checked_sub(1) {
                layer(fuller).into_iter().for_each(|stage| drop(self.stages.take(stage)));
            }
            // The cache has no room for two such layers, so the last goes before this one comes.
            (0..open)
                .filter(|&own| !checkpoints.stays(own))
                .for_each(|own| checkpoints.remove(own));
            checkpoints
                .write(open, &Vec::from_iter(stages.iter().map(|&own| (own, self.values(own)))));
        }
    }
}
