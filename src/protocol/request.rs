//! Reads a line into a command and its envelope.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::command::Command;
use super::error::{Code, Failure};
use super::values::Whole;
use crate::host::{MAX_NAME_CHARS, Table, Viewpoint, check_name};
use crate::json::{Object, Raw, ReadError, VERBATIM};
use crate::need::Need;
use crate::text::excerpt;

/// The commands that take a [`Guard`].
pub(super) const GUARDED: [&str; 11] = [
    "roll",
    "score",
    "place",
    "exchange",
    "pass",
    "challenge",
    "rack",
    "step",
    "undo",
    "redo",
    "resign",
];

/// The fields that keep a move from being made late, or twice.
#[derive(Default, JsonSchema)]
pub(super) struct Guard {
    /// Refuse with `stale_move` unless this is the state's `seat`.
    seat: Option<Whole>,
    /// Refuse with `stale_move` unless this is the state's `moves_made`.
    moves_made: Option<Whole>,
}

/// The fields that every command may have, and that its reply echoes.
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Envelope<'a> {
    /// A command's own label. Its reply echoes it exactly.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "verbatim")]
    #[schemars(with = "Option<Id>")]
    id: Option<&'a RawValue>,
    /// The table that a command is for, by default `main`. Its reply echoes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub(super) table: Option<Cow<'a, str>>,
    /// Whose view of a word game the reply gives. By default the seat to move if that is a caller's,
    /// else the first caller's, else `public`.
    #[serde(skip_serializing)]
    #[schemars(with = "Option<Viewpoint>")]
    pub(super) view: Viewpoint,
    /// Whether the reply has the state. By default true.
    #[serde(skip_serializing)]
    state: Option<bool>,
    #[serde(skip)]
    guard: Guard,
    #[serde(skip)]
    table_is_unreadable: bool,
}

impl<'a> Envelope<'a> {
    pub(super) const DEFAULT_TABLE: &'static str = "main";

    pub(super) fn new(table: Option<&'a str>, view: Viewpoint) -> Self {
        Self { table: table.map(Into::into), view, ..Self::default() }
    }

    /// Whether the view and the guard fit the table.
    pub(super) fn check(&self, table: &Table) -> Result<(), Failure> {
        self.view.check(table).map_err(Failure::naming("view"))?;
        self.check_guard(table)
    }

    pub(super) fn check_guard(&self, table: &Table) -> Result<(), Failure> {
        let stale = |field| move |error| Failure::from(error).in_field(field);
        table.guard(None, self.guard.moves_made.map(Whole::count)).map_err(stale("moves_made"))?;
        table.guard(self.guard.seat.map(Whole::count), None).map_err(stale("seat"))
    }

    pub(super) fn wants_state(&self) -> bool {
        self.state != Some(false)
    }

    /// `None` if the command tried to name a table and failed.
    pub(super) fn table_name(&self) -> Option<&str> {
        (!self.table_is_unreadable).then(|| self.table_or_default())
    }

    pub(super) fn table_or_default(&self) -> &str {
        self.table.as_deref().unwrap_or(Self::DEFAULT_TABLE)
    }

    /// Reads the command in `line`. Keeps as much of its envelope as is sound, even on failure.
    pub(super) fn open(
        &mut self,
        line: Result<&'a str, ReadError>,
    ) -> Result<Command<'a>, Failure> {
        let line = line?;
        let mut object = Object::parse(line)?;
        let depth = object.check_depth();
        let id = read_id(&mut object).map(|id| self.id = id);
        let table = read_table(&mut object).map(|table| self.table = table);
        self.table_is_unreadable = table.is_err();
        let view = read_field(&mut object, "view").map(|view| view.unwrap_or(Viewpoint::Caller));
        self.view = *view.as_ref().unwrap_or(&Viewpoint::Public);
        let state = read_field(&mut object, "state").map(|state| self.state = state);
        depth?;
        id.and(table)?;
        view?;
        // An event has a `state` too.
        state.map_err(|error| mistaken_for_a_command(line).unwrap_or_else(|| error.into()))?;
        self.guard = read_guard(&mut object)?;
        object.read_tagged("cmd", "command").map_err(|error| match error.field() {
            Some(field) if is_meant_for_words(line, field) => {
                Failure::from(error).meant_for_words()
            }
            Some("cmd") => mistaken_for_a_command(line).unwrap_or_else(|| error.into()),
            _ => error.into(),
        })
    }
}

/// Says what a line with no `cmd` is, if it is one of the engine's own.
fn mistaken_for_a_command(line: &str) -> Option<Failure> {
    let object = Object::parse(line).ok().filter(|object| object.peek("cmd").is_none())?;
    let kind = object.peek("type").and_then(|kind| kind.text().ok());
    let failure = |message| Failure::new(Code::MissingField, message).in_field("cmd");
    match kind.as_deref() {
        Some("header" | "move" | "hint" | "undo" | "seed" | "end") => {
            Some(failure("this is a line of a log, not a command").needing(Need::Replay))
        }
        _ => object
            .peek("event")
            .map(|_| failure("this is an event, not a command; a command has \"cmd\"")),
    }
}

/// Whether a field that was refused in a line with no `game` belongs to the word game.
fn is_meant_for_words(line: &str, field: &str) -> bool {
    let Ok(object) = Object::parse(line) else { return false };
    let text = |name| object.peek(name).and_then(|value| value.text().ok()).unwrap_or_default();
    let is_theirs = ["challenges", "challenge_rule", "clock_ms", "cgp", "lexicon"].contains(&field);
    is_theirs && text("cmd") == "new_game" && object.peek("game").is_none()
}

fn read_id<'a>(object: &mut Object<'a>) -> Result<Option<&'a RawValue>, Failure> {
    let Some(id) = object.take("id")? else { return Ok(None) };
    match id.get().bytes().next() {
        Some(b'"') => drop(Raw::from(id).text().map_err(|error| error.in_field("id"))?),
        Some(b'-' | b'0'..=b'9') => {}
        _ => {
            let message = format!("id: expected a string or a number, found {}", excerpt(id.get()));
            return Err(Failure::new(Code::WrongType, message).in_field("id"));
        }
    }
    Ok(Some(id))
}

fn read_table<'a>(object: &mut Object<'a>) -> Result<Option<Cow<'a, str>>, Failure> {
    let Some(table) = object.take("table")? else { return Ok(None) };
    let name = Raw::from(table).text().map_err(|error| error.in_field("table"))?;
    check_name(&name).map_err(Failure::naming("table"))?;
    Ok(Some(name))
}

fn read_field<'a, T: Deserialize<'a>>(
    object: &mut Object<'a>,
    name: &'static str,
) -> Result<Option<T>, ReadError> {
    let value = object.take(name)?.map(|value| Raw::from(value).read());
    value.transpose().map_err(|error| error.in_field(name))
}

fn read_guard(object: &mut Object<'_>) -> Result<Guard, Failure> {
    let has_one = object.peek("moves_made").or(object.peek("seat"));
    let command = has_one.and_then(|_| object.peek("cmd")?.text().ok());
    let Some(command) = command.filter(|name| GUARDED.contains(&&**name)) else {
        return Ok(Guard::default());
    };
    // These have their own use for the seat.
    let seat =
        if command == "resign" || command == "rack" { None } else { read_field(object, "seat")? };
    Ok(Guard { seat, moves_made: read_field(object, "moves_made")? })
}

fn verbatim<S: Serializer>(id: &Option<&RawValue>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_newtype_struct(VERBATIM, id)
}

/// Stands for the raw `id` in the schema.
struct Id;

impl JsonSchema for Id {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, { "type": "number" }] })
    }
}
