//! The word game at a host.

use std::sync::Arc;

use super::games::GameTable;
use super::hint::{Advice, Hint, LegalMove, Question};
use super::hosted::{Hosted, Verdict};
use super::new_game::{Entrant, lineup};
use super::{Bot, Error, GameKind, MAX_LISTED_MOVES, Move, Outcome, Resources};
use crate::game::Goal;
use crate::platform::{Whole, whole_engine};
use crate::table::Table;
use crate::table::review::Decision;
use crate::words::{
    self, Analysis, Inquiry, MAX_SEATS, Odds, Setup, SetupError, Turn, View, WordGame,
};
use crate::work::{MemoryBudget, Progress, Reservation, SoFar};
use crate::{Dealer, Seat};

const DEFAULT_TOP: usize = 10;
/// A list of more moves than this can take long enough to be worth a shorter one first.
const QUICK_TOP: usize = 100;

/// Each way into the word game begins here, so that a build without it has none of its code.
#[inline(always)]
pub(crate) fn word_game() -> Result<Whole, Error> {
    whole_engine().map_err(|why| Error::UnknownRules(why.into()))
}

/// By default the first seat of the setup is a caller's, and computers have the others unless the
/// tiles are real.
pub(super) fn open(
    setup: Setup,
    players: Option<Vec<Entrant>>,
    resources: &Resources,
) -> Result<GameTable, Error> {
    word_game()?;
    let usual = |seat| {
        if seat == 0 || setup.dealer == Dealer::Caller {
            Entrant::CALLER
        } else {
            Entrant::computer(words::Bot::USUAL)
        }
    };
    let players =
        players.unwrap_or_else(|| (0..setup.seats.min(MAX_SEATS + 1)).map(usual).collect());
    let computers = Seat::first(players.len().min(MAX_SEATS))
        .filter(|seat| players[seat.index()].bot.is_some());
    let dealt = setup.dealt.or_else(|| setup.has_open_racks().then(|| computers.collect()));
    let game =
        WordGame::new(Setup { seats: players.len(), dealt, ..setup }).map_err(|why| match why {
            SetupError::Position(_) => Error::InvalidPosition(why.to_string()),
            _ => Error::InvalidPlayers(why.to_string()),
        })?;
    seat(game, players, resources)
}

pub(super) fn seat(
    game: WordGame,
    players: Vec<Entrant>,
    resources: &Resources,
) -> Result<GameTable, Error> {
    let whole = word_game()?;
    let table = Table::new(game, lineup::<WordGame>(players)?, resources.memory.clone());
    Ok(GameTable::Words(table.into(), whole))
}

impl Hosted for WordGame {
    const KIND: GameKind = GameKind::Words;

    fn rules_name(&self) -> &str {
        self.config().name()
    }

    fn own_move(action: Move) -> Option<Turn> {
        if let Move::Words(own) = action { Some(own.into()) } else { None }
    }

    fn own_bot(bot: Bot) -> Option<words::Bot> {
        if let Bot::Words(own) = bot { Some(own) } else { None }
    }

    fn any_move(turn: &Turn) -> Move {
        turn.action.into()
    }

    fn any_outcome(outcome: &words::Outcome) -> Outcome {
        outcome.clone().into()
    }

    fn has_goal(goal: Goal) -> bool {
        !matches!(goal, Goal::Target(_))
    }

    fn check_hint(view: &View) -> Result<(), Error> {
        if view.awaits_rack() { Err(words::Refusal::NoRack.into()) } else { Ok(()) }
    }

    fn moves(view: &View, top: usize) -> Result<Vec<LegalMove>, Error> {
        let plays = view.best_plays(top.min(MAX_LISTED_MOVES + 1));
        if plays.len() > MAX_LISTED_MOVES {
            return Err(Error::TooManyMoves);
        }
        let plays =
            plays.into_iter().map(|play| (words::Move::Place(play.placement), Some(play.points)));
        let moves = plays.chain(view.other_moves().into_iter().map(|action| (action, None)));
        Ok(moves.map(|(action, points)| LegalMove { action: action.into(), points }).collect())
    }

    async fn hint(
        memory: &Arc<MemoryBudget>,
        view: &View,
        question: &Question,
        analysis: &Analysis,
        progress: Progress<'_>,
        so_far: SoFar<'_, Hint>,
    ) -> Hint {
        let top =
            question.top_or(analysis.options(view).unwrap_or(DEFAULT_TOP)).min(MAX_LISTED_MOVES);
        let report = |odds| _ = so_far.inspect(|report| report(hint_of(odds, question)));
        if question.goal == Goal::Score {
            if so_far.is_some() && top > QUICK_TOP {
                report(by_points(view, QUICK_TOP));
            }
            return hint_of(by_points(view, top), question);
        }
        let _room = room_to_search(memory, view, progress).await;
        let mut inquiry =
            Inquiry::new(top, question.effort, progress, so_far.map(|_| &report as _));
        inquiry.analysis = Some(analysis);
        let view = view.knowing(analysis.known).expect("the command checked those tiles");
        hint_of(view.search(inquiry).await, question)
    }

    async fn judge(
        memory: &Arc<MemoryBudget>,
        Decision { view, action, last, reply, .. }: &Decision<Self>,
        question: &Question,
        analysis: &Analysis,
        progress: Progress<'_>,
    ) -> Verdict {
        let top = question.top_or(1).min(MAX_LISTED_MOVES);
        let mut inquiry = Inquiry::new(top, question.effort, progress, None);
        inquiry.analysis = Some(analysis);
        let (_room, reply) = (room_to_search(memory, view, progress).await, reply.as_ref());
        let (odds, judgement) = match question.goal {
            Goal::Score => view.judge_endgame(inquiry, action, reply).await.unwrap_or_else(|| {
                // A missed challenge is judged together with the best move after it.
                let odds = by_points(view, top.max(2));
                let judgement = view.judge(&odds.options, action, reply);
                (odds, judgement)
            }),
            _ if action.action == words::Move::Challenge => {
                view.contesting(last.as_ref()).judge_to_win(inquiry, action, reply).await
            }
            _ => view.judge_to_win(inquiry, action, reply).await,
        };
        let mut hint = hint_of(odds, question);
        hint.options.truncate(top);
        (hint, judgement.map(Move::from))
    }
}

/// An endgame search remembers positions. Under a budget too small for them it runs alone.
async fn room_to_search<'a>(
    memory: &'a MemoryBudget,
    view: &View,
    progress: Progress<'_>,
) -> Option<Reservation<'a>> {
    if !view.is_near_the_end() {
        return None;
    }
    memory.reserve(words::MOST_SEARCH_BYTES.min(memory.bytes), progress.pace).await
}

fn by_points(view: &View, top: usize) -> Odds {
    Odds::new(view.hint(top), false)
}

fn hint_of(odds: Odds, question: &Question) -> Hint {
    let rounded = |value: f64| (value * 1e4).round() / 1e4;
    let advice = |own: words::Advice| Advice {
        action: own.action.into(),
        value: rounded(own.value),
        points: own.points,
        margin: own.margin,
        error: own.error.map(rounded),
    };
    let options = odds.options.into_iter().map(advice).collect();
    let line = |line: Vec<words::Move>| line.into_iter().map(Move::from).collect();
    let lines = odds.lines.into_iter().map(line).collect();
    Hint { goal: question.goal, options, exact: odds.exact, lines }
}
