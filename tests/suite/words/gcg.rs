//! GCG records: replayed, converted to logs, and written.

use serde_json::{Value, json};

use super::{Folder, board, config_xml, place, start, start_at, totals, utf16};
use crate::support::{Client, list, parse_lines, read, run};

fn quirks() -> String {
    read("fixtures/words/quirks.gcg")
}

fn last_state(flags: &[&str], file: impl AsRef<[u8]>) -> Value {
    run(&[&["replay", "-"], flags].concat(), file).quiet_events().pop().unwrap()["state"].take()
}

fn text_of(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// Returns the record.
fn assert_round_trip(flags: &[&str], log: &str) -> String {
    let record = run(&[&["convert", "-"], flags].concat(), log).stdout;
    let (played, replayed) = (last_state(flags, log), last_state(flags, &record));
    for field in ["board", "blanks", "bag", "over", "winners", "end_reason"] {
        assert_eq!(replayed[field], played[field], "{field} of\n{record}");
    }
    // Between two, GCG gives the last rack twice to the winner of it, and takes it from nobody.
    let players = list(&played["players"]);
    let gains = players.iter().filter_map(|player| player["rack_points"].as_i64());
    let shift = if players.len() == 2 { gains.max().unwrap().max(0) } else { 0 };
    let expected: Vec<_> = totals(&played).iter().map(|total| total + shift).collect();
    assert_eq!(totals(&replayed), expected);
    let again = run(&[&["convert", "--to", "gcg", "-"], flags].concat(), &record).stdout;
    assert_eq!(totals(&last_state(flags, again)), expected);
    record
}

#[test]
fn a_record_with_every_quirk_replays_however_it_was_saved() {
    let state = last_state(&[], quirks());
    assert_eq!(
        (totals(&state), &state["rack"], &state["over"]),
        (vec![27, 66], &json!("egioosx"), &json!(false))
    );
    assert_eq!(
        state["board"],
        board(&[
            (3, 7, 'a', "retains"),
            (4, 6, 'd', "zed"),
            (3, 7, 'd', "ray"),
            (3, 8, 'a', "adh")
        ])
    );
    assert_eq!(state["blanks"], json!([{"x": 9, "y": 7}]));
    let accented = quirks().replace("Ana", "Aña");
    let latin1: Vec<u8> = accented.chars().map(|c| c as u8).collect();
    for file in [
        accented.replace('\n', "\r\n").into(),
        format!("\u{feff}{accented}").into(),
        utf16(&accented),
        latin1,
    ] {
        let state = last_state(&[], file);
        assert_eq!(
            (totals(&state), &state["players"][0]["name"]),
            (vec![27, 66], &json!("Aña of the Fixtures"))
        );
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        ("+64   64", "+66   66"),
        ("+13 13", "+13 14"),
        ("-19 0", "-18 0"),
        ("+5 27", "+5 28"),
        ("8d  RET", "9d  RET"),
        ("8d  RET", "8z  RET"),
        ("Z.X", "ZAX"),
        ("Z.X", "Z.X."),
        ("?AEINRT", "?AEINRŻ"),
        ("?AEINRT", "?AEINRQ"),
        ("AGIOOUX", "AGIOOUZ"),
        (">bo: - +0 64", ">ana: - +0 13"),
        (">bo: - +0 64", ">cy: - +0 0"),
        (">bo: - +0 64", ">bo: -- +0 64"),
        (">bo: - +0 64", "bo passes"),
        ("(time) +-10 66", "(QV) +14 90"),
        ("(time) +-10 66", "Q (Q) -10 66\n>bo: Q (Q) -10 56"),
        (">bo:  ?AEINRT", ">boo:  ?AEINRT"),
        ("#title", "#tile-distribution dutch\n#title"),
        ("(time) +-10 66", "QV (QV) -10 66"),
        ("#player2 bo\n", ""),
    ];
    let tell = |(good, bad): &(&str, &str)| {
        let refused = run(&["replay", "-"], quirks().replace(good, bad));
        assert_eq!(refused.code, Some(1), "{bad}");
        format!("{good:?} => {bad:?}\n  {}", refused.stderr)
    };
    insta::assert_snapshot!(mistakes.iter().map(tell).collect::<String>());
}

#[test]
fn words_are_checked_only_if_asked_and_only_those_that_stay() {
    let refused = run(&["replay", "--check-words", "-"], quirks());
    assert_eq!(
        (refused.code, refused.stderr.as_str()),
        (Some(1), "-:18: not in the word list english: adh, th\n")
    );
}

#[test]
fn a_recorded_position_can_be_loaded_hinted_and_played_on() {
    let lines = parse_lines(&run(&["convert", "-"], quirks()).stdout);
    let mut client = Client::default();
    client.ok(json!({"cmd": "load", "lines": lines, "upto": 1}));
    assert_eq!((&client.state["rack"], &client.state["bag"]), (&json!("degioxz"), &json!(79)));
    assert!(client.cmd("hint")["options"][0]["points"].as_i64() > Some(40));
    client.refused(place(4, 6, 'd', "zeg"), "unknown_word");

    // Only the tiles that the record shows are on offer.
    client.ok(json!({"cmd": "load", "lines": lines, "upto": 3}));
    assert_eq!((&client.state["rack"], &client.player(1)["rack_size"]), (&json!("act"), &json!(7)));
    assert_eq!(client.cmd("hint")["exact"], false);
    while client.state["over"] == false {
        let best = client.cmd("hint")["best"].clone();
        client.ok(best);
    }
    let (log, state) = (client.log(), client.state.clone());
    assert_eq!(Client::default().ok(json!({"cmd": "load", "lines": log}))["state"], state);
}

#[test]
fn games_of_two_to_four_come_back_from_gcg_with_any_ending() {
    let mut endings = std::collections::BTreeSet::new();
    for (seed, rules) in (0..9).zip(["standard", "small", "polish"].into_iter().cycle()) {
        let players = [
            json!({"bot": "greedy", "name": "a b:\n"}),
            json!({"bot": "random"}),
            json!({"bot": "greedy"}),
            json!({"bot": "random"}),
        ];
        let mut client = start(
            json!({"seed": seed, "rules": rules, "players": players[..2 + seed / 3], "challenges": seed % 2 == 0}),
        );
        assert_round_trip(&[], &text_of(&client.log()));
        endings.insert(client.state["end_reason"].to_string());
    }
    assert_eq!(endings.len(), 2, "{endings:?}");
    let mut client = start(json!({"rules": "small", "players": [{}, {}]}));
    (0..4).for_each(|_| drop(client.cmd("pass")));
    assert_eq!(client.state["end_reason"], "continuous_pauses");
    assert_round_trip(&[], &text_of(&client.log()));
}

#[test]
fn polish_letters_blanks_and_challenges_come_back_from_gcg() {
    let mut client = start_at(
        board(&[]),
        &["żółwaa?", "ćmaeeee"],
        json!({"rules": "polish", "challenges": true}),
    );
    let mut tortoise = place(7, 7, 'a', "żółwę");
    tortoise["blanks"] = json!([4]);
    for command in [
        tortoise.clone(),
        json!({"cmd": "challenge"}),
        json!({"cmd": "exchange", "letters": "ć"}),
        tortoise,
    ] {
        client.ok(command);
    }
    let record = assert_round_trip(&[], &text_of(&client.log()));
    assert!(
        record.contains(
            ">Player_1: AAŁÓWŻ? 8H ŻÓŁWę +28 28\n>Player_1: AAŁÓWŻ? -- -28 0\n>Player_2: AĆEEEEM -Ć +0 0\n"
        ),
        "{record}"
    );
}

#[test]
fn blanks_of_a_caseless_script_come_back_from_gcg() {
    let folder = Folder::new();
    let config = folder.write("hebrew.xml", config_xml("א:9:1 ב:9:3", 9, "<FieldRegion/>", &[]));
    let flags =
        ["--config-file", &config, "--dictionary-path", &folder.write("list", "אב\nבא\nאבא\n")];
    let script = "{\"cmd\":\"new_game\",\"game\":\"words\",\"seed\":1,\"players\":[{\"bot\":\"random\"},{\"bot\":\"random\"}]}\n{\"cmd\":\"log\"}";
    let events = run(&flags, script).quiet_events();
    assert!(!list(&events[0]["state"]["blanks"]).is_empty());
    assert_round_trip(&flags, &text_of(list(&events[1]["lines"])));
}

#[test]
fn what_gcg_cannot_hold_is_refused() {
    let from_position =
        text_of(&start_at(board(&[(7, 7, 'a', "at")]), &["c", "s"], json!({})).log());
    for (log, cause) in [
        (from_position, "starts from a position"),
        (read("fixtures/logs/format-1.jsonl"), "a dice game"),
    ] {
        let refused = run(&["convert", "-"], log);
        assert!(refused.code == Some(1) && refused.stderr.contains(cause), "{}", refused.stderr);
    }
}
