use serde_json::json;

use super::{croupier, number, report};
use crate::support::{Client, Folder, RULE_SETS, list, parse, read, run};

#[test]
#[ignore = "slow, so only CI runs it"]
fn the_start_plus_luck_less_losses_is_the_total() {
    for rules in RULE_SETS {
        let folder = Folder::new();
        let command = "match --player random --player easy --player optimal --games 30 --rules";
        let played = report(command, &[rules, "--log-dir", folder.path("").to_str().unwrap()]);
        let review = report("review", &[folder.path("").to_str().unwrap()]);
        for player in list(&review["games"]).iter().flat_map(|game| list(&game["players"])) {
            let sum = number(&player["start"]) + number(&player["luck"]) - number(&player["loss"]);
            assert!((sum - number(&player["total"])).abs() < 1e-6, "{player}");
            assert_eq!(player["start"], played["optimal"]);
        }
        for (reviewed, ranked) in list(&review["players"]).iter().zip(list(&played["players"])) {
            assert!(
                (number(&reviewed["loss"]) / 30.0 - number(&ranked["points_lost"])).abs() < 1e-5
            );
        }
        let worst: Vec<_> =
            list(&review["worst"]).iter().map(|mistake| number(&mistake["loss"])).collect();
        assert!(worst.len() == 5 && worst.is_sorted_by(|a, b| a >= b));
    }
}

/// The values are Tom Verhoeff's.
#[test]
fn a_known_mistake_costs_its_known_points_and_undone_moves_do_not_count() {
    let mut client =
        Client::start(json!({"rules": "yahtzee_free_joker", "script": [1, 1, 6, 6, 6]}));
    client.score("ones");
    client.cmd("undo");
    client.score("full_house");
    let log: String = client.log().iter().map(|line| format!("{line}\n")).collect();
    let review = parse(&run(&["review", "--json", "-"], log).stdout);
    let [decision] = list(&review["games"][0]["decisions"]) else { panic!("{review}") };
    assert_eq!(decision["best_text"], "keep 666");
    assert!(
        (number(&decision["loss"]) - (265.12 - 253.91)).abs() < 0.01
            && (number(&decision["luck"]) - (265.12 - 254.59)).abs() < 0.01
    );
}

#[test]
fn reviews_of_dice_and_of_a_gcg_record_are_as_in_their_snapshot() {
    let review = |file| run(&["review", "--top", "3", "-"], read(file)).stdout;
    insta::assert_snapshot!(
        review("fixtures/logs/format-1.jsonl") + "\n" + &review("fixtures/words/quirks.gcg")
    );
}

#[test]
fn a_bad_file_fails_the_review_but_not_the_other_files() {
    let log = crate::support::project_file("fixtures/logs/format-1.jsonl");
    let reviewed = croupier("review --summary missing.jsonl", &[log.to_str().unwrap()]);
    assert!(
        reviewed.code == Some(1)
            && reviewed.stderr.starts_with("missing.jsonl: ")
            && reviewed.stdout.contains("Worst mistakes")
    );
}

#[test]
fn a_review_can_keep_to_one_player() {
    let folder = Folder::new();
    let logs = folder.path("");
    let logs = logs.to_str().unwrap();
    assert!(croupier("review", &[logs]).stderr.contains("this folder has no .jsonl or .gcg file"));

    report("match --player random --player medium --games 4 --seed 1 --log-dir", &[logs]);
    let review = report("review --player medium", &[logs]);
    assert_eq!(review["players"], json!([report("review", &[logs])["players"][1]]));
    let names: Vec<_> = list(&review["worst"]).iter().map(|mistake| &mistake["name"]).collect();
    assert_eq!(names, ["medium"; 5]);

    let refused = croupier("review --player meduim", &[logs]);
    assert!(refused.code == Some(2) && refused.stderr.contains(r#"did you mean "medium"?"#));
}

#[test]
fn files_that_hold_no_game_are_skipped_among_others() {
    let folder = Folder::new();
    let log = read("fixtures/logs/format-1.jsonl");
    let files = [
        folder.write("1.jsonl", &log),
        folder.write("2.jsonl", ""),
        folder.write("3.jsonl", &log[..50]),
        folder.write("4.a1b2.part", &log[..500]),
        folder.write("match-1-of-2.progress", "{}"),
    ];
    let files: Vec<_> = files.iter().map(String::as_str).collect();
    let whole = folder.path("");
    for (command, paths, notes) in [
        ("review", &files[..], 4),
        ("replay", &files, 4),
        ("review", &[whole.to_str().unwrap()], 2),
    ] {
        let done = croupier(command, paths);
        assert_eq!((done.code, done.stderr.matches(": skipped: ").count()), (Some(0), notes));
    }
    assert_eq!(croupier("review", &files[1..2]).code, Some(1));
}

#[test]
fn a_decision_has_the_number_that_load_takes_to_reach_it() {
    let mut client = Client::start(json!({"seed": 1, "players": [{}]}));
    let mut dice = vec![client.state["dice"].clone()];
    client.score("ones");
    dice.push(client.state["dice"].clone());
    client.score("twos");
    client.cmd("undo");
    client.score("threes");
    dice.push(client.state["dice"].clone());
    client.score("fours");
    // So much undone play that a table would forget it.
    for repeats in [1, 600] {
        let log = client.log();
        let undone = log[2..4].iter().cycle().take(2 * repeats);
        let lines: Vec<_> = log[..2].iter().chain(undone).chain(&log[4..]).collect();
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let review = parse(&run(&["review", "--json", "-"], &text).stdout);
        let decisions = list(&review["games"][0]["decisions"]);
        assert_eq!(decisions.len(), 3);
        for ((decision, dice), upto) in decisions.iter().zip(&dice).zip([0, 1, repeats + 2]) {
            assert_eq!((&decision["upto"], &decision["index"]), (&json!(upto), &json!(upto)));
            let loaded = Client::default().ok(json!({"cmd": "load", "lines": lines, "upto": upto}));
            assert_eq!(&loaded["state"]["dice"], dice);
        }
        assert!(run(&["review", "-"], text).stdout.contains(&format!(", move {}\n", repeats + 2)));
    }
}
