//! A round robin of a whole class: 30 programs in three languages, some of them broken.

use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::programs::{FIRST_ROW, eventually, script, send_signal};
use super::{logs_in, number};
use crate::support::{Folder, Run, command, list, parse, read, run};

/// The turns that the sound bots of each grade throw away.
const GRADES: [usize; 5] = [0, 2, 6, 7, 8];
/// With the cause of their forfeits.
const BROKEN: [(&str, &str, &str); 8] = [
    ("crash.py", "input()\n{}['row']", "crashed"),
    ("hang.sh", "read -r line; sleep 600 & sleep 600", "timed_out"),
    ("spin.js", "process.stdin.on('data', () => { for (;;); });", "timed_out"),
    ("flood.sh", "yes '{\"cmd\":\"roll\"}'", "flooded_stdout"),
    ("chatter.py", "import sys\nwhile True: print('x' * 999, file=sys.stderr)", "flooded_stderr"),
    ("leak.py", "input()\nkept = []\nwhile True: kept.append(b'x' * 2**20)", "out_of_memory"),
    ("hoard.js", "const kept = []; for (;;) kept.push(Buffer.alloc(1 << 20, 1));", "out_of_memory"),
    (
        "cheat.js",
        "process.stdin.on('data', () => console.log('{\"cmd\":\"undo\"}'));",
        "illegal_move",
    ),
];

fn class() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("bots")).unwrap();
    for (wasted, ending) in GRADES.iter().flat_map(|own| [(own, "py"), (own, "js")]) {
        let code = read(&format!("fixtures/class/graded.{ending}"));
        for twin in ["a", "b"] {
            let code = code.replace("WASTED = 0", &format!("WASTED = {wasted}"));
            folder.write(&format!("bots/grade-{wasted:02}-{ending}-{twin}.{ending}"), code);
        }
    }
    for name in ["first-row-a", "first-row-b"] {
        folder.write(&format!("bots/{name}.sh"), script(FIRST_ROW));
    }
    BROKEN.iter().for_each(|(file, code, _)| drop(folder.write(&format!("bots/{file}"), code)));
    folder
}

fn start(folder: &Folder, logs: &str, concurrency: &str) -> Child {
    let flags = "match --players-from bots --games-per-pair 20 --seed 1 --max-forfeits 3 \
        --max-memory 300 --startup-timeout 5 --move-timeout 5 --json --log-dir";
    let mut command = command(&Vec::from_iter(flags.split_whitespace()));
    command.args([logs, "--concurrency", concurrency]).current_dir(folder.path(""));
    command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

fn finish(running: Child) -> Value {
    let ended = Run::from(running.wait_with_output().unwrap());
    assert_eq!(ended.code, Some(0));
    parse(&ended.stdout)
}

/// The command lines of the processes that run among the bots.
fn processes_in(folder: &Folder) -> Vec<String> {
    let bots = folder.path("bots").canonicalize().unwrap();
    let all = std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let own = all.filter(|process| process.join("cwd").read_link().is_ok_and(|cwd| cwd == bots));
    own.filter_map(|process| std::fs::read_to_string(process.join("cmdline")).ok()).collect()
}

#[test]
#[ignore = "needs Python and Node, and takes minutes"]
fn thirty_programs_are_ranked_the_same_after_two_kills() {
    let folder = class();
    let whole = finish(start(&folder, "whole", "2"));
    assert_eq!((list(&whole["players"]).len(), processes_in(&folder)), (30, vec![]));

    let is_hanging = || processes_in(&folder).iter().any(|own| own.starts_with("sleep"));
    let is_far = || logs_in(&folder.path("killed")).len() > 2_000;
    for moment in [&is_hanging as &dyn Fn() -> bool, &is_far] {
        let mut running = start(&folder, "killed", "1");
        while !moment() {
            assert!(running.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(100));
        }
        send_signal("KILL", running.id());
        running.wait().unwrap();
        assert!(eventually(|| processes_in(&folder).is_empty()), "{:?}", processes_in(&folder));
    }
    assert_eq!(finish(start(&folder, "killed", "1")), whole);
    assert_eq!(processes_in(&folder), [""; 0]);

    let named = |start: &str| {
        let is_own = |player: &&Value| player["name"].as_str().unwrap().starts_with(start);
        Vec::from_iter(list(&whole["players"]).iter().filter(is_own))
    };
    for (file, _, cause) in BROKEN {
        let player = named(file.split('.').next().unwrap())[0];
        assert_eq!(player["forfeit_causes"], json!({cause: 3}), "{player}");
        assert!(player["disqualified"].is_object() && number(&player["rank"]) > 22.0, "{player}");
    }
    let grades =
        GRADES.iter().map(|wasted| format!("grade-{wasted:02}")).chain(["first-row".into()]);
    let mut next_rank = 1.0;
    for grade in grades.map(|name| named(&name)) {
        let ranks = next_rank..next_rank + grade.len() as f64;
        for player in &grade {
            assert!(ranks.contains(&number(&player["rank"])) && player["games"] == 420, "{player}");
        }
        next_rank = ranks.end;
    }
    let logs = folder.path("killed");
    assert_eq!(logs_in(&logs).len() as f64, number(&whole["games"]));
    assert_eq!(run(&["review", "--summary", logs.to_str().unwrap()], "").code, Some(0));
}
