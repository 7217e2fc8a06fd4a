//! Rule files, and the built-in rule sets that came with them.

mod brute_force;
mod files;
mod model;
mod random;
mod reference;
mod tools;

use serde_json::Value;

use crate::support::{Folder, parse, run};

/// Saves a rule file in `folder`, and returns its path.
fn save(folder: &Folder, rules: &Value) -> String {
    folder.write(&format!("{}.json", rules["name"].as_str().unwrap()), format!("{rules:#}"))
}

/// What `croupier rules` prints for these arguments.
#[track_caller]
fn printed(args: &[&str]) -> Value {
    let ran = run(&[&["rules"], args].concat(), "");
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    parse(&ran.stdout)
}

fn jsonl(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
