//! Names the habits that could be behind a mistake in a word game.

use super::{Move, Outcome, Score, Tile, View, referee};
use crate::game::{Diagnosis, Habit, Mark};

impl View {
    /// `last` is what came of the move before.
    pub(super) fn diagnose(
        &self,
        last: Option<&Outcome>,
        action: Move,
        better: Option<Move>,
    ) -> Diagnosis {
        let kind = match action {
            Move::Place(_) => "play",
            Move::Exchange(_) => "exchange",
            Move::Challenge => "challenge",
            Move::Pass | Move::Rack(..) => "pass",
        };
        let stage = match self.bag {
            0 => "endgame",
            bag if bag <= self.config().rules.rack_size => "pre-endgame",
            _ if self.board.is_empty() => "opening",
            _ => "midgame",
        };
        let is_phony = |score: &Score| self.kit.check_words(score).is_err();
        let follows_phony = matches!(last, Some(Outcome::Placed { score, .. }) if is_phony(score));
        let unknown = self.score_of(action).map(|own| self.kit.unknown_words(&own));
        let unknown = unknown.unwrap_or_default();
        let marks = [
            (Mark::Phony, !unknown.is_empty()),
            (Mark::MissedChallenge, follows_phony && action != Move::Challenge),
            (
                Mark::MissedBingo,
                better.is_some_and(|own| self.is_bingo(own)) && !self.is_bingo(action),
            ),
        ];
        let marks: Vec<_> = marks.into_iter().filter(|mark| mark.1).map(|mark| mark.0).collect();
        let habits = better.map(|better| self.habits(action, better, &marks)).unwrap_or_default();
        Diagnosis { kind, stage, row: None, habits, marks, unknown }
    }

    fn habits(&self, action: Move, better: Move, marks: &[Mark]) -> Vec<Habit> {
        let points = |action| self.score_of(action).map_or(0, |score| score.points);
        let name = match (action, better) {
            (_, Move::Challenge) => "Lets a phony stand",
            (Move::Challenge, _) => "Challenges a good word",
            _ if marks.contains(&Mark::Phony) => "Plays a phony",
            _ if marks.contains(&Mark::MissedBingo) => "Misses a bingo",
            _ if self.bag == 0 => "Misplays the endgame",
            (Move::Pass, _) => "Passes",
            (Move::Place(_), Move::Exchange(_)) => "Plays where an exchange is better",
            (Move::Exchange(_), Move::Place(_)) => "Exchanges where a play is better",
            (Move::Exchange(_), _) => "Exchanges the wrong tiles",
            _ if points(better) > points(action) => "Misses a play with more points",
            _ => return self.habits_in_keeping(action, better),
        };
        vec![Habit::narrow(name)]
    }

    /// The better play has no more points, so its leave made the difference.
    fn habits_in_keeping(&self, action: Move, better: Move) -> Vec<Habit> {
        let (kept, best) = (self.leave_of(action), self.leave_of(better));
        let name = |tile: Tile| match tile.letter() {
            Some(_) => self.config().alphabet.show(tile),
            None => "a blank",
        };
        let spent =
            best.without(kept).iter().map(|tile| format!("Spends {} too cheaply", name(tile)));
        let held = kept.without(best).iter().map(|tile| format!("Holds on to {}", name(tile)));
        let broad = Habit::broad("Takes points and keeps a poor leave");
        spent.chain(held).map(Habit::narrow).chain([broad]).collect()
    }

    fn is_bingo(&self, action: Move) -> bool {
        self.score_of(action).is_some_and(|score| score.bonus > 0)
    }

    fn score_of(&self, action: Move) -> Option<Score> {
        let Move::Place(placement) = action else { return None };
        referee::judge(self.config(), &self.board, &placement).ok()
    }
}
