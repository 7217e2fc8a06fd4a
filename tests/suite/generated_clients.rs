//! What a generated client sends: every field that it knows, and no list that is empty.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Client, list, parse, parse_lines, read, schema};

/// Every field of a command, at any depth, and one of a later version.
fn field_names() -> Vec<String> {
    fn collect(schema: &Value, names: &mut BTreeSet<String>) {
        let fields = schema.get("properties").and_then(Value::as_object);
        names.extend(fields.into_iter().flat_map(|fields| fields.keys().cloned()));
        match schema {
            Value::Object(parts) => parts.values().for_each(|part| collect(part, names)),
            Value::Array(parts) => parts.iter().for_each(|part| collect(part, names)),
            _ => {}
        }
    }
    let mut names = BTreeSet::from(["a_later_one".to_string()]);
    collect(&schema("command"), &mut names);
    names.into_iter().collect()
}

/// Gives each object in `value` all of `names` that it lacks, as `null`. A card's names are rows.
fn with_nulls(value: &Value, names: &[String]) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| with_nulls(item, names)).collect(),
        Value::Object(fields) => {
            let own = fields.iter().map(|(name, field)| {
                (name.clone(), with_nulls(field, if name == "cards" { &[] } else { names }))
            });
            names.iter().map(|name| (name.clone(), Value::Null)).chain(own).collect()
        }
        _ => value.clone(),
    }
}

fn without_empty_lists(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_empty_lists).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(_, field)| **field != json!([]));
            kept.map(|(name, field)| (name.clone(), without_empty_lists(field))).collect()
        }
        _ => value.clone(),
    }
}

/// An engine with games that have every kind of line, and the names of their tables.
fn rare_games() -> (Client, Vec<Value>) {
    let mut client = Client::default();
    for command in parse_lines(&read("fixtures/clients/rare-lines.jsonl")) {
        client.ok(command);
    }
    let record = read("fixtures/words/partial-racks.gcg");
    client.ok(json!({"cmd": "load", "table": "record", "text": record}));
    let tables = list(&client.cmd("tables")["tables"]).to_vec();
    (client, tables.iter().map(|own| own["table"].clone()).collect())
}

#[test]
fn a_field_that_is_null_counts_as_left_out_at_any_depth() {
    let (mut plain, mut generated, names) = (Client::default(), Client::default(), field_names());
    let others = ["hello", "tables", "players", "rules", "state", "close", "score", "place"];
    let commands = parse_lines(&read("fixtures/clients/rare-lines.jsonl"));
    for command in commands.into_iter().chain(others.map(|name| json!({"cmd": name}))) {
        assert_eq!(generated.send(&with_nulls(&command, &names)), plain.send(&command));
    }
}

#[test]
fn any_other_value_in_a_field_of_another_command_is_an_error() {
    let mut client = Client::default();
    for (command, field) in [
        (json!({"cmd": "hello", "top": null, "hold": 0}), "hold"),
        (json!({"cmd": "hello", "keep": []}), "keep"),
        (json!({"cmd": "roll", "preview": false}), "preview"),
        (json!({"cmd": "new_game", "players": [{"min_len": 3}]}), "players"),
    ] {
        assert_eq!(client.refused(command, "unknown_field")["field"], field);
    }
}

#[test]
fn a_null_is_no_required_field_and_hides_no_repeated_one() {
    let mut client = Client::start(json!({}));
    assert_eq!(
        client.refused(json!({"cmd": "score", "row": null}), "missing_field")["field"],
        "row"
    );
    let twice = client.engine.answer(r#"{"cmd":"roll","hold":1,"hold":1}"#);
    assert_eq!(parse(&twice)["event"], "error");
    for line in [r#"{"cmd":"roll","hold":1,"hold":null}"#, r#"{"cmd":"roll","hold":null,"hold":1}"#]
    {
        assert_eq!(client.engine.answer(line), twice);
    }
}

#[test]
fn a_log_loads_with_nulls_and_without_its_empty_lists() {
    let ((mut client, tables), names) = (rare_games(), field_names());
    for table in tables {
        let log = client.ok(json!({"cmd": "log", "table": table}));
        let bare = without_empty_lists(&log["lines"]);
        for lines in [with_nulls(&bare, &names), bare] {
            assert_eq!(client.ok(json!({"cmd": "load", "lines": lines}))["state"], log["state"]);
            assert_eq!(client.cmd("log")["lines"], log["lines"]);
        }
    }
}

#[test]
fn a_list_that_is_left_out_of_a_log_must_have_been_empty() {
    let (mut client, _) = rare_games();
    client.ok(json!({"cmd": "new_game", "seed": 1}));
    client.finish();
    for (table, pointer) in [
        ("odd", "/1/outcome/before"),
        ("odd", "/2/outcome/dice"),
        ("upheld", "/1/move/blanks"),
        ("upheld", "/2/outcome/unknown"),
        ("main", "/14/winners"),
    ] {
        let mut lines = client.ok(json!({"cmd": "log", "table": table}))["lines"].clone();
        assert!(!list(&lines.pointer_mut(pointer).unwrap().take()).is_empty());
        client.refused(json!({"cmd": "load", "table": table, "lines": lines}), "log_mismatch");
    }
}
