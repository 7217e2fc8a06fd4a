//! What each key, click and tick does.

use std::io;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::canvas::Target;
use super::dialog::Dialog;
use super::hint::PendingHint;
use super::keys::{Order, as_backspace, order_of};
use super::lineup::{Lineup, play_on};
use super::points_form::PointsForm;
use super::real_dice_input::Request;
use super::replay::Way;
use super::saves;
use super::session::{Mode, Session};
use super::settings_form::SettingsForm;
use super::text_field::TextField;
use super::words_form::WordsForm;
use super::words_input::letter_of_key;
use crate::cli::files;
use crate::cli::score_sheet::html::Page;
use crate::cli::score_sheet::sheet::Sheet;
use crate::cli::settings::{Settings, ThemeName};
use crate::host::{Error, GameKind, GameTable, Goal, Scores, Table};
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

    fn warn_of_list(&mut self) {
        let warning = self.session.table().warnings().first().cloned();
        if let Some(warning) = warning.filter(|new| self.list_warning.as_ref() != Some(new)) {
            self.dialogs.push(Dialog::Message(format!("Mind {warning}.")));
            self.list_warning = Some(warning);
        }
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

    fn form_for(&self, key: KeyCode) -> Option<WordsForm> {
        let (game, seat) = (self.session.table().words()?, self.session.person_to_move()?);
        let is_real = game.has_real_tiles(seat);
        match key.as_char().filter(|&own| letter_of_key(&game.config().alphabet, own).is_none())? {
            '/' => Some(WordsForm::for_move(is_real)),
            '=' if is_real => Some(WordsForm::for_rack(game, seat, self.session.name(seat))),
            '!' if is_real => WordsForm::for_verdict(game),
            _ => None,
        }
    }

    /// The form stays until the table takes its move.
    fn fill_in_words(&mut self, mut form: WordsForm, key: KeyCode) {
        let Some(game) = self.session.table().words() else { return };
        let later = form.seat().into_iter().flat_map(|seat| seat.round_after(game.setup().seats));
        match (key, game.view(), { later }.find(|&seat| game.has_real_tiles(seat))) {
            (KeyCode::Tab, _, Some(next)) => {
                form = WordsForm::for_rack(game, next, self.session.name(next))
            }
            (KeyCode::Enter, Some(view), _) => {
                match form
                    .read(&view)
                    .and_then(|(action, details)| self.play_words(action, details))
                {
                    Ok(()) => return,
                    Err(why) => form.refuse(&why),
                }
            }
            _ => form.edit(key),
        }
        self.dialogs.push(Dialog::Words(form));
    }

    fn play_words(&mut self, action: words::Move, details: Details) -> Result<(), String> {
        self.session.play_words(action, details).map_err(|why| why.to_string())?;
        self.after_change();
        Ok(())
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

    /// The form stays until the table takes its move.
    fn fill_in(&mut self, mut form: PointsForm, key: KeyCode) {
        if let Some(action) = form.press(key) {
            match self.session.change(|table| table.play(action).map(drop)) {
                Ok(()) => return self.after_change(),
                Err(why) => form.refuse(&why.to_string()),
            }
        }
        self.dialogs.push(Dialog::Points(form));
    }

    fn answer(&mut self, dialog: Dialog, key: KeyCode, order: Option<Order>) {
        match (dialog, key) {
            (Dialog::Warning(warned, _), _) if key == KeyCode::Enter || order == Some(warned) => {
                self.obey(warned);
            }
            (Dialog::Resign(seat), KeyCode::Enter) => {
                self.change(|table| table.resign(seat.index()).map(drop));
            }
            (Dialog::Name { seat, name, .. }, KeyCode::Enter) => {
                let named = self.session.table().name_score(seat.index(), name.text());
                self.dialogs.extend(named.err().map(|why| Dialog::Message(why.to_string())));
            }
            (Dialog::Target(field), KeyCode::Enter) => match field.text().parse() {
                Ok(total) => {
                    self.last_target = field.text().into();
                    self.carry_out(Order::Hint(Goal::Target(total)));
                }
                Err(_) => self.dialogs.push(Dialog::Target(field)),
            },
            (Dialog::Jump(field), KeyCode::Enter) => match field.text().parse() {
                Ok(moves) => self.session.go_to(moves),
                Err(_) => self.dialogs.push(Dialog::Jump(field)),
            },
            (Dialog::PlayOn(seat), KeyCode::Enter | KeyCode::Char('k' | 'K')) => {
                match play_on(self.session.table().clone(), seat, key != KeyCode::Enter) {
                    Ok(table) => self.take_over(Session::play(table, self.lineup.resources)),
                    Err(why) => self.note = Some(why.to_string()),
                }
            }
            (Dialog::Settings(form), KeyCode::Enter) => self.save_settings(form),
            (Dialog::Points(form), _) if key != KeyCode::Esc => self.fill_in(form, key),
            (Dialog::Words(form), _) if key != KeyCode::Esc => self.fill_in_words(form, key),
            (mut dialog, _) if dialog.takes_text() && key != KeyCode::Esc => {
                dialog.edit(key);
                self.dialogs.push(dialog);
            }
            _ => {}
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

    fn ask_for_settings(&mut self) -> io::Result<()> {
        self.settings = self.lineup.settings()?;
        let form = self.lineup.settings_form(&self.settings, self.last_table())?;
        self.dialogs.push(Dialog::Settings(form));
        Ok(())
    }

    /// The form stays until the file is written.
    fn save_settings(&mut self, mut form: SettingsForm) {
        match self.lineup.save(&form.choices()) {
            Ok(settings) => {
                self.settings = settings;
                self.note = Some("Saved. The players change with the next new game.".into());
            }
            Err(why) => {
                form.refuse(&why.to_string());
                self.dialogs.push(Dialog::Settings(form));
            }
        }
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

    fn ask_to_resign(&mut self) {
        match self.session.seat_to_resign() {
            Ok(seat) => self.dialogs.push(Dialog::Resign(seat)),
            Err(why) => self.note = Some(why),
        }
    }

    /// The settings are read again, so that a change applies from the next game.
    fn begin(&mut self, is_demo: bool) -> Result<(), String> {
        self.settings = self.lineup.settings().map_err(|error| error.to_string())?;
        let (lineup, settings, last) = (self.lineup, &self.settings, Some(self.last_table()));
        let session = match is_demo {
            true => {
                lineup.demo_table(settings, last).map(|own| Session::demo(own, lineup.resources))
            }
            false => lineup.table(settings, last).map(|own| Session::play(own, lineup.resources)),
        };
        self.take_over(session.map_err(|error| error.to_string())?);
        Ok(())
    }

    /// The game whose kind the next one takes.
    fn last_table(&self) -> &Table {
        self.suspended.as_ref().unwrap_or(&self.session).table()
    }

    /// A demo keeps the game that it interrupts.
    fn take_over(&mut self, session: Session) {
        let is_demo = matches!(session.mode, Mode::Demo);
        let mut before = std::mem::replace(&mut self.session, session);
        before.drop_hint();
        self.suspended =
            Some(before).filter(|before| is_demo && !matches!(before.mode, Mode::Demo));
        self.is_first_demo = false;
        self.after_change();
        self.warn_of_list();
    }

    fn toggle_demo(&mut self) -> Result<(), String> {
        let Some(session) = self.suspended.take() else { return self.begin(true) };
        self.session = session;
        (self.session.at_keyboard, self.session.turn_began) = (None, Instant::now());
        self.session.coach().map_err(|why| why.to_string())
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

    fn change(&mut self, change: impl FnOnce(&mut Table) -> Result<(), Error>) {
        match self.session.change(change) {
            Ok(()) => self.after_change(),
            // The whole reason is longer than the line.
            Err(Error::NothingToRedo) => self.note = Some("there is nothing to redo".into()),
            Err(why) => self.note = Some(why.to_string()),
        }
    }

    fn after_change(&mut self) {
        if let Err(why) = self.session.coach() {
            self.note = Some(why.to_string());
        }
        self.save();
        self.dialogs.extend(Dialog::about_ranks(&self.session));
    }

    fn save(&mut self) {
        if let Err(error) = self.session.save() {
            self.note = Some(format!("Not saved: {error}"));
        }
    }

    pub(super) fn scores(&self) -> &Scores {
        self.lineup.resources.scores()
    }
}
