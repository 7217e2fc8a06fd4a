//! Hints, and the computers that follow them.

use serde_json::{Value, json};

use super::{Folder, board, place, start, start_at};
use crate::support::{Client, list, parse, run};

fn options(client: &mut Client, mut question: Value) -> Vec<Value> {
    question["cmd"] = json!("hint");
    list(&client.ok(question)["options"]).to_vec()
}

fn values(options: &[Value]) -> Vec<f64> {
    options.iter().map(|option| option["value"].as_f64().unwrap()).collect()
}

fn win_rate(players: [&str; 2], flags: &[&str]) -> f64 {
    let [first, second] = players;
    let command = ["match", "--game", "words", "--seed", "1", "--json"];
    let command = [&command[..], &["--player", first, "--player", second], flags].concat();
    parse(&run(&command, "").stdout)["players"][0]["win_rate"].as_f64().unwrap()
}

#[test]
fn a_hint_ranks_just_the_legal_moves_and_a_short_one_is_its_start() {
    let mut client = start_at(board(&[(7, 7, 'a', "cat")]), &["eeqstt?", "a"], json!({}));
    let all = options(&mut client, json!({"top": 100_000}));
    let sorted = |entries: &[Value]| {
        let mut moves: Vec<_> = entries.iter().map(|entry| entry["move"].to_string()).collect();
        moves.sort();
        moves
    };
    assert_eq!(sorted(&all), sorted(list(&client.cmd("moves")["moves"])));
    assert!(values(&all).is_sorted_by(|a, b| a >= b));
    for top in [1, 2, 10, 500] {
        assert_eq!(options(&mut client, json!({"top": top})), all[..top]);
    }
    assert_eq!(client.cmd("hint")["exact"], false);
}

#[test]
fn a_hint_keeps_a_blank_and_gives_up_a_bad_rack() {
    let mut client = start_at(board(&[(7, 7, 'a', "cat")]), &["hjvvww?", "a"], json!({}));
    assert_eq!(client.cmd("hint")["best"]["blanks"].as_array().map_or(0, Vec::len), 0);
    let mut client = start_at(board(&[]), &["iiiuuuv", "a"], json!({}));
    assert_eq!(client.cmd("hint")["best"]["cmd"], "exchange");
}

#[test]
fn leaves_do_no_harm_on_a_board_that_fills_before_the_bag_is_empty() {
    let rate = win_rate(["static", "greedy"], &["--rules", "small", "--games", "1000"]);
    assert!(rate > 0.5, "{rate}");
}

#[test]
fn a_hint_to_win_gives_chances_that_follow_the_lead_and_ignore_what_is_hidden() {
    let ask = |other_rack: &str, lead: i64, seed: u64| {
        let position = json!({"board": board(&[(7, 7, 'a', "cat")]), "racks": ["aeghlor", other_rack], "totals": [lead, 0]});
        let mut client = start(json!({"seed": seed, "players": [{}, {}], "position": position}));
        let hint = client.ok(json!({"cmd": "hint", "objective": "win", "effort": 1, "top": 4}));
        assert_eq!((&hint["objective"], &hint["exact"]), (&json!("win"), &json!(false)));
        list(&hint["options"]).to_vec()
    };
    assert_eq!(ask("qzxjkvv", 0, 1), ask("ersat??", 0, 2));
    let [behind, level, ahead] = [-200, 0, 200].map(|lead| values(&ask("aaaaaaa", lead, 1)));
    assert!(level.len() == 4 && level.is_sorted_by(|a, b| a >= b));
    assert!(behind[0] < 0.15 && (0.4..0.75).contains(&level[0]) && ahead[0] > 0.9, "{level:?}");
}

#[test]
fn a_hint_to_win_starts_with_a_challenge_that_would_succeed() {
    let mut client = start_at(board(&[]), &["zxqaaaa", "eeiinst"], json!({"challenges": true}));
    client.ok(place(7, 7, 'a', "zxq"));
    let found = options(&mut client, json!({"objective": "win", "effort": 1}));
    assert_eq!(found[0]["move"]["cmd"], "challenge");
    assert!(values(&found).is_sorted_by(|a, b| a >= b));
}

#[test]
fn what_does_not_apply_to_words_is_refused_and_costs_no_hint() {
    let mut client = start(json!({}));
    client.refused(json!({"cmd": "hint", "objective": "target", "target": 400}), "wrong_game");
    assert_eq!(client.player(0)["assisted"], false);
    let players = json!([{}, {"bot": "static", "effort": 2}]);
    let refusal = client.send(&json!({"cmd": "new_game", "game": "words", "players": players}));
    assert!(refusal["message"].as_str().unwrap().contains("effort is for"), "{refusal}");
}

#[test]
fn champions_finish_any_table_the_same_way_twice_and_keep_their_handicap() {
    for (seats, rules) in [(2, "standard"), (4, "standard"), (3, "small")] {
        let champion = json!({"bot": "champion", "effort": 1, "max_len": 4});
        let mut players = vec![json!({"bot": "static"}); seats];
        players[0] = champion;
        let game = json!({"cmd": "new_game", "game": "words", "rules": rules, "seed": 3, "players": players, "challenges": true});
        let mut client = Client::default();
        let played = client.ok(game.clone());
        assert_eq!(played["state"]["over"], true);
        let own = list(&played["steps"]).iter().filter(|step| step["seat"] == 0);
        let words: Vec<_> = own.filter_map(|step| step["move"]["word"].as_str()).collect();
        assert!(!words.is_empty() && words.iter().all(|word| word.len() <= 4), "{words:?}");
        assert_eq!(client.log()[0]["players"][0]["effort"], 1);
        assert_eq!(client.ok(game), played);
    }
}

#[test]
fn static_beats_greedy_with_trained_leaves() {
    assert!(win_rate(["static", "greedy"], &["--games", "600"]) > 0.6);
}

#[test]
fn a_longer_list_does_not_change_the_hint_to_win() {
    let mut client = start_at(board(&[(7, 7, 'a', "cat")]), &["aeghlor", "a"], json!({}));
    let mut ask = |top| options(&mut client, json!({"objective": "win", "effort": 1, "top": top}));
    assert_eq!(ask(2), ask(50)[..2]);
}

#[test]
fn a_run_gives_its_effort_to_the_champion() {
    let folder = Folder::new();
    let logs = folder.path("logs");
    let command = "match --game words --rules small --player champion --player static --games 1";
    let flags = ["--effort", "2", "--log-dir", logs.to_str().unwrap()];
    assert_eq!(run(&command.split(' ').chain(flags).collect::<Vec<_>>(), "").code, Some(0));
    let log = std::fs::read_to_string(logs.join("game-000000.jsonl")).unwrap();
    let players = parse(log.lines().next().unwrap())["players"].take();
    assert_eq!((&players[0]["effort"], &players[1]["effort"]), (&json!(2), &Value::Null));
    assert_eq!(run(&["replay", "-"], log).code, Some(0));
}
