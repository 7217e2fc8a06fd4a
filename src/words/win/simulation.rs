//! Monte Carlo simulation: plays the best few moves out through the same random deals of the unseen
//! tiles.
//!
//! Each candidate's chance starts from a prior, which its equity gives, and its playouts correct
//! that. A candidate is pruned once it is clearly behind, so the work goes to the close ones.

use super::Inquiry;
use super::Odds;
use super::budget::{Budget, WORK_A_MOVE};
use super::calibration::Calibration;
use super::odds::{error, short_of_certain};
use super::playout::Playout;
use crate::chance::{Chance, Purpose};
use crate::words::static_eval::RatedMove;
use crate::words::{Tile, View};

/// The tiles of a deal. A larger bag plays the same for as far as a playout goes.
const MAX_DEALT: usize = 250;
const FIRST_DEALS: usize = 12;
/// The last candidate left still gets this many deals, so that its own chance is sound.
const FEWEST_DEALS: usize = 100;
/// A candidate is pruned when it trails by this many standard errors. More effort raises the bar.
const CLEAR_GAP: f64 = 1.0;

/// How to simulate one phase of the game.
struct Plan {
    moves: usize,
    /// The moves to play after the candidate.
    plies: usize,
    /// The prior counts as much as this many deals.
    prior_weight: f64,
}

/// A move that is being simulated.
struct Candidate {
    rated: RatedMove,
    prior: f64,
    /// The chance that each deal gave the move, less the prior.
    residuals: Vec<f64>,
    estimate: f64,
    /// Of the estimate, and of its gap to the leader's.
    variance: f64,
    variance_of_gap: f64,
    is_active: bool,
    /// Somebody asked for it, so it plays every deal.
    is_wanted: bool,
}

/// Every candidate, best first.
pub(super) async fn run(
    view: &View,
    start: &Playout<'_>,
    mut unseen: Vec<Tile>,
    inquiry: Inquiry<'_>,
) -> Odds {
    let effort = inquiry.effort;
    let (plan, mut budget) =
        (Plan::of(view, inquiry.plies()), Budget::new(effort, 1, inquiry.progress));
    // The deals may not depend on the game's seed, which a view does not have.
    let mut chance = Chance::new(0, Purpose::Bot, 0, 0);
    let mut deal = || {
        let mut dealt = start.clone();
        dealt.deal(view, chance.pick(&mut unseen, MAX_DEALT));
        dealt
    };
    let any_deal = deal();
    let mut moves = inquiry.moves(view, plan.moves);
    moves.extend(inquiry.also_beside(moves.iter().map(|rated| rated.action)));
    let are_given = inquiry.analysis.is_some_and(|own| own.candidates.is_some());
    let is_extra = |rated: RatedMove| inquiry.also.is_some_and(|also| also.action == rated.action);
    let candidate = |rated| Candidate::new(rated, &any_deal, are_given || is_extra(rated));
    let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();
    let clear_gap = CLEAR_GAP + f64::from(effort.level().ilog2()) / 4.0;
    let mut next_look = FIRST_DEALS;
    inquiry.report(|| odds_of(view, &candidates));
    for deals in 1.. {
        if play_deal(&mut candidates, &deal(), &plan, &mut budget).await.is_none() {
            break;
        }
        if deals == next_look {
            next_look += FIRST_DEALS.max(deals / 8);
            prune(&mut candidates, &plan, clear_gap);
            inquiry.report(|| odds_of(view, &candidates));
            if deals >= FEWEST_DEALS
                && !are_given
                && candidates.iter().filter(|candidate| candidate.is_active).count() == 1
            {
                break;
            }
        }
    }
    prune(&mut candidates, &plan, clear_gap);
    let extra = candidates.iter().find(|own| is_extra(own.rated));
    let variance = |gap| calibration(view, &candidates).variance(candidates[0].estimate, gap);
    Odds {
        error_of_gap: extra.map(|own| error(0.0, variance(own.variance_of_gap))),
        ..odds_of(view, &candidates)
    }
}

fn odds_of(view: &View, candidates: &[Candidate]) -> Odds {
    let calibration = calibration(view, candidates);
    let advice = |own: &Candidate| calibration.advice(own.rated, own.estimate, own.variance);
    let mut ranked = Vec::from_iter(candidates);
    ranked.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
    Odds::new(ranked.into_iter().map(advice).collect(), false)
}

fn calibration(view: &View, candidates: &[Candidate]) -> Calibration {
    let deals = candidates.iter().map(|own| own.residuals.len()).max().unwrap_or(0);
    Calibration::of_simulation(view, is_late(view), deals)
}

/// Near the end, who goes out matters more than what is kept, and playouts can see it.
fn is_late(view: &View) -> bool {
    view.bag <= 2 * view.config().rules.rack_size
}

impl Plan {
    fn of(view: &View, plies: Option<u8>) -> Self {
        let usual = match is_late(view) {
            true => Self { moves: 30, plies: usize::MAX, prior_weight: 10.0 },
            false => Self { moves: 12, plies: view.playing().count(), prior_weight: 60.0 },
        };
        Self { plies: plies.map_or(usual.plies, usize::from), ..usual }
    }
}

impl Candidate {
    fn new(rated: RatedMove, deal: &Playout<'_>, is_wanted: bool) -> Self {
        let prior = deal.after(&rated).chance();
        Self {
            rated,
            prior,
            residuals: Vec::new(),
            estimate: prior,
            variance: 1.0,
            variance_of_gap: 1.0,
            is_active: true,
            is_wanted,
        }
    }
}

/// A deal counts for all active candidates or, if the budget ends within it, for none.
async fn play_deal(
    candidates: &mut [Candidate],
    deal: &Playout<'_>,
    plan: &Plan,
    budget: &mut Budget<'_>,
) -> Option<()> {
    let mut active: Vec<_> =
        candidates.iter_mut().filter(|candidate| candidate.is_active).collect();
    let mut outcomes = Vec::with_capacity(active.len());
    for candidate in &active {
        budget.spend_and_pause(WORK_A_MOVE).await?;
        outcomes.push(deal.after(&candidate.rated).play_on(plan.plies, budget)?.chance());
    }
    for (candidate, chance) in active.iter_mut().zip(outcomes) {
        candidate.residuals.push(chance - candidate.prior);
    }
    Some(())
}

/// Sorts the candidates by fresh estimates, and stops those that are clearly behind.
///
/// Each is compared with the leader on the deals that both played, so that their luck cancels.
fn prune(candidates: &mut [Candidate], plan: &Plan, clear_gap: f64) {
    let weight = |deals: usize| 1.0 / (deals as f64 + plan.prior_weight);
    let posterior = |candidate: &&Candidate| {
        candidate.prior
            + candidate.residuals.iter().sum::<f64>() * weight(candidate.residuals.len())
    };
    let active = candidates.iter().filter(|candidate| candidate.is_active).rev();
    let Some(leader) = active.max_by(|a, b| posterior(a).total_cmp(&posterior(b))) else { return };
    let (leading, shared, leaders_prior) = (leader.rated, leader.residuals.clone(), leader.prior);
    let common = shared.iter().sum::<f64>() / shared.len().max(1) as f64;
    let squares: f64 = shared.iter().map(|own| (own - common) * (own - common)).sum();
    let of_leader = squares / (shared.len() as f64 - 1.0) / shared.len() as f64;
    for candidate in candidates.iter_mut() {
        let deals = candidate.residuals.len();
        let gaps = candidate.residuals.iter().zip(&shared).map(|(own, leaders)| own - leaders);
        let correction = gaps.clone().sum::<f64>() * weight(deals);
        let variance = gaps.map(|gap| gap * gap).sum::<f64>() / deals.max(1) as f64;
        let behind = leaders_prior - candidate.prior - correction;
        candidate.estimate = leaders_prior + common - behind;
        // A few deals say little of their spread, so take the most that a chance can have.
        let chance = short_of_certain(candidate.estimate);
        let most = chance * (1.0 - chance) / (deals + 1) as f64;
        (candidate.variance, candidate.variance_of_gap) = match deals < FIRST_DEALS {
            true => (most, 2.0 * most),
            false => (of_leader + variance * weight(deals), variance * weight(deals)),
        };
        candidate.is_active &= candidate.is_wanted
            || candidate.rated == leading
            || behind < clear_gap * (variance * weight(deals)).sqrt();
    }
    candidates.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
}
