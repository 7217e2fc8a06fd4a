//! A game that is entered as it is played on a real board.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{assert_log_loads, gcg, notated, start, totals};
use crate::support::{Client, list, run};

fn real(mut fields: Value) -> Client {
    fields["dealer"] = json!("caller");
    start(fields)
}

fn rack(seat: usize, letters: &str) -> Value {
    json!({"cmd": "rack", "seat": seat, "letters": letters})
}

fn seen_by(client: &mut Client, view: impl Into<Value>) -> Value {
    let state = client.ok(json!({"cmd": "state", "view": view.into()}))["state"].take();
    client.cmd("state");
    state
}

/// The board, the rack and the unseen tiles together.
fn all_tiles(state: &Value) -> BTreeMap<char, usize> {
    let rows = list(&state["board"]).iter().enumerate();
    let laid = rows.flat_map(|(y, row)| {
        let tile = move |(x, own)| {
            if list(&state["blanks"]).contains(&json!({"x": x, "y": y})) { '?' } else { own }
        };
        row.as_str().unwrap().chars().enumerate().map(tile)
    });
    let others =
        ["rack", "unseen"].into_iter().flat_map(|field| state[field].as_str().unwrap().chars());
    let mut counts = BTreeMap::new();
    laid.chain(others)
        .filter(|&own| own != '.')
        .for_each(|own| *counts.entry(own).or_default() += 1);
    counts
}

/// Enters a record of two players as the one on this `side` saw it, and tracks the tiles on the way.
pub fn enter_from_side(record: &str, rules: &str, side: usize) -> Client {
    let mut client = real(json!({"rules": rules, "challenge_rule": "five_point"}));
    let set = all_tiles(&client.state);
    let lines = record.lines().filter_map(|line| line.trim().strip_prefix('>')?.split_once(':'));
    for (_, line) in lines {
        let words: Vec<_> = line.split_whitespace().collect();
        let is_own = client.state["seat"] == side;
        let (letters, command) = match words[..words.len() - 2] {
            [.., "--"] => (None, json!({"cmd": "challenge", "upheld": true})),
            [.., "(challenge)"] => (None, json!({"cmd": "challenge", "upheld": false})),
            [.., last] if last.starts_with('(') && client.state["over"] == true => continue,
            [.., last] if last.starts_with('(') => (None, json!({"cmd": "pass"})),
            [letters, "-"] => (Some(letters), json!({"cmd": "pass"})),
            [letters, gone] if is_own => {
                (Some(letters), json!({"cmd": "exchange", "letters": gone[1..]}))
            }
            [_, gone] => (None, json!({"cmd": "exchange", "count": gone.chars().count() - 1})),
            [letters, start, word] => (Some(letters), notated(&format!("{start} {word}"))),
            _ => panic!("{line}"),
        };
        if let Some(letters) = letters.filter(|_| is_own) {
            client.ok(rack(side, letters));
        }
        client.ok(command);
        assert_eq!(all_tiles(&seen_by(&mut client, side)), set);
    }
    client
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn dealt_games_are_entered_from_either_side_to_their_totals_and_saved() {
    for seed in 1..=3 {
        let mut dealt = start(
            json!({"seed": seed, "players": [{"bot": "static"}, {"bot": "static"}], "double_out": true}),
        );
        let record = gcg(&mut dealt);
        let review = dealt.cmd("review");
        for side in [0, 1] {
            let mut client = enter_from_side(&record, "standard", side);
            assert_eq!(
                (totals(&client.state), &client.state["winners"]),
                (totals(&dealt.state), &dealt.state["winners"])
            );
            assert_log_loads(&mut client);
            let replayed = run(&["replay", "-"], gcg(&mut client)).quiet_events().pop().unwrap();
            assert_eq!(totals(&replayed["state"]), totals(&dealt.state));
            let reviewed = &client.cmd("review")["players"][side];
            assert!(reviewed["decisions"].as_u64() > Some(8));
            assert_eq!(reviewed["loss"], review["players"][side]["loss"]);
        }
    }
}

#[test]
fn nothing_that_is_shown_depends_on_the_seed() {
    let events = |seed| {
        let mut client = real(json!({"seed": seed, "challenges": true}));
        let commands = [
            rack(0, "aeinrst"),
            notated("8H TIN"),
            notated("9H OXV"),
            json!({"cmd": "challenge"}),
            json!({"cmd": "hint", "objective": "win", "effort": 1}),
            json!({"cmd": "exchange", "letters": "ae"}),
            json!({"cmd": "exchange", "count": 3}),
            json!({"cmd": "cgp"}),
            json!({"cmd": "log", "format": "gcg"}),
        ];
        commands.map(|command| client.ok(command))
    };
    assert_eq!(events(1), events(2));
}

#[test]
fn a_rack_is_known_only_as_far_as_it_was_entered_or_shown() {
    let mut client = real(json!({"challenges": true}));
    assert_eq!(
        (&client.state["rack"], &client.state["bag"], &client.player(1)["bot"]),
        (&json!(""), &json!(86), &json!(null))
    );
    client.refused(json!({"cmd": "hint"}), "no_rack");
    client.ok(rack(0, "TINQ"));
    let placed = client.ok(json!({"cmd": "place", "notation": "8H TINS", "view": 0}));
    assert_eq!(
        (&placed["state"]["rack"], placed["steps"][0]["outcome"].get("drawn")),
        (&json!("q"), None)
    );

    assert_eq!(client.ok(notated("9H ZVv"))["steps"][0]["outcome"]["unknown"][0], "zvv");
    client.ok(rack(1, "e"));
    assert_eq!(client.cmd("challenge")["steps"][0]["outcome"]["upheld"], true);
    assert_eq!(client.player(1)["known"], "vz?");
    assert_eq!(seen_by(&mut client, 1)["rack"], "vz?");
    let public = seen_by(&mut client, "public");
    assert_eq!(
        (public["players"][0].get("known"), &public["players"][1]["known"]),
        (None, &json!("vz?"))
    );

    client.cmd("pass");
    client.ok(rack(1, "a"));
    client.ok(notated("I8 .V"));
    assert_eq!(client.player(1)["known"], "az?");
    client.cmd("pass");
    assert_eq!(
        client.ok(json!({"cmd": "exchange", "count": 2}))["steps"][0]["outcome"],
        json!({"count": 2})
    );
    assert!(client.player(1)["known"].is_null());
    assert_log_loads(&mut client);
}

#[test]
fn tiles_that_cannot_be_there_are_refused() {
    let mut client = real(json!({}));
    client.ok(notated("8H QI"));
    client.ok(rack(0, "zaeinrs"));
    for (command, cause) in [
        (rack(1, "qa"), "no \"q\" is left"),
        (rack(1, "z"), "no \"z\" is left"),
        (rack(1, "aaaaaaaa"), "only 7 tiles"),
        (notated("I7 ZIT"), "no \"z\" is left"),
        (notated("I7 DIRECTORS"), "only 7 tiles"),
        (json!({"cmd": "exchange", "count": 8}), "only 7 tiles"),
    ] {
        let error = client.refused(command, "missing_tile");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    client.refused(rack(2, "a"), "no_such_seat");
    client.cmd("pass");
    client.refused(notated("I8 IT"), "missing_tile");
    client.cmd("undo");
    client.cmd("undo");
    client.ok(notated("I7 ZIT"));
}

#[test]
fn a_phony_stays_and_the_score_sheet_counts() {
    let mut client = real(json!({}));
    let step =
        client.ok(json!({"cmd": "place", "notation": "8H QJ", "points": 30}))["steps"][0].take();
    assert_eq!(
        (&step["outcome"]["unknown"], &step["outcome"]["words"][0]["points"]),
        (&json!(["qj"]), &json!(36))
    );
    assert_eq!(totals(&client.state), [30, 0]);
    assert!(gcg(&mut client).contains(": JQ 8H QJ +30 30\n"));
    assert_log_loads(&mut client);
}

#[test]
fn a_hint_to_win_deals_the_tiles_that_are_known() {
    let chance = |theirs| {
        let mut client = real(json!({}));
        client.ok(rack(0, "aeiotvw"));
        client.ok(rack(1, theirs));
        client.ok(json!({"cmd": "hint", "objective": "win", "effort": 1}))["options"][0]["value"]
            .as_f64()
            .unwrap()
    };
    let chances = ["??esrat", "", "uuuqvwi"].map(chance);
    assert!(chances.is_sorted_by(|less, more| less + 0.02 < *more), "{chances:?}");
}

#[test]
fn the_last_rack_is_filled_in_and_the_endgame_is_exact() {
    let mut dealt = start(json!({"seed": 2, "players": [{}, {}]}));
    let mut client = real(json!({}));
    while dealt.state["unseen"].as_str().unwrap().len() > 3 {
        let best = dealt.ok(json!({"cmd": "moves", "top": 1}))["moves"][0]["move"].take();
        client.ok(dealt.ok(best)["steps"][0]["move"].take());
    }
    let (seat, own) = (
        dealt.state["seat"].as_u64().unwrap() as usize,
        dealt.state["rack"].as_str().unwrap().to_owned(),
    );
    assert!(client.player(1 - seat)["known"].is_null());
    client.ok(rack(seat, &own));
    assert_eq!(client.player(1 - seat)["known"], dealt.state["unseen"]);
    let hint = json!({"cmd": "hint", "objective": "win", "top": 1});
    assert_eq!(client.ok(hint.clone())["options"], dealt.ok(hint)["options"]);
}

#[test]
fn racks_that_count_and_are_not_known_leave_the_result_open() {
    let mut client = real(json!({}));
    client.ok(rack(0, "aeinrst"));
    (0..6).for_each(|_| drop(client.cmd("pass")));
    assert_eq!(
        (&client.state["result_unknown"], totals(&client.state)),
        (&json!(true), vec![-7, 0])
    );
    assert_log_loads(&mut client);
    client.cmd("undo");
    client.ok(rack(1, "qzjxkvv"));
    assert_eq!(
        (&client.cmd("pass")["state"]["winners"], totals(&client.state)),
        (&json!([0]), vec![-7, -49])
    );
}

#[test]
fn a_computer_draws_from_the_seed_and_gives_up_a_tile_that_a_person_draws() {
    let mut client = real(json!({"players": [{}, {"bot": "static"}]}));
    let computers = seen_by(&mut client, 1)["rack"].take();
    client.refused(rack(1, "a"), "invalid_value");
    client.ok(rack(0, computers.as_str().unwrap()));
    assert!(client.player(1)["known"].is_null());
    while client.state["over"] == false {
        let (own, size) = (
            client.state["rack"].as_str().unwrap(),
            client.player(0)["rack_size"].as_u64().unwrap(),
        );
        let drawn = client.state["unseen"].as_str().unwrap().chars().rev();
        client.ok(rack(0, &own.chars().chain(drawn).take(size as usize).collect::<String>()));
        assert_eq!(
            seen_by(&mut client, 1)["rack"].as_str().map(str::len),
            client.player(1)["rack_size"].as_u64().map(|own| own as usize)
        );
        let best = client.ok(json!({"cmd": "hint", "top": 1}))["best"].take();
        client.ok(best);
    }
    assert!(
        totals(&client.state).iter().all(|&total| total > 100)
            && list(&client.state["winners"]).len() == 1
    );
    assert_log_loads(&mut client);
}

#[test]
fn a_replay_shows_the_title_the_nicknames_and_the_notes() {
    let record = "#player1 ada Ada L\n#player2 bo Bo\n#title The final\n#description Round 9\n\
        >ada: IQ 8H QI +22 22\n#note Too soon.\nZA was there.\n";
    let log = run(&["convert", "-"], record).stdout;
    for file in [record, &log, &run(&["convert", "-"], &log).stdout] {
        let events = run(&["replay", "-"], file).quiet_events();
        let (state, step) = (&events[1]["state"], &events[1]["steps"][0]);
        assert_eq!(
            (&state["title"], &state["players"][0]["nickname"]),
            (&json!("The final"), &json!("ada"))
        );
        assert_eq!(
            (&events[0]["notes"], &step["notes"]),
            (&json!(["Round 9"]), &json!(["Too soon.\nZA was there."]))
        );
    }
}
