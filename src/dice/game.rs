//! A game in progress: whose turn it is, and what each move does.

use std::sync::Arc;

use super::cup::{Cup, RollId};
use super::general::{Card, Dice, Hold, Move, Outcome, Refusal, RuleSet, Setup, Slot, View};
use super::solver::Solvers;
use super::stage::RowEntry;
use super::{Bot, Face, SetupError};
use crate::chance::Chance;
use crate::game::{Game, Seats};
use crate::text::join;
use crate::{Dealer, Seat};

/// A game of dice in progress. Unless callers deal, each turn opens with its first roll made.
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
    rolls_made: u8,
    rolls_left: u8,
}

impl DiceGame {
    pub(crate) fn new(setup: Setup) -> Result<Self, SetupError> {
        let (cards, seat) = setup.opening()?;
        let position = setup.position.as_ref();
        let dice = position.and_then(|position| position.dice);
        let rolls_left = position.and_then(|position| position.rolls_left);
        let (card, is_dealt) = (&cards[seat.index()], setup.dealer == Dealer::Seed);
        let (turn, rolls) = (card.turns() + 1, card.rolls(&setup.rules));
        let mut game = Self {
            setup: Arc::new(setup),
            cards,
            resigned: Seats::default(),
            cup: Cup::default(),
            seat,
            turn,
            dice: Dice::NONE,
            held: Hold::NONE,
            rolls_made: 0,
            rolls_left: rolls,
        };
        if is_dealt || dice.is_some() {
            game.spend(rolls_left.map_or(1, |left| rolls - left));
            game.dice = dice.unwrap_or_else(|| game.deal(Hold::NONE));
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

    /// What the seat to move sees, or `None` once the game is over.
    pub fn view(&self) -> Option<View> {
        let (rules, roll) = (&self.setup.rules, (self.dice, self.rolls_left));
        self.seat().map(|seat| View::new(rules.clone(), &self.cards, self.resigned, seat, roll))
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        &self.setup.rules
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        (self.plays_on(self.seat) && !self.resigned.ends_game_of(self.cards.len()))
            .then_some(self.seat)
    }

    /// A refusal leaves the game as it was.
    pub(crate) fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        self.seat().ok_or(Refusal::GameOver)?;
        match action {
            Move::Roll(hold) => self.roll(hold),
            Move::Score(slot) => self.entry(slot).map(|own| self.score(own, self.rolls_left)),
            _ if self.setup.dealer == Dealer::Seed => Err(Refusal::DealtBySeed),
            Move::Enter { dice, hold } => self.enter(dice, hold),
            Move::Write { slot, points, extra, rolls_left } => {
                let entry = self.entry_of_points(slot, points, extra)?;
                Ok(self.score(entry, self.unused_rolls(rolls_left)?))
            }
        }
    }

    /// As [`View::open`], and none once the game is over.
    pub(crate) fn open(&self) -> impl Iterator<Item = (Slot, u32)> {
        let dice = if self.seat().is_some() { self.dice } else { Dice::NONE };
        self.card().entries(self.rules(), dice).map(|entry| (entry.slot, entry.points))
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

    fn card(&self) -> &Card {
        &self.cards[self.seat.index()]
    }

    fn roll(&mut self, hold: Hold) -> Result<Outcome, Refusal> {
        self.check_roll(hold)?;
        self.spend(1);
        let dice = self.deal(hold);
        Ok(self.show(dice, hold))
    }

    fn enter(&mut self, dice: Dice, hold: Option<Hold>) -> Result<Outcome, Refusal> {
        let (expected, given) = (self.rules().dice(), dice.len());
        if given != expected {
            return Err(Refusal::DiceCount { expected, given });
        }
        let hold = hold.unwrap_or_else(|| Hold::possible(self.dice, dice));
        self.check_roll(hold)?;
        let held = hold.moved(self.dice, dice).ok_or_else(|| Refusal::HeldDiceChanged {
            held: hold.kept(self.dice).map(Face::pips).collect(),
        })?;
        self.spend(1);
        Ok(self.show(dice, held))
    }

    fn check_roll(&self, hold: Hold) -> Result<(), Refusal> {
        match self.dice.len() {
            _ if self.rolls_left == 0 => Err(Refusal::NoRollsLeft { open: self.open_rows() }),
            0 if hold == Hold::NONE => Ok(()),
            0 => Err(Refusal::NoDice),
            dice if hold == Hold::all(dice) => Err(Refusal::AllHeld { dice }),
            dice if hold.0 > Hold::all(dice).0 => {
                Err(Refusal::DiceCount { expected: dice, given: hold.0.ilog2() as usize + 1 })
            }
            _ => Ok(()),
        }
    }

    /// The turn's own rolls go first, and then the saved ones.
    fn spend(&mut self, rolls: u8) {
        self.rolls_made += rolls;
        self.rolls_left -= rolls;
        let saved = &mut self.cards[self.seat.index()].saved_rolls;
        *saved = self.rolls_left.min(*saved);
    }

    fn deal(&mut self, hold: Hold) -> Dice {
        let roll_id = RollId { seat: self.seat, turn: self.turn, roll: self.rolls_made };
        self.cup.roll(&self.setup, roll_id, self.dice, hold)
    }

    fn show(&mut self, dice: Dice, held: Hold) -> Outcome {
        let before = std::mem::replace(&mut self.dice, dice);
        self.held = held;
        Outcome::Rolled { before, dice, rolls_left: self.rolls_left }
    }

    /// What the dice that show make in a row.
    fn entry(&self, slot: Slot) -> Result<RowEntry, Refusal> {
        if self.dice.is_empty() {
            return Err(Refusal::NoDice);
        }
        let entry = self.card().entries(self.rules(), self.dice).find(|entry| entry.slot == slot);
        entry.ok_or_else(|| self.refuse_row(slot))
    }

    /// Every way to write the dice that show, or with none, any roll.
    pub(crate) fn possible_entries(&self) -> impl Iterator<Item = RowEntry> {
        let (rules, card) = (self.rules(), self.card());
        let rolls = rules.keeps.rolls().filter(|_| self.dice.is_empty());
        let of_any_roll = rolls.flat_map(|(_, roll)| card.stage().entries(rules, roll));
        card.entries(rules, self.dice).chain(of_any_roll)
    }

    /// The entry that has these points, of the dice that show or else of any roll.
    fn entry_of_points(
        &self,
        slot: Slot,
        points: u32,
        extra: Option<u32>,
    ) -> Result<RowEntry, Refusal> {
        let rules = self.rules();
        let possible: Vec<_> = match self.dice.is_empty() {
            false => vec![self.entry(slot)?],
            true => self.possible_entries().filter(|entry| entry.slot == slot).collect(),
        };
        if possible.is_empty() {
            return Err(self.refuse_row(slot));
        }
        let paying = possible.iter().filter(|entry| entry.points == points);
        let fitting = paying.clone().filter(|entry| extra.is_none_or(|extra| extra == entry.extra));
        fitting.min_by_key(|entry| entry.extra).copied().ok_or_else(|| {
            let row = rules.rows()[slot].name();
            let listed = |all: Vec<u32>| join(std::collections::BTreeSet::from_iter(all));
            let held = listed(possible.iter().map(|entry| entry.points).collect());
            Refusal::ImpossiblePoints(match listed(paying.map(|entry| entry.extra).collect()) {
                extras if !extras.is_empty() => {
                    format!("with {points} in {row}, the extra points can be only {extras}")
                }
                _ if self.dice.is_empty() => {
                    format!("{row} cannot take {points}; it can take {held}")
                }
                _ => format!("the dice that were entered make {held} in {row}, not {points}"),
            })
        })
    }

    /// The rolls left at the end of a turn that is given by its points.
    fn unused_rolls(&self, given: Option<u8>) -> Result<u8, Refusal> {
        let (most, usual) = match self.dice.is_empty() {
            true => (self.rolls_left - 1, self.card().saved_rolls),
            false => (self.rolls_left, self.rolls_left),
        };
        let given = given.unwrap_or(usual);
        if given <= most { Ok(given) } else { Err(Refusal::ImpossibleRolls { most, given }) }
    }

    fn refuse_row(&self, slot: Slot) -> Refusal {
        let (rows, open) = (self.rules().rows(), self.open_rows());
        let Some(row) = rows.get(slot).map(|row| row.name().into()) else {
            return Refusal::NoSuchRow { slot, rows: rows.len() };
        };
        match self.card().stage().is_open(slot) {
            true if self.rules().is_forced => Refusal::OutOfOrder { row, open },
            true => Refusal::JokerForced { row, open },
            false => Refusal::RowFilled { row, open },
        }
    }

    pub(crate) fn open_rows(&self) -> Vec<String> {
        let name = |slot: Slot| self.rules().rows()[slot].name().into();
        match self.dice.is_empty() {
            true => self.card().stage().writable(self.rules()).map(name).collect(),
            false => self.open().map(|(slot, _)| name(slot)).collect(),
        }
    }

    fn score(&mut self, entry: RowEntry, rolls_left: u8) -> Outcome {
        let card = &mut self.cards[self.seat.index()];
        let bonus_before = card.bonus();
        card.write(&self.setup.rules, entry, rolls_left);
        let outcome = Outcome::Scored {
            dice: self.dice,
            points: entry.points,
            bonus: card.bonus() - bonus_before,
            extra: entry.extra,
            repeat: entry.repeat,
            total: card.total(),
        };
        self.pass_the_dice();
        outcome
    }

    fn plays_on(&self, seat: Seat) -> bool {
        !self.cards[seat.index()].is_finished() && !self.resigned.has(seat)
    }

    fn pass_the_dice(&mut self) {
        let seats = self.cards.len();
        let next = self.seat.round_after(seats).find(|&seat| self.plays_on(seat));
        (self.held, self.rolls_made, self.rolls_left) = (Hold::NONE, 0, 0);
        let Some(next) = next.filter(|_| !self.resigned.ends_game_of(seats)) else { return };
        self.seat = next;
        (self.turn, self.rolls_left) = (self.card().turns() + 1, self.card().rolls(self.rules()));
        self.dice = Dice::NONE;
        if self.setup.dealer == Dealer::Seed {
            self.spend(1);
            self.dice = self.deal(Hold::NONE);
        }
    }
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

    fn check_callers_move(&self, action: &Move) -> Result<(), Refusal> {
        match (self.setup.dealer, *action) {
            (Dealer::Caller, Move::Roll(hold)) => {
                self.check_roll(hold).and(Err(Refusal::NeedsDice))
            }
            _ => Ok(()),
        }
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
