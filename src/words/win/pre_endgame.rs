//! The pre-endgame: two seats and a few tiles in the bag. Each move meets each order of the bag, and
//! the [endgame](super::endgame) search tells who wins what follows.
//!
//! All moves get a quick look first. The search then deepens, and soonest for the best. A move is
//! given up as soon as the draws that it loses put it behind.

use std::collections::BTreeMap;

use super::budget::{Budget, WORK_A_MOVE};
use super::calibration::Calibration;
use super::endgame::{MAX_MOVES, RESULT, Search, Value};
use super::playout::Playout;
use super::{Inquiry, Odds, odds};
use crate::chance::{Chance, Purpose};
use crate::words::static_eval::RatedMove;
use crate::words::{Advice, Kit, Move, Tile, View};

/// With more tiles in the bag, a simulation does better.
pub(super) const MOST_IN_BAG: usize = 2;
/// Each order of two among nine tiles. Where there are more, so many are sampled.
const MAX_DRAWS: usize = 72;
const SHARES_OF_WORK: u64 = 4;

/// One order of the bag.
struct Draw<'a> {
    deal: Playout<'a>,
    share: f64,
}

struct Candidate {
    rated: RatedMove,
    /// By draw.
    outcomes: Vec<Option<Outcome>>,
    /// The mean final lead in its first playouts, which breaks ties.
    lead: f64,
}

/// What a move comes to after one draw.
#[derive(Clone, Copy)]
struct Outcome {
    value: Value,
    depth: u8,
}

struct PreEndgame<'a> {
    kit: &'a Kit,
    draws: Vec<Draw<'a>>,
    /// Whether the draws are all that there are.
    has_every_draw: bool,
    /// With one tile in the bag, each seat knows all tiles after any play.
    has_one_tile: bool,
    search: Search<'a>,
    inquiry: Inquiry<'a>,
}

/// `moves` are those of `view`, by their equity.
pub(super) async fn solve(
    view: &View,
    start: &Playout<'_>,
    hidden: Vec<Tile>,
    moves: Vec<RatedMove>,
    inquiry: Inquiry<'_>,
) -> Odds {
    let (draws, has_every_draw) = draws(view, start, hidden);
    let is_listed_whole = moves.len() < MAX_MOVES;
    let candidate = |rated| Candidate { rated, outcomes: vec![None; draws.len()], lead: 0.0 };
    let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();
    // The extra move must get its look, however poor it seems.
    if let Some(also) = inquiry.also {
        candidates.retain(|own| own.rated.action != also.action);
        candidates.insert(0, candidate(also));
    }
    let search = Search::new(Budget::new(inquiry.effort, SHARES_OF_WORK, inquiry.progress));
    let (kit, has_one_tile) = (start.kit(), view.bag == 1);
    let mut game = PreEndgame { kit, draws, has_every_draw, has_one_tile, search, inquiry };

    game.search.budget.hold_back(3);
    game.round(&mut candidates, 0).await;
    game.search.budget.release();
    let mut is_settled = false;
    for round in 1..=u8::MAX {
        game.sort(&mut candidates);
        inquiry.report(|| game.odds(&candidates, false));
        is_settled = game.is_settled(&candidates);
        if is_settled || game.round(&mut candidates, round).await.is_none() {
            break;
        }
    }
    game.sort(&mut candidates);
    game.odds(&candidates, is_settled && has_one_tile && is_listed_whole)
}

/// Also returns whether they are all that there are.
fn draws<'a>(view: &View, start: &Playout<'a>, mut hidden: Vec<Tile>) -> (Vec<Draw<'a>>, bool) {
    let mut orders = vec![(Vec::new(), hidden.clone())];
    let count: usize = (0..view.bag).map(|drawn| hidden.len() - drawn).product();
    if count <= MAX_DRAWS {
        for _ in 0..view.bag {
            orders = orders
                .iter()
                .flat_map(|(bag, rest)| {
                    (0..rest.len()).map(move |place| {
                        let mut rest = rest.clone();
                        ([bag, &[rest.remove(place)][..]].concat(), rest)
                    })
                })
                .collect();
        }
    } else {
        let (mut chance, all) = (Chance::new(0, Purpose::Bot, 0, 0), hidden.len());
        let sample = |_| {
            let (bag, rest) = chance.pick(&mut hidden, all).split_at(view.bag);
            (bag.to_vec(), rest.to_vec())
        };
        orders = (0..MAX_DRAWS).map(sample).collect();
    }
    let (share, mut draws) = (1.0 / orders.len() as f64, BTreeMap::new());
    for (bag, rack) in orders {
        let mut deal = start.clone();
        deal.deal(view, &[&rack[..], &bag].concat());
        draws.entry(bag).or_insert(Draw { deal, share: 0.0 }).share += share;
    }
    (draws.into_values().collect(), count <= MAX_DRAWS)
}

impl PreEndgame<'_> {
    /// Searches the best move to the depth of the round, and those behind it less and less deep.
    /// `None` once the budget is spent.
    async fn round(&mut self, candidates: &mut [Candidate], round: u8) -> Option<()> {
        let (mut best, mut hardest) =
            (vec![-1.0; self.inquiry.top], Vec::from_iter(0..self.draws.len()));
        let deepest = *self.inquiry.depths().end();
        for (rank, own) in candidates.iter_mut().enumerate() {
            let is_extra = self.is_extra(own);
            let delay = if is_extra { 0 } else { (rank + 1).ilog(4) as u8 };
            if round > 0 && round <= delay {
                continue;
            }
            let depth = round.saturating_sub(delay).min(deepest);
            let bar = if is_extra { -1.0 } else { best[best.len() - 1] };
            let lead = |draw: usize| own.outcomes[draw].map_or(i64::MAX, |own| own.value.lead);
            hardest.sort_by_key(|&draw| lead(draw));
            self.deepen(own, &hardest, depth, bar).await?;
            hardest.sort_by_key(|&draw| own.outcomes[draw].map_or(i64::MAX, |own| own.value.lead));
            let chance = self.ceiling(own, 0);
            best.insert(best.partition_point(|&other| other >= chance), chance);
            best.pop();
        }
        (round < deepest.saturating_add(8)).then_some(())
    }

    /// Goes through the draws in this `order`, until the move cannot beat the `bar`.
    async fn deepen(
        &mut self,
        own: &mut Candidate,
        order: &[usize],
        depth: u8,
        bar: f64,
    ) -> Option<()> {
        for &draw in order {
            if self.ceiling(own, depth) <= bar + odds::ROUNDING {
                break;
            }
            let earlier = own.outcomes[draw];
            if earlier.is_none_or(|earlier| !earlier.holds_at(depth)) {
                let value = self.value(draw, &own.rated, depth).await?;
                own.outcomes[draw] = Some(Outcome { value, depth });
                if earlier.is_none() {
                    own.lead += self.draws[draw].share * value.lead as f64;
                }
            }
        }
        Some(())
    }

    /// With one tile, a pass meets an opponent who knows that tile and who may pass the game out.
    /// With more, a playout empties the bag first.
    async fn value(&mut self, draw: usize, rated: &RatedMove, depth: u8) -> Option<Value> {
        let budget = &mut self.search.budget;
        budget.spend_and_pause(WORK_A_MOVE).await?;
        let mut position = self.draws[draw].deal.after(rated);
        match rated.action {
            Move::Pass if self.has_one_tile => position.end_at_next_pass(),
            _ => position = position.play_bag_out(budget)?,
        }
        let value = self.search.search_position(&position, depth, RESULT).await?;
        Some(if position.is_viewers_turn() { value } else { -value })
    }

    /// The chance to win, if every draw were won that has not been searched to this `depth`.
    fn ceiling(&self, own: &Candidate, depth: u8) -> f64 {
        let chance = |outcome: Option<Outcome>| {
            outcome.filter(|own| own.holds_at(depth)).map_or(1.0, |own| own.chance(self.kit))
        };
        self.draws.iter().zip(&own.outcomes).map(|(draw, &own)| draw.share * chance(own)).sum()
    }

    /// Those that have met every draw come first among equals.
    fn sort(&self, candidates: &mut [Candidate]) {
        candidates.sort_by_cached_key(|own| {
            let has_begun = own.outcomes.iter().any(Option::is_some);
            let chance = (self.ceiling(own, 0) / odds::ROUNDING).round() as i64;
            std::cmp::Reverse((has_begun, chance, own.is_whole(), own.lead as i64))
        });
    }

    /// Whether the `top` moves are proven, and no other can be better.
    fn is_settled(&self, candidates: &[Candidate]) -> bool {
        let (listed, rest) = candidates.split_at(self.inquiry.top.min(candidates.len()));
        let bar = self.ceiling(&listed[listed.len() - 1], u8::MAX) + odds::ROUNDING;
        let is_behind = |own: &Candidate| !self.is_extra(own) && self.ceiling(own, u8::MAX) <= bar;
        listed.iter().all(Candidate::is_proven)
            && rest.iter().all(|own| own.is_proven() || is_behind(own))
    }

    fn is_extra(&self, own: &Candidate) -> bool {
        self.inquiry.also.is_some_and(|also| also.action == own.rated.action)
    }

    fn odds(&self, candidates: &[Candidate], exact: bool) -> Odds {
        let mut options: Vec<_> = candidates
            .iter()
            .filter(|own| own.is_whole())
            .map(|own| self.advice(own, exact))
            .collect();
        // Too little work has left only the position's own promise.
        let unjudged = candidates.iter().enumerate().filter(|&(rank, own)| {
            !own.is_whole() && (self.is_extra(own) || (rank == 0 && options.is_empty()))
        });
        let guess = |(_, own): (_, &Candidate)| {
            let chance = odds::short_of_certain(self.draws[0].deal.after(&own.rated).chance());
            Advice { error: Some(odds::error(chance, 1.0)), ..Advice::new(own.rated, chance) }
        };
        options.extend(unjudged.map(guess).collect::<Vec<_>>());
        Odds::new(options, exact)
    }

    fn advice(&self, own: &Candidate, exact: bool) -> Advice {
        let chance = self.ceiling(own, 0);
        let doubt = |(draw, outcome): (&Draw<'_>, &Outcome)| {
            let chance = outcome.chance(self.kit);
            draw.share * (chance * (1.0 - chance)).sqrt()
        };
        // A search that misjudges one draw tends to misjudge others, so their errors add up.
        let doubt: f64 = self.draws.iter().zip(own.outcomes.iter().flatten()).map(doubt).sum();
        let sampling = chance * (1.0 - chance) / MAX_DRAWS as f64 * f64::from(!self.has_every_draw);
        let variance = doubt * doubt + sampling.max(0.0);
        if !self.has_one_tile {
            return Calibration::PRE_ENDGAME.advice(own.rated, chance, variance);
        }
        Advice {
            error: Some(odds::error(chance, variance)),
            ..Advice::new(
                own.rated,
                if exact { chance.min(1.0) } else { odds::short_of_certain(chance) },
            )
        }
    }
}

impl Candidate {
    fn is_whole(&self) -> bool {
        self.outcomes.iter().all(Option::is_some)
    }

    fn is_proven(&self) -> bool {
        self.outcomes.iter().all(|outcome| outcome.is_some_and(|own| own.value.is_proven))
    }
}

impl Outcome {
    fn holds_at(self, depth: u8) -> bool {
        self.value.is_proven || self.depth >= depth
    }

    /// Each ply of search leaves the playouts about half as many tiles.
    fn chance(self, kit: &Kit) -> f64 {
        self.value.chance(kit, kit.config().rules.rack_size >> self.depth.min(4))
    }
}
