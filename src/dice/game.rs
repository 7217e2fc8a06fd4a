//! A game in progress: whose turn it is, and what each move does.

use std::sync::Arc;

use super::cup::{Cup, RollId};
use super::{Bot, Card, Dice, Face, Hold, Move, Outcome, ROLLS_A_TURN, Refusal, Row};
use super::{Setup, SetupError, Solvers, View};
use crate::Seat;
use crate::chance::Chance;
use crate::game::{Game, Seats};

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
    setup: Arc<Setup>,
    cards: Vec<Card>,
    resigned: Seats,
    cup: Cup,
    /// The seat to move, or the one that ended the game.
    seat: Seat,
    turn: u32,
    dice: Dice,
    held: Hold,
    rolls_left: u8,
}

impl DiceGame {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// If there are not 1 to 6 seats, or the position does not fit the rules.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let (cards, seat) = setup.opening()?;
        let position = setup.position.as_ref();
        let dice = position.and_then(|position| position.dice);
        let rolls_left = position.and_then(|position| position.rolls_left);
        let mut game = Self {
            turn: cards[seat.index()].turns() + 1,
            setup: Arc::new(setup),
            cards,
            resigned: Seats::default(),
            cup: Cup::default(),
            seat,
            dice: dice.unwrap_or([Face::One; 5]),
            held: Hold::NONE,
            rolls_left: rolls_left.unwrap_or(ROLLS_A_TURN - 1),
        };
        if dice.is_none() {
            game.deal(Hold::NONE);
        }
        Ok(game)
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
        (self.plays_on(self.seat) && !self.resigned.ends_game_of(self.cards.len()))
            .then_some(self.seat)
    }

    /// What the seat to move sees, or `None` once the game is over.
    pub fn view(&self) -> Option<View> {
        Some(View::new(&self.cards, self.resigned, self.seat()?, self.dice, self.rolls_left))
    }

    /// The seats that share the highest total, or none while the game goes on.
    pub fn winners(&self) -> Vec<Seat> {
        Game::winners(self)
    }

    /// Plays a move for the seat to move.
    ///
    /// # Errors
    ///
    /// If the move is not legal. The game is then as it was.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        let view = self.view().ok_or(Refusal::GameOver)?;
        match action {
            Move::Roll(hold) => self.roll(&view, hold),
            Move::Score(row) => self.score(&view, row),
        }
    }

    /// As [`View::open`], or `None` once the game is over.
    pub(crate) fn open(&self) -> Option<impl Iterator<Item = (Row, u32)>> {
        Some(self.cards[self.seat()?.index()].open(self.dice))
    }

    pub(crate) fn dice(&self) -> Dice {
        self.dice
    }

    pub(crate) fn held(&self) -> Hold {
        self.held
    }

    pub(crate) fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }

    fn roll(&mut self, view: &View, hold: Hold) -> Result<Outcome, Refusal> {
        if self.rolls_left == 0 {
            return Err(Refusal::NoRollsLeft { open: open_rows(view) });
        }
        if hold == Hold::ALL {
            return Err(Refusal::AllHeld);
        }
        self.rolls_left -= 1;
        self.deal(hold);
        Ok(Outcome::Rolled { before: view.dice, dice: self.dice, rolls_left: self.rolls_left })
    }

    fn score(&mut self, view: &View, row: Row) -> Result<Outcome, Refusal> {
        let rules = view.rules();
        let Some(entry) = view.entries().find(|entry| rules.row(entry.slot) == row) else {
            let open = open_rows(view);
            return Err(match rules.slot(row) {
                None => Refusal::NoSuchRow { rules, row, open },
                Some(slot) if view.card().stage().is_open(slot) => {
                    Refusal::JokerForced { row, open }
                }
                Some(_) => Refusal::RowFilled { row, open },
            });
        };
        let card = &mut self.cards[self.seat.index()];
        card.write(entry);
        let outcome = Outcome::Scored {
            dice: view.dice,
            points: entry.points,
            bonus: card.bonus() - view.card().bonus(),
            extra: entry.extra,
            repeat: entry.repeat,
            total: card.total(),
        };
        self.pass_the_dice();
        Ok(outcome)
    }

    fn plays_on(&self, seat: Seat) -> bool {
        !self.cards[seat.index()].is_finished() && !self.resigned.has(seat)
    }

    fn pass_the_dice(&mut self) {
        let seats = self.cards.len();
        let next = self.seat.round_after(seats).find(|&seat| self.plays_on(seat));
        if let Some(next) = next.filter(|_| !self.resigned.ends_game_of(seats)) {
            self.seat = next;
            self.turn = self.cards[next.index()].turns() + 1;
            self.rolls_left = ROLLS_A_TURN - 1;
            self.deal(Hold::NONE);
        } else {
            self.rolls_left = 0;
            self.held = Hold::NONE;
        }
    }

    fn deal(&mut self, hold: Hold) {
        let roll_id = RollId { seat: self.seat, turn: self.turn, rolls_left: self.rolls_left };
        self.dice = self.cup.roll(&self.setup, roll_id, self.dice, hold);
        self.held = hold;
    }
}

fn open_rows(view: &View) -> Vec<Row> {
    view.open().map(|(row, _)| row).collect()
}

impl Game for DiceGame {
    type Move = Move;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = View;
    type Bot = Bot;
    type Shared = Arc<Solvers>;

    fn seed(&self) -> u64 {
        self.setup.seed
    }

    fn seat(&self) -> Option<Seat> {
        self.seat()
    }

    fn view(&self) -> Option<View> {
        self.view()
    }

    fn play(&mut self, action: &Move) -> Result<Outcome, Refusal> {
        self.play(*action)
    }

    fn totals(&self) -> Vec<i64> {
        self.cards.iter().map(|card| card.total().into()).collect()
    }

    fn resigned(&self) -> Seats {
        self.resigned
    }

    fn resign(&mut self, seat: Seat) {
        self.resigned = self.resigned.with(seat);
        if self.seat().is_none() {
            self.pass_the_dice();
        }
    }

    fn reseed(&mut self, seed: u64) {
        self.setup = Arc::new(Setup { seed, script: Vec::new(), ..Setup::clone(&self.setup) });
    }

    fn choose(solvers: &Arc<Solvers>, bot: Bot, view: &View, chance: &mut Chance) -> Move {
        bot.choose(solvers, view, chance)
    }
}
