//! Whose eyes a reply is for.

use super::{Error, Scope, Table};
use crate::Seat;

#[derive(Clone, Copy, Default)]
pub(crate) enum Viewpoint {
    /// The seat to move if that is a caller's, or else the first that is.
    #[default]
    Caller,
    Public,
    Seat(u32),
}

impl Viewpoint {
    /// The seat whose rack may be shown. One that may not gets the public view.
    pub(crate) fn viewer(self, table: &Table) -> Option<Seat> {
        self.checked_viewer(table).ok().flatten()
    }

    pub(crate) fn check(self, table: &Table) -> Result<(), Error> {
        if matches!(self, Self::Seat(_)) { self.checked_viewer(table).map(drop) } else { Ok(()) }
    }

    /// The seat to move, if this view hides its tiles. Its moves would give them away.
    pub(crate) fn hidden_mover(self, table: &Table) -> Option<Seat> {
        table.words().and(table.seat()).filter(|&seat| self.viewer(table) != Some(seat))
    }

    /// A view that was asked for keeps other seats' tiles out of the review of a game under way.
    pub(crate) fn scope(self, table: &Table) -> Scope {
        match (self, table.words().and(table.seat())) {
            (Self::Caller, _) | (_, None) => Scope::All,
            _ => Scope::Only(self.viewer(table)),
        }
    }

    fn checked_viewer(self, table: &Table) -> Result<Option<Seat>, Error> {
        let seat = match self {
            Self::Caller => return Ok(table.callers_seat()),
            Self::Public => return Ok(None),
            Self::Seat(index) => table.seat_at(index as usize)?,
        };
        if table.keeps_secrets() && table.players()[seat.index()].is_computer() {
            return Err(Error::Ranked("shows no computer's view until it is over"));
        }
        Ok(Some(seat))
    }
}

impl From<Option<Seat>> for Viewpoint {
    fn from(viewer: Option<Seat>) -> Self {
        viewer.map_or(Self::Public, |seat| Self::Seat(seat.0.into()))
    }
}
