//! `croupier train`, and the files that it writes.

use serde_json::{Value, json};

use super::{Folder, board, config_xml, utf16, with_words};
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

/// What each move is worth beyond its points, with a file of these worths and openings.
fn beyond_points(worths: Value, openings: Value, position: Value, moves: &[&str]) -> Vec<f64> {
    let file = json!({"format": 1, "rules": "standard", "turn": 100, "worths": worths, "openings": openings});
    let game = json!({"cmd": "new_game", "game": "words", "position": position});
    let (folder, script) = (Folder::new(), format!("{game}\n{{\"cmd\":\"hint\",\"top\":1000}}"));
    let events =
        run(&["--leaves-file", &folder.write("f", file.to_string())], script).quiet_events();
    let beyond = |name: &&str| {
        let is_it = |own: &&Value| own["notation"] == *name || own["move"]["letters"] == *name;
        let option = list(&events[1]["options"]).iter().find(is_it).expect(name);
        option["value"].as_f64().unwrap() - option["points"].as_f64().unwrap_or(0.0)
    };
    moves.iter().map(beyond).collect()
}

#[test]
fn a_play_pays_for_each_tile_and_hook_that_it_opens() {
    let openings = json!({
        "beside_double_letter": {"a": [1, 2]},
        "far_from_triple_word": {"a": [4, 8]},
        "hook": {"c": [16, 0], "s": [0, 32]},
        "hook_to_double_word": {"c": [64, 0]},
    });
    let position = json!({"board": board(&[]), "racks": ["aht"]});
    let values = beyond_points(json!({}), openings, position, &["8F HAT", "8G HAT"]);
    // CHAT and HATS are words. Column E leads to double words, G to double letters, H to triple words.
    assert_eq!(values, [-1.0 - 2.0 - 64.0 - 32.0, -4.0 - 8.0 - 16.0 - 32.0]);
}

#[test]
fn a_draw_is_worth_more_the_better_the_tiles_that_are_left() {
    let (worths, openings) = (json!({"?": 50}), json!({"lane": {"z": [1, 1]}}));
    let position = json!({"board": board(&[]), "racks": ["vvww"]});
    // 2 in 96 tiles are blanks now, against 2 in 100.
    assert_eq!(
        beyond_points(worths.clone(), openings.clone(), position, &["v", "vvww"]),
        [0.04, 0.16]
    );
    let position = json!({"board": board(&[]), "racks": ["vv??"]});
    assert_eq!(beyond_points(worths, openings, position, &["vv"]), [100.0 - 2.0]);
}

#[test]
fn a_play_gains_by_leaving_a_tile_in_the_bag() {
    let full = [
        "aaaaaaaabbcddde",
        "eeeeeeeeeeeffgg",
        "ghhiiiiiiiiijkl",
        "lllmmnnnnnnoooo",
        "ooooppqrrrrrrss",
        "uuuuvvwwxyyzd..",
    ];
    let mut words: Vec<_> = (0..).zip(full).map(|(y, row)| (0, y, 'a', row)).collect();
    words.push((7, 10, 'a', "t"));
    // Nine tiles are unseen, so the bag has two.
    let position = json!({"board": board(&words), "racks": ["ac"]});
    let openings = json!({"lane": {"z": [1, 1]}});
    assert_eq!(beyond_points(json!({}), openings, position, &["11G AT", "11F CAT"]), [21.0, 0.0]);
}

#[test]
fn a_q_is_worse_where_the_list_lacks_qi() {
    let keeping_q = |words| {
        let mut client = with_words(words);
        let position = json!({"board": board(&[]), "racks": ["qv"]});
        client.ok(json!({"cmd": "new_game", "game": "words", "position": position}));
        let hint = client.cmd("hint");
        let exchange = list(&hint["options"]).iter().find(|own| own["move"]["letters"] == "v");
        exchange.unwrap()["value"].as_f64().unwrap()
    };
    assert!(keeping_q("cat\ndog\n") < keeping_q("cat\ndog\nqi\n") - 2.0);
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
        ("openings", json!({"corner": {}}), "`corner`"),
        ("openings", json!({"lane": {"ab": [1, 1]}}), "give one letter"),
        ("openings", json!({"lane": {"ż": [1, 1]}}), "\"ż\""),
        ("openings", json!({"lane": {"a": [1, 1e300]}}), "not 1e300"),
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
    assert!(parse(&file)["openings"]["hook"]["a"][1].is_f64(), "{file}");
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
    for name in ["standard", "enable"] {
        let file = parse(&read(&format!("src/words/data/{name}.leaves")));
        assert!(read("src/words/data/README.md").contains(file["command"].as_str().unwrap()));
    }
}
