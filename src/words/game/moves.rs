//! What each kind of move does.

use super::{LastPlay, Phase, WordGame};
use crate::Dealer;
use crate::words::{Details, Move, Outcome, Placement, Refusal, Score, Tiles, referee};

/// What decides whether a move's words stand and when the game ends: our rules, or the record of a
/// game that was played elsewhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Authority {
    Rules,
    Record,
}

impl WordGame {
    pub(super) fn check_details(&self, details: Details) -> Result<(), Refusal> {
        let is_of_rack = details.points.is_some() || details.count.is_some();
        match details.elapsed_ms {
            Some(_) if self.setup.clock_ms.is_none() => Err(Refusal::NoClock),
            _ if is_of_rack && !self.has_real_tiles(self.seat) => Err(Refusal::DealtBySeed),
            _ if details.upheld.is_some() && self.setup.dealer == Dealer::Seed => {
                Err(Refusal::DealtBySeed)
            }
            _ => Ok(()),
        }
    }

    /// Makes a move, but does not end the game.
    pub(super) fn make(
        &mut self,
        action: Move,
        details: Details,
        authority: Authority,
    ) -> Result<Outcome, Refusal> {
        self.seat().ok_or(Refusal::GameOver)?;
        let outcome = match (action, details.count) {
            (Move::Place(placement), _) => self.place(&placement, details.points, authority)?,
            (Move::Exchange(_), Some(count)) => self.exchange_unseen(count.into())?,
            (Move::Exchange(tiles), None) => self.exchange(tiles, authority)?,
            (Move::Pass, _) => self.pass(),
            // These leave the turn where it is.
            (Move::Challenge, _) => return self.challenge(details.upheld, authority),
            (Move::Rack(seat, tiles), _) => return self.set_rack(seat, tiles),
        };
        self.pass_the_turn();
        Ok(outcome)
    }

    pub(super) fn pass_the_turn(&mut self) {
        let next = self.seat.round_after(self.players.len()).find(|&seat| !self.resigned.has(seat));
        self.seat = next.unwrap_or(self.seat);
    }

    /// Any `points` count in place of those of the rules, even if the play is withdrawn.
    fn place(
        &mut self,
        placement: &Placement,
        points: Option<i32>,
        authority: Authority,
    ) -> Result<Outcome, Refusal> {
        self.check_open()?;
        let mut score = self.judge(placement, authority)?;
        score.points = points.map_or(score.points, i64::from);
        let (laid, board_before) = (placement.tiles_for(&self.board), self.board.clone());
        self.bring_out(laid)?;
        let player_before = self.players[self.seat.index()];
        placement.lay_on(&mut self.board);
        self.kept_checks.lay(&self.setup.kit, placement);
        let count = self.config().tiles_to_draw(self.dealt_rack(self.seat), laid);
        let drawn = self.replace(laid, count);
        let player = &mut self.players[self.seat.index()];
        player.total += score.points;
        let (total, rack) = (player.total, player.rack);
        if self.config().is_final_play(rack, self.board.tiles().count()) {
            self.phase = Phase::Closing(self.seat);
        }
        let (seat, streaks_before) = (self.seat, self.streaks);
        self.streaks = self.streaks.after(Move::Place(*placement));
        self.last_play = (self.setup.challenges || authority == Authority::Record).then(|| {
            Box::new(LastPlay {
                seat,
                score: score.clone(),
                laid,
                drawn,
                player_before,
                board_before,
                streaks_before,
            })
        });
        let unknown = match self.setup.dealer {
            Dealer::Caller => self.setup.kit.unknown_words(&score),
            Dealer::Seed => Vec::new(),
        };
        Ok(Outcome::Placed { score, total, drawn, unknown })
    }

    pub(super) fn judge(
        &self,
        placement: &Placement,
        authority: Authority,
    ) -> Result<Score, Refusal> {
        let score = referee::judge(self.config(), &self.board, placement)?;
        self.check_held(placement.tiles_for(&self.board), authority)?;
        if self.setup.challenges || authority == Authority::Record || self.has_real_tiles(self.seat)
        {
            return Ok(score);
        }
        self.setup.kit.check_words(&score).map(|()| score)
    }

    fn exchange(&mut self, tiles: Tiles, authority: Authority) -> Result<Outcome, Refusal> {
        self.check_open()?;
        let needed = match authority {
            Authority::Rules => self.config().exchange_minimum(),
            Authority::Record => tiles.len(),
        };
        if tiles.is_empty() {
            return Err(Refusal::NoNewTile);
        }
        if self.bag.len() < needed {
            return Err(Refusal::BagTooLow { needed, left: self.bag.len() });
        }
        self.check_held(tiles, authority)?;
        self.bring_out(tiles)?;
        let drawn = self.replace(tiles, tiles.len());
        self.players[self.seat.index()].exposed = Tiles::default();
        self.bag.mix_in(tiles.iter());
        self.streaks = self.streaks.after(Move::Exchange(tiles));
        self.last_play = None;
        Ok(Outcome::Exchanged { drawn })
    }

    /// Any tiles of a real rack may have gone, so none is known afterwards.
    fn exchange_unseen(&mut self, count: usize) -> Result<Outcome, Refusal> {
        let rack = self.dealt_rack(self.seat);
        if count > rack.len() {
            return Err(Refusal::RackTooSmall { size: rack.len() });
        }
        let outcome = self.exchange(rack.iter().take(count).collect(), Authority::Rules)?;
        self.players[self.seat.index()].shown = Some(Tiles::default());
        Ok(outcome)
    }

    pub(super) fn pass(&mut self) -> Outcome {
        if !self.is_closing() {
            self.streaks = self.streaks.after(Move::Pass);
        }
        self.last_play = None;
        Outcome::Passed { pauses: self.streaks.pauses }
    }

    /// Has a real rack hold the tiles that its move uses.
    fn bring_out(&mut self, tiles: Tiles) -> Result<(), Refusal> {
        if self.has_real_tiles(self.seat) {
            self.gather(self.seat, self.rack_with(tiles)?);
        }
        Ok(())
    }

    /// Takes `tiles` from the rack of the seat to move, and draws up to `count`.
    fn replace(&mut self, tiles: Tiles, count: usize) -> Tiles {
        let (drawn, is_real) = (self.bag.draw(count), self.has_real_tiles(self.seat));
        let player = &mut self.players[self.seat.index()];
        player.rack = player.rack.without(tiles).iter().chain(drawn.iter()).collect();
        player.shown = player.shown.filter(|_| is_real).map(|shown| shown.without(tiles));
        player.exposed = player.exposed.without(tiles);
        drawn
    }

    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Playing => Ok(()),
            Phase::Closing(_) => Err(Refusal::ChallengeOrPass),
            Phase::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn check_held(&self, tiles: Tiles, authority: Authority) -> Result<(), Refusal> {
        let missing = tiles.without(match authority {
            Authority::Rules if self.has_real_tiles(self.seat) => self.rack_with(tiles)?,
            Authority::Rules => self.rack(self.seat),
            Authority::Record => self.players[self.seat.index()].rack,
        });
        if missing.is_empty() {
            return Ok(());
        }
        Err(Refusal::MissingTiles { tiles: self.config().letters(missing) })
    }
}
