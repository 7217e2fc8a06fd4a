//! What the benchmarks share: running the binary and the peers, and reporting.

#![allow(dead_code, reason = "each benchmark uses its own part")]

pub mod engine;

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use engine::{ERROR, Engine};

pub const CROUPIER: &str = env!("CARGO_BIN_EXE_croupier");
pub const RUNS: usize = 9;

/// The variable with the binary of an earlier release, to time beside this one.
pub const RELEASED: &str = "CROUPIER_RELEASED";

pub fn croupier(home: &Path) -> Command {
    let mut command = Command::new(CROUPIER);
    command.env("CROUPIER_HOME", home);
    command
}

pub fn print_heading() -> io::Result<()> {
    println!("cores in use: {}", std::thread::available_parallelism()?);
    println!("{:<48}{:>10}{:>10}{:>10}", "", "median", "least", "most");
    Ok(())
}

/// Whether the arguments name this part of a benchmark, or none.
pub fn is_wanted(part: &str) -> bool {
    let named: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    named.is_empty() || named.iter().any(|name| name == part)
}

/// Takes turns with the shell command in the variable `peer`, so that each ratio compares two runs
/// under the same load. `times_as_fast` gets our figure and theirs.
pub fn beside_peer(
    what: &str,
    ours: impl Fn() -> io::Result<f64>,
    (peer, theirs): (&str, impl Fn(&mut Command) -> io::Result<f64>),
    times_as_fast: fn(f64, f64) -> f64,
) -> io::Result<()> {
    let (mut our_figures, mut their_figures) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        our_figures.push(ours()?);
        if let Some(command) = std::env::var_os(peer) {
            their_figures.push(theirs(Command::new("sh").arg("-c").arg(command))?);
        }
    }
    let ratios = our_figures
        .iter()
        .zip(&their_figures)
        .map(|(&ours, &theirs)| times_as_fast(ours, theirs))
        .collect();
    report(what, our_figures);
    if their_figures.is_empty() {
        println!("  (set {peer} to a peer's command for a ratio)");
    } else {
        report("  the peer", their_figures);
        report("  times as fast as the peer", ratios);
    }
    Ok(())
}

pub fn seconds_to_run(command: &mut Command) -> io::Result<f64> {
    let start = Instant::now();
    let output = command.output()?;
    assert!(output.status.success(), "{command:?} failed: {output:?}");
    Ok(start.elapsed().as_secs_f64())
}

pub fn printed_figure(peer: &mut Command) -> io::Result<f64> {
    String::from_utf8_lossy(&peer.output()?.stdout).trim().parse().map_err(io::Error::other)
}

/// The seconds that `croupier` takes with these arguments.
pub fn seconds_for(arguments: &str) -> io::Result<f64> {
    seconds_to_run(Command::new(CROUPIER).args(arguments.split_whitespace()))
}

/// The seconds from an engine's start to its last answer, and its peak memory in MB if the system
/// has Linux's `/proc`.
pub fn cost_of_answering(
    engine: &mut Command,
    commands: &[&str],
) -> io::Result<(f64, Option<f64>)> {
    let start = Instant::now();
    let mut engine = Engine::start(engine)?;
    commands.iter().try_for_each(|command| engine.send(command).map(drop))?;
    Ok((start.elapsed().as_secs_f64(), peak_megabytes(&engine.child)))
}

/// The seconds and the peak memory in MB of a whole run. The system forgets the peak when a process
/// ends, so this is the last that was seen.
pub fn cost_to_run(command: &mut Command) -> io::Result<(f64, f64)> {
    let (output, start, mut peak) = (tempfile::NamedTempFile::new()?, Instant::now(), f64::NAN);
    let mut running = command.stdout(output.reopen()?).stderr(Stdio::null()).spawn()?;
    while running.try_wait()?.is_none() {
        peak = peak_megabytes(&running).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    let seconds = start.elapsed().as_secs_f64();
    let has_error = std::fs::read_to_string(output)?.contains(ERROR);
    assert!(running.wait()?.success() && !has_error, "{command:?} failed");
    Ok((seconds, peak))
}

pub fn peak_megabytes(running: &Child) -> Option<f64> {
    megabytes(running, "VmHWM:")
}

/// One figure of a process's memory, by its name in Linux's `/proc`.
pub fn megabytes(running: &Child, name: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", running.id())).ok()?;
    let figure = status.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix("kB"));
    let kibibytes = figure.and_then(|kibibytes| kibibytes.trim().parse::<f64>().ok());
    kibibytes.map(|kibibytes| kibibytes * 1024.0 / 1e6)
}

pub fn cached_megabytes(home: &Path) -> io::Result<f64> {
    let sizes = std::fs::read_dir(home.join("cache"))?.map(|file| Ok(file?.metadata()?.len()));
    Ok(sizes.sum::<io::Result<u64>>()? as f64 / 1e6)
}

pub fn repeat(measure: impl Fn() -> io::Result<f64>) -> io::Result<Vec<f64>> {
    (0..RUNS).map(|_| measure()).collect()
}

pub fn report(what: &str, mut samples: Vec<f64>) {
    if samples.is_empty() {
        return;
    }
    samples.sort_by(f64::total_cmp);
    let [median, least, most] = [samples.len() / 2, 0, samples.len() - 1].map(|rank| samples[rank]);
    let decimals = if median < 1000.0 { 3 } else { 0 };
    println!("{what:<48}{median:>10.decimals$}{least:>10.decimals$}{most:>10.decimals$}");
}
