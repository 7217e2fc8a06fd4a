//! Plays as players write them.

use serde_json::{Value, json};

use super::{board, notated, start, start_at};
use crate::support::{Client, list};

fn beside_cat(rack: &str) -> Client {
    start_at(board(&[(7, 7, 'a', "cat")]), &[rack, "e"], json!({}))
}

fn previewed(client: &mut Client, play: &str) -> Value {
    client.ok(json!({"cmd": "place", "notation": play, "preview": true}))["move"].take()
}

#[test]
fn each_way_to_write_a_play_is_the_same_play() {
    let mut client = beside_cat("sre?");
    let scatter =
        json!({"cmd": "place", "x": 6, "y": 7, "dir": "across", "word": "scatter", "blanks": [4]});
    for play in [
        "8G SCATtER",
        "8g S...tER",
        "8G S(CAT)tER",
        "8G S[CAT]tER",
        "8G S(C)(at)tER",
        " S...tER  8G",
        "8G.SCATtER",
    ] {
        assert_eq!(previewed(&mut client, play), scatter, "{play}");
    }
    assert_eq!(previewed(&mut client, "J8 TEaRS")["dir"], "down");
    assert_eq!(client.ok(notated("8G S...tER"))["steps"][0]["notation"], "8G SCATtER");
}

#[test]
fn a_word_with_no_capital_has_no_blank_unless_the_rack_could() {
    let mut client = beside_cat("s?");
    assert_eq!(previewed(&mut client, "8h cats")["blanks"], json!([]));
    assert_eq!(previewed(&mut client, "8H ...s")["blanks"], json!([3]));
    assert_eq!(previewed(&mut beside_cat("s"), "8H ...s")["blanks"], json!([]));
}

#[test]
fn a_wrong_play_is_refused_with_its_cause() {
    let mut client = beside_cat("sre");
    for (play, code) in [
        ("8P CATS", "invalid_value"),
        ("16A CATS", "invalid_value"),
        ("CATS", "invalid_value"),
        ("8H CATS 6", "invalid_value"),
        ("9H ...S", "invalid_value"),
        ("8M SEER", "off_board"),
        ("8K S", "word_not_whole"),
        ("8H CAT", "no_tiles"),
        ("8H COTS", "field_occupied"),
        ("8H CAT$", "unknown_letter"),
        ("8H CATs", "missing_tile"),
        ("8H CATR", "unknown_word"),
    ] {
        assert_eq!(client.refused(notated(play), code)["field"], "notation", "{play}");
    }
    client.refused(json!({"cmd": "place", "notation": "8H CATS", "x": 7}), "invalid_value");
    client.refused(json!({"cmd": "place", "notation": "8H CATS", "tiles": []}), "invalid_value");
}

#[test]
fn the_notation_of_each_option_reads_back_and_top_takes_the_first_moves() {
    let mut client = start(json!({"seed": 42}));
    for _ in 0..4 {
        let moves = client.ok(json!({"cmd": "moves", "top": 40}))["moves"].take();
        assert_eq!(list(&moves).len(), 40);
        for legal in list(&moves) {
            assert_eq!(previewed(&mut client, legal["notation"].as_str().unwrap()), legal["move"]);
        }
        client.ok(notated(moves[39]["notation"].as_str().unwrap()));
    }
    for mut client in [beside_cat("sre"), Client::start(json!({}))] {
        let all = client.cmd("moves")["moves"].take();
        for top in [1, list(&all).len() - 1, 1_000_000] {
            assert_eq!(
                list(&client.ok(json!({"cmd": "moves", "top": top}))["moves"]),
                &list(&all)[..top.min(list(&all).len())]
            );
        }
    }
}
