//! Every error, word for word, through the real binary.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Pipes, error_codes, read};

/// These take many commands or a file, so they have tests of their own.
const TESTED_ELSEWHERE: [&str; 7] = [
    "too_many_jobs",
    "too_many_tables",
    "too_many_moves",
    "log_too_long",
    "invalid_lexicon",
    "bag_too_low",
    "scores_unavailable",
];

/// Lines that a text file cannot show well.
fn unprintable_lines() -> [(&'static str, Vec<u8>); 4] {
    [
        ("(Latin-1)", b"{\"cmd\":\"state\",\"id\":\"caf\xe9\"}".to_vec()),
        ("(UTF-16)", b"\xff\xfe{\0}\0".to_vec()),
        ("(2 MiB)", vec![b'x'; 2 << 20]),
        (
            "(40 lists deep)",
            format!("{{\"cmd\":\"roll\",\"id\":7,\"hold\":{}{}}}", "[".repeat(40), "]".repeat(40))
                .into(),
        ),
    ]
}

#[test]
fn each_bad_line_gets_one_clear_error_and_changes_nothing() {
    let script = read("fixtures/errors.txt");
    let lines =
        script.lines().map(|line| (line, line.as_bytes().to_vec())).chain(unprintable_lines());
    let mut engine = Pipes::open(&[]);
    let mut transcript = String::new();
    let mut codes = BTreeSet::from(TESTED_ELSEWHERE.map(String::from));
    for (shown, bytes) in lines {
        let before = engine.send(&json!({"cmd": "log"}));
        engine.write(&[&bytes[..], b"\n"].concat());
        let mut event = engine.event();
        transcript += &format!("> {shown}\n");
        let Some(code) = event["code"].as_str() else { continue };
        codes.insert(code.to_string());
        assert_eq!(engine.send(&json!({"cmd": "log"})), before, "{shown}");
        let state = event.as_object_mut().unwrap().shift_remove("state");
        if event["field"] != "table" && !shown.contains("view") && event.get("table").is_none() {
            assert_eq!(state.as_ref(), before.get("state"), "{shown}");
        }
        transcript += &format!("< {event}\n");
    }
    insta::assert_snapshot!(transcript);

    let name = |code: &Value| code["const"].as_str().unwrap().to_string();
    assert_eq!(codes, error_codes().iter().map(name).collect());
}
