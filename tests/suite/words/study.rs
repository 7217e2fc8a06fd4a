//! Judging words, anagrams, patterns and hooks.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::with_words;
use crate::properties::cases;
use crate::support::{Client, list, parse, run};

fn found(client: &mut Client, mut query: Value) -> Vec<String> {
    query["cmd"] = json!("words");
    list(&client.ok(query)["words"])
        .iter()
        .map(|own| own["word"].as_str().unwrap().into())
        .collect()
}

fn fits(pattern: &[u8], word: &[u8]) -> bool {
    match (pattern, word) {
        ([b'*', rest @ ..], _) => (0..=word.len()).any(|taken| fits(rest, &word[taken..])),
        ([own, rest @ ..], [letter, later @ ..]) => {
            [b'?', *letter].contains(own) && fits(rest, later)
        }
        _ => pattern.is_empty() && word.is_empty(),
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn each_search_finds_what_reading_the_whole_list_does(
        words in prop::collection::btree_set("[abc]{2,4}", 5..60),
        pattern in "[abc?*]{1,5}",
        tiles in "[abc?]{2,4}",
    ) {
        let mut client = with_words(&Vec::from_iter(words.iter().cloned()).join("\n"));
        let those = |wanted: &dyn Fn(&str) -> bool| Vec::from_iter(words.iter().filter(|own| wanted(own)).cloned());
        prop_assert_eq!(found(&mut client, json!({"pattern": pattern})), those(&|word| fits(pattern.as_bytes(), word.as_bytes())));
        let is_anagram = |word: &str| {
            word.len() == tiles.len() && "abc".chars().all(|own| tiles.matches(own).count() <= word.matches(own).count())
        };
        prop_assert_eq!(found(&mut client, json!({"anagram": tiles})), those(&is_anagram));
        for own in list(&client.ok(json!({"cmd": "words", "check": "a ab bca"}))["words"]) {
            let word = own["word"].as_str().unwrap();
            let hooks = |join: fn(char, &str) -> String| String::from_iter("abc".chars().filter(|&hook| words.contains(&join(hook, word))));
            let (front, back) = (hooks(|hook, word| format!("{hook}{word}")), hooks(|hook, word| format!("{word}{hook}")));
            prop_assert_eq!(own, &json!({"word": word, "valid": words.contains(word), "front_hooks": front, "back_hooks": back}));
        }
    }
}

#[test]
fn a_play_stands_only_if_the_list_has_all_its_words() {
    let mut client = Client::default();
    for (check, stands) in
        [(json!(["QI", "cat"]), true), (json!("qi, qj"), false), (json!("a".repeat(40)), false)]
    {
        assert_eq!(client.ok(json!({"cmd": "words", "check": check}))["valid"], stands);
    }
    let first = client.ok(json!({"cmd": "words", "pattern": "??", "top": 2}));
    assert_eq!((list(&first["words"]).len(), &first["count"]), (2, &json!(124)));
    client.refused(json!({"cmd": "words", "check": "c4t"}), "unknown_letter");
    client.refused(json!({"cmd": "words", "pattern": "?".repeat(16)}), "off_board");
    client.refused(json!({"cmd": "words", "anagram": "a", "lexicon": "none"}), "unknown_lexicon");
    for wrong in [
        json!({"cmd": "words"}),
        json!({"cmd": "words", "check": []}),
        json!({"cmd": "words", "check": "a", "pattern": "a"}),
    ] {
        assert_eq!(parse(&client.engine.answer(&wrong.to_string()))["event"], "error");
    }
}

#[test]
fn a_table_lends_its_config_and_its_list() {
    let mut client = with_words("chico\nchicos\ncoche");
    assert_eq!(found(&mut client, json!({"pattern": "?ico"})), [""; 0]);
    client.ok(json!({"cmd": "new_game", "game": "words", "rules": "spanish"}));
    assert_eq!(found(&mut client, json!({"pattern": "?ico"})), ["[ch]ico"]);
    assert_eq!(found(&mut client, json!({"anagram": "o?[ch]c"})), ["co[ch]e", "[ch]ico"]);
    assert_eq!(found(&mut client, json!({"pattern": "??ico", "rules": "standard"})), ["chico"]);
}

#[test]
fn the_shell_judges_by_its_exit_code() {
    let (stands, comes_off) = (run(&["words", "qat", "QI"], ""), run(&["words", "qi", "qj"], ""));
    assert_eq!((stands.code, stands.stdout.lines().next()), (Some(0), Some("QAT  s")));
    assert!(
        comes_off.code == Some(1) && comes_off.stdout.ends_with("The play comes off in english.\n")
    );
    assert_eq!(
        parse(&run(&["words", "--anagram", "taq?", "--json"], "").stdout)["words"][0]["word"],
        "qats"
    );
    assert_eq!(run(&["words", "qi", "--pattern", "q?"], "").code, Some(2));
}
