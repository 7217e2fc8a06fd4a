//! Times `simulate`, checks it against the solver, and measures what the luck-free mean saves.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::io;
use std::process::Command;

use croupier::dice::Rules;
use serde_json::Value;
use support::{CROUPIER, repeat, report, seconds_to_run};

const GAMES: f64 = 2e6;

fn main() -> io::Result<()> {
    support::print_heading()?;
    for rules in ["kiriki", "yatzy"] {
        let command = format!("simulate --bot optimal --games {GAMES} --threads 1 --rules {rules}");
        report(
            &format!("optimal {rules} games a second"),
            repeat(|| Ok(GAMES / seconds_to_run(&mut croupier(&command))?))?,
        );
    }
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

fn croupier(arguments: &str) -> Command {
    let mut command = Command::new(CROUPIER);
    command.args(arguments.split_whitespace());
    command
}

fn json(arguments: &str) -> io::Result<Value> {
    Ok(serde_json::from_slice(&croupier(arguments).arg("--json").output()?.stdout)?)
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("the report has this figure")
}
