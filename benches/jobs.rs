//! Times slow work as a GUI sees it: other commands beside a job, `cancel`, and `time_ms`.

mod support;

use std::io;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use support::engine::Engine;
use support::{croupier, is_wanted, megabytes, repeat, report};
use tempfile::TempDir;

/// An engine with an empty cache, and a game at its main table.
fn seated(new_game: &Value) -> io::Result<(TempDir, Engine)> {
    let home = tempfile::tempdir()?;
    let mut engine = Engine::start(&mut croupier(home.path()))?;
    engine.send(new_game).map(|_| (home, engine))
}

impl Engine {
    fn resident_megabytes(&self) -> f64 {
        megabytes(&self.child, "VmRSS:").unwrap_or(f64::NAN)
    }

    /// A job's thread ends once it has freed its memory. Only Linux tells.
    fn has_job(&self) -> bool {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id()));
        let name = |thread: std::fs::DirEntry| std::fs::read(thread.path().join("comm")).ok();
        threads.into_iter().flatten().flatten().filter_map(name).any(|name| name == b"job\n")
    }
}

/// Each kind of slow work: its name, its game and its command.
fn slow_work() -> [(&'static str, Value, Value); 6] {
    let dice = json!({"cmd": "new_game", "rules": "yatzy", "seed": 1, "players": [{}, {}]});
    let words = json!({"cmd": "new_game", "game": "words", "seed": 1});
    let played = |game, bot| json!({"cmd": "new_game", "game": game, "seed": 1, "players": [{"bot": bot}, {"bot": bot}]});
    let target = |cmd| json!({"cmd": cmd, "objective": "target", "target": 250});
    let win = |cmd| json!({"cmd": cmd, "objective": "win", "effort": 1_000});
    [
        ("dice score", dice.clone(), json!({"cmd": "hint"})),
        ("dice win", dice.clone(), win("hint")),
        ("dice target", dice, target("hint")),
        ("dice review", played("dice", "medium"), target("review")),
        ("words win", words, win("hint")),
        ("words review", played("words", "static"), win("review")),
    ]
}

fn with(command: &Value, field: &str, value: impl Into<Value>) -> Value {
    let mut command = command.clone();
    command[field] = value.into();
    command
}

fn main() -> io::Result<()> {
    support::print_heading()?;
    let parts: [(_, fn() -> _); _] = [("beside", beside), ("cancel", cancel), ("limit", limit)];
    parts.into_iter().filter(|(name, _)| is_wanted(name)).try_for_each(|(_, part)| part())
}

/// Plays and polls from the start of a `target` table to its end.
fn beside() -> io::Result<()> {
    let (_, new_game, hint) = &slow_work()[2];
    let (_home, mut engine) = seated(new_game)?;
    let (start, mut times) = (Instant::now(), Vec::new());
    let (first, milliseconds) = engine.send(with(hint, "background", true))?;
    report("the first estimate, ms", vec![milliseconds]);
    let commands = ["roll", "undo", "moves", "state"].map(|cmd| json!({"cmd": cmd}));
    let last = loop {
        for command in &commands {
            times.push(engine.send(command)?.1);
            std::thread::sleep(Duration::from_millis(1));
        }
        let (job, milliseconds) = engine.send(json!({"cmd": "poll", "job": 1}))?;
        times.push(milliseconds);
        if job["done"] == true {
            break job;
        }
    };
    report("the exact value, s", vec![start.elapsed().as_secs_f64()]);
    let chances = [first, last].map(|job| job["result"]["options"][0]["value"].clone());
    println!("  the estimate was {}, and the value is {}", chances[0], chances[1]);
    times.sort_by(f64::total_cmp);
    report("  99th percentile of other commands, ms", vec![times[times.len() * 99 / 100]]);
    report(&format!("  all {} of them, ms", times.len()), times);
    Ok(())
}

fn cancel() -> io::Result<()> {
    let short = slow_work().map(|work| (work, [0.02, 0.05, 0.1, 0.15, 0.2]));
    let large = (slow_work()[2].clone(), [1.0, 2.0, 4.0, 8.0, 16.0]);
    for ((name, new_game, command), delays) in short.into_iter().chain([large]) {
        let [mut replies, mut ends, mut before, mut after] = [const { Vec::new() }; 4];
        for seconds in delays {
            let (_home, mut engine) = seated(&new_game)?;
            engine.send(with(&command, "background", true))?;
            std::thread::sleep(Duration::from_secs_f64(seconds));
            before.push(engine.resident_megabytes());
            let start = Instant::now();
            replies.push(engine.send(json!({"cmd": "cancel", "job": 1}))?.1);
            while engine.has_job() {
                std::thread::sleep(Duration::from_micros(200));
            }
            ends.push(1e3 * start.elapsed().as_secs_f64());
            after.push(engine.resident_megabytes());
        }
        report(&format!("cancel {name} within {} s: reply, ms", delays[4]), replies);
        report("  until it has ended and freed its memory, ms", ends);
        report("  memory before, MB", before);
        report("  memory after, MB", after);
    }
    Ok(())
}

/// Each is the first hint of a new process.
fn limit() -> io::Result<()> {
    for (name, new_game, command) in slow_work() {
        let once = || Ok(seated(&new_game)?.1.send(with(&command, "time_ms", 100))?.1);
        report(&format!("{name} with time_ms 100, ms"), repeat(once)?);
    }
    Ok(())
}
