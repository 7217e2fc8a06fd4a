//! Generates the published schemas from the wire types.
//!
//! They use draft 7, and each command, event and line is one titled object with all its fields.
//! That is the form which code generators turn into proper unions.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::command::Command;
use super::event::{Context, Event};
use super::log::Line;
use super::request::{Envelope, GUARDED, Guard};
use crate::dice::rules::file::RuleFile;
use crate::text::capitalised;

/// The sets of names in events that no later version adds to.
const COMPLETE: [&str; 1] = ["Direction"];

/// What only a caller can say of a word move, and so no hint has.
const DETAILS: [&str; 4] = ["points", "count", "upheld", "elapsed_ms"];

/// The fields that tell the members of a union apart, and what a member's title ends in.
const TAGS: [(&str, &str); 3] = [("cmd", "Command"), ("event", "Event"), ("type", "Line")];

pub(crate) fn command() -> String {
    let mut schema = union_with::<Command, Envelope>(SchemaSettings::draft07().for_deserialize());
    split_command(
        &mut schema,
        "load",
        [
            Form {
                title: "LoadCommand",
                required: ("lines", "array"),
                unused: &["text", "rules", "lexicon"],
            },
            Form { title: "LoadTextCommand", required: ("text", "string"), unused: &["lines"] },
        ],
    );
    split_command(
        &mut schema,
        "exchange",
        [
            Form { title: "ExchangeCommand", required: ("letters", "string"), unused: &["count"] },
            Form {
                title: "ExchangeCountCommand",
                required: ("count", "integer"),
                unused: &["letters"],
            },
        ],
    );
    let guard = SchemaSettings::draft07()
        .for_deserialize()
        .into_generator()
        .into_root_schema_for::<Guard>();
    for command in members(&mut schema) {
        if GUARDED.iter().any(|name| command["properties"]["cmd"]["const"] == *name) {
            let fields = command["properties"].as_object_mut().expect("the tag is a field");
            for (name, field) in guard.as_value()["properties"].as_object().into_iter().flatten() {
                fields.entry(name).or_insert_with(|| field.clone());
            }
        }
    }
    publish(as_the_reader_takes(schema))
}

/// Unknown fields and names are allowed here, since later versions add some.
pub(crate) fn event() -> String {
    let mut schema = union_with::<Event, Context>(SchemaSettings::draft07().for_serialize());
    transform_all(&mut schema, forbid_null_in_optional_fields);
    spell_out_move_commands(&mut schema);
    transform_all(&mut schema, |schema| _ = schema.remove("default"));
    allow_later_names(&mut schema);
    publish(schema)
}

pub(crate) fn log() -> String {
    let generator = SchemaSettings::draft07().for_deserialize().into_generator();
    let mut schema = generator.into_root_schema_for::<Line>();
    transform_all(&mut schema, |schema| split_by_game(schema, true));
    publish(as_the_reader_takes(schema))
}

pub(crate) fn rules() -> String {
    let generator = SchemaSettings::draft07().for_deserialize().into_generator();
    let mut schema = generator.into_root_schema_for::<RuleFile>();
    transform_all(&mut schema, forbid_unknown_fields);
    publish(schema)
}

/// The schema of the enum `Union`, with the fields of `Shared` in each member.
fn union_with<Union: JsonSchema, Shared: JsonSchema>(settings: SchemaSettings) -> Schema {
    let mut generator = settings.into_generator();
    let mut shared = generator.root_schema_for::<Shared>();
    let shared = shared.remove("properties").unwrap_or_default();
    let is_input = generator.contract().is_deserialize();
    let mut schema = generator.into_root_schema_for::<Union>();
    transform_all(&mut schema, |schema| split_by_game(schema, is_input));
    for member in members(&mut schema) {
        for (name, field) in shared.as_object().into_iter().flatten() {
            member["properties"][name] = field.clone();
        }
    }
    schema
}

/// One way to give a command.
struct Form {
    title: &'static str,
    /// A field and its type.
    required: (&'static str, &'static str),
    unused: &'static [&'static str],
}

/// Makes one command two, so that each requires its own field.
fn split_command(schema: &mut Schema, name: &str, forms: [Form; 2]) {
    let Some(Value::Array(commands)) = schema.get_mut("oneOf") else { return };
    let Some(place) = commands.iter().position(|own| own["properties"]["cmd"]["const"] == name)
    else {
        return;
    };
    let forms = forms.map(|Form { title, required: (required, kind), unused }| {
        let mut form = commands[place].clone();
        (form["title"], form["required"]) = (title.into(), json!(["cmd", required]));
        form["properties"][required]["type"] = kind.into();
        for field in unused {
            form["properties"][field] =
                json!({ "description": "Not for this form.", "type": "null" });
        }
        form
    });
    commands.splice(place..=place, forms);
}

/// Makes `MoveCommand` a plain union of whole commands, so that generated types can send one back.
fn spell_out_move_commands(schema: &mut Schema) {
    let definitions = schema.get_mut("definitions").expect("events have parts");
    let [dice, words] = ["DiceMove", "WordsMove"]
        .map(|game| definitions[game]["oneOf"].as_array().cloned().unwrap_or_default());
    let own = definitions["MoveCommand"].take();
    let command = |mut action: Value| {
        action["title"] = format!("{}Command", action["title"].as_str().unwrap_or_default()).into();
        // Of a word move, only a step has the details, or leaves out any other field.
        if words.iter().any(|own| own["properties"]["cmd"] == action["properties"]["cmd"]) {
            let fields = action["properties"].as_object_mut().expect("the tag is a field");
            fields.retain(|name, _| !DETAILS.contains(&name.as_str()));
            action["required"] = fields.keys().map(String::as_str).collect();
        }
        action["properties"]["table"] = own["properties"]["table"].clone();
        action
    };
    let commands: Value = dice
        .iter()
        .chain(&words)
        .filter(|own| own["title"] != "RackMove")
        .cloned()
        .map(command)
        .collect();
    definitions["MoveCommand"] = json!({ "description": own["description"], "oneOf": commands });
}

/// Turns a member that is itself a union of the two games into one member for each game. Input may
/// leave out the first game's name.
fn split_by_game(schema: &mut Schema, is_input: bool) {
    let Some(Value::Array(members)) = schema.get_mut("oneOf") else { return };
    for outer in std::mem::take(members) {
        let Some(games) = outer["oneOf"].as_array() else {
            members.push(outer);
            continue;
        };
        for (place, mut member) in games.iter().cloned().enumerate() {
            let mut fields = outer["properties"].as_object().cloned().unwrap_or_default();
            fields.extend(member["properties"].as_object().cloned().unwrap_or_default());
            let required = [&outer, &member].map(|part| part["required"].as_array().cloned());
            let mut required: Vec<Value> = required.into_iter().flatten().flatten().collect();
            if is_input && place == 0 {
                fields["game"] = json!({ "enum": [fields["game"]["const"], null] });
                required.retain(|name| name != "game");
            }
            fields["game"]["description"] = "The game.".into();
            (member["properties"], member["required"]) = (fields.into(), required.into());
            members.push(member);
        }
    }
}

fn members(schema: &mut Schema) -> impl Iterator<Item = &mut Value> {
    schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten()
}

fn transform_all(schema: &mut Schema, transform: impl FnMut(&mut Schema) + Clone) {
    RecursiveTransform(transform).transform(schema);
}

fn publish(mut schema: Schema) -> String {
    transform_all(&mut schema, |schema| {
        // These name Rust's number types, which no validator knows.
        schema.remove("format");
        schema.remove("writeOnly");
        unwrap_description(schema);
        title_members(schema);
    });
    serde_json::to_string_pretty(&schema).expect("a schema is JSON") + "\n"
}

/// People write rule files, and with this an editor tells them that a name is wrong, not its value.
fn forbid_unknown_fields(schema: &mut Schema) {
    if schema.get("properties").is_some() {
        schema.insert("additionalProperties".into(), false.into());
    }
}

/// Lets `null` stand for any field that may be left out, and allows no other value in an unknown one.
fn as_the_reader_takes(mut schema: Schema) -> Schema {
    transform_all(&mut schema, |schema| {
        allow_null_for_defaults(schema);
        allow_only_null_in_other_fields(schema);
    });
    schema
}

fn allow_null_for_defaults(schema: &mut Schema) {
    if let Some(kind) = schema.get("default").and(schema.get("type")).and_then(Value::as_str) {
        schema.insert("type".into(), json!([kind, "null"]));
    }
}

/// This stands under `then`, where validators look and code generators do not. They would make the
/// object a map.
fn allow_only_null_in_other_fields(schema: &mut Schema) {
    let Some(Value::Object(fields)) = schema.get("properties") else { return };
    let own: Vec<_> = fields.keys().map(|name| name.replace('$', r"\$")).collect();
    let mut rule = json!({
        "patternProperties": { format!("^({})$", own.join("|")): {} },
        "additionalProperties": { "type": "null" },
    });
    for keyword in ["if", "then", "else"] {
        if let Some(part) = schema.remove(keyword) {
            rule[keyword] = part;
        }
    }
    schema.insert("if".into(), json!({ "type": "object" }));
    schema.insert("then".into(), rule);
}

/// Adds "any other string" to each set of names. The tags of unions stay closed, since generated
/// code tells the members apart by them.
fn allow_later_names(schema: &mut Schema) {
    let definitions = schema.get_mut("definitions").and_then(Value::as_object_mut);
    for (title, set) in definitions.into_iter().flatten() {
        let mut names = match (set.get("enum"), set["oneOf"].as_array()) {
            _ if COMPLETE.contains(&title.as_str()) => continue,
            (Some(names), _) => vec![json!({ "type": "string", "enum": names })],
            (_, Some(names)) if names.iter().all(|name| name["const"].is_string()) => names.clone(),
            _ => continue,
        };
        names.push(json!({ "description": "One that a later version adds.", "type": "string" }));
        *set = json!({ "description": set["description"], "anyOf": names });
    }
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
            let name = member.pointer(&format!("/properties/{tag}/const"));
            let Some(name) = name.and_then(Value::as_str) else { continue };
            let title = format!("{}{kind}", name.split('_').map(capitalised).collect::<String>());
            let description = format!("Which {} this is.", kind.to_lowercase());
            member["properties"][tag]["description"] = description.into();
            if member.get("title").is_none() {
                member["title"] = title.into();
            }
        }
    }
}

/// The engine leaves such a field out instead.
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
