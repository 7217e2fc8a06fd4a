//! The transcripts leave out nothing that their release's own schemas, `hello` and help name.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::Value;

use crate::compare::{flags, json_lines, select};
use crate::script::Run;
use crate::transcript::{Results, Transcript};
use crate::{releases, scripts};

/// It takes a disk that fails, as in `tests/suite/faults.rs`.
const FIELDS_TESTED_ELSEWHERE: [&str; 1] = ["warning"];

struct Release(Vec<(Run, Results)>);

fn each_release() -> impl Iterator<Item = Release> {
    let runs =
        |scripts: Vec<_>| scripts.into_iter().flat_map(|path: PathBuf| Transcript::read(&path).0);
    releases().into_iter().map(move |folder| Release(runs(scripts(&folder)).collect()))
}

impl Release {
    fn stdout(&self, args: &[&str]) -> &str {
        let found = self.0.iter().find(|(run, _)| run.args == args);
        &found.unwrap_or_else(|| panic!("no script runs {args:?}")).1.stdout
    }

    fn schema(&self, name: &str) -> Value {
        serde_json::from_str(self.stdout(&["schema", name])).unwrap()
    }

    /// The commands that worked, and all events.
    fn exchanges(&self) -> (Value, Value) {
        let (mut commands, mut events) = (Vec::new(), Vec::new());
        for (run, results) in &self.0 {
            let replies = json_lines(&results.stdout).unwrap_or_default();
            let worked =
                run.commands().zip(&replies).filter(|(_, reply)| reply["event"] != "error");
            commands.extend(worked.map(|(line, _)| serde_json::from_str::<Value>(line).unwrap()));
            events.extend(replies.into_iter().filter(|reply| reply["event"].is_string()));
        }
        (commands.into(), events.into())
    }
}

fn texts(value: &Value, path: &str) -> BTreeSet<String> {
    let items = |value: Value| value.as_array().cloned().unwrap_or_else(|| vec![value]);
    let found = select(value, path).into_iter().flat_map(items);
    found.filter_map(|text| Some(text.as_str()?.into())).collect()
}

/// The names of all fields at any depth, or with `within`, of those in an object of that name.
fn names(value: &Value, within: Option<&str>) -> BTreeSet<String> {
    let own = within.map_or(value, |name| &value[name]).as_object();
    let own = own.into_iter().flat_map(|fields| fields.keys().cloned());
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    let below = fields.chain(value.as_array().into_iter().flatten());
    own.chain(below.flat_map(|value| names(value, within))).collect()
}

#[track_caller]
fn assert_covers(seen: &BTreeSet<String>, offered: &BTreeSet<String>) {
    assert!(!offered.is_empty());
    let missing: Vec<_> = offered.difference(seen).collect();
    assert!(missing.is_empty(), "no transcript has {missing:?}");
}

#[test]
fn every_command_event_error_code_and_field_is_in_a_transcript() {
    for release in each_release() {
        let (commands, events) = release.exchanges();
        let (asked, answered) = (release.schema("command"), release.schema("event"));
        assert_covers(&texts(&commands, "cmd"), &texts(&asked, "oneOf.properties.cmd.const"));
        assert_covers(&texts(&events, "event"), &texts(&answered, "oneOf.properties.event.const"));
        let codes = texts(&answered, "definitions.ErrorCode.oneOf.const");
        assert_covers(&texts(&events, "code"), &codes);
        assert_covers(&names(&commands, None), &names(&asked, Some("properties")));
        let mut fields = names(&events, None);
        fields.extend(FIELDS_TESTED_ELSEWHERE.map(String::from));
        assert_covers(&fields, &names(&answered, Some("properties")));
    }
}

#[test]
fn every_rule_set_bot_and_objective_is_in_a_transcript() {
    for release in each_release() {
        let events = release.exchanges().1;
        let of_game = |game: &str, is_wanted: fn(&Value) -> bool| -> Value {
            let all = events.as_array().unwrap().iter();
            all.filter(|event| event["state"]["game"] == game && is_wanted(event))
                .cloned()
                .collect()
        };
        for (game, offer) in select(&events, "games")[0].as_object().unwrap() {
            let ended = of_game(game, |event| event["state"]["over"] == true);
            assert_covers(&texts(&ended, "state.rules"), &texts(offer, "rules"));
            assert_covers(&texts(&ended, "state.players.bot"), &texts(offer, "bots"));
            let hints = of_game(game, |event| event["event"] == "hint");
            assert_covers(&texts(&hints, "objective"), &texts(offer, "objectives"));
        }
    }
}

#[test]
fn every_subcommand_and_flag_is_in_a_transcript() {
    for release in each_release() {
        let everywhere = flags(release.stdout(&["--help"]));
        let mut subcommands = vec![Vec::new()];
        while let Some(subcommand) = subcommands.pop() {
            let help = release.stdout(&[&subcommand[..], &["--help"]].concat());
            let listed = help.split("\nCommands:\n").nth(1).unwrap_or_default().lines();
            let below = listed.map_while(|line| line.split_whitespace().next());
            let below = below.filter(|name| *name != "help");
            subcommands.extend(below.map(|name| [&subcommand[..], &[name]].concat()));

            // Exit code 2 is wrong usage, which shows nothing of a flag.
            let accepted = release.0.iter().filter(|(_, results)| results.code != Some(2));
            let own =
                accepted.filter(|(run, _)| subcommand.first().is_none_or(|name| run.has(name)));
            let used: BTreeSet<_> =
                own.flat_map(|(run, _)| &run.args).map(String::as_str).collect();
            let is_its_own = |flag: &&str| {
                subcommand.is_empty() || !everywhere.contains(flag) || *flag == "--log-dir"
            };
            let offered = flags(help).into_iter().filter(is_its_own);
            let missing: Vec<_> = offered.filter(|flag| !used.contains(flag)).collect();
            assert!(missing.is_empty(), "no transcript of {subcommand:?} has {missing:?}");
        }
    }
}
