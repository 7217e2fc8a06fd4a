//! One game on the screen: played, watched or replayed.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::dice_input::DiceInput;
use super::hint::PendingHint;
use super::keys::Order;
use super::real_dice_input::{RealDiceInput, Turn};
use super::replay::Replay;
use super::saves::{self, Save};
use super::words_input::WordsInput;
use crate::Seat;
use crate::cli::score_sheet::story::{has_real_dice, has_real_tiles};
use crate::dice::{MAX_SEATS, general as dice};
use crate::host::{
    Decision, Error, GameKind, GameTable, Goal, Grade, Host, Move, Question, Resources, Table,
};
use crate::words::{self, Details};

/// The name of the one table of a session's host.
const TABLE: &str = "main";

pub(super) struct Session {
    host: Host,
    pub(super) mode: Mode,
    pub(super) dice: DiceInput,
    pub(super) real_dice: RealDiceInput,
    pub(super) words: WordsInput,
    pub(super) hint: Option<PendingHint>,
    /// The person who has the keyboard, in a game with racks to hide.
    pub(super) at_keyboard: Option<Seat>,
    /// What each seat last asked a hint for, which the coach of real dice goes on with.
    goals: [Goal; MAX_SEATS],
    /// Whether the dice rule set is so large that hints are estimates until it is solved.
    pub(super) is_unsolved: bool,
    /// Since when the person to move has been thinking.
    pub(super) turn_began: Instant,
}

pub(super) enum Mode {
    Play { save: Option<Save> },
    Demo,
    Replay(Box<Replay>),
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

    pub(super) fn replay(whole: Table, moves: usize, resources: &Arc<Resources>) -> Self {
        let replay = Replay::new(whole.clone(), resources);
        let mut session = Self::new(whole, Mode::Replay(replay.into()), resources);
        session.go_to(moves);
        session
    }

    fn new(table: Table, mode: Mode, resources: &Arc<Resources>) -> Self {
        let (dice, words) = (DiceInput::default(), WordsInput::at(&table));
        let is_unsolved = matches!(&table.game, GameTable::Dice(own) if !own.shared().is_exact());
        let mut host = Host::new(resources.clone());
        host.open(TABLE, table).expect("a new host has room");
        let mut session = Self {
            host,
            mode,
            dice,
            real_dice: RealDiceInput::default(),
            words,
            hint: None,
            at_keyboard: None,
            goals: Default::default(),
            is_unsolved,
            turn_began: Instant::now(),
        };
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
        change(self.host.table_mut(TABLE)?)?;
        self.reset_input();
        self.turn_began = Instant::now();
        Ok(())
    }

    /// Plays a person's move with the time that it took. Naming a rack does not stop their clock.
    pub(super) fn play_words(
        &mut self,
        action: words::Move,
        details: Details,
    ) -> Result<(), Error> {
        let (is_turn, began) = (!matches!(action, words::Move::Rack(..)), self.turn_began);
        let details = Details { elapsed_ms: self.thinking_ms().filter(|_| is_turn), ..details };
        self.change(|table| table.play_with(action, details).map(drop))?;
        if !is_turn {
            self.turn_began = began;
        }
        Ok(())
    }

    /// The time of the move under way, if a person's clock runs.
    pub(super) fn thinking_ms(&self) -> Option<u32> {
        self.table().words()?.setup().clock_ms?;
        self.person_to_move().filter(|_| self.awaited_person().is_none())?;
        Some(self.turn_began.elapsed().as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub(super) fn moves(&self) -> usize {
        self.table().steps().len()
    }

    /// The moves of the whole game, in a replay.
    pub(super) fn replay_length(&self) -> Option<usize> {
        self.as_replay().map(Replay::len)
    }

    pub(super) fn as_replay(&self) -> Option<&Replay> {
        if let Mode::Replay(replay) = &self.mode { Some(replay) } else { None }
    }

    pub(super) fn as_replay_mut(&mut self) -> Option<&mut Replay> {
        if let Mode::Replay(replay) = &mut self.mode { Some(replay) } else { None }
    }

    /// Goes to the mistake that a replay looks for, once that is known, and sets up the better
    /// move. Returns what to say of it.
    pub(super) fn poll_mistake(&mut self) -> Option<String> {
        let now = self.moves();
        let Decision { upto, seat, move_text, grade, .. } =
            match self.as_replay_mut()?.poll_search(now)? {
                Ok(mistake) => mistake,
                Err(why) => return Some(why),
            };
        let Grade { best, best_text, loss, exact, .. } = grade?;
        self.go_to(upto);
        self.as_replay_mut()?.shown = Some(upto);
        self.set_up(best);
        let about = if exact { "" } else { "about " };
        Some(format!("{}: {move_text}. Better by {about}{loss:.2}: {best_text}.", self.name(seat)))
    }

    /// Shows a replay as it stood after so many moves.
    pub(super) fn go_to(&mut self, moves: usize) {
        if let Mode::Replay(replay) = &mut self.mode {
            (replay.search, replay.shown) = (None, None);
            let mut then = replay.whole.clone();
            then.game.rewind(moves.min(replay.len()));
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

    pub(super) fn has_real_dice(&self) -> bool {
        has_real_dice(self.table())
    }

    pub(super) fn has_real_tiles(&self) -> bool {
        has_real_tiles(self.table())
    }

    /// Whether a person is to move with real dice, and so gets advice without asking.
    pub(super) fn is_coached(&self) -> bool {
        self.has_real_dice() && self.person_to_move().is_some()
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
            Order::Mistake(_) | Order::Jump | Order::PlayOn => self.as_replay().is_some(),
            // There the same people play on, whatever the settings say.
            Order::Settings => !self.has_real_dice() && !self.has_real_tiles(),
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
            (GameKind::Words, Mode::Play { .. }) if self.people() > 1 && !self.has_real_tiles() => {
                self.table().seat().filter(|&seat| self.at_keyboard == Some(seat))
            }
            (GameKind::Words, Mode::Play { .. }) => self.table().callers_seat(),
            _ => self.table().seat(),
        }
    }

    /// A hint for the same goal that is under way goes on.
    pub(super) fn start_hint(&mut self, goal: Goal) -> Result<(), Error> {
        let is_coached = self.is_coached();
        if let Some(seat) = self.person_to_move().filter(|_| is_coached) {
            self.goals[seat.index()] = goal;
        }
        // The coach's advice may have been stopped short.
        self.hint.take_if(|hint| is_coached && hint.is_done());
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.goal == goal) {
            hint.is_overtaken = false;
        } else {
            self.drop_hint();
            let question = Question { top: (!is_coached).then_some(1), ..Question::new(goal) };
            self.hint = Some(PendingHint::start(&mut self.host, TABLE, question)?);
        }
        self.follow_advice();
        Ok(())
    }

    /// Starts the advice on real dice that have just come to show.
    pub(super) fn coach(&mut self) -> Result<(), Error> {
        let has_dice = self.table().dice().is_some_and(|game| !game.dice().is_empty());
        match self.person_to_move().filter(|_| self.has_real_dice() && has_dice) {
            Some(seat) => self.start_hint(self.goals[seat.index()]),
            None => Ok(()),
        }
    }

    pub(super) fn advice(&self) -> Option<&PendingHint> {
        self.hint.as_ref().filter(|_| self.is_coached())
    }

    pub(super) fn stop_advice(&mut self) {
        self.hint.as_mut().map(|hint| hint.stop(&mut self.host));
        self.follow_advice();
    }

    /// Shows the coach's best move on the table. A row that the person has picked stays.
    fn follow_advice(&mut self) {
        let Some(hint) = self.advice() else { return };
        let Some(Move::Dice(best)) = hint.options().first().map(|own| own.action) else { return };
        let (is_overtaken, wants_solving) = (hint.is_overtaken, self.wants_solving(hint));
        (self.dice.hinted, self.dice.wants_solving) = (Some(best), wants_solving);
        if !is_overtaken {
            self.dice.row = if let dice::Move::Score(row) = best { Some(row) } else { None };
        }
    }

    /// A chance may stay an estimate even then.
    fn wants_solving(&self, hint: &PendingHint) -> bool {
        self.is_unsolved && hint.goal == Goal::Score && hint.is_done() && !hint.is_exact()
    }

    /// Lets `act` work on what is typed of a turn with real dice.
    pub(super) fn enter<T>(
        &mut self,
        act: impl FnOnce(&mut RealDiceInput, &Turn<'_>) -> Option<T>,
    ) -> Option<T> {
        let game = self.host.table(TABLE).ok()?.dice()?;
        let advice = self.hint.as_ref().map_or(&[][..], PendingHint::options);
        act(&mut self.real_dice, &Turn { game, row: self.dice.row, advice })
    }

    /// Takes back the real dice that were just entered, and has all but the last typed again.
    pub(super) fn reopen_roll(&mut self) -> Result<(), Error> {
        let last = self.table().steps().last().map(|step| step.action);
        let Some(Move::Dice(dice::Move::Enter { dice, hold })) = last else { return Ok(()) };
        self.change(|table| table.undo().map(drop))?;
        let before = self.table().dice().map_or(dice, dice::DiceGame::dice);
        self.real_dice = RealDiceInput::before_last_face(before, dice, hold);
        Ok(())
    }

    pub(super) fn poll_hint(&mut self) {
        self.hint.take_if(|hint| hint.poll(&mut self.host).is_err());
        self.follow_advice();
    }

    /// Ends the hint, and sets up its best move so far. Returns what to say of it.
    pub(super) fn take_hint(&mut self) -> Option<String> {
        let mut hint = self.hint.take()?;
        let Some(best) = hint.stop(&mut self.host) else {
            return Some("The hint was stopped before it had a move.".into());
        };
        self.dice.wants_solving = self.wants_solving(&hint);
        let advice = self.set_up(best.action)?;
        // No key makes the move in a replay.
        let is_replay = self.replay_length().is_some();
        Some(best.note(&if is_replay { best.in_words(self.table()) } else { advice }))
    }

    /// Shows a move on the table, ready to be made. Returns how to make it.
    fn set_up(&mut self, action: Move) -> Option<String> {
        match (action, self.table().words().and_then(|game| game.view())) {
            (Move::Dice(own), _) => {
                Some(self.dice.hint(own, &self.table().dice()?.setup().rules.clone()))
            }
            (Move::Words(own), Some(view)) => Some(self.words.hint(own, &view).into()),
            _ => None,
        }
    }

    pub(super) fn drop_hint(&mut self) {
        self.hint.take().map(|mut hint| hint.stop(&mut self.host));
    }

    /// Forgets what was picked or asked for a move that is now made or void.
    fn reset_input(&mut self) {
        self.drop_hint();
        self.dice = self.table().dice().map(DiceInput::at).unwrap_or_default();
        self.real_dice = RealDiceInput::default();
        self.words.reset();
        self.at_keyboard = self.at_keyboard.filter(|&seat| self.table().seat() == Some(seat));
    }

    pub(super) fn save_path(&self) -> Option<&Path> {
        if let Mode::Play { save: Some(save) } = &self.mode { Some(&save.path) } else { None }
    }

    pub(super) fn save(&mut self) -> io::Result<()> {
        let Mode::Play { save } = &mut self.mode else { return Ok(()) };
        let table = self.host.table(TABLE).map_err(io::Error::other)?;
        // A sheet that was opened by mistake must not become the game to resume.
        if save.is_none()
            && (has_real_dice(table) || has_real_tiles(table))
            && table.game.last_move_of_a_caller().is_none()
        {
            return Ok(());
        }
        let own = save.take().map_or_else(|| Save::create(table), Ok)?;
        save.insert(own).write(table)
    }
}
