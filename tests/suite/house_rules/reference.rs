//! The values in `fixtures/dice/rules`, which come from a separate plain solver.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use super::jsonl;
use crate::arena::number;
use crate::support::{Folder, Run, command, list, parse, parse_lines, project_file, read};

const FIVE_DICE: f64 = 0.002;
const SIX_DICE: f64 = 0.01;

/// The expected total of best play, and positions with the values of their best moves.
fn reference(rules: &str) -> (f64, Vec<Value>) {
    let mut lines = parse_lines(&read(&format!("fixtures/dice/rules/{rules}.values.jsonl")));
    assert_eq!(lines.len(), 61);
    (number(&lines.remove(0)["expected"]), lines)
}

/// The binary, which then also knows the one rule set here that is not built in.
fn croupier(home: &Path) -> Command {
    let mut croupier = command(&["--rules-file"]);
    croupier.arg(project_file("fixtures/dice/rules/maxi_yatzy_plain.json"));
    croupier.env("CROUPIER_HOME", home);
    croupier
}

fn report(home: &Path, words: &str) -> Value {
    let ran = Run::from(croupier(home).args(words.split(' ')).arg("--json").output().unwrap());
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    parse(&ran.stdout)
}

/// Asks one engine for a hint in each position. Returns the greatest error of a best value.
fn greatest_error(home: &Path, rules: &str, lines: &[Value], exact: bool) -> f64 {
    let ask = |line: &Value| {
        let start =
            json!({"cmd": "new_game", "seed": 1, "rules": rules, "position": line["position"]});
        [start, json!({"cmd": "hint", "top": 1})]
    };
    let folder = Folder::new();
    let script = folder.write("script", jsonl(&lines.iter().flat_map(ask).collect::<Vec<_>>()));
    let output = croupier(home).stdin(File::open(script).unwrap()).output();
    let events = Run::from(output.unwrap()).quiet_events();
    assert!(!lines.is_empty() && events.len() == 2 * lines.len());
    let error = |(events, line): (&[Value], &Value)| {
        assert_eq!(events[1]["exact"], exact, "{line}: {events:?}");
        (number(&list(&events[1]["options"])[0]["value"]) - number(&line["value"])).abs()
    };
    events.chunks(2).zip(lines).map(error).fold(0.0, f64::max)
}

/// Holds the solve, the hints and the mean of simulated games against the reference.
fn check(home: &Path, rules: &str, tolerance: f64, games: u32) {
    let (expected, lines) = reference(rules);
    let solved = number(&report(home, &format!("solve --rules {rules}"))["expected"]);
    let error = greatest_error(home, rules, &lines, true);
    println!("{rules}: solved {solved} for {expected}; the greatest error of a hint is {error:.6}");
    assert!((solved - expected).abs() < tolerance && error < tolerance);
    check_simulation(home, rules, tolerance, games);
}

fn check_simulation(home: &Path, rules: &str, tolerance: f64, games: u32) {
    let expected = reference(rules).0;
    let played =
        report(home, &format!("simulate --bot optimal --seed 1 --games {games} --rules {rules}"));
    let (mean, error) = (number(&played["mean"]), number(&played["sd"]) / f64::from(games).sqrt());
    println!("{rules}: {games} games have a mean of {mean}, with a standard error of {error:.3}");
    assert!((mean - expected).abs() < 4.0 * error);
    assert!((number(&played["optimal"]) - expected).abs() < tolerance);
}

/// Uses the cache of `CROUPIER_HOME` if that is set, so that a solve need not be repeated.
fn check_slowly(rules: &str, tolerance: f64) {
    let folder = Folder::new();
    let home = std::env::var_os("CROUPIER_HOME").map_or_else(|| folder.path(""), PathBuf::from);
    check(&home, rules, tolerance, 20_000);
}

#[test]
fn yacht() {
    check(&Folder::new().path(""), "yacht", FIVE_DICE, 20_000);
}

#[test]
fn yatzy_forced() {
    check(&Folder::new().path(""), "yatzy_forced", FIVE_DICE, 20_000);
}

/// As much of the next test as one solve allows.
#[test]
#[ignore = "slow, so only CI runs it"]
fn yatzy_saved_in_part() {
    let (home, rules) = (Folder::new(), "yatzy_saved");
    check_simulation(&home.path(""), rules, FIVE_DICE, 1_000);
    assert!(
        greatest_error(&home.path(""), rules, &with_open_rows(rules, 1..=10), true) < FIVE_DICE
    );
}

#[test]
#[ignore = "takes a minute"]
fn all_of_yatzy_saved() {
    check_slowly("yatzy_saved", FIVE_DICE);
}

#[test]
#[ignore = "takes minutes"]
fn maxi_yatzy() {
    check_slowly("maxi_yatzy", SIX_DICE);
}

#[test]
#[ignore = "takes a minute"]
fn maxi_yatzy_plain() {
    check_slowly("maxi_yatzy_plain", SIX_DICE);
}

fn with_open_rows(rules: &str, open: std::ops::RangeInclusive<usize>) -> Vec<Value> {
    let filled = |line: &Value| line["position"]["cards"][0].as_object().unwrap().len();
    let rows = list(&parse(&read(&format!("fixtures/dice/rules/{rules}.json")))["rows"]).len();
    reference(rules).1.into_iter().filter(|line| open.contains(&(rows - filled(line)))).collect()
}

#[test]
fn late_in_a_game_of_six_dice_hints_are_exact_without_a_solve() {
    for rules in ["maxi_yatzy", "maxi_yatzy_plain"] {
        let error =
            greatest_error(&Folder::new().path(""), rules, &with_open_rows(rules, 1..=8), true);
        assert!(error < SIX_DICE, "{rules} is off by {error}");
    }
}

#[test]
fn early_in_maxi_yatzy_hints_are_estimates_until_it_is_solved() {
    let lines = with_open_rows("maxi_yatzy", 13..=20);
    let error = greatest_error(&Folder::new().path(""), "maxi_yatzy", &lines, false);
    println!("the greatest error of {} estimates is {error:.2}", lines.len());
    // The values are near 450.
    assert!(error < 40.0, "off by {error}");
}
