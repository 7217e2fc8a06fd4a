//! Changes of the game, or to another game, and all that follows each.

use std::time::Instant;

use super::App;
use crate::cli::tui::dialog::Dialog;
use crate::cli::tui::session::{Mode, Session};
use crate::host::{Error, Table};
use crate::words::{self, Details};

impl App<'_> {
    /// The settings are read again, so that a change applies from the next game.
    pub(super) fn begin(&mut self, is_demo: bool) -> Result<(), String> {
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
    pub(super) fn last_table(&self) -> &Table {
        self.suspended.as_ref().unwrap_or(&self.session).table()
    }

    /// A demo keeps the game that it interrupts.
    pub(super) fn take_over(&mut self, session: Session) {
        let is_demo = matches!(session.mode, Mode::Demo);
        let mut before = std::mem::replace(&mut self.session, session);
        before.drop_hint();
        self.suspended =
            Some(before).filter(|before| is_demo && !matches!(before.mode, Mode::Demo));
        self.is_first_demo = false;
        self.after_change();
        self.warn_of_list();
    }

    pub(super) fn toggle_demo(&mut self) -> Result<(), String> {
        let Some(session) = self.suspended.take() else { return self.begin(true) };
        self.session = session;
        (self.session.at_keyboard, self.session.turn_began) = (None, Instant::now());
        self.session.coach().map_err(|why| why.to_string())
    }

    pub(super) fn warn_of_list(&mut self) {
        let warning = self.session.table().warnings().first().cloned();
        if let Some(warning) = warning.filter(|new| self.list_warning.as_ref() != Some(new)) {
            self.dialogs.push(Dialog::Message(format!("Mind {warning}.")));
            self.list_warning = Some(warning);
        }
    }

    pub(super) fn play_words(
        &mut self,
        action: words::Move,
        details: Details,
    ) -> Result<(), String> {
        self.session.play_words(action, details).map_err(|why| why.to_string())?;
        self.after_change();
        Ok(())
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Table) -> Result<(), Error>) {
        match self.session.change(change) {
            Ok(()) => self.after_change(),
            // The whole reason is longer than the line.
            Err(Error::NothingToRedo) => self.note = Some("there is nothing to redo".into()),
            Err(why) => self.note = Some(why.to_string()),
        }
    }

    pub(super) fn after_change(&mut self) {
        if let Err(why) = self.session.coach() {
            self.note = Some(why.to_string());
        }
        self.save();
        self.dialogs.extend(Dialog::about_ranks(&self.session));
    }

    pub(super) fn save(&mut self) {
        if let Err(error) = self.session.save() {
            self.note = Some(format!("Not saved: {error}"));
        }
    }
}
