//! Matches among built-in bots.

use serde_json::json;

use super::{croupier, logs_in, number, report};
use crate::support::{Folder, list, parse_lines, run};

#[test]
fn optimal_loses_nothing_and_the_luck_free_mean_is_the_sharper() {
    let players =
        report("match --player optimal --player medium --games 600 --seed 1", &[])["players"]
            .take();
    assert_eq!(
        (&players[0]["points_lost"], &players[0]["luck_free_mean"]),
        (&json!(0.0), &json!(248.7122))
    );
    assert!((number(&players[0]["win_rate"]) + number(&players[1]["win_rate"]) - 1.0).abs() < 1e-5);
    assert_eq!(number(&players[0]["elo"]), -number(&players[1]["elo"]));
    let width = |name: &str| number(&players[1][name][1]) - number(&players[1][name][0]);
    assert!(3.0 * width("luck_free_interval") < width("mean_interval"));
    assert!(
        (number(&players[1]["luck_free_mean"]) - number(&players[1]["mean"])).abs()
            < width("mean_interval")
    );
}

#[test]
fn equal_bots_on_paired_luck_come_out_even_but_not_for_certain() {
    for (players, share) in [
        ("--player medium --player medium --player medium", 0.333_333),
        ("--player greedy --player greedy --game words --rules small", 0.5),
    ] {
        for player in list(&report(&format!("match {players} --games 30"), &[])["players"]) {
            assert_eq!(player["win_rate"], share);
            let [low, high] = [0, 1].map(|end| number(&player["win_rate_interval"][end]));
            assert!(low < share - 0.05 && share + 0.05 < high, "{player}");
        }
    }
}

#[test]
fn the_logs_replay_to_the_reported_results() {
    let folder = Folder::new();
    let played = report(
        "match --player easy --player medium --games 7 --log-dir",
        &[folder.path("logs").to_str().unwrap()],
    );
    let (mut wins, mut points, mut seeds) = (0.0, 0.0, Vec::new());
    for (game, log) in logs_in(&folder.path("logs")).iter().enumerate() {
        let state = run(&["replay", log], "").quiet_events().pop().unwrap()["state"].take();
        assert_eq!(state["players"][game % 2]["bot"], "easy");
        points += number(&state["players"][game % 2]["total"]);
        wins += f64::from(list(&state["winners"]).contains(&json!(game % 2)))
            / list(&state["winners"]).len() as f64;
        seeds.push(parse_lines(&std::fs::read_to_string(log).unwrap())[0]["seed"].take());
    }
    assert!(
        seeds.len() == 7
            && seeds[0] == played["seed"]
            && seeds[0] == seeds[1]
            && seeds[1] != seeds[2]
    );
    let easy = &played["players"][0];
    assert!(
        (number(&easy["win_rate"]) - wins / 7.0).abs() < 1e-5
            && (number(&easy["mean"]) - points / 7.0).abs() < 1e-5
    );
}

#[test]
fn a_round_robin_is_as_in_its_snapshot_at_any_concurrency() {
    let command = "match --round-robin --player greedy --player easy --player medium --player optimal --games 240 --seed 2 --concurrency";
    let table = croupier(command, &["1"]).stdout;
    assert_eq!(croupier(command, &["5"]).stdout, table);
    insta::assert_snapshot!(table);
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn sprt_stops_early_with_the_right_answer_at_any_concurrency() {
    for (players, accepted) in [
        ("--player optimal --player medium", 20.0),
        ("--player easy --player medium", 0.0),
        ("--player medium --player medium", 0.0),
    ] {
        let command = format!("match {players} --games 100000 --seed 1 --sprt 0,20 --concurrency");
        let stopped = report(&command, &["1"]);
        assert!(number(&stopped["games"]) < 2_000.0 && stopped["complete"] == true, "{stopped}");
        assert_eq!(stopped["sprt"]["accepted"], accepted);
        assert_eq!(report(&command, &["4"]), stopped);
    }
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn a_match_resumes_from_any_byte_of_its_progress_with_its_own_seed() {
    let folder = Folder::new();
    let (logs, progress) = (folder.path("logs"), folder.path("logs/match.progress"));
    let play = |games: &str| {
        report(
            &format!("match --player easy --player random --games {games} --log-dir"),
            &[logs.to_str().unwrap()],
        )
    };
    let seed = play("5")["seed"].take();
    let expected =
        report("match --player easy --player random --games 10 --seed", &[seed.as_str().unwrap()]);
    assert_eq!(play("10"), expected);
    let whole = std::fs::read(&progress).unwrap();
    for length in [whole.len() / 2, whole.len() - 1, whole.len()] {
        std::fs::write(&progress, &whole[..length]).unwrap();
        std::fs::remove_file(logs.join("game-000000.jsonl")).ok();
        assert_eq!(play("10"), expected);
        assert_eq!((std::fs::read(&progress).unwrap(), logs_in(&logs).len()), (whole.clone(), 9));
    }
    let other =
        croupier("match --player easy --player medium --log-dir", &[logs.to_str().unwrap()]);
    assert!(
        other.code == Some(1) && other.stderr.contains("another match: players is"),
        "{}",
        other.stderr
    );
}

#[test]
fn a_short_sweep_is_no_certainty() {
    let swept =
        report("match --player optimal --player random --games 10 --seed 1", &[])["players"][0]
            .take();
    assert_eq!(
        (&swept["win_rate_interval"], &swept["elo"]),
        (&json!([0.462_944, 1.0]), &json!(null))
    );
}

#[test]
fn four_split_sets_leave_the_win_rate_open() {
    let command = "match --player optimal --player medium --games 8 --seed 2";
    let optimal = report(command, &[])["players"][0].take();
    assert_eq!(optimal["win_rate"], 0.5);
    for (figure, at_least) in [("win_rate", 0.25), ("elo", 190.0)] {
        let [low, high] = [0, 1].map(|end| {
            number(&optimal[format!("{figure}_interval")][end]) - number(&optimal[figure])
        });
        assert!(low < -at_least && at_least < high, "{optimal}");
    }
}

#[test]
fn a_table_shows_no_figure_without_its_doubt() {
    let table = croupier("match --player optimal --player random --games 2 --seed 1", &[]).stdout;
    assert!(
        ["100.0 ± 94.5", " > -495 ", " < 495 ", " ± ? "].iter().all(|part| table.contains(part)),
        "{table}"
    );
}

#[test]
fn a_round_robin_takes_a_set_for_each_pair() {
    let command = format!("match --round-robin {} --games", "--player greedy ".repeat(6));
    for games in ["6", "29"] {
        let refused = croupier(&command, &[games]);
        assert!(
            refused.code == Some(2) && refused.stderr.contains("--games 30 or more"),
            "{}",
            refused.stderr
        );
    }
    assert!(list(&report(&command, &["30"])["players"]).iter().all(|player| player["games"] == 10));
}
