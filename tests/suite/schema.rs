//! The files in `schema/`. Every other test also holds its lines against them.

use serde_json::{Value, json};

use crate::support::{Client, EVENT_SCHEMA, read, run, schema};

const NAMES: [&str; 3] = ["command", "event", "log"];

#[test]
fn the_files_are_what_the_wire_types_generate() {
    for name in NAMES {
        let path = format!("schema/{name}.schema.json");
        let generated = run(&["schema", name], "").stdout;
        assert!(generated == read(&path), "stale; run: cargo run -- schema {name} > {path}");
        jsonschema::draft7::meta::validate(&schema(name)).unwrap();
    }
}

/// Returns how many fields it checked.
fn check_described(schema: &Value) -> usize {
    let fields = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
    let described = fields
        .inspect(|(name, field)| assert!(field["description"].is_string(), "{name}: {field}"));
    let parts: Vec<_> = match schema {
        Value::Object(parts) => parts.values().collect(),
        Value::Array(parts) => parts.iter().collect(),
        _ => Vec::new(),
    };
    described.count() + parts.into_iter().map(check_described).sum::<usize>()
}

#[test]
fn every_field_is_described() {
    for name in NAMES {
        assert!(check_described(&schema(name)) > 30);
    }
}

#[test]
fn the_event_schema_refuses_a_broken_event_but_not_a_new_field() {
    let event = Client::start(json!({})).cmd("roll");
    for (pointer, value) in [
        ("/state", json!(null)),
        ("/state/dice/0", json!(7)),
        ("/steps/0/outcome", json!({})),
        ("/event", json!("hint")),
    ] {
        let mut broken = event.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        assert!(!EVENT_SCHEMA.is_valid(&broken), "{pointer}");
    }
    let mut later = event;
    later["state"]["new_field"] = json!(1);
    assert!(EVENT_SCHEMA.is_valid(&later));
}

#[test]
fn the_event_schema_takes_the_names_of_a_later_version() {
    let mut client = Client::start(json!({"dealer": "caller"}));
    let error = client.send(&json!({"cmd": "undo"}));
    for (event, pointer) in [
        (client.cmd("hello"), "/games/dice/bots/0"),
        (client.cmd("hello"), "/games/words/bots/0"),
        (client.cmd("hello"), "/games/dice/objectives/0"),
        (client.cmd("tables"), "/tables/0/game"),
        (client.cmd("rules"), "/order"),
        (client.cmd("state"), "/state/dealer"),
        (client.cmd("state"), "/state/end_reason"),
        (error, "/code"),
    ] {
        for (value, is_valid) in [(json!("a_later_one"), true), (json!(1), false)] {
            let mut later = event.clone();
            *later.pointer_mut(pointer).unwrap() = value;
            assert_eq!(EVENT_SCHEMA.is_valid(&later), is_valid, "{pointer}");
        }
    }
}
