//! One game on the screen: played, watched or replayed.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::dice_input::DiceInput;
use super::hint::PendingHint;
use super::keys::Order;
use super::saves::{self, Save};
use super::words_input::WordsInput;
use crate::Seat;
use crate::host::{Error, GameKind, Goal, Host, Move, Resources, Table};

/// The name of the one table of a session's host.
const TABLE: &str = "main";

pub(super) struct Session {
    host: Host,
    pub(super) mode: Mode,
    pub(super) dice: DiceInput,
    pub(super) words: WordsInput,
    pub(super) hint: Option<PendingHint>,
    /// The person who has the keyboard, in a game with racks to hide.
    pub(super) at_keyboard: Option<Seat>,
}

pub(super) enum Mode {
    Play { save: Option<Save> },
    Demo,
    Replay { whole: Box<Table> },
}

impl Session {
    pub(super) fn play(table: Table, resources: &Arc<Resources>) -> Self {
        Self::new(table, Mode::Play { save: None }, resources)
    }

    /// A log from elsewhere is left as it is, and its game goes on in a new save.
    pub(super) fn resume(
        mut table: Table,
        path: &Path,
        resources: &Arc<Resources>,
    ) -> io::Result<Self> {
        let is_ranked = saves::is_ranked(path);
        let save = is_ranked.map(|_| Save::take(path.into())).transpose()?;
        if is_ranked == Some(true) {
            table.rank_with(resources);
        }
        Ok(Self::new(table, Mode::Play { save }, resources))
    }

    pub(super) fn demo(table: Table, resources: &Arc<Resources>) -> Self {
        Self::new(table, Mode::Demo, resources)
    }

    pub(super) fn replay(whole: Table, resources: &Arc<Resources>) -> Self {
        let mut session = Self::new(whole.clone(), Mode::Replay { whole: whole.into() }, resources);
        session.go_to(0);
        session
    }

    fn new(table: Table, mode: Mode, resources: &Arc<Resources>) -> Self {
        let (dice, words) = (DiceInput::default(), WordsInput::at(&table));
        let mut host = Host::new(resources.clone());
        host.open(TABLE, table).expect("a new host has room");
        let mut session = Self { host, mode, dice, words, hint: None, at_keyboard: None };
        session.reset_input();
        session
    }

    pub(super) fn table(&self) -> &Table {
        self.host.table(TABLE).expect("the table is never closed")
    }

    /// The only way to another position, so that no hint outlives the one that it is for.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<(), Error>,
    ) -> Result<(), Error> {
        change(self.host.table_mut(TABLE)?).map(|()| self.reset_input())
    }

    pub(super) fn moves(&self) -> usize {
        self.table().steps().len()
    }

    /// The moves of the whole game, in a replay.
    pub(super) fn replay_length(&self) -> Option<usize> {
        let Mode::Replay { whole } = &self.mode else { return None };
        Some(whole.steps().len())
    }

    /// Shows a replay as it stood after so many moves.
    pub(super) fn go_to(&mut self, moves: usize) {
        if let Mode::Replay { whole } = &self.mode {
            let mut then = Table::clone(whole);
            then.game.rewind(moves);
            self.drop_hint();
            self.host.open(TABLE, then).expect("it takes the place of the last");
            self.reset_input();
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        self.table().players()[seat.index()].name()
    }

    /// The seat to move, if a person here plays it.
    pub(super) fn person_to_move(&self) -> Option<Seat> {
        let is_callers = |&seat: &Seat| !self.table().players()[seat.index()].is_computer();
        self.table().seat().filter(is_callers).filter(|_| matches!(self.mode, Mode::Play { .. }))
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.table().seat().is_some()
            && self.person_to_move().is_none()
            && self.replay_length().is_none()
    }

    /// The person to move, if another must first hand them the keyboard.
    pub(super) fn awaited_person(&self) -> Option<Seat> {
        self.person_to_move().filter(|&seat| self.viewer() != Some(seat))
    }

    pub(super) fn has_resigned(&self, seat: Seat) -> bool {
        self.table().game.resigned().has(seat)
    }

    /// The person to move, or else the only one who is still in the game.
    pub(super) fn seat_to_resign(&self) -> Result<Seat, String> {
        self.table().seat().ok_or_else(|| Error::GameOver.to_string())?;
        let playing: Vec<_> =
            self.table().callers().filter(|&own| !self.has_resigned(own)).collect();
        match (self.person_to_move(), &playing[..]) {
            (Some(seat), _) | (_, &[seat]) => Ok(seat),
            (_, []) => Err("only computers are playing".into()),
            _ => Err("wait for your turn to resign".into()),
        }
    }

    /// Whether an order can ever do anything at this table.
    pub(super) fn offers(&self, order: Order) -> bool {
        match order {
            Order::Hint(goal) => self.table().game.check_goal(goal).is_ok(),
            Order::Target => self.table().kind() == GameKind::Dice,
            Order::Undo | Order::Redo | Order::Resign => matches!(self.mode, Mode::Play { .. }),
            _ => true,
        }
    }

    /// The seat that a hint or an undo would newly bar from the high scores.
    pub(super) fn seat_barred_by(&self, order: Order) -> Option<Seat> {
        let table = self.table();
        let seat = match order {
            Order::Hint(_) => self.person_to_move()?,
            Order::Undo => table.game.step_at(table.game.last_move_of_a_caller()?).seat,
            _ => return None,
        };
        (table.keeps_secrets() && !table.players()[seat.index()].is_assisted()).then_some(seat)
    }

    pub(super) fn people(&self) -> usize {
        self.table().callers().count()
    }

    /// Whose rack may be shown.
    pub(super) fn viewer(&self) -> Option<Seat> {
        match (self.table().kind(), &self.mode) {
            (GameKind::Words, Mode::Play { .. }) if self.people() > 1 => {
                self.table().seat().filter(|&seat| self.at_keyboard == Some(seat))
            }
            (GameKind::Words, Mode::Play { .. }) => self.table().callers_seat(),
            _ => self.table().seat(),
        }
    }

    /// A hint for the same goal that is under way goes on.
    pub(super) fn start_hint(&mut self, goal: Goal) -> Result<(), Error> {
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.goal == goal) {
            hint.is_overtaken = false;
            return Ok(());
        }
        self.drop_hint();
        PendingHint::start(&mut self.host, TABLE, goal).map(|hint| self.hint = Some(hint))
    }

    pub(super) fn poll_hint(&mut self) {
        self.hint.take_if(|hint| hint.poll(&mut self.host).is_err());
    }

    /// Ends the hint, and sets up its best move so far. Returns what to say of it.
    pub(super) fn take_hint(&mut self) -> Option<String> {
        let Some(best) = self.hint.take()?.stop(&mut self.host) else {
            return Some("The hint was stopped before it had a move.".into());
        };
        let advice = match (best.action, self.table().words().and_then(|game| game.view())) {
            (Move::Dice(own), _) => {
                self.dice.hint(own, &self.table().dice()?.setup().rules.clone())
            }
            (Move::Words(own), Some(view)) => self.words.hint(own, &view).into(),
            _ => return None,
        };
        // No key makes the move in a replay.
        let is_replay = self.replay_length().is_some();
        Some(best.note(&if is_replay { best.in_words(self.table()) } else { advice }))
    }

    pub(super) fn drop_hint(&mut self) {
        self.hint.take().map(|hint| hint.stop(&mut self.host));
    }

    /// Forgets what was picked or asked for a move that is now made or void.
    fn reset_input(&mut self) {
        self.drop_hint();
        self.dice = self.table().dice().map(DiceInput::at).unwrap_or_default();
        self.words.reset();
        self.at_keyboard = self.at_keyboard.filter(|&seat| self.table().seat() == Some(seat));
    }

    pub(super) fn save(&mut self) -> io::Result<()> {
        let Mode::Play { save } = &mut self.mode else { return Ok(()) };
        let table = self.host.table(TABLE).map_err(io::Error::other)?;
        let own = save.take().map_or_else(|| Save::create(table), Ok)?;
        save.insert(own).write(table)
    }
}
