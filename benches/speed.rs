//! Times the real binary, as a client would see it. `docs/benchmarks.md` says how to run this.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use croupier::dice::Rules;

const CROUPIER: &str = env!("CARGO_BIN_EXE_croupier");
/// Names a shell command that solves `yahtzee_free_joker` on one thread, to time beside ours.
const PEER: &str = "PEER_SOLVE";
const RUNS: usize = 9;
const PIPED_GAMES: usize = 10_000;

fn main() -> io::Result<()> {
    println!("cores in use: {}", std::thread::available_parallelism()?);
    println!("{:<48}{:>10}{:>10}{:>10}", "", "median", "least", "most");
    solve_beside_peer()?;
    for rules in ["kiriki", "yatzy"] {
        report(&format!("solve {rules}, s"), repeat(|| seconds_to_run(&mut solve(rules)))?);
    }
    for rules in ["yahtzee_free_joker", "yatzy"] {
        if let Some(megabytes) = peak_megabytes_after_solving(rules)? {
            report(&format!("peak memory with {rules} solved, MB"), vec![megabytes]);
        }
    }
    let new_game = r#"{"cmd":"new_game"}"#;
    let hint = r#"{"cmd":"hint"}"#;
    report("start to first Kiriki hint, s", repeat(|| seconds_to_answer(&[new_game, hint]))?);
    report("start to new_game answered, ms", repeat(|| Ok(1e3 * seconds_to_answer(&[new_game])?))?);
    report("piped commands a second", repeat(commands_a_second)?);
    Ok(())
}

/// Takes turns with the peer, so that each ratio compares two runs under the same load.
fn solve_beside_peer() -> io::Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        ours.push(seconds_to_run(&mut solve("yahtzee_free_joker"))?);
        if let Some(peer) = std::env::var_os(PEER) {
            theirs.push(seconds_to_run(Command::new("sh").arg("-c").arg(peer))?);
        }
    }
    let ratios = theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).collect();
    report("solve yahtzee_free_joker, s", ours);
    if theirs.is_empty() {
        println!("  (set {PEER} to a peer's command for a ratio)");
    } else {
        report("  the peer, s", theirs);
        report("  times as fast as the peer", ratios);
    }
    Ok(())
}

fn solve(rules: &str) -> Command {
    let mut command = Command::new(CROUPIER);
    command.args(["solve", "--threads", "1", "--rules", rules]);
    command
}

fn seconds_to_run(command: &mut Command) -> io::Result<f64> {
    let start = Instant::now();
    let output = command.output()?;
    assert!(output.status.success(), "{command:?} failed: {output:?}");
    Ok(start.elapsed().as_secs_f64())
}

/// Starts an engine and waits for its answers. The engine is left running.
fn converse(commands: &[&str]) -> io::Result<Child> {
    let mut engine = Command::new(CROUPIER).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let input = engine.stdin.as_mut().expect("piped");
    let mut events = BufReader::new(engine.stdout.as_mut().expect("piped")).lines();
    for command in commands {
        input.write_all(format!("{command}\n").as_bytes())?;
        let event = events.next().expect("one event a command")?;
        assert!(!event.starts_with(r#"{"event":"error""#), "{event}");
    }
    Ok(engine)
}

fn seconds_to_answer(commands: &[&str]) -> io::Result<f64> {
    let start = Instant::now();
    let mut engine = converse(commands)?;
    let seconds = start.elapsed().as_secs_f64();
    engine.wait()?;
    Ok(seconds)
}

/// `None` on a system without Linux's `/proc`.
fn peak_megabytes_after_solving(rules: &str) -> io::Result<Option<f64>> {
    let new_game = format!(r#"{{"cmd":"new_game","rules":"{rules}"}}"#);
    let mut engine = converse(&[&new_game, r#"{"cmd":"hint"}"#])?;
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap_or_default();
    engine.wait()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.and_then(|kibibytes| kibibytes.trim().parse().ok()).map(|kib: f64| kib * 1024.0 / 1e6))
}

/// Whole games for one seat: two rolls and a score a turn, through a pipe each way.
fn commands_a_second() -> io::Result<f64> {
    let mut commands = String::new();
    for seed in 0..PIPED_GAMES {
        commands += &format!("{{\"cmd\":\"new_game\",\"seed\":{seed}}}\n");
        for row in Rules::Kiriki.rows() {
            commands += "{\"cmd\":\"roll\",\"hold\":[true,false,false,true,false]}\n";
            commands += "{\"cmd\":\"roll\",\"hold\":25}\n";
            commands += &format!("{{\"cmd\":\"score\",\"row\":\"{row}\"}}\n");
        }
    }
    let count = commands.lines().count();
    let start = Instant::now();
    let mut engine = converse(&[])?;
    let mut input = engine.stdin.take().expect("piped");
    let writer = std::thread::spawn(move || input.write_all(commands.as_bytes()));
    let answered = count_states(engine.stdout.take().expect("piped"))?;
    let seconds = start.elapsed().as_secs_f64();
    writer.join().expect("the writer does not panic")?;
    engine.wait()?;
    assert_eq!(answered, count);
    Ok(count as f64 / seconds)
}

/// Counts the events that end in a state and are no errors.
fn count_states(output: impl Read) -> io::Result<usize> {
    let mut output = BufReader::with_capacity(1 << 16, output);
    let (mut line, mut count) = (Vec::new(), 0);
    while output.read_until(b'\n', &mut line)? > 0 {
        count +=
            usize::from(line.ends_with(b"}]}}\n") && !line.starts_with(br#"{"event":"error""#));
        line.clear();
    }
    Ok(count)
}

fn repeat(measure: impl Fn() -> io::Result<f64>) -> io::Result<Vec<f64>> {
    (0..RUNS).map(|_| measure()).collect()
}

fn report(what: &str, mut samples: Vec<f64>) {
    samples.sort_by(f64::total_cmp);
    let [median, least, most] = [samples.len() / 2, 0, samples.len() - 1].map(|rank| samples[rank]);
    let decimals = if median < 1000.0 { 3 } else { 0 };
    println!("{what:<48}{median:>10.decimals$}{least:>10.decimals$}{most:>10.decimals$}");
}
