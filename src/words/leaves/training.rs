//! Learns leaves by self-play.
//!
//! The best move by points and leave is played, and on each board some random racks are tried. A
//! group of tiles is worth what the racks that hold it gain over the others on the same board. A
//! rack's gain includes what its best move keeps, so each round looks one turn further ahead than
//! the last.
//!
//! The mean of those racks also tells how open a board is, and so what the play before it opened.

use rayon::prelude::*;

use super::Leaves;
use super::file::within_limits;
use super::groups::{Groups, LARGEST};
use super::opening_fit::OpeningFit;
use crate::chance::{Chance, Purpose, seed_in_run};
use crate::words::equity::{Equity, POINT};
use crate::words::static_eval::StaticEval;
use crate::words::{Kit, Move, Setup, Tile, Tiles, WordGame};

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
    openings: OpeningFit,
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
    let mut openings = OpeningFit::default();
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
        let mut evidence = evidence.expect("there is a thread");
        openings.join(std::mem::take(&mut evidence.openings));
        (leaves, played) = (evidence.conclude(groups), to);
    }
    Leaves { opening_costs: openings.conclude(), ..leaves }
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
        let groups = vec![Sum::default(); groups.count_up_to(LARGEST)];
        Self { groups, turns: Sum::default(), openings: OpeningFit::default() }
    }

    fn join(mut self, other: Self) -> Self {
        for (own, other) in self.groups.iter_mut().zip(other.groups) {
            own.add(other.total, other.count);
        }
        self.turns.add(other.turns.total, other.turns.count);
        self.openings.join(other.openings);
        self
    }

    fn watch_game(&mut self, kit: &Kit, groups: Groups, seed: u64) {
        let mut game = WordGame::new(Setup::new(kit.clone(), seed)).expect("a config can deal two");
        let mut tiles: Vec<Tile> = kit.config().alphabet.tiles().collect();
        let mut chance = Chance::new(seed, Purpose::Bot, 0, 0);
        let (mut means, mut plays) = (Vec::new(), Vec::new());
        // Once the bag is empty, what is kept no longer meets new tiles.
        while let Some(view) = game.view().filter(|view| view.bag > 0) {
            let size = kit.config().rules.rack_size;
            let racks = [(); _].map(|()| chance.pick(&mut tiles, size).iter().copied().collect());
            let cross_checks = view.cross_checks();
            let best = |rack| StaticEval::new(kit, cross_checks, rack, view.bag, || 0).best();
            means.push(self.compare_racks(groups, racks, racks.map(|rack| best(rack).equity)));
            let best = best(view.rack);
            self.turns.add(best.points * POINT, 1);
            let mut openings = Vec::new();
            if let Move::Place(placement) = &best.action {
                cross_checks.each_opening(kit, placement, |own| openings.push(own));
            }
            plays.push((best.points > 0).then_some(openings));
            game.play(best.action).expect("a hint is legal");
        }
        for (openings, later) in plays.iter().zip(means.windows(2).skip(1)) {
            openings.iter().for_each(|own| self.openings.add(own, later[0] - later[1]));
        }
    }

    /// `values` are the equities of the racks' best moves. Returns their mean.
    fn compare_racks(
        &mut self,
        groups: Groups,
        racks: [Tiles; RACKS_A_BOARD],
        values: [Equity; RACKS_A_BOARD],
    ) -> Equity {
        let sum: Equity = values.iter().sum();
        for (rack, value) in racks.iter().zip(values) {
            let gain = value - (sum - value) / (RACKS_A_BOARD as Equity - 1);
            groups.each_within(rack.as_slice(), |_, index| self.groups[index].add(gain, 1));
        }
        sum / RACKS_A_BOARD as Equity
    }

    /// A group's term is what its gain leaves unexplained by the smaller groups within it.
    fn conclude(self, groups: Groups) -> Leaves {
        let turn = within_limits(self.turns.mean()).max(POINT);
        let mut leaves = Leaves::new(groups, Vec::new(), turn);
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
