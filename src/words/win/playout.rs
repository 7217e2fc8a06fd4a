//! An imagined game with every tile known. It trusts its moves, which makes it quick.

use std::collections::VecDeque;

use tinyvec::ArrayVec;

use super::budget::Budget;
use super::odds;
use crate::chance::absorb;
use crate::words::appraisal::{Appraisal, Stock, Valued};
use crate::words::game::{Streaks, rack_points};
use crate::words::generator::{Survey, cost_of_search};
use crate::words::worth::{POINT, Worth};
use crate::words::{Kit, MAX_SEATS, Move, Tile, Tiles, View};

#[derive(Clone)]
pub(super) struct Playout<'a> {
    kit: &'a Kit,
    survey: Survey,
    hands: ArrayVec<[Hand; MAX_SEATS]>,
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
struct Hand {
    rack: Tiles,
    total: i64,
    /// The worth of what its last move kept.
    kept: Worth,
}

impl<'a> Playout<'a> {
    /// The other racks and the bag are empty until the [`deal`](Self::deal).
    pub(super) fn new(view: &'a View) -> Self {
        let mut hands: ArrayVec<[Hand; _]> =
            view.playing().map(|seen| Hand { total: seen.total, ..Hand::default() }).collect();
        let (seat, seats) = (view.place_among_playing(), hands.len());
        hands[seat].rack = view.rack;
        Self {
            kit: &view.kit,
            survey: view.survey(),
            hands,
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
            self.hands[other].rack = unseen.by_ref().take(seen.rack_size).collect();
        }
        self.bag = unseen.take(view.bag).collect();
    }

    pub(super) fn kit(&self) -> &'a Kit {
        self.kit
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    /// The `top` best moves without looking ahead, unless the budget is spent.
    pub(super) fn ranking(&self, top: usize, budget: &mut Budget<'_>) -> Option<Vec<Valued>> {
        let rack = self.hands[self.seat].rack;
        budget.spend(cost_of_search(rack, top))?;
        let others = self.others_than(self.seat).flat_map(|other| self.hands[other].rack.iter());
        let others_hold = || self.kit.config().alphabet.worth(others);
        let stock = Stock { bag: self.bag.len(), on_board: self.survey.tiles() };
        let appraisal = Appraisal::new(self.kit, rack, stock, others_hold);
        Some(appraisal.ranking(&self.survey, top, &|_| true))
    }

    pub(super) fn after(&self, valued: &Valued) -> Self {
        let mut next = self.clone();
        next.play(valued);
        next
    }

    /// Lets `static` play so many turns, or to the end, unless the budget is spent.
    pub(super) fn play_on(mut self, turns: usize, budget: &mut Budget<'_>) -> Option<Self> {
        for _ in 0..turns {
            if self.is_over {
                break;
            }
            self.play(&self.ranking(1, budget)?[0]);
        }
        Some(self)
    }

    fn play(&mut self, valued: &Valued) {
        let (seat, config) = (self.seat, self.kit.config());
        match valued.action {
            Move::Place(placement) => {
                let laid = self.survey.lay(self.kit, &placement);
                self.replace(
                    laid,
                    config.rules.rack_size + laid.len() - self.hands[seat].rack.len(),
                );
                self.streaks = Streaks::default();
                if self.hands[seat].rack.is_empty() || config.is_ended_by(self.survey.tiles()) {
                    self.closer = Some(seat);
                }
            }
            Move::Exchange(tiles) => {
                self.replace(tiles, tiles.len());
                tiles.iter().for_each(|tile| self.bag.insert(self.bag.len() / 2, tile));
                self.streaks.scoreless += 1;
            }
            Move::Pass | Move::Challenge => self.streaks = self.streaks.paused(),
        }
        self.hands[seat].total += valued.points;
        self.hands[seat].kept = valued.value - valued.points * POINT;
        self.seat = (seat + 1) % self.hands.len();
        if self.closer.is_some() || self.streaks.end(config).is_some() {
            self.settle();
        } else if self.bag.is_empty() {
            // A second round of passes would offer each seat the very choice that it had in the first.
            let last_round = config.rules.scoreless_turns.saturating_sub(self.hands.len() as u32);
            self.streaks.scoreless = self.streaks.scoreless.max(last_round);
        }
    }

    fn replace(&mut self, tiles: Tiles, count: usize) {
        let pop = if self.seat == self.viewer { VecDeque::pop_front } else { VecDeque::pop_back };
        let drawn = std::iter::from_fn(|| pop(&mut self.bag)).take(count);
        let rack = &mut self.hands[self.seat].rack;
        *rack = rack.without(tiles).iter().chain(drawn).collect();
    }

    fn settle(&mut self) {
        let racks = self.hands.iter().map(|hand| hand.rack);
        let points = rack_points(self.kit.config(), racks, self.closer);
        for (hand, points) in self.hands.iter_mut().zip(points) {
            *hand = Hand { total: hand.total + points, ..Hand::default() };
        }
        self.bag.clear();
        self.is_over = true;
    }

    /// Of the seat to move over the next one.
    pub(super) fn lead(&self) -> i64 {
        self.hands[self.seat].total - self.hands[(self.seat + 1) % self.hands.len()].total
    }

    /// The lead at the end of `later`, for the seat that is to move here.
    pub(super) fn lead_in(&self, later: &Self) -> i64 {
        if later.seat == self.seat { later.lead() } else { -later.lead() }
    }

    /// The same for two playouts with no bag whose futures are the same.
    pub(super) fn key(&self) -> u64 {
        let tiles =
            self.hands[0].rack.iter().map(|tile| tile.letter().map_or(0, |own| own.index() + 1));
        let state = [self.seat, self.streaks.pauses as usize, self.streaks.scoreless as usize];
        state.into_iter().chain(tiles).fold(self.survey.key(), |key, word| absorb(key, word as u64))
    }

    /// The viewer's chance to win from here.
    pub(super) fn chance(&self) -> f64 {
        let tiles = self.bag.len() + self.hands.iter().map(|hand| hand.rack.len()).sum::<usize>();
        self.chance_with(tiles)
    }

    /// The viewer's chance if the last play were taken back. It needs no deal.
    pub(super) fn chance_after_challenge(mut self, points: i64) -> f64 {
        let last = (self.seat + self.hands.len() - 1) % self.hands.len();
        self.hands[last].total -= points;
        let tiles = self.kit.config().alphabet.tiles().count() - self.survey.tiles();
        odds::short_of_certain(self.chance_with(tiles))
    }

    fn chance_with(&self, tiles: usize) -> f64 {
        let seats = self.hands.len();
        let standing = |seat: usize| {
            // Whoever moves sooner may get one turn more.
            let wait = if self.is_over { 0 } else { (seat + seats - self.seat) % seats };
            let Hand { total, kept, .. } = self.hands[seat];
            total * POINT + kept - self.kit.leaves().turn() * wait as Worth / seats as Worth
        };
        let own = standing(self.viewer);
        let leads = self.others_than(self.viewer).map(|other| own - standing(other));
        let room = self.kit.config().room_beside(self.survey.tiles());
        odds::chance(self.kit, leads, tiles.min(room))
    }

    fn others_than(&self, seat: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (0..self.hands.len()).filter(move |&other| other != seat)
    }
}
