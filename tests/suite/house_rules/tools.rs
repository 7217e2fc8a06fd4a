//! Bots, subcommands, logs and high scores under rules that are not built in.

use serde_json::{Value, json};

use super::{jsonl, save};
use crate::arena::{number, report};
use crate::support::{Client, Folder, Pipes, digits, list, parse, read, run, run_at};

/// Rule sets as unlike the built-in ones as the format allows.
fn odd_rules() -> [Value; 4] {
    [
        json!({"name": "one_row", "rolls": 1, "rows": [{"name": "nothing", "pays": 0}]}),
        json!({
            "name": "faces_only", "dice": 6, "rolls": 5, "bonus": {"threshold": 60, "points": 1000},
            "rows": [{"name": "a", "face": 6}, {"name": "b", "face": 6}, {"name": "c", "face": 1}],
        }),
        json!({
            "name": "repeats", "saved_rolls": true, "order": "forced",
            "all_alike": {"row": "triple", "again": "repeat", "extra": 10},
            "rows": [
                {"name": "triple", "needs": "aaa", "pays": "matched"},
                {"name": "twos", "face": 2},
                {"name": "run", "needs": ["123", "456"], "pays": 20},
            ],
        }),
        json!({
            "name": "jokers", "dice": 6, "rolls": 4, "saved_rolls": true,
            "bonus": {"threshold": 20, "points": 15},
            "all_alike": {"row": "many", "again": "forced_joker", "extra": 100},
            "rows": [
                {"name": "many", "needs": "aaaa", "pays": 25},
                {"name": "fives", "face": 5},
                {"name": "sixes and a pair", "needs": "66aa", "pays": "matched", "plus": 5},
                {"name": "threes", "face": 3},
            ],
        }),
    ]
}

#[test]
fn every_bot_finishes_a_game_and_its_log_replays_without_the_rules() {
    let bots = Client::default().cmd("hello")["games"]["dice"]["bots"].take();
    let players: Vec<_> = list(&bots).iter().map(|bot| json!({"bot": bot})).collect();
    for rules in odd_rules() {
        let mut client =
            Client::start(json!({"rules": rules, "players": players, "script": vec![5; 90]}));
        assert_eq!(client.state["end_reason"], "cards_full");
        let log = client.log();
        assert_eq!((&log[0]["format"], &log[0]["rules"]), (&json!(2), &rules["name"]));
        let replayed = run(&["replay", "-"], jsonl(&log)).quiet_events();
        assert_eq!(replayed[replayed.len() - 1]["state"], client.state);
    }
}

#[test]
fn a_log_keeps_its_rules_in_an_engine_that_has_others_of_that_name() {
    let [.., ours] = odd_rules();
    let mut client = Client::start(json!({"rules": ours, "players": [{}, {"bot": "optimal"}]}));
    client.score("many");
    let folder = Folder::new();
    let other = save(&folder, &json!({"name": ours["name"], "extends": "yacht"}));
    for args in [&[][..], &["--rules-file", &other]] {
        let mut engine = Pipes::open(args);
        let loaded = engine.send(&json!({"cmd": "load", "lines": client.log()}));
        assert_eq!(loaded["state"], client.state);
        assert_eq!(engine.send(&json!({"cmd": "hint"})), client.cmd("hint"));
    }
}

#[test]
fn optimal_games_land_on_the_solved_value() {
    for rules in &odd_rules()[1..] {
        let folder = Folder::new();
        let flags = [rules["name"].as_str().unwrap(), "--rules-file", &save(&folder, rules)];
        let solved = report("solve --rules", &flags);
        let played = report("simulate --bot optimal --games 900 --seed 1 --rules", &flags);
        assert_eq!(played["optimal"], solved["expected"]);
        let error = number(&played["mean"]) - number(&solved["expected"]);
        assert!(error.abs() < 4.0 * number(&played["sd"]) / 30.0, "{played}");
    }
}

#[test]
fn the_logs_of_a_match_are_reviewed_without_the_rule_file() {
    for rules in &odd_rules()[1..] {
        let folder = Folder::new();
        let (file, logs) = (save(&folder, rules), folder.path("logs"));
        let (name, logs) = (rules["name"].as_str().unwrap(), logs.to_str().unwrap());
        let played = report(
            "match --player optimal --player random --games 20 --seed 1 --rules",
            &[name, "--rules-file", &file, "--log-dir", logs],
        );
        let lost = |player: usize| number(&played["players"][player]["points_lost"]);
        assert!(lost(0) == 0.0 && lost(1) > 5.0, "{played}");
        let review = report("review", &[logs]);
        assert_eq!(list(&review["games"]).len(), 20);
        for player in list(&review["games"]).iter().flat_map(|game| list(&game["players"])) {
            let sum = number(&player["start"]) + number(&player["luck"]) - number(&player["loss"]);
            assert!((sum - number(&player["total"])).abs() < 1e-6, "{player}");
            assert_eq!(player["start"], played["optimal"]);
        }
    }
}

#[test]
fn labels_and_names_are_text_wherever_they_are_shown() {
    let rules = json!({"name": "<i>ours", "rows": [
        {"name": "<u>", "label": "<script>alert(1)</script>", "face": 1},
        {"name": "wipe", "label": "\u{1b}[2J\u{9b}2J\rwiped", "pays": "all"},
    ]});
    let mut client = Client::start(json!({"rules": rules}));
    assert_eq!(client.cmd("rules")["rows"][1]["label"], rules["rows"][1]["label"]);
    client.finish();
    let log = jsonl(&client.log());
    let page = run(&["print", "-", "--html"], &log).stdout;
    assert!(page.contains("&lt;script&gt;alert(1)&lt;/script&gt;"), "{page}");
    assert!(!["<script", "<i>", "<u>"].iter().any(|markup| page.contains(markup)), "{page}");

    let folder = Folder::new();
    let file = folder.write("ours.json", rules.to_string());
    let named = ["--rules-file", &file, "--rules", "<i>ours"];
    for args in [
        vec!["print", "-"],
        vec!["review", "-"],
        [&["demo", "--seed", "1"][..], &named].concat(),
        [&["simulate", "--bot", "easy", "--games", "5"][..], &named].concat(),
    ] {
        let shown = run(&args, &log).stdout;
        assert!(shown.contains("wipe"), "{args:?}: {shown}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{args:?}: {shown:?}");
    }
}

#[test]
fn high_scores_go_by_what_the_rules_say_and_not_by_their_name() {
    let rules = |name: &str, label: &str, pays: u32| json!({"name": name, "rows": [{"name": "gift", "label": label, "pays": pays}]});
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    for rules in [
        rules("ours", "Gift", 10),
        rules("ours", "Gift", 20),
        rules("ours", "Present", 10),
        rules("kiriki", "Gift", 999),
    ] {
        engine.send(&json!({"cmd": "new_game", "rules": rules, "ranked": true}));
        assert_eq!(
            engine.send(&json!({"cmd": "score", "row": "gift"}))["ranks"][0]["stored"],
            true
        );
    }
    let totals = |event: &Value| -> Vec<f64> {
        list(&event["entries"]).iter().map(|entry| number(&entry["total"])).collect()
    };
    let ask = |rules: Value| json!({"cmd": "high_scores", "game": "dice", "rules": rules});
    assert_eq!(totals(&engine.send(&ask(rules("ours", "Any", 10)))), [10.0, 10.0]);
    assert_eq!(totals(&engine.send(&ask(rules("ours", "Any", 20)))), [20.0]);

    let file = save(&home, &rules("ours", "Any", 20));
    let asked = jsonl(&[ask(json!("ours")), ask(json!("kiriki"))]);
    let events = run_at(&home, &["--rules-file", &file], asked).quiet_events();
    assert_eq!(events.iter().map(totals).collect::<Vec<_>>(), [vec![20.0], vec![]]);
}

#[test]
fn the_house_rule_in_the_manual_does_what_it_says() {
    let page = read("docs/house-rules.md");
    let text = page.split("```json\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(text.lines().count(), 5);
    let folder = Folder::new();
    let file = folder.write("ours.json", text);
    let name = parse(text)["name"].take();
    let solved = report("solve --rules-file", &[&file, "--rules", name.as_str().unwrap()]);
    assert!(page.contains(&format!("{:.2}", number(&solved["expected"]))), "{solved}");
}

#[test]
fn a_seed_keeps_the_six_dice_in_the_manual() {
    let rules =
        json!({"name": "long", "dice": 6, "rolls": 5, "rows": [{"name": "ones", "face": 1}]});
    let mut client = Client::start(json!({"rules": rules, "seed": 42}));
    let mut rolls = vec![digits(&client.state["dice"])];
    rolls.extend((1..5).map(|_| digits(&client.cmd("roll")["state"]["dice"])));
    assert!(read("docs/seeds.md").contains(&format!("`{}`", rolls.join(" "))), "{rolls:?}");
}
