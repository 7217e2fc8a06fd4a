//! Times `simulate`, checks it against the solver, and measures what the luck-free mean saves.

mod support;

use std::io;
use std::process::Command;

use croupier::dice::Rules;
use serde_json::Value;
use support::{CROUPIER, beside_peer, is_wanted, printed_figure, repeat, report, seconds_for};

const GAMES: f64 = 2e6;

fn main() -> io::Result<()> {
    support::print_heading()?;
    let simulate = |rules: &str, games: f64, threads: u8| {
        seconds_for(&format!(
            "simulate --bot optimal --rules {rules} --games {games} --threads {threads}"
        ))
    };
    if is_wanted("simulate") {
        beside_peer(
            "optimal yatzy games a second",
            || Ok(GAMES / simulate("yatzy", GAMES, 1)?),
            ("PEER_SIMULATE", printed_figure),
            |ours, theirs| ours / theirs,
        )?;
        let kiriki = repeat(|| Ok(GAMES / simulate("kiriki", GAMES, 1)?))?;
        report("optimal kiriki games a second", kiriki);
    }
    if is_wanted("threads") {
        let solve = |threads| seconds_for(&format!("solve --rules yatzy --threads {threads}"));
        report("solve yatzy, two threads against one", repeat(|| Ok(solve(1)? / solve(2)?))?);
        let gain = || Ok(simulate("yatzy", GAMES, 1)? / simulate("yatzy", GAMES, 2)?);
        report("simulate yatzy, two threads against one", repeat(gain)?);
    }
    if is_wanted("scaling") {
        let [few, many] = [GAMES, 10.0 * GAMES].map(|games| simulate("yatzy", games, 1));
        report("ten times the games, times the time", vec![many? / few?]);
    }
    if is_wanted("means") {
        check_means()?;
    }
    Ok(())
}

fn check_means() -> io::Result<()> {
    println!(
        "\n{:<20}{:>10}{:>10}{:>17}{:>8}{:>8}",
        "", "solved", "mean", "standard errors", "sd", "bonus"
    );
    for rules in Rules::ALL {
        let run =
            json(&format!("simulate --bot optimal --games {GAMES} --seed 1 --rules {rules}"))?;
        let [solved, mean, sd, bonus] =
            ["optimal", "mean", "sd", "bonus_rate"].map(|name| number(&run[name]));
        let errors = (mean - solved) / (sd / GAMES.sqrt());
        println!(
            "{:<20}{solved:>10.3}{mean:>10.3}{errors:>+17.2}{sd:>8.2}{bonus:>8.4}",
            rules.name()
        );
        assert!(errors.abs() < 4.0);
    }
    println!();
    for bot in ["medium", "easy"] {
        let player = &json(&format!("match --player {bot} --games 50000 --seed 1"))?["players"][0];
        let width = |name: &str| number(&player[name][1]) - number(&player[name][0]);
        let saving = (width("mean_interval") / width("luck_free_interval")).powi(2);
        println!("{bot}: the plain mean needs {saving:.1} times the games of the luck-free mean");
    }
    Ok(())
}

fn json(arguments: &str) -> io::Result<Value> {
    let output =
        Command::new(CROUPIER).args(arguments.split_whitespace()).arg("--json").output()?;
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("the report has this figure")
}
