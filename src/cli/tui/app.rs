//! What each key, click and tick does.

use std::time::Duration;

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::canvas::Target;
use super::dialog::Dialog;
use super::keys::{Order, as_backspace, order_of};
use super::lineup::Lineup;
use super::saves;
use super::session::{Mode, Session};
use crate::cli::files;
use crate::cli::score_sheet::html::Page;
use crate::cli::score_sheet::sheet::Sheet;
use crate::cli::settings::{Settings, ThemeName};
use crate::host::{Advice, GameKind, GameTable, Move, Question, Scores, Table};

const DEMO_DELAY: u32 = 400;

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
            is_done: false,
        };
        app.after_change();
        // A game that was over already has had its name.
        app.dialogs.retain(|dialog| !matches!(dialog, Dialog::Name { .. }));
        app.warn_of_list();
        app
    }

    fn warn_of_list(&mut self) {
        let warning = self.session.table.warnings().first().cloned();
        if let Some(warning) = warning.filter(|new| self.list_warning.as_ref() != Some(new)) {
            self.dialogs.push(Dialog::Message(format!("Mind {warning}.")));
            self.list_warning = Some(warning);
        }
    }

    /// How long to wait before the next [`tick`](Self::tick), if a computer is to move.
    pub(super) fn delay(&self) -> Option<Duration> {
        let usual = if matches!(self.session.mode, Mode::Demo) { DEMO_DELAY } else { 0 };
        let delay =
            Duration::from_millis(self.lineup.delay(&self.settings).unwrap_or(usual).into());
        (self.session.awaits_computer() && self.dialogs.is_empty()).then_some(delay)
    }

    pub(super) fn tick(&mut self) {
        if self.session.table.step().is_ok() {
            self.after_change();
        }
    }

    pub(super) fn letters_are_tiles(&self) -> bool {
        self.session.table.kind() == GameKind::Words
            && matches!(self.session.mode, Mode::Play { .. })
    }

    pub(super) fn press(&mut self, key: KeyEvent) {
        self.note = None;
        let is_typing =
            self.letters_are_tiles() || matches!(self.dialogs.last(), Some(Dialog::Name { .. }));
        let has_backspace = is_typing || self.session.replay_length().is_some();
        let key = if has_backspace { as_backspace(key) } else { key };
        match (order_of(key, is_typing), self.dialogs.pop()) {
            (Some(Order::Quit), dialog) if dialog.is_none() || !key.modifiers.is_empty() => {
                self.is_done = true
            }
            (order, Some(dialog)) => self.answer(dialog, key.code, order),
            (Some(order), None) => self.carry_out(order),
            (None, None) => self.press_at_table(key.code),
        }
    }

    pub(super) fn click(&mut self, target: Option<Target>) {
        self.note = None;
        if self.dialogs.last().is_some() {
            self.dialogs.pop_if(|dialog| !matches!(dialog, Dialog::Name { .. }));
            return;
        }
        let (is_their_turn, Session { table, dice, words, .. }) =
            (self.may_move(), &mut self.session);
        match target {
            Some(Target::Order(order)) => self.carry_out(order),
            Some(Target::Square(square)) => words.click(square),
            Some(target) if is_their_turn => {
                let view = table.dice().and_then(|game| game.view());
                let played = view
                    .and_then(|view| dice.click(target, &view))
                    .map(|own| play(table, own.into()));
                self.after_move(played);
            }
            _ => {}
        }
    }

    fn may_move(&self) -> bool {
        self.session.person_to_move().is_some() && self.session.awaited_person().is_none()
    }

    fn press_at_table(&mut self, key: KeyCode) {
        if let Some(length) = self.session.replay_length() {
            return self.session.go_to(replay_target(key, self.session.moves(), length));
        }
        if !self.may_move() {
            self.session.at_keyboard =
                self.session.awaited_person().filter(|_| key == KeyCode::Enter);
            return;
        }
        let Session { table, dice, words, .. } = &mut self.session;
        let action = match &table.game {
            GameTable::Dice(own) => {
                own.game().view().and_then(|view| dice.press(key, &view)).map(|own| Ok(own.into()))
            }
            GameTable::Words(own) => {
                let action = own.game().view().and_then(|view| words.press(key, &view).transpose());
                action.map(|action| action.map(Move::from))
            }
        };
        let played = action.map(|action| play(table, action?));
        self.after_move(played);
    }

    fn answer(&mut self, dialog: Dialog, key: KeyCode, order: Option<Order>) {
        match (dialog, key) {
            (Dialog::Warning(warned, _), _) if key == KeyCode::Enter || order == Some(warned) => {
                self.obey(warned);
            }
            (Dialog::Name { seat, name, .. }, KeyCode::Enter) => {
                let named = self.session.table.name_score(seat.index(), name.text());
                self.dialogs.extend(named.err().map(|why| Dialog::Message(why.to_string())));
            }
            (Dialog::Name { .. }, KeyCode::Esc) => {}
            (Dialog::Name { seat, rank, mut name }, _) => {
                name.edit(key);
                self.dialogs.push(Dialog::Name { seat, rank, name });
            }
            _ => {}
        }
    }

    fn carry_out(&mut self, order: Order) {
        match self.session.seat_barred_by(order) {
            Some(seat) => self.dialogs.push(Dialog::Warning(order, seat)),
            None => self.obey(order),
        }
    }

    fn obey(&mut self, order: Order) {
        let done = match order {
            Order::Hint => self.hint(),
            Order::Undo => self.undo(),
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

    fn hint(&mut self) -> Result<(), String> {
        if !self.may_move() && self.session.replay_length().is_none() {
            return Ok(());
        }
        let Session { table, dice, words, .. } = &mut self.session;
        let best = table
            .hint(Question { top: Some(1), ..Question::default() })
            .map(|hint| hint.options[0]);
        self.note = match (best, table.words().and_then(|game| game.view())) {
            (Ok(Advice { action: Move::Dice(best), value, .. }), _) => Some(dice.hint(best, value)),
            (Ok(Advice { action: Move::Words(best), .. }), Some(view)) => {
                Some(words.hint(best, &view))
            }
            _ => None,
        };
        self.save();
        Ok(())
    }

    fn undo(&mut self) -> Result<(), String> {
        if matches!(self.session.mode, Mode::Play { .. }) {
            let undone = self.session.table.undo().map(drop).map_err(|why| why.to_string());
            self.after_move(Some(undone));
        }
        Ok(())
    }

    /// The settings are read again, so that a change applies from the next game.
    fn begin(&mut self, is_demo: bool) -> Result<(), String> {
        let last = Some(self.session.table.kind());
        self.settings = self.lineup.settings().map_err(|error| error.to_string())?;
        let session = match is_demo {
            true => self.lineup.demo_table(&self.settings, last).map(Session::demo),
            false => self.lineup.table(&self.settings, last).map(Session::play),
        };
        let before =
            std::mem::replace(&mut self.session, session.map_err(|error| error.to_string())?);
        self.suspended =
            Some(before).filter(|before| is_demo && !matches!(before.mode, Mode::Demo));
        self.after_change();
        self.warn_of_list();
        Ok(())
    }

    fn toggle_demo(&mut self) -> Result<(), String> {
        let Some(session) = self.suspended.take() else { return self.begin(true) };
        self.session = session;
        self.session.at_keyboard = None;
        Ok(())
    }

    fn print(&mut self) -> Result<(), String> {
        let page = Page::new(None, None, &self.settings).write(&Sheet::of(&self.session.table));
        let path = saves::keep_page(&page).map_err(|error| error.to_string())?;
        self.dialogs.push(Dialog::Message(format!(
            "To print the score board, open this page in a browser: {}",
            files::display(&path)
        )));
        Ok(())
    }

    fn after_move(&mut self, played: Option<Result<(), String>>) {
        match played {
            Some(Ok(())) => self.after_change(),
            Some(Err(why)) => self.note = Some(why),
            None => {}
        }
    }

    fn after_change(&mut self) {
        self.session.reset_input();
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

fn play(table: &mut Table, action: Move) -> Result<(), String> {
    table.play(action).map(drop).map_err(|why| why.to_string())
}

fn replay_target(key: KeyCode, now: usize, length: usize) -> usize {
    match key {
        KeyCode::Right | KeyCode::Down | KeyCode::Char(' ') => now + 1,
        KeyCode::Left | KeyCode::Up | KeyCode::Backspace => now.saturating_sub(1),
        KeyCode::PageDown => now + 10,
        KeyCode::PageUp => now.saturating_sub(10),
        KeyCode::Home => 0,
        KeyCode::End => length,
        _ => now,
    }
}
