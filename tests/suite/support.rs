//! Two ways to reach the engine. Both hold every line against the published schemas.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

use croupier::Engine;
use jsonschema::Validator;
use serde_json::{Value, json};
use tempfile::TempDir;

pub const CROUPIER: &str = env!("CARGO_BIN_EXE_croupier");
pub const RULE_SETS: [&str; 5] =
    ["kiriki", "yahtzee_plain", "yahtzee_free_joker", "yahtzee", "yatzy"];

pub static COMMAND_SCHEMA: LazyLock<Validator> = LazyLock::new(|| validator("command"));
pub static EVENT_SCHEMA: LazyLock<Validator> = LazyLock::new(|| validator("event"));
pub static LOG_SCHEMA: LazyLock<Validator> = LazyLock::new(|| validator("log"));

/// The errors that say a command has the wrong shape, whatever the game's state.
const SHAPE_ERRORS: [&str; 9] = [
    "not_an_object",
    "unknown_command",
    "unknown_field",
    "missing_field",
    "wrong_type",
    "invalid_value",
    "name_too_long",
    "unknown_rules",
    "invalid_players",
];

/// The events that a table without a game can get.
const MAY_LACK_STATE: [&str; 10] = [
    "hello",
    "tables",
    "job",
    "rules",
    "words",
    "high_scores",
    "players",
    "closed",
    "bye",
    "error",
];
/// Fields that a game's dealer, clock or other fields may rule out, or that have a syntax of their own.
const DEPEND_ON_THE_GAME: [&str; 10] = [
    "notation",
    "count",
    "upheld",
    "elapsed_ms",
    "challenge_rule",
    "cgp",
    "check",
    "candidates",
    "plies",
    "known",
];

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

pub fn parse_lines(text: &str) -> Vec<Value> {
    text.lines().map(parse).collect()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}"))
}

pub fn keys(value: &Value) -> Vec<&str> {
    value.as_object().unwrap().keys().map(String::as_str).collect()
}

/// `"11346"` as `[1, 1, 3, 4, 6]`. Spaces are for the eye.
pub fn faces(digits: &str) -> Vec<u32> {
    digits.chars().filter_map(|digit| digit.to_digit(10)).collect()
}

/// `[1, 1, 3, 4, 6]` as `"11346"`.
pub fn digits(faces: &Value) -> String {
    list(faces).iter().map(Value::to_string).collect()
}

/// As PowerShell saves text.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn schema(name: &str) -> Value {
    parse(&read(&format!("schema/{name}.schema.json")))
}

fn validator(name: &str) -> Validator {
    jsonschema::draft7::new(&schema(name)).unwrap()
}

pub fn assert_valid(validator: &Validator, line: &Value) {
    assert!(validator.is_valid(line), "against the schema: {line}");
}

/// The codes in the event schema, each with its `const` and its `description`.
pub fn error_codes() -> Vec<Value> {
    let codes = &schema("event")["definitions"]["ErrorCode"]["anyOf"];
    list(codes).iter().filter(|code| code["const"].is_string()).cloned().collect()
}

/// The event fits its schema and has the state that is due, and the parser and the schema agree on
/// the command.
pub fn check_exchange(command: &Value, event: &Value) {
    assert_valid(&EVENT_SCHEMA, event);
    if command["state"] == false {
        assert_eq!(event.get("state"), None, "{command}");
    } else if !MAY_LACK_STATE.iter().any(|name| event["event"] == *name) {
        assert!(event["state"].is_object(), "{command}: {event}");
    }
    if COMMAND_SCHEMA.is_valid(command) {
        let wrong_shape = SHAPE_ERRORS.iter().any(|code| event["code"] == *code)
            && !is_beyond_the_schema(command, event);
        assert!(!wrong_shape, "the schema accepts {command}, but: {event}");
    } else {
        assert_eq!(event["event"], "error", "the schema refuses {command}");
    }
}

/// A schema cannot know a log's length or game, who is to move or an engine's rule sets and
/// configs, or compare two fields.
fn is_beyond_the_schema(command: &Value, error: &Value) -> bool {
    let is_words = command["game"] == "words";
    let seats = command["players"].as_array().map_or(0, Vec::len);
    let is_of_six = |dice: &Value| dice.as_u64() >= Some(32) || dice.get(5).is_some();
    error["field"] == "upto"
        || (command["cmd"] == "load"
            && ["players", "rules", "lexicon"].iter().any(|&own| error["field"] == own))
        || (command["cmd"] == "roll" && error["field"] == "dice")
        || ["hold", "keep"].iter().any(|&own| error["field"] == own && is_of_six(&command[own]))
        || DEPEND_ON_THE_GAME.iter().any(|&own| error["field"] == own && !command[own].is_null())
        || (command["cmd"] == "rack" && error["field"] == "letters")
        || ["points", "extra", "rolls_left"].iter().any(|&own| error["field"] == own)
        || (command["cmd"] == "resign" && error["code"] == "missing_field")
        || (error["code"] == "unknown_rules" && command["rules"].is_string())
        || (error["code"] == "invalid_players" && is_words && (2..=4).contains(&seats))
}

/// An engine in this process.
#[derive(Default)]
pub struct Client {
    pub engine: Engine,
    /// The state in the last event that had one.
    pub state: Value,
}

impl Client {
    /// Starts a game with these fields of `new_game`, and seed 1 unless they give another.
    pub fn start(mut fields: Value) -> Self {
        fields["cmd"] = json!("new_game");
        fields.as_object_mut().unwrap().entry("seed").or_insert(json!(1));
        let mut client = Self::default();
        client.ok(fields);
        client
    }

    pub fn send(&mut self, command: &Value) -> Value {
        let event = parse(&self.engine.answer(&command.to_string()));
        check_exchange(command, &event);
        if let Some(state) = event.get("state") {
            self.state = state.clone();
        }
        event
    }

    #[track_caller]
    pub fn ok(&mut self, command: Value) -> Value {
        let event = self.send(&command);
        assert_ne!(event["event"], "error", "{command}: {}", event["message"]);
        event
    }

    /// Expects an error with this code, and the state as it was.
    #[track_caller]
    pub fn refused(&mut self, command: Value, code: &str) -> Value {
        let before = self.state.clone();
        let event = self.send(&command);
        assert_eq!(event["code"], code, "{command}: {event}");
        assert_eq!(self.state, before);
        event
    }

    #[track_caller]
    pub fn cmd(&mut self, name: &str) -> Value {
        self.ok(json!({"cmd": name}))
    }

    /// Returns the move's outcome.
    #[track_caller]
    pub fn score(&mut self, row: &str) -> Value {
        self.ok(json!({"cmd": "score", "row": row}))["steps"][0]["outcome"].clone()
    }

    pub fn open_rows(&self) -> Vec<&str> {
        keys(&self.state["open"])
    }

    pub fn player(&self, seat: usize) -> &Value {
        &self.state["players"][seat]
    }

    /// Writes each turn's first roll in the last open row. Returns the seat of each turn.
    pub fn finish(&mut self) -> Vec<u64> {
        let mut seats = Vec::new();
        while let Some(seat) = self.state["seat"].as_u64() {
            seats.push(seat);
            let row = self.open_rows().last().unwrap().to_string();
            self.score(&row);
        }
        seats
    }

    pub fn log(&mut self) -> Vec<Value> {
        let lines = list(&self.cmd("log")["lines"]).to_vec();
        lines.iter().for_each(|line| assert_valid(&LOG_SCHEMA, line));
        lines
    }
}

/// A card with all but the `open` rows filled as poorly as they can be.
pub fn card_with_open(rules: &str, open: &[&str]) -> Value {
    let rows = Client::default().ok(json!({"cmd": "rules", "rules": rules}))["rows"].clone();
    let names = list(&rows).iter().map(|row| row["name"].as_str().unwrap());
    let filled = names.filter(|name| !open.contains(name));
    filled.map(|name| (name, if name == "chance" { 5 } else { 0 })).collect()
}

/// What the real binary did.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn events(&self) -> Vec<Value> {
        let events = parse_lines(&self.stdout);
        events.iter().for_each(|event| assert_valid(&EVENT_SCHEMA, event));
        events
    }

    /// The events of a run that ended well and said nothing on stderr.
    #[track_caller]
    pub fn quiet_events(&self) -> Vec<Value> {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""));
        self.events()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// The home of the tests that leave nothing in it but cached word lists.
fn shared_home() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("home")
}

/// The real binary, with a pipe on each stream.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(CROUPIER);
    command.env("CROUPIER_HOME", shared_home()).env("TZ", "UTC");
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn spawn(args: &[&str]) -> Child {
    command(args).spawn().unwrap()
}

fn spawn_at(home: &Path, args: &[&str]) -> Child {
    command(args).env("CROUPIER_HOME", home).spawn().unwrap()
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(spawn(args), input)
}

pub fn run_at(home: &Folder, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(spawn_at(&home.path(""), args), input)
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    std::thread::scope(|scope| {
        // The binary may rightly stop reading early.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap().into()
    })
}

/// The real binary, answering one line at a time.
pub struct Pipes {
    pub child: Child,
    events: std::sync::mpsc::Receiver<String>,
}

impl Pipes {
    pub fn open(args: &[&str]) -> Self {
        Self::to(spawn(args))
    }

    pub fn at(home: &Folder, args: &[&str]) -> Self {
        Self::to(spawn_at(&home.path(""), args))
    }

    fn to(mut child: Child) -> Self {
        use std::io::BufRead;
        let output = std::io::BufReader::new(child.stdout.take().unwrap());
        let (sender, events) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, events }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// The time limit only turns a missing flush into a failure rather than a hang.
    pub fn event(&mut self) -> Value {
        let event = parse(&self.events.recv_timeout(std::time::Duration::from_secs(300)).unwrap());
        assert_valid(&EVENT_SCHEMA, &event);
        event
    }

    pub fn line(&mut self) -> String {
        self.events.recv().unwrap()
    }

    /// The lines that an engine wrote before it ended.
    pub fn rest(&mut self) -> Vec<String> {
        self.child.wait().unwrap();
        self.events.iter().collect()
    }

    pub fn send(&mut self, command: &Value) -> Value {
        self.write(format!("{command}\n").as_bytes());
        let event = self.event();
        check_exchange(command, &event);
        event
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        // Waiting closes the engine's input first, which ends it.
        let _ = self.child.wait();
    }
}

/// A folder for a test's own files.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns the file's path.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name).to_str().unwrap().into()
    }
}
