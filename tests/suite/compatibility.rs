//! What earlier releases wrote must still be read. See `docs/compatibility.md`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Client, Pipes, list, parse, parse_lines, project_file, read, run};

fn released_file(name: &str) -> String {
    project_file("releases/0.1.0/files").join(name).to_str().unwrap().into()
}

#[test]
fn every_frozen_log_replays_and_loads_and_each_rule_set_has_one() {
    let files =
        project_file("fixtures/logs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut frozen = BTreeSet::new();
    for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")) {
        let events = run(&["replay", path.to_str().unwrap()], "").quiet_events();
        let lines = parse_lines(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(events.len(), lines.iter().filter(|line| line["type"] != "end").count());
        let mut client = Client::default();
        client.ok(json!({"cmd": "load", "lines": lines}));
        assert_eq!(client.state, events[events.len() - 1]["state"], "{}", path.display());
        // The header of a game from GCG gains the engine's word list.
        let first = usize::from(lines[0]["recorded"].is_array());
        assert_eq!(client.log()[first..], lines[first..], "{}", path.display());
        if client.state["over"] == true {
            frozen.insert(lines[0]["rules"].to_string());
        }
    }
    let games = Client::default().cmd("hello")["games"].clone();
    let offered = games.as_object().unwrap().values().flat_map(|game| list(&game["rules"]));
    let lacking: Vec<_> = offered.filter(|name| !frozen.contains(&name.to_string())).collect();
    assert!(lacking.is_empty(), "no frozen log: {lacking:?}");
}

#[test]
fn a_released_file_of_leaves_gives_each_leave_the_sum_of_its_groups() {
    let worths = parse(&read("releases/0.1.0/files/standard.leaves"))["worths"].take();
    let worth = |kept: &[char]| -> f64 {
        let parts = (1_u32..1 << kept.len()).filter(|part| part.count_ones() <= 3);
        let group = |part: u32| -> String {
            (0..kept.len()).filter(|slot| part >> slot & 1 == 1).map(|slot| kept[slot]).collect()
        };
        parts.filter_map(|part| worths[group(part)].as_f64()).sum()
    };
    let mut engine = Pipes::open(&["--leaves-file", &released_file("standard.leaves")]);
    let mut checked = 0;
    for seed in 38..=42 {
        engine.send(&json!({"cmd": "new_game", "game": "words", "seed": seed}));
        // Thousands of options take too long to hold against the schema.
        engine.write(b"{\"cmd\":\"hint\",\"top\":100000}\n");
        let hint = parse(&engine.line());
        for option in list(&hint["options"]) {
            let Some(given_up) = option["move"]["letters"].as_str() else { continue };
            let rack = hint["state"]["rack"].as_str().unwrap().to_string();
            let kept = given_up.chars().fold(rack, |rack, tile| rack.replacen(tile, "", 1));
            let expected = worth(&kept.chars().collect::<Vec<_>>());
            assert!(
                (option["value"].as_f64().unwrap() - expected).abs() < 1e-6,
                "{kept}: {option}"
            );
            checked += usize::from(expected != 0.0);
        }
    }
    assert!(checked > 300, "{checked}");
}

#[cfg(unix)]
mod at_the_table {
    use std::fs;

    use serde_json::Value;

    use super::*;
    use crate::support::{Folder, run_at};
    use crate::table::terminal::Terminal;

    const CONTROL_N: &str = "\x0e";

    fn home_with(name: &str, place: &str) -> Folder {
        let home = Folder::new();
        fs::create_dir(home.path("saves")).unwrap();
        fs::copy(released_file(name), home.path(place)).unwrap();
        home
    }

    /// The header of the game that the table starts on leaving its demo.
    fn first_game(flags: &[&str]) -> Value {
        let home = home_with("settings.toml", "settings.toml");
        let mut table = Terminal::open(&home, &[&["play"], flags].concat());
        table.wait_for("Demo");
        table.send(CONTROL_N);
        table.wait_for("Ranked");
        let saves = home.path("saves").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let mut logs = saves.filter(|path| path.extension().unwrap() == "jsonl");
        parse_lines(&fs::read_to_string(logs.next().unwrap()).unwrap()).remove(0)
    }

    #[test]
    fn released_settings_seat_the_same_games() {
        let seats = |header: &Value, field: &str| -> Value {
            list(&header["players"]).iter().map(|seat| seat[field].clone()).collect()
        };
        let words = first_game(&[]);
        assert_eq!(
            json!([words["rules"], words["lexicon"]["name"], words["challenges"]]),
            json!(["small", "english", true])
        );
        assert_eq!(seats(&words, "name"), json!(["Zoë", "Pupil", "Master", "Computer 4"]));
        assert_eq!(
            list(&seats(&words, "bot"))[..3],
            [json!(null), json!("greedy"), json!("champion")]
        );
        let (pupil, master) = (&words["players"][1], &words["players"][2]);
        assert_eq!(
            json!([pupil["min_len"], pupil["max_len"], pupil["profitability"], master["effort"]]),
            json!([3, 5, 30, 1])
        );

        let dice = first_game(&["--game", "dice"]);
        assert_eq!(json!([dice["rules"], dice["players"][1]["bot"]]), json!(["yatzy", "greedy"]));
        assert_eq!(seats(&dice, "name"), json!(["Ada", "Robot", "Computer 3"]));
    }

    #[test]
    fn released_settings_give_the_same_look() {
        let home = home_with("settings.toml", "settings.toml");
        let log = released_file("000001-dice-ranked.jsonl");
        let page =
            |flags: &[&str]| run_at(&home, &[&["print", "--html", &log], flags].concat(), "");
        let background = |flags: &[&str]| {
            let table = Terminal::open(&home, &[&["play", "--replay", &log], flags].concat());
            table.screen.screen().cell(0, 0).unwrap().bgcolor()
        };
        let sizes = ["--font-size", "14", "--row-height", "26"];
        assert!(page(&[]).stdout.contains("Robot"), "{}", page(&[]).stderr);
        assert_eq!(page(&[]).stdout, page(&sizes).stdout);
        assert_eq!(background(&[]), background(&["--theme", "paper"]));
        assert_ne!(background(&[]), background(&["--theme", "felt"]));
    }

    /// Plays a saved game to its end, with `key` for each move. Returns its high score.
    fn finish(save: &str, shown: &[&str], key: &str) -> Value {
        let home = home_with(save, &format!("saves/{save}"));
        let mut table = Terminal::open(&home, &["play", "--resume"]);
        let screen = table.text();
        assert!(shown.iter().all(|text| screen.contains(text)), "{screen}");
        assert!(screen.contains("Ranked"), "{screen}");
        assert!((0..50).any(|_| table.press(key).contains("Game over")), "{}", table.text());
        let scores = parse(&run_at(&home, &["scores", "--json"], "").stdout);
        let [entry] = list(&scores["entries"]) else { panic!("{scores}") };
        json!([entry["rules"], entry["name"], entry["total"]])
    }

    #[test]
    fn a_released_ranked_game_resumes_and_enters_the_high_scores() {
        let dice = finish("000001-dice-ranked.jsonl", &["124", "82", "1 left"], "\r");
        assert_eq!(dice, json!(["yahtzee", "Ada", 124]));
        // She has only passed, so she loses the 12 points of her rack.
        let words = finish("000002-words-ranked.jsonl", &["37", "omlah"], ".");
        assert_eq!(words, json!(["small", "Zoë", -12]));
    }
}
