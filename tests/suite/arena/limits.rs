//! Signals, and the limits that a shell sets.

use std::process::{Child, Command, Stdio};

use super::programs::{await_file, program, send_signal};
use crate::support::{CROUPIER, Folder, Run, parse, parse_lines};

/// Starts the binary in `folder`, from a shell that has run `setup`.
fn start_after(setup: &str, folder: &Folder, command: &str, more: &[&str]) -> Child {
    Command::new("sh")
        .args(["-c", &format!("{setup}; exec \"$@\""), "sh", CROUPIER])
        .args(command.split_whitespace())
        .args(more)
        .current_dir(folder.path(""))
        .env("CROUPIER_HOME", folder.path("home"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(running: Child) -> Run {
    running.wait_with_output().unwrap().into()
}

/// Holds back its first answer until the file `go` is there.
const WAITER: &str =
    "while read -r event; do touch asked; until [ -e go ]; do sleep 0.02; done; ANSWER; done";

fn assert_played_out(running: Child, folder: &Folder) {
    folder.write("go", "");
    let ended = finish(running);
    let report = parse(&ended.stdout);
    assert!(ended.code == Some(0) && report["complete"] == true, "{}", ended.stdout);
    assert_eq!(report["players"][0]["forfeits"], 0, "{}", ended.stderr);
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn time_spent_stopped_is_not_counted() {
    let folder = Folder::new();
    let command = "match --games 1 --json --startup-timeout 3 --player";
    let running = start_after(":", &folder, command, &[&program(&folder, WAITER)]);
    await_file(&folder, "asked");
    send_signal("STOP", running.id());
    std::thread::sleep(std::time::Duration::from_millis(3_200));
    send_signal("CONT", running.id());
    assert_played_out(running, &folder);
}

#[test]
fn ignored_signals_stay_ignored() {
    let (folder, signals) = (Folder::new(), "HUP INT QUIT TERM");
    let command = "match --games 2 --json --startup-timeout 600 --player";
    let running =
        start_after(&format!("trap '' {signals}"), &folder, command, &[&program(&folder, WAITER)]);
    await_file(&folder, "asked");
    signals.split(' ').for_each(|signal| send_signal(signal, running.id()));
    assert_played_out(running, &folder);
}

#[test]
fn the_limit_on_open_files_is_named() {
    let folder = Folder::new();
    let command = "match --concurrency 20 --player exec:/bin/cat";
    let refused = finish(start_after("ulimit -n 30", &folder, command, &[]));
    assert_eq!(
        (refused.code, refused.stderr.as_str()),
        (
            Some(1),
            "croupier: cannot start /bin/cat: the limit on open files (ulimit -n) is reached; raise the limit, or lower --concurrency\n"
        )
    );
}

#[test]
fn the_limit_on_file_size_is_like_a_full_disk() {
    let folder = Folder::new();
    folder.write("input", "{\"cmd\":\"new_game\",\"seed\":1,\"players\":[{\"bot\":\"greedy\"}]}\n{\"cmd\":\"state\"}\n");
    let served = finish(start_after("ulimit -f 1; exec < input", &folder, "--log-dir logs", &[]));
    let events = parse_lines(&served.stdout);
    assert_eq!((served.code, events.len()), (Some(1), 2));
    assert!(events[0]["warning"].as_str().unwrap().contains("File too large"), "{}", events[0]);

    for command in
        ["simulate --bot greedy --decisions moves", "match --player greedy --log-dir games"]
    {
        let failed = finish(start_after("ulimit -f 1", &folder, command, &[]));
        assert!(
            failed.code == Some(1) && failed.stderr.contains("File too large"),
            "{}",
            failed.stderr
        );
    }
}
