//! The word game.

mod advice;
mod analysis;
mod cgp;
mod configs;
mod endgame;
mod games;
mod gcg;
mod gcg_slips;
mod generator;
mod languages;
mod leaves;
mod list_warnings;
mod lists;
mod notation;
mod other_programs;
mod real_board;
mod reference;
mod rules;
mod study;
mod tournament;
mod views;

use croupier::host::{Host, Resources};
use croupier::words::WordList;
use serde_json::{Value, json};

use crate::support::{Client, Folder, utf16};

/// A board with each word at its `x`, `y` and direction, `'a'` or `'d'`.
fn board(words: &[(usize, usize, char, &str)]) -> Value {
    let mut rows = [['.'; 15]; 15];
    for &(x, y, direction, word) in words {
        for (offset, letter) in word.chars().enumerate() {
            let (x, y) = if direction == 'a' { (x + offset, y) } else { (x, y + offset) };
            rows[y][x] = letter;
        }
    }
    rows.iter().map(String::from_iter).collect()
}

fn place(x: usize, y: usize, direction: char, word: &str) -> Value {
    let dir = if direction == 'a' { "across" } else { "down" };
    json!({"cmd": "place", "x": x, "y": y, "dir": dir, "word": word})
}

/// A word game with these fields of `new_game`.
fn start(mut fields: Value) -> Client {
    fields["game"] = json!("words");
    Client::start(fields)
}

/// A game among callers, one for each rack, with more fields of `new_game`.
fn start_at(board: Value, racks: &[&str], mut fields: Value) -> Client {
    fields["players"] = racks.iter().map(|_| json!({})).collect();
    fields["position"] = json!({"board": board, "racks": racks});
    start(fields)
}

fn notated(play: &str) -> Value {
    json!({"cmd": "place", "notation": play})
}

/// An engine whose only list of its own has these words.
fn with_words(words: &str) -> Client {
    let resources = Resources::new().with_word_list(WordList::new("own", words.into()));
    Client { engine: Host::new(resources).into(), state: Value::Null }
}

/// The table's log loads to the same state, and then writes the same log.
#[track_caller]
fn assert_log_loads(client: &mut Client) -> Vec<Value> {
    let (lines, state) = (client.log(), client.state.clone());
    assert_eq!(client.ok(json!({"cmd": "load", "lines": lines}))["state"], state);
    assert_eq!(client.log(), lines);
    lines
}

fn gcg(client: &mut Client) -> String {
    client.ok(json!({"cmd": "log", "format": "gcg"}))["text"].as_str().unwrap().into()
}

fn totals(state: &Value) -> Vec<i64> {
    let players = crate::support::list(&state["players"]);
    players.iter().map(|player| player["total"].as_i64().unwrap()).collect()
}

/// The XML of a config. `letters` are `name:count:value`, and a rule is its name and parameters.
pub fn config_xml(
    letters: &str,
    blanks: u32,
    regions: &str,
    rules: &[(&str, &[(&str, &str)])],
) -> String {
    let letter = |text: &str| {
        let parts: Vec<_> = text.split(':').collect();
        format!("<Letter name=\"{}\" count=\"{}\" value=\"{}\"/>\n", parts[0], parts[1], parts[2])
    };
    let rule = |(name, parameters): &(&str, &[(&str, &str)])| {
        let parameter = |(name, value): &(&str, &str)| {
            format!("<RuleParameter name=\"{name}\" value=\"{value}\"/>\n")
        };
        format!(
            "<Rule name=\"{name}\">\n{}</Rule>\n",
            parameters.iter().map(parameter).collect::<String>()
        )
    };
    let letters: String = letters.split_whitespace().map(letter).collect();
    let rules: String = rules.iter().map(rule).collect();
    format!(
        "<Sakreble-config>\n<Alphabet number-of-blanks=\"{blanks}\">\n{letters}</Alphabet>\n\
         <Gameboard>\n{regions}\n</Gameboard>\n<Rules>\n{rules}</Rules>\n</Sakreble-config>\n"
    )
}
