//! What a game starts from.

use super::{Dice, Row, Rules, widened};
use crate::dice::{Face, general};

/// A game to start. [`DiceGame::new`](super::DiceGame::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rule set.
    pub rules: Rules,
    /// Decides every die that the script does not.
    pub seed: u64,
    /// The number of players, from 1 to 6.
    pub seats: usize,
    /// Where to start, if not with empty cards.
    pub position: Option<Position>,
    /// Faces to deal, in order, before the seed takes over.
    pub script: Vec<Face>,
}

/// A game already under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// For each seat, its filled rows with their points.
    pub cards: Vec<Vec<(Row, u32)>>,
    /// For each seat, its points from jokers.
    pub extras: Option<Vec<u32>>,
    /// The seat to move. By default, the first with an open row.
    pub seat: Option<usize>,
    /// The dice that show. By default they are dealt.
    pub dice: Option<Dice>,
    /// The rolls that remain in this turn. By default 2.
    pub rolls_left: Option<u8>,
}

impl Setup {
    /// A game for one player, from an empty card.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, seats: 1, position: None, script: Vec::new() }
    }
}

impl From<Setup> for general::Setup {
    fn from(Setup { rules, seed, seats, position, script }: Setup) -> Self {
        let named = |card: Vec<(Row, u32)>| {
            card.iter().map(|&(row, points)| (row.name().into(), points)).collect()
        };
        let position = position.map(|Position { cards, extras, seat, dice, rolls_left }| {
            let (cards, dice) = (cards.into_iter().map(named).collect(), dice.map(widened));
            general::Position { cards, extras, saved_rolls: None, seat, dice, rolls_left }
        });
        Self { seats, position, script, ..Self::new(rules, seed) }
    }
}
