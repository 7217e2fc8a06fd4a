//! `log`, `load`, `--log-dir` and `croupier replay`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Client, Pipes, faces, parse_lines, read, run};

/// Written by the first release. It must replay in every later one.
const RELEASED_LOG: &str = "fixtures/logs/format-1.jsonl";

fn text_of(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn replay_prints_the_events_that_the_game_had() {
    let folder = tempfile::tempdir().unwrap();
    let played = run(
        &["--log-dir", folder.path().to_str().unwrap()],
        read("fixtures/dice/yatzy_stepped.jsonl"),
    );
    let replayed = run(&["replay", files_in(folder.path())[0].to_str().unwrap()], "");
    assert_eq!(replayed.quiet_events(), played.quiet_events());
}

#[test]
fn the_file_is_up_to_date_after_each_reply_and_only_grows() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = Pipes::open(&["--log-dir", folder.path().to_str().unwrap()]);
    let mut earlier = String::new();
    for command in parse_lines(&read("fixtures/dice/repeat_kiriki.jsonl")) {
        engine.send(&command);
        let file = std::fs::read_to_string(&files_in(folder.path())[0]).unwrap();
        assert!(file.starts_with(&earlier));
        assert_eq!(json!(parse_lines(&file)), engine.send(&json!({"cmd": "log"}))["lines"]);
        earlier = file;
    }
}

#[test]
fn each_game_gets_a_new_file_inside_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("new/logs");
    let args = ["--log-dir", folder.to_str().unwrap()];
    let (mut one, mut other) = (Pipes::open(&args), Pipes::open(&args));
    one.send(&json!({"cmd": "hello"}));
    other.send(&json!({"cmd": "hello"}));
    one.send(&json!({"cmd": "new_game"}));
    other.send(&json!({"cmd": "new_game"}));
    one.send(&json!({"cmd": "new_game", "table": "../../x"}));
    let lines = parse_lines(&read(RELEASED_LOG));
    Pipes::open(&args).send(&json!({"cmd": "load", "lines": lines}));

    let files = files_in(&folder);
    let names: Vec<_> = files.iter().map(|file| file.file_name().unwrap()).collect();
    assert_eq!(
        names,
        ["000001-main.jsonl", "000002-______x.jsonl", "000002-main.jsonl", "000003-main.jsonl"]
    );
    assert_eq!(parse_lines(&std::fs::read_to_string(&files[3]).unwrap()), lines);
}

fn start_logged_game(root: &Path) -> (Pipes, PathBuf) {
    let folder = root.join("logs");
    let mut engine = Pipes::open(&["--log-dir", folder.to_str().unwrap()]);
    engine.send(&json!({"cmd": "new_game"}));
    (engine, folder)
}

/// Puts a file in the folder's place, which stops even a superuser's writes.
fn block(folder: &Path) -> PathBuf {
    let away = folder.with_extension("away");
    std::fs::rename(folder, &away).unwrap();
    std::fs::write(folder, "").unwrap();
    away
}

#[track_caller]
fn assert_log_is_whole(engine: &mut Pipes, folder: &Path) {
    let log = engine.send(&json!({"cmd": "log"}));
    assert!(log.get("warning").is_none());
    let file = std::fs::read_to_string(files_in(folder).last().unwrap()).unwrap();
    assert_eq!(json!(parse_lines(&file)), log["lines"]);
}

#[test]
fn a_failed_write_warns_and_loses_nothing() {
    let root = tempfile::tempdir().unwrap();
    let (mut engine, folder) = start_logged_game(root.path());
    let away = block(&folder);
    let rolled = engine.send(&json!({"cmd": "roll"}));
    assert_eq!(rolled["event"], "rolled");
    assert!(rolled["warning"].as_str().unwrap().contains("000001-main.jsonl"));

    std::fs::remove_file(&folder).unwrap();
    std::fs::rename(&away, &folder).unwrap();
    assert_log_is_whole(&mut engine, &folder);

    std::fs::remove_dir_all(&folder).unwrap();
    engine.send(&json!({"cmd": "roll"}));
    assert_log_is_whole(&mut engine, &folder);
}

#[test]
fn a_log_that_stays_incomplete_is_reported_to_the_end() {
    let root = tempfile::tempdir().unwrap();
    let (mut engine, folder) = start_logged_game(root.path());
    block(&folder);
    engine.send(&json!({"cmd": "roll"}));
    let closed = engine.send(&json!({"cmd": "close"}));
    assert!(
        closed["warning"].as_str().unwrap().starts_with("the last game's log stays incomplete")
    );
    assert!(engine.send(&json!({"cmd": "hello"})).get("warning").is_none());
    engine.send(&json!({"cmd": "new_game"}));
    assert_eq!(engine.child.wait().unwrap().code(), Some(1));
    let stderr = std::io::read_to_string(engine.child.stderr.take().unwrap()).unwrap();
    assert!(stderr.starts_with("croupier: 2 of the logs could not be written"), "{stderr}");
}

#[test]
fn upto_reaches_a_move_that_was_undone() {
    let mut played = Client::start(json!({}));
    let rolled = played.cmd("roll");
    played.cmd("undo");
    let lines = played.log();
    assert_eq!(
        played.ok(json!({"cmd": "load", "lines": lines, "upto": 1}))["state"],
        rolled["state"]
    );
}

#[test]
fn a_log_cut_at_any_byte_of_a_line_replays_to_its_last_whole_move() {
    let log = read(RELEASED_LOG);
    let whole: usize = log.split_inclusive('\n').take(4).map(str::len).sum();
    let expected = run(&["replay", "-"], &log[..whole]);
    assert_eq!(expected.quiet_events().len(), 4);
    for kept in 1..log[whole..].find('\n').unwrap() {
        let cut = run(&["replay", "-"], &log[..whole + kept]);
        assert_eq!((cut.code, &cut.stdout), (Some(0), &expected.stdout));
        assert_eq!(
            cut.stderr,
            "-:5: the log is cut off in this line; replayed up to its last whole move\n"
        );
    }
}

#[test]
fn an_edited_log_is_refused_with_its_line_and_the_difference() {
    let lines = parse_lines(&read(RELEASED_LOG));
    let first = |kind: &str| {
        lines.iter().position(|line| line["type"] == kind || line["move"]["cmd"] == kind).unwrap()
    };
    let set = |index: usize, pointer: &str, value: Value| {
        let mut edited = lines.clone();
        *edited[index].pointer_mut(pointer).unwrap() = value;
        (
            format!("line {}: {pointer} = {}", index + 1, edited[index].pointer(pointer).unwrap()),
            edited,
        )
    };
    let splice = |what: &str, parts: &[&[Value]]| (what.to_string(), parts.concat());
    let (roll, score, last) = (first("roll"), first("score"), lines.len() - 1);
    let edits = [
        set(0, "/seed", json!("8")),
        set(0, "/format", json!(3)),
        set(0, "/generator", json!("other")),
        set(0, "/rules", json!("yatzy")),
        set(0, "/players", json!([])),
        set(roll, "/seat", json!(0)),
        set(roll, "/move/hold", json!([true, true, true, true, true])),
        set(roll, "/outcome/dice", json!([1, 1, 1, 1, 1])),
        set(roll, "/outcome", json!({})),
        set(score, "/outcome/points", json!(49)),
        set(score, "/move/row", json!("yahtzee")),
        set(first("hint"), "/seat", json!(9)),
        set(first("undo"), "/moves", json!(40)),
        set(last, "/totals/0", json!(999)),
        set(last, "/winners", json!([0, 1])),
        splice("no header", &[&lines[1..]]),
        splice("a roll left out", &[&lines[..roll], &lines[roll + 1..]]),
        splice("an early end", &[&lines[..3], &lines[last..]]),
        splice("an early undo", &[&lines[..1], &lines[first("undo")..]]),
        splice("two ends", &[&lines, &lines[last..]]),
        splice("a move after the end", &[&lines, &lines[roll..]]),
        splice("two games", &[&lines, &lines]),
        splice("commands", &[&[json!({"cmd": "new_game"})]]),
    ];
    let mut report = String::new();
    for (edit, lines) in edits {
        let replayed = run(&["replay", "-"], text_of(&lines));
        assert_eq!(replayed.code, Some(1), "{edit}");
        let refused = Client::start(json!({})).send(&json!({"cmd": "load", "lines": lines}));
        let (_, cause) = refused["message"].as_str().unwrap().split_once(": ").unwrap();
        let advice = if edit == "commands" { "; run a script as croupier < FILE" } else { "" };
        assert!(replayed.stderr.ends_with(&format!("{cause}{advice}\n")), "{edit}: {cause}");
        report += &format!("{edit}\n  {} {}", refused["code"].as_str().unwrap(), replayed.stderr);
    }
    insta::assert_snapshot!(report);
}

#[test]
fn a_line_cut_in_the_middle_of_a_log_is_an_error() {
    let log = read(RELEASED_LOG).replacen("}}\n", "\n", 1);
    let replayed = run(&["replay", "-"], log);
    assert_eq!(replayed.code, Some(1));
    assert!(replayed.stderr.ends_with("the line stops in the middle, and more lines follow\n"));
}

#[test]
fn load_stops_after_any_number_of_moves_and_goes_on_the_same() {
    let mut played =
        Client::start(json!({"players": [{"bot": "easy"}, {"bot": "random"}], "autoplay": false}));
    let mut events = vec![played.cmd("state")];
    while played.state["over"] == false {
        events.push(played.cmd("step"));
    }
    let lines = played.log();
    for (upto, event) in events.iter().enumerate() {
        let mut loaded = Client::default();
        assert_eq!(
            loaded.ok(json!({"cmd": "load", "lines": lines, "upto": upto}))["state"],
            event["state"]
        );
        if let Some(next) = events.get(upto + 1) {
            assert_eq!(&loaded.cmd("step"), next);
        }
    }
    played.refused(json!({"cmd": "load", "lines": lines, "upto": events.len()}), "invalid_value");
}

#[test]
fn load_accepts_the_log_of_the_longest_games() {
    let mut client =
        Client::start(json!({"players": [{}, {}], "script": faces(&"6".repeat(4_000))}));
    for _ in 0..800 {
        client.engine.answer(r#"{"cmd":"score","row":"kiriki"}"#);
    }
    client.cmd("hint");
    client.score("chance");
    for _ in 0..10_000 {
        client.engine.answer(r#"{"cmd":"roll"}"#);
        client.engine.answer(r#"{"cmd":"undo"}"#);
    }
    let lines = client.log();
    assert_eq!(
        [&client.player(0)["card"]["kiriki"], &client.player(1)["card"]["kiriki"]],
        [20_000; 2]
    );
    assert_eq!([&client.player(0)["assisted"], &client.player(1)["assisted"]], [true; 2]);
    assert_eq!(Client::default().ok(json!({"cmd": "load", "lines": lines}))["state"], client.state);
}
