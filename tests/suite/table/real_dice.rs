//! The score sheet for real dice, and its coach.

use serde_json::{Value, json};

use super::terminal::{DOWN, END, ENTER, ESCAPE, RIGHT, Terminal, UP, words};
use crate::support::{Client, Folder, parse_lines, run, run_at};

const BACKSPACE: &str = "\x7f";
const SAVE: &str = "saves/000001-real-dice.jsonl";

fn sheet(home: &Folder, flags: &str) -> Terminal {
    Terminal::open(home, &words(&format!("play --real-dice {flags}")))
}

/// The events of the saved game, which `replay` has verified.
fn replayed(home: &Folder) -> Vec<Value> {
    run(&["replay", home.path(SAVE).to_str().unwrap()], "").quiet_events()
}

fn state(home: &Folder) -> Value {
    replayed(home).pop().unwrap()["state"].take()
}

fn quit(mut table: Terminal) -> String {
    let screen = table.text();
    table.send("q");
    assert!(table.is_restored());
    screen
}

#[test]
fn the_screens_are_as_in_their_snapshot() {
    let home = Folder::new();
    let mut table = sheet(&home, "--rules yahtzee --player Ada --player Bob --player Cy");
    let screens = [
        table.text(),
        table.type_in("33356"),
        table.type_in("a4"),
        table.type_in("4\r"),
        table.type_in("\r\r2"),
        table.type_in("\x1b?"),
    ];
    insta::assert_snapshot!(screens.join(&format!("{:=<80}\n", "")));
}

#[test]
fn the_advice_is_the_engines_for_each_goal_and_a_seat_keeps_its_goal() {
    let home = Folder::new();
    let rules = json!({"name": "short", "rows": [
        {"name": "threes", "face": 3}, {"name": "house", "needs": "aaabb", "pays": 25},
    ]});
    let file = home.write("short.json", rules.to_string());
    let mut table = sheet(&home, &format!("--seats 2 --rules-file {file}"));
    let mut twin = Client::start(json!({"rules": rules, "dealer": "caller", "players": [{}, {}]}));
    twin.ok(json!({"cmd": "roll", "dice": [3, 3, 3, 5, 6]}));
    let mut best = |hint: Value| twin.ok(hint)["options"][0]["value"].as_f64().unwrap();

    let total = best(json!({"cmd": "hint"}));
    assert!(table.type_in("63533").contains(&format!("{total:.1}")), "{}", table.text());
    let win = best(json!({"cmd": "hint", "objective": "win"}));
    assert!(table.press("w").contains(&format!("{:.1}%", win * 100.0)), "{}", table.text());
    let reach = best(json!({"cmd": "hint", "objective": "target", "target": 30}));
    assert!(table.type_in("g30\r").contains(&format!("{:.1}%", reach * 100.0)));

    assert!(table.type_in("1122411224").contains("chance of 30"));
    assert!(table.type_in("\r12345").contains("expected total"));
}

#[test]
fn a_hold_is_sent_only_where_the_person_said_it() {
    let home = Folder::new();
    let mut table = sheet(&home, "--rules yatzy");
    for keys in ["33356", "33346", "k64\r111", "\r", "66612", "a", "45"] {
        table.type_in(keys);
    }
    let log = std::fs::read_to_string(home.path(SAVE)).unwrap();
    let rolls: Vec<_> = log.lines().filter(|line| line.contains(r#""cmd":"roll""#)).collect();
    let inferred: Vec<_> = rolls.iter().map(|line| line.contains("hold_inferred")).collect();
    assert_eq!(inferred, [false, true, false, false, false], "{log}");
    assert!(rolls[2].contains("[1,1,1,4,6]") && rolls[4].contains("[6,6,6,4,5]"), "{log}");
}

#[test]
fn slips_are_mended_and_wrong_keys_change_nothing() {
    let home = Folder::new();
    let mut table = sheet(&home, "--rules yatzy");
    assert!(table.type_in("127").contains("A die shows 1 to 6"));
    assert!(table.press(ENTER).contains("not whole yet"));
    table.press(BACKSPACE);
    table.type_in("1 1 1 2 ");
    assert_eq!(state(&home)["dice"], json!([1, 1, 1, 1, 2]));

    // The last face has entered the roll, and can be mended all the same.
    assert!(table.press(BACKSPACE).contains("type 1 more die"));
    let first = table.press("3");
    assert_eq!(state(&home)["dice"], json!([1, 1, 1, 1, 3]));
    assert!(table.type_in("k6").contains("no 6 left to keep"));
    assert!(table.type_in("11113").contains("To keep them all, write a row"));
    assert_eq!(table.press(ESCAPE), first);

    // An Enter out of habit writes nothing.
    assert!(table.press(ENTER).contains("Enter writes this row"));
    assert!(table.type_in("11114111151").contains("No rolls are left"));
    assert_eq!(table.type_in("uu"), first);
    assert_eq!(table.type_in("66u"), first);
}

#[test]
fn a_turn_goes_in_by_its_points_with_a_jokers_extra_or_the_rolls_left() {
    let home = Folder::new();
    let mut table = sheet(&home, "--rules yahtzee");
    table.press(UP);
    table.press(UP);
    table.type_in("\r\r");
    assert!(table.type_in("\r\r7\r\r").contains("cannot take 7"), "{}", table.text());
    table.type_in("5\r100\r");
    assert_eq!(state(&home)["players"][0]["total"], 155);
    table.click("Chance");
    assert!(table.click("Chance").contains("Points (5 to 29)"));

    let home = Folder::new();
    let mut table = sheet(&home, "--rules yatzy_saved");
    table.press(DOWN);
    assert!(table.type_in("\r3\r9\r").contains("at most 2 rolls left"));
    assert!(table.type_in("\r2\r").contains("5 rolls left"));
    assert_eq!(state(&home)["players"][0]["saved_rolls"], 2);
}

#[test]
fn a_whole_game_with_a_computer_is_not_ranked_and_is_reviewed_and_replayed() {
    let home = Folder::new();
    let mut table = sheet(&home, "--seed 1 --player Ada --player Robot=optimal");
    table.type_in("\r\r3\r");
    while !table.text().contains("Game over") {
        table.type_in("123561235612356\r");
    }
    assert!(table.text().contains("Real dice, not ranked"));
    assert!(table.text().contains("croupier review"));
    assert!(!home.path("scores.sqlite").exists());

    let log = home.path(SAVE);
    let review = run(&["review", log.to_str().unwrap()], "").stdout;
    let turn = review.lines().find(|line| line.contains("score 3 in ones")).unwrap();
    assert!(turn.contains("not graded") && !review.contains('~'), "{review}");
    assert!(review.contains("Turns not graded, since only their points were entered: 1."));

    let mut replay = Terminal::open(&home, &["play", "--replay", log.to_str().unwrap()]);
    assert!(replay.press("h").contains("No dice have been entered"));
    assert!(replay.press(RIGHT).contains("1s +3"));
    assert!(replay.press(END).contains("Game over"));
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn either_kind_of_dice_is_resumed_and_a_new_game_keeps_real_dice() {
    let home = Folder::new();
    let open = |arguments| Terminal::open(&home, &words(arguments));
    let mut dealt = open("play --player Cy");
    dealt.press(ENTER);
    let dealt = quit(dealt);
    let mut real = sheet(&home, "--rules yatzy --player Ada --player Robot=easy");
    real.type_in("33356");
    let real = quit(real);
    // A sheet with no entry is not the last game.
    quit(sheet(&home, ""));

    open("play --resume").wait_for(&real);
    assert_eq!(quit(open("play --resume --game dice")), dealt);
    std::fs::remove_dir_all(home.path("bookmarks")).unwrap();
    let mut table = open("play --resume --real-dice");
    for shown in [&real, "Demo"] {
        table.wait_for(shown);
        table.send("d");
    }
    table.wait_for(&real);
    let new = table.press("n");
    let shown = [" Yatzy ", "Real dice", "Robot", "Ada: type the dice"];
    assert!(shown.iter().all(|text| new.contains(text)), "{new}");
}

#[test]
fn only_people_sit_down_unless_a_flag_says_otherwise() {
    let home = Folder::new();
    home.write(
        "settings.toml",
        "game = 'words'\ndemo_at_start = true\n[dice]\nseats = 4\nplayers = [{ name = 'Ada' }, { bot = 'easy' }]",
    );
    sheet(&home, "--seats 2").type_in("12345");
    let header = parse_lines(&std::fs::read_to_string(home.path(SAVE)).unwrap()).remove(0);
    let people = json!([{"name": "Ada", "bot": null}, {"name": "Player 2", "bot": null}]);
    assert_eq!(header["players"], people);
}

#[test]
fn the_flag_is_refused_where_it_cannot_hold() {
    let home = Folder::new();
    for (flags, why) in [
        ("--game words", "--real-dice is for the dice game"),
        ("--resume", "no saved game with real dice"),
        ("--resume fixtures/logs/format-1.jsonl", "is not a game with real dice"),
    ] {
        let refused = run_at(&home, &words(&format!("play --real-dice {flags}")), "");
        assert!(refused.code != Some(0) && refused.stderr.contains(why), "{}", refused.stderr);
    }
}
