//! `croupier train`, and the files that it writes.

use serde_json::{Value, json};

use super::{Folder, board, config_xml, utf16};
use crate::support::{list, parse, read, run};

/// The value of each move with the rack `aab` on an empty board, by what it gives up.
fn exchanges(file: impl AsRef<[u8]>) -> Value {
    let folder = Folder::new();
    let position = json!({"board": board(&[]), "racks": ["aab"]});
    let game = json!({"cmd": "new_game", "game": "words", "position": position});
    let script = format!("{game}\n{{\"cmd\":\"hint\",\"top\":1000}}");
    let events = run(&["--leaves-file", &folder.write("my file", file)], script).quiet_events();
    let options = list(&events[1]["options"]).iter();
    options
        .filter(|option| option["move"]["cmd"] != "place")
        .map(|option| (option["move"]["letters"].as_str().unwrap_or(""), option["value"].clone()))
        .collect()
}

#[test]
fn a_leave_is_worth_the_sum_of_its_groups_however_the_file_was_saved() {
    let file = r#"{"worths":{"A":1,"b":-2.5,"aa":-4,"ba":0.25,"aab":10},
        "turn":30,"rules":"standard","format":1}"#;
    let expected = json!({"aab": 0.0, "ab": 1.0, "aa": -2.5, "a": -1.25, "b": -2.0, "": -24.0});
    assert_eq!(exchanges(file), expected);
    assert_eq!(exchanges(utf16(&file.replace('\n', "\r\n"))), expected);
}

#[test]
fn each_mistake_in_a_file_is_named() {
    let folder = Folder::new();
    let sound = json!({"format": 1, "rules": "standard", "turn": 30, "worths": {}});
    for (field, value, cause) in [
        ("format", json!(2), "have format 2"),
        ("rules", json!("mine"), "with --config-file"),
        ("turn", json!(0), "turn: the points go from 1"),
        ("worths", json!([]), "not a file of leaves"),
        ("worths", json!({"ż": 1}), "\"ż\""),
        ("worths", json!({"abcd": 1}), "1 to 3 tiles"),
        ("worths", json!({"": 1}), "1 to 3 tiles"),
        ("worths", json!({"ab": 1, "ba": 2}), "given twice"),
        ("worths", json!({"a": 1e300}), "not 1e300"),
    ] {
        let mut file = sound.clone();
        file[field] = value;
        let refused = run(&["--leaves-file", &folder.write("bad.leaves", file.to_string())], "");
        let is_named = refused.stderr.contains("bad.leaves: ") && refused.stderr.contains(cause);
        assert!(refused.code == Some(1) && is_named, "{}", refused.stderr);
    }
}

#[test]
fn training_learns_from_the_word_list_and_gives_the_same_file_on_any_threads() {
    let folder = Folder::new();
    let rules = [("rack", &[("rack-size", "4")][..])];
    let config = config_xml("a:14:1 b:14:1 x:6:1", 2, "<FieldRegion/>", &rules);
    let config = folder.write("own.xml", config);
    let words = folder.write("list", "ab\nba\naa\naba\nbab\nabba\nbaba\nabab\nbaab\nxa\n");
    let files = ["--config-file", &config, "--dictionary-path", &words];
    let train = |threads| {
        let flags = ["train", "--games", "100", "--output", "-", "--threads", threads];
        run(&[&flags[..], &files].concat(), "").stdout
    };
    let file = train("1");
    assert_eq!(file, train("3"));
    let worth = |group: &str| parse(&file)["worths"][group].as_f64().unwrap();
    assert!(worth("?") > worth("a") && worth("a") > 0.0 && worth("x") < 0.0, "{file}");
    assert!(worth("bb") < worth("ab"), "{file}");

    let leaves = folder.write("own.leaves", &file);
    let flags = ["simulate", "--game", "words", "--bot", "static", "--games", "4", "--leaves-file"];
    assert_eq!(run(&[&flags[..], &[&leaves], &files].concat(), "").code, Some(0));
    let unused = run(&[&flags[..], &[&leaves, "--rules", "small"], &files].concat(), "");
    assert!(unused.stderr.contains("is for \"own\""), "{}", unused.stderr);
}

#[test]
fn training_does_not_start_without_a_place_for_its_result() {
    let path = Folder::new().path("missing/standard.leaves");
    let refused = run(&["train", "--output", path.to_str().unwrap()], "");
    assert!(
        refused.code == Some(1) && refused.stderr.contains("cannot write"),
        "{}",
        refused.stderr
    );
}

#[test]
fn the_built_in_leaves_name_the_command_that_the_manual_gives() {
    let file = parse(&read("src/words/data/standard.leaves"));
    assert!(read("src/words/data/README.md").contains(file["command"].as_str().unwrap()));
}
