//! The objectives `target` and `win` at dice, and the bot that plays for the win.

use std::collections::BTreeMap;

use croupier::dice::{DiceGame, Face, Move, Odds, Position, Row, Rules, Setup, View};
use serde_json::{Value, json};

use crate::support::{
    Client, Folder, card_with_open, faces, list, parse, parse_lines, read, run_at,
};

/// Chances are rounded to six decimals.
const ROUNDING: f64 = 0.000_005;

fn best(hint: &Value) -> f64 {
    hint["options"][0]["value"].as_f64().unwrap()
}

/// Two of each upper face but four sixes, so that the bonus is in doubt, and 50 for five alike.
fn position(rules: Rules, open: &[&[Row]]) -> Position {
    let points = |(place, row): (u32, Row)| match row {
        Row::Sixes => (row, 24),
        _ if place < 6 => (row, 3 * (place + 1)),
        Row::Kiriki | Row::Yahtzee | Row::Yatzy => (row, 50),
        Row::Chance => (row, 20),
        _ => (row, 0),
    };
    let card = |open: &&[Row]| {
        (0..).zip(rules.rows()).filter(|(_, row)| !open.contains(row)).map(points).collect()
    };
    let mut position = Position::default();
    position.cards = open.iter().map(card).collect();
    position
}

/// Asserts that writing `dice` in `row` is worth the mean of the best moves after each next roll.
fn check_one_step(
    (rules, mut position): (Rules, Position),
    (dice, row): ([u8; 5], Row),
    odds: impl Fn(&View) -> Odds,
    tolerance: f64,
) {
    let to_faces = |pips: [u8; 5]| pips.map(|pips| Face::new(pips).unwrap());
    position.dice = Some(to_faces(dice));
    let mut setup = Setup::new(rules, 1);
    (setup.seats, setup.position) = (position.cards.len(), Some(position));
    let stated = odds(&DiceGame::new(setup.clone()).unwrap().view().unwrap());
    assert!(stated.exact);
    let stated = stated.options.iter().find(|advice| advice.action == Move::Score(row)).unwrap();

    let mut ways = BTreeMap::<[u8; 5], f64>::new();
    for roll in 0..7776 {
        let mut next = [1, 6, 36, 216, 1296].map(|unit| (roll / unit % 6 + 1) as u8);
        next.sort_unstable();
        *ways.entry(next).or_default() += 1.0 / 7776.0;
    }
    let after_roll = |(next, share)| {
        setup.script = to_faces(next).to_vec();
        let mut game = DiceGame::new(setup.clone()).unwrap();
        game.play(Move::Score(row)).unwrap();
        let view = game.view().unwrap();
        let chance = odds(&view).options[0].value;
        share * if view.seat().index() == 0 { chance } else { 1.0 - chance }
    };
    let mean: f64 = ways.into_iter().map(after_roll).sum();
    assert!((0.02..0.98).contains(&mean), "{rules}: {mean} is too one-sided to show much");
    assert!((stated.value - mean).abs() < tolerance, "{rules}: {} and {mean}", stated.value);
}

#[test]
fn chances_match_the_reference_endgames() {
    let endgames = parse_lines(&read("fixtures/dice/endgames.jsonl"));
    assert_eq!(endgames.len(), 30);
    for reference in endgames {
        let position = json!({"cards": reference["cards"], "dice": reference["dice"], "rolls_left": reference["rolls_left"]});
        let hint = Client::start(json!({"position": position})).ok(
            json!({"cmd": "hint", "objective": reference["objective"], "target": reference["target"]}),
        );
        assert_eq!((&hint["objective"], &hint["exact"]), (&reference["objective"], &json!(true)));
        let error = best(&hint) - reference["best_value"].as_f64().unwrap();
        assert!(error.abs() < ROUNDING, "off by {error}: {reference}");
    }
}

#[test]
fn the_table_of_one_target_agrees_with_that_of_all() {
    // Six open rows use the first, and five the second.
    let open = [Row::Ones, Row::Fours, Row::Sixes, Row::FourOfAKind, Row::FullHouse, Row::Chance];
    for &rules in Rules::ALL {
        for (dice, row) in [([1, 4, 4, 4, 4], Row::Fours), ([1, 2, 6, 6, 6], Row::Chance)] {
            let start = (rules, position(rules, &[&open]));
            check_one_step(start, (dice, row), |view| view.odds_to_reach(215), ROUNDING);
        }
        let start = (rules, position(rules, &[&open]));
        let target =
            if matches!(rules, Rules::YahtzeeFreeJoker | Rules::Yahtzee) { 315 } else { 215 };
        check_one_step(start, ([4; 5], Row::Fours), |view| view.odds_to_reach(target), ROUNDING);
    }
}

#[test]
fn a_duel_is_the_same_from_both_sides() {
    let open: [&[Row]; 2] = [&[Row::Fours, Row::Chance], &[Row::Sixes, Row::FullHouse]];
    for &rules in Rules::ALL {
        let write = ([1, 2, 4, 4, 4], Row::Fours);
        check_one_step((rules, position(rules, &open)), write, View::odds_to_win, 0.000_1);
    }
    let mut behind = position(Rules::Kiriki, &open);
    behind.cards[1].iter_mut().find(|(row, _)| *row == Row::Kiriki).unwrap().1 = 100;
    check_one_step((Rules::Kiriki, behind), ([3; 5], Row::Kiriki), View::odds_to_win, 0.000_1);
}

#[test]
fn the_last_seat_shares_a_tie_with_each_leader() {
    let full = |chance| {
        let mut card = card_with_open("kiriki", &[]);
        card["chance"] = json!(chance);
        card
    };
    for (rivals, share) in [([20, 9, 9], 0.5), ([20, 20, 9], 0.333_333), ([19, 19, 19], 1.0)] {
        let mut cards = rivals.map(full).to_vec();
        cards.push(card_with_open("kiriki", &["chance"]));
        let position = json!({"cards": cards, "dice": faces("23456"), "rolls_left": 0});
        let hint = Client::start(json!({"position": position}))
            .ok(json!({"cmd": "hint", "objective": "win"}));
        assert_eq!((best(&hint), &hint["exact"]), (share, &json!(true)));
    }
}

#[test]
fn an_absurd_target_needs_no_table() {
    for &rules in Rules::ALL {
        let mut client = Client::start(json!({"rules": rules.name()}));
        for (target, chance) in [(0, 1.0), (1_000, 0.0), (u32::MAX, 0.0)] {
            let hint = client.ok(json!({"cmd": "hint", "objective": "target", "target": target}));
            assert!(list(&hint["options"]).iter().all(|option| option["value"] == chance));
        }
    }
}

#[test]
fn a_refused_hint_is_no_help() {
    let mut client = Client::start(json!({}));
    client.refused(json!({"cmd": "hint", "objective": "win"}), "no_opponent");
    client.refused(json!({"cmd": "hint", "objective": "target"}), "missing_field");
    client.refused(json!({"cmd": "hint", "target": 250}), "invalid_value");
    assert_eq!(client.player(0)["assisted"], false);
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn solve_finds_the_published_chance_of_250_and_caches_it_for_hints() {
    let home = Folder::new();
    let solve = ["solve", "--rules", "yahtzee_free_joker", "--target", "250", "--json"];
    let report = parse(&run_at(&home, &solve, "").stdout);
    assert!((report["chance"].as_f64().unwrap() - 0.5419).abs() < 0.000_05, "{report}");

    // A hint that had to solve would write the table anew.
    let table = std::fs::read_dir(home.path("cache")).unwrap().next().unwrap().unwrap().path();
    let written = || table.metadata().unwrap().modified().unwrap();
    let before = written();
    let commands = [
        json!({"cmd": "new_game", "seed": 1, "rules": "yahtzee_free_joker"}),
        json!({"cmd": "hint", "objective": "target", "target": 250}),
    ];
    let events = run_at(&home, &[], commands.map(|line| format!("{line}\n")).concat()).events();
    assert!((0.4..0.7).contains(&best(&events[1])), "{}", events[1]);
    assert_eq!(written(), before);
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn the_champion_plays_a_best_hint_at_every_table() {
    for (seats, &rules) in (2..).zip(Rules::ALL) {
        let players = vec![json!({"bot": "champion"}); seats];
        let mut client =
            Client::start(json!({"rules": rules.name(), "players": players, "autoplay": false}));
        let mut exact = Vec::new();
        while client.state["over"] == false {
            let hint = client.ok(json!({"cmd": "hint", "objective": "win"}));
            let played = client.cmd("step")["steps"][0]["move"].clone();
            let own = list(&hint["options"]).iter().find(|option| option["move"] == played);
            assert_eq!(own.unwrap()["value"], best(&hint));
            if exact.is_empty() {
                let fair = 1.0 / seats as f64;
                assert!((best(&hint) - fair).abs() < 0.1, "{rules} opens at {}", best(&hint));
            }
            exact.push(hint["exact"] == true);
        }
        assert!(exact.is_sorted() && !exact[0] && exact[exact.len() - 1]);
    }
}

#[test]
fn the_champion_gives_up_points_for_the_win() {
    // The rival leads by 40, so sixes are no use without a Kiriki.
    let mut rival = card_with_open("kiriki", &[]);
    rival["large_straight"] = json!(40);
    let cards = [rival, card_with_open("kiriki", &["sixes", "kiriki"])];
    let first_move = |bot| {
        let position = json!({"cards": cards, "dice": faces("11166"), "rolls_left": 2});
        let players = json!([{}, {"bot": bot}]);
        let start = json!({"position": position, "players": players, "autoplay": false});
        Client::start(start).cmd("step")["steps"][0]["move"]["hold"].clone()
    };
    assert_eq!(first_move("optimal"), json!([false, false, false, true, true]));
    assert_eq!(first_move("champion"), json!([true, true, true, false, false]));
}

#[test]
fn alone_the_champion_plays_for_points() {
    let card = |bot| Client::start(json!({"players": [{"bot": bot}]})).player(0)["card"].clone();
    assert_eq!(card("champion"), card("optimal"));
}

#[test]
fn a_decided_chase_is_still_played_for_points() {
    let card = card_with_open("kiriki", &["ones", "large_straight", "chance"]);
    let mut client = Client::start(json!({"position": {"cards": [card], "dice": [2, 3, 4, 5, 6]}}));
    for target in [0, 2_000] {
        let hint = client.ok(json!({"cmd": "hint", "objective": "target", "target": target}));
        assert_eq!(hint["best"]["row"], "large_straight");
    }
}
