//! Hints, against values that were worked out elsewhere.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Client, card_with_open, faces, list, parse, parse_lines, read, run};

/// The reference and the hint are both rounded to four decimals.
const TOLERANCE: f64 = 0.000_21;

/// Each option's value, by its row or by the sorted faces that it keeps.
fn values(client: &mut Client) -> BTreeMap<String, f64> {
    let hint = client.cmd("hint");
    let options = list(&hint["options"]);
    let name = |action: &Value| match action["row"].as_str() {
        Some(row) => row.to_string(),
        None => {
            let dice = list(&client.state["dice"]).iter().zip(list(&action["hold"]));
            let mut kept: Vec<_> =
                dice.filter(|(_, held)| **held == true).map(|(face, _)| face.to_string()).collect();
            kept.sort();
            kept.concat()
        }
    };
    let values: BTreeMap<_, _> = options
        .iter()
        .map(|option| (name(&option["move"]), option["value"].as_f64().unwrap()))
        .collect();
    assert_eq!(values.len(), options.len(), "a move is listed twice");
    assert!(options.is_sorted_by(|a, b| a["value"].as_f64() >= b["value"].as_f64()));
    assert_eq!(hint["best"], options[0]["move"]);
    values
}

#[test]
fn solve_finds_the_five_optima() {
    for (rules, optimum) in [
        ("kiriki", 248.712_240),
        ("yahtzee_plain", 245.870_775),
        ("yahtzee_free_joker", 254.589_609),
        ("yahtzee", 254.587_729),
        ("yatzy", 248.439_989),
    ] {
        let report = parse(&run(&["solve", "--rules", rules, "--json"], "").stdout);
        let expected = report["expected"].as_f64().unwrap();
        assert!((expected - optimum).abs() < 0.000_1, "{rules}: {expected}");
    }
}

#[test]
fn hints_match_the_reference_positions() {
    let positions = parse_lines(&read("fixtures/dice/positions.jsonl"));
    assert_eq!(positions.len(), 350);
    for reference in positions {
        let position = json!({"cards": [reference["card"]], "dice": reference["dice"], "rolls_left": reference["rolls_left"]});
        let found =
            values(&mut Client::start(json!({"rules": reference["rules"], "position": position})));
        let expected =
            ["score", "keep"].into_iter().flat_map(|kind| reference[kind].as_object().unwrap());
        let expected: BTreeMap<_, _> =
            expected.map(|(name, value)| (name, value.as_f64().unwrap())).collect();
        assert!(found.keys().eq(expected.keys().copied()), "{reference}\n{found:?}");
        for (name, value) in expected {
            assert!(
                (found[name] - value).abs() < TOLERANCE,
                "{name:?} is {}: {reference}",
                found[name]
            );
        }
    }
}

#[test]
fn hints_match_tom_verhoeffs_openings() {
    for (dice, rolls_left, name, value) in [
        ("11666", 2, "666", 265.12),
        ("11666", 2, "full_house", 253.91),
        ("11346", 1, "34", 245.17),
        ("11346", 1, "11", 245.14),
    ] {
        let position = json!({"cards": [{}], "dice": faces(dice), "rolls_left": rolls_left});
        let found = values(&mut Client::start(
            json!({"rules": "yahtzee_free_joker", "position": position}),
        ));
        assert!((found[name] - value).abs() < 0.006, "{dice}: {name} is {}", found[name]);
    }
}

#[test]
fn a_repeat_is_worth_50_and_the_same_card_again() {
    // With only `large_straight` open, a repeat leads to a fresh turn at the same card. That
    // turn's worth must equal the mean of the best hints over all its opening rolls.
    let mut card = card_with_open("kiriki", &["large_straight"]);
    card["kiriki"] = json!(50);
    let at = |dice: Vec<u32>| {
        values(&mut Client::start(json!({"position": {"cards": [card], "dice": dice}})))
    };
    let mut ways = BTreeMap::<Vec<u32>, f64>::new();
    for roll in 0..7776 {
        let mut dice: Vec<_> = (0..5).map(|place| roll / 6u32.pow(place) % 6 + 1).collect();
        dice.sort_unstable();
        *ways.entry(dice).or_default() += 1.0;
    }
    let best = |dice| at(dice).into_values().fold(0.0, f64::max);
    let fresh_turn: f64 = ways.into_iter().map(|(dice, ways)| best(dice) * ways / 7776.0).sum();
    assert!((at(faces("22222"))["kiriki"] - 50.0 - fresh_turn).abs() < TOLERANCE);
}

#[test]
fn extras_count_in_the_expected_total() {
    let best = |extra| {
        let position = json!({"cards": [{"yahtzee": 50, "ones": 5}], "extras": [extra]});
        Client::start(json!({"rules": "yahtzee", "position": position})).cmd("hint")["options"][0]["value"].as_f64().unwrap()
    };
    assert!((best(100) - best(0) - 100.0).abs() < TOLERANCE);
}

#[test]
fn a_tie_goes_to_scoring_then_to_the_lowest_hold() {
    let position =
        json!({"cards": [card_with_open("kiriki", &["small_straight"])], "dice": faces("12345")});
    let hint = Client::start(json!({"position": position})).ok(json!({"cmd": "hint", "top": 3}));
    let expected = [
        json!({"cmd": "score", "row": "small_straight"}),
        json!({"cmd": "roll", "hold": [true, true, true, true, false]}),
        json!({"cmd": "roll", "hold": [false, true, true, true, true]}),
    ];
    assert_eq!(
        hint["options"],
        json!(expected.map(|action| json!({"move": action, "value": 35.0})))
    );
}

#[test]
fn the_optimal_bot_plays_the_hints() {
    let bot = Client::start(json!({"seed": 9, "players": [{"bot": "optimal"}]}));
    let mut caller = Client::start(json!({"seed": 9}));
    while caller.state["over"] == false {
        let best = caller.ok(json!({"cmd": "hint", "top": 1}))["best"].clone();
        caller.ok(best);
    }
    assert_eq!(caller.player(0)["card"], bot.player(0)["card"]);
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn the_bots_form_a_ladder() {
    const GAMES: u32 = 2_000;
    let mut engine = croupier::Engine::new();
    // Each range reaches at least three standard errors to either side.
    for (bot, range) in [
        ("random", 43.0..50.0),
        ("greedy", 107.0..115.0),
        ("easy", 172.0..180.0),
        ("medium", 216.0..224.0),
        ("optimal", 244.7..252.7),
    ] {
        let total = |seed| {
            let command = json!({"cmd": "new_game", "seed": seed, "players": [{"bot": bot}]});
            parse(&engine.answer(&command.to_string()))["state"]["players"][0]["total"]
                .as_f64()
                .unwrap()
        };
        let mean = (0..GAMES).map(total).sum::<f64>() / f64::from(GAMES);
        assert!(range.contains(&mean), "{bot} averages {mean}");
    }
}
