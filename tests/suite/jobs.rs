//! Slow work: `time_ms`, `background`, `poll` and `cancel`.

use serde_json::{Value, json};

use crate::support::{Client, card_with_open, list, run};

const FOR_EVER: u32 = u32::MAX;

fn with(mut command: Value, fields: Value) -> Value {
    command.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    command
}

/// The reply's own fields, as a job's `result` has them.
fn own_fields(mut event: Value) -> Value {
    let fields = event.as_object_mut().unwrap();
    fields.retain(|name, _| !["event", "state", "table"].contains(&name.as_str()));
    event
}

/// Too many rows for the table of all targets, and few enough to solve in a moment.
fn six_rows_open() -> Value {
    let open = ["fours", "fives", "full_house", "large_straight", "kiriki", "chance"];
    let card = card_with_open("kiriki", &open);
    json!({"position": {"cards": [card, card]}, "table": "t"})
}

#[test]
fn a_job_or_a_limit_that_lets_it_finish_gives_the_result_of_the_plain_command() {
    let words = json!({"game": "words", "rules": "small", "table": "main"});
    let objectives = [json!({}), json!({"objective": "win", "effort": 1, "top": 3})];
    let target = json!({"objective": "target", "target": 101});
    for (new_game, more) in [(six_rows_open(), Some(target)), (words, None)] {
        let table = json!({"table": new_game["table"]});
        let mut client = Client::start(new_game);
        for _ in 0..2 {
            let best = client.ok(with(json!({"cmd": "hint"}), table.clone()))["best"].clone();
            client.ok(best);
        }
        for objective in objectives.iter().chain(&more) {
            for cmd in ["hint", "review"] {
                let command = with(with(json!({"cmd": cmd}), table.clone()), objective.clone());
                let job =
                    client.ok(with(command.clone(), json!({"background": true})))["job"].clone();
                let ended = client.ok(json!({"cmd": "poll", "job": job, "wait_ms": FOR_EVER}));
                let plain = client.ok(command.clone());
                assert_eq!((&ended["done"], &ended["progress"]), (&json!(true), &json!(1.0)));
                assert_eq!(ended["result"], own_fields(plain.clone()), "{command}");
                assert_eq!(client.ok(with(command, json!({"time_ms": FOR_EVER}))), plain);
            }
        }
    }
}

#[test]
fn a_job_works_on_the_position_as_it_was_while_the_game_goes_on() {
    let mut client = Client::start(json!({}));
    let plain = own_fields(client.cmd("hint"));
    client.ok(json!({"cmd": "hint", "background": true}));
    client.score("chance");
    for _ in 0..2 {
        assert_eq!(
            client.ok(json!({"cmd": "poll", "job": 1, "wait_ms": FOR_EVER}))["result"],
            plain
        );
    }
}

#[test]
fn a_target_gives_a_marked_estimate_at_once_and_can_be_cancelled() {
    let mut client =
        Client::start(json!({"rules": "yahtzee_free_joker", "script": [1, 2, 4, 4, 6]}));
    let hint = json!({"cmd": "hint", "objective": "target", "target": 250});
    let started = client.ok(with(hint.clone(), json!({"background": true})));
    let timed = client.ok(with(hint, json!({"time_ms": 0})));
    assert_eq!((&started["done"], &started["progress"]), (&json!(false), &json!(0.0)));
    assert_eq!(started["result"], own_fields(timed.clone()));
    assert_eq!(timed["exact"], false);
    // The exact chance from an empty card is 54.2%.
    let chance = timed["options"][0]["value"].as_f64().unwrap();
    assert!((0.4..0.65).contains(&chance), "{chance}");
    assert_eq!(client.player(0)["assisted"], true);

    let cancelled = client.ok(json!({"cmd": "cancel", "job": 1}));
    assert_eq!((&cancelled["cancelled"], &cancelled["done"]), (&json!(true), &json!(true)));
    assert_eq!(cancelled["result"]["exact"], false);
    client.refused(json!({"cmd": "poll", "job": 1}), "no_such_job");
    client.refused(json!({"cmd": "cancel", "job": 1}), "no_such_job");
}

#[test]
fn a_search_that_is_cut_short_still_gives_a_legal_move_and_a_review_says_so() {
    let mut client = Client::start(json!({"game": "words"}));
    let search = json!({"objective": "win", "effort": 1_000, "time_ms": 0});
    let hint = client.ok(with(json!({"cmd": "hint"}), search.clone()));
    assert_eq!(hint["exact"], false);
    client.ok(hint["best"].clone());
    let review = client.ok(with(json!({"cmd": "review"}), search));
    assert_eq!((&review["exact"], &review["complete"]), (&json!(false), &json!(false)));

    let mut client = Client::start(json!({"players": [{"bot": "greedy"}]}));
    let review = client.ok(json!({"cmd": "review", "time_ms": 0}));
    assert_eq!((&review["complete"], list(&review["decisions"]).len()), (&json!(false), 13));
}

#[test]
fn only_so_many_jobs_are_open_and_one_too_many_changes_nothing() {
    let mut client = Client::start(json!({}));
    let limit = client.cmd("hello")["limits"]["jobs"].as_u64().unwrap();
    let review = json!({"cmd": "review", "background": true});
    (0..limit).for_each(|_| drop(client.ok(review.clone())));
    client.refused(json!({"cmd": "hint", "background": true}), "too_many_jobs");
    assert_eq!(client.player(0)["assisted"], false);

    client.ok(json!({"cmd": "cancel", "job": 1}));
    client.ok(json!({"cmd": "poll", "job": 2, "wait_ms": FOR_EVER}));
    assert_eq!(client.ok(review.clone())["job"], limit + 1);
    client.ok(review.clone());
    client.refused(review, "too_many_jobs");
}

#[test]
fn jobs_that_were_seen_to_end_make_room_and_are_forgotten_in_time() {
    let mut client = Client::start(json!({}));
    for job in 1..=100 {
        client.ok(json!({"cmd": "hint", "top": 1, "background": true}));
        client.ok(json!({"cmd": "poll", "job": job, "wait_ms": FOR_EVER}));
    }
    client.refused(json!({"cmd": "poll", "job": 30}), "no_such_job");
    assert_eq!(client.ok(json!({"cmd": "poll", "job": 37}))["done"], true);
}

#[test]
fn a_job_ends_with_its_table_and_with_the_engine() {
    let search = |table| json!({"cmd": "hint", "table": table, "objective": "win", "effort": 1_000, "background": true});
    let new_game = |table| json!({"cmd": "new_game", "game": "words", "table": table});
    let poll = |job| json!({"cmd": "poll", "job": job});
    let mut commands: Vec<_> =
        ["a", "b", "c"].iter().flat_map(|&own| [new_game(own), search(own)]).collect();
    commands.extend([
        json!({"cmd": "close", "table": "a"}),
        new_game("b"),
        poll(1),
        poll(2),
        poll(3),
    ]);
    let events =
        run(&[], commands.iter().map(|own| format!("{own}\n")).collect::<String>()).quiet_events();
    assert_eq!([&events[8]["code"], &events[9]["code"]], ["no_such_job"; 2]);
    assert_eq!(events[10]["done"], false);
}

#[test]
fn a_view_that_hides_the_rack_does_not_get_its_job() {
    let mut client = Client::start(json!({"game": "words", "rules": "small", "players": [{}, {}]}));
    client.ok(json!({"cmd": "hint", "background": true}));
    client.cmd("pass");
    for cmd in ["poll", "cancel"] {
        for view in [json!(1), json!("public")] {
            let reply = client.send(&json!({"cmd": cmd, "job": 1, "view": view}));
            assert_eq!(reply["code"], "rack_hidden", "{reply}");
        }
    }
    assert_eq!(client.ok(json!({"cmd": "poll", "job": 1, "wait_ms": FOR_EVER}))["done"], true);
    assert!(client.ok(json!({"cmd": "cancel", "job": 1, "view": 0}))["result"].is_object());
}
