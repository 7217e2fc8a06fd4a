//! Measures the chances at dice: the tables of targets, and how truly and quickly `win` answers.

mod support;

use std::io;
use std::process::Command;
use std::time::Instant;

use croupier::dice::{DiceGame, Rules, Setup};
use serde_json::Value;
use support::{CROUPIER, cost_of_answering, is_wanted};

fn main() -> io::Result<()> {
    if is_wanted("target") {
        let free_joker = [250, 300].map(|target| (Rules::YahtzeeFreeJoker, target));
        let others = [(Rules::Kiriki, 250), (Rules::Yatzy, 250)];
        free_joker.into_iter().chain(others).try_for_each(solve_target)?;
    }
    if is_wanted("two-seats") {
        calibrate(Rules::Kiriki, 2, 20_000);
        calibrate(Rules::Yahtzee, 2, 10_000);
        calibrate(Rules::Yatzy, 2, 10_000);
    }
    if is_wanted("six-seats") {
        calibrate(Rules::Kiriki, 6, 5_000);
    }
    Ok(())
}

fn solve_target((rules, target): (Rules, u32)) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let croupier = || {
        let mut command = Command::new(CROUPIER);
        command.env("CROUPIER_HOME", home.path());
        command
    };
    let solve = format!("solve --json --threads 1 --rules {rules} --target {target}");
    let report: Value =
        serde_json::from_slice(&croupier().args(solve.split(' ')).output()?.stdout)?;
    let new_game = format!(r#"{{"cmd":"new_game","rules":"{rules}"}}"#);
    let hint = format!(r#"{{"cmd":"hint","objective":"target","target":{target}}}"#);
    let (seconds, megabytes) = cost_of_answering(&mut croupier(), &[&new_game, &hint])?;
    println!(
        "{rules} {target}: chance {}, solved in {} s; a first hint from the cache {seconds:.2} s and {:.0} MB",
        report["chance"],
        report["seconds"],
        megabytes.unwrap_or(f64::NAN)
    );
    Ok(())
}

/// Every seat follows the hints. Each turn's first stated chance is held against how the game ends.
fn calibrate(rules: Rules, seats: usize, games: u64) {
    // For each tenth of the range: the hints, and their shares of the win less the stated chances.
    let mut tenths = [(0.0, 0.0); 10];
    let mut times = Vec::new();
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
        let winners = game.winners();
        for (seat, chance) in stated {
            let (hints, error) = &mut tenths[((chance * 10.0) as usize).min(9)];
            *hints += 1.0;
            *error += f64::from(winners.contains(&seat)) / winners.len() as f64 - chance;
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, most] = [times.len() / 2, times.len() - 1].map(|rank| times[rank]);
    let errors = tenths.map(|(hints, error)| format!("{:+.1}", 100.0 * error / hints));
    println!("{rules}, {seats} seats, {games} games: outcome less stated chance, by tenth");
    println!("  {}; a turn's first hint {median:.3} ms, at most {most:.0} ms", errors.join(" "));
}
