//! Moves as numbers, and a game as a row of them.

use crate::Seat;
use crate::dice::general::{DiceGame, Hold, Move, RuleSet};

/// What a row offers if it may not be written, and what it holds while it is open.
const NOTHING: f32 = -1.0;

/// An action below `holds` is a roll, with the dice to hold as its bits. The rows follow.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) holds: usize,
    pub(super) actions: usize,
    /// The numbers in one observation.
    pub(super) width: usize,
}

impl Layout {
    pub(super) fn new(rules: &RuleSet, seats: usize) -> Self {
        let (holds, rows) = (Hold::all(rules.dice()).index(), rules.rows().len());
        let width = rules.dice() + 1 + rows + seats * (rows + usize::from(rules.saves_rolls));
        Self { holds, actions: holds + rows, width }
    }

    pub(super) fn move_of(self, action: u8) -> Move {
        usize::from(action).checked_sub(self.holds).map_or(Move::Roll(Hold(action)), Move::Score)
    }

    pub(super) fn action_of(self, action: Move) -> usize {
        match action {
            Move::Roll(hold) => hold.index(),
            Move::Score(slot) => self.holds + slot,
            _ => unreachable!("the seed deals these games"),
        }
    }

    /// The dice, the rolls left, what each row offers, the cards from that of `seat` on, and in
    /// the same order any saved rolls. `mask` comes as zeros, and gets 1 for each action of `seat`.
    pub(super) fn observe(self, game: &DiceGame, seat: Seat, seen: &mut [f32], mask: &mut [i8]) {
        let (rules, rows) = (game.rules(), self.actions - self.holds);
        let (turn, rest) = seen.split_at_mut(rules.dice() + 1);
        let (offers, rest) = rest.split_at_mut(rows);
        let (cards, saved) = rest.split_at_mut(rows * game.cards().len());

        for (figure, face) in turn.iter_mut().zip(&*game.dice()) {
            *figure = face.pips().into();
        }
        turn[rules.dice()] = game.rolls_left().into();

        let is_to_move = game.seat() == Some(seat);
        mask[..self.holds].fill((is_to_move && game.rolls_left() > 0).into());
        offers.fill(NOTHING);
        for (slot, points) in game.open() {
            (offers[slot], mask[self.holds + slot]) = (points as f32, is_to_move.into());
        }

        let (earlier, later) = game.cards().split_at(seat.index());
        let in_order = || later.iter().chain(earlier);
        for (figures, card) in cards.chunks_exact_mut(rows).zip(in_order()) {
            figures.iter_mut().zip(card.points()).for_each(|(own, &points)| *own = points as f32);
            card.stage().open_slots().for_each(|slot| figures[slot] = NOTHING);
        }
        saved.iter_mut().zip(in_order()).for_each(|(own, card)| *own = card.saved_rolls().into());
    }
}
