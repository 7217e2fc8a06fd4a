//! `simulate`, `match`, `check`, `merge` and `review`.

#[cfg(unix)]
mod check;
#[cfg(target_os = "linux")]
mod class;
mod contest;
#[cfg(target_os = "linux")]
mod lessons;
mod limits;
mod merge;
#[cfg(unix)]
mod programs;
mod review;
mod simulate;
#[cfg(unix)]
mod tournament;

use serde_json::Value;

use crate::support::{Run, parse, run};

/// Runs the words of `command`, and then `more`, which may hold spaces.
fn croupier(command: &str, more: &[&str]) -> Run {
    run(&[&command.split_whitespace().collect::<Vec<_>>()[..], more].concat(), "")
}

/// The JSON report of a command that ends well.
#[track_caller]
pub fn report(command: &str, more: &[&str]) -> Value {
    let ran = croupier(command, &[more, &["--json"]].concat());
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    parse(&ran.stdout)
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("not a number: {value}"))
}

fn logs_in(folder: &std::path::Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path().to_str().unwrap().to_string());
    let mut logs: Vec<_> = paths.filter(|path| path.ends_with(".jsonl")).collect();
    logs.sort();
    logs
}
