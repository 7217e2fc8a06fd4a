//! A game in progress.

use super::{Card, Move, Outcome, Refusal, Setup, View};
use crate::Seat;
use crate::dice::{SetupError, general};
use crate::game::Game;

/// A game of dice in progress. Each turn opens with its first roll already made.
///
/// ```
/// use croupier::dice::{DiceGame, Hold, Move, Row, Rules, Setup};
///
/// let mut game = DiceGame::new(Setup::new(Rules::Yahtzee, 7))?;
/// game.play(Move::Roll(Hold::NONE))?;
/// game.play(Move::Score(Row::Chance))?;
/// assert!(game.cards()[0].get(Row::Chance) >= Some(5));
/// assert!(game.play(Move::Score(Row::Chance)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceGame {
    setup: Setup,
    game: general::DiceGame,
    /// A copy of the game's, to lend out.
    cards: Vec<Card>,
}

impl DiceGame {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// If there are not 1 to 6 seats, or the position does not fit the rules.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let game = general::DiceGame::new(setup.clone().into())?;
        let cards = game.cards().iter().map(|&card| Card { rules: setup.rules, card }).collect();
        Ok(Self { setup, game, cards })
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The cards, in seat order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The seat to move, or `None` once the game is over.
    pub fn seat(&self) -> Option<Seat> {
        self.game.seat()
    }

    /// What the seat to move sees, or `None` once the game is over.
    pub fn view(&self) -> Option<View> {
        Some(View::new(&self.cards, self.seat()?, self.game.dice(), self.game.rolls_left()))
    }

    /// The seats that share the highest total, or none while the game goes on.
    pub fn winners(&self) -> Vec<Seat> {
        self.game.winners()
    }

    /// Plays a move for the seat to move.
    ///
    /// # Errors
    ///
    /// If the move is not legal. The game is then as it was.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        let (seat, rules) = (self.seat().ok_or(Refusal::GameOver)?.index(), self.setup.rules);
        let action = match action {
            Move::Roll(hold) => general::Move::Roll(hold.0),
            Move::Score(row) => general::Move::Score(rules.slot(row).ok_or_else(|| {
                let open = self.game.open().map(|(slot, _)| rules.backing().rows[slot]).collect();
                Refusal::NoSuchRow { rules, row, open }
            })?),
        };
        let outcome = self.game.play(action).map_err(Refusal::of)?;
        self.cards[seat].card = self.game.cards()[seat];
        Ok(Outcome::of(outcome))
    }
}
