//! Keeps the manual true.

use crate::support::{
    Folder, Pipes, check_exchange, error_codes, list, parse, project_file, read, schema,
};

/// A transcript may write the state like this.
const ELIDED_STATE: &str = r#""state":{…}}"#;

/// Runs a page's transcripts on one engine, from the top. Returns the events.
fn run_transcripts(page: &str) -> String {
    let text = read(page);
    let lines: Vec<_> = text.lines().collect();
    let home = Folder::new();
    std::fs::copy(project_file("fixtures/scores/version-1.sqlite"), home.path("scores.sqlite"))
        .unwrap();
    let mut engine = Pipes::at(&home, &[]);
    let mut events = String::new();
    for pair in lines.windows(2) {
        let Some(command) = pair[0].strip_prefix("> {").map(|rest| format!("{{{rest}")) else {
            continue;
        };
        engine.write(format!("{command}\n").as_bytes());
        let event = engine.line();
        check_exchange(&parse(&command), &parse(&event));
        let shown = match event.split_once(r#""state":{"#) {
            Some((start, _)) if pair[1].ends_with(ELIDED_STATE) => {
                format!("< {start}{ELIDED_STATE}")
            }
            _ => format!("< {event}"),
        };
        assert_eq!(pair[1], shown, "{page}, after {command}");
        events += &event;
    }
    events
}

fn tags(name: &str, tag: &str) -> Vec<String> {
    list(&schema(name)["oneOf"])
        .iter()
        .map(|member| format!("\"{tag}\":{}", member["properties"][tag]["const"]))
        .collect()
}

#[test]
fn the_readme_transcript_is_true() {
    assert!(run_transcripts("README.md").contains(r#""event":"hint""#));
}

const PROTOCOL_PAGES: [&str; 4] =
    ["docs/protocol.md", "docs/words.md", "docs/club.md", "docs/jobs.md"];

#[test]
fn the_protocol_pages_show_every_command_and_event_truly() {
    let events = PROTOCOL_PAGES.map(run_transcripts).concat();
    for event in tags("event", "event") {
        assert!(events.contains(&event), "no transcript has {event}");
    }
    let pages = PROTOCOL_PAGES.map(read).concat();
    for command in tags("command", "cmd") {
        assert!(pages.contains(&format!("\n> {{{command}")), "no transcript has {command}");
    }
}

#[test]
fn the_protocol_pages_list_every_error_code_and_field() {
    let page = PROTOCOL_PAGES.map(read).concat();
    let definitions = schema("event")["definitions"].clone();
    for code in error_codes() {
        let row = format!(
            "| `{}` | {} |",
            code["const"].as_str().unwrap(),
            code["description"].as_str().unwrap()
        );
        assert!(page.contains(&row), "missing: {row}");
    }
    let commands = schema("command");
    let objects = list(&commands["oneOf"]).iter().chain(
        ["DiceState", "DicePlayer", "DicePosition", "WordsState", "WordsPlayer", "WordsPosition"]
            .map(|name| &definitions[name]),
    );
    for field in objects.flat_map(|object| object["properties"].as_object().unwrap().keys()) {
        assert!(page.contains(&format!("`{field}`")), "missing: {field}");
    }
}

#[test]
fn the_log_in_the_docs_replays() {
    let page = read("docs/logs.md");
    let log: String =
        page.split_inclusive('\n').filter(|line| line.starts_with(r#"{"type":"#)).collect();
    let events = crate::support::run(&["replay", "-"], &log).quiet_events();
    assert_eq!(events[events.len() - 1]["state"]["over"], true);
    for kind in tags("log", "type") {
        assert!(log.contains(&kind), "the example has no {kind}");
    }
}

#[test]
fn the_config_in_the_docs_loads() {
    let page = read("docs/word-files.md");
    let xml = page.split("```xml").nth(1).unwrap().split("```").next().unwrap();
    croupier::words::Config::from_xml("example", xml.as_bytes()).unwrap();
}
