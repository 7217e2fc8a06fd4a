//! What a host needs of a game, beyond what a table does.

use super::hint::{Hint, LegalMove, Question};
use super::{Bot, Error, GameKind, Move, Outcome};
use crate::Seat;
use crate::game::{Game, Goal, Judgement, Reviewable};
use crate::table::review::Decision;
use crate::words::Analysis;
use crate::work::{Progress, SoFar};

/// A hint for the position of a decision, and what the move that was made is worth beside it.
pub(super) type Verdict = (Hint, Judgement<Move>);

pub(super) trait Hosted: Reviewable + Game<Refusal: Into<Error>> {
    const KIND: GameKind;

    /// The name of the rule set or config.
    fn rules_name(&self) -> &str;

    /// `None` if it is another game's.
    fn own_move(action: Move) -> Option<Self::Move>;
    fn own_bot(bot: Bot) -> Option<Self::Bot>;

    fn any_move(action: &Self::Move) -> Move;
    fn any_outcome(outcome: &Self::Outcome) -> Outcome;

    fn has_goal(goal: Goal) -> bool;

    /// Fails if the view lacks what a hint needs.
    fn check_hint(_: &Self::View) -> Result<(), Error> {
        Ok(())
    }

    /// At least the `top` first legal moves.
    fn moves(view: &Self::View, top: usize) -> Result<Vec<LegalMove>, Error>;

    /// A hint that takes no time, if the game has one.
    fn guess(_: &Self::Shared, _: &Self::View, _: &Question) -> Option<Hint> {
        None
    }

    fn hint(
        shared: &Self::Shared,
        view: &Self::View,
        question: &Question,
        analysis: &Analysis,
        progress: Progress<'_>,
        so_far: SoFar<'_, Hint>,
    ) -> impl Future<Output = Hint> + Send;

    /// As [`judge`](Self::judge), by a [`guess`](Self::guess).
    fn guess_verdict(_: &Self::Shared, _: &Decision<Self>, _: &Question) -> Option<Verdict> {
        None
    }

    fn judge(
        shared: &Self::Shared,
        decision: &Decision<Self>,
        question: &Question,
        analysis: &Analysis,
        progress: Progress<'_>,
    ) -> impl Future<Output = Verdict> + Send;

    /// The final total that best play expects for a seat before its next luck, in a solved game.
    fn expected_total(
        _: &Self::Shared,
        _: &Self::View,
        _: Seat,
        _: Progress<'_>,
    ) -> impl Future<Output = Option<f64>> + Send {
        async { None }
    }
}
