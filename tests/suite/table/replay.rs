//! A replay's jumps, its mistakes, and playing on from it.

use serde_json::json;

use super::terminal::{END, ENTER, Terminal};
use crate::arena::{number, report};
use crate::support::{Client, Folder, list, parse_lines, project_file, run};

fn log_of_a_match(home: &Folder, flags: &str) -> String {
    let command =
        format!("match --games 1 --seed 1 --player Ada=random --player Bob={flags} --log-dir");
    report(&command, &[home.path("logs").to_str().unwrap()]);
    home.path("logs/game-000000.jsonl").to_str().unwrap().into()
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn the_mistakes_are_those_of_the_review_with_the_better_move_set_up() {
    let mut screens = Vec::new();
    for flags in ["optimal", "static --game words"] {
        let home = Folder::new();
        let log = log_of_a_match(&home, flags);
        let decisions = report("review", &[&log])["games"][0]["decisions"].take();
        let mistakes: Vec<_> =
            list(&decisions).iter().filter(|own| number(&own["loss"]) > 0.0).collect();
        let mut table = Terminal::open(&home, &["play", "--replay", &log]);
        assert!(table.press("b").contains("There is no earlier mistake"));
        for (key, index) in [("m", 0), ("m", 1), ("m", 2), ("b", 1)] {
            let (screen, mistake) = (table.press(key), mistakes[index]);
            let better = format!(
                "{:.2}: {}",
                number(&mistake["loss"]),
                mistake["best_text"].as_str().unwrap()
            );
            assert!(screen.contains(&format!("move {} of", mistake["index"])), "{screen}{mistake}");
            assert!(screen.contains(&better), "{screen}{mistake}");
        }
        screens.extend([table.text(), table.press("c")]);
        table.press("x");
        table.press(END);
        assert!(table.press("m").contains("There is no later mistake"));
        assert!(table.press("c").contains("step back first"));
    }
    insta::assert_snapshot!(screens.join(&format!("{:=<80}\n", "")));
}

#[test]
fn undone_moves_do_not_shift_a_mistake() {
    let (home, mut client) = (Folder::new(), Client::start(json!({"seed": 1})));
    client.score("ones");
    client.cmd("undo");
    let best = client.cmd("hint")["best"].take();
    client.ok(best);
    client.score("kiriki");
    let log = home
        .write("log.jsonl", String::from_iter(client.log().iter().map(|own| format!("{own}\n"))));
    let screen = Terminal::open(&home, &["play", "--replay", &log]).press("m");
    assert!(screen.contains("move 1 of 2") && screen.contains("Better by"), "{screen}");
}

#[test]
fn a_jump_by_key_or_flag_leads_to_a_game_that_is_played_on_and_saved() {
    let home = Folder::new();
    let log = log_of_a_match(&home, "optimal");
    let mut table = Terminal::open(&home, &["play", "--replay", &log]);
    let jumped = table.type_in("j12\r");
    assert!(jumped.contains("move 12 of"));
    assert_eq!(Terminal::open(&home, &["play", "--replay", &log, "--move", "12"]).text(), jumped);
    assert!(run(&["play", "--replay", &log, "--move", "999"], "").stderr.contains("--move is 999"));

    assert!(table.type_in("c\r").contains("Not ranked"));
    while !table.press(ENTER).contains("Game over") {}
    let read = |path| parse_lines(&std::fs::read_to_string(path).unwrap());
    let (old, new) = (read(log.into()), read(home.path("saves/000001-dice.jsonl")));
    assert!(old[1..13] == new[1..13] && old[13..] != new[13..]);
    let is_person = list(&new[0]["players"]).iter().map(|player| player["bot"].is_null());
    assert!(is_person.eq([0, 1].map(|seat| old[13]["seat"] == seat)));
}

#[test]
fn a_gcg_record_is_played_on_against_a_computer_or_a_person() {
    let record = project_file("fixtures/words/quirks.gcg");
    for (key, then) in [(ENTER, "(passes)"), ("k", "Hand the keyboard")] {
        let home = Folder::new();
        let mut table =
            Terminal::open(&home, &["play", "--move", "1", "--replay", record.to_str().unwrap()]);
        table.press("c");
        table.press(key);
        table.press(ENTER);
        assert!(table.press(".").contains(then), "{}", table.text());
        let saved = run(&["replay", home.path("saves").to_str().unwrap()], "");
        assert_eq!(saved.code, Some(0), "{}", saved.stderr);
        assert_eq!(
            saved.events().last().unwrap()["state"]["moves_made"],
            if key == ENTER { 3 } else { 2 }
        );
    }
}
