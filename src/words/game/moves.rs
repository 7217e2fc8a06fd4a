//! What each kind of move does.

use super::{Phase, Player, Streaks, WordGame};
use crate::Seat;
use crate::words::{Board, Move, Outcome, Placement, Refusal, Score, Tiles, referee};

/// What decides whether a move's words stand and when the game ends: our rules, or the record of a
/// game that was played elsewhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Authority {
    Rules,
    Record,
}

/// All that it takes to judge a play and to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LastPlay {
    pub(super) seat: Seat,
    pub(super) score: Score,
    laid: Tiles,
    drawn: Tiles,
    board_before: Board,
    streaks_before: Streaks,
}

impl WordGame {
    /// Makes a move, but does not end the game.
    pub(super) fn make(&mut self, action: Move, authority: Authority) -> Result<Outcome, Refusal> {
        self.seat().ok_or(Refusal::GameOver)?;
        let outcome = match action {
            Move::Place(placement) => self.place(&placement, authority)?,
            Move::Exchange(tiles) => self.exchange(tiles, authority)?,
            Move::Pass => self.pass(),
            // The challenger moves next either way.
            Move::Challenge => return self.challenge(authority),
        };
        self.pass_the_turn();
        Ok(outcome)
    }

    pub(super) fn pass_the_turn(&mut self) {
        let next = self.seat.round_after(self.players.len()).find(|&seat| !self.resigned.has(seat));
        self.seat = next.unwrap_or(self.seat);
    }

    fn place(&mut self, placement: &Placement, authority: Authority) -> Result<Outcome, Refusal> {
        self.check_open()?;
        let score = self.judge(placement, authority)?;
        let (laid, board_before) = (placement.tiles_for(&self.board), self.board.clone());
        placement.lay_on(&mut self.board);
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
                board_before,
                streaks_before,
            })
        });
        Ok(Outcome::Placed { score, total, drawn })
    }

    pub(super) fn judge(
        &self,
        placement: &Placement,
        authority: Authority,
    ) -> Result<Score, Refusal> {
        let score = referee::judge(self.config(), &self.board, placement)?;
        self.check_held(placement.tiles_for(&self.board), authority)?;
        if self.setup.challenges || authority == Authority::Record {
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
        let drawn = self.replace(tiles, tiles.len());
        self.bag.mix_in(tiles.iter());
        self.streaks = self.streaks.after(Move::Exchange(tiles));
        self.last_play = None;
        Ok(Outcome::Exchanged { drawn })
    }

    fn pass(&mut self) -> Outcome {
        if !self.is_closing() {
            self.streaks = self.streaks.after(Move::Pass);
        }
        self.last_play = None;
        Outcome::Passed { pauses: self.streaks.pauses }
    }

    fn challenge(&mut self, authority: Authority) -> Result<Outcome, Refusal> {
        if !self.setup.challenges && authority == Authority::Rules {
            return Err(Refusal::ChallengesOff);
        }
        let play = self.last_play.take().ok_or(Refusal::NothingToChallenge)?;
        let unknown = match authority {
            Authority::Rules => self.setup.kit.unknown_words(&play.score),
            Authority::Record => Vec::new(),
        };
        let upheld = !unknown.is_empty() || authority == Authority::Record;
        let against = play.seat;
        if upheld {
            self.withdraw(*play);
        }
        Ok(Outcome::Challenged {
            against,
            upheld,
            unknown,
            total: self.players[against.index()].total,
        })
    }

    fn withdraw(&mut self, play: LastPlay) {
        let Player { rack, total, .. } = &mut self.players[play.seat.index()];
        // A record may have put other tiles in the place of those that were drawn.
        let drawn = play.drawn.iter().filter_map(|tile| rack.take(tile).or_else(|| rack.pop()));
        // The player has seen them, so they must not be the next to be drawn.
        self.bag.mix_in(drawn);
        rack.extend(play.laid.iter());
        *total -= play.score.points;
        self.board = play.board_before;
        self.streaks = play.streaks_before.after(Move::Pass);
        self.phase = Phase::Playing;
    }

    /// Takes `tiles` from the rack of the seat to move, and draws up to `count`.
    fn replace(&mut self, tiles: Tiles, count: usize) -> Tiles {
        let drawn = self.bag.draw(count);
        let player = &mut self.players[self.seat.index()];
        player.rack = player.rack.without(tiles).iter().chain(drawn.iter()).collect();
        player.shown = None;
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
            Authority::Rules => self.rack(self.seat),
            Authority::Record => self.players[self.seat.index()].rack,
        });
        if missing.is_empty() {
            return Ok(());
        }
        Err(Refusal::MissingTiles { tiles: self.config().letters(missing) })
    }
}
