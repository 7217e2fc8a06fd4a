//! Setting the players and the delay at the table, and the demo of a first start.

use super::terminal::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, Terminal, UP, words};
use crate::support::Folder;

fn press_all(table: &mut Terminal, keys: &[&str]) -> String {
    keys.iter().map(|key| table.press(key)).last().unwrap()
}

fn settings(home: &Folder) -> String {
    std::fs::read_to_string(home.path("settings.toml")).unwrap()
}

#[test]
fn only_the_first_start_shows_a_demo() {
    let home = Folder::new();
    let mut first = Terminal::open(&home, &["play"]);
    assert!(first.text().contains("Demo") && first.text().contains("N starts your own game"));
    assert!(!home.path("saves").exists());
    assert!(Terminal::open(&home, &["play"]).text().contains("Ranked"));
    first.send("n");
    assert!(!first.wait_for("Ranked").contains("first start"));
}

#[test]
fn the_players_that_are_set_take_the_next_game_and_every_later_start() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --seed 1 --player Old --player easy"));
    let before = table.text();
    assert_eq!(press_all(&mut table, &["o", RIGHT, ESCAPE]), before);
    assert!(!home.path("settings.toml").exists());
    press_all(&mut table, &["o", RIGHT, DOWN, "\x7f", "\x7f", "\x7f"]);
    table.type_in("Quinn \"Q\"");
    let form = press_all(&mut table, &[DOWN, LEFT, DOWN, "B", "o", RIGHT, DOWN, "2", "5"]);
    assert!(table.press(ENTER).contains("Saved.") && table.text().contains("Old"));
    insta::assert_snapshot!(form + &settings(&home));
    for screen in [table.press("n"), Terminal::open(&home, &["play"]).text()] {
        assert!(
            screen.contains("Quinn \"Q\"") && screen.contains("Bo") && !screen.contains("Old"),
            "{screen}"
        );
    }
}

#[test]
fn the_rest_of_the_file_stays_as_it_was_written() {
    let home = Folder::new();
    let old = "# Mine\ndelay = 5 # slow\n\n[dice]\nrules = 'yatzy'\n\n[[words.players]]\nname = 'Ada'\n\n\
        [[words.players]]\nbot = 'champion'\neffort = 1\nmax_len = 5\n";
    home.write("settings.toml", old);
    let mut table = Terminal::open(&home, &words("play --game words"));
    press_all(&mut table, &["\x0f", UP, " ", UP, "7", UP, LEFT, ENTER]);
    assert_eq!(
        settings(&home),
        "# Mine\ndelay = 7 # slow\ndemo_at_start = true\n\n[dice]\nrules = 'yatzy'\n\n[words]\nseats = 2\n\
        players = [{ name = \"Ada\" }, { bot = \"static\", max_len = 5 }]\n"
    );

    table.press("\x0f");
    home.write("settings.toml", "[dice");
    assert!(table.press(ENTER).contains("settings.toml") && table.text().contains("Enter saves"));
    assert_eq!(settings(&home), "[dice");
}
