//! Checks against material that is not in the repository. `CROUPIER_WORDS_DATA` names its folder.

use croupier::words::{Config, Kit, Setup, WordGame, WordList};
use serde_json::{Value, json};

use super::real_board::enter_from_side;
use super::totals;
use crate::support::{list, parse_lines, run};

/// Each with its config and its totals.
const RECORDS: [(&str, &str, [i64; 2]); 4] = [
    ("capp", "standard", [481, 393]),
    ("doug_v_emely", "standard", [451, 345]),
    ("polish_endgame", "polish", [316, 323]),
    ("vs_frentz", "standard", [439, 550]),
];

fn data(path: &str) -> String {
    format!(
        "{}/{path}",
        std::env::var("CROUPIER_WORDS_DATA").expect("CROUPIER_WORDS_DATA is not set")
    )
}

#[test]
#[ignore = "needs CROUPIER_WORDS_DATA"]
fn every_reference_position_has_its_plays_and_scores() {
    let positions = parse_lines(&std::fs::read_to_string(data("positions.jsonl")).unwrap());
    let ask = |at: &Value| {
        let position = json!({"board": at["board"], "blanks": at["blanks"], "racks": [at["rack"]]});
        format!(
            "{}\n{{\"cmd\":\"moves\"}}\n",
            json!({"cmd": "new_game", "game": "words", "position": position})
        )
    };
    let output = run(
        &["--dictionary-path", &data("enable1.txt")],
        positions.iter().map(ask).collect::<String>(),
    )
    .stdout;
    assert_eq!((positions.len(), output.lines().count()), (200, 400));
    for (position, line) in positions.iter().zip(output.lines().skip(1).step_by(2)) {
        let event = crate::support::parse(line);
        let points: Vec<_> =
            list(&event["moves"]).iter().filter_map(|legal| legal["points"].as_i64()).collect();
        let found =
            json!([points.len(), points.iter().max().unwrap_or(&0), points.iter().sum::<i64>()]);
        assert_eq!(
            found,
            json!([position["plays"], position["best_score"], position["score_sum"]]),
            "{position}"
        );
    }
}

#[test]
#[ignore = "needs CROUPIER_WORDS_DATA"]
fn real_records_replay_to_their_totals_as_they_are_as_logs_and_written_again() {
    for (name, rules, expected) in RECORDS {
        let record = std::fs::read_to_string(data(&format!("gcg/{name}.gcg"))).unwrap();
        let log = run(&["convert", "--rules", rules, "-"], &record).stdout;
        let written = run(&["convert", "-"], &log).stdout;
        for file in [record, log, written] {
            let state = run(&["replay", "--rules", rules, "-"], file).quiet_events().pop().unwrap()
                ["state"]
                .take();
            assert_eq!(
                (totals(&state), &state["end_reason"]),
                (expected.to_vec(), &json!("went_out")),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs CROUPIER_WORDS_DATA"]
fn sakrebles_own_configs_play() {
    for (name, last_letter) in [("5x5-sakreble-config", "z"), ("5x5pl-sakreble-config", "ź")] {
        let game = json!({"cmd": "new_game", "game": "words", "seed": 1, "players": [{"bot": "greedy"}, {"bot": "greedy"}]});
        let events = run(
            &["--config-file", &data(&format!("configs/{name}.xml"))],
            format!("{game}\n{{\"cmd\":\"rules\"}}"),
        )
        .quiet_events();
        assert_eq!(
            (&events[0]["state"]["rules"], &events[0]["state"]["over"]),
            (&json!(name), &json!(true))
        );
        assert_eq!(list(&events[1]["letters"]).last().unwrap()["name"], last_letter);
    }
}

#[test]
#[ignore = "needs CROUPIER_WORDS_DATA"]
fn the_pruned_search_and_the_full_one_agree_through_whole_games() {
    let list = WordList::new("enable", std::fs::read(data("enable1.txt")).unwrap());
    let kit = Kit::new(Config::built_in("standard").unwrap(), &list).unwrap();
    for seed in 0..100 {
        let mut game = WordGame::new(Setup::new(kit.clone(), seed)).unwrap();
        while let Some(view) = game.view() {
            let mut plays = Vec::new();
            view.each_play(|play| plays.push(play));
            plays.sort_by_key(|play| (-play.points, play.placement));
            for top in [1, 10] {
                assert_eq!(view.best_plays(top), plays[..top.min(plays.len())]);
            }
            let best = view.hint(1)[0];
            assert_eq!(best, view.hint(usize::MAX)[0]);
            game.play(best.action).unwrap();
        }
    }
}

#[test]
#[ignore = "needs CROUPIER_WORDS_DATA"]
fn real_records_are_entered_from_either_side_to_their_totals() {
    for (name, rules, expected) in RECORDS {
        let record = std::fs::read_to_string(data(&format!("gcg/{name}.gcg"))).unwrap();
        for side in [0, 1] {
            let state = enter_from_side(&record, rules, side).state;
            assert_eq!(
                (totals(&state), &state["end_reason"]),
                (expected.to_vec(), &json!("went_out")),
                "{name}"
            );
        }
    }
}
