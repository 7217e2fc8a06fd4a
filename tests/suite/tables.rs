//! Seats, computers, undo, and many tables in one engine.

use serde_json::json;

use crate::support::{Client, card_with_open, faces, list, parse};

#[test]
fn every_form_of_hold_means_the_same() {
    for form in [
        json!({"hold": [true, false, false, true, false]}),
        json!({"hold": [1, 0, 0, 1, 0]}),
        json!({"hold": [1.0, 0, 0, 1, 0.0], "keep": null}),
        json!({"hold": 9}),
        json!({"hold": 9.0}),
        json!({"keep": [3, 6]}),
    ] {
        let mut client = Client::start(json!({"script": faces("66233 111")}));
        let mut command = form;
        command["cmd"] = json!("roll");
        let held = json!([true, false, false, true, false]);
        assert_eq!(client.ok(command)["steps"][0]["move"]["hold"], held);
        assert_eq!([&client.state["dice"], &client.state["held"]], [&json!(faces("61131")), &held]);
    }
}

#[test]
fn stepping_reaches_what_autoplay_does() {
    let players = json!([{"bot": "easy"}, {"bot": "random"}, {}]);
    let mut auto = Client::default();
    let started = auto.ok(json!({"cmd": "new_game", "seed": 1, "players": players}));
    let mut manual = Client::start(json!({"players": players, "autoplay": false}));
    for step in list(&started["steps"]) {
        manual.refused(json!({"cmd": "roll"}), "not_your_turn");
        let event = manual.cmd("step");
        assert_eq!(event["steps"], json!([step]));
        assert_eq!(event["event"], if step["move"]["cmd"] == "roll" { "rolled" } else { "scored" });
    }
    manual.refused(json!({"cmd": "step"}), "not_computers_turn");
    assert_eq!(manual.state, auto.state);
}

#[test]
fn undo_takes_back_the_computers_replies_and_they_come_again() {
    let mut client = Client::start(json!({"players": [{}, {"bot": "random"}, {"bot": "easy"}]}));
    let score = json!({"cmd": "score", "row": "chance"});
    let steps = client.ok(score.clone())["steps"].clone();
    let undone = client.cmd("undo");
    assert_eq!([&undone["seat"], &undone["moves"]], [0, list(&steps).len()]);
    assert_eq!(client.player(1)["total"], 0);
    assert_eq!(client.ok(score)["steps"], steps);
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut client =
        Client::start(json!({"position": {"cards": [card_with_open("kiriki", &["ones"])]}}));
    client.finish();
    assert_eq!(client.cmd("moves")["moves"], json!([]));
    client.cmd("undo");
    assert_eq!(client.open_rows(), ["ones"]);
    assert_eq!([&client.state["winners"], &client.state["end_reason"]], [&json!([]), &json!(null)]);
}

#[test]
fn a_hint_or_an_undo_marks_only_its_own_seat_and_game() {
    let assisted = |client: &Client| [0, 1, 2].map(|seat| client.player(seat)["assisted"].clone());
    let new_game =
        json!({"cmd": "new_game", "players": [{}, {}, {"bot": "greedy"}], "autoplay": false});
    let mut client = Client::start(new_game.clone());
    client.cmd("moves");
    client.score("ones");
    client.cmd("hint");
    assert_eq!(assisted(&client), [false, true, false]);
    client.cmd("undo");
    client.score("ones");
    client.score("ones");
    client.cmd("hint");
    assert_eq!(assisted(&client), [true, true, false]);
    client.ok(new_game);
    assert_eq!(assisted(&client), [false; 3]);
}

#[test]
fn tables_are_separate_and_suggested_moves_name_theirs() {
    let mut client = Client::start(json!({}));
    let main = client.state.clone();
    client.ok(json!({"cmd": "new_game", "table": "side", "rules": "yatzy"}));
    let best = client.ok(json!({"cmd": "hint", "table": "side"}))["best"].clone();
    assert_eq!(client.ok(best)["table"], "side");
    let moves = client.ok(json!({"cmd": "moves", "table": "side"}))["moves"].clone();
    assert!(list(&moves).iter().all(|legal| legal["move"]["table"] == "side"));

    assert_eq!(
        client.ok(json!({"cmd": "close", "table": "side"})),
        json!({"event": "closed", "table": "side"})
    );
    assert!(
        client.refused(json!({"cmd": "state", "table": "side"}), "no_game").get("state").is_none()
    );
    assert_eq!(client.cmd("state"), json!({"event": "state", "state": main}));
    assert_eq!(client.ok(json!({"cmd": "state", "table": "main"}))["state"], main);
}

#[test]
fn moves_gives_points_for_rows_alone() {
    let position =
        json!({"cards": [card_with_open("kiriki", &["ones", "sixes"])], "dice": faces("66666")});
    let moves = Client::start(json!({"position": position})).cmd("moves")["moves"].clone();
    let points: Vec<_> = list(&moves).iter().map(|legal| legal["points"].as_u64()).collect();
    assert_eq!(points, [Some(0), Some(30), None, None, None, None, None]);
}

#[test]
fn a_position_takes_the_cards_of_a_state() {
    let mut played = Client::start(json!({"players": [{}, {}]}));
    played.score("chance");
    played.cmd("roll");
    let position = json!({
        "cards": [played.player(0)["card"], played.player(1)["card"]],
        "seat": played.state["seat"],
        "dice": played.state["dice"],
        "rolls_left": played.state["rolls_left"],
    });
    let mut placed = Client::start(json!({"position": position}));
    assert_eq!(played.state["moves_made"], 2);
    played.state["moves_made"] = json!(0);
    assert_eq!(placed.state, played.state);
    let mut rolled = played.cmd("roll");
    rolled["state"]["moves_made"] = json!(1);
    assert_eq!(placed.cmd("roll"), rolled);
}

#[test]
fn names_stay_text() {
    let name = "\"}\n\u{1b}[2J<b>é😀";
    let mut client = Client::default();
    let event = client.ok(json!({"cmd": "new_game", "table": name, "players": [{"name": name}, {"name": "😀".repeat(64)}]}));
    assert_eq!([&event["table"], &client.player(0)["name"]], [name, name]);
}

#[test]
fn the_table_limit_leaves_room_to_replace_and_to_close() {
    let mut engine = croupier::Engine::new();
    let mut send =
        |cmd: &str, table: u32| engine.answer(&format!(r#"{{"cmd":"{cmd}","table":"{table}"}}"#));
    for table in 0..100_000 {
        assert!(send("new_game", table).starts_with(r#"{"event":"started""#));
    }
    insta::assert_snapshot!(send("new_game", 100_000), @r#"{"event":"error","code":"too_many_tables","message":"the engine holds 100000 tables already; close one first","field":"table","table":"100000"}"#);
    for (cmd, table, event) in
        [("new_game", 7, "started"), ("close", 7, "closed"), ("new_game", 100_000, "started")]
    {
        assert_eq!(parse(&send(cmd, table))["event"], event);
    }
}

#[test]
fn a_reply_without_the_state_is_otherwise_the_same() {
    let (mut full, mut brief) = (Client::default(), Client::default());
    let commands = json!([
        {"cmd": "state"}, {"cmd": "new_game", "seed": 1, "players": [{}, {"bot": "greedy"}]},
        {"cmd": "hello"}, {"cmd": "state", "id": 1}, {"cmd": "roll"}, {"cmd": "hint", "top": 1},
        {"cmd": "score", "row": "chance"}, {"cmd": "score", "row": "chance"}, {"cmd": "undo"},
        {"cmd": "nonsense"}, {"cmd": "roll", "view": "nobody"}, {"cmd": "log"}, {"cmd": "resign"},
        {"cmd": "new_game", "game": "words", "rules": "small", "seed": 1}, {"cmd": "pass"},
    ]);
    for mut command in list(&commands).iter().cloned() {
        let mut expected = full.send(&command);
        expected.as_object_mut().unwrap().shift_remove("state");
        command["state"] = json!(false);
        assert_eq!(brief.send(&command).to_string(), expected.to_string());
    }
    assert_eq!(brief.ok(json!({"cmd": "state", "state": true})), full.cmd("state"));
    assert_eq!(brief.refused(json!({"cmd": "pass", "state": 0}), "wrong_type")["field"], "state");
}
