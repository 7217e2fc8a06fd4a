//! What a player sees, and what a hint says of it.

use std::sync::Arc;

use super::MAX_SEATS;
use super::general::{Card, Dice, Hold, Move, RuleSet, Slot};
use super::stage::RowEntries;
use crate::Seat;
use crate::game::Seats;

/// What the player to move sees: the cards and the dice, but not the seed.
///
/// A view always has a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) rules: Arc<RuleSet>,
    /// The cards beyond the last seat mean nothing.
    cards: [Card; MAX_SEATS],
    seats: u8,
    seat: Seat,
    resigned: Seats,
    pub(super) dice: Dice,
    pub(super) rolls_left: u8,
}

/// The part of a view that decides the legal moves and their expected totals.
#[derive(Clone, Copy)]
pub(crate) struct Decision<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) card: &'a Card,
    pub(super) dice: Dice,
    pub(super) rolls_left: u8,
}

/// A legal move and what it leads to with best play: the expected final total, rounded to four
/// decimals, or a chance, rounded to six.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) action: Move,
    pub(crate) value: f64,
}

/// Every move of [`View::moves`], best first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Odds {
    pub(crate) options: Vec<Advice>,
    pub(crate) exact: bool,
}

impl View {
    pub(super) fn new(
        rules: Arc<RuleSet>,
        all: &[Card],
        resigned: Seats,
        seat: Seat,
        (dice, rolls_left): (Dice, u8),
    ) -> Self {
        let cards = std::array::from_fn(|seat| *all.get(seat).unwrap_or(&all[0]));
        Self { rules, cards, seats: all.len() as u8, seat, resigned, dice, rolls_left }
    }

    /// The rule set.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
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

    /// The dice that show. There are none before a turn of real dice has its first roll.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The rolls that remain in this turn, saved ones too.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    /// Each row that may be written now, from the top, with the points it would get.
    pub fn open(&self) -> impl Iterator<Item = (Slot, u32)> {
        self.decision().entries().map(|entry| (entry.slot, entry.points))
    }

    /// Every distinct legal move: the rows from the top, then the rolls in the order of their
    /// holds' bits. Of holds that keep the same faces, only the leftmost is listed.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.open()
            .map(|(slot, _)| Move::Score(slot))
            .chain(self.decision().holds().map(Move::Roll))
    }

    /// The cards of the other seats that can still win.
    pub(super) fn rivals(&self) -> Vec<&Card> {
        let others = Seat::first(self.seats.into()).filter(|&seat| seat != self.seat);
        others
            .filter(|&seat| !self.resigned.has(seat))
            .map(|seat| &self.cards[seat.index()])
            .collect()
    }

    /// Whether `later` is at this turn, with no more rolls left.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        let unspent = |view: &Self| {
            let mut cards = view.cards;
            cards[view.seat.index()].saved_rolls = 0;
            (view.seat, view.resigned, view.seats, cards)
        };
        unspent(self) == unspent(later) && self.most_saved() >= later.most_saved()
    }

    /// The most rolls that this turn can still save.
    pub(super) fn most_saved(&self) -> u8 {
        if self.rules.saves_rolls { self.rolls_left } else { 0 }
    }

    #[inline]
    pub(super) fn decision(&self) -> Decision<'_> {
        let (dice, rolls_left) = (self.dice, self.rolls_left);
        Decision { rules: &self.rules, card: self.card(), dice, rolls_left }
    }
}

impl<'a> Decision<'a> {
    #[inline]
    pub(super) fn entries(self) -> RowEntries<'a> {
        self.card.entries(self.rules, self.dice)
    }

    pub(super) fn holds(self) -> impl Iterator<Item = Hold> + use<> {
        (self.rolls_left > 0).then(|| Hold::distinct(self.dice)).into_iter().flatten()
    }
}
