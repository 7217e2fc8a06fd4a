//! Games whose dice the caller enters.

use serde_json::{Value, json};

use crate::arena::number;
use crate::support::{Client, card_with_open, digits, faces, list, parse, run};

fn real_game(mut fields: Value) -> Client {
    fields["dealer"] = json!("caller");
    Client::start(fields)
}

fn roll(dice: &str) -> Value {
    json!({"cmd": "roll", "dice": faces(dice)})
}

fn reroll(keep: &str, dice: &str) -> Value {
    json!({"cmd": "roll", "keep": faces(keep), "dice": faces(dice)})
}

fn points(row: &str, points: u32) -> Value {
    json!({"cmd": "score", "row": row, "points": points})
}

fn outcome(event: Value) -> Value {
    event["steps"][0]["outcome"].clone()
}

fn log_text(client: &mut Client) -> String {
    client.log().iter().map(|line| format!("{line}\n")).collect()
}

/// The log replays, in another process, to the state that the game has.
fn check_replay(client: &mut Client) {
    let replayed = run(&["replay", "-"], log_text(client)).quiet_events();
    assert_eq!(replayed[replayed.len() - 1]["state"], client.state);
}

fn without(mut object: Value, fields: &[&str]) -> Value {
    object.as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
    object
}

/// A round a line, and in it a turn for each of three players: the rolls, with the faces kept
/// between them, and then the row.
const EVENING: &str = "
    33356 333 33312 333 33334 threes     | 12346 1234 12345 large_straight      | 66521 66 66643 666 66612 sixes
    22145 22 22266 full_house            | 44412 444 44435 444 44446 fours      | 13456 3456 34566 small_straight
    65662 666 66661 6666 66666 yahtzee   | 55123 55 55541 555 55523 fives       | 11234 11 11156 111 11125 ones
    23456 large_straight                 | 66234 66 66155 66 66632 sixes        | 44216 44 44355 44 44421 fours
    44132 44 44461 444 44425 fours       | 33221 3322 33223 full_house          | 55512 555 55556 5555 55553 fives
    55555 fives                          | 12344 small_straight                 | 22361 22 22245 222 22213 twos
    66142 66 66351 66 66624 sixes        | 11245 11 11362 11 11456 ones         | 33154 33 33362 333 33345 threes
    12335 123 12346 small_straight       | 22413 22 22256 222 22224 twos        | 65432 large_straight
    22516 22 22341 22 22156 twos         | 33612 33 33345 333 33316 threes      | 66445 6644 66446 full_house
    55564 555 55562 555 55566 three_of_a_kind | 66634 666 66665 four_of_a_kind  | 44456 three_of_a_kind
    12456 1 11345 11 11236 ones          | 55461 55 55563 three_of_a_kind       | 65541 655 65564 chance
    65431 65 65562 6556 65564 chance     | 46625 665 66543 chance               | 33312 333 33336 four_of_a_kind
    22234 222 22256 222 22241 four_of_a_kind | 11356 11 11124 111 11135 yahtzee | 66123 66 66245 66 66134 yahtzee";

#[test]
fn three_people_play_an_evening_with_one_slip_and_review_it() {
    let players = json!([{"name": "Ada"}, {"name": "Ben"}, {"name": "Cy"}]);
    let mut client = real_game(json!({"rules": "yahtzee", "players": players}));
    let mut rolls = [0; 3];
    for (turn, text) in EVENING.trim().split(['\n', '|']).enumerate() {
        let words: Vec<_> = text.split_whitespace().collect();
        let (row, dice) = words.split_last().unwrap();
        assert_eq!([&client.state["seat"], &client.state["rolls_left"]], [turn % 3, 3]);
        assert_eq!([&client.state["dice"], &client.state["open"]], [&json!([]), &json!({})]);
        if turn == 4 {
            // Ben's 4 is read as a 5, and taken back.
            client.ok(roll("44512"));
            assert_eq!(client.cmd("undo")["moves"], 1);
            assert_eq!([&client.state["seat"], &client.state["rolls_left"]], [1, 3]);
        }
        client.ok(roll(dice[0]));
        for step in dice[1..].chunks(2) {
            client.ok(reroll(step[0], step[1]));
        }
        rolls[turn % 3] += dice.len().div_ceil(2);
        assert_eq!(digits(&client.score(row)["dice"]), dice[dice.len() - 1]);
    }
    // Added up from the lines above: the upper rows, their bonus, the lower rows, and a joker.
    let totals = [73 + 35 + 198 + 100, 68 + 35 + 172, 68 + 35 + 162];
    assert_eq!([0, 1, 2].map(|seat| &client.player(seat)["total"]), totals);
    assert_eq!(client.state["winners"], json!([0]));

    let review = client.cmd("review");
    assert_eq!((&review["exact"], &review["ungraded"]), (&json!(true), &json!([])));
    for (player, rolls) in list(&review["players"]).iter().zip(rolls) {
        let [start, luck, loss, total] =
            ["start", "luck", "loss", "total"].map(|own| number(&player[own]));
        assert!((start + luck - loss - total).abs() < 1e-6 && loss > 0.0, "{player}");
        assert_eq!((start, &player["decisions"]), (254.5877, &json!(rolls)));
    }
    assert!(!review["decisions"].to_string().contains("44512"));

    check_replay(&mut client);
    let log = log_text(&mut client);
    let header = parse(log.lines().next().unwrap());
    assert_eq!((&header["format"], &header["dealer"]), (&json!(2), &json!("caller")));
    let printed = parse(&run(&["review", "--json", "-"], &log).stdout);
    for seat in 0..3 {
        assert_eq!(printed["games"][0]["players"][seat]["loss"], review["players"][seat]["loss"]);
    }
    let board = run(&["print", "-"], &log).stdout;
    assert!(totals.iter().all(|total| board.contains(&total.to_string())), "{board}");
}

#[test]
fn a_seeded_game_entered_as_real_dice_has_the_same_cards_hints_and_review() {
    let six_dice = json!({"name": "six", "dice": 6, "saved_rolls": true, "rows": [
        {"name": "sixes", "face": 6},
        {"name": "pairs", "needs": "aabbcc", "pays": "matched"},
        {"name": "chance", "pays": "all"},
    ]});
    for rules in [json!("kiriki"), json!("yahtzee"), json!("yatzy_forced"), six_dice] {
        let mut real = real_game(json!({"rules": rules, "players": [{}, {}]}));
        let mut seeded =
            Client::start(json!({"rules": rules, "players": [{}, {}], "script": vec![3; 30]}));
        for choice in [0, 0, 0, 0, 0, 0, 1, 0, 0, 3].into_iter().cycle() {
            if real.state["dice"] == json!([]) && real.state["over"] == false {
                real.ok(json!({"cmd": "roll", "dice": seeded.state["dice"]}));
            }
            let [own, mirrored] = [&real, &seeded]
                .map(|client| without(client.state.clone(), &["dealer", "moves_made"]));
            assert_eq!(own, mirrored);
            if seeded.state["over"] == true {
                break;
            }
            let mut asked = vec![json!({"cmd": "hint"})];
            let card = seeded.player(0)["card"].as_object().unwrap();
            if card.values().filter(|points| points.is_null()).count() <= 1 {
                let target = number(&seeded.player(0)["total"]) + 12.0;
                asked.push(json!({"cmd": "hint", "objective": "target", "target": target}));
                asked.push(json!({"cmd": "hint", "objective": "win"}));
            }
            for hint in asked {
                assert_eq!(real.ok(hint.clone())["options"], seeded.ok(hint)["options"]);
            }
            let options = seeded.cmd("hint")["options"].take();
            let mut command = options[choice % list(&options).len()]["move"].clone();
            seeded.ok(command.clone());
            if command["cmd"] == "roll" {
                command["dice"] = seeded.state["dice"].clone();
            }
            real.ok(command);
        }
        let [own, mirrored] = [&mut real, &mut seeded].map(|client| client.cmd("review"));
        assert_eq!(own["players"], mirrored["players"]);
        let graded = |review: &Value| -> Vec<Value> {
            let decisions = list(&review["decisions"]).iter();
            decisions.map(|decision| without(decision.clone(), &["upto", "move"])).collect()
        };
        assert_eq!(graded(&own), graded(&mirrored));
    }
}

#[test]
fn computers_get_the_dice_of_the_seed() {
    let players = json!([{"bot": "optimal"}, {}, {"bot": "greedy"}]);
    let mut seeded = Client::start(json!({"players": players}));
    seeded.finish();
    let mut client = real_game(json!({"players": players}));
    while client.state["over"] == false {
        let before = client.ok(roll("12346"))["state"].take();
        let row = client.open_rows()[0].to_string();
        let scored = client.ok(json!({"cmd": "score", "row": row}));
        let opening = &scored["steps"][1];
        assert_eq!((&opening["seat"], &opening["move"]["cmd"]), (&json!(2), &json!("roll")));
        client.cmd("undo");
        assert_eq!(client.state["dice"], before["dice"]);
        assert_eq!(client.cmd("redo")["steps"], scored["steps"]);
    }
    for seat in [0, 2] {
        assert_eq!(client.player(seat), seeded.player(seat));
    }
    check_replay(&mut client);
}

#[test]
fn a_log_is_trusted_for_its_dice_but_not_for_what_they_earn() {
    let mut client = real_game(json!({}));
    client.ok(roll("66612"));
    client.score("sixes");
    let mut lines = client.log();
    lines[2]["outcome"]["points"] = json!(24);
    client.refused(json!({"cmd": "load", "lines": lines}), "log_mismatch");
}

#[test]
fn a_reroll_with_no_keep_is_reviewed_as_the_best_keep_that_fits() {
    let loss = |second: Value, is_inferred: bool| {
        let mut client = real_game(json!({}));
        client.ok(roll("66612"));
        assert_eq!(outcome(client.ok(second))["hold_inferred"] == true, is_inferred);
        check_replay(&mut client);
        number(&client.cmd("review")["decisions"][0]["loss"])
    };
    assert_eq!(loss(roll("16646"), true), 0.0);
    assert!(loss(reroll("6661", "16646"), false) > 1.0);
    assert_eq!(loss(roll("34566"), true), loss(reroll("66", "34566"), false));
}

#[test]
fn a_score_sheet_needs_only_points() {
    let mut client = real_game(json!({"rules": "yahtzee"}));
    let mut write = |command: Value| {
        let written = outcome(client.ok(command));
        assert_eq!(written["dice"], json!([]));
        ["bonus", "extra", "total"].map(|field| number(&written[field]) as u32)
    };
    assert_eq!(write(points("sixes", 30)), [0, 0, 30]);
    assert_eq!(write(points("yahtzee", 50)), [0, 0, 80]);
    assert_eq!(write(points("fives", 15)), [0, 0, 95]);
    let mut joker = points("fours", 20);
    joker["extra"] = json!(100);
    assert_eq!(write(joker), [35, 100, 250]);
    assert_eq!(write(points("large_straight", 40)), [0, 0, 290]);
    client.ok(roll("11123"));
    assert_eq!(digits(&outcome(client.ok(points("ones", 3)))["dice"]), "11123");

    let review = client.cmd("review");
    assert_eq!((list(&review["decisions"]).len(), list(&review["ungraded"]).len()), (1, 5));
    let (decision, player) = (&review["decisions"][0], &review["players"][0]);
    assert_eq!([&player["luck"], &player["loss"]], [&decision["luck"], &decision["loss"]]);
    check_replay(&mut client);
}

#[test]
fn points_alone_make_repeats_and_save_rolls() {
    let mut client = real_game(json!({}));
    client.ok(points("kiriki", 50));
    client.refused(points("kiriki", 0), "invalid_value");
    assert_eq!(outcome(client.ok(points("kiriki", 50)))["repeat"], true);
    assert_eq!([&client.player(0)["card"]["kiriki"], &client.state["turn"]], [100, 3]);
    check_replay(&mut client);

    let mut client = real_game(json!({"rules": "yatzy_saved"}));
    let mut early = points("yatzy", 50);
    early["rolls_left"] = json!(3);
    client.refused(early.clone(), "invalid_value");
    early["rolls_left"] = json!(2);
    client.ok(early);
    client.ok(points("ones", 2));
    assert_eq!([&client.player(0)["saved_rolls"], &client.state["rolls_left"]], [2, 5]);
    check_replay(&mut client);
}

#[test]
fn a_position_without_dice_opens_with_none() {
    let position = json!({"cards": [card_with_open("kiriki", &["chance"])]});
    let mut client = real_game(json!({"position": position}));
    assert_eq!([&client.state["dice"], &client.state["rolls_left"]], [&json!([]), &json!(3)]);
    client.ok(roll("66661"));
    assert_eq!(client.cmd("hint")["options"][0]["value"], 24.0 + 4.25);
}

#[test]
fn a_refused_entry_changes_nothing() {
    let refuse = |client: &mut Client, refusals: &[(Value, &str)]| {
        let log = client.log();
        for (command, code) in refusals {
            client.refused(command.clone(), code);
            assert_eq!(client.log(), log, "{command}");
        }
    };
    let mut client = real_game(json!({"rules": "yahtzee"}));
    client.ok(points("ones", 3));
    refuse(
        &mut client,
        &[
            (json!({"cmd": "roll"}), "missing_field"),
            (roll("1234"), "invalid_value"),
            (roll("123456"), "invalid_value"),
            (roll("12347"), "invalid_value"),
            (reroll("1", "12345"), "no_dice"),
            (json!({"cmd": "hint"}), "no_dice"),
            (json!({"cmd": "score", "row": "twos"}), "no_dice"),
            (points("twos", 7), "invalid_value"),
            (points("chance", 0), "invalid_value"),
            (points("full_house", 24), "invalid_value"),
            (points("ones", 3), "row_filled"),
            (points("sevens", 7), "unknown_row"),
            (json!({"cmd": "score", "row": "twos", "points": 10, "extra": 100}), "invalid_value"),
            (json!({"cmd": "new_game", "dealer": "caller", "ranked": true}), "not_while_ranked"),
        ],
    );
    client.ok(roll("22256"));
    refuse(
        &mut client,
        &[
            (json!({"cmd": "roll", "keep": [2, 2, 2]}), "missing_field"),
            (reroll("222", "22456"), "not_showing"),
            (reroll("33", "33456"), "not_showing"),
            (json!({"cmd": "roll", "hold": 16, "dice": faces("22255")}), "not_showing"),
            (reroll("22256", "22256"), "all_held"),
            (points("twos", 8), "invalid_value"),
        ],
    );
    client.ok(roll("22213"));
    client.ok(roll("22214"));
    refuse(&mut client, &[(roll("22222"), "no_rolls_left")]);

    let mut forced = real_game(json!({"rules": "yatzy_forced"}));
    refuse(&mut forced, &[(points("twos", 4), "out_of_order")]);
    let mut seeded = Client::start(json!({}));
    refuse(&mut seeded, &[(roll("66666"), "invalid_value"), (points("ones", 1), "invalid_value")]);
}
