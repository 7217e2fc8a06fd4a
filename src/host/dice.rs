//! The dice game at a host.

use std::sync::Arc;

use super::games::GameTable;
use super::hint::{Advice, Hint, LegalMove, Question};
use super::hosted::{Hosted, Verdict};
use super::new_game::{Entrant, lineup};
use super::{Bot, Error, GameKind, Move, Outcome, Resources};
use crate::Seat;
use crate::dice::general::{self as dice, DiceGame, Odds, Setup, SetupError, View};
use crate::dice::solver::Solvers;
use crate::game::Goal;
use crate::table::Table;
use crate::table::review::Decision;
use crate::words::Analysis;
use crate::work::{Progress, SoFar};

/// By default each seat of the setup is a caller's.
pub(super) fn open(
    setup: Setup,
    players: Option<Vec<Entrant>>,
    resources: &Resources,
) -> Result<GameTable, Error> {
    let solvers = resources.solvers(&setup.rules)?;
    let seats = players.as_ref().map_or(setup.seats, Vec::len);
    let game = DiceGame::new(Setup { seats, ..setup }).map_err(|error| match error {
        SetupError::Seats(_) if players.is_some() => Error::InvalidPlayers(error.to_string()),
        _ => Error::InvalidPosition(error.to_string()),
    })?;
    let lineup = lineup::<DiceGame>(players.unwrap_or_else(|| vec![Entrant::CALLER; seats]))?;
    Ok(GameTable::Dice(Table::new(game, lineup, solvers)))
}

impl Hosted for DiceGame {
    const KIND: GameKind = GameKind::Dice;

    fn rules_name(&self) -> &str {
        self.rules().name()
    }

    fn own_move(action: Move) -> Option<dice::Move> {
        if let Move::Dice(own) = action { Some(own) } else { None }
    }

    fn own_bot(bot: Bot) -> Option<dice::Bot> {
        if let Bot::Dice(own) = bot { Some(own) } else { None }
    }

    fn any_move(&action: &dice::Move) -> Move {
        action.into()
    }

    fn any_outcome(&outcome: &dice::Outcome) -> Outcome {
        outcome.into()
    }

    fn has_goal(_: Goal) -> bool {
        true
    }

    fn check_hint(view: &View) -> Result<(), Error> {
        if view.dice().is_empty() { Err(dice::Refusal::NoDice.into()) } else { Ok(()) }
    }

    fn moves(view: &View, _: usize) -> Result<Vec<LegalMove>, Error> {
        // The rows come first among the moves, in the same order.
        let mut points = view.open().map(|(_, points)| points.into());
        Ok(view
            .moves()
            .map(|own| LegalMove { action: own.into(), points: points.next() })
            .collect())
    }

    fn guess(solvers: &Arc<Solvers>, view: &View, question: &Question) -> Option<Hint> {
        Some(hint_of(&solvers.guess(view, question.goal), question))
    }

    async fn hint(
        solvers: &Arc<Solvers>,
        view: &View,
        question: &Question,
        _: &Analysis,
        progress: Progress<'_>,
        so_far: SoFar<'_, Hint>,
    ) -> Hint {
        let report = |odds| _ = so_far.inspect(|report| report(hint_of(&odds, question)));
        let so_far = so_far.map(|_| &report as _);
        hint_of(&solvers.hint(view, question.goal, progress, so_far).await, question)
    }

    fn guess_verdict(
        solvers: &Arc<Solvers>,
        decision: &Decision<Self>,
        question: &Question,
    ) -> Option<Verdict> {
        Some(verdict_of(&solvers.guess(&decision.view, question.goal), decision, question))
    }

    async fn judge(
        solvers: &Arc<Solvers>,
        decision: &Decision<Self>,
        question: &Question,
        _: &Analysis,
        progress: Progress<'_>,
    ) -> Verdict {
        let odds = solvers.hint(&decision.view, question.goal, progress, None).await;
        verdict_of(&odds, decision, question)
    }

    async fn expected_total(
        solvers: &Arc<Solvers>,
        view: &View,
        seat: Seat,
        progress: Progress<'_>,
    ) -> Option<f64> {
        let (solver, card) = (solvers.mean(), &view.cards()[seat.index()]);
        if !solver.can_solve(card.stage()) {
            return None;
        }
        solver.solve_from(card.stage(), progress).await;
        Some(solver.expected_total(card))
    }
}

fn hint_of(odds: &Odds, question: &Question) -> Hint {
    let advice = |own: &dice::Advice| Advice {
        action: own.action.into(),
        value: own.value,
        points: None,
        margin: None,
        error: None,
    };
    let options = odds.options.iter().take(question.top_or(usize::MAX)).map(advice).collect();
    Hint { goal: question.goal, options, exact: odds.exact, lines: Vec::new() }
}

fn verdict_of(odds: &Odds, decision: &Decision<DiceGame>, question: &Question) -> Verdict {
    (hint_of(odds, question), decision.view.judge(&odds.options, decision.action).map(Move::from))
}
