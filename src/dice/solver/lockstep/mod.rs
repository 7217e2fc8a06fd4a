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
use super::{BestPlay, Solver};
use crate::Seat;
use crate::chance::{self, Origin};
use crate::dice::cup;
use crate::dice::general::RuleSet;
use crate::dice::rules::Bonus;
use crate::dice::stage::{RowEntry, Stage};
use crate::dice::sums::CardSums;
use packed_dice::DiceTables;
use policy::{LANES, MOST_POINTS, Policy, TurnDice};

// The packed dice and the tags have room for just these.
const DICE: usize = 5;
const REROLLS: usize = 2;
const ORDERED_ROLLS: u16 = 7_776;
const PARTIAL_KEEPS: usize = 210;
const KEEPS: usize = 462;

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
    /// No more than the least that loses the bonus.
    shortfall: u8,
    turns: u8,
}

impl SoloGame {
    #[inline(always)]
    fn origin(self, first_seed: u64) -> Origin {
        let seed = chance::seed_in_run(first_seed, self.number.into());
        cup::origin(seed, Seat(0), u32::from(self.turns) + 1)
    }

    #[inline(always)]
    fn after(self, bonus: &Bonus, entry: RowEntry) -> Self {
        let shortfall = usize::from(self.shortfall) + bonus.shortfall_added_by(entry);
        Self {
            number: self.number,
            banked: self.banked.saturating_add(entry.earnings() as u16),
            shortfall: shortfall.min(bonus.lost) as u8,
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

/// Under other rules the games are played at tables.
pub(crate) fn can_play_in_lockstep(rules: &RuleSet) -> bool {
    // Best play expects about one later roll of all alike in a game, and may have one in hand.
    let most_expected = rules.perfect_total() + 3 * rules.reward();
    (rules.dice(), usize::from(rules.rolls), rules.saves_rolls) == (DICE, REROLLS + 1, false)
        && most_expected < MOST_POINTS
        && rules.bonus.lost <= u8::MAX.into()
}

/// How the `optimal` bot does in `count` games of the run that starts from `seed`: how many end on
/// each total, and the sums of their cards. It works on the current pool's threads.
pub(crate) fn play_in_lockstep(
    solver: &Solver,
    seed: u64,
    count: u32,
) -> (BTreeMap<u32, u64>, CardSums) {
    let (rules, opening) = (&*solver.rules, Stage::opening(&solver.rules));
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
        // A thread takes one task at a time. Given a range of them, it would leave the others idle at the end.
        layer = tasks(&groups).into_iter().par_bridge().map_init(Scratch::default, play).collect();
        layer.iter().for_each(|played| sums.merge(&played.sums));
    }
    let mut counts = vec![0; 1 << u16::BITS];
    for game in layer.iter().flat_map(|played| &played.games) {
        let bonus = rules.bonus.for_shortfall(game.shortfall.into());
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
#[derive(Default)]
struct Scratch {
    by_shortfall: Vec<Vec<SoloGame>>,
    by_exit: [Vec<SoloGame>; Stage::EXITS],
    origins: Vec<Origin>,
    turns: Vec<TurnDice>,
}

impl Scratch {
    /// Plays each game until it has filled a row.
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, solver: &Solver, seed: u64, task: &[Group<'_>]) -> Played {
        let (rules, stage) = (&*solver.rules, task[0].0);
        let bonus_is_safe = *rules.bonus.shortfalls(stage).start();
        self.by_shortfall.resize_with(rules.bonus.lost + 1, Vec::new);
        for game in task.iter().flat_map(|(_, games)| *games) {
            self.by_shortfall[usize::from(game.shortfall).max(bonus_is_safe)].push(*game);
        }
        let present: Vec<_> =
            (0..=rules.bonus.lost).filter(|&lane| !self.by_shortfall[lane].is_empty()).collect();
        let (choices, best_play) = (Choices::at(rules, stage), BestPlay::at(solver, stage, 0));
        let (mut policy, mut sums) = (Policy::blank(simd), CardSums::new(rules));
        let (tables, rewarding_slot) = (DiceTables::get(), rules.rewarding_slot());
        for shortfalls in present.chunks(LANES) {
            policy.plan(&choices, &best_play, shortfalls);
            for (lane, &shortfall) in shortfalls.iter().enumerate() {
                let waiting = &mut self.by_shortfall[shortfall];
                while !waiting.is_empty() {
                    self.origins.resize(waiting.len(), waiting[0].origin(seed));
                    for (origin, game) in self.origins.iter_mut().zip(&*waiting) {
                        *origin = game.origin(seed);
                    }
                    self.turns.clear();
                    self.turns.extend(self.origins.iter().map(|&own| TurnDice::deal(tables, own)));
                    policy.roll(lane, tables, &mut self.turns);
                    // A repeat leaves its game waiting for another turn here.
                    let mut repeats = 0;
                    for (index, turn) in self.turns.iter().enumerate() {
                        let entry = policy.entry(lane, &choices, tables, turn);
                        let game = waiting[index].after(&rules.bonus, entry);
                        sums.add_entry(entry);
                        if entry.repeat {
                            waiting[repeats] = game;
                            repeats += 1;
                        } else {
                            self.by_exit[entry.exit(rewarding_slot)].push(game);
                        }
                    }
                    waiting.truncate(repeats);
                }
            }
        }
        let stages = stage.exits(rules).map(|(exit, next)| (next, self.by_exit[exit].len()));
        let stages = stages.filter(|&(_, games)| games > 0);
        let played = Played { stages: stages.collect(), games: self.by_exit.concat(), sums };
        self.by_exit.iter_mut().for_each(Vec::clear);
        played
    }
}
