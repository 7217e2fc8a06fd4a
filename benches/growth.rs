//! Holds the time and the memory of ten times the usual work against the usual.

mod support;

use std::io;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use support::{cost_to_run, is_wanted};

/// Sets up so much work in a folder, and returns the command that does it.
type Work = fn(usize, &Path) -> io::Result<Command>;

fn main() -> io::Result<()> {
    let parts: [(_, _, Work); _] = [
        ("rule-files", 5, rule_files),
        ("jobs", 160, jobs),
        ("players", 10, players),
        ("dice-review", 1_000, |games, folder| review("--bot medium", games, folder)),
        ("words-review", 10, |games, folder| review("--game words --bot greedy", games, folder)),
    ];
    for (name, usual, work) in parts.into_iter().filter(|(name, ..)| is_wanted(name)) {
        for size in [usual, 10 * usual] {
            let folder = tempfile::tempdir()?;
            let (seconds, megabytes) = cost_to_run(&mut work(size, folder.path())?)?;
            println!("{name:<14}{size:>7}{seconds:>9.2} s{megabytes:>7.0} MB");
        }
    }
    Ok(())
}

fn croupier(folder: &Path, arguments: &str) -> Command {
    let mut command = support::croupier(&folder.join("home"));
    command.current_dir(folder).args(arguments.split_whitespace());
    command
}

fn engine(folder: &Path, flags: &str, script: &str) -> io::Result<Command> {
    let (path, mut engine) = (folder.join("script.jsonl"), croupier(folder, flags));
    std::fs::write(&path, script)?;
    engine.stdin(std::fs::File::open(path)?);
    Ok(engine)
}

/// Each has a table, and is solved by its first hint.
fn rule_files(count: usize, folder: &Path) -> io::Result<Command> {
    let (mut flags, mut script) = (String::new(), String::new());
    for number in 0..count {
        let name = format!("house{number}");
        let row = json!({"name": "full_house", "needs": "aaabb", "pays": 26 + number});
        let rules = json!({"name": name, "extends": "yahtzee", "rows": [row]});
        std::fs::write(folder.join(&name), rules.to_string())?;
        flags += &format!(" --rules-file {name}");
        script += &format!("{}\n", json!({"cmd": "new_game", "rules": name, "table": name}));
        script += &format!("{}\n", json!({"cmd": "hint", "table": name}));
    }
    engine(folder, &flags, &script)
}

/// Word hints to win, with as many open at once as the engine allows.
fn jobs(count: usize, folder: &Path) -> io::Result<Command> {
    const OPEN: usize = 16;
    let mut script = format!("{}\n", json!({"cmd": "new_game", "game": "words", "seed": 1}));
    let hint = json!({"cmd": "hint", "objective": "win", "effort": 1, "background": true});
    for number in 1..=count + OPEN {
        if number > OPEN {
            let poll = json!({"cmd": "poll", "job": number - OPEN, "wait_ms": 60_000});
            script += &format!("{poll}\n");
        }
        if number <= count {
            script += &format!("{hint}\n");
        }
    }
    engine(folder, "", &script)
}

/// Ten times the players make 110 times the games.
fn players(count: usize, folder: &Path) -> io::Result<Command> {
    let players: String = (0..count).map(|number| format!(" --player P{number}=medium")).collect();
    Ok(croupier(folder, &format!("match --seed 1 --games-per-pair 20{players}")))
}

fn review(players: &str, games: usize, folder: &Path) -> io::Result<Command> {
    let simulate = format!("simulate {players} --games {games} --seed 1 --log-dir games");
    cost_to_run(&mut croupier(folder, &simulate))?;
    Ok(croupier(folder, "review games --summary --effort 1"))
}
