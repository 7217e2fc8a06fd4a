//! Plays many solo games of best play in lockstep.
//!
//! Working out a turn costs far more than playing it, and it is the same for all games at one stage
//! and shortfall. So all games play their first turn, then their second, sorted by where they
//! stand.
//!
//! This is a fast copy of the game and the `optimal` bot. The test
//! `games_in_lockstep_are_the_games_that_tables_play` holds it to them.

mod packed_dice;
mod policy;

use std::collections::BTreeMap;

use fearless_simd::{Simd, dispatch};
use rayon::prelude::*;

use super::choices::Choices;
use super::shortfall::{self, BONUS_LOST};
use super::{BestPlay, Solver};
use crate::dice::cup;
use crate::dice::pattern::FIVE_ALIKE_POINTS;
use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::{RowEntry, Stage};
use crate::dice::sums::CardSums;
use crate::{Seat, chance};
use packed_dice::DiceTables;
use policy::{LANES, Policy, TurnDice};

/// A task takes no further group once it has this many games. The first turns have few stages, so
/// without a limit they would leave threads idle.
const TASK_GAMES: usize = 1 << 15;

/// All that is kept of a game between turns, in 8 bytes.
#[derive(Clone, Copy, Default)]
struct SoloGame {
    /// Its place in the run, which decides its seed.
    number: u32,
    /// The points so far, without the bonus.
    banked: u16,
    /// No more than [`BONUS_LOST`].
    shortfall: u8,
    turns: u8,
}

impl SoloGame {
    #[inline(always)]
    fn deal(self, tables: &DiceTables, first_seed: u64) -> TurnDice {
        let seed = chance::seed_in_run(first_seed, self.number.into());
        TurnDice::deal(tables, cup::seeded_numbers(seed, Seat(0), u32::from(self.turns) + 1))
    }

    #[inline(always)]
    fn after(self, entry: RowEntry) -> Self {
        let shortfall = usize::from(self.shortfall) + shortfall::added_by(entry);
        Self {
            number: self.number,
            banked: self.banked.saturating_add(entry.earnings() as u16),
            shortfall: shortfall.min(BONUS_LOST) as u8,
            turns: self.turns.saturating_add(1),
        }
    }
}

/// Games at one stage.
type Group<'a> = (Stage, &'a [SoloGame]);

/// What one task made of its games.
struct Played {
    /// Sorted by the stage that they have reached.
    games: Vec<SoloGame>,
    /// Each of those stages, and how many games are there.
    stages: Vec<(Stage, usize)>,
    sums: CardSums,
}

/// How the `optimal` bot does in `count` games of the run that starts from `seed`: how many end on
/// each total, and the sums of their cards. It works on the current pool's threads.
pub(crate) fn play_in_lockstep(
    solver: &Solver,
    seed: u64,
    count: u32,
) -> (BTreeMap<u32, u64>, CardSums) {
    let (rules, opening) = (solver.rules, Stage::opening(solver.rules));
    solver.values(opening);
    let mut sums = CardSums::new(rules);
    let start = |first: u32| {
        let games: Vec<_> = (first..count)
            .take(TASK_GAMES)
            .map(|number| SoloGame { number, ..SoloGame::default() })
            .collect();
        Played { stages: vec![(opening, games.len())], games, sums }
    };
    let mut layer: Vec<_> = (0..count).into_par_iter().step_by(TASK_GAMES).map(start).collect();
    for _ in rules.slots() {
        let mut groups: Vec<_> = layer.iter().flat_map(Played::groups).collect();
        groups.par_sort_unstable_by_key(|(stage, _)| stage.number());
        let play = |scratch: &mut Scratch, task: &[Group<'_>]| dispatch!(solver.vectors.level, simd => scratch.play(simd, solver, seed, task));
        layer = tasks(&groups).into_par_iter().map_init(Scratch::default, play).collect();
        layer.iter().for_each(|played| sums.merge(&played.sums));
    }
    let mut counts = vec![0; 1 << u16::BITS];
    for game in layer.iter().flat_map(|played| &played.games) {
        let bonus = shortfall::bonus(rules, game.shortfall.into());
        sums.bonuses += i64::from(bonus > 0);
        counts[usize::from(game.banked.saturating_add(bonus as u16))] += 1;
    }
    ((0..).zip(counts).filter(|&(_, count)| count > 0).collect(), sums)
}

/// Cuts sorted groups into runs at one stage.
fn tasks<'a>(mut groups: &'a [Group<'a>]) -> Vec<&'a [Group<'a>]> {
    let next = || {
        let (&(first, _), mut games) = (groups.first()?, 0);
        let fits = |(stage, more): &&Group<'_>| {
            let fits = *stage == first && games < TASK_GAMES;
            games += more.len();
            fits
        };
        groups.split_off(..groups.iter().take_while(fits).count())
    };
    std::iter::from_fn(next).collect()
}

impl Played {
    fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let mut rest = &self.games[..];
        self.stages.iter().map_while(move |&(stage, count)| Some((stage, rest.split_off(..count)?)))
    }
}

/// Buffers that one thread uses for task after task.
struct Scratch {
    by_shortfall: [Vec<SoloGame>; BONUS_LOST + 1],
    /// By the slot just filled. The last is for the row of five alike when it got points.
    by_exit: [Vec<SoloGame>; MAX_ROWS + 1],
    turns: Vec<TurnDice>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            by_shortfall: [const { Vec::new() }; _],
            by_exit: Default::default(),
            turns: Vec::new(),
        }
    }
}

impl Scratch {
    /// Plays each game until it has filled a row.
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, solver: &Solver, seed: u64, task: &[Group<'_>]) -> Played {
        let stage = task[0].0;
        let bonus_is_safe = *shortfall::distinct(stage).start();
        for game in task.iter().flat_map(|(_, games)| *games) {
            self.by_shortfall[usize::from(game.shortfall).max(bonus_is_safe)].push(*game);
        }
        let present: Vec<_> =
            (0..=BONUS_LOST).filter(|&lane| !self.by_shortfall[lane].is_empty()).collect();
        let (choices, best_play) = (Choices::at(stage), BestPlay::at(solver, stage));
        let (mut policy, mut sums) = (Policy::blank(simd), CardSums::new(stage.rules));
        let (tables, five_alike_slot) = (DiceTables::get(), stage.rules.five_alike_slot());
        for shortfalls in present.chunks(LANES) {
            policy.plan(&choices, &best_play, shortfalls);
            for (lane, &shortfall) in shortfalls.iter().enumerate() {
                let waiting = &mut self.by_shortfall[shortfall];
                while !waiting.is_empty() {
                    self.turns.clear();
                    self.turns.extend(waiting.iter().map(|game| game.deal(tables, seed)));
                    policy.roll(lane, tables, &mut self.turns);
                    // A repeat Kiriki leaves its game waiting for another turn here.
                    let mut repeats = 0;
                    for (index, turn) in self.turns.iter().enumerate() {
                        let entry = policy.entry(lane, &choices, tables, turn);
                        let game = waiting[index].after(entry);
                        sums.add_entry(entry);
                        if entry.repeat {
                            waiting[repeats] = game;
                            repeats += 1;
                        } else {
                            let is_five_alike = entry.scores_in(five_alike_slot);
                            self.by_exit[if is_five_alike { MAX_ROWS } else { entry.slot }]
                                .push(game);
                        }
                    }
                    waiting.truncate(repeats);
                }
            }
        }
        let exits = self.by_exit.iter().enumerate().filter(|(_, games)| !games.is_empty());
        let stages = exits.map(|(exit, games)| match exit {
            MAX_ROWS => {
                (stage.after(RowEntry::plain(five_alike_slot, FIVE_ALIKE_POINTS)), games.len())
            }
            slot => (stage.after(RowEntry::plain(slot, 0)), games.len()),
        });
        let played = Played { stages: stages.collect(), games: self.by_exit.concat(), sums };
        self.by_exit.iter_mut().for_each(Vec::clear);
        played
    }
}
