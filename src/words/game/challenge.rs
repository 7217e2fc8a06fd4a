//! Challenges, and taking a play back.

use super::{Authority, Phase, Player, Streaks, WordGame};
use crate::Seat;
use crate::words::{Board, ChallengeRule, Move, Outcome, Refusal, Score, Tiles};

/// All that it takes to judge a play and to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LastPlay {
    pub(super) seat: Seat,
    pub(super) score: Score,
    pub(super) laid: Tiles,
    pub(super) drawn: Tiles,
    pub(super) player_before: Player,
    pub(super) board_before: Board,
    pub(super) streaks_before: Streaks,
}

impl WordGame {
    /// A `verdict` says whether the play came off, whatever the word list has.
    pub(super) fn challenge(
        &mut self,
        verdict: Option<bool>,
        authority: Authority,
    ) -> Result<Outcome, Refusal> {
        if !self.setup.challenges && authority == Authority::Rules {
            return Err(Refusal::ChallengesOff);
        }
        let play = self.last_play.take().ok_or(Refusal::NothingToChallenge)?;
        let unknown = match authority {
            Authority::Rules => self.setup.kit.unknown_words(&play.score),
            Authority::Record => Vec::new(),
        };
        let upheld = verdict.unwrap_or(!unknown.is_empty() || authority == Authority::Record);
        let (against, rule) = (play.seat, self.setup.challenge_rule);
        let bonus = if upheld { 0 } else { rule.bonus() };
        let turn_lost = !upheld && rule == ChallengeRule::Double;
        if upheld {
            self.withdraw(*play);
        }
        if turn_lost {
            self.pass();
            self.pass_the_turn();
        }
        let total = &mut self.players[against.index()].total;
        *total += bonus;
        Ok(Outcome::Challenged { against, upheld, unknown, total: *total, bonus, turn_lost })
    }

    fn withdraw(&mut self, play: LastPlay) {
        let Player { rack, total, exposed, .. } = &mut self.players[play.seat.index()];
        // A record may have put other tiles in the place of those that were drawn.
        let drawn = play.drawn.iter().filter_map(|tile| rack.take(tile).or_else(|| rack.pop()));
        // The player has seen them, so they must not be the next to be drawn.
        self.bag.mix_in(drawn);
        rack.extend(play.laid.iter());
        *total -= play.score.points;
        *exposed = play.player_before.exposed.union(play.laid, rack.len()).unwrap_or(play.laid);
        (self.board, self.kept_checks) = (play.board_before, Default::default());
        self.streaks = play.streaks_before.after(Move::Pass);
        self.phase = Phase::Playing;
        if let Some(known) = play.player_before.shown.filter(|_| self.has_real_tiles(play.seat)) {
            self.gather(play.seat, known);
        }
    }
}
