//! Lists that lose much in the reading, and the built-in ones.

use serde_json::{Value, json};

use super::Folder;
use crate::support::{Client, parse, run, run_at};

const HUNSPELL: &str = "4\ncat/SM\ndog/SM\nrun/RS\nthe\n";
const COMMAS: &str = "cat,dog,run\nthe,and,for\n";
const NEW_GAME: &str = r#"{"cmd":"new_game","game":"words","seed":1}"#;

fn check(flags: &[&str], list: &str) -> Value {
    parse(&run(&[&["lexicon", "check", "--json", "-"], flags].concat(), list).stdout)
}

#[test]
fn the_engine_names_the_cause_and_the_fix_with_a_cold_cache_or_a_warm_one() {
    for (list, cause, fix) in [
        (HUNSPELL, "3 of its 5 entries are skipped for having Hunspell's affix flags", "unmunch"),
        (COMMAS, "4 of its 6 entries are skipped as only the first", "--with-every-word"),
        (
            "été\nécole\ngarçon\ncœur\nmaison\n",
            "4 of its 5 entries are skipped for a letter",
            "config",
        ),
        (
            "Haus\nBaum\ngehen\n",
            "2 of its 3 entries are skipped for starting",
            "--with-big-letters",
        ),
    ] {
        let home = Folder::new();
        let flags = ["--dictionary-path", &home.write("list", list)];
        let cold = run_at(&home, &flags, format!("{NEW_GAME}\n{{\"cmd\":\"log\"}}")).quiet_events();
        let warning = cold[0]["warning"].as_str().unwrap();
        assert!(warning.contains(cause) && warning.contains(fix), "{warning}");
        assert_eq!(cold[1].get("warning"), None);
        let load = json!({"cmd": "load", "lines": cold[1]["lines"]});
        for warm in run_at(&home, &flags, format!("{NEW_GAME}\n{load}")).quiet_events() {
            assert_eq!(warm["warning"], warning);
        }
    }
}

#[test]
fn each_subcommand_that_uses_a_list_warns_once() {
    let home = Folder::new();
    let list = home.write("list", COMMAS);
    let game = home.write("game.gcg", "#player1 a\n#player2 b\n>a: ACTEEII 8G ACT +10 10\n");
    // The list has no ACT, so checking the words fails, and the warning says why that may be.
    for command in [
        "lexicon check",
        "lexicon export",
        "play --game words",
        "demo --game words",
        "simulate --game words --bot greedy --games 1",
        "match --game words --player greedy --player static --games 2",
        "train --games 1 --output -",
        "review GAME GAME",
        "replay --check-words GAME",
        "convert --check-words GAME",
        "play --replay GAME",
    ] {
        let words = command.split(' ').map(|word| if word == "GAME" { &game } else { word });
        let arguments: Vec<_> = words.chain(["--dictionary-path", &list]).collect();
        let said = run_at(&home, &arguments, "").stderr;
        assert_eq!(said.matches("--with-every-word").count(), 1, "{command}: {said}");
    }
}

#[test]
fn every_word_of_a_line_is_counted_and_a_flag_takes_them() {
    let whole = check(&[], "cat\ndog\nrun\nthe\nand\nfor\n");
    for list in [
        COMMAS,
        "cat dog run\nthe and for # six words\n",
        "cat; dog; run;\r\nthe; and; for;\r\n",
        "CAT\tDOG\tRUN\nTHE\tAND\tFOR\n",
        "\"cat\",\"dog\",\"run\"\n\"the\",\"and\",\"for\"\n",
    ] {
        let report = check(&[], list);
        assert_eq!([&report["words"], &report["skipped"]["after_first_word"]], [2, 4], "{list}");
        assert_eq!(check(&["--with-every-word"], list), whole, "{list}");
    }
}

#[test]
fn counts_definitions_and_a_few_strays_give_no_warning() {
    let strays = format!("Ada\nand/or\ncafé\n{}", "cat\n".repeat(60));
    for list in ["cat 12\ndog,7\n", "cat\ta small animal\n", "CAT small animal [n -S]\n", &strays] {
        let report = check(&[], list);
        assert!(report["playable"] != 0 && report.get("warning").is_none(), "{report}");
    }
}

#[test]
fn a_list_that_loses_every_word_is_refused_with_the_cause() {
    let refused = run(&["lexicon", "check", "-"], "2\ncat/SM\ndog/SM\n");
    assert!(refused.code == Some(1) && refused.stderr.contains("Hunspell"), "{}", refused.stderr);
}

#[test]
fn english_words_with_polish_tiles_get_a_warning() {
    let start =
        |rules| Client::default().ok(json!({"cmd": "new_game", "game": "words", "rules": rules}));
    assert!(start("polish")["warning"].as_str().unwrap().contains("its words are English"));
    assert_eq!(start("small").get("warning"), None);
    let said = run(&["train", "--rules", "polish", "--games", "1", "--output", "-"], "").stderr;
    assert!(said.contains("English") && said.contains("--dictionary-path"), "{said}");
}

#[test]
fn the_full_list_has_the_ordinary_words_that_english_lacks_and_is_frozen() {
    let look_up = |list| {
        let words = ["pawn", "knob", "flange", "escort", "cafe", "qi", "aa", "kb", "london"];
        let flags = words.map(|word| ["--word", word]).concat();
        parse(&run(&[&["lexicon", "check", "--json", list], &flags[..]].concat(), "").stdout)
    };
    let (full, english) = (look_up("english_full"), look_up("english"));
    let lacks = |report: &Value| {
        let known = report["known"].as_object().unwrap().iter();
        known
            .filter(|(_, known)| **known == false)
            .map(|(word, _)| word.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(lacks(&full), ["kb", "london"]);
    assert_eq!(lacks(&english)[..4], ["pawn", "knob", "flange", "escort"]);
    assert_eq!(full["words"], 284_263);
    assert_eq!(
        full["digest"],
        "blake3:825156800e9e198bbe8d7b9adf6df6758978e82b92ce99c53e4517524b628053"
    );
    assert_eq!(run(&[], NEW_GAME).quiet_events()[0]["state"]["lexicon"], "english");
}
