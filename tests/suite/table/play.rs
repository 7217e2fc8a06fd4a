//! The table, played by keys and clicks.

use serde_json::json;

use super::terminal::{DOWN, END, ENTER, ESCAPE, LEFT, RIGHT, Terminal, UP, words};
use crate::support::{Client, Folder, list, parse, project_file, run, run_at};

const CONTROL_H: &str = "\x08";
const CONTROL_U: &str = "\x15";
const CONTROL_X: &str = "\x18";
const CONTROL_Y: &str = "\x19";

#[test]
fn the_screens_are_as_in_their_snapshot() {
    let home = Folder::new();
    let mut dice = Terminal::open(&home, &words("play --seed 5"));
    let mut screens = vec![dice.type_in("12 \r1"), dice.press("h"), dice.press("?")];
    let mut yatzy = Terminal::open(
        &home,
        &words("play --seed 5 --rules yatzy --player Ada --player Robot=optimal"),
    );
    screens.push(yatzy.press(ENTER));
    let mut tiles =
        Terminal::open(&home, &words("play --game words --seed 42 --player Ada --player greedy"));
    screens.extend([
        tiles.type_in("banzai"),
        tiles.press(ENTER),
        tiles.type_in("-je"),
        tiles.press("?"),
    ]);
    insta::assert_snapshot!(screens.join(&format!("{:=<80}\n", "")));
}

#[test]
fn a_whole_ranked_dice_game_ends_in_the_high_scores_under_a_new_name() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --game dice"));
    assert!(table.text().contains("Comp…6") && table.text().contains("Ranked"));
    while !table.text().contains("Game over") {
        table.type_in("13 ");
        table.press(DOWN);
        table.press(UP);
        table.press(ENTER);
    }
    table.wait_for("Player 1 takes place 1");
    table.type_in("Quinn");
    assert!(table.press(ENTER).contains("1  Quinn"));
    table.type_in(" ");
    table.send("q");
    assert!(table.is_restored());

    // Resuming a finished game does not enter it again.
    assert!(
        !Terminal::open(&home, &words("play --resume"))
            .wait_for("Game over")
            .contains("takes place")
    );
    let entries = parse(&run_at(&home, &["scores", "--json"], "").stdout)["entries"].take();
    let log = home.path("saves/000001-dice-ranked.jsonl");
    let state =
        run(&["replay", log.to_str().unwrap()], "").quiet_events().pop().unwrap()["state"].take();
    assert_eq!(
        (list(&entries).len(), &entries[0]["name"], &entries[0]["total"]),
        (1, &json!("Quinn"), &state["players"][0]["total"])
    );
}

/// A second engine with the same seed says what to type.
#[test]
#[ignore = "slow, so only CI runs it"]
fn a_whole_word_game_is_typed_in() {
    let home = Folder::new();
    let mut table = Terminal::open(
        &home,
        &words("play --game words --lexicon english --seed 42 --player Ada --player greedy"),
    );
    let mut twin = Client::start(
        json!({"game": "words", "seed": 42, "players": [{"name": "Ada"}, {"bot": "greedy"}]}),
    );
    let mut blanks_laid = 0;
    while twin.state["over"] == false {
        let moves = twin.cmd("moves")["moves"].take();
        let play = &moves[0]["move"];
        assert_eq!(play["cmd"], "place");
        let [x, y] = ["x", "y"].map(|name| play[name].as_u64().unwrap() as usize);
        for key in
            [[LEFT; 14], [UP; 14]].concat().into_iter().chain(vec![RIGHT; x]).chain(vec![DOWN; y])
        {
            table.press(key);
        }
        if table.text().contains('→') != (play["dir"] == "across") {
            table.press(" ");
        }
        for (offset, letter) in play["word"].as_str().unwrap().chars().enumerate() {
            let is_blank = list(&play["blanks"]).contains(&json!(offset));
            table.type_in(&format!("{}{letter}", if is_blank { "*" } else { "" }));
            blanks_laid += usize::from(is_blank);
        }
        assert!(
            table.text().contains(&format!("+{} for ", moves[0]["points"])),
            "{}",
            table.text()
        );
        table.press(ENTER);
        twin.ok(play.clone());
    }
    assert!(table.text().contains("Game over") && blanks_laid > 0);
    let log = home.path("saves/000001-words.jsonl");
    assert_eq!(
        run(&["replay", log.to_str().unwrap()], "").quiet_events().pop().unwrap()["state"],
        twin.state
    );
}

#[test]
fn two_people_never_see_each_others_rack() {
    let mut table = Terminal::open(
        &Folder::new(),
        &words("play --game words --seed 42 --player Ada --player Bob"),
    );
    let rack = |screen: String| {
        screen.lines().nth(18).unwrap().chars().take(48).filter(|c| *c != ' ').collect::<String>()
    };
    assert!(table.text().contains("Hand the keyboard to Ada"));
    let racks = ["\t", ENTER, ".", "\t", ENTER, CONTROL_U, ENTER].map(|key| rack(table.press(key)));
    assert_eq!(racks, ["", "AABNTZ?", "", "", "AEEHIRV", "", "AABNTZ?"]);
}

#[test]
fn a_hint_warns_in_each_game_and_bars_that_game_only() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --player Ada"));
    assert!(table.press("h").contains("bars this game"));
    assert!(table.press("x").contains("Ranked"));
    table.press("h");
    assert!(table.press(ENTER).contains("Hint: ") && table.text().contains("Not ranked"));
    while !table.press(ENTER).contains("Game over") {}
    assert!(table.text().contains("was not stored") && !home.path("scores.sqlite").exists());
    assert!(table.type_in(" n").contains("Ranked"));
    assert!(table.press("h").contains("bars this game"));
}

#[test]
fn control_h_shows_the_high_scores_or_is_backspace_and_bars_nothing() {
    let home = Folder::new();
    let mut dice = Terminal::open(&home, &words("play --player Ada"));
    assert!(dice.press(CONTROL_H).contains("No ranked game has been played yet"));
    assert!(dice.type_in("\x08h").contains("bars this game"));
    assert!(dice.press(CONTROL_H).contains("Ranked"));
    let mut tiles = Terminal::open(&home, &words("play --game words --seed 42"));
    let before = tiles.type_in("ba");
    assert_ne!(tiles.press("n"), before);
    assert_eq!(tiles.press(CONTROL_H), before);
}

#[test]
fn people_get_the_full_list_unless_they_bring_their_own() {
    for (own, list) in [(false, "english_full"), (true, "english")] {
        let home = Folder::new();
        let flags = ["--dictionary-path", &home.write("english.txt", "cat")];
        let arguments = [&words("play --game words")[..], if own { &flags } else { &[] }].concat();
        let _table = Terminal::open(&home, &arguments);
        let log = std::fs::read_to_string(home.path("saves/000001-words-ranked.jsonl")).unwrap();
        assert_eq!(parse(&log)["lexicon"]["name"], list);
    }
}

#[test]
fn a_warning_about_the_word_list_shows_at_the_table() {
    let mut table = Terminal::open(&Folder::new(), &words("play --game words --rules polish"));
    assert!(table.text().contains("its words are English"), "{}", table.text());
    assert!(!table.press(ENTER).contains("English"));
}

#[test]
fn the_game_saved_last_resumes_with_its_bookmark_or_without() {
    let home = Folder::new();
    let play = |arguments: &str, keys: &str| {
        let mut table = Terminal::open(&home, &words(arguments));
        let screen = if keys.is_empty() { table.text() } else { table.type_in(keys) };
        table.send("\x03");
        assert!(table.is_restored());
        screen
    };
    let first = home.path("saves/000001-dice-ranked.jsonl");
    play("play --player Ada", "");
    play("play --game words --player Cy", "");
    play("play --player Bob", "");
    play(&format!("play --resume {}", first.display()), ENTER);
    assert!(play("play --resume", "").contains("Ada"));
    assert!(play("play --resume --game words", "").contains("Cy"));
    std::fs::remove_file(first).unwrap();
    assert!(play("play --resume --game dice", "").contains("Bob"));
    std::fs::remove_dir_all(home.path("bookmarks")).unwrap();
    assert!(play("play --resume", "").contains("Bob"));
}

#[test]
fn an_undo_between_two_people_says_whom_it_bars() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --player Ada --player Bob"));
    assert!(table.type_in("\ru").contains("back bars this game of Ada"));
    assert!(table.type_in("\r\rh").contains("hint bars this game of Bob"));
}

#[test]
fn a_redo_makes_the_moves_again_until_another_is_made() {
    let home = Folder::new();
    for (game, keys, undo, redo) in [("dice", "\r", "u", "y"), ("words", ".", CONTROL_U, CONTROL_Y)]
    {
        let mut table = Terminal::open(&home, &["play", "--seed", "5", "--game", game]);
        let (before, after) = (table.text(), table.press(keys));
        assert_eq!([table.press(undo), table.press(redo)], [before, after.clone()]);
        table.press(undo);
        table.press(keys);
        assert!(table.press(redo).contains("There is nothing to redo"));
    }
}

#[test]
fn a_resignation_is_confirmed_shown_and_resumed() {
    for (game, key) in [("dice", "x"), ("words", CONTROL_X)] {
        let home = Folder::new();
        let arguments = format!("play --game {game} --player Ada --player Bob --player Cy");
        let mut table = Terminal::open(&home, &words(&arguments));
        let before = table.text();
        assert!(table.press(key).contains("Resign this game for Ada?"));
        assert_eq!(table.press(ESCAPE), before);
        table.press(key);
        let after = table.press(ENTER);
        assert!(after.contains("resigned") && after.contains("Ranked"), "{after}");
        table.send("\x03");
        assert!(table.is_restored());

        let mut table = Terminal::open(&home, &words("play --resume"));
        assert_eq!(table.text(), after);
        assert!(table.press(key).contains("Resign this game for Bob?"));
        assert!(table.press(ENTER).contains("Game over: Cy wins by resignation."));
    }
}

#[test]
fn being_killed_loses_no_move_and_the_game_stays_ranked() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --seats 2"));
    let before = table.type_in("\r\r2 ");
    assert!(run_at(&home, &words("play --resume"), "").stderr.contains("open in another terminal"));
    table.signal("KILL");
    assert!(!table.is_restored());
    assert_eq!(Terminal::open(&home, &words("play --resume")).text(), before);
    assert!(before.contains("Ranked") && before.contains("held"));
}

#[test]
fn every_way_out_restores_the_terminal() {
    for way in ["q", "\x03", "TERM", "INT", "HUP"] {
        let home = Folder::new();
        let mut table = Terminal::open(&home, &["play"]);
        if way.len() > 1 {
            table.signal(way)
        } else {
            table.send(way)
        }
        assert!(table.is_restored(), "{way}");
    }
}

#[test]
fn the_mouse_holds_rolls_and_writes() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --seed 42 --player Ada"));
    assert!(table.click(" 1 ").contains("held"));
    assert!(table.click("Roll (2").contains("Roll (1 left)"));
    table.click("Full House");
    assert!(table.click("Full House").contains("Full House +0"));
    assert!(!table.click("undo").contains("Full House +0"));
}

#[test]
fn the_table_follows_a_resize() {
    let home = Folder::new();
    let mut table = Terminal::open(&home, &words("play --seed 1"));
    for (cols, rows, shown) in [(30, 5, "needs 80×24"), (140, 50, "Computer 6"), (80, 24, "Comp…6")]
    {
        table.resize(cols, rows);
        table.wait_for(shown);
    }
}

#[test]
fn no_color_is_honoured_and_themes_change() {
    let is_coloured = |table: &Terminal| {
        let mut cells =
            (0..24 * 80).filter_map(|cell| table.screen.screen().cell(cell / 80, cell % 80));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    };
    let home = Folder::new();
    for game in ["dice", "words"] {
        assert!(!is_coloured(&Terminal::with_env(
            &home,
            &["play", "--game", game],
            ("NO_COLOR", "1")
        )));
    }
    let mut table = Terminal::open(&home, &["play"]);
    assert!(is_coloured(&table));
    table.type_in("ttt");
    assert!(!is_coloured(&table));
}

#[test]
fn odd_names_stay_text_and_keep_the_columns_straight() {
    let home = Folder::new();
    let names = ["\x1b[2J\x07", "山田太郎太郎太郎", "Zoe\u{308}"];
    let table = Terminal::open(
        &home,
        &[&["play"][..], &names.map(|name| ["--player", name]).concat()].concat(),
    );
    let screen = table.screen.screen();
    let last_column = |row| {
        (0..80).rfind(|&column| !screen.cell(row, column).unwrap().contents().trim().is_empty())
    };
    assert!(
        table.text().contains("\\u{1b}")
            && table.text().contains("山田")
            && table.text().contains("Zoe\u{308}"),
        "{}",
        table.text()
    );
    assert_eq!(last_column(1), last_column(2));
}

#[test]
fn a_replay_steps_forwards_and_back() {
    let home = Folder::new();
    for (file, first_move, last) in [
        ("fixtures/words/quirks.gcg", "retains +64", "move 11 of 11"),
        ("fixtures/logs/format-1.jsonl", "Kiriki +50", "Game over"),
    ] {
        let mut table =
            Terminal::open(&home, &["play", "--replay", project_file(file).to_str().unwrap()]);
        let start = table.text();
        assert!(table.press(RIGHT).contains(first_move), "{}", table.text());
        assert_eq!(table.press(LEFT), start);
        assert!(table.press(END).contains(last));
    }
    assert!(!home.path("saves").exists());
}

#[test]
fn a_demo_plays_itself_and_gives_the_game_back() {
    let home = Folder::new();
    Terminal::open(&home, &words("demo --delay 1 --game words --rules small"))
        .wait_for("Game over");
    let mut table = Terminal::open(&home, &words("play --seats 2 --delay 0"));
    let before = table.press(ENTER);
    table.press("d");
    table.wait_for("Game over");
    assert_eq!(table.press("d"), before);
    assert!(
        table.press("p").contains("open this page") && home.path("prints/000001.html").exists()
    );
}

#[test]
fn settings_seat_the_players_and_apply_from_the_next_game() {
    let home = Folder::new();
    home.write(
        "settings.toml",
        "demo_at_start = true\ndelay = 999\n[dice]\nrules = 'yatzy'\nplayers = [{ name = 'Ada' }]",
    );
    let mut table = Terminal::open(&home, &["play"]);
    assert!(table.text().contains("Demo"));
    table.send("n");
    table.wait_for("Ada");
    home.write("settings.toml", "[dice]\nplayers = [{ name = 'Bea' }]");
    assert!(
        table.text().contains("Yatzy")
            && table.press("n").contains("Bea")
            && table.text().starts_with(" Kiriki")
    );
}

#[test]
fn an_imported_computer_takes_its_seat_with_its_handicap() {
    let (home, players) = (Folder::new(), project_file("fixtures/words/players.txt"));
    let seats = [
        "--player",
        "Zofia",
        "--player",
        "Stary Robot",
        "--player-data-path",
        players.to_str().unwrap(),
    ];
    let _table = Terminal::open(&home, &[&words("play --game words")[..], &seats].concat());
    let log = std::fs::read_to_string(home.path("saves/000001-words-ranked.jsonl")).unwrap();
    let robot = json!({"name": "Stary Robot", "bot": "greedy", "min_len": 3, "max_len": 5, "profitability": 30});
    assert_eq!(parse(&log)["players"], json!([{"name": "Zofia", "bot": null}, robot]));
}
