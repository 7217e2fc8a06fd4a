//! Judges the moves of a word game.

use super::equity::as_points;
use super::notation::write_rack;
use super::static_eval::{RatedMove, StaticEval};
use super::{
    Advice, ChallengeRule, Inquiry, Move, Odds, Outcome, Tiles, Turn, View, WordGame, referee,
};
use crate::game::{Diagnosis, Game, Judgement, Reviewable};

impl View {
    /// Judges a legal move by points and leave. `ranked` has the best two moves or more, and `reply`
    /// is what came of the move after it.
    pub(crate) fn judge(
        &self,
        ranked: &[Advice],
        turn: &Turn,
        reply: Option<&Outcome>,
    ) -> Judgement<Move> {
        let action = turn.action;
        match self.price_of(turn) {
            None => {}
            Some(ChallengeRule::Double) => return self.judge(ranked, &Move::Pass.into(), None),
            Some(rule) => {
                let Advice { action: best, value: best_value, .. } =
                    *ranked.iter().find(|own| own.action != action).unwrap_or(&ranked[0]);
                return Judgement {
                    best,
                    best_value,
                    value: best_value - rule.bonus() as f64,
                    error: None,
                };
            }
        }
        // A challenge does not end the turn, so one that was missed costs its points on top.
        let best_value = match (ranked[0].action, action) {
            (Move::Challenge, Move::Challenge) => ranked[0].value,
            (_, Move::Challenge) => 0.0,
            (Move::Challenge, _) => ranked[0].value + ranked[1].value,
            _ => ranked[0].value,
        };
        let value = match self.as_it_stood(action, reply) {
            None => best_value,
            // A hint charges a pass an average turn. Here the best move's points already show what
            // was missed, so it is not charged twice.
            Some(RatedMove { action: Move::Pass, .. }) => {
                as_points(self.static_eval().equity_of(Tiles::default(), 0)).min(best_value)
            }
            Some(rated) => as_points(rated.equity),
        };
        judgement(ranked[0].action, best_value, action, value)
    }

    /// Judges a legal move by its chance to win, in the same search as the best moves.
    pub(crate) async fn judge_to_win(
        &self,
        inquiry: Inquiry<'_>,
        turn: &Turn,
        reply: Option<&Outcome>,
    ) -> (Odds, Judgement<Move>) {
        let price = self.price_of(turn);
        let action = if price == Some(ChallengeRule::Double) { Move::Pass } else { turn.action };
        let also = self.as_it_stood(action, reply);
        let odds = self.search(Inquiry { also, ..inquiry }).await;
        let chance = |advice: &Advice| (advice.value * 1e4).round() / 1e4;
        let own =
            odds.options.iter().find(|advice| Some(advice.action) == also.map(|own| own.action));
        let best = &odds.options[0];
        let judgement = match price.map(ChallengeRule::bonus) {
            Some(bonus @ 1..) => {
                let value = chance(&Advice {
                    value: (best.value - self.chance_lost_to(bonus)).max(0.0),
                    ..*best
                });
                Judgement { best: best.action, best_value: chance(best), value, error: None }
            }
            _ => judgement(best.action, chance(best), action, chance(own.unwrap_or(best))),
        };
        let apart =
            own.and_then(|own| Some((own.error? * own.error? + best.error? * best.error?).sqrt()));
        let is_paired = best.action != Move::Challenge;
        let error = odds.error_of_gap.filter(|_| is_paired).or(apart);
        let is_best = judgement.best == action;
        let error = error.map(|own| if is_best { 0.0 } else { (own.min(1.0) * 1e4).round() / 1e4 });
        (odds, Judgement { error, ..judgement })
    }

    /// Judges a move of an endgame by what it adds to the final lead, if the search can prove that.
    pub(crate) async fn judge_endgame(
        &self,
        inquiry: Inquiry<'_>,
        turn: &Turn,
        reply: Option<&Outcome>,
    ) -> Option<(Odds, Judgement<Move>)> {
        let is_plain = self.is_endgame() && !self.is_closing && self.points_to_contest().is_none();
        let also = self.as_it_stood(turn.action, reply).filter(|_| is_plain)?;
        let mut odds = Some(self.search(Inquiry { also: Some(also), ..inquiry }).await)
            .filter(|odds| odds.exact)?;
        let standing = self.playing().map(|seen| seen.total + seen.time_points);
        let own = self.seats[self.seat.index()];
        let lead = 2 * (own.total + own.time_points) - standing.sum::<i64>();
        for advice in &mut odds.options {
            (advice.value, advice.error) = ((advice.margin? - lead) as f64, None);
        }
        let (best, own) =
            (odds.options[0], *odds.options.iter().find(|own| own.action == also.action)?);
        Some((odds, judgement(best.action, best.value, turn.action, own.value)))
    }

    /// The view of a player who has challenged the `last` move. A record may show that, though it
    /// names no challenge rule.
    pub(crate) fn contesting(&self, last: Option<&Outcome>) -> Self {
        let Some(Outcome::Placed { score, .. }) = last else { return self.clone() };
        Self { contested: Some(score.clone()), ..self.clone() }
    }

    /// The rule that makes a move costly, if that is a wrong challenge.
    fn price_of(&self, turn: &Turn) -> Option<ChallengeRule> {
        let is_upheld = || {
            turn.details
                .upheld
                .unwrap_or(turn.recorded.is_some() || self.points_to_contest().is_some())
        };
        let is_wrong = turn.action == Move::Challenge && !is_upheld();
        Some(self.challenge_rule).filter(|&rule| is_wrong && rule != ChallengeRule::Single)
    }

    /// Rates the move by what came of it: a play that was challenged off counts as a pass. `None`
    /// for a challenge, which is no turn.
    pub(super) fn as_it_stood(&self, action: Move, reply: Option<&Outcome>) -> Option<RatedMove> {
        let action = match (action, reply) {
            (Move::Place(_), Some(Outcome::Challenged { upheld: true, .. })) => Move::Pass,
            _ => action,
        };
        self.rate(action, &self.static_eval())
    }

    /// `static_eval` must be the view's own.
    pub(super) fn rate(&self, action: Move, static_eval: &StaticEval<'_>) -> Option<RatedMove> {
        let (points, equity) = match action {
            Move::Challenge | Move::Rack(..) => return None,
            Move::Pass => return Some(static_eval.pass()),
            Move::Place(placement) => {
                let score = referee::judge(self.config(), &self.board, &placement);
                let points = score.map_or(0, |score| score.points);
                (points, static_eval.equity_of_play(&placement, points))
            }
            Move::Exchange(tiles) => (0, static_eval.equity_of(tiles, 0)),
        };
        Some(RatedMove { action, points, equity })
    }
}

/// A phony that stood may beat every valid play. It then counts as the best move.
fn judgement(best: Move, best_value: f64, action: Move, value: f64) -> Judgement<Move> {
    if value > best_value || action == Move::Challenge {
        return Judgement { best: action, best_value: value, value, error: None };
    }
    Judgement { best, best_value, value, error: None }
}

impl Reviewable for WordGame {
    fn is_decision(_: &View, turn: &Turn) -> bool {
        !Self::is_aside(turn)
    }

    fn can_judge(view: &View, turn: &Turn) -> bool {
        let is_whole = view.rack.len() == view.seats[view.seat.index()].rack_size;
        is_whole && turn.unnamed_exchange(view.rack).is_none()
    }

    fn diagnose(
        view: &View,
        last: Option<&Outcome>,
        turn: &Turn,
        better: Option<&Turn>,
    ) -> Diagnosis {
        view.diagnose(last, turn.action, better.map(|own| own.action))
    }

    fn describe_view(view: &View) -> String {
        write_rack(&view.config().alphabet, view.rack.iter())
    }

    fn describe_move(view: &View, turn: &Turn) -> String {
        let alphabet = &view.config().alphabet;
        match turn.action {
            Move::Place(placement) => view.config().notation(&placement),
            Move::Exchange(tiles) => match turn.unnamed_exchange(view.rack) {
                Some(count) => format!("exchange {count}"),
                None => format!("exchange {}", write_rack(alphabet, tiles.iter())),
            },
            Move::Pass => "pass".into(),
            Move::Challenge => "challenge".into(),
            Move::Rack(_, tiles) => format!("rack {}", write_rack(alphabet, tiles.iter())),
        }
    }
}
