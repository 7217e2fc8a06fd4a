//! What holds for every game and every line, on seeded random cases.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{
    Client, EVENT_SCHEMA, RULE_SETS, assert_valid, card_with_open, list, parse, parse_lines, read,
};

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The fields of a `new_game`. Its script has few faces, so that five alike is common.
fn new_game() -> impl Strategy<Value = Value> {
    let bot =
        prop::option::weighted(0.4, select(&["random", "greedy", "easy", "medium", "optimal"][..]));
    let players = prop::collection::vec(bot.prop_map(|bot| json!({"bot": bot})), 1..=6);
    let script = prop::collection::vec(select(&[4, 4, 4, 4, 4, 4, 4, 4, 6][..]), 0..300);
    (select(&RULE_SETS[..]), any::<u64>(), players, script, any::<bool>()).prop_map(|(rules, seed, players, script, autoplay)| {
        json!({"rules": rules, "seed": seed, "players": players, "script": script, "autoplay": autoplay})
    })
}

fn choices() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 1..40)
}

fn computer_is_to_move(client: &Client) -> bool {
    client.state["seat"]
        .as_u64()
        .is_some_and(|seat| client.player(seat as usize)["bot"].is_string())
}

/// A legal command for the seat to move.
fn pick(client: &mut Client, choice: &Index) -> Value {
    if computer_is_to_move(client) {
        return json!({"cmd": "step"});
    }
    choice.get(list(&client.cmd("moves")["moves"]))["move"].clone()
}

fn assert_totals_add_up(state: &Value) {
    for player in list(&state["players"]) {
        let number = |name: &str| player[name].as_u64().unwrap();
        let rows: Vec<_> = player["card"]
            .as_object()
            .unwrap()
            .values()
            .map(|points| points.as_u64().unwrap_or(0))
            .collect();
        let (upper, lower) = (rows[..6].iter().sum::<u64>(), rows[6..].iter().sum::<u64>());
        let bonus = match (upper >= 63, state["rules"] == "yatzy") {
            (false, _) => 0,
            (true, false) => 35,
            (true, true) => 50,
        };
        assert_eq!(
            ["upper_sum", "bonus", "upper_total", "lower_total", "total"].map(number),
            [upper, bonus, upper + bonus, lower, upper + bonus + lower + number("extra")]
        );
    }
}

fn without_assisted(mut state: Value) -> Value {
    for player in state["players"].as_array_mut().unwrap() {
        player["assisted"].take();
    }
    state
}

/// Sound commands of every kind, to be damaged.
fn sound_commands() -> Vec<Value> {
    let log = &parse_lines(&read("fixtures/logs/format-1.jsonl"))[..5];
    let position = json!({"cards": [{"ones": 3, "yahtzee": 50}], "extras": [0], "seat": 0, "dice": [1, 2, 3, 4, 5], "rolls_left": 1});
    vec![
        json!({"cmd": "new_game", "game": "dice", "rules": "yahtzee", "seed": "5", "position": position, "script": [1], "autoplay": true}),
        json!({"cmd": "new_game", "seed": 5, "players": [{"name": "A", "bot": "easy"}, {}]}),
        json!({"cmd": "load", "lines": log, "upto": 1, "autoplay": false}),
        json!({"cmd": "roll", "hold": [true, false, true, false, true], "keep": null}),
        json!({"cmd": "roll", "hold": [1, 0, 0, 0, 1]}),
        json!({"cmd": "roll", "keep": [1]}),
        json!({"cmd": "score", "row": "ones", "id": 1, "table": "main"}),
        json!({"cmd": "hint", "objective": "score", "top": 2}),
        json!({"cmd": "review", "objective": "score", "top": 1, "time_ms": 60_000, "background": false}),
        json!({"cmd": "hint", "background": true}),
        json!({"cmd": "poll", "job": 1, "wait_ms": 0}),
        json!({"cmd": "cancel", "job": 1}),
        json!({"cmd": "resign", "seat": 0, "moves_made": 0}),
        json!({"cmd": "redo", "seat": 0}),
        json!({"cmd": "roll", "seat": 0, "moves_made": 0}),
        json!({"cmd": "log", "format": "log"}),
        json!({"cmd": "tables"}),
        json!({"cmd": "load", "lines": null, "text": format!("{}\n", log[0]), "seed": 3, "players": [{"name": "A"}, {"bot": "greedy"}]}),
        json!({"cmd": "rules", "game": "dice", "rules": "yatzy"}),
        json!({"cmd": "state", "id": "a", "view": "public", "state": true, "hold": null}),
        json!({"cmd": "new_game", "game": "words", "rules": "small", "lexicon": "english", "challenges": true, "players": [{}, {"bot": "greedy", "min_len": 2, "max_len": 7, "profitability": 5}]}),
        json!({"cmd": "new_game", "game": "words", "position": {"board": vec!["...............".to_string(); 15], "blanks": [], "racks": ["ab"], "totals": [1], "seat": 0}}),
        json!({"cmd": "place", "x": 7, "y": 7, "dir": "down", "word": "at", "blanks": [0], "tiles": null, "preview": true}),
        json!({"cmd": "place", "x": null, "tiles": [{"x": 7, "y": 7, "letter": "a", "blank": false}]}),
        json!({"cmd": "exchange", "letters": "a"}),
    ]
}

fn odd_values() -> Vec<Value> {
    let values = json!([
        null, true, 0, 1, 2.0, 2.5, -1, 6, 7, 31, 32, 4_294_967_295u32, 4_294_967_296u64, u64::MAX, 1e30,
        "", "1", "+1", "007", "18446744073709551615", "18446744073709551616", "roll", "ones", "x".repeat(65),
        [], [1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [{}], [{}, {}, {}, {}, {}, {}, {}], ["score", "ones"], {}, {"x": 1},
    ]);
    list(&values).to_vec()
}

/// Every value that differs from `value` in one place: changed, removed or added.
fn damaged(value: &Value) -> Vec<Value> {
    let mut variants = odd_values();
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                let with = |field| {
                    fields.clone().into_iter().chain([(name.clone(), field)]).collect::<Value>()
                };
                variants.extend(damaged(field).into_iter().map(with));
                variants.push(fields.clone().into_iter().filter(|(own, _)| own != name).collect());
            }
            variants.extend([Value::Null, json!(1)].map(|extra| {
                fields.clone().into_iter().chain([("extra_field".into(), extra)]).collect()
            }));
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let with = |item| json!([&items[..index], &[item], &items[index + 1..]].concat());
                variants.extend(damaged(item).into_iter().map(with));
            }
        }
        _ => {}
    }
    variants
}

#[test]
fn the_parser_and_the_schema_agree_on_damaged_commands_and_errors_change_nothing() {
    let fresh = || Client::start(json!({"script": [1, 2, 3, 4, 5]}));
    let mut client = fresh();
    let log = client.cmd("log");
    let (mut accepted, mut refused) = (0, 0);
    for command in sound_commands().iter().flat_map(damaged) {
        if client.send(&command)["event"] == "error" {
            assert_eq!(parse(&client.engine.answer(r#"{"cmd":"log"}"#)), log, "{command}");
            refused += 1;
        } else {
            client = fresh();
            accepted += 1;
        }
    }
    assert!(accepted > 200 && refused > 2_000, "{accepted} accepted, {refused} refused");
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn random_play_ends_and_totals_add_up(new_game in new_game(), choices in choices()) {
        let mut client = Client::start(new_game);
        for choice in choices.iter().cycle().take(1_000) {
            if client.state["over"] == true {
                break;
            }
            let command = pick(&mut client, choice);
            client.ok(command);
            assert_totals_add_up(&client.state);
        }
        prop_assert_eq!(&client.state["over"], true);

        let lines = client.log();
        let players = list(&client.state["players"]);
        let highest = players.iter().map(|player| player["total"].as_u64()).max().unwrap();
        for (seat, player) in players.iter().enumerate() {
            let outcomes = lines.iter().filter(|line| line["seat"] == seat).map(|line| &line["outcome"]);
            let earned = outcomes.flat_map(|outcome| ["points", "bonus", "extra"].map(|name| outcome[name].as_u64()));
            prop_assert_eq!(&player["total"], earned.flatten().sum::<u64>());
            prop_assert!(player["card"].as_object().unwrap().values().all(Value::is_number));
            prop_assert_eq!(list(&client.state["winners"]).contains(&json!(seat)), player["total"].as_u64() == highest);
        }
    }

    #[test]
    fn undo_returns_to_before_the_move(new_game in new_game(), choices in choices()) {
        let mut client = Client::start(new_game);
        let mut earlier = Vec::new();
        for choice in &choices {
            if client.state["over"] == true {
                break;
            }
            if !computer_is_to_move(&client) {
                earlier.push(without_assisted(client.state.clone()));
            }
            let command = pick(&mut client, choice);
            client.ok(command);
        }
        for state in earlier.into_iter().rev() {
            prop_assert_eq!(without_assisted(client.cmd("undo")["state"].clone()), state);
        }
        client.refused(json!({"cmd": "undo"}), "nothing_to_undo");
    }

    #[test]
    fn any_commands_leave_a_log_that_loads_and_errors_change_nothing(new_game in new_game(), choices in choices()) {
        let commands = json!([
            {"cmd": "roll"}, {"cmd": "roll", "keep": [4, 4]}, {"cmd": "roll", "hold": 31}, {"cmd": "step"}, {"cmd": "step"},
            {"cmd": "score", "row": "fours"}, {"cmd": "score", "row": "chance"}, {"cmd": "score", "row": "kiriki"},
            {"cmd": "score", "row": "yahtzee"}, {"cmd": "hint"}, {"cmd": "undo"}, {"cmd": "undo"},
            {"cmd": "resign", "seat": 1}, {"cmd": "roll", "moves_made": 2}, {"cmd": "review"},
            {"cmd": "new_game", "players": []}, {"cmd": "load", "lines": [{}]},
        ]);
        let mut client = Client::start(new_game.clone());
        for choice in &choices {
            let before = client.cmd("log");
            if client.send(choice.get(list(&commands)))["event"] == "error" {
                prop_assert_eq!(client.cmd("log"), before);
            }
        }
        let mut loaded = Client::default();
        loaded.ok(json!({"cmd": "load", "lines": client.log(), "autoplay": new_game["autoplay"]}));
        prop_assert_eq!(loaded.cmd("log"), client.cmd("log"));
        for command in list(&commands) {
            prop_assert_eq!(loaded.send(command), client.send(command));
        }
    }
}

/// Commands for any table, of which the slow ones take a while and can be stopped.
fn command_among_jobs(choice: &Index, job: u64) -> Value {
    let late = json!({"cards": [card_with_open("kiriki", &["ones", "twos", "threes", "sixes", "kiriki", "chance"]), {}]});
    let commands = json!([
        {"cmd": "new_game", "seed": job, "position": late, "players": [{}, {"bot": "greedy"}]},
        {"cmd": "new_game", "seed": job, "players": [{}, {"bot": "random"}, {}], "autoplay": false},
        {"cmd": "new_game", "seed": job, "game": "words", "rules": "small", "players": [{}, {"bot": "static"}, {}]},
        {"cmd": "close"}, {"cmd": "tables"}, {"cmd": "step"}, {"cmd": "roll"}, {"cmd": "pass"},
        {"cmd": "score", "row": "chance", "moves_made": 0}, {"cmd": "undo"}, {"cmd": "redo"}, {"cmd": "resign"},
        {"cmd": "hint", "objective": "target", "target": 150, "background": true},
        {"cmd": "hint", "objective": "win", "effort": 1_000, "background": true},
        {"cmd": "hint", "objective": "win", "time_ms": 1},
        {"cmd": "review", "objective": "win", "background": true},
        {"cmd": "review", "background": true, "time_ms": 5},
        {"cmd": "poll", "job": job}, {"cmd": "poll", "job": job, "wait_ms": 2}, {"cmd": "cancel", "job": job},
    ]);
    choice.get(list(&commands)).clone()
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn jobs_come_and_go_with_their_tables_and_change_none(
        sends in prop::collection::vec((any::<Index>(), select(&["a", "b"][..]), 0..3_u64), 40..80),
    ) {
        let mut client = Client::default();
        let (mut jobs, mut last_job) = (BTreeMap::new(), 0_u64);
        for (choice, table, back) in sends {
            let mut command = command_among_jobs(&choice, last_job.saturating_sub(back));
            command["table"] = json!(table);
            let log = json!({"cmd": "log", "table": table});
            let before = client.send(&log);
            let event = client.send(&command);
            if let Some(job) = command["job"].as_u64() {
                prop_assert_eq!(event["code"] == "no_such_job", !jobs.contains_key(&job), "{}", event);
            }
            match (command["cmd"].as_str().unwrap(), event["event"].as_str().unwrap()) {
                ("new_game", _) | ("close", "closed") => jobs.retain(|_, own| *own != table),
                ("hint", "job") | ("review", "job") => {
                    last_job += 1;
                    prop_assert_eq!(&event["job"], last_job);
                    jobs.insert(last_job, table);
                }
                ("cancel", "job") => drop(jobs.remove(&command["job"].as_u64().unwrap())),
                _ => {}
            }
            let after = client.send(&log);
            if event["event"] == "error" || ["poll", "cancel", "review", "tables"].iter().any(|&own| command["cmd"] == own) {
                prop_assert_eq!(after, before);
            } else if after["event"] == "log" {
                let loaded = Client::default().ok(json!({"cmd": "load", "lines": after["lines"]}));
                prop_assert_eq!(&loaded["state"], &after["state"]);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(3_000))]

    #[test]
    fn scrambled_bytes_get_exactly_one_event(
        command in select(sound_commands()),
        edits in prop::collection::vec((any::<Index>(), select(&b"\"\\{}[],:-.eE0u9 \0\x7f\xc3\xff"[..])), 1..4),
    ) {
        let mut line = command.to_string().into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut line) = byte;
        }
        let mut output = Vec::new();
        croupier::Engine::new().serve(&line[..], &mut output).unwrap();
        let events = parse_lines(std::str::from_utf8(&output).unwrap());
        prop_assert_eq!(events.len(), 1);
        assert_valid(&EVENT_SCHEMA, &events[0]);
    }
}
