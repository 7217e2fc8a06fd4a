//! A line of a dialog to type in.

use ratatui::crossterm::event::KeyCode;

/// It offers a text, which the first key replaces.
pub(super) struct TextField {
    offered: String,
    typed: Option<String>,
}

impl TextField {
    pub(super) fn offering(text: impl Into<String>) -> Self {
        Self { offered: text.into(), typed: None }
    }

    /// A text to change rather than replace.
    pub(super) fn holding(text: String) -> Self {
        Self { offered: String::new(), typed: Some(text) }
    }

    pub(super) fn text(&self) -> &str {
        self.typed.as_deref().filter(|typed| !typed.trim().is_empty()).unwrap_or(&self.offered)
    }

    pub(super) fn edit(&mut self, key: KeyCode, most_chars: usize) {
        let typed = self.typed.get_or_insert_default();
        match key {
            KeyCode::Char(character) if typed.chars().count() < most_chars => typed.push(character),
            KeyCode::Backspace => drop(typed.pop()),
            _ => {}
        }
    }
}
