//! The `review` command.

use serde_json::{Value, json};

use crate::support::{Client, list, parse, project_file, read, run};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn it_agrees_with_the_subcommand_and_each_upto_loads_its_position() {
    for file in ["fixtures/logs/format-1.jsonl", "fixtures/words/quirks.gcg"] {
        let (mut client, text) = (Client::default(), read(file));
        client.ok(json!({"cmd": "load", "text": text}));
        let review = client.cmd("review");
        let printed =
            parse(&run(&["review", "--json", project_file(file).to_str().unwrap()], "").stdout);
        let (game, decisions) = (&printed["games"][0], list(&review["decisions"]));
        assert_eq!(decisions.len(), list(&game["decisions"]).len());
        assert_eq!(list(&review["ungraded"]).len(), list(&game["ungraded"]).len());
        for (own, theirs) in decisions.iter().zip(list(&game["decisions"])) {
            for field in ["upto", "seat", "move", "best", "loss", "luck", "value"] {
                assert_eq!(own[field], theirs[field], "{file}: {field}");
            }
            client.ok(json!({"cmd": "load", "text": text, "upto": own["upto"]}));
            assert_eq!(client.state["seat"], own["seat"]);
            if number(&own["loss"]) > 0.0 {
                assert_eq!(client.cmd("hint")["best"], own["best"]);
            }
        }
    }
}

#[test]
fn at_dice_the_start_and_the_luck_less_the_losses_are_the_total() {
    let mut client = Client::start(json!({"players": [{"bot": "easy"}, {"bot": "optimal"}]}));
    let review = client.cmd("review");
    assert_eq!((&review["exact"], &review["complete"]), (&json!(true), &json!(true)));
    for player in list(&review["players"]) {
        let [start, luck, loss, total] =
            ["start", "luck", "loss", "total"].map(|own| number(&player[own]));
        assert!((start + luck - loss - total).abs() < 1e-6, "{player}");
    }
    assert!(number(&review["players"][0]["loss"]) > 0.0);
    assert_eq!(review["players"][1]["mistakes"], 0);
}

#[test]
fn under_win_a_loss_is_the_chance_that_the_hint_gives_up() {
    let mut client = Client::start(json!({"players": [{}, {"bot": "greedy"}]}));
    let hint = client.ok(json!({"cmd": "hint", "objective": "win"}));
    let worst = list(&hint["options"]).last().unwrap();
    client.ok(worst["move"].clone());
    let first =
        client.ok(json!({"cmd": "review", "objective": "win", "top": 2}))["decisions"][0].clone();
    assert_eq!((&first["value"], &first["best"]), (&worst["value"], &hint["best"]));
    assert_eq!(list(&first["options"]), &list(&hint["options"])[..2]);
    let loss = number(&hint["options"][0]["value"]) - number(&worst["value"]);
    assert!((number(&first["loss"]) - loss).abs() < 1e-9 && first["luck"].is_null());
}

#[test]
fn under_win_a_word_game_judges_even_a_move_that_no_hint_would_try() {
    let mut client = Client::start(json!({"game": "words"}));
    client.cmd("pass");
    let review = client.ok(json!({"cmd": "review", "objective": "win", "effort": 1}));
    let pass = &review["decisions"][0];
    assert_eq!((&pass["move"]["cmd"], &pass["best"]["cmd"]), (&json!("pass"), &json!("place")));
    assert!((0.02..0.5).contains(&number(&pass["loss"])), "{pass}");
}

#[test]
fn a_view_keeps_other_racks_out_and_a_ranked_game_waits_for_its_end() {
    let mut client = Client::start(json!({"game": "words"}));
    client.cmd("pass");
    let mut seats = |view: Value| -> Vec<Value> {
        let review = client.ok(json!({"cmd": "review", "view": view}));
        list(&review["decisions"]).iter().map(|own| own["seat"].clone()).collect()
    };
    assert_eq!(seats(Value::Null), [0, 1]);
    assert_eq!(seats(json!(0)), [0]);
    assert_eq!(seats(json!("public")).len(), 0);

    client.ok(json!({"cmd": "new_game", "ranked": true}));
    client.refused(json!({"cmd": "review"}), "not_while_ranked");
    client.finish();
    assert_eq!(client.cmd("review")["players"][0]["decisions"], 13);
}
