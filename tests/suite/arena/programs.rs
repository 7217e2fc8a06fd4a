//! Real child processes, well behaved and not. They are shell scripts, so that no test needs Python.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::{croupier, logs_in, report};
use crate::support::{
    CROUPIER, EVENT_SCHEMA, Folder, Run, assert_valid, keys, list, parse, parse_lines, run, spawn,
};

/// Writes the dice in the first open row.
const ANSWER: &str =
    r#"row=${event#*\"open\":\{\"}; echo "{\"cmd\":\"score\",\"row\":\"${row%%\"*}\"}""#;

pub(super) const FIRST_ROW: &str = "while read -r event; do ANSWER; done";
/// A bot for any game, which makes the first move that it is sent.
pub(super) const FIRST_MOVE: &str = r#"tee seen | grep --line-buffered -o '"moves":\[{"move":{[^}]*}' |
    while read -r start; do echo "${start#*\"move\":}"; done"#;

pub(super) fn script(code: &str) -> String {
    code.replace("ANSWER", ANSWER) + "\n"
}

/// The player that runs a script in `folder`, with `ANSWER` for a sound answer to `$event`.
pub(super) fn program(folder: &Folder, code: &str) -> String {
    let script = format!("cd \"$(dirname \"$0\")\"\n{}", script(code));
    format!("exec:sh '{}'", folder.write("my bot.sh", script))
}

fn against_greedy(player: &str, flags: &str) -> Value {
    report(&format!("match --seed 987654321 {flags} --player"), &[player, "--player", "greedy"])["players"].take()
}

/// The limit only turns what never comes into a failure.
#[cfg(target_os = "linux")]
pub(super) fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..30_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    })
}

#[cfg(target_os = "linux")]
pub(super) fn await_file(folder: &Folder, file: &str) {
    assert!(eventually(|| folder.path(file).exists()), "{file}");
}

#[cfg(target_os = "linux")]
pub(super) fn send_signal(signal: &str, process: u32) {
    Command::new("sh").arg("-c").arg(format!("kill -{signal} {process}")).status().unwrap();
}

fn is_alive(folder: &Folder, file: &str) -> bool {
    let id = std::fs::read_to_string(folder.path(file)).unwrap();
    let state = Command::new("sh").arg("-c").arg(format!("kill -0 {id}")).output().unwrap();
    state.status.success()
}

#[test]
fn a_program_sees_its_own_view_and_never_the_seed() {
    for (flags, answer) in [("", "ANSWER"), ("--game words", r#"echo '{"cmd":"pass"}'"#)] {
        let folder = Folder::new();
        let player = program(
            &folder,
            &format!(
                "while read -r event; do echo \"$event\" >> seen; echo note >&2; {answer}; done; touch saved"
            ),
        );
        let logs = folder.path("logs");
        let players =
            against_greedy(&player, &format!("{flags} --games 4 --log-dir {}", logs.display()));
        assert_eq!(
            (&players[0]["games"], &players[0]["forfeits"]),
            (&json!(4), &json!(0)),
            "{players}"
        );
        let seen = std::fs::read_to_string(folder.path("seen")).unwrap();
        assert!(
            !seen.contains("seed") && !seen.contains("987654321") && folder.path("saved").exists()
        );
        for event in parse_lines(&seen) {
            assert_valid(&EVENT_SCHEMA, &event);
            assert_eq!(keys(&event), ["event", "table", "state"]);
            assert!(
                event["state"].get("viewer").is_none_or(|viewer| *viewer == event["state"]["seat"])
            );
        }
        for log in logs_in(&logs) {
            assert_eq!(
                run(&["replay", &log], "").quiet_events().pop().unwrap()["state"]["over"],
                true
            );
        }
    }
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn each_misbehaviour_forfeits_one_game_with_its_cause_and_the_match_goes_on() {
    let stops_reading = if cfg!(target_os = "linux") {
        ("stopped_reading", "stopped reading")
    } else {
        ("timed_out", "hangs")
    };
    let cases = [
        (
            "read -r event; echo 'KeyError: 7' >&2; exit 3",
            (
                "crashed",
                "(exit status: 3); its last line on stderr (--show-stderr shows all): KeyError: 7",
            ),
        ),
        ("read -r event; kill -9 $$", ("crashed", "SIGKILL")),
        ("read -r event; sleep 600 & exit 0", ("crashed", "exit status: 0")),
        ("read -r event; exec sleep 600 >&-", ("crashed", "closed its stdout")),
        ("read -r event; sleep 600", ("timed_out", "(--startup-timeout): it hangs")),
        (
            "read -r event; ANSWER; read -r event; sleep 600",
            ("timed_out", "(--move-timeout): it hangs"),
        ),
        (
            "while read -r event; do ANSWER; done > buffer; cat buffer",
            ("never_flushed", "never flushes stdout or is a little slow: {\"cmd\""),
        ),
        (
            "read -r event; printf '{\"cmd\":\"roll\"}'; sleep 600",
            ("never_flushed", "no line feed: {\"cmd\":\"roll\"}"),
        ),
        ("read -r event; exec <&-; ANSWER; sleep 600", ("stopped_reading", "stopped reading")),
        ("read -r event; ANSWER; sleep 600", stops_reading),
        ("yes '{\"cmd\":\"roll\"}'", ("flooded_stdout", "more than one line for one event")),
        ("yes x | tr -d '\\n'", ("flooded_stdout", "a line of more than 1048576 bytes: xxx")),
        ("yes chatter >&2", ("flooded_stderr", "more than 1048576 bytes")),
        (
            "read -r event; echo '{\"cmd\":\"score\",\"row\":\"sevens\"}'; sleep 600",
            ("illegal_move", "unknown row \"sevens\""),
        ),
        (
            "read -r event; echo '{\"cmd\":\"hint\"}'; sleep 600",
            ("illegal_move", "is no move): {\"cmd\":\"hint\"}"),
        ),
        (
            "read -r event; printf 'hello \\033[2J\\n'; sleep 600",
            ("illegal_move", "hello \\u{1b}[2J"),
        ),
    ];
    std::thread::scope(|scope| {
        for (misbehaviour, (cause, message)) in cases {
            scope.spawn(move || {
                let folder = Folder::new();
                let script = format!("if mkdir started 2>&-; then {misbehaviour}; exit; fi\nwhile read -r event; do ANSWER; done");
                let players = against_greedy(&program(&folder, &script), "--games 2 --startup-timeout 8 --move-timeout 6");
                assert_eq!(players[0]["forfeit_causes"], json!({cause: 1}), "{misbehaviour}: {}", players[0]);
                assert!(players[0]["first_forfeit"].as_str().unwrap().contains(message), "{}", players[0]["first_forfeit"]);
                assert!(players[0]["mean"].is_number() && players[1]["wins"].as_u64() >= Some(1));
            });
        }
    });
}

#[test]
fn a_command_that_cannot_start_fails_at_once() {
    let refused = croupier("match --player greedy --player exec:./no-such-bot", &[]);
    assert_eq!((refused.code, refused.stdout.as_str()), (Some(1), ""));
    assert!(
        refused.stderr.starts_with("croupier: cannot start ./no-such-bot: "),
        "{}",
        refused.stderr
    );

    let folder = Folder::new();
    let script = format!("exec:{}", folder.write("bot.py", "print()"));
    let refused = croupier("match --player greedy --player", &[&script]);
    assert!(refused.stderr.contains("put its interpreter first"), "{}", refused.stderr);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow, so only CI runs it"]
fn no_descendant_outlives_a_match_that_ends_or_is_interrupted() {
    let family =
        "echo $$ > child; sleep 600 & echo $! > grandchild; (setsid sleep 600 & echo $! > daemon)";
    let assert_all_gone = |folder| {
        ["child", "grandchild", "daemon"].map(|file| assert!(!is_alive(folder, file), "{file}"))
    };
    let ended = Folder::new();
    against_greedy(
        &program(&ended, &format!("{family}\nwhile read -r event; do ANSWER; done; sleep 600")),
        "--games 2",
    );
    assert_all_gone(&ended);

    let folders = [(); 3].map(|()| Folder::new());
    for (signal, folder) in ["INT", "TERM", "QUIT"].into_iter().zip(&folders) {
        let script = format!(
            "{family}\nwhile read -r event; do case $event in *game-6*) touch stuck; sleep 600;; esac; ANSWER; done"
        );
        let player = program(folder, &script);
        // Whatever runs the tests may ignore the signal, and then so would the match.
        let running = Command::new("env")
            .args(["--default-signal", CROUPIER, "match", "--json", "--move-timeout", "600"])
            .args(["--player", &player, "--player", "greedy"])
            .env("CROUPIER_HOME", folder.path("home"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        await_file(folder, "stuck");
        send_signal(signal, running.id());
        let stopped = Run::from(running.wait_with_output().unwrap());
        let so_far = parse(&stopped.stdout);
        assert_eq!(
            (stopped.code, &so_far["games"], &so_far["complete"]),
            (Some(130), &json!(6), &json!(false))
        );
        assert_eq!(so_far["players"][0]["forfeits"], 0);
        assert_all_gone(folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_and_its_children_end_with_a_match_that_is_killed() {
    let folder = Folder::new();
    let script = "read -r event; sleep 600 & echo $$ $! > ids; touch stuck; wait";
    let mut running =
        spawn(&["match", "--startup-timeout", "600", "--player", &program(&folder, script)]);
    await_file(&folder, "stuck");
    running.kill().and_then(|()| running.wait()).unwrap();
    for id in std::fs::read_to_string(folder.path("ids")).unwrap().split_whitespace() {
        // One that has died has no command line, even before anyone has waited for it.
        let is_gone =
            || std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty();
        assert!(eventually(is_gone), "{id}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_of_a_programs_children_counts_against_its_limit() {
    let folder = Folder::new();
    let hog = "if mkdir started 2>&-; then head -c 200000000 /dev/zero | (cat; sleep 600) | tail -n 1; fi";
    let player = program(&folder, &format!("{hog}\n{FIRST_ROW}"));
    let players = against_greedy(&player, "--games 2 --max-memory 40 --startup-timeout 60");
    assert_eq!(players[0]["forfeit_causes"], json!({"out_of_memory": 1}), "{players}");
    assert!(players[0]["mean"].is_number());
}

#[test]
fn a_program_is_told_what_it_asks_for_and_no_more() {
    for game in ["dice", "words"] {
        let (folder, logs) = (Folder::new(), Folder::new());
        let flags = format!(
            "--game {game} --games 2 --move-timeout 60 --send moves,steps,rules,end --log-dir {}",
            logs.path("").display()
        );
        let players = against_greedy(&program(&folder, FIRST_MOVE), &flags);
        assert_eq!(players[0]["forfeits"], 0, "{players}");
        let seen = parse_lines(&std::fs::read_to_string(folder.path("seen")).unwrap());
        seen.iter().for_each(|event| assert_valid(&EVENT_SCHEMA, event));
        let games: Vec<_> = seen.chunk_by(|one, next| one["table"] == next["table"]).collect();
        assert_eq!(games.len(), 2);
        for (seat, (events, log)) in games.iter().zip(logs_in(&logs.path(""))).enumerate() {
            let replayed = run(&["replay", &log, "--view", &seat.to_string()], "").quiet_events();
            let steps = |events: &[Value]| {
                Vec::from_iter(events.iter().flat_map(|event| list(&event["steps"])).cloned())
            };
            assert_eq!(steps(events), steps(&replayed));
            for (index, event) in events.iter().enumerate() {
                let (has, is_last) =
                    (|field| event.get(field).is_some(), index + 1 == events.len());
                assert_eq!(["rules", "moves", "end"].map(has), [index == 0, !is_last, is_last]);
            }
            let winners = &replayed.last().unwrap()["state"]["winners"];
            assert_eq!(events.last().unwrap()["end"], json!({"seat": seat, "winners": winners}));
            assert_eq!(events[0]["rules"]["game"], events[0]["state"]["game"]);
        }
    }
}
