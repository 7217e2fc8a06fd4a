//! Whole games: snapshots, undo, logs and replay.

use serde_json::{Value, json};

use super::{Folder, config_xml, start, totals};
use crate::support::{Client, Pipes, list, parse_lines, read, run};

/// Every tile is somewhere, and just once.
fn assert_tiles_add_up(state: &Value) {
    let count = |value: &Value| {
        value.as_str().map_or(0, |text| text.chars().filter(|&c| c != '.').count()) as u64
    };
    let laid: u64 = list(&state["board"]).iter().map(count).sum();
    let held: u64 =
        list(&state["players"]).iter().map(|player| player["rack_size"].as_u64().unwrap()).sum();
    assert_eq!(laid + held + state["bag"].as_u64().unwrap(), 100);
    assert_eq!(laid + count(&state["rack"]) + count(&state["unseen"]), 100);
}

#[test]
fn a_whole_game_is_as_in_its_snapshot() {
    let events = run(&[], read("fixtures/words/game.jsonl")).quiet_events();
    let tell = |event: &Value| {
        let steps = event.get("steps").map_or(&[][..], list).iter();
        let steps =
            steps.map(|step| format!("  {} {} {}\n", step["seat"], step["move"], step["outcome"]));
        format!("{} {}\n{}", event["event"], event["state"]["rack"], steps.collect::<String>())
    };
    let last = &events[events.len() - 1]["state"];
    assert_eq!(last["over"], true);
    insta::assert_snapshot!(format!("{}\n{last:#}", events.iter().map(tell).collect::<String>()));
}

#[test]
fn any_listed_move_plays_for_its_points_and_the_log_loads_to_the_same_state() {
    for (seed, rules) in (0..9).zip(["standard", "small", "polish"].into_iter().cycle()) {
        let players = &[json!({}), json!({"bot": "random"}), json!({}), json!({"bot": "greedy"})]
            [..2 + seed / 3];
        let mut client = start(
            json!({"seed": seed, "rules": rules, "players": players, "challenges": seed % 2 == 0}),
        );
        for turn in 0.. {
            assert_tiles_add_up(&client.state);
            let options = client.ok(json!({"cmd": "hint", "top": 20}));
            let option = list(&options["options"]).iter().cycle().nth(7 * turn + seed).unwrap();
            let before = client.state.clone();
            let played = client.ok(option["move"].clone());
            assert_eq!(played["steps"][0]["outcome"]["points"], option["points"]);
            if turn % 4 == 1 {
                assert_eq!(client.cmd("undo")["state"], before);
                assert_eq!(client.ok(option["move"].clone()), played);
            }
            if client.state["over"] == true {
                break;
            }
        }
        let (lines, state) = (client.log(), client.state.clone());
        assert_eq!(lines[lines.len() - 1]["totals"], json!(totals(&state)));
        assert_eq!(Client::default().ok(json!({"cmd": "load", "lines": lines}))["state"], state);
    }
}

#[test]
fn a_changed_log_is_caught_with_what_was_expected() {
    let lines = parse_lines(&read("fixtures/logs/format-1-words.jsonl"));
    let place = lines.iter().position(|line| line["move"]["cmd"] == "place").unwrap();
    for (pointer, value, code, cause) in [
        (format!("/{place}/outcome/points"), json!(999), "log_mismatch", "points: expected"),
        (format!("/{place}/outcome/drawn"), json!(null), "log_mismatch", "drawn: expected"),
        (format!("/{place}/move/x"), json!(0), "log_mismatch", "expected a legal move"),
        ("/0/seed".into(), json!("2"), "log_mismatch", "expected"),
        ("/0/lexicon/digest".into(), json!("blake3:0"), "unknown_lexicon", "has the same words"),
        ("/0/config/fields/3".into(), json!("..."), "invalid_log", "each row of fields"),
        ("/0/config/letters/1/name".into(), json!("a"), "invalid_log", "given twice"),
    ] {
        let mut changed = json!(lines);
        *changed.pointer_mut(&pointer).unwrap() = value;
        let error = Client::default().refused(json!({"cmd": "load", "lines": changed}), code);
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn a_log_holds_its_config_and_finds_its_list_by_the_words() {
    let folder = Folder::new();
    let config = folder.write("own.xml", config_xml("a:9:1 b:9:2", 0, "<FieldRegion/>", &[]));
    let list = folder.write("ab.txt", "ab\nba\naa\nbaa\n");
    let logs = folder.path("logs");
    let game = r#"{"cmd":"new_game","game":"words","players":[{"bot":"greedy"},{"bot":"random"}]}"#;
    let flags =
        ["--config-file", &config, "--dictionary-path", &list, "--log-dir", logs.to_str().unwrap()];
    let played = run(&flags, game).quiet_events();
    let log = logs.join("000001-main.jsonl");
    let log = log.to_str().unwrap();

    let same_words = folder.write("other.txt", "BAA\r\nBA\r\nAB\r\nAA\r\nA\r\nCAB\r\n");
    let replayed = run(&["replay", log, "--directory-path", &same_words], "").quiet_events();
    assert_eq!(replayed[replayed.len() - 1]["state"]["board"], played[0]["state"]["board"]);
    let refused = run(&["replay", log], "");
    assert!(
        refused.code == Some(1)
            && refused.stderr.contains(":1: the game was played with the word list \"ab\""),
        "{}",
        refused.stderr
    );
}

#[test]
fn computers_with_no_play_and_no_end_rule_stop_after_50_turns() {
    let folder = Folder::new();
    let config = folder.write("endless.xml", config_xml("a:30:1 b:0:1", 0, "<FieldRegion/>", &[]));
    let mut engine =
        Pipes::open(&["--config-file", &config, "--dictionary-path", &folder.write("list", "bb")]);
    let started = engine.send(&json!({"cmd": "new_game", "game": "words", "players": [{"bot": "greedy"}, {"bot": "random"}]}));
    assert_eq!(
        (list(&started["steps"]).len(), &started["state"]["end_reason"]),
        (50, &json!("scoreless_turns"))
    );
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn more_moves_than_a_reply_takes_are_refused_but_a_hint_is_given() {
    let folder = Folder::new();
    let letters: String = ('a'..='z').map(|letter| format!("{letter}:0:1 ")).collect();
    let config = folder.write("blanks.xml", config_xml(&letters, 14, "<FieldRegion/>", &[]));
    let mut engine = Pipes::open(&["--config-file", &config]);
    engine.send(&json!({"cmd": "new_game", "game": "words"}));
    assert_eq!(engine.send(&json!({"cmd": "moves"}))["code"], "too_many_moves");
    assert_eq!(engine.send(&json!({"cmd": "hint"}))["options"][0]["points"], 50);
}

#[test]
fn a_log_that_load_could_not_take_is_refused() {
    let folder = Folder::new();
    let config = folder.write("long.xml", config_xml("a:500:1", 0, "<FieldRegion/>", &[]));
    let words: String = (2..=15).map(|length| "a".repeat(length) + "\n").collect();
    let mut engine =
        Pipes::open(&["--config-file", &config, "--dictionary-path", &folder.write("list", words)]);
    engine.send(&json!({"cmd": "new_game", "game": "words", "players": [{}, {}]}));
    engine.send(&super::place(0, 0, 'a', "aa"));
    for square in 2..224 {
        engine.write("{\"cmd\":\"exchange\",\"letters\":\"aaaaaaa\"}\n".repeat(49).as_bytes());
        (0..49).for_each(|_| drop(engine.line()));
        let tile = json!({"x": square % 15, "y": square / 15, "letter": "a"});
        assert_eq!(engine.send(&json!({"cmd": "place", "tiles": [tile]}))["event"], "placed");
    }
    assert_eq!(engine.send(&json!({"cmd": "log"}))["code"], "log_too_long");
}
