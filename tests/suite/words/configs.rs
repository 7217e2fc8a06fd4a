//! Config files: what they can say, and what is said of their mistakes.

use croupier::words::Config;
use serde_json::json;

use super::{Folder, board, config_xml, place, utf16};
use crate::support::{Pipes, list, run};

const START: (&str, &[(&str, &str)]) =
    ("start-field-required", &[("start-field-x-position", "7"), ("start-field-y-position", "7")]);
const END: (&str, &[(&str, &str)]) = ("end-game-conditions", &[("full-gameboard", "yes")]);

fn sound() -> String {
    config_xml(
        "a:9:1 ż:9:5",
        2,
        r#"<FieldRegion left="5" top="5" width="5" height="5"/>"#,
        &[START, END],
    )
}

/// An engine at the opening of this config, with these words and this rack.
fn open(folder: &Folder, xml: &str, words: &str, rack: &str) -> Pipes {
    let mut engine = Pipes::open(&[
        "--config-file",
        &folder.write("own.xml", xml),
        "--dictionary-path",
        &folder.write("own.txt", words),
    ]);
    let position = json!({"board": board(&[]), "racks": [rack]});
    let started = engine.send(
        &json!({"cmd": "new_game", "game": "words", "players": [{}, {}], "position": position}),
    );
    assert_eq!(started["event"], "started", "{started}");
    engine
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let nested = format!("{}{}<Gameboard>", "<a>".repeat(100_000), "</a>".repeat(100_000));
    let mistakes = [
        (r#"left="5""#, r#"left="12""#),
        (r#"left="5""#, r#"left="15""#),
        (r#"width="5""#, r#"width="0""#),
        (r#"left="5""#, r#"lft="5""#),
        (r#"height="5""#, r#"height="5" type="four-word-bonus""#),
        (r#"height="5""#, r#"height="5" type="disabled""#),
        (r#"width="5""#, r#"width="2""#),
        (r#"name="ż""#, r#"name="a""#),
        (r#"name="ż""#, r#"name="schtsch""#),
        (r#"name="ż""#, r#"name="?""#),
        (r#"count="9""#, r#"count="5""#),
        (r#"count="9""#, r#"count="-1""#),
        (r#" value="5""#, ""),
        (r#" number-of-blanks="2""#, ""),
        ("<Letter name=\"a\"", "<Leter name=\"a\""),
        ("end-game-conditions", "sudden-death"),
        ("end-game-conditions", "start-field-required"),
        ("full-gameboard", "full-board"),
        ("\"yes\"", "\"maybe\""),
        ("<RuleParameter name=\"start-field-y-position\" value=\"7\"/>", ""),
        ("start-field-y-position", "start-field-x-position"),
        ("Gameboard>", "Rules>"),
        ("Sakreble-config", "html"),
        ("</Alphabet>", "e</Alphabet>"),
        ("</Rule>", "</Rules>"),
        ("</Sakreble-config>", ""),
        ("<Sakreble-config>", "<?xml version=\"1.0\" encoding=\"klingon\"?><Sakreble-config>"),
        ("<Sakreble-config>", "<!DOCTYPE a [<!ENTITY b SYSTEM \"other.xml\">]><Sakreble-config>"),
        ("<Gameboard>", &nested),
    ];
    let tell = |(good, bad): &(&str, &str)| {
        let error = Config::from_xml("own", sound().replace(good, bad).as_bytes()).unwrap_err();
        format!("{good} => {}\n  {error}\n", bad.chars().take(70).collect::<String>())
    };
    insta::assert_snapshot!(mistakes.iter().map(tell).collect::<String>());
}

#[test]
fn a_bad_config_stops_the_engine_with_its_file_and_line() {
    let folder = Folder::new();
    let path = folder.write("bad.xml", sound().replace('ż', "a"));
    let refused = run(&["--config-file", &path], "{\"cmd\":\"hello\"}");
    assert_eq!(
        (refused.code, refused.stderr),
        (Some(1), format!("croupier: {path}:4: the letter \"a\" is given twice\n"))
    );
}

#[test]
fn every_encoding_and_spelling_gives_the_same_config() {
    let declared = |label| format!("<?xml version=\"1.0\" encoding=\"{label}\"?>\n{}", sound());
    let latin2 = |text: String| {
        text.chars().map(|c| if c == 'ż' { 0xbf } else { c as u8 }).collect::<Vec<_>>()
    };
    let files = [
        format!("\u{feff}{}", sound().replace('\n', "\r\n")).into_bytes(),
        utf16(&declared("UTF-16")),
        utf16(&sound())[2..].to_vec(),
        sound().encode_utf16().flat_map(u16::to_be_bytes).collect(),
        latin2(declared("iso8859-2")),
        declared("iso8859-2").into(),
        sound().replace('ż', "z\u{307}").into(),
        sound().replace("conditions", "coditions").into(),
        sound().replace("<Rule ", "<Rules ").replace("</Rule>", "</Rules>").into(),
        sound()
            .replace("<Rules>", "")
            .replace("</Rules>", "")
            .replace("<Rule ", "<Rules ")
            .replace("</Rule>", "</Rules>")
            .into(),
        format!("<!DOCTYPE Sakreble-config SYSTEM \"sakreble.dtd\">{}", sound()).into(),
    ];
    let expected = Config::from_xml("own", sound().as_bytes()).unwrap();
    for file in files {
        assert_eq!(
            Config::from_xml("own", &file).as_ref(),
            Ok(&expected),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    assert_eq!(Config::from_xml("own", &latin2(sound())).unwrap_err().line, Some(4));
}

#[test]
fn a_region_keeps_what_it_leaves_out() {
    let regions = r#"<FieldRegion height="1"/><FieldRegion width="2" type="two-letter-bonus"/><FieldRegion left="4"/>
        <FieldRegion left="7" width="1" type="three-word-bonus"/><FieldRegion left="9" type="disabled"/>
        <FieldRegion left="11" type="two-word-bonus"/><FieldRegion top="1" type="three-letter-bonus"/>"#;
    let rules = open(&Folder::new(), &config_xml("a:20:1", 0, regions, &[]), "aa", "a")
        .send(&json!({"cmd": "rules"}));
    assert_eq!(
        list(&rules["fields"])[..3],
        ["dd..dd.T.#.D...", "###########t###", "###############"]
    );
}

#[test]
fn an_opening_begins_on_a_fixed_start_field_and_lies_anywhere_with_none() {
    let folder = Folder::new();
    let mut fixed = open(&folder, &sound(), "aż", "aż");
    assert_eq!(fixed.send(&place(6, 7, 'a', "aż"))["code"], "start_field");
    assert_eq!(fixed.send(&place(7, 7, 'd', "AZ\u{307}"))["event"], "placed");
    let mut free = open(&folder, &config_xml("a:9:1 ż:9:5", 0, "<FieldRegion/>", &[]), "aż", "aż");
    assert_eq!(free.send(&place(13, 14, 'a', "aż"))["event"], "placed");
}

#[test]
fn the_rack_size_and_its_bonus_can_be_set() {
    let xml = config_xml(
        "a:9:1",
        0,
        "<FieldRegion/>",
        &[("rack", &[("rack-size", "3"), ("all-tiles-bonus", "20")])],
    );
    let placed = open(&Folder::new(), &xml, "aaa", "aaa").send(&place(0, 0, 'a', "aaa"));
    assert_eq!(
        (&placed["steps"][0]["outcome"]["points"], &placed["state"]["bag"]),
        (&json!(23), &json!(0))
    );
    let mut engine = open(&Folder::new(), &xml, "aaa", "aaa");
    assert_eq!(
        engine.send(&json!({"cmd": "new_game", "game": "words", "players": [{}, {}, {}, {}]}))["code"],
        "invalid_players"
    );
}

#[test]
fn any_script_plays() {
    for (letters, listed, typed, laid) in [
        ("ש:9:1 ל:9:1 ו:9:1 ם:9:1", "שלום", "שלום", "שלום"),
        ("ο:9:1 δ:9:1 σ:9:1", "οδος", "ΟΔΟΣ", "οδοσ"),
        ("\u{1112}:9:1 \u{1161}:9:1 \u{11ab}:9:1", "한", "한", "\u{1112}\u{1161}\u{11ab}"),
        ("🂡:9:1 𐐨:9:1", "🂡𐐨", "🂡𐐀", "🂡𐐨"),
        ("A:9:1 B:9:1", "ab", "aB", "AB"),
    ] {
        let mut engine =
            open(&Folder::new(), &config_xml(letters, 0, "<FieldRegion/>", &[]), listed, typed);
        let placed = engine.send(&place(0, 0, 'a', typed));
        assert_eq!(
            placed["state"]["board"][0].as_str().unwrap().trim_end_matches('.'),
            laid,
            "{placed}"
        );
    }
}

#[test]
fn configs_and_lists_are_picked_by_name() {
    let folder = Folder::new();
    let (config, first, second) = (
        folder.write("a=b.xml", sound()),
        folder.write("first.txt", "aa"),
        folder.write("x", "żaż"),
    );
    let (named_config, named_list) = (format!("mine={config}"), format!("second={second}"));
    let mut engine = Pipes::open(&[
        "--config-file",
        &config,
        "--config-file",
        &named_config,
        "--dictionary-path",
        &first,
        "--dictionary-path",
        &named_list,
    ]);
    let offer = engine.send(&json!({"cmd": "hello"}))["games"]["words"].take();
    let built_in = ["standard", "small", "polish", "spanish", "catalan", "german", "french"];
    assert_eq!(offer["rules"], json!([&["a=b", "mine"][..], &built_in].concat()));
    assert_eq!(offer["lexicons"], json!(["first", "second", "english", "english_full"]));
    let state =
        engine.send(
            &json!({"cmd": "new_game", "game": "words", "rules": "mine", "lexicon": "second"}),
        )["state"]
            .take();
    assert_eq!((&state["rules"], &state["lexicon"]), (&json!("mine"), &json!("second")));
    let unfit = engine.send(
        &json!({"cmd": "new_game", "game": "words", "rules": "standard", "lexicon": "second"}),
    );
    assert_eq!(unfit["code"], "invalid_lexicon");
}

#[test]
fn a_large_rack_allows_few_blanks_so_that_every_search_ends() {
    let read = |rack, blanks| {
        let xml =
            config_xml("a:30:1", blanks, "<FieldRegion/>", &[("rack", &[("rack-size", rack)])]);
        croupier::words::Config::from_xml("own", xml.as_bytes()).err().map(|error| error.message)
    };
    assert_eq!([read("7", 1_000), read("15", 2)], [None, None]);
    assert!(read("8", 3).unwrap().ends_with("there are at most 2 blanks, not 3"));
}
