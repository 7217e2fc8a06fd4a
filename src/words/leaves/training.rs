//! Learns leaves by self-play.
//!
//! `static` plays itself, and on each board tries some random racks. A group of tiles is worth what
//! the racks that hold it gain over the others on the same board. A rack's gain includes what its
//! best move keeps, so each round looks one turn further ahead than the last.

use rayon::prelude::*;

use super::Leaves;
use super::file::within_limits;
use super::groups::{Groups, LARGEST};
use crate::chance::{Chance, Purpose, seed_in_run};
use crate::words::equity::{Equity, POINT};
use crate::words::generator::CrossChecks;
use crate::words::static_eval::StaticEval;
use crate::words::{Kit, Setup, Tile, Tiles, View, WordGame};

/// Each round's part of the games. The early rounds need only be roughly right.
const ROUNDS: [u64; 5] = [1, 1, 2, 4, 12];
const RACKS_A_BOARD: usize = 16;
/// Shrinks rare terms towards 0: one seen this often counts half. By the size of the group.
const DOUBT: [f64; LARGEST] = [20.0, 200.0, 2_000.0];
/// A smaller term is left out, to keep the file short.
const LEAST_TERM: Equity = 5;

/// Sums of whole numbers, so the threads can join theirs in any order.
struct Evidence {
    groups: Vec<Sum>,
    turns: Sum,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: i128,
    count: u64,
}

/// Plays `games` games in all, and calls `on_game` after each.
pub(crate) fn train(kit: &Kit, games: u64, seed: u64, on_game: &(dyn Fn() + Sync)) -> Leaves {
    let groups = Groups::new(&kit.config().alphabet);
    let (mut leaves, mut played, mut parts) = (Leaves::guess(kit.config()), 0, 0);
    for part in ROUNDS {
        parts += part;
        let (from, to) = (played, games * parts / ROUNDS.iter().sum::<u64>());
        if from == to {
            continue;
        }
        let kit = kit.keeping(leaves.into());
        let threads = rayon::current_num_threads();
        let share = |thread| {
            let mut evidence = Evidence::new(groups);
            for number in (from + thread as u64..to).step_by(threads) {
                evidence.watch_game(&kit, groups, seed_in_run(seed, number));
                on_game();
            }
            evidence
        };
        let evidence = (0..threads).into_par_iter().map(share).reduce_with(Evidence::join);
        (leaves, played) = (evidence.expect("there is a thread").conclude(groups), to);
    }
    leaves
}

impl Sum {
    fn add(&mut self, total: impl Into<i128>, count: u64) {
        self.total += total.into();
        self.count += count;
    }

    fn mean(self) -> f64 {
        self.total as f64 / self.count.max(1) as f64
    }
}

impl Evidence {
    fn new(groups: Groups) -> Self {
        Self { groups: vec![Sum::default(); groups.count_up_to(LARGEST)], turns: Sum::default() }
    }

    fn join(mut self, other: Self) -> Self {
        for (own, other) in self.groups.iter_mut().zip(other.groups) {
            own.add(other.total, other.count);
        }
        self.turns.add(other.turns.total, other.turns.count);
        self
    }

    fn watch_game(&mut self, kit: &Kit, groups: Groups, seed: u64) {
        let mut game = WordGame::new(Setup::new(kit.clone(), seed)).expect("a config can deal two");
        let mut tiles: Vec<Tile> = kit.config().alphabet.tiles().collect();
        let mut chance = Chance::new(seed, Purpose::Bot, 0, 0);
        // Once the bag is empty, what is kept no longer meets new tiles.
        while let Some(view) = game.view().filter(|view| view.bag > 0) {
            let size = kit.config().rules.rack_size;
            let racks = [(); _].map(|()| chance.pick(&mut tiles, size).iter().copied().collect());
            self.compare_racks(&view, groups, racks);
            let best = view.hint(1)[0];
            self.turns.add(best.points.unwrap_or(0) * POINT, 1);
            game.play(best.action).expect("a hint is legal");
        }
    }

    fn compare_racks(&mut self, view: &View, groups: Groups, racks: [Tiles; RACKS_A_BOARD]) {
        let (cross_checks, tile_counts) =
            (CrossChecks::new(&view.kit, &view.board), view.tile_counts());
        let values = racks.map(|rack| {
            StaticEval::new(&view.kit, rack, tile_counts, || 0).best(&cross_checks).equity
        });
        let sum: Equity = values.iter().sum();
        for (rack, value) in racks.iter().zip(values) {
            let gain = value - (sum - value) / (RACKS_A_BOARD as Equity - 1);
            groups.each_within(rack.as_slice(), |_, index| self.groups[index].add(gain, 1));
        }
    }

    /// A group's term is what its gain leaves unexplained by the smaller groups within it.
    fn conclude(self, groups: Groups) -> Leaves {
        let turn = within_limits(self.turns.mean()).max(POINT);
        let mut leaves = Leaves { groups, terms: Vec::new(), listed: None, turn };
        for (group, sum) in groups.all().zip(self.groups) {
            let mut explained = 0;
            groups.each_within(group.as_slice(), |_, index| explained += leaves.term(index));
            let belief = sum.count as f64 / (sum.count as f64 + DOUBT[group.len() - 1]);
            let term = within_limits(belief * (sum.mean() - explained as f64));
            leaves.terms.push(if term.abs() < LEAST_TERM { 0 } else { term as i32 });
        }
        leaves
    }
}
