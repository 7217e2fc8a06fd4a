//! What a player sees, and the hints that follow from it.

use super::solver::Solvers;
use super::stage::RowEntry;
use super::{Card, Dice, Hold, MAX_SEATS, Move, Row, Rules};
use crate::Seat;
use crate::game::{Goal, Seats};

/// What the player to move sees: the cards and the dice, but not the seed.
///
/// A view always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The cards beyond the last seat are empty.
    cards: [Card; MAX_SEATS],
    seats: u8,
    seat: Seat,
    resigned: Seats,
    pub(super) dice: Dice,
    pub(super) rolls_left: u8,
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub action: Move,
    /// What it leads to with best play: the expected final total, rounded to four decimals, or in
    /// [`Odds`] a chance from 0 to 1, rounded to six.
    pub value: f64,
}

/// The chance that each legal move leaves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Every move of [`View::moves`], best first. Those that share the best chance go by their
    /// expected totals.
    pub options: Vec<Advice>,
    /// Whether the chances are exact rather than estimates.
    pub exact: bool,
}

impl View {
    pub(super) fn new(
        all: &[Card],
        resigned: Seats,
        seat: Seat,
        dice: Dice,
        rolls_left: u8,
    ) -> Self {
        let mut cards = [Card::empty(all[0].stage().rules); MAX_SEATS];
        cards[..all.len()].copy_from_slice(all);
        Self { cards, seats: all.len() as u8, seat, resigned, dice, rolls_left }
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.card().stage().rules
    }

    /// The card of the player to move.
    pub fn card(&self) -> &Card {
        &self.cards[self.seat.index()]
    }

    /// All the cards, in seat order.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.seats.into()]
    }

    /// The seat to move.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The dice that show.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The rolls that remain in this turn.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    /// Each row that may be written now, from the top, with the points it would get.
    pub fn open(&self) -> impl Iterator<Item = (Row, u32)> + use<> {
        self.card().open(self.dice)
    }

    /// Every distinct legal move: the rows from the top, then the rolls in the order of their
    /// holds' bits. Of holds that keep the same faces, only the leftmost is listed.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.open().map(|(row, _)| Move::Score(row)).chain(self.holds().map(Move::Roll))
    }

    /// Every move of [`moves`](Self::moves) with its exact value, best first. Equal values keep
    /// their order.
    ///
    /// The first call solves the rest of the game, and the process keeps the result.
    pub fn hint(&self) -> Vec<Advice> {
        Solvers::of_process().mean(self.rules()).advise(self)
    }

    /// Each move's exact best chance of a final total of at least `target`.
    ///
    /// With many rows open, the first call for a target takes up to a minute and some hundreds of
    /// megabytes. The process keeps the result.
    pub fn odds_to_reach(&self, target: u32) -> Odds {
        Solvers::of_process().odds(self, Goal::Target(target))
    }

    /// Each move's chance to win against players who also play to win, with a tie shared.
    ///
    /// It is exact for the last seat still playing, at the cost of
    /// [`odds_to_reach`](Self::odds_to_reach), and within 0.0005 for two seats that each have at
    /// most two open rows. Otherwise it is an estimate.
    pub fn odds_to_win(&self) -> Odds {
        Solvers::of_process().odds(self, Goal::Win)
    }

    /// The cards of the other seats that can still win.
    pub(super) fn rivals(&self) -> Vec<&Card> {
        let others = Seat::first(self.seats.into()).filter(|&seat| seat != self.seat);
        others
            .filter(|&seat| !self.resigned.has(seat))
            .map(|seat| &self.cards[seat.index()])
            .collect()
    }

    /// Whether the two differ at most in their dice and the rolls left.
    pub(super) fn is_same_turn(&self, other: &Self) -> bool {
        (self.seat, self.resigned, self.cards()) == (other.seat, other.resigned, other.cards())
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = RowEntry> + use<> {
        self.card().stage().entries(self.dice.into())
    }

    pub(super) fn holds(&self) -> impl Iterator<Item = Hold> + use<> {
        (self.rolls_left > 0).then(|| Hold::distinct(self.dice)).into_iter().flatten()
    }
}
