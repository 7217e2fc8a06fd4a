//! One built-in bot, playing in bulk.

mod records;
mod tally;

use std::io;
use std::ops::Range;

use rayon::prelude::*;

pub(crate) use records::record_type;
pub(crate) use tally::Tally;

use super::{Run, Venue};
use crate::chance::seed_in_run;
use crate::dice::solver::{can_play_in_lockstep, play_in_lockstep};
use crate::dice::{self, general::RuleSet};
use crate::protocol::outside::step_and_explain;

/// The more `optimal` games share a batch, the fewer turns are worked out twice. These take about 150 MB.
const CROWD_GAMES: u64 = 1 << 23;
const BATCH_GAMES: u64 = 16;
/// Enough that no thread waits long for the others.
const BATCHES_A_THREAD: usize = 16;

pub(crate) struct Simulation<'a> {
    pub(crate) venue: &'a Venue<'a>,
    pub(crate) run: &'a Run,
    pub(crate) decisions: Option<DecisionFormat>,
    pub(crate) writes_logs: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum DecisionFormat {
    /// A line for each.
    Json,
    /// A record of [`record_type`] for each.
    NumPy,
}

/// What some neighbouring games leave behind.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) tally: Tally,
    /// In their [`DecisionFormat`].
    pub(crate) decisions: Vec<u8>,
    /// Each game's number and log.
    pub(crate) logs: Vec<(u64, Vec<u8>)>,
}

impl Simulation<'_> {
    /// Plays the games on the current pool's threads, and hands their batches to `take` in order.
    pub(crate) fn play(
        &self,
        mut games: Range<u64>,
        mut take: impl FnMut(&Batch) -> io::Result<()>,
    ) -> io::Result<Tally> {
        let (size, batches) = match self.crowd_rules() {
            // A crowd shares its own work among the threads.
            Some(_) => {
                let count = games.end - games.start;
                (count.div_ceil(count.div_ceil(CROWD_GAMES).max(1)), 1)
            }
            None => (BATCH_GAMES, BATCHES_A_THREAD * rayon::current_num_threads()),
        };
        let mut tally = Tally::default();
        while !games.is_empty() {
            let cut = |_| {
                let batch = games.start..games.end.min(games.start + size);
                games.start = batch.end;
                batch
            };
            let wave: Vec<_> = (0..batches).map(cut).filter(|batch| !batch.is_empty()).collect();
            let played: Result<Vec<_>, String> =
                wave.into_par_iter().map(|batch| self.play_batch(batch)).collect();
            for batch in played.map_err(io::Error::other)? {
                take(&batch)?;
                tally.merge(&batch.tally);
            }
        }
        Ok(tally)
    }

    /// The rules, if the games need no tables.
    fn crowd_rules(&self) -> Option<&RuleSet> {
        let is_plain = self.decisions.is_none() && !self.writes_logs && self.run.seats == 1;
        self.venue.dice_rules().map(|rules| &**rules).filter(|rules| {
            is_plain
                && self.run.players == [dice::Bot::Optimal.name()]
                && can_play_in_lockstep(rules)
        })
    }

    fn play_batch(&self, games: Range<u64>) -> Result<Batch, String> {
        let mut batch = Batch::default();
        let seed_of = |number| seed_in_run(self.run.seed, number);
        if let Some((rules, solvers)) = self.crowd_rules().zip(self.venue.solvers()) {
            let count = (games.end - games.start) as u32;
            let (totals, cards) = play_in_lockstep(solvers.mean(), seed_of(games.start), count);
            totals
                .into_iter()
                .for_each(|(total, games)| batch.tally.add_solo_total(total.into(), games));
            batch.tally.add_cards(rules, &cards);
            return Ok(batch);
        }
        let names: Vec<_> =
            (1..=self.run.seats).map(|number| format!("Computer {number}")).collect();
        let entrants: Vec<_> =
            names.iter().map(|name| (name.as_str(), Some(self.run.players[0].as_str()))).collect();
        for number in games {
            let mut table = self.venue.table(seed_of(number), &entrants)?;
            if let Some(format) = self.decisions {
                let step = match format {
                    DecisionFormat::Json => step_and_explain,
                    DecisionFormat::NumPy => records::step_and_record,
                };
                while step(&mut table, number, &mut batch.decisions) {}
            }
            while table.step().is_ok() {}
            batch.tally.add_game(&table);
            batch.logs.extend(self.writes_logs.then(|| (number, table.log())));
        }
        Ok(batch)
    }
}
