//! Reading and printing rule files.

use serde_json::{Value, json};

use super::{jsonl, printed, save};
use crate::support::{
    Client, Folder, assert_valid, list, parse, project_file, read, run, run_at, utf16,
};

#[test]
fn the_fixtures_are_the_built_in_rule_sets() {
    for name in ["yacht", "yatzy_forced", "yatzy_saved", "maxi_yatzy"] {
        let mut file = parse(&read(&format!("fixtures/dice/rules/{name}.json")));
        file["name"] = json!("copy");
        let mut copy = printed(&["copy", "--rules-file", &save(&Folder::new(), &file)]);
        copy["name"] = json!(name);
        assert_eq!(copy, printed(&[name]));
    }
}

/// The events of a game of computers, and of hints at its end, without the rule set's name.
fn play_through(name: &str, file: &str, alike: usize) -> String {
    let script: Vec<_> = [vec![4; 3 * alike], vec![2; alike], vec![6; 2 * alike]].concat();
    let players = json!([{"bot": "greedy"}, {"bot": "medium"}]);
    let start =
        json!({"cmd": "new_game", "seed": 3, "rules": name, "script": script, "players": players});
    let played = run(&["--rules-file", file], jsonl(&[start, json!({"cmd": "rules"})]));
    let mut card = played.quiet_events()[0]["state"]["players"][0]["card"].take();
    card.as_object_mut().unwrap().values_mut().rev().take(4).for_each(|row| drop(row.take()));
    let late = [
        json!({"cmd": "new_game", "seed": 3, "rules": name, "position": {"cards": [card]}}),
        json!({"cmd": "hint"}),
    ];
    let hinted = run(&["--rules-file", file], jsonl(&late));
    assert_eq!(hinted.quiet_events()[1]["exact"], true);
    (played.stdout + &hinted.stdout).replace(&format!(r#""rules":"{name}""#), "")
}

#[test]
fn each_built_in_set_fits_the_schema_and_plays_the_same_from_its_file() {
    let schema = jsonschema::draft7::new(&parse(&run(&["schema", "rules"], "").stdout)).unwrap();
    let hello = Client::default().cmd("hello");
    let names = list(&hello["games"]["dice"]["rules"]);
    assert!(names.len() >= 9);
    for name in names.iter().map(|name| name.as_str().unwrap()) {
        let (folder, mut rules) = (Folder::new(), printed(&[name]));
        assert_valid(&schema, &rules);
        rules["name"] = json!("copy");
        let (file, dice) = (save(&folder, &rules), rules["dice"].as_u64().unwrap_or(5) as usize);
        assert_eq!(printed(&["copy", "--rules-file", &file]), rules);
        assert_eq!(play_through("copy", &file, dice), play_through(name, &file, dice));
    }
    assert!(!schema.is_valid(&json!({"name": "x", "extends": "yatzy", "roll": 4})));
    assert!(!schema.is_valid(&json!({"name": "x", "extends": "yatzy", "dice": 7})));
}

#[test]
fn extends_replaces_fields_and_rows_and_adds_new_rows_at_the_end() {
    let folder = Folder::new();
    let rows =
        json!([{"name": "evens", "needs": "246", "pays": 12}, {"name": "chance", "pays": 9}]);
    let first = json!({"name": "first", "extends": "yacht", "rolls": 4, "rows": rows});
    let second =
        json!({"name": "second", "extends": "first", "bonus": {"threshold": 63, "points": 0}});
    let args = ["--rules-file", &save(&folder, &first), "--rules-file", &save(&folder, &second)];
    let commands = [
        json!({"cmd": "new_game", "seed": 1, "rules": "second", "script": [2, 4, 6, 6, 6]}),
        json!({"cmd": "rules"}),
    ];
    let events = run(&args, jsonl(&commands)).quiet_events();
    let (state, rules) = (&events[0]["state"], &events[1]);
    assert_eq!(
        [&state["open"]["evens"], &state["open"]["chance"], &state["rolls_left"]],
        [12, 9, 3]
    );
    assert_eq!([&rules["rows"][6]["name"], &rules["rows"][12]["name"]], ["chance", "evens"]);
    assert_eq!([&rules["bonus"], &rules["bonus_threshold"], &rules["rolls"]], [0, 0, 4]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let path = project_file("fixtures/dice/rules/maxi_yatzy_plain.json");
    let expected = printed(&["maxi_yatzy_plain", "--rules-file", path.to_str().unwrap()]);
    let text = std::fs::read_to_string(path).unwrap();
    for bytes in [
        utf16(&text),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replacen('{', r#"{"$schema": "rules.schema.json", "order": null,"#, 1).into(),
    ] {
        let folder = Folder::new();
        let file = folder.write("rules.json", bytes);
        assert_eq!(printed(&["maxi_yatzy_plain", "--rules-file", &file]), expected);
    }
}

#[test]
fn a_wrong_file_gets_its_line_the_cause_and_the_fix() {
    let folder = Folder::new();
    let mut transcript = String::new();
    for text in read("fixtures/dice/rules/wrong.txt").split("\n\n") {
        let file = folder.write("house.json", text);
        let refused = run_at(&folder, &["--rules-file", &file], "");
        assert_eq!((refused.code, refused.stdout.as_str()), (Some(1), ""), "{text}");
        assert!(refused.stderr.contains(&format!("{file}:")), "{}", refused.stderr);
        transcript += &format!("{}\n{}", text.trim(), refused.stderr.replace(&file, "house.json"));
        if let Ok(rules @ Value::Object(_)) = serde_json::from_str(text) {
            let line = format!(r#"{{"cmd":"new_game","rules":{}}}"#, text.replace('\n', " "));
            let event = parse(&Client::default().engine.answer(&line));
            assert_eq!([&event["code"], &event["field"]], ["invalid_rules", "rules"], "{rules}");
            transcript += &format!("inline, at {}\n", event["path"]);
        }
        transcript += "\n";
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn two_files_cannot_share_a_name() {
    let folder = Folder::new();
    let [first, second] = [("a.json", "yacht"), ("b.json", "yatzy")].map(|(file, base)| {
        folder.write(file, json!({"name": "ours", "extends": base}).to_string())
    });
    let refused = run(&["--rules-file", &first, "--rules-file", &second], "");
    assert!(refused.code == Some(1) && refused.stderr.contains("\"ours\""), "{}", refused.stderr);
}
