//! What each key, click and tick does.

mod changes;
mod dialogs;

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::canvas::Target;
use super::dialog::Dialog;
use super::hint::PendingHint;
use super::keys::{Order, as_backspace, order_of};
use super::lineup::Lineup;
use super::points_form::PointsForm;
use super::real_dice_input::Request;
use super::replay::Way;
use super::saves;
use super::session::{Mode, Session};
use super::text_field::TextField;
use crate::cli::files;
use crate::cli::score_sheet::html::Page;
use crate::cli::score_sheet::sheet::Sheet;
use crate::cli::settings::{Settings, ThemeName};
use crate::host::{Error, GameKind, GameTable, Goal, Scores};
use crate::words::{self, Details};

const DEMO_DELAY: u32 = 400;
const HINT_REFRESH: Duration = Duration::from_millis(100);
const CLOCK_REFRESH: Duration = Duration::from_millis(500);

pub(super) struct App<'a> {
    lineup: Lineup<'a>,
    settings: Settings,
    pub(super) session: Session,
    /// The game that a demo interrupted.
    suspended: Option<Session>,
    /// The last is on top.
    pub(super) dialogs: Vec<Dialog>,
    /// What to say until the next key.
    pub(super) note: Option<String>,
    pub(super) theme: ThemeName,
    /// The last warning about a word list, which the next game need not repeat.
    list_warning: Option<String>,
    /// The total that the last hint for a target was to reach, as it was typed.
    last_target: String,
    /// Whether the game is the demo of a first start, which says how to leave it.
    pub(super) is_first_demo: bool,
    pub(super) is_done: bool,
}

impl<'a> App<'a> {
    pub(super) fn new(lineup: Lineup<'a>, settings: Settings, session: Session) -> Self {
        let theme = super::theme::choose(lineup.args.theme, settings.theme);
        let mut app = Self {
            lineup,
            settings,
            session,
            suspended: None,
            dialogs: Vec::new(),
            note: None,
            theme,
            list_warning: None,
            last_target: String::new(),
            is_first_demo: false,
            is_done: false,
        };
        app.after_change();
        // A game that was over already has had its name.
        app.dialogs.retain(|dialog| !matches!(dialog, Dialog::Name { .. }));
        app.warn_of_list();
        app
    }

    /// How long to wait before the next [`tick`](Self::tick), if a computer, a hint or a clock is at work.
    pub(super) fn delay(&self) -> Option<Duration> {
        let clock = self.session.thinking_ms().map(|_| CLOCK_REFRESH);
        if self.is_searching() {
            return Some(HINT_REFRESH);
        }
        if let Some(hint) = &self.session.hint {
            return (!hint.is_done()).then_some(HINT_REFRESH).or(clock);
        }
        let usual = if matches!(self.session.mode, Mode::Demo) { DEMO_DELAY } else { 0 };
        let delay =
            Duration::from_millis(self.lineup.delay(&self.settings).unwrap_or(usual).into());
        (self.session.awaits_computer() && self.dialogs.is_empty()).then_some(delay).or(clock)
    }

    pub(super) fn tick(&mut self) {
        if self.is_searching() {
            self.note = self.session.poll_mistake();
        } else if self.session.hint.is_some() {
            self.session.poll_hint();
            self.show_finished_hint();
        } else if self.session.change(|table| table.step().map(drop)).is_ok() {
            self.after_change();
        }
    }

    /// It waits for any dialog to close, so that the position stays under it.
    fn is_searching(&self) -> bool {
        self.dialogs.is_empty() && self.session.as_replay().is_some_and(|own| own.search.is_some())
    }

    pub(super) fn letters_are_tiles(&self) -> bool {
        self.session.table().kind() == GameKind::Words
            && matches!(self.session.mode, Mode::Play { .. })
    }

    pub(super) fn press(&mut self, key: KeyEvent) {
        self.note = None;
        let is_typing =
            self.letters_are_tiles() || self.dialogs.last().is_some_and(Dialog::takes_text);
        let has_backspace =
            is_typing || self.session.replay_length().is_some() || self.session.has_real_dice();
        let key = if has_backspace { as_backspace(key) } else { key };
        match (order_of(key, is_typing), self.dialogs.pop()) {
            (Some(Order::Quit), dialog) if dialog.is_none() || !key.modifiers.is_empty() => {
                self.is_done = true
            }
            (order, Some(dialog)) => self.answer(dialog, key.code, order),
            (Some(order), None) => self.carry_out(order),
            (None, None) if self.session.is_coached() => self.press_at_sheet(key.code),
            (None, None) if key.code == KeyCode::Esc && self.session.hint.is_some() => {
                self.note = self.session.take_hint();
            }
            (None, None) => self.press_at_table(key.code),
        }
        self.show_finished_hint();
    }

    pub(super) fn click(&mut self, target: Option<Target>) {
        self.note = None;
        match target {
            _ if !self.dialogs.is_empty() => {
                self.dialogs
                    .pop_if(|dialog| !matches!(dialog, Dialog::Name { .. } | Dialog::Settings(_)));
            }
            Some(Target::Order(order)) => self.carry_out(order),
            Some(Target::Square(square)) => {
                self.overtake_hint();
                self.session.words.click(square);
            }
            Some(target) if self.session.is_coached() => {
                let request = self.session.enter(|input, turn| input.click(target, turn));
                self.grant(request);
            }
            Some(target) if self.may_move() => {
                self.overtake_hint();
                let view = self.session.table().dice().and_then(|game| game.view());
                if let Some(own) = view.and_then(|view| self.session.dice.click(target, &view)) {
                    self.change(|table| table.play(own).map(drop));
                }
            }
            _ => {}
        }
        self.show_finished_hint();
    }

    fn may_move(&self) -> bool {
        self.session.person_to_move().is_some() && self.session.awaited_person().is_none()
    }

    fn may_hint(&self) -> bool {
        self.may_move() || self.session.replay_length().is_some()
    }

    fn press_at_table(&mut self, key: KeyCode) {
        if let Some(replay) = self.session.as_replay() {
            let (now, has_hint) = (self.session.moves(), self.session.hint.is_some());
            let target = replay.target(key, now);
            if target != now || !has_hint {
                self.session.go_to(target);
            }
            return;
        }
        if !self.may_move() {
            self.session.at_keyboard =
                self.session.awaited_person().filter(|_| key == KeyCode::Enter);
            self.session.turn_began = Instant::now();
            return;
        }
        self.overtake_hint();
        if let Some(form) = self.form_for(key) {
            return self.dialogs.push(Dialog::Words(form));
        }
        let session = &mut self.session;
        match &session.table().game {
            GameTable::Dice(own) => {
                if let Some(action) =
                    own.game().view().and_then(|view| session.dice.press(key, &view))
                {
                    self.change(|table| table.play(action).map(drop));
                }
            }
            GameTable::Words(own, _) => {
                let action =
                    own.game().view().and_then(|view| session.words.press(key, &view).transpose());
                let played = action.map(|action| self.play_words(action?, Details::default()));
                if let Some(Err(why)) = played {
                    self.note = Some(why);
                }
            }
        }
    }

    fn press_at_sheet(&mut self, key: KeyCode) {
        if key == KeyCode::Esc && self.session.real_dice.is_empty() {
            return self.session.stop_advice();
        }
        let request = self.session.enter(|input, turn| input.press(key, turn));
        self.grant(request);
    }

    fn grant(&mut self, request: Option<Request>) {
        match request {
            Some(Request::Play(action)) => self.change(|table| table.play(action).map(drop)),
            Some(Request::Pick(row)) => {
                self.overtake_hint();
                self.session.dice.row = Some(row);
            }
            Some(Request::Points(row)) => {
                let form = self.session.table().dice().map(|game| PointsForm::new(game, row));
                self.dialogs.extend(form.map(Dialog::Points));
            }
            Some(Request::Mend) => match self.session.reopen_roll() {
                Ok(()) => self.after_change(),
                Err(why) => self.note = Some(why.to_string()),
            },
            Some(Request::Say(text)) => self.note = Some(text),
            None => {}
        }
    }

    fn carry_out(&mut self, order: Order) {
        match (order, self.session.seat_barred_by(order)) {
            (Order::Hint(_), _) if !self.session.offers(order) => {
                self.note = Some(Error::NoOpponent.to_string());
            }
            (Order::Target, _) if !self.session.offers(order) => {
                self.note = Some("only dice have a hint for a target".into());
            }
            _ if !self.session.offers(order) => {}
            (Order::Hint(_) | Order::Target, _) if !self.may_hint() => {}
            (_, Some(seat)) => self.dialogs.push(Dialog::Warning(order, seat)),
            (_, None) => self.obey(order),
        }
    }

    fn obey(&mut self, order: Order) {
        let done = match order {
            Order::Hint(goal) => return self.hint(goal),
            Order::Target => {
                return self.dialogs.push(Dialog::Target(TextField::offering(&self.last_target)));
            }
            // The slip is in what is being typed, not in the entry before it.
            Order::Undo if !self.session.real_dice.is_empty() => {
                return self.press_at_sheet(KeyCode::Esc);
            }
            Order::Undo => return self.change(|table| table.undo().map(drop)),
            Order::Redo => return self.change(|table| table.redo().map(drop)),
            Order::Resign => return self.ask_to_resign(),
            Order::Mistake(way) => return self.seek_mistake(way),
            Order::Jump => return self.dialogs.push(Dialog::Jump(TextField::offering(""))),
            Order::PlayOn => {
                let seat = self.session.table().seat();
                self.note = seat.is_none().then(|| "the game is over; step back first".into());
                return self.dialogs.extend(seat.map(Dialog::PlayOn));
            }
            Order::Settings => self.ask_for_settings().map_err(|error| error.to_string()),
            Order::NewGame => self.begin(false),
            Order::Demo => self.toggle_demo(),
            Order::Print => self.print(),
            Order::Scores => return self.dialogs.push(Dialog::Scores),
            Order::Help => return self.dialogs.push(Dialog::Help),
            Order::Theme => return self.theme = super::theme::after(self.theme),
            Order::Quit => return self.is_done = true,
        };
        self.dialogs.extend(done.err().map(Dialog::Message));
    }

    fn seek_mistake(&mut self, way: Way) {
        self.session.drop_hint();
        self.note = match self.session.as_replay_mut().map(|replay| replay.begin_search(way)) {
            Some(Err(why)) => Some(why.to_string()),
            _ => self.session.poll_mistake(),
        };
    }

    fn hint(&mut self, goal: Goal) {
        self.note =
            self.session.start_hint(goal).err().map(|why| match self.session.is_coached() {
                true if self.session.table().dice().is_some_and(|game| game.dice().is_empty()) => {
                    "type the dice, and the coach will advise for that".into()
                }
                _ if why == words::Refusal::NoRack.into() => {
                    "press = and type the rack first".into()
                }
                _ => why.to_string(),
            });
        self.show_finished_hint();
        self.save();
    }

    fn overtake_hint(&mut self) {
        if let Some(hint) = &mut self.session.hint {
            hint.is_overtaken = true;
        }
    }

    /// It waits for any dialog to close, since that key would wipe the note.
    fn show_finished_hint(&mut self) {
        let is_due = |hint: &PendingHint| hint.is_done() && !hint.is_overtaken;
        let is_free = self.dialogs.is_empty() && !self.session.is_coached();
        if is_free && self.session.hint.as_ref().is_some_and(is_due) {
            self.note = self.session.take_hint();
        }
    }

    fn print(&mut self) -> Result<(), String> {
        let page = Page::new(None, None, &self.settings).write(&Sheet::of(self.session.table()));
        let path = saves::keep_page(&page).map_err(|error| error.to_string())?;
        self.dialogs.push(Dialog::Message(format!(
            "To print the score board, open this page in a browser: {}",
            files::display(&path)
        )));
        Ok(())
    }

    pub(super) fn scores(&self) -> &Scores {
        self.lineup.resources.scores()
    }
}
