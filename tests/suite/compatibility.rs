//! What earlier releases wrote must still be read. See `docs/compatibility.md`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Client, list, parse_lines, project_file, run};

#[test]
fn every_frozen_log_replays_and_loads_and_each_rule_set_has_one() {
    let files =
        project_file("fixtures/logs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut frozen = BTreeSet::new();
    for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")) {
        let events = run(&["replay", path.to_str().unwrap()], "").quiet_events();
        let lines = parse_lines(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(events.len(), lines.iter().filter(|line| line["type"] != "end").count());
        let mut client = Client::default();
        client.ok(json!({"cmd": "load", "lines": lines}));
        assert_eq!(client.state, events[events.len() - 1]["state"], "{}", path.display());
        // The header of a game from GCG gains the engine's word list.
        let first = usize::from(lines[0]["recorded"].is_array());
        assert_eq!(client.log()[first..], lines[first..], "{}", path.display());
        if client.state["over"] == true {
            frozen.insert(lines[0]["rules"].to_string());
        }
    }
    let games = Client::default().cmd("hello")["games"].clone();
    let offered = games.as_object().unwrap().values().flat_map(|game| list(&game["rules"]));
    assert_eq!(frozen, offered.map(ToString::to_string).collect());
}
