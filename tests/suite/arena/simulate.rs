use serde_json::json;

use super::{croupier, logs_in, number, report};
use crate::support::{Client, Folder, RULE_SETS, list, parse_lines, run};

#[test]
#[ignore = "slow, so only CI runs it"]
fn optimal_games_land_on_the_solved_value_in_every_rule_set() {
    for rules in RULE_SETS {
        let simulated = report("simulate --bot optimal --games 40000 --seed 1 --rules", &[rules]);
        let error = number(&simulated["sd"]) / 200.0;
        assert!(
            (number(&simulated["mean"]) - number(&simulated["optimal"])).abs() < 4.0 * error,
            "{simulated}"
        );
        let rows: f64 = simulated["rows"].as_object().unwrap().values().map(number).sum();
        let bonus = number(&simulated["bonus_rate"]) * if rules == "yatzy" { 50.0 } else { 35.0 };
        let extra = simulated["mean_extra"].as_f64().unwrap_or(0.0);
        assert!((rows + bonus + extra - number(&simulated["mean"])).abs() < 1e-3);
        assert_eq!(
            list(&simulated["histogram"]).iter().map(|bar| number(&bar["count"])).sum::<f64>(),
            40_000.0
        );
        if rules == "yahtzee_free_joker" {
            assert!(
                (number(&simulated["sd"]) - 59.6).abs() < 1.5
                    && (number(&simulated["bonus_rate"]) - 0.681).abs() < 0.01
            );
        }
    }
}

/// Keeping logs makes each game take a table of its own.
#[test]
#[ignore = "slow, so only CI runs it"]
fn games_in_lockstep_are_the_games_that_tables_play() {
    for rules in RULE_SETS {
        let folder = Folder::new();
        let command = format!("simulate --bot optimal --games 1500 --seed 7 --rules {rules}");
        assert_eq!(
            report(&command, &[]),
            report(&command, &["--log-dir", folder.path("logs").to_str().unwrap()])
        );
    }
}

#[test]
fn each_game_is_the_engines_game_of_its_documented_seed() {
    let folder = Folder::new();
    let simulated = report(
        "simulate --bot easy --games 9 --seed 5 --log-dir",
        &[folder.path("logs").to_str().unwrap()],
    );
    let mut totals = Vec::new();
    for (game, log) in (0_u64..).zip(logs_in(&folder.path("logs"))) {
        let seed = game.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(5);
        let state = Client::start(json!({"seed": seed, "players": [{"bot": "easy"}]})).state;
        assert_eq!(run(&["replay", &log], "").quiet_events().pop().unwrap()["state"], state);
        totals.push(number(&state["players"][0]["total"]));
    }
    totals.sort_by(f64::total_cmp);
    let mean = totals.iter().sum::<f64>() / 9.0;
    let sd = (totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>() / 8.0).sqrt();
    assert!(
        (number(&simulated["mean"]) - mean).abs() < 1e-5
            && (number(&simulated["sd"]) - sd).abs() < 1e-5
    );
    assert_eq!(
        [&simulated["min"], &simulated["percentiles"]["50"], &simulated["max"]].map(number),
        [totals[0], totals[4], totals[8]]
    );
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn any_thread_count_gives_the_same_report_and_decisions() {
    let folder = Folder::new();
    for game in [
        "--bot optimal --games 3001",
        "--bot easy --games 70 --seats 2",
        "--bot greedy --games 40 --game words --rules small",
    ] {
        let play = |threads, keeps: bool| {
            let file = folder.write("decisions", "");
            let flags = ["--threads", threads, "--decisions", &file];
            (
                report(&format!("simulate --seed 3 {game}"), &flags[..if keeps { 4 } else { 2 }]),
                std::fs::read(&file).unwrap(),
            )
        };
        let keeps = !game.contains("optimal");
        assert!(play("1", keeps) == play("3", keeps), "{game}");
    }
}

#[test]
fn decisions_hold_the_state_the_move_and_the_hint() {
    let file = Folder::new();
    let file = file.write("decisions", "");
    report("simulate --bot medium --games 1 --seed 42 --decisions", &[&file]);
    let mut client =
        Client::start(json!({"seed": 42, "players": [{"bot": "medium"}], "autoplay": false}));
    for decision in parse_lines(&std::fs::read_to_string(file).unwrap()) {
        assert_eq!((&decision["state"], &decision["seed"]), (&client.state, &json!("42")));
        assert_eq!(decision["options"], client.cmd("hint")["options"]);
        assert_eq!(decision["move"], client.cmd("step")["steps"][0]["move"]);
    }
    assert_eq!(client.state["over"], true);
}

/// The Python client's tests read such a file with NumPy.
#[test]
fn a_numpy_file_is_refused_for_words_before_it_is_touched() {
    let folder = Folder::new();
    let file = folder.write("decisions.npy", "earlier");
    let refused = run(&["simulate", "--bot=greedy", "--game=words", "--decisions", &file], "");
    assert_eq!(refused.code, Some(2));
    assert!(refused.stderr.contains("a .npy file is for dice"), "{}", refused.stderr);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "earlier");
}

#[test]
fn the_table_is_as_in_its_snapshot() {
    insta::assert_snapshot!(croupier("simulate --bot optimal --games 2000 --seed 1", &[]).stdout);
}
