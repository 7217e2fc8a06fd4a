//! Lines in and lines out, through the real binary.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::{Pipes, Run, run, spawn};

fn kinds(events: &[Value]) -> Vec<&str> {
    events
        .iter()
        .map(|event| event.get("code").unwrap_or(&event["event"]).as_str().unwrap())
        .collect()
}

#[test]
fn a_client_in_lockstep_plays_a_whole_game() {
    let mut engine = Pipes::open(&[]);
    let mut event =
        engine.send(&json!({"cmd": "new_game", "seed": 3, "players": [{}, {"bot": "medium"}]}));
    let mut id = 0;
    while event["state"]["over"] == false {
        id += 1;
        let mut best = engine.send(&json!({"cmd": "hint"}))["best"].clone();
        best["id"] = json!(id);
        event = engine.send(&best);
        assert_eq!(event["id"], id);
    }
    assert_eq!(event["state"]["end_reason"], "cards_full");
    assert_eq!(engine.send(&json!({"cmd": "quit"}))["event"], "bye");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn a_reply_is_flushed_while_blank_or_half_a_line_waits() {
    let mut engine = Pipes::open(&[]);
    engine.write(b"{\"cmd\":\"hello\"}\n\n\r\n{\"cmd\":");
    assert_eq!(engine.event()["event"], "hello");
    engine.write(b"\"rules\"}\n\n");
    assert_eq!(engine.event()["event"], "rules");
}

#[test]
fn marks_line_endings_and_blank_lines_are_fine() {
    let input = "\u{feff}{\"cmd\":\"new_game\",\"seed\":2.0}\r\n\r\n \t\n {\"c\\u006dd\" : \"state\"} \n{\"cmd\":\"roll\"}";
    let events = run(&[], input).quiet_events();
    assert_eq!(kinds(&events), ["started", "state", "rolled"]);
    assert_eq!(events[0]["seed"], "2");
    assert_eq!(run(&[], "").quiet_events(), [] as [Value; 0]);
}

#[test]
fn nothing_is_answered_after_quit() {
    assert_eq!(
        kinds(&run(&[], "{\"cmd\":\"quit\"}\n{\"cmd\":\"hello\"}\n").quiet_events()),
        ["bye"]
    );
}

#[test]
fn an_id_is_echoed_exactly_even_on_errors() {
    for id in ["1.50", "-0", "123456789012345678901234567890", "1E2", r#""\u00e9""#] {
        let output =
            run(&[], format!("{{\"id\":{id},\"cmd\":\"close\"}}\n{{\"oops\":1,\"id\":{id}}}\n"))
                .stdout;
        assert_eq!(output.matches(&format!("\"id\":{id}}}\n")).count(), 2, "{output}");
    }
}

#[test]
fn the_largest_seed_is_not_rounded() {
    let input = ["18446744073709551615", "\"18446744073709551615\"", "18446744073709551615.0"]
        .map(|seed| format!("{{\"cmd\":\"new_game\",\"seed\":{seed}}}\n"));
    let events = run(&[], input.concat()).quiet_events();
    assert_eq!(
        events.iter().map(|event| &event["seed"]).collect::<Vec<_>>(),
        ["18446744073709551615"; 3]
    );
}

#[test]
fn the_limits_of_length_and_depth_are_exact() {
    let padded = |length: usize| format!("{{\"cmd\":\"hello\"{}}}", " ".repeat(length - 15));
    let nested = |depth: usize| {
        format!("{{\"cmd\":\"hello\",\"x\":{}{}}}", "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    let brackets_in_text = format!("{{\"cmd\":\"hello\",\"id\":\"\\\"{}\"}}", "[".repeat(99));
    let lines = [
        padded(1 << 20),
        padded((1 << 20) + 1),
        nested(32),
        nested(33),
        nested(500_000),
        "[".repeat(1 << 20),
        brackets_in_text,
    ];
    for ending in ["\n", "\r\n"] {
        assert_eq!(
            kinds(&run(&[], lines.join(ending)).quiet_events()),
            [
                "hello",
                "line_too_long",
                "unknown_field",
                "too_deep",
                "too_deep",
                "invalid_json",
                "hello"
            ]
        );
    }
}

#[test]
fn a_gigabyte_line_gets_one_error_in_bounded_memory() {
    let mut engine = Pipes::open(&[]);
    let megabyte = vec![b'7'; 1 << 20];
    (0..1024).for_each(|_| engine.write(&megabyte));
    engine.write(b"\n");
    assert_eq!(engine.event()["code"], "line_too_long");
    assert_eq!(engine.send(&json!({"cmd": "hello"}))["event"], "hello");
    if cfg!(target_os = "linux") {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", engine.child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 32_000, "{peak}");
    }
}

#[test]
fn a_closed_stdout_ends_the_engine_quietly() {
    let mut engine = spawn(&[]);
    drop(engine.stdout.take());
    // Holding stdin open shows that the engine does not wait for its end.
    let mut input = engine.stdin.take().unwrap();
    while input.write_all(b"{\"cmd\":\"hello\"}\n").is_ok() {}
    let run = Run::from(engine.wait_with_output().unwrap());
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn what_other_readers_take_for_a_line_break_is_escaped() {
    let name = "a\u{2028}b\u{2029}c\u{85}é";
    let new_game =
        json!({"cmd": "new_game", "id": name, "table": name, "players": [{"name": name}]});
    let folder = crate::support::Folder::new();
    let logs = folder.path("logs");
    let ran = run(&["--log-dir", logs.to_str().unwrap()], new_game.to_string());
    let log = std::fs::read_dir(logs).unwrap().next().unwrap().unwrap().path();
    for text in [&ran.stdout, &std::fs::read_to_string(log).unwrap()] {
        assert!(text.contains(r"a\u2028b\u2029c\u0085é"), "{text}");
        assert!(!text.contains(['\u{2028}', '\u{2029}', '\u{85}']));
    }
    let event = &ran.events()[0];
    assert_eq!([&event["id"], &event["table"], &event["state"]["players"][0]["name"]], [name; 3]);
}

/// Each of these would take minutes, so the test ends only if the engine does not finish them.
#[cfg(unix)]
#[test]
fn replies_do_not_wait_for_slow_work_and_that_ends_with_its_reader() {
    use std::io::{BufRead, BufReader};
    let champion = json!({"bot": "champion", "effort": 1_000});
    let review = json!({"cmd": "review", "objective": "win", "effort": 1_000});
    let computers = |seat: &Value| json!({"cmd": "new_game", "game": "words", "seed": 1, "players": [seat, seat]});
    for slow in [review, computers(&champion)] {
        let mut engine = spawn(&[]);
        let commands =
            format!("{}\n{{\"cmd\":\"state\"}}\n{slow}\n", computers(&json!({"bot": "greedy"})));
        engine.stdin.as_mut().unwrap().write_all(commands.as_bytes()).unwrap();
        let replies: Vec<_> =
            BufReader::new(engine.stdout.take().unwrap()).lines().take(2).collect();
        assert!(replies[1].as_ref().unwrap().starts_with(r#"{"event":"state""#));
        assert!(engine.wait().unwrap().success());
    }
}
