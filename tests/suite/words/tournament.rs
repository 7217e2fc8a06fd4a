//! Challenge rules, clocks and resigning, in the game, its log, its record and a match.

use serde_json::{Value, json};

use super::{assert_log_loads, board, gcg, notated, start, start_at, totals};
use crate::support::{Client, Folder, list, parse, parse_lines, run};

/// Seat 0 has played BANZAI for 34, and seat 1 has challenged it.
fn challenged(rule: &str) -> (Client, Value) {
    let mut client = start(
        json!({"seed": 42, "players": [{"name": "Ada"}, {"name": "Bo"}], "challenge_rule": rule}),
    );
    client.ok(notated("8H BANZAi"));
    let outcome = client.cmd("challenge")["steps"][0]["outcome"].take();
    (client, outcome)
}

#[test]
fn a_wrong_challenge_costs_what_its_rule_says_in_the_game_its_log_and_its_record() {
    for (rule, total, seat, line) in [
        ("single", 34, 1, "(challenge) +0 34\n"),
        ("double", 34, 0, " - +0 0\n#note #unsuccessful-challenge\n"),
        ("five_point", 39, 1, "(challenge) +5 39\n"),
        ("ten_point", 44, 1, "(challenge) +10 44\n"),
    ] {
        let (mut client, outcome) = challenged(rule);
        assert_eq!(
            (&outcome["total"], outcome["turn_lost"] == true),
            (&json!(total), rule == "double")
        );
        assert_eq!(assert_log_loads(&mut client)[0]["format"], 1 + u8::from(rule != "single"));
        let record = gcg(&mut client);
        let again = Client::default().ok(json!({"cmd": "load", "text": record}))["state"].take();
        for state in [&client.state, &again] {
            assert_eq!(
                (totals(state), &state["seat"], &state["scoreless_turns"]),
                (vec![total, 0], &json!(seat), &json!(1 - seat))
            );
        }
        assert!(
            record.contains(line) && (rule == "single" || again["challenge_rule"] == rule),
            "{record}"
        );
        // A record gives the racks of a move, so both players must have moved since they drew.
        client.cmd("pass");
        client.cmd("pass");
        let record = gcg(&mut client);
        assert_eq!(run(&["convert", "-"], run(&["convert", "-"], &record).stdout).stdout, record);
    }
}

#[test]
fn a_review_charges_a_wrong_challenge_by_its_rule() {
    let loss = |rule, objective| {
        let review =
            challenged(rule).0.ok(json!({"cmd": "review", "objective": objective, "effort": 1}));
        review["decisions"][1]["loss"].as_f64().unwrap()
    };
    assert_eq!(
        ["single", "five_point", "ten_point"].map(|rule| loss(rule, "score")),
        [0.0, 5.0, 10.0]
    );
    assert!(loss("double", "score") > 50.0);
    let to_win = ["single", "five_point", "ten_point", "double"].map(|rule| loss(rule, "win"));
    assert!(to_win[0] == 0.0 && to_win.is_sorted_by(|less, more| less < more), "{to_win:?}");
}

#[test]
fn under_every_rule_a_computer_challenges_just_the_plays_that_come_off() {
    for rule in ["double", "five_point", "ten_point"] {
        for (play, reply, total) in [("8H BANZAi", "place", 34), ("8H ZBT", "challenge", 0)] {
            let mut client = start(
                json!({"seed": 42, "players": [{}, {"bot": "static"}], "challenge_rule": rule}),
            );
            assert_eq!(client.ok(notated(play))["steps"][1]["move"]["cmd"], reply);
            assert_eq!(totals(&client.state)[0], total);
        }
    }
}

#[test]
fn a_computer_moves_again_after_a_turn_that_a_challenge_lost() {
    let mut client = start(json!({"players": [{"bot": "greedy"}, {}], "challenge_rule": "double"}));
    let steps = client.cmd("challenge")["steps"].take();
    assert_eq!(
        (list(&steps).len(), &steps[1]["seat"], &client.state["seat"]),
        (2, &json!(0), &json!(1))
    );
    assert_eq!(client.cmd("undo")["moves"], 2);
}

/// Two tiles are left, one on each rack.
fn last_tiles(mut fields: Value) -> Client {
    let mut tiles =
        start(json!({})).ok(json!({"cmd": "state", "view": "public"}))["state"]["unseen"]
            .as_str()
            .unwrap()
            .replace('?', "e");
    for tile in "qzat".chars() {
        tiles = tiles.replacen(tile, "", 1);
    }
    let rows: Vec<_> =
        tiles.as_bytes().chunks(15).map(|row| str::from_utf8(row).unwrap()).collect();
    let mut words: Vec<_> = rows.into_iter().enumerate().map(|(y, row)| (0, y, 'a', row)).collect();
    words.push((1, 14, 'a', "at"));
    fields["players"] = json!([{}, {}]);
    fields["position"] = json!({"board": board(&words), "racks": ["q", "z"], "blanks": [{"x": 4, "y": 6}, {"x": 5, "y": 6}]});
    start(fields)
}

#[test]
fn a_last_play_that_survives_a_challenge_gains_its_bonus_and_ends_the_game() {
    for (fields, expected) in [
        (json!({"challenge_rule": "five_point"}), [36 + 5 + 10, -10]),
        (json!({"challenge_rule": "double"}), [36 + 10, -10]),
        (json!({"challenges": true, "double_out": true}), [36 + 20, 0]),
    ] {
        let mut client = last_tiles(fields);
        client.ok(notated("15A QAT"));
        assert_eq!(client.cmd("challenge")["state"]["end_reason"], "went_out");
        assert_eq!(totals(&client.state), expected);
        assert_log_loads(&mut client);
    }
}

#[test]
fn each_begun_minute_over_costs_ten_points_at_the_end() {
    for (elapsed, points) in [(60_000, 0), (60_001, -10), (120_000, -10), (120_001, -20)] {
        let mut client = start(json!({"players": [{"name": "Ada"}, {}], "clock_ms": 60_000}));
        client.ok(json!({"cmd": "pass", "elapsed_ms": 7}));
        client.cmd("undo");
        client.ok(json!({"cmd": "pass", "elapsed_ms": elapsed - 1}));
        assert_eq!(
            (&client.player(0)["time_left_ms"], totals(&client.state)),
            (&json!(60_001 - elapsed), vec![0, 0])
        );
        for _ in 0..4 {
            client.cmd("pass");
        }
        client.cmd("undo");
        client.ok(json!({"cmd": "pass", "elapsed_ms": 1}));
        client.cmd("pass");
        let ada = client.player(0);
        assert_eq!(
            (&ada["time_points"], ada["total"].as_i64()),
            (&json!(points), ada["rack_points"].as_i64().map(|own| own + points))
        );
        assert_log_loads(&mut client);
        let record = gcg(&mut client);
        assert_eq!(record.contains(&format!("(time) {points} ")), points < 0, "{record}");
        assert_eq!(
            totals(&Client::default().ok(json!({"cmd": "load", "text": record}))["state"]),
            totals(&client.state)
        );
    }
}

#[test]
fn overtime_counts_in_the_chance_to_win() {
    let chance = |elapsed| {
        let mut client = last_tiles(json!({"clock_ms": 0}));
        client.ok(json!({"cmd": "pass", "elapsed_ms": elapsed}));
        client.cmd("pass");
        client.ok(json!({"cmd": "hint", "objective": "win"}))["options"][0].take()
    };
    let (in_time, late) = (chance(0), chance(6 * 60_000));
    assert_eq!((&in_time["value"], &late["value"]), (&json!(1.0), &json!(0.0)));
    assert_eq!(in_time["margin"].as_i64().unwrap() - 60, late["margin"]);
}

#[test]
fn what_a_game_does_not_have_is_refused() {
    let mut client = start_at(board(&[]), &["qi", "za"], json!({"challenges": true}));
    for (command, field) in [
        (json!({"cmd": "pass", "elapsed_ms": 1}), "elapsed_ms"),
        (json!({"cmd": "place", "notation": "8H QI", "points": 99}), "points"),
        (json!({"cmd": "challenge", "upheld": true}), "upheld"),
        (json!({"cmd": "exchange", "count": 1}), "count"),
        (json!({"cmd": "rack", "letters": "a"}), "letters"),
        (
            json!({"cmd": "new_game", "game": "words", "challenges": false, "challenge_rule": "double"}),
            "challenge_rule",
        ),
    ] {
        assert_eq!(client.refused(command, "invalid_value")["field"], field);
    }
    client.refused(
        json!({"cmd": "new_game", "game": "words", "dealer": "caller", "ranked": true}),
        "not_while_ranked",
    );
    client.refused(
        json!({"cmd": "new_game", "game": "words", "double_out": true, "players": [{}, {}, {}]}),
        "invalid_players",
    );
}

#[test]
fn a_resignation_reads_back_from_its_record() {
    let (mut client, _) = challenged("single");
    client.cmd("pass");
    client.cmd("pass");
    client.ok(json!({"cmd": "resign", "seat": 0}));
    let (record, mut again) = (gcg(&mut client), Client::default());
    again.ok(json!({"cmd": "load", "text": record}));
    assert_eq!(
        (&again.state["end_reason"], &again.state["winners"]),
        (&json!("resigned"), &json!([1]))
    );
    assert_eq!(gcg(&mut again), record);
}

#[test]
fn a_match_times_its_programs_and_keeps_its_challenge_rule() {
    let folder = Folder::new();
    let script =
        r#"while read -r event; do sleep 0.01; echo '{"cmd":"pass","elapsed_ms":0}'; done"#;
    let (player, logs) =
        (format!("exec:sh {}", folder.write("bot.sh", script)), folder.path("logs"));
    let flags = "match --json --game words --games 2 --seed 1 --clock 0 --challenge-rule ten_point --player greedy";
    let flags: Vec<_> = flags
        .split(' ')
        .chain(["--player", &player, "--log-dir", logs.to_str().unwrap()])
        .collect();
    assert_eq!(parse(&run(&flags, "").stdout)["players"][1]["forfeits"], 0);
    let log = std::fs::read_to_string(logs.join("game-000000.jsonl")).unwrap();
    assert_eq!(parse_lines(&log)[0]["challenge_rule"], "ten_point");
    let players =
        run(&["replay", "-"], log).quiet_events().pop().unwrap()["state"]["players"].take();
    assert_eq!((&players[0]["time_points"], &players[1]["time_points"]), (&json!(0), &json!(-10)));
}
