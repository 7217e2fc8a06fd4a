//! Races the most promising moves through the same random deals of the unseen tiles.
//!
//! Each move starts from the chance that its static value gives it, and its playouts correct that.
//! A move leaves the race once it is clearly behind, so the work goes to the close ones.

use super::Inquiry;
use super::Odds;
use super::budget::{Budget, WORK_A_MOVE};
use super::odds::short_of_certain;
use super::playout::Playout;
use crate::chance::{Chance, Purpose};
use crate::words::appraisal::Valued;
use crate::words::{Advice, Tile, View};

/// The tiles of a deal. A larger bag plays the same for as far as a playout goes.
const MAX_DEALT: usize = 250;
const FIRST_DEALS: usize = 12;
/// The winner of a short race still gets this many, so that its own chance is sound.
const FEWEST_DEALS: usize = 100;
/// A move is clearly behind by this many standard errors at the least effort. More effort asks
/// for more.
const CLEAR_GAP: f64 = 1.0;

/// How to simulate one phase of the game.
struct Plan {
    candidates: usize,
    /// The turns to play after the candidate.
    turns: usize,
    /// How many deals a static value is as good as.
    trust: f64,
}

struct Racer {
    valued: Valued,
    first_guess: f64,
    /// What each deal made of the move, less the first guess.
    surprises: Vec<f64>,
    estimate: f64,
    is_racing: bool,
}

/// Every candidate, best first.
pub(super) async fn run(
    view: &View,
    start: &Playout<'_>,
    mut unseen: Vec<Tile>,
    inquiry: Inquiry<'_>,
) -> Odds {
    let Inquiry { effort, admits, .. } = inquiry;
    let (plan, mut budget) = (Plan::of(view), Budget::new(effort, 1, inquiry.progress));
    // The deals may not depend on the game's seed, which a view does not have.
    let mut chance = Chance::new(0, Purpose::Bot, 0, 0);
    let mut deal = || {
        let mut dealt = start.clone();
        dealt.deal(view, chance.pick(&mut unseen, MAX_DEALT));
        dealt
    };
    let any_deal = deal();
    let mut candidates = view.ranking(plan.candidates, admits);
    candidates.extend(inquiry.also_beside(candidates.iter().map(|valued| valued.action)));
    let mut racers: Vec<_> =
        candidates.into_iter().map(|valued| Racer::new(valued, &any_deal)).collect();
    let clear_gap = CLEAR_GAP + f64::from(effort.level().ilog2()) / 4.0;
    let mut next_look = FIRST_DEALS;
    inquiry.report(|| odds_of(&racers));
    for deals in 1.. {
        if play_deal(&mut racers, &deal(), &plan, &mut budget).await.is_none() {
            break;
        }
        if deals == next_look {
            next_look += FIRST_DEALS.max(deals / 8);
            rank(&mut racers, &plan, clear_gap);
            inquiry.report(|| odds_of(&racers));
            if deals >= FEWEST_DEALS && racers.iter().filter(|racer| racer.is_racing).count() == 1 {
                break;
            }
        }
    }
    rank(&mut racers, &plan, clear_gap);
    odds_of(&racers)
}

fn odds_of(racers: &[Racer]) -> Odds {
    let advice = |racer: &Racer| Advice::new(racer.valued, short_of_certain(racer.estimate));
    let mut options: Vec<_> = racers.iter().map(advice).collect();
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
    Odds { options, exact: false }
}

impl Plan {
    /// Near the end, who goes out matters more than what is kept, and playouts can see it.
    fn of(view: &View) -> Self {
        match view.bag <= 2 * view.config().rules.rack_size {
            true => Self { candidates: 30, turns: usize::MAX, trust: 10.0 },
            false => Self { candidates: 12, turns: view.playing().count(), trust: 60.0 },
        }
    }
}

impl Racer {
    fn new(valued: Valued, deal: &Playout<'_>) -> Self {
        let first_guess = deal.after(&valued).chance();
        Self { valued, first_guess, surprises: Vec::new(), estimate: first_guess, is_racing: true }
    }
}

/// A deal counts for all racers or, if the budget ends within it, for none.
async fn play_deal(
    racers: &mut [Racer],
    deal: &Playout<'_>,
    plan: &Plan,
    budget: &mut Budget<'_>,
) -> Option<()> {
    let mut racing: Vec<_> = racers.iter_mut().filter(|racer| racer.is_racing).collect();
    let mut outcomes = Vec::with_capacity(racing.len());
    for racer in &racing {
        budget.spend_and_pause(WORK_A_MOVE).await?;
        outcomes.push(deal.after(&racer.valued).play_on(plan.turns, budget)?.chance());
    }
    for (racer, chance) in racing.iter_mut().zip(outcomes) {
        racer.surprises.push(chance - racer.first_guess);
    }
    Some(())
}

/// Sorts the racers by fresh estimates, and stops those that are clearly behind.
///
/// Each is compared with the leader on the deals that both played, so that their luck cancels.
fn rank(racers: &mut [Racer], plan: &Plan, clear_gap: f64) {
    let belief = |deals: usize| 1.0 / (deals as f64 + plan.trust);
    let promise = |racer: &&Racer| {
        racer.first_guess + racer.surprises.iter().sum::<f64>() * belief(racer.surprises.len())
    };
    let racing = racers.iter().filter(|racer| racer.is_racing).rev();
    let Some(leader) = racing.max_by(|a, b| promise(a).total_cmp(&promise(b))) else { return };
    let (leading, shared, guess) = (leader.valued, leader.surprises.clone(), leader.first_guess);
    let common = shared.iter().sum::<f64>() / shared.len().max(1) as f64;
    for racer in racers.iter_mut() {
        let deals = racer.surprises.len();
        let gaps = racer.surprises.iter().zip(&shared).map(|(own, leaders)| own - leaders);
        let correction = gaps.clone().sum::<f64>() * belief(deals);
        let variance = gaps.map(|gap| gap * gap).sum::<f64>() / deals.max(1) as f64;
        let behind = guess - racer.first_guess - correction;
        racer.estimate = guess + common - behind;
        racer.is_racing &=
            racer.valued == leading || behind < clear_gap * (variance * belief(deals)).sqrt();
    }
    racers.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
}
