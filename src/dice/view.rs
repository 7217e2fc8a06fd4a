use super::solver::Solver;
use super::stage::Entry;
use super::{Card, Dice, Hold, Move, Row, Rules};

/// What the player to move sees: their card and the dice, but not the seed.
///
/// A view always has a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) card: Card,
    pub(super) dice: Dice,
    pub(super) rolls_left: u8,
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub action: Move,
    /// The expected final total after it, with best play, rounded to four decimals.
    pub value: f64,
}

impl View {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.card.stage().rules
    }

    /// The card of the player to move.
    pub fn card(&self) -> &Card {
        &self.card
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
        let rules = self.rules();
        self.entries().map(move |entry| (rules.row(entry.slot), entry.points))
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
        Solver::shared(self.rules()).advise(self)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        self.card.stage().entries(self.dice.into())
    }

    pub(super) fn holds(&self) -> impl Iterator<Item = Hold> + use<> {
        (self.rolls_left > 0).then(|| Hold::distinct(self.dice)).into_iter().flatten()
    }
}
