//! Finds where today's results fall short of the released ones.

use std::collections::BTreeSet;
use std::mem::discriminant;

use serde_json::{Value, json};

use crate::leeway::{self, Hold};
use crate::script::Run;
use crate::transcript::Results;

const SUBCOMMANDS_WITH_LEEWAY: [&str; 6] =
    ["simulate", "match", "merge", "solve", "convert", "review"];

pub fn results(run: &Run, released: &Results, today: &Results) -> Vec<String> {
    if released.code != today.code {
        let why = today.stderr.trim();
        return vec![format!("the exit code was {:?}, is {:?}: {why}", released.code, today.code)];
    }
    let mut differences = output(run, &released.stdout, &today.stdout);
    for name in &run.written {
        let found = match today.files.get(name) {
            Some(text) => file(run, name, &released.files[name], text),
            None => vec!["is not written".into()],
        };
        differences.extend(found.iter().map(|difference| format!("{name}: {difference}")));
    }
    differences
}

fn output(run: &Run, released: &str, today: &str) -> Vec<String> {
    if run.has("--help") {
        flags(released).difference(&flags(today)).map(|flag| format!("{flag} is gone")).collect()
    } else if run.has("--csv") {
        csv_table(run, released, today)
    } else if let Some(released) = json_lines(released).filter(|lines| !lines.is_empty()) {
        json_text(run, &released, today)
    } else if today.is_empty() && !released.is_empty() {
        // Other text is for people, and may be any.
        vec![format!("stdout was {}, is empty", brief(&json!(released)))]
    } else {
        Vec::new()
    }
}

fn file(run: &Run, name: &str, released: &str, today: &str) -> Vec<String> {
    let values = |texts: Vec<&str>| texts.into_iter().map(Value::from).collect::<Vec<_>>();
    if name.ends_with(".gcg") {
        lines(run, &values(leeway::gcg_moves(released)), &values(leeway::gcg_moves(today)))
    } else if let Some(released) = json_lines(released) {
        json_text(run, &released, today)
    } else {
        lines(run, &values(released.split('\n').collect()), &values(today.split('\n').collect()))
    }
}

/// The flags that a help text lists, with their aliases.
pub fn flags(help: &str) -> BTreeSet<&str> {
    let help = help.split("\nExample").next().unwrap();
    let options = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
    let names = options.filter_map(|line| line.split("  ").next());
    let aliases = help.split("[alias").skip(1).filter_map(|rest| rest.split(']').next());
    let words = names.chain(aliases).flat_map(|text| text.split([' ', ',']));
    words.filter(|word| word.len() > 1 && word.starts_with('-')).collect()
}

pub fn json_lines(text: &str) -> Option<Vec<Value>> {
    text.lines().map(|line| serde_json::from_str(line).ok()).collect()
}

fn json_text(run: &Run, released: &[Value], today: &str) -> Vec<String> {
    match json_lines(today) {
        Some(today) => lines(run, released, &today),
        None => vec![format!("is no longer JSON lines: {}", brief(&json!(today)))],
    }
}

/// Programs read columns by their places too, so new ones go at the end.
fn csv_table(run: &Run, released: &str, today: &str) -> Vec<String> {
    let rows = |text: &str, columns: usize| -> Vec<Value> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.records().map(|row| row.unwrap().iter().take(columns).collect()).collect()
    };
    let columns = released.lines().next().unwrap_or_default().split(',').count();
    lines(run, &rows(released, columns), &rows(today, columns))
}

fn lines(run: &Run, released: &[Value], today: &[Value]) -> Vec<String> {
    let subcommand = SUBCOMMANDS_WITH_LEEWAY.into_iter().find(|name| run.has(name));
    let mut commands = run.commands();
    let mut differences = Vec::new();
    for (number, (line, now)) in (1..).zip(released.iter().zip(today)) {
        let comparison = Comparison { subcommand: subcommand.unwrap_or_default(), line };
        let found = if run.is_free { comparison.free(now) } else { comparison.fixed(now) };
        let place = commands.next().map_or(format!("line {number}"), |sent| format!("{sent:.120}"));
        differences.extend(found.iter().map(|difference| format!("{place}: {difference}")));
    }
    if released.len() != today.len() {
        differences.push(format!("there were {} lines, are {}", released.len(), today.len()));
    }
    differences
}

struct Comparison<'a> {
    subcommand: &'a str,
    /// The released line.
    line: &'a Value,
}

impl Comparison<'_> {
    fn fixed(&self, today: &Value) -> Vec<String> {
        self.values("", Hold::Value, self.line, today)
    }

    fn free(&self, today: &Value) -> Vec<String> {
        let mut differences = self.values("", Hold::Type, self.line, today);
        for path in leeway::FIXED_IN_A_FREE_RUN {
            let (released, today) = (select(self.line, path), select(today, path));
            if !released.is_empty() {
                differences.extend(self.values(path, Hold::Value, &released.into(), &today.into()));
            }
        }
        differences
    }

    fn values(&self, path: &str, hold: Hold, released: &Value, today: &Value) -> Vec<String> {
        let name = if path.is_empty() { "it" } else { path };
        let differs = || vec![format!("{name} was {}, is {}", brief(released), brief(today))];
        let unless = |holds: bool| if holds { Vec::new() } else { differs() };
        match (hold, released, today) {
            (Hold::Presence, ..) => Vec::new(),
            (Hold::TypeOrNull, Value::Null, _) | (Hold::TypeOrNull, _, Value::Null) => Vec::new(),
            (Hold::Items, Value::Array(old), Value::Array(new)) => {
                unless(old.iter().all(|item| new.contains(item)))
            }
            (Hold::Value, Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
                .iter()
                .zip(new)
                .flat_map(|(old, new)| self.values(path, hold, old, new))
                .collect(),
            (Hold::Type | Hold::TypeOrNull, Value::Array(old), Value::Array(new)) => {
                new.iter().flat_map(|item| self.like_any(path, hold, old, item)).collect()
            }
            // Another kind of move has other fields.
            (Hold::Type, ..) if are_other_moves(released, today) => Vec::new(),
            (_, Value::Object(old), Value::Object(new)) => {
                let field = |(name, old): (&String, &Value)| {
                    let path =
                        if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
                    let hold = leeway::of(self.subcommand, self.line, &path).unwrap_or(hold);
                    match new.get(name) {
                        Some(new) => self.values(&path, hold, old, new),
                        None => vec![format!("{path} is gone")],
                    }
                };
                old.iter().flat_map(field).collect()
            }
            (Hold::Value | Hold::Items, ..) => unless(released == today),
            (Hold::Type | Hold::TypeOrNull, ..) => {
                unless(discriminant(released) == discriminant(today))
            }
        }
    }

    /// The differences from the nearest of the `released` items of its kind.
    fn like_any(&self, path: &str, hold: Hold, released: &[Value], item: &Value) -> Vec<String> {
        let alike = released.iter().filter(|old| !are_other_moves(old, item));
        alike.map(|old| self.values(path, hold, old, item)).min_by_key(Vec::len).unwrap_or_default()
    }
}

/// Whether both are moves, or have one, and these are different commands.
fn are_other_moves(one: &Value, other: &Value) -> bool {
    let command = |value: &Value| value.get("move").unwrap_or(value)["cmd"].clone();
    let (one, other) = (command(one), command(other));
    one.is_string() && other.is_string() && one != other
}

/// Every value at `path`.
pub fn select(value: &Value, path: &str) -> Vec<Value> {
    if let Value::Array(items) = value {
        return items.iter().flat_map(|item| select(item, path)).collect();
    }
    match path.split_once('.') {
        Some((name, rest)) => select(&value[name], rest),
        None => value.get(path).cloned().into_iter().collect(),
    }
}

fn brief(value: &Value) -> String {
    format!("{:.200}", value.to_string())
}

#[test]
fn a_line_may_gain_fields_and_nothing_else() {
    let released = json!({"event": "e", "total": 5, "winners": [0, 1], "message": "no"});
    let breaks = |is_free: bool, field: &str, value: Option<Value>| {
        let mut today = released.clone();
        let fields = today.as_object_mut().unwrap();
        match value {
            Some(value) => fields.insert(field.into(), value),
            None => fields.remove(field),
        };
        !lines(&Run { is_free, ..Run::default() }, std::slice::from_ref(&released), &[today])
            .is_empty()
    };
    for (field, value, when_fixed, when_free) in [
        ("more", Some(json!(1)), false, false),
        ("message", Some(json!("never")), false, false),
        ("message", Some(json!(null)), true, true),
        ("total", Some(json!(6)), true, false),
        ("total", Some(json!(5.0)), true, false),
        ("total", Some(json!("5")), true, true),
        ("total", None, true, true),
        ("winners", Some(json!([0, 1, 2])), true, false),
        ("winners", Some(json!([0, "1"])), true, true),
        ("event", Some(json!("f")), true, true),
    ] {
        let found = [false, true].map(|is_free| breaks(is_free, field, value.clone()));
        assert_eq!(found, [when_fixed, when_free], "{field}: {value:?}");
    }
}
