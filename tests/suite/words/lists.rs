//! Word lists, `croupier lexicon`, and the cache.

use serde_json::{Value, json};

use super::{Folder, config_xml, utf16};
use crate::support::{parse, run, run_at};

fn check(flags: &[&str], file: impl AsRef<[u8]>) -> Value {
    let checked =
        run(&[&["lexicon", "check", "--json", "--rules", "polish", "-"], flags].concat(), file);
    assert_eq!(checked.code, Some(0), "{}", checked.stderr);
    parse(&checked.stdout)
}

#[test]
fn a_list_has_the_same_words_however_it_was_saved() {
    let clean = "kot\npies\nżaba\n";
    let expected = check(&[], clean)["digest"].clone();
    for file in [
        "\u{feff}kot\r\npies\r\nżaba".into(),
        "kot\rpies\rżaba\r".into(),
        utf16(clean),
        utf16(clean)[2..].to_vec(),
        clean.to_uppercase().into(),
        "\n  żaba\n\npies\t\nkot\nkot\n\n".into(),
        "# animals\nkot a cat\npies\ta dog\nz\u{307}aba,a frog\n".into(),
        "\"kot\",1\n\"pies\";2\nżaba: 3\nKraków\nquiz\n".into(),
    ] {
        assert_eq!(check(&[], &file)["digest"], expected, "{}", String::from_utf8_lossy(&file));
    }
    let latin2 = b"kot\npies\n\xbfaba\n";
    assert_eq!(check(&["--dictionary-encoding", "iso-8859-2"], latin2)["digest"], expected);
    let refused = run(&["lexicon", "check", "-"], latin2);
    assert!(
        refused.code == Some(1) && refused.stderr.contains("-:3: this line is not UTF-8; name"),
        "{}",
        refused.stderr
    );
}

#[test]
fn the_report_counts_what_was_skipped_and_why() {
    let list = "kot\nAla\nkot\nquiz\no\nveto\nkonstantynopolitańczyk\n";
    let report = check(&[], list);
    assert_eq!([&report["words"], &report["playable"], &report["too_short_or_long"]], [3, 1, 2]);
    assert_eq!(report["skipped"], json!({"duplicate": 1, "capitalised": 1, "not_in_alphabet": 2}));
    assert_eq!(check(&["--with-big-letters"], list)["playable"], 2);
    let stopped = run(
        &["lexicon", "build", "--rules=polish", "--when-letter-not-in-alphabet=exit", "-"],
        list,
    );
    assert!(
        stopped.code == Some(1) && stopped.stderr.contains("-:4: \"quiz\""),
        "{}",
        stopped.stderr
    );
}

#[test]
fn words_are_looked_up_in_the_built_in_list() {
    let checked = run(&["lexicon", "check", "--json", "--word", "QI", "--word", "qj"], "");
    let report = parse(&checked.stdout);
    assert_eq!((checked.code, &report["words"]), (Some(1), &json!(274_137)));
    assert_eq!(report["known"], json!({"QI": true, "qj": false}));
}

#[test]
fn sakrebles_file_is_written_and_read_byte_for_byte() {
    let folder = Folder::new();
    let (text, binary) =
        (folder.write("list.txt", "hag\ncat\nzz\nI\na\ncat\n"), folder.write("list.dict", ""));
    assert_eq!(
        run(&["lexicon", "build", "--without-progress-bar", &text, &binary], "").code,
        Some(0)
    );
    let bytes = std::fs::read(&binary).unwrap();
    assert_eq!(bytes, b"\x03\n\x1d\x1d\n\x05\x03\x17\n\x0b\x03\x09\n");
    assert_eq!(run(&["lexicon", "export", &binary], "").stdout, "a\ncat\nhag\nzz\n");
    assert_eq!(
        run(&["lexicon", "export", "--format", "sakreble", &binary], "").stdout.as_bytes(),
        bytes
    );
    assert_eq!(
        run(&["lexicon", "export", "-"], b"\x0b\x03\x09\n\x05\x03\x17").stdout,
        "cat\nhag\n"
    );
    // The codes of g and j are a tab and a carriage return, so only the flag can tell.
    assert_eq!(
        run(&["lexicon", "export", "--dictionary-format", "sakreble", "-"], b"\x09\x0d\n").stdout,
        "gj\n"
    );
    let foreign = run(&["lexicon", "check", "-"], b"\x05\x03\x17\n\x03\x22\n");
    assert!(
        foreign.stderr.contains("-:2: the byte 0x22 is none of the config's 26 letters"),
        "{}",
        foreign.stderr
    );
}

#[test]
fn the_last_of_252_letters_has_the_last_byte() {
    let folder = Folder::new();
    let letters: Vec<char> = ('一'..).take(252).collect();
    let config = config_xml(
        &letters.iter().map(|letter| format!("{letter}:1:1 ")).collect::<String>(),
        0,
        "<FieldRegion/>",
        &[],
    );
    let (config, binary) = (folder.write("wide.xml", config), folder.write("wide.dict", ""));
    let word = format!("{}{}\n", letters[0], letters[251]);
    run(&["lexicon", "build", "--config-file", &config, "-", &binary], &word);
    assert_eq!(std::fs::read(&binary).unwrap(), b"\x03\xff\n");
    assert_eq!(run(&["--config-file", &config, "lexicon", "export", &binary], "").stdout, word);
}

#[test]
fn a_cached_lexicon_is_used_and_a_damaged_or_mismatched_one_is_rebuilt() {
    let folder = Folder::new();
    let script = r#"{"cmd":"new_game","game":"words","seed":3,"players":[{"bot":"greedy"},{"bot":"greedy"}]}"#;
    let (home, other_home) = (Folder::new(), Folder::new());
    let play = |home, list: &str| {
        run_at(home, &["--dictionary-path", &folder.write("list", list)], script).quiet_events()
    };
    let cached = |home: &Folder| {
        std::fs::read_dir(home.path("cache")).unwrap().next().unwrap().unwrap().path()
    };
    let (list, other_list) = ("at\nto\nin\non\nno\n", "it\nto\nin\non\nno\n");
    let expected = play(&home, list);
    let (file, other_game) = (cached(&home), play(&other_home, other_list));
    let (sound, written) =
        (std::fs::read(&file).unwrap(), file.metadata().unwrap().modified().unwrap());
    assert_eq!(play(&home, list), expected);
    assert_eq!(file.metadata().unwrap().modified().unwrap(), written);

    let mut flipped = sound.clone();
    flipped[50] ^= 1;
    for damaged in [
        Vec::new(),
        sound[..sound.len() / 2].to_vec(),
        flipped,
        std::fs::read(cached(&other_home)).unwrap(),
    ] {
        std::fs::write(&file, damaged).unwrap();
        assert_eq!(play(&home, list), expected);
        assert_eq!(std::fs::read(&file).unwrap(), sound);
    }
    assert_ne!(other_game, expected);
    assert_eq!(play(&home, other_list), other_game);
    // A file stands where the cache should be.
    folder.write("cache", "");
    assert_eq!(play(&folder, list), expected);
}

#[test]
fn a_dice_game_touches_no_cache() {
    let folder = Folder::new();
    assert_eq!(
        run_at(&folder, &[], "{\"cmd\":\"hello\"}\n{\"cmd\":\"new_game\"}").quiet_events().len(),
        2
    );
    assert!(!folder.path("cache").exists());
}

#[test]
fn a_conversion_does_not_overwrite_its_input() {
    let folder = Folder::new();
    for (command, text) in [
        (&["lexicon", "build"][..], "cat\n".into()),
        (&["convert"], crate::support::read("fixtures/words/quirks.gcg")),
    ] {
        let file = folder.write("file", &text);
        let refused = run(&[command, &[&file, &file]].concat(), "");
        assert!(
            refused.code == Some(1) && refused.stderr.contains("this is the input too"),
            "{}",
            refused.stderr
        );
        assert_eq!(std::fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn a_second_input_from_a_wildcard_is_not_taken_for_the_output() {
    let folder = Folder::new();
    for (command, ending, text) in [
        (&["lexicon", "build"][..], "txt", "cat\n".into()),
        (&["convert"], "gcg", crate::support::read("fixtures/words/quirks.gcg")),
    ] {
        let [first, second] =
            ["a", "b"].map(|name| folder.write(&format!("{name}.{ending}"), &text));
        let refused = run(&[command, &[&first, &second]].concat(), "");
        assert!(refused.code == Some(1) && refused.stderr.contains("second input"), "{command:?}");
        assert_eq!(std::fs::read_to_string(&second).unwrap(), text);

        assert_eq!(run(&[command, &[&first, "--output", &second]].concat(), "").code, Some(0));
        assert_ne!(std::fs::read(&second).unwrap(), text.as_bytes());
    }
}
