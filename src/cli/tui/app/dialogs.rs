//! What opens a dialog or a form, and what answers it.

use std::io;

use ratatui::crossterm::event::KeyCode;

use super::App;
use crate::cli::tui::dialog::Dialog;
use crate::cli::tui::keys::Order;
use crate::cli::tui::lineup::play_on;
use crate::cli::tui::points_form::PointsForm;
use crate::cli::tui::session::Session;
use crate::cli::tui::settings_form::SettingsForm;
use crate::cli::tui::words_form::WordsForm;
use crate::cli::tui::words_input::letter_of_key;
use crate::host::Goal;

impl App<'_> {
    pub(super) fn answer(&mut self, dialog: Dialog, key: KeyCode, order: Option<Order>) {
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

    pub(super) fn form_for(&self, key: KeyCode) -> Option<WordsForm> {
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

    pub(super) fn ask_to_resign(&mut self) {
        match self.session.seat_to_resign() {
            Ok(seat) => self.dialogs.push(Dialog::Resign(seat)),
            Err(why) => self.note = Some(why),
        }
    }

    pub(super) fn ask_for_settings(&mut self) -> io::Result<()> {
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
}
