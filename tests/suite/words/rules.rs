//! Each rule, on positions small enough to score by hand.

use serde_json::{Value, json};

use super::{board, place, start, start_at, totals};
use crate::support::{Client, list, read};

fn outcome(client: &mut Client, command: Value) -> Value {
    client.ok(command)["steps"][0]["outcome"].clone()
}

fn words(outcome: &Value) -> Vec<(&str, i64)> {
    list(&outcome["words"])
        .iter()
        .map(|word| (word["word"].as_str().unwrap(), word["points"].as_i64().unwrap()))
        .collect()
}

/// A game whose bag is empty: all tiles but the racks' lie in the top rows, and `at` in row 9.
fn endgame(racks: &[&str], fields: Value) -> Client {
    let all = start(json!({"view": "public"})).state["unseen"].as_str().unwrap().to_string();
    let mut rest: Vec<char> = all.chars().collect();
    for tile in racks.concat().chars().chain("at".chars()) {
        rest.remove(rest.iter().position(|&own| own == tile).unwrap());
    }
    let at = |index: usize| json!({"x": index % 15, "y": index / 15});
    let blanks: Vec<_> = (0..rest.len()).filter(|&index| rest[index] == '?').map(at).collect();
    let rows: Vec<String> =
        rest.chunks(15).map(|row| String::from_iter(row).replace('?', "e")).collect();
    let mut laid: Vec<_> =
        rows.iter().enumerate().map(|(y, row)| (0, y, 'a', row.as_str())).collect();
    laid.push((3, 9, 'a', "at"));
    let mut fields = fields;
    fields["players"] = racks.iter().map(|_| json!({})).collect();
    fields["position"] = json!({"board": board(&laid), "blanks": blanks, "racks": racks});
    let client = start(fields);
    assert_eq!(client.state["bag"], 0);
    client
}

#[test]
fn a_game_needs_no_field_but_its_name() {
    let mut client = Client::default();
    client.ok(json!({"cmd": "new_game", "game": "words"}));
    assert_eq!((&client.state["bag"], &client.player(0)["bot"]), (&json!(86), &Value::Null));
    let best = client.cmd("hint")["best"].clone();
    assert_eq!(client.ok(best)["steps"][1]["seat"], 1);
}

#[test]
fn bonuses_count_under_new_tiles_only_and_in_both_words() {
    let mut client = start_at(board(&[]), &["cat", "hes"], json!({}));
    assert_eq!(words(&outcome(&mut client, place(7, 7, 'a', "CAT"))), [("cat", 10)]);
    // The h lies on a double letter.
    let played = outcome(&mut client, place(8, 8, 'a', "he"));
    assert_eq!(words(&played), [("he", 9), ("ah", 9), ("te", 2)]);
    assert_eq!(totals(&client.state), [10, 20]);
}

#[test]
fn word_bonuses_multiply_and_the_50_comes_after_them() {
    let mut client = start_at(board(&[(4, 0, 'd', "to")]), &["quesion", "a"], json!({}));
    let played = outcome(&mut client, place(0, 0, 'a', "question"));
    assert_eq!((words(&played), &played["bonus"]), (vec![("question", 18 * 9)], &json!(50)));
    assert_eq!(played["points"], 212);
}

#[test]
fn a_blank_is_worth_nothing_and_stays() {
    let mut client = start_at(board(&[]), &["?oo", "s"], json!({}));
    let mut zoo = place(7, 7, 'a', "zoo");
    client.refused(zoo.clone(), "missing_tile");
    zoo["blanks"] = json!([0]);
    assert_eq!(outcome(&mut client, zoo)["points"], 4);
    assert_eq!(client.state["blanks"], json!([{"x": 7, "y": 7}]));
    assert_eq!(outcome(&mut client, place(7, 7, 'a', "zoos"))["points"], 3);
}

#[test]
fn tiles_a_word_and_a_preview_are_the_same_play() {
    let fresh = || start_at(board(&[(7, 7, 'a', "cat")]), &["s?e", "a"], json!({}));
    let tiles =
        json!([{"x": 10, "y": 7, "letter": "S", "blank": true}, {"x": 6, "y": 7, "letter": "s"}]);
    let mut client = fresh();
    let before = client.state.clone();
    let preview = client.ok(json!({"cmd": "place", "tiles": tiles, "preview": true}));
    assert_eq!((&preview["event"], &client.state), (&json!("preview"), &before));
    assert_eq!((words(&preview), &preview["move"]["blanks"]), (vec![("scats", 6)], &json!([4])));
    assert_eq!(
        client.ok(preview["move"].clone()),
        fresh().ok(json!({"cmd": "place", "tiles": tiles}))
    );
}

#[test]
fn a_one_letter_word_is_refused_even_with_challenges_on() {
    let mut client = start_at(board(&[]), &["a", "i"], json!({"challenges": true}));
    client.refused(place(7, 7, 'a', "a"), "word_too_short");
    client.refused(
        json!({"cmd": "place", "tiles": [{"x": 7, "y": 7, "letter": "a"}]}),
        "word_too_short",
    );
}

#[test]
fn an_exchange_draws_before_the_old_tiles_go_back() {
    for seed in 0..40 {
        let mut client = start_at(board(&[]), &["jkqxz??", "a"], json!({"seed": seed}));
        client.ok(json!({"cmd": "exchange", "letters": "JKQXZ??", "view": 0}));
        let rack = client.state["rack"].as_str().unwrap();
        assert!(rack.len() == 7 && !rack.contains(['j', 'k', 'q', 'x', 'z', '?']), "{rack}");
        assert_eq!(client.state["bag"], 92);
    }
}

#[test]
fn an_exchange_needs_seven_tiles_in_the_bag() {
    let mut client = start(json!({"players": [{}, {}]}));
    let mut refusals = 0;
    while client.state["over"] == false {
        let letters = &client.state["rack"].as_str().unwrap()[..1];
        let exchange = json!({"cmd": "exchange", "letters": letters});
        if client.state["bag"].as_u64() < Some(7) {
            client.refused(exchange, "bag_too_low");
            refusals += 1;
        } else {
            client.ok(exchange);
        }
        let best = client.cmd("hint")["best"].clone();
        client.ok(best);
    }
    assert!(refusals > 0);
}

#[test]
fn the_50_goes_with_a_challenged_play_and_the_challenger_moves() {
    let mut client =
        start_at(board(&[]), &["aeinrst", "dog"], json!({"challenges": true, "view": 0}));
    let before = client.state.clone();
    assert_eq!(outcome(&mut client, place(7, 7, 'a', "tsrniea"))["points"], 66);
    assert_eq!(client.state["challengeable"], json!(["tsrniea"]));
    let challenged = outcome(&mut client, json!({"cmd": "challenge", "view": 0}));
    assert_eq!(
        challenged,
        json!({"against": 0, "upheld": true, "unknown": ["tsrniea"], "total": 0})
    );
    for field in ["board", "rack", "bag", "unseen", "players"] {
        assert_eq!(client.state[field], before[field], "{field}");
    }
    assert_eq!((&client.state["seat"], &client.state["pauses"]), (&json!(1), &json!(1)));
    client.refused(json!({"cmd": "challenge", "view": 0}), "nothing_to_challenge");
}

#[test]
fn a_wrong_challenge_costs_nothing_and_an_unchallenged_word_stands() {
    let mut client = start_at(board(&[]), &["cat", "zs"], json!({"challenges": true}));
    client.ok(place(7, 7, 'a', "cat"));
    assert_eq!(outcome(&mut client, json!({"cmd": "challenge"}))["upheld"], false);
    client.ok(place(7, 7, 'a', "catz"));
    client.cmd("pass");
    client.refused(json!({"cmd": "challenge"}), "nothing_to_challenge");
    assert_eq!(totals(&client.state), [10, 15]);
}

#[test]
fn a_computer_challenges_just_the_unknown_words() {
    for (word, replies) in [("cat", vec!["place"]), ("tca", vec!["challenge", "place"])] {
        let position = json!({"board": board(&[]), "racks": ["cat", "dogs"]});
        let mut client = start(json!({"challenges": true, "position": position}));
        let steps = client.ok(place(7, 7, 'a', word))["steps"].clone();
        assert_eq!(
            list(&steps)[1..].iter().map(|step| step["move"]["cmd"].clone()).collect::<Vec<_>>(),
            replies
        );
    }
}

#[test]
fn going_out_takes_every_other_rack() {
    let mut client = endgame(&["c", "qz", "e?", "k"], json!({}));
    client.ok(place(2, 9, 'a', "cat"));
    assert_eq!(
        (totals(&client.state), &client.state["end_reason"]),
        (vec![5 + 26, -20, -1, -5], &json!("went_out"))
    );
    assert_eq!(
        (&client.player(0)["rack_points"], &client.state["winners"]),
        (&json!(26), &json!([0]))
    );
}

#[test]
fn a_challenge_of_the_last_play_among_four_settles_the_racks_rightly() {
    let challenges = || json!({"challenges": true});
    for answer in ["pass", "challenge"] {
        let mut client = endgame(&["c", "qz", "e?", "k"], challenges());
        client.ok(place(2, 9, 'a', "cat"));
        assert_eq!(
            (&client.state["closing"], totals(&client.state)),
            (&json!(true), vec![5, 0, 0, 0])
        );
        client.refused(place(2, 9, 'a', "catz"), "challenge_or_pass");
        assert_eq!(list(&client.cmd("moves")["moves"]).len(), 2);
        client.cmd(answer);
        assert_eq!(
            (totals(&client.state), &client.state["over"]),
            (vec![31, -20, -1, -5], &json!(true))
        );
    }
    let mut client = endgame(&["z", "c", "e?", "k"], challenges());
    client.ok(place(2, 9, 'a', "zat"));
    client.cmd("challenge");
    assert_eq!((totals(&client.state), &client.state["over"]), (vec![0; 4], &json!(false)));
    client.ok(place(2, 9, 'a', "cat"));
    client.cmd("pass");
    assert_eq!(totals(&client.state), [-10, 5 + 16, -1, -5]);
}

#[test]
fn six_scoreless_turns_end_a_standard_game_and_each_loses_their_rack() {
    let mut client = start_at(board(&[]), &["qzat", "a"], json!({"challenges": true}));
    client.cmd("pass");
    client.ok(json!({"cmd": "exchange", "letters": "a"}));
    assert_eq!((&client.state["pauses"], &client.state["scoreless_turns"]), (&json!(1), &json!(2)));
    client.cmd("undo");
    for _ in 0..3 {
        client.cmd("pass");
    }
    client.ok(place(7, 7, 'a', "qz"));
    client.cmd("challenge");
    assert_eq!(
        (&client.state["over"], &client.state["scoreless_turns"]),
        (&json!(false), &json!(5))
    );
    client.cmd("pass");
    assert_eq!(
        (totals(&client.state), &client.state["end_reason"]),
        (vec![-22, -1], &json!("scoreless_turns"))
    );
}

#[test]
fn pauses_end_a_small_game_and_a_play_resets_them() {
    let mut client = start_at(board(&[]), &["e", "cat"], json!({"rules": "small"}));
    for _ in 0..3 {
        client.cmd("pass");
    }
    client.ok(place(7, 7, 'a', "cat"));
    for _ in 0..3 {
        client.cmd("pass");
    }
    client.ok(json!({"cmd": "exchange", "letters": client.state["rack"]}));
    assert_eq!(client.state["over"], false);
    client.cmd("pass");
    assert_eq!(client.state["end_reason"], "continuous_pauses");
}

#[test]
fn a_full_board_ends_a_small_game() {
    let rows = ["heart", "ember", "abuse", "resin", "tren"];
    let laid: Vec<_> =
        rows.iter().enumerate().map(|(row, word)| (5, 5 + row, 'a', *word)).collect();
    let mut client = start_at(board(&laid), &["d", "q"], json!({"rules": "small"}));
    client.ok(place(5, 9, 'a', "trend"));
    assert_eq!(
        (&client.state["end_reason"], totals(&client.state)[1]),
        (&json!("full_gameboard"), -10)
    );
}

#[test]
fn a_given_rack_is_not_topped_up_and_the_others_draw_what_remains() {
    let client = start(
        json!({"players": [{}, {}, {}], "position": {"board": board(&[]), "racks": [null, "ab"], "totals": [5], "seat": 1}}),
    );
    let sizes: Vec<_> = (0..3).map(|seat| client.player(seat)["rack_size"].clone()).collect();
    assert_eq!((sizes, &client.state["rack"]), (vec![json!(7), json!(2), json!(7)], &json!("ab")));
    assert_eq!(totals(&client.state), [5, 0, 0]);
}

#[test]
fn a_handicapped_computer_keeps_to_its_limits() {
    let opening = |handicap: Value| {
        let mut computer = handicap;
        computer["bot"] = json!("greedy");
        let position = json!({"board": board(&[]), "racks": ["aeinrs?"]});
        let step =
            start(json!({"players": [computer, {}], "position": position, "autoplay": false}))
                .cmd("step");
        let play = &step["steps"][0]["move"];
        (play["word"].as_str().unwrap().len(), list(&play["blanks"]).len())
    };
    assert_eq!(opening(json!({})), (7, 1));
    assert_eq!(opening(json!({"max_len": 3})), (3, 0));
    assert_eq!(opening(json!({"profitability": 64})), (7, 1));
    assert_eq!(opening(json!({"profitability": 65})), (6, 0));
    let position = json!({"board": board(&[]), "racks": ["cat"]});
    let stuck = start(json!({"players": [{"bot": "random", "min_len": 4}, {}], "position": position, "autoplay": false})).cmd("step");
    assert_eq!(stuck["event"], "exchanged");
}

#[test]
fn a_seed_keeps_the_bag_in_the_docs() {
    let docs = read("docs/seeds.md");
    let rows = docs
        .lines()
        .map(|line| line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect::<Vec<_>>());
    let vectors: Vec<_> =
        rows.filter(|cells| cells.len() == 7 && cells[1].parse::<u64>().is_ok()).collect();
    assert_eq!(vectors.len(), 3);
    for cells in vectors {
        let mut client = start(json!({"seed": cells[1], "players": [{}, {}]}));
        for (first, later) in [(cells[2], cells[4]), (cells[3], cells[5])] {
            assert_eq!(client.state["rack"], first);
            let exchange =
                json!({"cmd": "exchange", "letters": first, "view": client.state["seat"]});
            assert_eq!(outcome(&mut client, exchange)["drawn"], later);
            client.cmd("state");
        }
    }
}
