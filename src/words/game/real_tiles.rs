//! Racks that no seed deals, and that are known only as far as someone has said.
//!
//! Such a rack is filled up with *stand-ins*, so that the rules can count and draw as ever. No view
//! shows them, and they change places whenever a tile turns out to be somewhere else.

use super::{Player, WordGame};
use crate::words::setup::remainder;
use crate::words::{Outcome, Refusal, Tile, Tiles};
use crate::{Dealer, Seat};

impl Player {
    /// The tiles that are surely on this rack, whatever another seat claims.
    fn firm(&self) -> Tiles {
        self.shown.unwrap_or(self.exposed)
    }
}

impl WordGame {
    /// Whether the seat draws from a real bag.
    pub(crate) fn has_real_tiles(&self, seat: Seat) -> bool {
        self.setup.dealer == Dealer::Caller && self.players[seat.index()].shown.is_some()
    }

    /// The tiles that a seat knows it holds.
    pub(crate) fn rack(&self, seat: Seat) -> Tiles {
        let player = &self.players[seat.index()];
        player.shown.filter(|_| !self.is_determined(seat)).unwrap_or(player.rack)
    }

    /// The tiles of `seat` that another seat knows, or with no viewer everyone. Whoever enters a
    /// real board knows all that has been entered.
    pub(crate) fn known_to(&self, viewer: Option<Seat>, seat: Seat) -> Tiles {
        match viewer.is_some_and(|own| self.has_real_tiles(own)) && self.has_real_tiles(seat) {
            true => self.rack(seat),
            false => self.players[seat.index()].exposed,
        }
    }

    /// Whether the other racks leave just one rack for this seat.
    fn is_determined(&self, seat: Seat) -> bool {
        self.has_real_tiles(seat)
            && self.bag.len() == 0
            && self.others_than(seat).all(|other| other.firm().len() == other.rack.len())
    }

    /// Whether [`Move::Rack`](crate::words::Move::Rack) may name this seat's tiles.
    pub(super) fn takes_rack(&self, seat: Seat) -> bool {
        self.setup.recorded.is_none() && self.players[seat.index()].shown.is_some()
    }

    /// What was said of the rack before no longer counts, but tiles that everyone saw stay if they fit.
    pub(super) fn set_rack(&mut self, seat: Seat, tiles: Tiles) -> Result<Outcome, Refusal> {
        if seat.index() >= self.players.len() || !self.takes_rack(seat) {
            return Err(Refusal::DealtBySeed);
        }
        let (size, exposed) = (self.rack_size(seat), self.players[seat.index()].exposed);
        if tiles.len() > size {
            return Err(Refusal::RackTooSmall { size });
        }
        let known = tiles.union(exposed, size).unwrap_or(tiles);
        self.check_are_left(seat, known)?;
        self.gather(seat, known);
        self.players[seat.index()].exposed = exposed.without(exposed.without(known));
        Ok(Outcome::Racked { count: known.len() })
    }

    /// All that is known of the real rack of the seat to move, if it has the tiles that it `uses`.
    pub(super) fn rack_with(&self, uses: Tiles) -> Result<Tiles, Refusal> {
        let shown = self.players[self.seat.index()].firm();
        let missing =
            || Refusal::MissingTiles { tiles: self.config().letters(uses.without(shown)) };
        let size = self.rack_size(self.seat);
        let too_many = || if shown.is_empty() { Refusal::RackTooSmall { size } } else { missing() };
        let known = shown.union(uses, size).ok_or_else(too_many)?;
        self.check_are_left(self.seat, known).map(|()| known)
    }

    fn check_are_left(&self, seat: Seat, mut wanted: Tiles) -> Result<(), Refusal> {
        let elsewhere =
            self.board.tiles().chain(self.others_than(seat).flat_map(|own| own.firm().iter()));
        for tile in remainder(&self.config().alphabet, elsewhere).unwrap_or_default() {
            wanted.take(tile);
        }
        match wanted.is_empty() {
            true => Ok(()),
            false => Err(Refusal::NoneLeft { tiles: self.config().letters(wanted) }),
        }
    }

    /// Puts the `known` tiles on a seat's rack, and new stand-ins beside them.
    pub(super) fn gather(&mut self, seat: Seat, known: Tiles) {
        let before = self.dealt_rack(seat);
        self.bag.mix_in(before.iter());
        let found = known
            .iter()
            .filter_map(|tile| self.bag.pick(tile).or_else(|| self.take_over(seat, tile)));
        let shown: Tiles = found.collect();
        let stand_ins = self.bag.draw(before.len() - shown.len());
        let player = &mut self.players[seat.index()];
        (player.rack, player.shown) = (shown.iter().chain(stand_ins.iter()).collect(), Some(shown));
    }

    /// Takes a tile from another rack, which draws a new one. A computer's rack comes last: its
    /// tiles are still in the real bag, so a person may draw them.
    fn take_over(&mut self, seat: Seat, tile: Tile) -> Option<Tile> {
        let others = self.players.iter_mut().enumerate().filter(|(own, _)| *own != seat.index());
        let holders = others
            .map(|(_, own)| own)
            .filter(|own| own.rack.without(own.firm()).take(tile).is_some());
        let holder = holders.min_by_key(|own| own.shown.is_none())?;
        holder.rack.take(tile);
        holder.rack.extend(self.bag.draw(1).iter());
        Some(tile)
    }

    fn others_than(&self, seat: Seat) -> impl Iterator<Item = &Player> {
        self.players
            .iter()
            .enumerate()
            .filter(move |(own, _)| *own != seat.index())
            .map(|(_, own)| own)
    }
}
