use serde_json::json;

use super::{croupier, number, report};
use crate::support::{Client, Folder, RULE_SETS, list, parse, read, run};

#[test]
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
