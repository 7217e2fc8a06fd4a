//! Measures chances: the tables of targets at dice, and how truly and quickly `win` answers.

mod support;

use std::io;
use std::ops::Range;
use std::process::Command;
use std::time::Instant;

use croupier::Seat;
use croupier::dice::{DiceGame, Rules, Setup};
use croupier::words::{self, Effort, Kit, WordGame};
use rayon::prelude::*;
use support::cached_megabytes;
use support::{CROUPIER, RELEASED, cost_of_answering, cost_to_run, croupier, is_wanted, report};
use tempfile::TempDir;

/// The chances at words were fitted to lower seeds.
const WORD_SEEDS: Range<u64> = 10_000..11_500;
/// Enough to time the hints, though not to judge their chances.
const TIMED_GAMES: u64 = 75;
const TARGET: u32 = 250;
const TARGET_RUNS: usize = 3;

fn main() -> io::Result<()> {
    if is_wanted("target") {
        [Rules::Kiriki, Rules::Yatzy].into_iter().try_for_each(solve_target)?;
    }
    if is_wanted("win") {
        [2, 6].into_iter().for_each(|seats| calibrate(Rules::Kiriki, seats, TIMED_GAMES));
    }
    if is_wanted("two-seats") {
        calibrate(Rules::Kiriki, 2, 20_000);
        calibrate(Rules::Yahtzee, 2, 10_000);
        calibrate(Rules::Yatzy, 2, 10_000);
    }
    if is_wanted("six-seats") {
        calibrate(Rules::Kiriki, 6, 5_000);
    }
    if is_wanted("words") {
        calibrate_words(WORD_SEEDS);
    }
    Ok(())
}

fn solve_target(rules: Rules) -> io::Result<()> {
    let solve = |binary: &str, home: &TempDir| {
        let arguments = format!("solve --threads 1 --rules {rules} --target {TARGET}");
        cost_to_run(
            Command::new(binary).env("CROUPIER_HOME", home.path()).args(arguments.split(' ')),
        )
    };
    let [mut seconds, mut megabytes, mut gains, mut shares] = [const { Vec::new() }; _];
    let mut home = tempfile::tempdir()?;
    for _ in 0..TARGET_RUNS {
        home = tempfile::tempdir()?;
        let ours = solve(CROUPIER, &home)?;
        if let Ok(binary) = std::env::var(RELEASED) {
            let theirs = solve(&binary, &tempfile::tempdir()?)?;
            gains.push(theirs.0 / ours.0);
            shares.push(ours.1 / theirs.1);
        }
        seconds.push(ours.0);
        megabytes.push(ours.1);
    }
    report(&format!("{rules}, a table for {TARGET}, s"), seconds);
    report("  times as fast as the earlier release", gains);
    report("  peak memory, MB", megabytes);
    report("  its share of the earlier release's", shares);
    report("  cache, MB", vec![cached_megabytes(home.path())?]);
    let new_game = format!(r#"{{"cmd":"new_game","rules":"{rules}"}}"#);
    let hint = format!(r#"{{"cmd":"hint","objective":"target","target":{TARGET}}}"#);
    let (seconds, megabytes) = cost_of_answering(&mut croupier(home.path()), &[&new_game, &hint])?;
    report("  a first hint from the cache, s", vec![seconds]);
    report("  its peak memory, MB", Vec::from_iter(megabytes));
    Ok(())
}

/// Every seat follows the hints. Each turn's first stated chance is held against how the game ends.
fn calibrate(rules: Rules, seats: usize, games: u64) {
    let (mut tenths, mut times) = (Tenths::default(), Vec::new());
    for seed in 0..games {
        let mut setup = Setup::new(rules, seed);
        setup.seats = seats;
        let (mut game, mut stated) = (DiceGame::new(setup).expect("a plain start"), Vec::new());
        while let Some(view) = game.view() {
            let start = Instant::now();
            let best = view.odds_to_win().options[0];
            if view.rolls_left() == 2 {
                // The first game warms the solver.
                times.extend((seed > 0).then(|| start.elapsed().as_secs_f64() * 1e3));
                stated.push((view.seat(), best.value));
            }
            game.play(best.action).expect("a hint is legal");
        }
        tenths.add(&stated, &game.winners());
    }
    times.sort_by(f64::total_cmp);
    let [median, most] = [times.len() / 2, times.len() - 1].map(|rank| times[rank]);
    println!("{rules}, {seats} seats, {games} games: outcome less stated chance, by tenth");
    println!("  {}; a turn's first hint {median:.3} ms, at most {most:.0} ms", tenths.errors());
}

/// The same for each move of a word game, at the least effort.
fn calibrate_words(seeds: Range<u64>) {
    let (kit, mut tenths) = (Kit::standard(), Tenths::default());
    let play = |seed| {
        let mut game = WordGame::new(words::Setup::new(kit.clone(), seed)).expect("a plain start");
        let mut stated = Vec::new();
        while let Some(view) = game.view() {
            let odds = view.odds_to_win(1, Effort::new(1));
            // Proven results would flatter the outer tenths.
            stated.extend((!odds.exact).then(|| (view.seat(), odds.options[0].value)));
            game.play(odds.options[0].action).expect("a hint is legal");
        }
        (stated, game.winners())
    };
    let played: Vec<_> = seeds.into_par_iter().map(play).collect();
    played.iter().for_each(|(stated, winners)| tenths.add(stated, winners));
    println!("words, 2 seats, {} games: outcome less stated chance, by tenth", played.len());
    println!("  {}", tenths.errors());
}

/// For each tenth of the range: the hints, and their shares of the win less the stated chances.
#[derive(Default)]
struct Tenths([(f64, f64); 10]);

impl Tenths {
    fn add(&mut self, stated: &[(Seat, f64)], winners: &[Seat]) {
        for (seat, chance) in stated {
            let (hints, error) = &mut self.0[((chance * 10.0) as usize).min(9)];
            *hints += 1.0;
            *error += f64::from(winners.contains(seat)) / winners.len() as f64 - chance;
        }
    }

    fn errors(&self) -> String {
        self.0.map(|(hints, error)| format!("{:+.1}", 100.0 * error / hints)).join(" ")
    }
}
