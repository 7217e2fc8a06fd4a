//! Generates the published schemas from the wire types.
//!
//! They use draft 7, and each command, event and line is one titled object with all its fields.
//! That is the form which code generators turn into proper unions.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use super::command::Command;
use super::event::{Context, Event};
use super::log::Line;
use super::request::Envelope;

/// The events that a table without a game can get.
const MAY_LACK_STATE: [&str; 5] = ["hello", "rules", "closed", "bye", "error"];

/// The fields that tell the members of a union apart, and what a member's title ends in.
const TAGS: [(&str, &str); 3] = [("cmd", "Command"), ("event", "Event"), ("type", "Line")];

pub(crate) fn command() -> String {
    let settings = SchemaSettings::draft07().for_deserialize();
    publish(union_with::<Command, Envelope>(settings), Strictness::Closed)
}

pub(crate) fn event() -> String {
    let mut schema = union_with::<Event, Context>(SchemaSettings::draft07().for_serialize());
    for event in members(&mut schema) {
        if !MAY_LACK_STATE.iter().any(|name| event["properties"]["event"]["const"] == *name) {
            event["required"].as_array_mut().expect("the tag is required").push("state".into());
        }
    }
    publish(schema, Strictness::Open)
}

pub(crate) fn log() -> String {
    let generator = SchemaSettings::draft07().for_deserialize().into_generator();
    publish(generator.into_root_schema_for::<Line>(), Strictness::Closed)
}

/// The schema of the enum `Union`, with the fields of `Shared` in each member.
fn union_with<Union: JsonSchema, Shared: JsonSchema>(settings: SchemaSettings) -> Schema {
    let mut generator = settings.into_generator();
    let mut shared = generator.root_schema_for::<Shared>();
    let shared = shared.remove("properties").unwrap_or_default();
    let mut schema = generator.into_root_schema_for::<Union>();
    for member in members(&mut schema) {
        for (name, field) in shared.as_object().into_iter().flatten() {
            member["properties"][name] = field.clone();
        }
    }
    schema
}

fn members(schema: &mut Schema) -> impl Iterator<Item = &mut Value> {
    schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten()
}

#[derive(Clone, Copy, PartialEq)]
enum Strictness {
    /// For what the engine reads: it refuses unknown fields.
    Closed,
    /// For what it writes: later versions add fields, and never write `null` for an optional one.
    Open,
}

fn publish(mut schema: Schema, strictness: Strictness) -> String {
    RecursiveTransform(|schema: &mut Schema| {
        // These name Rust's number types, which no validator knows.
        schema.remove("format");
        unwrap_description(schema);
        title_members(schema);
        if schema.get("properties").is_some() {
            match strictness {
                Strictness::Closed => {
                    drop(schema.insert("additionalProperties".into(), false.into()))
                }
                Strictness::Open => forbid_null_in_optional_fields(schema),
            }
        }
    })
    .transform(&mut schema);
    format!("{:#}\n", schema.as_value())
}

/// Doc comments break their lines for the source's sake.
fn unwrap_description(schema: &mut Schema) {
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
}

/// Gives each member of a tagged union a title, and describes its tag.
fn title_members(schema: &mut Schema) {
    for member in members(schema) {
        for (tag, kind) in TAGS {
            let Some(name) = member["properties"][tag]["const"].as_str() else { continue };
            let title = format!("{}{kind}", name.split('_').map(capitalised).collect::<String>());
            let mut titled = Map::from_iter([("title".into(), title.into())]);
            member["properties"][tag]["description"] =
                json!(format!("Which {} this is.", kind.to_lowercase()));
            titled.append(member.as_object_mut().expect("a member is an object"));
            *member = titled.into();
        }
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

fn forbid_null_in_optional_fields(schema: &mut Schema) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, field) in fields.filter(|(name, _)| !required.contains(&json!(name))) {
        if let Some(Value::Array(types)) = field.get_mut("type") {
            types.retain(|name| name != "null");
        }
        if let Some(Value::Array(choices)) = field.get_mut("anyOf") {
            choices.retain(|choice| choice["type"] != "null");
        }
    }
}
