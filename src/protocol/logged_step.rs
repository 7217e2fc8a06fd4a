//! A log's `move` line as it is read. Its game decides what shape the parts must have.

use serde::Deserialize;

use super::error::{Failure, mismatch, unreadable};
use super::values::Whole;
use crate::json::Raw;
use crate::text::excerpt;

#[derive(Deserialize)]
pub(crate) struct LoggedStep<'a> {
    pub(super) seat: Whole,
    #[serde(borrow, rename = "move")]
    action: Raw<'a>,
    #[serde(borrow)]
    outcome: Raw<'a>,
    #[serde(borrow)]
    recorded: Option<Raw<'a>>,
}

impl<'a> LoggedStep<'a> {
    pub(super) fn is_resignation(&self) -> bool {
        let name = self.action.object().ok().and_then(|action| action.peek("cmd")?.text().ok());
        name.is_some_and(|name| name == "resign")
    }

    pub(super) fn action<T: Deserialize<'a>>(&self) -> Result<T, Failure> {
        let action = self.action.object().and_then(|mut object| object.read_tagged("cmd", "move"));
        action.map_err(|error| unreadable(error.in_field("move")))
    }

    pub(super) fn outcome<T: Deserialize<'a>>(&self) -> Result<T, Failure> {
        self.outcome.read().map_err(|error| unreadable(error.in_field("outcome")))
    }

    pub(super) fn is_recorded(&self) -> bool {
        self.recorded.is_some()
    }

    pub(super) fn recorded<T: Deserialize<'a>>(&self) -> Result<Option<T>, Failure> {
        let recorded = self.recorded.map(Raw::read).transpose();
        recorded.map_err(|error| unreadable(error.in_field("recorded")))
    }

    /// The failure of a log whose move the game refuses.
    pub(super) fn refused(&self, why: impl Into<Failure>) -> Failure {
        let found = format!("{} ({})", excerpt(self.action.json()), why.into().message);
        mismatch("move", "a legal move", found)
    }
}
