//! The boxes that come up over the table.

use ratatui::crossterm::event::KeyCode;

use super::keys::Order;
use super::points_form::PointsForm;
use super::session::Session;
use super::settings_form::SettingsForm;
use super::text_field::TextField;
use super::words_form::WordsForm;
use crate::Seat;
use crate::host::{MAX_NAME_CHARS, Rank};

/// No game reaches a total, or a number of moves, of more.
const MOST_DIGITS: usize = 5;

pub(super) enum Dialog {
    Help,
    Scores,
    /// Asks before a hint or an undo that bars a seat from the high scores.
    Warning(Order, Seat),
    Resign(Seat),
    /// Asks for the total that a hint is to reach.
    Target(TextField),
    /// Asks for the move of a replay to go to.
    Jump(TextField),
    /// Asks who plays on from a replay.
    PlayOn(Seat),
    Settings(SettingsForm),
    Points(PointsForm),
    Words(WordsForm),
    Name {
        seat: Seat,
        rank: u32,
        name: TextField,
    },
    Message(String),
}

impl Dialog {
    pub(super) fn takes_text(&self) -> bool {
        matches!(
            self,
            Self::Name { .. }
                | Self::Target(_)
                | Self::Jump(_)
                | Self::Settings(_)
                | Self::Points(_)
                | Self::Words(_)
        )
    }

    pub(super) fn edit(&mut self, key: KeyCode) {
        match (self, key) {
            (Self::Name { name, .. }, _) => name.edit(key, MAX_NAME_CHARS),
            (Self::Settings(form), _) => form.press(key),
            (
                Self::Target(number) | Self::Jump(number),
                KeyCode::Char('0'..='9') | KeyCode::Backspace,
            ) => {
                number.edit(key, MOST_DIGITS);
            }
            _ => {}
        }
    }

    /// What to show once a ranked game is over, the last first.
    pub(super) fn about_ranks(session: &Session) -> Vec<Self> {
        let ranks = session.table().ranks().unwrap_or_default();
        let about = |&Rank { seat, ref place }: &Rank| {
            let name = session.name(seat);
            let asks = place.clone().ok().flatten().map(|rank| Self::Name {
                seat,
                rank,
                name: TextField::offering(name),
            });
            asks.or(place.as_ref().err().map(|reason| {
                Self::Message(format!("The score of {name} was not stored: {reason}."))
            }))
        };
        let scores =
            ranks.iter().any(|rank| matches!(rank.place, Ok(Some(_)))).then_some(Self::Scores);
        scores.into_iter().chain(ranks.iter().rev().filter_map(about)).collect()
    }
}
