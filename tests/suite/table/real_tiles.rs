//! The word table beside a real board, under tournament rules, and in other languages.

use serde_json::{Value, json};

use super::terminal::{RIGHT, Terminal, words};
use crate::support::{Folder, run};

fn state(home: &Folder) -> Value {
    let save = home.path("saves/000001-words.jsonl");
    run(&["replay", "--view", "0", save.to_str().unwrap()], "").events().pop().unwrap()["state"]
        .take()
}

#[test]
fn the_screens_are_as_in_their_snapshot() {
    let home = Folder::new();
    let flags = "play --real-tiles --challenge-rule five_point --player Ada --player Bob";
    let mut table = Terminal::open(&home, &words(flags));
    let screens = [
        table.type_in("=aeinrs?"),
        table.type_in("\r/8H RETAINS\r"),
        table.type_in("\x1b/8H REtAINS 70\r!"),
        table.type_in("\r/9H QV\r!\r=\tqqq\r"),
        table.type_in("\x1b"),
    ];
    insta::assert_snapshot!(screens.join(&format!("{:=<80}\n", "")));
    let state = state(&home);
    assert_eq!(
        (&state["players"][0]["total"], &state["players"][1]["known"]),
        (&json!(75), &json!("qv"))
    );
}

#[test]
fn a_real_play_is_typed_on_the_board_and_a_digit_lays_a_digraph() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --real-tiles --rules spanish"));
    table.type_in(" ");
    assert!(table.press("\t").contains("Press = and type the rack first"), "{}", table.text());
    assert!(table.type_in("1íco\r").contains("[ch]ico"), "{}", table.text());
    table.type_in("/-3\r");
    let state = state(&home);
    assert_eq!(
        (&state["board"][7], &state["scoreless_turns"]),
        (&json!(".......[ch]ico...."), &json!(1))
    );
}

#[test]
fn a_persons_clock_runs_into_the_log() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --game words --seed 1 --clock 0"));
    table.wait_for("-0:01");
    table.send(".");
    table.wait_for("(passes)");
    let players = state(&home)["players"].take();
    assert!(players[0]["time_left_ms"].as_i64() < Some(0) && players[1]["time_left_ms"] == 0);
}

#[test]
fn a_replay_shows_the_title_and_the_notes() {
    let home = Folder::new();
    let record =
        "#player1 a a\n#player2 b b\n#title The final\n>a: IQ 8H QI +22 22\n#note Too\x1b soon.\n";
    let mut table = Terminal::open(&home, &["play", "--replay", &home.write("game.gcg", record)]);
    let screen = table.press(RIGHT);
    assert!(screen.starts_with(" The final") && screen.contains(r"Too\u{1b} soon."), "{screen}");
}
