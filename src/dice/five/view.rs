//! What a player sees, and the hints that follow from it.

use super::rules::Backing;
use super::{Card, Dice, Move, Row, Rules, narrowed, widened};
use crate::Seat;
use crate::dice::view::Decision;
use crate::dice::{MAX_SEATS, general};
use crate::game::{Goal, Seats};

/// What the player to move sees: the cards and the dice, but not the seed.
///
/// A view always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The cards beyond the last seat mean nothing.
    cards: [Card; MAX_SEATS],
    seats: u8,
    seat: Seat,
    dice: Dice,
    rolls_left: u8,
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

impl Advice {
    #[inline]
    fn of(general::Advice { action, value }: general::Advice, rows: &[Row]) -> Self {
        Self { action: Move::of(action, rows), value }
    }
}

impl View {
    pub(super) fn new(all: &[Card], seat: Seat, dice: general::Dice, rolls_left: u8) -> Self {
        let cards = std::array::from_fn(|seat| *all.get(seat).unwrap_or(&all[0]));
        Self { cards, seats: all.len() as u8, seat, dice: narrowed(dice), rolls_left }
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.card().rules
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
        let backing = self.rules().backing();
        let entries = self.card().card.entries(&backing.rules, widened(self.dice));
        entries.map(|entry| (backing.rows[entry.slot], entry.points))
    }

    /// Every distinct legal move: the rows from the top, then the rolls in the order of their
    /// holds' bits. Of holds that keep the same faces, only the leftmost is listed.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let rows = &self.rules().backing().rows;
        self.general().moves().map(|action| Move::of(action, rows)).collect::<Vec<_>>().into_iter()
    }

    /// Every move of [`moves`](Self::moves) with its exact value, best first. Equal values keep
    /// their order.
    ///
    /// The first call solves the rest of the game, and the process keeps the result.
    pub fn hint(&self) -> Vec<Advice> {
        let Backing { rules, solvers, rows } = self.rules().backing();
        let (dice, rolls_left) = (widened(self.dice), self.rolls_left);
        let decision = Decision { rules, card: &self.card().card, dice, rolls_left };
        solvers.mean().advise_as(decision, |advice| Advice::of(advice, rows))
    }

    /// Each move's exact best chance of a final total of at least `target`.
    ///
    /// With many rows open, the first call for a target takes up to a minute and some hundreds of
    /// megabytes. The process keeps the result.
    pub fn odds_to_reach(&self, target: u32) -> Odds {
        self.odds(Goal::Target(target))
    }

    /// Each move's chance to win against players who also play to win, with a tie shared.
    ///
    /// It is exact for the last seat still playing, at the cost of
    /// [`odds_to_reach`](Self::odds_to_reach), and within 0.0005 for two seats that each have at
    /// most two open rows. Otherwise it is an estimate.
    pub fn odds_to_win(&self) -> Odds {
        self.odds(Goal::Win)
    }

    fn odds(&self, goal: Goal) -> Odds {
        let backing = self.rules().backing();
        let general::Odds { options, exact } = backing.solvers.odds(&self.general(), goal);
        let options = options.into_iter().map(|advice| Advice::of(advice, &backing.rows));
        Odds { options: options.collect(), exact }
    }

    fn general(&self) -> general::View {
        let (rules, cards) = (self.rules().backing().rules.clone(), self.cards.map(|own| own.card));
        let roll = (widened(self.dice), self.rolls_left);
        general::View::new(rules, &cards[..self.seats.into()], Seats::default(), self.seat, roll)
    }
}
