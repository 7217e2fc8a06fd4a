//! A game that was played elsewhere. Its record stands in for the bag, the word list and the ending.

use super::{Authority, Phase, WordGame};
use crate::Seat;
use crate::words::{Details, End, Move, Outcome, Refusal, Tiles};

/// A move as a table keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) action: Move,
    pub(crate) details: Details,
    pub(crate) recorded: Option<Box<Recorded>>,
}

/// What a record says of a move, and the rules cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recorded {
    /// The tiles that each seat is known to hold afterwards.
    pub(crate) racks: Vec<Tiles>,
    pub(crate) adjustments: Vec<Adjustment>,
    pub(crate) ends_game: bool,
    /// The ending lacks a rack that counts.
    pub(crate) result_unknown: bool,
    /// What the record gives for a play, where the rules give something else.
    pub(crate) points: Option<i32>,
    /// How many more tiles an exchange gave up than the record names.
    pub(crate) unnamed: usize,
    /// The notes and other pragmas that follow the move, each without its `#`.
    pub(crate) pragmas: Vec<String>,
}

/// Points that no play earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Adjustment {
    pub(crate) seat: Seat,
    pub(crate) points: i64,
    pub(crate) reason: Reason,
    /// As for the move.
    pub(crate) pragmas: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A bonus for a play that survived a challenge.
    Challenge,
    Time,
    /// The tiles left at the end.
    Racks,
    /// A correction, where a record's running total disagrees with the sum of its moves.
    Slip,
}

impl Adjustment {
    pub(crate) fn new(seat: Seat, points: i64, reason: Reason) -> Self {
        Self { seat, points, reason, pragmas: Vec::new() }
    }
}

impl Turn {
    pub(crate) fn following(action: Move, recorded: Recorded) -> Self {
        Self { recorded: Some(recorded.into()), ..action.into() }
    }

    pub(crate) fn unnamed(&self) -> usize {
        self.recorded.as_ref().map_or(self.details.count.unwrap_or(0).into(), |own| own.unnamed)
    }

    /// What a record's annotator wrote after the move.
    pub(crate) fn notes(&self) -> Vec<String> {
        let Some(recorded) = &self.recorded else { return Vec::new() };
        let later = recorded.adjustments.iter().flat_map(|own| &own.pragmas);
        crate::words::Heading::notes_in(recorded.pragmas.iter().chain(later))
    }

    /// The size of an exchange whose tiles the record does not name. A log of format 1 lists
    /// made-up tiles for such an exchange, which shows when they are not on `rack`.
    pub(in crate::words) fn unnamed_exchange(&self, rack: Tiles) -> Option<usize> {
        let Move::Exchange(tiles) = self.action else { return None };
        let is_made_up = self.recorded.is_some() && !tiles.without(rack).is_empty();
        let is_named = self.unnamed() == 0 && !is_made_up;
        (!is_named).then(|| tiles.len() + self.unnamed())
    }
}

impl From<Move> for Turn {
    fn from(action: Move) -> Self {
        Self { action, details: Details::default(), recorded: None }
    }
}

impl WordGame {
    pub(super) fn follow(&mut self, action: Move, recorded: &Recorded) -> Result<Outcome, Refusal> {
        let action = match action {
            Move::Exchange(named) => Move::Exchange(self.with_stand_ins(named, recorded.unnamed)),
            action => action,
        };
        let details = Details { points: recorded.points, ..Details::default() };
        let outcome = self.make(action, details, Authority::Record)?;
        self.show_racks(&recorded.racks);
        for &Adjustment { seat, points, reason, .. } in &recorded.adjustments {
            let player = &mut self.players[seat.index()];
            player.total += points;
            player.rack_points += if reason == Reason::Racks { points } else { 0 };
        }
        if recorded.ends_game {
            self.phase = Phase::Over(self.due_end().unwrap_or(End::ScorelessTurns));
            self.result_unknown = recorded.result_unknown;
        }
        Ok(outcome)
    }

    /// Any tiles will do, since the racks are dealt again after the move.
    fn with_stand_ins(&self, named: Tiles, count: usize) -> Tiles {
        let rest = self.dealt_rack(self.seat).without(named);
        named.iter().chain(rest.iter().take(count)).take(Tiles::CAPACITY).collect()
    }

    /// Whether the game is over, and too little is known to tell who won.
    pub(crate) fn is_result_unknown(&self) -> bool {
        self.result_unknown
    }

    /// A seat's whole rack, if the record shows it or leaves no other tiles for it.
    pub(in crate::words) fn certain_rack(&self, seat: Seat) -> Option<Tiles> {
        let is_shown = |seat| self.rack(seat).len() == self.rack_size(seat);
        let mut others = Seat::first(self.players.len()).filter(|&other| other != seat);
        (is_shown(seat) || (self.bag_size() == 0 && others.all(is_shown)))
            .then(|| self.dealt_rack(seat))
    }

    /// Deals the racks again at their sizes, so that they hold the `shown` tiles as far as they can.
    /// If two racks claim one tile, the seat to move gets it.
    pub(in crate::words) fn show_racks(&mut self, shown: &[Tiles]) {
        self.bag.mix_in(self.players.iter().flat_map(|player| player.rack.iter()));
        let seats = self.players.len();
        for seat in (0..seats).cycle().skip(self.seat.index()).take(seats) {
            let player = &mut self.players[seat];
            let wanted = shown.get(seat).copied().unwrap_or_default().iter();
            player.shown = Some(
                wanted.filter_map(|tile| self.bag.pick(tile)).take(player.rack.len()).collect(),
            );
        }
        for player in &mut self.players {
            let shown = player.shown.unwrap_or_default();
            player.rack =
                shown.iter().chain(self.bag.draw(player.rack.len() - shown.len()).iter()).collect();
        }
    }

    /// Whether every rack is still as a record shows it.
    pub(in crate::words) fn follows_record(&self) -> bool {
        self.players.iter().all(|player| player.shown.is_some())
    }

    /// Whether the game goes on with a rack that is known only in part, or will be after a draw.
    pub(crate) fn has_unknown_tiles(&self) -> bool {
        let is_partial =
            |seat| self.rack(seat).len() < self.rack_size(seat) || self.has_real_tiles(seat);
        self.end().is_none() && Seat::first(self.players.len()).any(is_partial)
    }

    /// Fills the racks from the bag, so that their seats can play on with whole ones.
    pub(super) fn deal_unknown_tiles(&mut self) {
        if self.has_unknown_tiles() {
            let known = Seat::first(self.players.len()).map(|seat| self.rack(seat));
            self.show_racks(&known.collect::<Vec<_>>());
            self.players.iter_mut().for_each(|player| player.shown = None);
        }
    }

    /// A seat's whole rack, with the tiles that stand in for those a record does not show.
    pub(in crate::words) fn dealt_rack(&self, seat: Seat) -> Tiles {
        self.players[seat.index()].rack
    }
}
