//! Whole seeded games from `fixtures/`, through the real binary.

use serde_json::Value;

use crate::support::{COMMAND_SCHEMA, assert_valid, digits, list, parse_lines, read, run};

/// Snapshots the game in a notation short enough to read, and then its last event in full.
fn check(name: &str) {
    let commands = read(&format!("fixtures/dice/{name}.jsonl"));
    let events = run(&[], &commands).quiet_events();
    let commands = parse_lines(&commands);
    commands.iter().for_each(|command| assert_valid(&COMMAND_SCHEMA, command));
    assert_eq!(events.len(), commands.len());
    let last = &events[events.len() - 1]["state"];
    assert_eq!(last["over"], true);
    let story: String = events.iter().map(tell).collect();
    insta::assert_snapshot!(name, format!("{story}\n{last}"));
}

fn tell(event: &Value) -> String {
    let kind = event["event"].as_str().unwrap();
    let details = match kind {
        "hint" => {
            let option = |option: &Value| {
                format!(
                    "{} {}",
                    tell_move(&option["move"], &event["state"]["dice"]),
                    option["value"]
                )
            };
            list(&event["options"]).iter().map(option).collect::<Vec<_>>().join(", ")
        }
        "undone" => {
            format!("{} moves, back to {}", event["moves"], digits(&event["state"]["dice"]))
        }
        "started" | "rolled" | "scored" => {
            let turns = list(&event["steps"]).chunk_by(|step, _| step["move"]["cmd"] == "roll");
            turns.map(tell_turn).collect::<Vec<_>>().join("\n        ")
        }
        _ => panic!("unexpected {event}"),
    };
    format!("{kind:<8}{details}").trim_end().to_string() + "\n"
}

fn tell_turn(steps: &[Value]) -> String {
    let tell_step = |step: &Value| {
        let outcome = &step["outcome"];
        let action = tell_move(&step["move"], &outcome["before"]);
        if step["move"]["cmd"] == "roll" {
            return format!(
                " {} {action} {}",
                digits(&outcome["before"]),
                digits(&outcome["dice"])
            );
        }
        let notes = ["bonus", "extra", "repeat"]
            .into_iter()
            .filter(|note| outcome[note] != 0 && outcome[note] != false);
        let notes: String = notes.map(|note| format!(" {note}:{}", outcome[note])).collect();
        format!(
            " {} {action} {}{notes} = {}",
            digits(&outcome["dice"]),
            outcome["points"],
            outcome["total"]
        )
    };
    format!(
        "seat {}:{}",
        steps[0]["seat"],
        steps.iter().map(tell_step).collect::<Vec<_>>().join(";")
    )
}

/// A row's name, or the dice with a dot for each one that is rolled: `[6..6.]`.
fn tell_move(action: &Value, dice: &Value) -> String {
    if let Some(row) = action["row"].as_str() {
        return row.into();
    }
    let die =
        |(face, held): (&Value, &Value)| if held == true { face.to_string() } else { ".".into() };
    format!("[{}]", list(dice).iter().zip(list(&action["hold"])).map(die).collect::<String>())
}

#[test]
fn kiriki_with_hints_against_a_computer() {
    check("game");
}

#[test]
fn kiriki_with_repeats_and_an_undo() {
    check("repeat_kiriki");
}

#[test]
fn yahtzee_with_forced_jokers() {
    check("yahtzee_jokers");
}

#[test]
fn yatzy_step_by_step() {
    check("yatzy_stepped");
}

#[test]
fn five_computers() {
    check("computers");
}
