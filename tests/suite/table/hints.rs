//! The table's hints, which are worked out in the background.

use serde_json::json;

use super::terminal::{ENTER, ESCAPE, RIGHT, Terminal, words};
use crate::support::{Client, Folder, parse_lines, read};

const CONTROL_G: &str = "\x07";
const CONTROL_W: &str = "\x17";

fn status(screen: &str) -> &str {
    screen.lines().nth(22).unwrap().trim()
}

fn write_log(home: &Folder, game: &mut Client) -> String {
    home.write("game.jsonl", game.log().iter().map(|line| format!("{line}\n")).collect::<String>())
}

/// From the opening, this hint takes far longer than any of these tests waits.
fn start_slow_hint(table: &mut Terminal) -> String {
    table.type_in("g250");
    table.send(ENTER);
    table.wait_for("Esc stops")
}

#[test]
fn a_slow_hint_shows_its_estimate_and_escape_keeps_that() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --seed 5 --player Ada"));
    let running = start_slow_hint(&mut table);
    let (bar, rest) = status(&running).split_once("% Estimate: hold ").unwrap();
    assert!(bar.contains('░') && rest.contains("% to reach 250"), "{running}");
    assert!(!running.contains("held"));

    // The table answers meanwhile.
    table.send("?");
    table.wait_for("Stop a hint");
    table.send(" 3");
    assert!(table.wait_for(" held ").contains("Esc stops"));

    table.send(ESCAPE);
    let stopped = table.wait_for("Hint: roll");
    assert!(status(&stopped).ends_with("% to reach 250 (estimate)."), "{stopped}");
    assert!(stopped.contains(" held ") && stopped.contains("── 3 ──"), "{stopped}");
    assert!(table.press("g").contains("250_"));
}

#[test]
fn whatever_leaves_the_position_ends_the_hint() {
    let home = Folder::new();
    let arguments = words("play --seed 5 --player Ada");
    let (mut table, mut twin) =
        (Terminal::open(&home, &arguments), Terminal::open(&home, &arguments));
    for keys in [" ", "u", "y", "\r", "n", "x\r"] {
        start_slow_hint(&mut table);
        table.send(keys);
        let expected = twin.type_in(keys);
        table.wait_for(&expected);
        assert_eq!(table.press(ESCAPE), expected, "{keys:?}");
    }
    let before = table.press("n");
    start_slow_hint(&mut table);
    table.send("d");
    table.wait_for("Demo");
    table.send("d");
    table.wait_for(&before);
    start_slow_hint(&mut table);
    table.send("q");
    assert!(table.is_restored());
}

#[test]
fn a_step_of_a_replay_ends_the_hint() {
    let (home, mut game) = (Folder::new(), Client::start(json!({"seed": 5})));
    game.score("chance");
    let mut table = Terminal::open(&home, &["play", "--replay", &write_log(&home, &mut game)]);
    start_slow_hint(&mut table);
    table.send(RIGHT);
    let stepped = table.wait_for("move 1 of 1");
    assert!(status(&stepped).contains("Left and Right step"), "{stepped}");
    assert_eq!(table.press(ESCAPE), stepped);
}

#[test]
fn late_chances_are_those_of_the_reference_and_exact() {
    let endgames = parse_lines(&read("fixtures/dice/endgames.jsonl"));
    for objective in ["target", "win"] {
        let is_open = |value: f64| (0.01..0.99).contains(&value);
        let mut fitting = endgames.iter().filter(|own| own["objective"] == objective);
        let own = fitting.find(|own| is_open(own["best_value"].as_f64().unwrap())).unwrap();
        let position =
            json!({"cards": own["cards"], "dice": own["dice"], "rolls_left": own["rolls_left"]});
        let home = Folder::new();
        let log = write_log(&home, &mut Client::start(json!({"position": position})));
        let mut table = Terminal::open(&home, &["play", "--resume", &log]);
        let (keys, aim) = match own["target"].as_u64() {
            // An empty field asks again, and only digits count.
            Some(total) => (format!("g\rq9\x7f{total}\r"), format!("reach {total}")),
            None => ("w".into(), "win".into()),
        };
        let percent = own["best_value"].as_f64().unwrap() * 100.0;
        let screen = table.type_in(&keys);
        assert!(screen.contains(&format!(". {percent:.1}% to {aim} (exact).")), "{screen}");
    }
}

#[test]
fn a_word_hint_to_win_is_that_of_the_engine() {
    let mut twin = Client::start(json!({"game": "words", "seed": 42}));
    let hint = twin.ok(json!({"cmd": "hint", "objective": "win", "top": 1}));
    let (home, best) = (Folder::new(), &hint["options"][0]);
    let mut table = Terminal::open(&home, &words("play --game words --lexicon english --seed 42"));
    assert!(table.press(CONTROL_G).contains("Only dice have"));
    let screen = table.press(CONTROL_W);
    let chance = format!("{:.1}% to win (estimate).", best["value"].as_f64().unwrap() * 100.0);
    let play = format!("+{} for {}", best["points"], best["move"]["word"].as_str().unwrap());
    assert!(screen.contains(&chance) && screen.contains(&play), "{screen}");
}

#[test]
fn the_slow_hints_warn_too_and_one_that_is_refused_bars_nothing() {
    let home = Folder::new();
    assert!(
        Terminal::open(&home, &words("play --game dice"))
            .press("w")
            .contains("hint bars this game")
    );
    let mut alone = Terminal::open(&home, &words("play --player Ada"));
    assert!(alone.press("w").contains("A game for one has nobody to beat"));
    assert!(alone.type_in("g1\r").contains("hint bars this game"));
    assert!(alone.press(ESCAPE).contains("Ranked"));
    let screen = alone.type_in("g\r\r");
    assert!(
        screen.contains("100% to reach 1 (exact).") && screen.contains("Not ranked"),
        "{screen}"
    );
}
