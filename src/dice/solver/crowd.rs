//! Plays many solo games of best play at once.
//!
//! Working out a turn costs ten times as much as playing it, and it is the same for all games at
//! one stage and shortfall. So the games wait at their stages, and the stages are taken in order.

use std::sync::LazyLock;

use super::choices::Choices;
use super::keeps::Holds;
use super::plan::{Decision, Plan};
use super::{BestPlay, Solver, shortfall};
use crate::Seat;
use crate::dice::cup::{dice_numbered, number_of, seeded_rolls};
use crate::dice::stage::{Entry, Stage};
use crate::dice::{Card, ORDERED_ROLLS, ROLLS_A_TURN, Rules};

static HOLDS: LazyLock<Vec<Holds>> =
    LazyLock::new(|| (0..ORDERED_ROLLS.into()).map(dice_numbered).map(Holds::of).collect());

/// Hands `finish` the card that the `optimal` bot ends with from each seed, in no set order.
pub(crate) fn play_crowd(
    rules: Rules,
    seeds: impl Iterator<Item = u64>,
    mut finish: impl FnMut(&Card),
) {
    let (solver, opening) = (Solver::shared(rules), Stage::opening(rules));
    solver.solve_from(opening);
    let mut waiting: Vec<Vec<(u64, Card)>> = vec![Vec::new(); solver.stages.len()];
    waiting[opening.number()] = seeds.map(|seed| (seed, Card::empty(rules))).collect();
    let mut order = Vec::new();
    // A turn never leads to a stage with a lower number.
    for number in 0..waiting.len() {
        let games = std::mem::take(&mut waiting[number]);
        let Some(stage) = games.first().map(|(_, card)| card.stage()) else { continue };
        if stage.is_finished() {
            games.iter().for_each(|(_, card)| finish(card));
            continue;
        }
        let (choices, mut outlook) = (Choices::at(stage), BestPlay::at(solver, stage));
        let distinct = shortfall::distinct(stage);
        let case_of =
            |card: &Card| shortfall::of_card(card).clamp(*distinct.start(), *distinct.end());
        // Games of one case in a row keep its plan in the processor's nearest cache.
        order.clear();
        order.extend(
            games.iter().zip(0_u32..).map(|((_, card), index)| (case_of(card) as u8, index)),
        );
        order.sort_by_key(|&(case, _)| case);
        for alike in order.chunk_by(|a, b| a.0 == b.0) {
            outlook.shortfall = alike[0].0.into();
            let plan = Plan::new(&choices, &outlook, ROLLS_A_TURN - 1);
            for &(_, index) in alike {
                let (seed, mut card) = games[index as usize];
                while card.stage() == stage {
                    card.write(play_turn(&plan, &choices, &outlook, seed, card.turns() + 1));
                }
                waiting[card.stage().number()].push((seed, card));
            }
        }
    }
}

fn play_turn(
    plan: &Plan,
    choices: &Choices,
    outlook: &BestPlay<'_>,
    seed: u64,
    turn: u32,
) -> Entry {
    let mut rolls = seeded_rolls(seed, Seat(0), turn);
    let (mut dice, mut rolls_left) = (rolls(), ROLLS_A_TURN - 1);
    loop {
        match plan.decide(choices, outlook, &HOLDS[number_of(dice)], rolls_left) {
            Decision::Write(entry) => return entry,
            Decision::Roll(hold) => {
                let both = [rolls(), dice];
                dice = std::array::from_fn(|place| both[usize::from(hold.holds(place))][place]);
                rolls_left -= 1;
            }
        }
    }
}
