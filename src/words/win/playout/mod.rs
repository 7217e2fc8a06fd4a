//! An imagined game with every tile known, for simulation and the endgame search.
//!
//! It is a quick copy of [`WordGame`](crate::words::WordGame), and a test plays the two side by side.
//! It takes these shortcuts:
//!
//! - It trusts each move and its points, and has no challenges.
//! - It never shuffles: exchanged tiles go into the middle of the bag.
//! - With the bag empty, one round of passes ends the game.
//! - It leaves out the seats that have resigned.

use std::collections::VecDeque;

use tinyvec::ArrayVec;

use super::budget::Budget;
use super::odds;
use crate::chance::absorb;
use crate::words::equity::{Equity, POINT};
use crate::words::game::{Streaks, rack_points};
use crate::words::generator::{CrossChecks, cost_of_search};
use crate::words::static_eval::{RatedMove, StaticEval};
use crate::words::{Kit, MAX_SEATS, Move, Play, Tile, Tiles, View};

/// With blanks, many of them share a place.
const WAYS_OUT: usize = 24;

#[derive(Clone)]
pub(super) struct Playout<'a> {
    kit: &'a Kit,
    cross_checks: CrossChecks,
    players: ArrayVec<[SimPlayer; MAX_SEATS]>,
    /// The viewer draws from the front and the others from the back, so that playouts of different
    /// moves share as much luck as they can.
    bag: VecDeque<Tile>,
    viewer: usize,
    seat: usize,
    streaks: Streaks,
    /// The seat whose play ends the game.
    closer: Option<usize>,
    is_over: bool,
}

#[derive(Clone, Copy, Default)]
struct SimPlayer {
    rack: Tiles,
    total: i64,
    /// The value of its last move's leave.
    leave: Equity,
}

impl<'a> Playout<'a> {
    /// The bag is empty until the [`deal`](Self::deal), and the other racks have only known tiles.
    pub(super) fn new(view: &'a View) -> Self {
        let mut players: ArrayVec<[SimPlayer; _]> = view
            .playing()
            .zip(view.hidden().1)
            .map(|(seen, rack)| SimPlayer { rack, total: seen.total + seen.time_points, leave: 0 })
            .collect();
        let (seat, seats) = (view.place_among_playing(), players.len());
        players[seat].rack = view.rack;
        Self {
            kit: &view.kit,
            cross_checks: view.cross_checks().clone(),
            players,
            bag: VecDeque::new(),
            viewer: seat,
            seat,
            streaks: view.streaks,
            closer: view.is_closing.then_some((seat + seats - 1) % seats),
            is_over: false,
        }
    }

    /// Fills the other racks from `unseen`, and then the bag as far as they go.
    pub(super) fn deal(&mut self, view: &View, unseen: &[Tile]) {
        let mut unseen = unseen.iter().copied();
        for (other, seen) in view.playing().enumerate().filter(|&(seat, _)| seat != self.viewer) {
            let rack = &mut self.players[other].rack;
            rack.extend(unseen.by_ref().take(seen.rack_size - rack.len()));
        }
        self.bag = unseen.take(view.bag).collect();
    }

    pub(super) fn kit(&self) -> &'a Kit {
        self.kit
    }

    pub(super) fn cross_checks(&self) -> &CrossChecks {
        &self.cross_checks
    }

    /// The tiles of the seat to move.
    pub(super) fn rack(&self) -> Tiles {
        self.players[self.seat].rack
    }

    pub(super) fn is_viewers_turn(&self) -> bool {
        self.seat == self.viewer
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    /// The `top` best moves without looking ahead, unless the budget is spent.
    pub(super) fn ranking(&self, top: usize, budget: &mut Budget<'_>) -> Option<Vec<RatedMove>> {
        let rack = self.players[self.seat].rack;
        budget.spend(cost_of_search(rack, top))?;
        let others = self.others_than(self.seat).flat_map(|other| self.players[other].rack.iter());
        let others_hold = || self.kit.config().alphabet.face_value(others);
        let static_eval =
            StaticEval::new(self.kit, &self.cross_checks, rack, self.bag.len(), others_hold);
        Some(static_eval.ranking(top, &|_| true))
    }

    /// The best plays with which the next seat could go out if it were to move, by their points.
    pub(super) fn ways_out_of_next_seat(&self, budget: &mut Budget<'_>) -> Option<Vec<Play>> {
        // An opening obeys other rules than the plays after it.
        if !self.bag.is_empty() || self.cross_checks.tiles() == 0 {
            return Some(Vec::new());
        }
        let rack = self.players[(self.seat + 1) % self.players.len()].rack;
        budget.spend(cost_of_search(rack, 1))?;
        Some(self.cross_checks.ways_out(self.kit, rack, WAYS_OUT))
    }

    /// The seat that has just passed will do so again.
    pub(super) fn end_at_next_pass(&mut self) {
        self.streaks.scoreless = self.kit.config().rules.scoreless_turns.saturating_sub(1);
    }

    /// Plays the best moves by equity until the bag is empty, unless the budget is spent.
    pub(super) fn play_bag_out(mut self, budget: &mut Budget<'_>) -> Option<Self> {
        while !self.bag.is_empty() {
            self = self.play_on(1, budget)?;
        }
        Some(self)
    }

    pub(super) fn after(&self, rated: &RatedMove) -> Self {
        let mut next = self.clone();
        next.play(rated);
        next
    }

    /// Plays the best moves by equity for so many turns, or to the end, unless the budget is spent.
    pub(super) fn play_on(mut self, plies: usize, budget: &mut Budget<'_>) -> Option<Self> {
        for _ in 0..plies {
            if self.is_over {
                break;
            }
            self.play(&self.ranking(1, budget)?[0]);
        }
        Some(self)
    }

    fn play(&mut self, rated: &RatedMove) {
        let (seat, config) = (self.seat, self.kit.config());
        match rated.action {
            Move::Place(placement) => {
                let laid = self.cross_checks.lay(self.kit, &placement);
                self.replace(laid, config.tiles_to_draw(self.players[seat].rack, laid));
                if config.is_final_play(self.players[seat].rack, self.cross_checks.tiles()) {
                    self.closer = Some(seat);
                }
            }
            Move::Exchange(tiles) => {
                self.replace(tiles, tiles.len());
                tiles.iter().for_each(|tile| self.bag.insert(self.bag.len() / 2, tile));
            }
            Move::Pass | Move::Challenge | Move::Rack(..) => {}
        }
        self.streaks = self.streaks.after(rated.action);
        self.players[seat].total += rated.points;
        self.players[seat].leave = rated.equity - rated.points * POINT;
        self.seat = (seat + 1) % self.players.len();
        if self.closer.is_some() || self.streaks.end(config).is_some() {
            self.settle();
        } else if self.bag.is_empty() {
            // A second round of passes would offer each seat the very choice that it had in the first.
            let last_round = config.rules.scoreless_turns.saturating_sub(self.players.len() as u32);
            self.streaks.scoreless = self.streaks.scoreless.max(last_round);
        }
    }

    fn replace(&mut self, tiles: Tiles, count: usize) {
        let pop = if self.seat == self.viewer { VecDeque::pop_front } else { VecDeque::pop_back };
        let drawn = std::iter::from_fn(|| pop(&mut self.bag)).take(count);
        let rack = &mut self.players[self.seat].rack;
        *rack = rack.without(tiles).iter().chain(drawn).collect();
    }

    fn settle(&mut self) {
        let racks = self.players.iter().map(|player| player.rack);
        let points = rack_points(self.kit.config(), racks, self.closer);
        for (player, points) in self.players.iter_mut().zip(points) {
            *player = SimPlayer { total: player.total + points, ..SimPlayer::default() };
        }
        self.bag.clear();
        self.is_over = true;
    }

    /// The lead of the seat to move over the next one.
    pub(super) fn lead(&self) -> i64 {
        self.players[self.seat].total - self.players[(self.seat + 1) % self.players.len()].total
    }

    /// The lead at the end of `later`, for the seat that is to move here.
    pub(super) fn lead_in(&self, later: &Self) -> i64 {
        if later.seat == self.seat { later.lead() } else { -later.lead() }
    }

    /// The key of the transposition table, for two seats and at most one tile in the bag.
    pub(super) fn hash(&self) -> u64 {
        let number = |tile: Tile| tile.letter().map_or(0, |own| own.index() + 1);
        let tiles = self.players[0].rack.iter().map(number);
        let tiles = tiles.chain(self.bag.iter().map(|&tile| !number(tile)));
        let state = [self.seat, self.streaks.pauses as usize, self.streaks.scoreless as usize];
        state
            .into_iter()
            .chain(tiles)
            .fold(self.cross_checks.hash(), |hash, word| absorb(hash, word as u64))
    }

    /// The viewer's chance to win from here.
    pub(super) fn chance(&self) -> f64 {
        let tiles =
            self.bag.len() + self.players.iter().map(|player| player.rack.len()).sum::<usize>();
        self.chance_with(tiles)
    }

    /// The viewer's chance if the last player lost so many points. It needs no deal.
    pub(super) fn chance_after_challenge(mut self, points: i64) -> f64 {
        let last = (self.seat + self.players.len() - 1) % self.players.len();
        self.players[last].total -= points;
        let tiles = self.kit.config().alphabet.tiles().count() - self.cross_checks.tiles();
        odds::short_of_certain(self.chance_with(tiles))
    }

    fn chance_with(&self, tiles: usize) -> f64 {
        let seats = self.players.len();
        let standing = |seat: usize| {
            // Whoever moves sooner may get one turn more.
            let wait = if self.is_over { 0 } else { (seat + seats - self.seat) % seats };
            let SimPlayer { total, leave, .. } = self.players[seat];
            total * POINT + leave
                - self.kit.leaves().average_turn() * wait as Equity / seats as Equity
        };
        let own = standing(self.viewer);
        let leads = self.others_than(self.viewer).map(|other| own - standing(other));
        let room = self.kit.config().room_beside(self.cross_checks.tiles());
        odds::chance(self.kit, leads, tiles.min(room))
    }

    fn others_than(&self, seat: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (0..self.players.len()).filter(move |&other| other != seat)
    }
}

#[cfg(test)]
mod tests;
