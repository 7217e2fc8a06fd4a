//! One game on the screen: played, watched or replayed.

use std::io;
use std::path::Path;

use super::dice_input::DiceInput;
use super::keys::Order;
use super::saves::{self, Save};
use super::words_input::WordsInput;
use crate::Seat;
use crate::protocol::scores::Rank;
use crate::protocol::wire::{AnyTable, either};

pub(super) struct Session {
    pub(super) table: AnyTable,
    pub(super) mode: Mode,
    pub(super) dice: DiceInput,
    pub(super) words: WordsInput,
    /// The person who has the keyboard, in a game with racks to hide.
    pub(super) at_keyboard: Option<Seat>,
    /// What a ranked game earned, once it is over.
    pub(super) ranks: Option<Vec<Rank>>,
}

pub(super) enum Mode {
    Play { save: Option<Save> },
    Demo,
    Replay { whole: AnyTable },
}

impl Session {
    pub(super) fn play(table: AnyTable) -> Self {
        Self::new(table, Mode::Play { save: None })
    }

    /// A log from elsewhere is left as it is, and its game goes on in a new save.
    pub(super) fn resume(mut table: AnyTable, path: &Path) -> io::Result<Self> {
        let is_ranked = saves::is_ranked(path);
        either!(&mut table, table => (table.autoplay, table.ranked) = (false, is_ranked == Some(true)));
        let save = is_ranked.map(|_| Save::take(path.into())).transpose()?;
        Ok(Self::new(table, Mode::Play { save }))
    }

    pub(super) fn demo(table: AnyTable) -> Self {
        Self::new(table, Mode::Demo)
    }

    pub(super) fn replay(whole: AnyTable) -> Self {
        let mut session = Self::new(whole.clone(), Mode::Replay { whole });
        session.go_to(0);
        session
    }

    fn new(table: AnyTable, mode: Mode) -> Self {
        let words = WordsInput::at(&table);
        let mut session =
            Self { table, mode, dice: DiceInput::default(), words, at_keyboard: None, ranks: None };
        session.reset_input();
        session
    }

    pub(super) fn moves(&self) -> usize {
        either!(&self.table, table => table.steps().len())
    }

    /// The moves of the whole game, in a replay.
    pub(super) fn replay_length(&self) -> Option<usize> {
        let Mode::Replay { whole } = &self.mode else { return None };
        Some(either!(whole, table => table.steps().len()))
    }

    /// Shows a replay as it stood after so many moves.
    pub(super) fn go_to(&mut self, moves: usize) {
        if let Mode::Replay { whole } = &self.mode {
            self.table = whole.clone();
            either!(&mut self.table, table => table.rewind(moves));
            self.reset_input();
        }
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        either!(&self.table, table => table.game().seat())
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        either!(&self.table, table => &table.players()[seat.index()].name)
    }

    /// The seat to move, if a person here plays it.
    pub(super) fn person_to_move(&self) -> Option<Seat> {
        let is_callers = |&seat: &Seat| either!(&self.table, table => table.callers().any(|caller| caller == seat));
        self.seat().filter(is_callers).filter(|_| matches!(self.mode, Mode::Play { .. }))
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.seat().is_some() && self.person_to_move().is_none() && self.replay_length().is_none()
    }

    /// The person to move, if another must first hand them the keyboard.
    pub(super) fn awaited_person(&self) -> Option<Seat> {
        self.person_to_move().filter(|&seat| self.viewer() != Some(seat))
    }

    /// The seat that a hint or an undo would newly bar from the high scores.
    pub(super) fn seat_barred_by(&self, order: Order) -> Option<Seat> {
        either!(&self.table, table => {
            let seat = match order {
                Order::Hint => self.person_to_move()?,
                Order::Undo => table.steps()[table.last_move_of_a_caller()?].seat,
                _ => return None,
            };
            (table.keeps_secrets() && !table.players()[seat.index()].is_assisted()).then_some(seat)
        })
    }

    pub(super) fn people(&self) -> usize {
        either!(&self.table, table => table.callers().count())
    }

    /// Whose rack may be shown.
    pub(super) fn viewer(&self) -> Option<Seat> {
        match (&self.table, &self.mode) {
            (AnyTable::Words(_), Mode::Play { .. }) if self.people() > 1 => {
                self.seat().filter(|&seat| self.at_keyboard == Some(seat))
            }
            (AnyTable::Words(table), Mode::Play { .. }) => table.callers_seat(),
            _ => self.seat(),
        }
    }

    /// Forgets what was picked for a move that is now made or void.
    pub(super) fn reset_input(&mut self) {
        match &self.table {
            AnyTable::Dice(table) => self.dice.reset(table.game()),
            AnyTable::Words(_) => self.words.reset(),
        }
        self.at_keyboard = self.at_keyboard.filter(|&seat| self.seat() == Some(seat));
    }

    pub(super) fn save(&mut self) -> io::Result<()> {
        let Mode::Play { save } = &mut self.mode else { return Ok(()) };
        let own = save.take().map_or_else(|| Save::create(&self.table), Ok)?;
        save.insert(own).write(&self.table)
    }
}
