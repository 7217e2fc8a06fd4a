//! One game on the screen: played, watched or replayed.

use std::io;
use std::path::Path;

use super::dice_input::DiceInput;
use super::keys::Order;
use super::saves::{self, Save};
use super::words_input::WordsInput;
use crate::Seat;
use crate::host::{GameKind, Resources, Table};

pub(super) struct Session {
    pub(super) table: Table,
    pub(super) mode: Mode,
    pub(super) dice: DiceInput,
    pub(super) words: WordsInput,
    /// The person who has the keyboard, in a game with racks to hide.
    pub(super) at_keyboard: Option<Seat>,
}

pub(super) enum Mode {
    Play { save: Option<Save> },
    Demo,
    Replay { whole: Table },
}

impl Session {
    pub(super) fn play(table: Table) -> Self {
        Self::new(table, Mode::Play { save: None })
    }

    /// A log from elsewhere is left as it is, and its game goes on in a new save.
    pub(super) fn resume(mut table: Table, path: &Path, resources: &Resources) -> io::Result<Self> {
        let is_ranked = saves::is_ranked(path);
        let save = is_ranked.map(|_| Save::take(path.into())).transpose()?;
        if is_ranked == Some(true) {
            table.rank_with(resources);
        }
        Ok(Self::new(table, Mode::Play { save }))
    }

    pub(super) fn demo(table: Table) -> Self {
        Self::new(table, Mode::Demo)
    }

    pub(super) fn replay(whole: Table) -> Self {
        let mut session = Self::new(whole.clone(), Mode::Replay { whole });
        session.go_to(0);
        session
    }

    fn new(table: Table, mode: Mode) -> Self {
        let words = WordsInput::at(&table);
        let mut session =
            Self { table, mode, dice: DiceInput::default(), words, at_keyboard: None };
        session.reset_input();
        session
    }

    pub(super) fn moves(&self) -> usize {
        self.table.steps().len()
    }

    /// The moves of the whole game, in a replay.
    pub(super) fn replay_length(&self) -> Option<usize> {
        let Mode::Replay { whole } = &self.mode else { return None };
        Some(whole.steps().len())
    }

    /// Shows a replay as it stood after so many moves.
    pub(super) fn go_to(&mut self, moves: usize) {
        if let Mode::Replay { whole } = &self.mode {
            self.table = whole.clone();
            self.table.game.rewind(moves);
            self.reset_input();
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        self.table.players()[seat.index()].name()
    }

    /// The seat to move, if a person here plays it.
    pub(super) fn person_to_move(&self) -> Option<Seat> {
        let is_callers = |&seat: &Seat| !self.table.players()[seat.index()].is_computer();
        self.table.seat().filter(is_callers).filter(|_| matches!(self.mode, Mode::Play { .. }))
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.table.seat().is_some()
            && self.person_to_move().is_none()
            && self.replay_length().is_none()
    }

    /// The person to move, if another must first hand them the keyboard.
    pub(super) fn awaited_person(&self) -> Option<Seat> {
        self.person_to_move().filter(|&seat| self.viewer() != Some(seat))
    }

    /// The seat that a hint or an undo would newly bar from the high scores.
    pub(super) fn seat_barred_by(&self, order: Order) -> Option<Seat> {
        let table = &self.table;
        let seat = match order {
            Order::Hint => self.person_to_move()?,
            Order::Undo => table.game.step_at(table.game.last_move_of_a_caller()?).seat,
            _ => return None,
        };
        (table.keeps_secrets() && !table.players()[seat.index()].is_assisted()).then_some(seat)
    }

    pub(super) fn people(&self) -> usize {
        self.table.callers().count()
    }

    /// Whose rack may be shown.
    pub(super) fn viewer(&self) -> Option<Seat> {
        match (self.table.kind(), &self.mode) {
            (GameKind::Words, Mode::Play { .. }) if self.people() > 1 => {
                self.table.seat().filter(|&seat| self.at_keyboard == Some(seat))
            }
            (GameKind::Words, Mode::Play { .. }) => self.table.callers_seat(),
            _ => self.table.seat(),
        }
    }

    /// Forgets what was picked for a move that is now made or void.
    pub(super) fn reset_input(&mut self) {
        self.table.dice().inspect(|game| self.dice.reset(game));
        self.words.reset();
        self.at_keyboard = self.at_keyboard.filter(|&seat| self.table.seat() == Some(seat));
    }

    pub(super) fn save(&mut self) -> io::Result<()> {
        let Mode::Play { save } = &mut self.mode else { return Ok(()) };
        let own = save.take().map_or_else(|| Save::create(&self.table), Ok)?;
        save.insert(own).write(&self.table)
    }
}
