//! A game as a row of numbers.

use crate::Seat;
use crate::dice::general::DiceGame;

/// What a row offers if it may not be written, and what it holds while it is open.
const NOTHING: f32 = -1.0;

/// How many numbers an observation has.
pub(super) fn width(game: &DiceGame) -> usize {
    let (rules, rows) = (game.rules(), game.rules().rows().len());
    rules.dice() + 1 + rows + game.cards().len() * (rows + usize::from(rules.saves_rolls))
}

/// The dice, the rolls left, what each row offers, the cards from that of `seat` on, and in the
/// same order any saved rolls. `mask` comes as zeros, and gets 1 for each action of `seat`.
pub(super) fn observe(game: &DiceGame, seat: Seat, seen: &mut [f32], mask: &mut [i8]) {
    let (rules, rows) = (game.rules(), game.rules().rows().len());
    let (turn, rest) = seen.split_at_mut(rules.dice() + 1);
    let (offers, rest) = rest.split_at_mut(rows);
    let (cards, saved) = rest.split_at_mut(rows * game.cards().len());
    let (may_roll, may_write) = mask.split_at_mut(mask.len() - rows);

    for (figure, face) in turn.iter_mut().zip(&*game.dice()) {
        *figure = face.pips().into();
    }
    turn[rules.dice()] = game.rolls_left().into();

    let is_to_move = game.seat() == Some(seat);
    may_roll.fill((is_to_move && game.rolls_left() > 0).into());
    offers.fill(NOTHING);
    for (slot, points) in game.open() {
        (offers[slot], may_write[slot]) = (points as f32, is_to_move.into());
    }

    let (earlier, later) = game.cards().split_at(seat.index());
    let in_order = || later.iter().chain(earlier);
    for (figures, card) in cards.chunks_exact_mut(rows).zip(in_order()) {
        for (slot, (own, &points)) in figures.iter_mut().zip(card.points()).enumerate() {
            *own = if card.stage().is_open(slot) { NOTHING } else { points as f32 };
        }
    }
    saved.iter_mut().zip(in_order()).for_each(|(own, card)| *own = card.saved_rolls().into());
}
