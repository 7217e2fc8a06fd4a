//! What a GUI does between moves: the move guard, `redo`, `resign`, `tables`, and records as text.

use serde_json::{Value, json};

use crate::support::{Client, Folder, Pipes, list, parse_lines, read, run, run_at};

fn callers(game: &str, seats: usize) -> Client {
    Client::start(json!({"game": game, "players": vec![json!({}); seats]}))
}

fn play_best(client: &mut Client) -> Value {
    let best = client.cmd("hint")["best"].clone();
    client.ok(best)
}

/// Both forms of the table's log give the same game back. Returns the log's format.
fn check_log_loads(client: &mut Client) -> Value {
    let (lines, mut other) = (client.log(), Client::default());
    let text = client.ok(json!({"cmd": "log", "format": "log"}))["text"].clone();
    assert_eq!(parse_lines(text.as_str().unwrap()), lines);
    for load in [json!({"cmd": "load", "lines": lines}), json!({"cmd": "load", "text": text})] {
        assert_eq!(other.ok(load)["state"], client.state);
        assert_eq!(other.log(), lines);
    }
    lines[0]["format"].clone()
}

#[test]
fn a_guarded_move_that_comes_twice_is_made_once() {
    for (game, action) in [("dice", "roll"), ("words", "pass")] {
        let mut client = callers(game, 2);
        for cmd in [action, "undo", "redo"] {
            let guarded = json!({"cmd": cmd, "seat": client.state["seat"], "moves_made": client.state["moves_made"]});
            client.ok(guarded.clone());
            assert_eq!(client.refused(guarded, "stale_move")["field"], "moves_made");
        }
        let other = 1 - client.state["seat"].as_u64().unwrap();
        assert_eq!(
            client.refused(json!({"cmd": action, "seat": other}), "stale_move")["field"],
            "seat"
        );
    }
}

#[test]
fn redo_brings_back_what_each_undo_took_until_another_move_is_made() {
    for game in ["dice", "words"] {
        let mut client = Client::start(json!({"game": game, "players": [{}, {"bot": "random"}]}));
        let played: Vec<_> = (0..4).map(|_| play_best(&mut client)).collect();
        (0..4).for_each(|_| drop(client.cmd("undo")));
        for event in &played[..3] {
            let redone = client.cmd("redo");
            assert_eq!((&redone["steps"], &redone["state"]), (&event["steps"], &event["state"]));
            assert_eq!(redone["moves"], list(&event["steps"]).len());
        }
        assert_eq!(check_log_loads(&mut client), 1);
        play_best(&mut client);
        client.refused(json!({"cmd": "redo"}), "nothing_to_redo");
    }
}

#[test]
fn the_others_play_on_after_a_resignation_and_one_left_alone_wins() {
    for game in ["dice", "words"] {
        let mut client = callers(game, 3);
        while client.state["seat"] == 0 {
            play_best(&mut client);
        }
        assert_eq!(client.cmd("resign")["steps"][0]["seat"], 1);
        assert_eq!(
            (&client.state["seat"], &client.player(1)["resigned"]),
            (&json!(2), &json!(true))
        );
        for _ in 0..8 {
            assert_ne!(play_best(&mut client)["state"]["seat"], 1);
        }
        client.ok(json!({"cmd": "hint", "objective": "win", "effort": 1}));
        client.refused(json!({"cmd": "resign", "seat": 1}), "already_resigned");

        let before = client.state.clone();
        let leader = if client.player(0)["total"].as_i64() > client.player(2)["total"].as_i64() {
            0
        } else {
            2
        };
        client.ok(json!({"cmd": "resign", "seat": leader}));
        assert_eq!(
            (&client.state["end_reason"], &client.state["winners"]),
            (&json!("resigned"), &json!([2 - leader]))
        );
        assert_eq!(check_log_loads(&mut client), 2);
        client.refused(json!({"cmd": "resign", "seat": 2 - leader}), "game_over");
        assert_eq!(client.cmd("undo")["state"], before);
    }
}

#[test]
fn computers_finish_the_game_that_their_caller_leaves() {
    for (game, bot) in [("dice", "champion"), ("words", "static")] {
        let mut client =
            Client::start(json!({"game": game, "players": [{}, {"bot": bot}, {"bot": bot}]}));
        assert!(list(&client.cmd("resign")["steps"]).len() > 10);
        assert_ne!(client.state["end_reason"], "resigned");
        assert!(!list(&client.state["winners"]).contains(&json!(0)));
        assert_eq!(client.player(0)["total"], 0);
        check_log_loads(&mut client);
    }
    let mut alone = callers("dice", 1);
    assert_eq!(alone.cmd("resign")["state"]["winners"], json!([]));
    assert_eq!(alone.state["open"], json!({}));
}

#[test]
fn a_ranked_resignation_is_a_stored_loss_and_no_computer_can_be_made_to_resign() {
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    engine.send(&json!({"cmd": "new_game", "game": "words", "ranked": true}));
    assert_eq!(engine.send(&json!({"cmd": "resign", "seat": 1}))["code"], "not_while_ranked");
    assert_eq!(engine.send(&json!({"cmd": "resign"}))["ranks"][0]["stored"], true);
    let players = engine.send(&json!({"cmd": "players"}));
    assert!(players.get("ranks").is_none());
    let wins =
        list(&players["players"]).iter().map(|own| (own["computer"] == true, own["wins"] == 1));
    assert_eq!(wins.collect::<Vec<_>>(), [(false, false), (true, true)]);
    assert_eq!(engine.send(&json!({"cmd": "high_scores", "game": "words"}))["entries"], json!([]));
}

#[test]
fn a_log_on_disk_names_format_2_once_it_needs_it() {
    let home = Folder::new();
    let commands = "{\"cmd\":\"new_game\",\"players\":[{},{}]}\n{\"cmd\":\"roll\"}\n{\"cmd\":\"resign\"}\n{\"cmd\":\"log\"}";
    let events =
        run_at(&home, &["--log-dir", home.path("").to_str().unwrap()], commands).quiet_events();
    let file = home.path("000001-main.jsonl");
    let lines = parse_lines(&std::fs::read_to_string(&file).unwrap());
    assert_eq!((&lines[0]["format"], &lines[..]), (&json!(2), list(&events[3]["lines"])));
    assert_eq!(run(&["replay", file.to_str().unwrap()], "").quiet_events()[2]["event"], "resigned");
    assert!(
        run(&["print", file.to_str().unwrap()], "").stdout.contains("Player 2 wins by resignation")
    );
}

#[test]
fn tables_lists_each_by_name() {
    let mut client = Client::default();
    assert_eq!(client.cmd("tables")["tables"], json!([]));
    client.ok(
        json!({"cmd": "new_game", "table": "z", "rules": "yatzy", "players": [{"bot": "greedy"}]}),
    );
    client.ok(json!({"cmd": "new_game", "game": "words"}));
    let tables = json!([
        {"table": "main", "game": "words", "rules": "standard", "over": false},
        {"table": "z", "game": "dice", "rules": "yatzy", "over": true},
    ]);
    assert_eq!(client.cmd("tables")["tables"], tables);
}

#[test]
fn another_seed_keeps_the_position_and_deals_what_follows_anew() {
    for game in ["dice", "words"] {
        let mut client = callers(game, 2);
        (0..3).for_each(|_| drop(play_best(&mut client)));
        let (lines, position) = (client.log(), client.state.clone());
        let mut follows = |seed: Value| {
            assert_eq!(
                client.ok(json!({"cmd": "load", "lines": lines, "seed": seed}))["state"],
                position
            );
            let steps: Vec<_> = (0..4).map(|_| play_best(&mut client)["steps"].clone()).collect();
            // Back past the new seed, and forward again.
            (0..6).for_each(|_| drop(client.cmd("undo")));
            let redone: Vec<_> = (0..6).map(|_| client.cmd("redo")["steps"].clone()).collect();
            assert_eq!(redone[2..], steps);
            assert_eq!(check_log_loads(&mut client), if seed.is_null() { 1 } else { 2 });
            steps
        };
        let [own, seven, again, eight] =
            [Value::Null, json!(7), json!("7"), json!(8)].map(&mut follows);
        assert!(seven == again && seven != own && seven != eight);
        if game == "words" {
            let gcg = client.ok(json!({"cmd": "log", "format": "gcg"}))["text"].clone();
            let board = client.state["board"].clone();
            assert_eq!(client.ok(json!({"cmd": "load", "text": gcg}))["state"]["board"], board);
        }
    }
}

#[test]
fn other_players_take_over_a_loaded_game() {
    let mut client = Client::start(json!({"players": [{"name": "Ada"}, {"bot": "greedy"}]}));
    client.cmd("hint");
    client.score("chance");
    client.cmd("undo");
    client.score("ones");
    let (lines, players) = (client.log(), json!([{"bot": "optimal"}, {"name": "Bo"}]));
    client.ok(json!({"cmd": "load", "lines": lines, "players": players}));
    assert_eq!([&client.player(0)["name"], &client.player(1)["name"]], ["Computer 1", "Bo"]);
    client.refused(json!({"cmd": "roll"}), "not_your_turn");
    client.cmd("step");
    assert_eq!(check_log_loads(&mut client), 1);
    client.refused(json!({"cmd": "load", "lines": lines, "players": [{}]}), "invalid_players");
}

#[test]
fn the_racks_that_a_record_lacks_are_dealt_for_a_seed_or_a_computer() {
    let mut client = Client::start(json!({"game": "words", "players": [{}, {"bot": "static"}]}));
    play_best(&mut client);
    let gcg = json!({"cmd": "log", "format": "gcg"});
    let (text, own_rack) = (client.ok(gcg.clone())["text"].clone(), client.state["rack"].clone());
    let mut racks = Vec::new();
    for (seed, bot) in
        [(None, None), (Some(7), None), (Some(8), Some("static")), (None, Some("static"))]
    {
        let players = json!([{}, {"bot": bot}]);
        let loaded =
            client.ok(json!({"cmd": "load", "text": text, "players": players, "seed": seed}));
        assert_eq!(loaded["warning"].is_string(), seed.is_none() && bot.is_some(), "{loaded}");
        assert_eq!(client.state["rack"], own_rack);
        racks.push(client.ok(json!({"cmd": "state", "view": 1}))["state"]["rack"].clone());
        if bot.is_some() {
            assert_eq!(play_best(&mut client)["steps"][1]["move"]["cmd"], "place");
            let written = client.ok(gcg.clone())["text"].clone();
            assert_eq!(written.as_str().unwrap().matches("#rack").count(), 1, "{written}");
        }
        check_log_loads(&mut client);
    }
    let sizes: Vec<_> = racks.iter().map(|rack| rack.as_str().unwrap().len()).collect();
    assert!(sizes[0] < 7 && sizes[1..] == [7; 3] && racks[1] != racks[2], "{racks:?}");
}

#[test]
fn a_record_loads_as_its_file_has_it_and_says_what_is_wrong_with_it() {
    let mut client = Client::default();
    let loaded = client.ok(json!({"cmd": "load", "text": read("fixtures/words/misscored.gcg")}));
    assert!(
        loaded["warning"].as_str().unwrap().starts_with("line 4: points: expected 10, found 11")
    );
    let text = client.ok(json!({"cmd": "log", "format": "gcg"}))["text"].clone();
    assert!(text.as_str().unwrap().contains(">ana: ACDEIRT 8G CAT +11 11\n"), "{text}");

    let players = json!([{}, {"bot": "static"}]);
    client.ok(json!({"cmd": "load", "text": text, "upto": 2, "players": players, "seed": 5}));
    assert_eq!(list(&play_best(&mut client)["steps"]).len(), 2);
    check_log_loads(&mut client);

    let log = format!("\u{feff}{}", read("fixtures/logs/format-1.jsonl").replace('\n', "\r\n\r\n"));
    assert_eq!(client.ok(json!({"cmd": "load", "text": log}))["state"]["over"], true);
    let cut = client.ok(json!({"cmd": "load", "text": log[..log.len() / 2]}));
    assert!(cut["warning"].as_str().unwrap().contains("the log is cut off"), "{cut}");
    let edited = log.replacen(r#""seat":0,"move""#, r#""seat":1,"move""#, 1);
    client.refused(json!({"cmd": "load", "text": edited}), "log_mismatch");
}

#[test]
fn each_row_has_its_sentence() {
    let mut sentences = String::new();
    for rules in ["kiriki", "yahtzee_free_joker", "yahtzee", "yatzy"] {
        for row in list(&Client::default().ok(json!({"cmd": "rules", "rules": rules}))["rows"]) {
            let line = format!(
                "{}: {}\n",
                row["name"].as_str().unwrap(),
                row["description"].as_str().unwrap()
            );
            if !sentences.contains(&line) {
                sentences += &line;
            }
        }
    }
    insta::assert_snapshot!(sentences);
}
