//! Scoring and the order of play.

use serde_json::{Value, json};

use crate::support::{Client, card_with_open, faces, list};

fn at(rules: &str, card: &Value, dice: &str) -> Client {
    Client::start(json!({"rules": rules, "position": {"cards": [card], "dice": faces(dice)}}))
}

fn check_points(rules: &str, examples: &[(&str, &str, u32)]) {
    for &(row, dice, points) in examples {
        let mut client = at(rules, &json!({}), dice);
        assert_eq!(client.state["open"][row], points, "{rules}: {dice} offered in {row}");
        client.score(row);
        assert_eq!(client.player(0)["card"][row], points, "{rules}: {dice} written in {row}");
    }
}

#[test]
fn kiriki_rows_pay_as_in_the_rules() {
    let examples = [
        ("ones", "14112", 3),
        ("twos", "22422", 8),
        ("threes", "33333", 15),
        ("fours", "41414", 12),
        ("fives", "51555", 20),
        ("sixes", "66616", 24),
        ("three_of_a_kind", "14121", 9),
        ("three_of_a_kind", "55151", 17),
        ("three_of_a_kind", "33345", 18),
        ("three_of_a_kind", "33445", 0),
        ("four_of_a_kind", "41444", 17),
        ("four_of_a_kind", "22522", 13),
        ("four_of_a_kind", "33333", 15),
        ("four_of_a_kind", "33344", 0),
        ("full_house", "11212", 25),
        ("full_house", "53353", 25),
        ("full_house", "14444", 0),
        ("full_house", "33333", 0),
        ("small_straight", "14312", 30),
        ("small_straight", "51643", 30),
        ("small_straight", "12334", 30),
        ("small_straight", "12345", 30),
        ("small_straight", "34466", 0),
        ("large_straight", "34152", 40),
        ("large_straight", "53264", 40),
        ("large_straight", "13456", 0),
        ("chance", "51143", 14),
        ("chance", "21526", 16),
    ];
    for rules in ["kiriki", "yahtzee_plain", "yahtzee_free_joker", "yahtzee"] {
        check_points(rules, &examples);
        let five_alike = if rules == "kiriki" { "kiriki" } else { "yahtzee" };
        check_points(rules, &[(five_alike, "11111", 50), (five_alike, "11112", 0)]);
    }
}

#[test]
fn yatzy_rows_pay_as_in_the_rules() {
    check_points(
        "yatzy",
        &[
            ("one_pair", "33551", 10),
            ("one_pair", "66661", 12),
            ("one_pair", "12346", 0),
            ("two_pairs", "33551", 16),
            ("two_pairs", "33555", 16),
            ("two_pairs", "44441", 0),
            ("three_of_a_kind", "44446", 12),
            ("four_of_a_kind", "55555", 20),
            ("small_straight", "54321", 15),
            ("small_straight", "23456", 0),
            ("small_straight", "12344", 0),
            ("large_straight", "23456", 20),
            ("large_straight", "12345", 0),
            ("full_house", "22666", 22),
            ("full_house", "66666", 0),
            ("chance", "12466", 19),
            ("yatzy", "22222", 50),
        ],
    );
}

#[test]
fn the_bonus_needs_63_not_62() {
    let card = json!({"twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18});
    for (rules, dice, upper_sum, bonus) in [
        ("kiriki", "11456", 62, 0),
        ("kiriki", "11156", 63, 35),
        ("yatzy", "11456", 62, 0),
        ("yatzy", "11156", 63, 50),
    ] {
        let mut client = at(rules, &card, dice);
        assert_eq!(client.score("ones")["bonus"], bonus);
        let player = client.player(0);
        assert_eq!([&player["upper_sum"], &player["bonus"]], [upper_sum, bonus]);
        assert_eq!([&player["upper_total"], &player["total"]], [upper_sum + bonus; 2]);
        assert_eq!(client.score("chance")["bonus"], 0, "the bonus is earned once");
    }
}

#[test]
fn one_kiriki_makes_13_turns_and_two_make_14() {
    for (kirikis, turns) in [(1, 13), (2, 14)] {
        let mut client = Client::start(json!({"script": faces(&"44444".repeat(kirikis))}));
        for earlier in 0..kirikis {
            assert_eq!(client.score("kiriki")["repeat"], earlier > 0);
        }
        assert_eq!(client.player(0)["card"]["kiriki"], 50 * kirikis);
        assert_eq!(kirikis + client.finish().len(), turns);
        assert_eq!(client.state["turn"], turns);
    }
}

#[test]
fn a_repeat_is_a_choice_and_no_joker() {
    let mut client = at("kiriki", &json!({"kiriki": 50, "fours": 4}), "44444");
    let open = &client.state["open"];
    assert_eq!([&open["kiriki"], &open["full_house"], &open["large_straight"]], [50, 0, 0]);
    assert_eq!(client.score("chance")["extra"], 0);
    assert_eq!(client.player(0)["total"], 74);
}

#[test]
fn only_five_alike_repeats_and_only_on_points() {
    for (rules, card, dice, row) in [
        ("kiriki", json!({"kiriki": 0}), "44444", "kiriki"),
        ("kiriki", json!({"kiriki": 50}), "44441", "kiriki"),
        ("yahtzee_plain", json!({"yahtzee": 50}), "44444", "yahtzee"),
        ("yahtzee", json!({"yahtzee": 50}), "44444", "yahtzee"),
        ("yatzy", json!({"yatzy": 50}), "44444", "yatzy"),
    ] {
        let mut client = at(rules, &card, dice);
        assert!(!client.open_rows().contains(&row));
        client.refused(json!({"cmd": "score", "row": row}), "row_filled");
    }
}

#[test]
fn undo_takes_a_row_of_100_back_to_50() {
    let mut client = Client::start(json!({"script": faces("66666 22222")}));
    client.score("kiriki");
    client.score("kiriki");
    assert_eq!(client.player(0)["card"]["kiriki"], 100);
    client.cmd("undo");
    assert_eq!(client.player(0)["card"]["kiriki"], 50);
    assert_eq!(client.state["dice"], json!(faces("22222")));
}

#[test]
fn a_kiriki_in_the_last_open_row_ends_the_game() {
    let mut client = at("kiriki", &card_with_open("kiriki", &["kiriki"]), "33333");
    client.score("kiriki");
    assert_eq!(client.state["over"], true);
}

#[test]
fn finished_seats_are_skipped() {
    let cards = [&["ones", "twos", "threes"][..], &[], &["ones"], &["ones", "twos"]];
    let cards = cards.map(|open| card_with_open("kiriki", open));
    assert_eq!(Client::start(json!({"position": {"cards": cards}})).finish(), [0, 2, 3, 0, 3, 0]);
}

#[test]
fn a_tie_has_two_winners() {
    let cards = vec![card_with_open("kiriki", &["chance"]); 3];
    let mut client =
        Client::start(json!({"position": {"cards": cards}, "script": faces("66554 11112 45566")}));
    assert_eq!(client.state["winners"], json!([]));
    client.finish();
    assert_eq!(client.state["winners"], json!([0, 2]));
    assert_eq!(
        [&client.state["seat"], &client.state["end_reason"]],
        [&json!(null), &json!("cards_full")]
    );
}

#[test]
fn a_free_joker_goes_anywhere_and_counts_in_full_once_its_upper_row_is_filled() {
    let patterns = |client: &Client| {
        ["full_house", "small_straight", "large_straight"]
            .map(|row| client.state["open"][row].clone())
    };
    let upper_open = at("yahtzee_free_joker", &json!({"yahtzee": 50}), "44444");
    assert_eq!(upper_open.open_rows().len(), 12);
    assert_eq!(patterns(&upper_open), [0, 0, 0]);
    assert_eq!(
        patterns(&at("yahtzee_free_joker", &json!({"yahtzee": 0, "fours": 8}), "44444")),
        [25, 30, 40]
    );
    assert_eq!(patterns(&at("yahtzee_free_joker", &json!({"fours": 8}), "44444")), [0, 0, 0]);
    assert_eq!(
        patterns(&at("yahtzee_plain", &json!({"yahtzee": 50, "fours": 8}), "44444")),
        [0, 0, 0]
    );
}

#[test]
fn a_joker_earns_100_only_on_a_row_of_50() {
    for (rules, held, extra) in [
        ("yahtzee_free_joker", 50, 100),
        ("yahtzee", 50, 100),
        ("yahtzee", 0, 0),
        ("yahtzee_plain", 50, 0),
    ] {
        let mut client = at(rules, &json!({"yahtzee": held}), "44444");
        assert_eq!(client.score("fours")["extra"], extra);
        assert_eq!(
            [&client.player(0)["extra"], &client.player(0)["total"]],
            [extra, held + 20 + extra]
        );
    }
}

#[test]
fn a_forced_joker_goes_in_its_upper_row_then_a_lower_row_then_anywhere_for_0() {
    let open = |rows: &[&str]| at("yahtzee", &card_with_open("yahtzee", rows), "44444");
    assert_eq!(open(&["ones", "fours", "full_house"]).state["open"], json!({"fours": 20}));
    assert_eq!(
        open(&["ones", "full_house", "chance"]).state["open"],
        json!({"full_house": 25, "chance": 20})
    );
    assert_eq!(open(&["ones", "sixes"]).state["open"], json!({"ones": 0, "sixes": 0}));
    open(&["ones", "chance"]).refused(json!({"cmd": "score", "row": "ones"}), "joker_forced");
}

#[test]
fn the_rules_event_lists_the_card_in_order() {
    let mut client = Client::start(json!({"rules": "yatzy"}));
    let rows = client.cmd("rules")["rows"].clone();
    let names: Vec<_> = list(&rows).iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names, crate::support::keys(&client.player(0)["card"]));
    assert_eq!(names[5..8], ["sixes", "one_pair", "two_pairs"]);
    assert_eq!([&rows[5]["section"], &rows[6]["section"]], ["upper", "lower"]);
}
