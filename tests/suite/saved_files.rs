//! Scripts and logs as editors and shells save them, and files given to the wrong command.

use serde_json::{Value, json};

use crate::support::{Folder, Pipes, parse, parse_lines, read, run, utf16};

const SCRIPT: &str = r#"{"cmd":"new_game","seed":1,"players":[{"name":"Żółć 上 🎲"}]}
{"cmd":"roll","keep":[]}
{"cmd":"score","row":"chance"}
"#;

fn as_people_save(clean: &str) -> Vec<Vec<u8>> {
    let crlf = clean.replace('\n', "\r\n");
    let big_endian = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let reordered = parse_lines(clean).into_iter().map(|line| {
        let fields = line.as_object().unwrap().clone().into_iter().rev();
        format!("{}\n", fields.collect::<Value>())
    });
    vec![
        format!("\u{feff}{crlf}").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "\r\r").into(),
        format!("\n \n{}", clean.replace('\n', " \n\n")).into(),
        reordered.collect::<String>().into(),
        utf16(&crlf),
        utf16(&format!("\r\n{crlf}")),
        utf16(clean.trim_end())[2..].to_vec(),
        big_endian(&format!("\u{feff}{clean}")),
        big_endian(clean),
    ]
}

fn log_of_the_script() -> String {
    let events = run(&[], format!("{SCRIPT}{{\"cmd\":\"log\"}}")).quiet_events();
    events[3]["lines"].as_array().unwrap().iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_script_gives_the_same_events_however_it_was_saved() {
    let clean = run(&[], SCRIPT).quiet_events();
    assert_eq!(clean[2]["state"]["players"][0]["name"], "Żółć 上 🎲");
    for saved in as_people_save(SCRIPT) {
        assert_eq!(run(&[], &saved).quiet_events(), clean, "{}", saved.escape_ascii());
    }
}

#[test]
fn a_log_replays_the_same_however_and_wherever_it_was_saved() {
    let (folder, clean) = (Folder::new(), run(&[], SCRIPT).quiet_events());
    std::fs::create_dir(folder.path("Moje gry")).unwrap();
    for saved in as_people_save(&log_of_the_script()) {
        let path = folder.write("Moje gry/żółw 1.jsonl", &saved);
        assert_eq!(run(&["replay", &path], "").quiet_events(), clean, "{}", saved.escape_ascii());
    }
}

#[test]
fn a_client_may_write_utf16_in_lockstep() {
    let mut engine = Pipes::open(&[]);
    engine.write(&utf16("{\"cmd\":\"hello\"}\r\n"));
    assert_eq!(engine.event()["event"], "hello");
    engine.write(&utf16("{\"cmd\":\"rules\"}\r\n")[2..]);
    assert_eq!(engine.event()["event"], "rules");
}

#[test]
fn a_strange_first_line_gets_one_reply_and_spoils_no_other() {
    for first in [&b"1\n"[..], b"\xff\xfe\n", b"\xff\xfe junk\n", b"\0\0\0\0\n", b"{}\r{}\r\n{}\n"]
    {
        let mut engine = Pipes::open(&[]);
        engine.write(first);
        for _ in first.split_inclusive(|&byte| byte == b'\n') {
            assert_eq!(engine.event()["event"], "error");
        }
        engine.write(b"{\"cmd\":\r\"hello\"}\n");
        assert_eq!(engine.event()["event"], "hello");
    }
}

#[test]
fn each_line_of_a_pretty_printed_command_is_told_to_be_one_line() {
    let events = run(&[], format!("{:#}", json!({"cmd": "new_game", "seed": 1}))).quiet_events();
    assert_eq!(events.len(), 4);
    for event in events {
        assert!(event["message"].as_str().unwrap().contains("on one line"), "{event}");
    }
}

#[test]
fn a_file_for_another_command_is_told_what_it_is() {
    let events = run(&[], SCRIPT).stdout;
    for (file, what) in [(&*log_of_the_script(), "a line of a log"), (&events, "an event")] {
        let replies = run(&[], file).quiet_events();
        assert_eq!(replies.len(), 3);
        for reply in replies {
            assert!(reply["message"].as_str().unwrap().starts_with(&format!("this is {what}, ")));
        }
    }
    for (file, what) in [(SCRIPT, "a command"), (&events, "an event")] {
        let refused = run(&["replay", "-"], file);
        assert_eq!(refused.code, Some(1));
        assert!(
            refused.stderr.starts_with(&format!("-:1: this is {what}, ")),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn a_log_whose_accents_were_parted_from_their_letters_replays_the_same() {
    let log = read("fixtures/logs/words-polish.jsonl");
    let parted = log.replace('ż', "z\u{307}").replace('ą', "a\u{328}");
    assert_ne!(parted, log);
    assert_eq!(run(&["replay", "-"], parted).quiet_events(), run(&["replay", "-"], log).events());
}

#[test]
fn a_log_cut_inside_a_letter_replays_to_its_last_whole_move() {
    let log = read("fixtures/logs/words-polish.jsonl");
    let header = log.find('\n').unwrap();
    let cut = header + log[header..].find(|letter: char| !letter.is_ascii()).unwrap() + 1;
    let replayed = run(&["replay", "-"], &log.as_bytes()[..cut]);
    assert_eq!(replayed.code, Some(0));
    assert!(replayed.stderr.contains("the log is cut off in this line"), "{}", replayed.stderr);
    assert_eq!(parse(replayed.stdout.lines().next().unwrap())["event"], "started");
}

#[test]
fn a_binary_file_is_called_not_text_whatever_it_was_given_as() {
    let gzip = |text: &str| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        std::io::Write::write_all(&mut packer, text.as_bytes()).unwrap();
        packer.finish().unwrap()
    };
    let kept = |path| std::fs::read(crate::support::project_file(path)).unwrap();
    for file in [
        gzip("cat\n"),
        gzip("cat\ndog\nrun\n"),
        gzip(&read("fixtures/words/quirks.gcg")),
        kept("src/words/data/scowl.txt.gz"),
        kept("fixtures/scores/version-1.sqlite"),
        kept("docs/table.png"),
    ] {
        for command in [
            "replay -",
            "lexicon check -",
            "lexicon check --dictionary-encoding latin1 -",
            "merge -",
            "--config-file -",
            "--leaves-file -",
            "demo --settings -",
        ] {
            let refused = run(&command.split(' ').collect::<Vec<_>>(), &file);
            let said = refused.stderr;
            assert!(refused.code == Some(1) && said.contains("is not text"), "{command}: {said}");
        }
    }
}

#[test]
fn values_are_read_as_other_programs_spell_them() {
    let folder = Folder::new();
    let rules = |xml: &str| {
        let flags = ["--config-file", &folder.write("own.xml", xml)];
        run(&flags, r#"{"cmd":"rules","game":"words"}"#).quiet_events()
    };
    let clean = read("src/words/data/small.xml");
    for (usual, other) in [
        ("\"yes\"", "\"true\""),
        ("\"yes\"", "\" YES\""),
        ("\"yes\"", "\"1\""),
        ("\"4\"", "\"4.0\""),
        ("empty-field", "Empty-Field"),
        ("full-gameboard", "FULL-GAMEBOARD"),
    ] {
        assert!(clean.contains(usual));
        assert_eq!(rules(&clean.replace(usual, other)), rules(&clean), "{other}");
    }
    assert_eq!(
        rules(&clean.replace("\"yes\"", "\"False\"")),
        rules(&clean.replace("\"yes\"", "\"no\""))
    );
    for (format, code) in [("1.0", 0), ("1e0", 0), ("1.5", 1)] {
        let leaves = format!(r#"{{"format":{format},"rules":"small","turn":9,"worths":{{}}}}"#);
        assert_eq!(run(&["--leaves-file", &folder.write("leaves", leaves)], "").code, Some(code));
    }
    assert_eq!(run(&["demo", "--seats", "1", "--settings", "-"], "delay = 0.0").code, Some(0));
}
