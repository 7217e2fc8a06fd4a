//! What a player sees, and the moves that are open to them.

use tinyvec::ArrayVec;

use super::game::Streaks;
use super::kept_checks::KeptChecks;
use super::setup::remainder;
use super::{
    Board, ChallengeRule, Config, Direction, Kit, MAX_SEATS, Move, Placement, Play, Refusal, Score,
};
use super::{Square, Tile, Tiles};
use crate::Seat;

/// What the player to move sees: the board and their rack, but no other rack and not the seed.
///
/// A view always has a legal move, since a player may pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) kit: Kit,
    pub(super) board: Board,
    pub(super) kept_checks: KeptChecks,
    pub(super) rack: Tiles,
    pub(super) bag: usize,
    pub(super) seat: Seat,
    pub(super) seats: ArrayVec<[Standing; MAX_SEATS]>,
    pub(super) streaks: Streaks,
    /// The play that may be challenged.
    pub(super) contested: Option<Score>,
    pub(super) challenge_rule: ChallengeRule,
    /// The last play ends the game unless it is challenged.
    pub(super) is_closing: bool,
    /// A move may take tiles of the rack that are not yet known.
    pub(super) has_real_tiles: bool,
    /// The caller may say what the rack holds.
    pub(super) takes_rack: bool,
}

/// What the player to move knows of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Standing {
    pub(super) total: i64,
    pub(super) rack_size: usize,
    pub(super) has_resigned: bool,
    /// Tiles that another seat is known to hold.
    pub(super) known: Tiles,
    /// What its overtime so far will add at the end.
    pub(super) time_points: i64,
}

impl View {
    /// The tiles, the board and the rules.
    pub fn config(&self) -> &Config {
        self.kit.config()
    }

    /// The rows from the top, as the names of their letters with `.` for no tile.
    pub fn board(&self) -> Vec<String> {
        self.board.rows(&self.config().alphabet)
    }

    /// The player's tiles.
    pub fn rack(&self) -> Tiles {
        self.rack
    }

    /// How many tiles the bag holds.
    pub fn bag(&self) -> usize {
        self.bag
    }

    /// The player's seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Each seat's points so far.
    pub fn totals(&self) -> Vec<i64> {
        self.seats.iter().map(|standing| standing.total).collect()
    }

    /// Reads a whole word, with the letters already on the board. `blanks` are offsets in it.
    ///
    /// # Errors
    ///
    /// If it is not in the alphabet or runs off the board. Playing it checks the rest.
    pub fn placement(
        &self,
        start: Square,
        direction: Direction,
        word: &str,
        blanks: &[usize],
    ) -> Result<Placement, Refusal> {
        Placement::spelled(&self.config().alphabet, &self.board, (start, direction), word, blanks)
    }

    /// Reads the tiles of an exchange, with `?` for a blank.
    ///
    /// # Errors
    ///
    /// If they are not in the alphabet, or more than a rack can hold.
    pub fn tiles(&self, letters: &str) -> Result<Tiles, Refusal> {
        self.config().alphabet.read_tiles(letters)
    }

    /// Visits every distinct placement whose words are all in the list, in no set order.
    pub fn each_play(&self, visit: impl FnMut(Play)) {
        if !self.is_closing {
            self.cross_checks().each_play(&self.kit, self.rack, visit);
        }
    }

    /// The legal moves that lay no tile: each distinct exchange, the pass, and the challenge.
    pub fn other_moves(&self) -> Vec<Move> {
        let exchanges = if self.may_exchange() { self.rack.choices() } else { Vec::new() };
        let challenge = self.contested.is_some().then_some(Move::Challenge);
        exchanges.into_iter().map(Move::Exchange).chain([Move::Pass]).chain(challenge).collect()
    }

    /// The tiles that a move keeps.
    pub(crate) fn leave_of(&self, action: Move) -> Tiles {
        self.rack.without(self.tiles_of(action))
    }

    /// The tiles that a move takes from the rack.
    pub(crate) fn tiles_of(&self, action: Move) -> Tiles {
        match action {
            Move::Place(placement) => placement.tiles_for(&self.board),
            Move::Exchange(tiles) => tiles,
            _ => Tiles::default(),
        }
    }

    pub(crate) fn tiles_on_board(&self) -> &Board {
        &self.board
    }

    /// The seats that have not resigned.
    pub(super) fn playing(&self) -> impl Iterator<Item = &Standing> {
        self.seats.iter().filter(|seen| !seen.has_resigned)
    }

    pub(super) fn place_among_playing(&self) -> usize {
        self.seats[..self.seat.index()].iter().filter(|seen| !seen.has_resigned).count()
    }

    /// The tiles in the bag and on the other racks, in order.
    pub(super) fn unseen(&self) -> Vec<Tile> {
        let seen = self.board.tiles().chain(self.rack.iter());
        remainder(&self.config().alphabet, seen).unwrap_or_default()
    }

    /// The unseen tiles that no seat is known to hold, and for each seat that plays those that it is.
    pub(super) fn hidden(&self) -> (Vec<Tile>, Vec<Tiles>) {
        let mut hidden = self.unseen();
        // A record with a slip may have put a known tile elsewhere.
        let mut take = |tile| hidden.binary_search(&tile).ok().map(|place| hidden.remove(place));
        let known = self
            .playing()
            .map(|seen| seen.known.iter().take(seen.rack_size).filter_map(&mut take).collect());
        let known = known.collect();
        (hidden, known)
    }

    /// How many tiles a move may take from the rack beyond those that are known.
    pub(crate) fn open_slots(&self) -> usize {
        if self.has_real_tiles {
            self.seats[self.seat.index()].rack_size - self.rack.len()
        } else {
            0
        }
    }

    /// Whether the caller must name some tiles before any can be played.
    pub(crate) fn awaits_rack(&self) -> bool {
        let has_choice = self.is_closing || self.points_to_contest().is_some();
        self.takes_rack
            && self.rack.is_empty()
            && self.seats[self.seat.index()].rack_size > 0
            && !has_choice
    }

    pub(super) fn most_blanks(&self) -> usize {
        let unseen = || self.unseen().into_iter().filter(|&tile| tile == Tile::BLANK).count();
        self.rack.blanks() + if self.open_slots() > 0 { unseen().min(self.open_slots()) } else { 0 }
    }

    pub(super) fn may_exchange(&self) -> bool {
        !self.is_closing && self.config().allows_exchange(self.rack, self.bag)
    }

    /// The points that a challenge would take back, if it would succeed.
    pub(super) fn points_to_contest(&self) -> Option<i64> {
        let phony = self.contested.as_ref().filter(|score| self.kit.check_words(score).is_err());
        phony.map(|score| score.points)
    }
}
