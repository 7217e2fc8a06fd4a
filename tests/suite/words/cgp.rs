//! Positions in CGP.

use serde_json::{Value, json};

use super::{assert_log_loads, notated, start, totals};
use crate::support::{Client, list, parse, read, run};

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const CAT: &str = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15";

fn written(client: &mut Client) -> Value {
    client.cmd("cgp")["text"].take()
}

fn new_game(cgp: &str) -> Value {
    json!({"cmd": "new_game", "game": "words", "cgp": cgp})
}

#[test]
fn a_position_is_written_back_as_it_came_and_its_log_loads() {
    for cgp in read("fixtures/words/positions.cgp").lines() {
        let mut client = start(json!({"cgp": cgp}));
        assert_eq!(written(&mut client), cgp);
        assert_eq!(assert_log_loads(&mut client)[0]["format"], 2);
        assert_eq!(written(&mut client), cgp);
    }
}

#[test]
fn the_state_has_all_that_a_position_says() {
    let cgp = read("fixtures/words/positions.cgp");
    let client = start(json!({"cgp": cgp.lines().nth(2)}));
    let state = &client.state;
    assert_eq!(
        (&state["board"][7], &state["blanks"]),
        (&json!(".......cat....."), &json!([{"x": 8, "y": 7}]))
    );
    assert_eq!(
        (&state["rack"], &state["scoreless_turns"], totals(state)),
        (&json!("ab"), &json!(4), vec![-3, 10, 7])
    );
    assert_eq!((&state["challenge_rule"], &state["bag"]), (&json!("five_point"), &json!(74)));
    assert_eq!(
        (&client.player(1)["known"], &client.player(1)["rack_size"]),
        (&json!("quz"), &json!(7))
    );
}

#[test]
fn every_position_of_a_game_reads_back_the_same() {
    let mut client = start(json!({"players": [{}, {}], "seed": 5}));
    while client.state["over"] == false {
        let again = start(json!({"cgp": written(&mut client)})).state;
        for field in ["board", "blanks", "rack", "bag", "unseen", "scoreless_turns"] {
            assert_eq!(again[field], client.state[field], "{field}");
        }
        let other = 1 - client.state["seat"].as_u64().unwrap() as usize;
        assert_eq!(again["players"][1]["rack_size"], client.player(other)["rack_size"]);
        let best = client.ok(json!({"cmd": "hint", "top": 1}))["best"].take();
        client.ok(best);
    }
}

#[test]
fn other_ways_to_write_it_give_the_same_position() {
    let plain = written(&mut start(json!({"cgp": format!("{CAT} AB/C 1/2 0 ld french;")})));
    for text in [
        format!("  \"{CAT}\tab/c  1/2 0; LD French\"\r\n"),
        format!("cgp {CAT} BA/C 1/2 0 -ld french -wmp true;"),
        format!("{CAT} AB/C 1/2 0 gid x; tmr 10/-25; lm 8H.CAT; ld french;"),
    ] {
        assert_eq!(written(&mut start(json!({"cgp": text}))), plain, "{text}");
    }
    let catalan = start(
        json!({"cgp": "QU3l·l9NY/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / 0/0 0 lex DISC2;"}),
    );
    assert_eq!(catalan.state["board"][0], "[qu]...[l·l].........[ny]");
    assert!(start(json!({"cgp": format!("{CAT} AB/C 1/2 0 oru;")})).player(1)["known"].is_null());
}

#[test]
fn what_is_not_played_here_gets_a_warning() {
    for (operation, said) in [
        ("lex CSW21;", "CSW21"),
        ("var wordsmog;", "wordsmog"),
        ("cr triple;", "triple"),
        ("etl 1;", "limit 1"),
    ] {
        let started = Client::default().ok(new_game(&format!("{CAT} A/ 0/0 0 {operation}")));
        assert!(started["warning"].as_str().unwrap().contains(said), "{started}");
    }
}

#[test]
fn a_position_after_a_player_has_gone_out_is_refused() {
    let mut client = start(json!({"players": [{}, {}], "seed": 5, "challenges": true}));
    while client.state["closing"] != true {
        let best = client.ok(json!({"cmd": "hint", "top": 1}))["best"].take();
        client.ok(best);
    }
    let cgp = written(&mut client);
    let error = client.refused(new_game(cgp.as_str().unwrap()), "invalid_position");
    assert!(error["message"].as_str().unwrap().contains("has gone out"), "{error}");
}

#[test]
fn a_wrong_position_is_refused_with_its_cause() {
    let mut client = start(json!({}));
    for (cgp, cause) in [
        (format!("{} A/ 0/0 0", CAT.replace("7CAT5", "7CAT6")), "row 8: it has 16 squares"),
        (format!("{} A/ 0/0 0", CAT.replace("7CAT5", "99999999999999999999999A")), "row 8"),
        (format!("{} A/ 0/0 0", ["21"; 21].join("/")), "21 rows"),
        (format!("{} A/ 0/0 0", CAT.replace("CAT", "CÄT")), "not in the alphabet"),
        (format!("{CAT} CC/ 0/0 0"), "too many of \"c\""),
        (format!("{CAT} ABDEFGHI/ 0/0 0"), "holds 7 tiles"),
        (format!("{CAT} A/ 0/0/0 0"), "2 racks and 3 totals"),
        (format!("{CAT} A/ 0/x 0"), "a total is a whole number"),
        (format!("{CAT} A/ 0/0 51"), "at most 50"),
        (format!("{CAT} A/ 0/0 0 bb -1;"), "bb is from 0"),
        (format!("{CAT} A/"), "this has 2 of those"),
        ("1".repeat(20_000), "at most 16384 bytes"),
    ] {
        let error = client.refused(new_game(&cgp), "invalid_position");
        assert!(
            error["field"] == "cgp" && error["message"].as_str().unwrap().contains(cause),
            "{error}"
        );
    }
    client.refused(new_game(&format!("{CAT} A/ 0/0 0 ld dutch;")), "invalid_position");
    Client::start(json!({})).refused(json!({"cmd": "cgp"}), "wrong_game");
}

#[test]
fn no_tile_of_the_seat_to_move_is_made_up() {
    let mut client = start(json!({"cgp": format!("{EMPTY} / 0/0 0")}));
    client.refused(json!({"cmd": "hint"}), "no_rack");
    client.ok(json!({"cmd": "rack", "letters": "qi"}));
    assert_eq!(client.cmd("hint")["best"]["word"], "qi");
    client.ok(notated("8H QI"));
    assert_eq!(client.state["rack"].as_str().unwrap().len(), 7);
    assert_log_loads(&mut client);
    let computers = json!({"cgp": format!("{EMPTY} / 0/0 0"), "players": [{"bot": "greedy"}, {"bot": "greedy"}]});
    assert_eq!(start(computers).state["end_reason"], "went_out");
}

#[test]
fn a_position_shows_no_rack_that_its_viewer_does_not_know() {
    let mut client = start(json!({"seed": 42}));
    assert_eq!(written(&mut client), format!("{EMPTY} AABNTZ?/ 0/0 0 lex english;"));
    assert_eq!(
        client.ok(json!({"cmd": "cgp", "view": "public"}))["text"],
        format!("{EMPTY} / 0/0 0 lex english;")
    );
}

#[test]
fn a_position_may_begin_within_a_run_of_scoreless_turns() {
    let position = json!({"board": super::board(&[]), "scoreless_turns": 5, "pauses": 2});
    let mut client = start(json!({"position": position}));
    assert_eq!(client.cmd("pass")["state"]["end_reason"], "scoreless_turns");
    assert_eq!(client.state["pauses"], 3);
    assert_eq!(assert_log_loads(&mut client)[0]["format"], 2);
}

#[test]
fn the_shell_gets_the_hint_that_the_engine_gives() {
    let cgp = format!("{CAT} AEINRS?/ 0/10 0");
    let engines = start(json!({"cgp": cgp})).ok(json!({"cmd": "hint", "top": 3}));
    assert_eq!(
        parse(&run(&["hint", "--json", "--top", "3", "-"], &cgp).stdout)["options"],
        engines["options"]
    );
    let table = run(&["hint", "--top", "3", &cgp], "").stdout;
    for (line, option) in table.lines().skip(1).zip(list(&engines["options"])) {
        assert!(line.starts_with(option["notation"].as_str().unwrap()), "{table}");
    }
    let refused = run(&["hint", CAT], "");
    assert!(
        table.lines().count() == 4
            && refused.code == Some(1)
            && refused.stderr.contains("1 of those")
    );
}
