//! Tiles of several letters, and marks that fold.

use std::collections::{BTreeMap, BTreeSet};

use croupier::words::{Config, Direction, Kit, Move, Setup, Square, WordGame, WordList};
use serde_json::{Value, json};

use super::{assert_log_loads, board, config_xml, gcg, notated, totals, with_words};
use crate::support::{Client, Folder, list, parse, run};

fn at(words: &str, rules: &str, rack: &str) -> Client {
    let mut client = with_words(words);
    let position = json!({"board": board(&[]), "racks": [rack]});
    client.ok(json!({"cmd": "new_game", "game": "words", "rules": rules, "position": position, "players": [{}, {}], "seed": 1}));
    client
}

#[test]
fn each_language_has_its_usual_set() {
    for (rules, letters, tiles, points) in [
        ("spanish", 28, 100, 192),
        ("catalan", 26, 100, 189),
        ("german", 29, 102, 202),
        ("french", 26, 102, 197),
    ] {
        let set = Client::default().ok(json!({"cmd": "rules", "game": "words", "rules": rules}));
        let sum = |of: fn(u64, u64) -> u64| -> u64 {
            list(&set["letters"])
                .iter()
                .map(|own| of(own["count"].as_u64().unwrap(), own["value"].as_u64().unwrap()))
                .sum()
        };
        assert_eq!(
            (
                list(&set["letters"]).len(),
                sum(|count, _| count) + 2,
                sum(|count, value| count * value)
            ),
            (letters, tiles, points),
            "{rules}"
        );
        let started =
            Client::default().ok(json!({"cmd": "new_game", "game": "words", "rules": rules}));
        assert!(started["warning"].as_str().unwrap().contains("its words are English"));
    }
}

#[test]
fn a_list_is_read_in_the_tiles_of_its_language() {
    let folder = Folder::new();
    for (rules, given, read) in [
        ("french", "été école garçon cœur maison Noël", "coeur ecole ete garcon maison"),
        ("french", "ÉTÉ CŒUR E\u{301}COLE", "coeur ecole ete"),
        ("german", "straße bär bar café", "bar bär cafe strasse"),
        (
            "spanish",
            "chico cuña llave luz perro pingüino kilo [c]he",
            "[c]he cuña chico luz llave perro pinguino",
        ),
        ("catalan", "col·la coŀlegi any qüestió força", "any col·la col·legi força questio"),
    ] {
        let file = folder.write("list.txt", given.replace(' ', "\n"));
        let exported = run(&["lexicon", "export", "--rules", rules, &file], "").stdout;
        assert_eq!(Vec::from_iter(exported.lines()).join(" "), read);
        let again = run(
            &["lexicon", "export", "--rules", rules, &folder.write("again.txt", &exported)],
            "",
        );
        assert_eq!(again.stdout, exported);
    }
}

#[test]
fn a_digraph_is_one_tile_in_moves_state_log_and_record() {
    let mut client = at("chico\nchicos\nllora", "spanish", "[CH]cho?i");
    assert_eq!(client.state["rack"], "c[ch]hio?");
    let tiles = json!([{"x": 7, "y": 7, "letter": "c"}, {"x": 8, "y": 7, "letter": "h"}]);
    let apart = client.refused(json!({"cmd": "place", "tiles": tiles}), "unknown_word");
    assert!(apart["message"].as_str().unwrap().ends_with("[c]h"));
    for mut play in [
        super::place(7, 7, 'a', "chico"),
        super::place(7, 7, 'a', "[ch]ícO"),
        notated("8H CHICO"),
        notated("8H [CH]ICO"),
    ] {
        play["preview"] = json!(true);
        let preview = client.ok(play);
        assert_eq!(
            [&preview["move"]["word"], &preview["notation"], &preview["points"]],
            [&json!("[ch]ico"), &json!("8H [CH]ICO"), &json!(20)]
        );
    }
    assert_eq!(client.ok(notated("8H chICO"))["steps"][0]["move"]["blanks"], json!([0]));
    assert_eq!(client.state["board"][7], ".......[ch]ico....");
    let taken = client.refused(notated("H8 AS"), "field_occupied");
    assert!(taken["message"].as_str().unwrap().ends_with("\"ch\""));
    assert_eq!(assert_log_loads(&mut client)[0]["format"], 2);
    let record = gcg(&mut client);
    assert!(record.contains("C[CH]HIO? 8H [ch]ICO +10 10"), "{record}");
    assert_eq!(
        client.state["board"].clone(),
        client.ok(json!({"cmd": "load", "text": record}))["state"]["board"]
    );
    assert_eq!(at("any", "catalan", "nyQUl·ll").state["rack"], "l[l·l][ny][qu]");
}

#[test]
fn a_wrong_letter_or_fold_is_refused_with_its_line() {
    for (letters, fold, cause) in [
        ("ch:1:1 CH:1:1", "", "given twice"),
        ("ch:1:1 [:1:1", "", "has a bracket"),
        ("abcde:1:1", "", "1 to 4 characters"),
        ("é:1:1", r#"<Fold from="É" to="a"/>"#, "is a letter"),
        ("b:1:1", r#"<Fold from="é" to="e"/>"#, "not to \"e\""),
        ("b:1:1", r#"<Fold from="k" to="b"/>"#, "has no mark"),
        ("b:1:1", r#"<Fold from="é" to="b"/><Fold from="É" to="a"/>"#, "has a fold already"),
    ] {
        let xml = config_xml(&format!("a:20:1 {letters}"), 0, "<FieldRegion/>", &[])
            .replace("</Alphabet>", &format!("{fold}</Alphabet>"));
        let error = Config::from_xml("own", xml.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause) && error.starts_with("line "), "{error}");
    }
}

/// Made-up words of two to four tiles, many of them digraphs.
fn made_up_words(digraphs: [&str; 3]) -> Vec<String> {
    let consonants = ["", "c", "l", "n", "r", "s", "t"].into_iter().chain(digraphs);
    let syllables: Vec<_> = consonants
        .flat_map(|first| "aeiou".chars().map(move |vowel| format!("{first}{vowel}")))
        .collect();
    let pairs =
        syllables.iter().flat_map(|one| syllables.iter().map(move |other| format!("{one}{other}")));
    syllables.iter().cloned().chain(pairs.step_by(23)).collect()
}

fn split(row: &str) -> Vec<&str> {
    let starts = row
        .char_indices()
        .filter(|&(at, _)| row[..at].rfind('[') <= row[..at].rfind(']'))
        .map(|(at, _)| at);
    let starts: Vec<_> = starts.chain([row.len()]).collect();
    starts.windows(2).map(|pair| &row[pair[0]..pair[1]]).collect()
}

/// Each play by its new tiles, from asking the checker about every word on every square.
#[test]
#[ignore = "slow, so only CI runs it"]
fn the_generator_agrees_with_brute_force_in_100_spanish_and_100_catalan_positions() {
    for (rules, digraphs) in [("spanish", ["ch", "ll", "rr"]), ("catalan", ["l·l", "ny", "qu"])] {
        let words = made_up_words(digraphs);
        let kit = Kit::new(
            Config::built_in(rules).unwrap(),
            &WordList::new("own", words.join("\n").into()),
        )
        .unwrap();
        let (mut games, mut laid_digraphs) = (
            (0..).map(|seed| WordGame::new(Setup::new(kit.clone(), seed)).unwrap()),
            BTreeSet::new(),
        );
        let mut game = games.next().unwrap();
        for _ in 0..100 {
            let view = game.view().unwrap();
            let (rows, blanks) =
                (view.board(), kit.config().letters(view.rack()).matches('?').count());
            let board: Vec<_> = rows.iter().map(|row| split(row)).collect();
            let new_tiles = |placement: &croupier::words::Placement| -> Vec<_> {
                let (start, word) = (placement.start(), kit.config().word(placement));
                let (dx, dy) =
                    if placement.direction() == Direction::Across { (1, 0) } else { (0, 1) };
                let tile = |(at, letter): (usize, &str)| {
                    (
                        start.x() + dx * at,
                        start.y() + dy * at,
                        letter.to_owned(),
                        placement.blanks().any(|own| own == at),
                    )
                };
                split(&word)
                    .into_iter()
                    .enumerate()
                    .map(tile)
                    .filter(|tile| board[tile.1][tile.0] == ".")
                    .collect()
            };
            let mut expected = BTreeMap::new();
            let starts = (0..225).flat_map(|at| {
                [Direction::Across, Direction::Down]
                    .map(|way| (Square::new(at % 15, at / 15).unwrap(), way))
            });
            for ((start, way), word) in
                starts.flat_map(|start| words.iter().map(move |word| (start, word)))
            {
                for mask in (0..16_u32).filter(|mask| mask.count_ones() as usize <= blanks) {
                    let offsets: Vec<_> = (0..4).filter(|bit| mask >> bit & 1 == 1).collect();
                    let Ok(placement) = view.placement(start, way, word, &offsets) else {
                        continue;
                    };
                    match game.preview(&placement) {
                        Ok(score) => drop(expected.insert(new_tiles(&placement), score.points)),
                        Err(croupier::words::Refusal::MissingTiles { .. }) => {}
                        Err(_) => break,
                    }
                }
            }
            let plays = view.best_plays(usize::MAX);
            assert_eq!(
                BTreeMap::from_iter(
                    plays.iter().map(|play| (new_tiles(&play.placement), play.points))
                ),
                expected
            );
            assert_eq!(plays.len(), expected.len());
            laid_digraphs.extend(
                expected
                    .into_keys()
                    .flatten()
                    .filter(|tile| tile.2.starts_with('['))
                    .map(|tile| (tile.2, tile.3)),
            );
            match plays.first() {
                Some(best)
                    if game.play(Move::Place(best.placement)).is_ok() && game.end().is_none() => {}
                _ => game = games.next().unwrap(),
            }
        }
        assert_eq!(laid_digraphs.len(), 6, "{laid_digraphs:?}");
    }
}

#[test]
fn computers_play_whole_games_that_replay_as_logs_and_records() {
    let folder = Folder::new();
    for (rules, digraphs) in [("spanish", ["ch", "ll", "rr"]), ("catalan", ["l·l", "ny", "qu"])] {
        let words = made_up_words(digraphs).join("\n");
        let mut client = with_words(&words);
        client.ok(json!({"cmd": "new_game", "game": "words", "rules": rules, "seed": 1, "players": [{"bot": "static"}, {"bot": "greedy"}]}));
        assert_log_loads(&mut client);
        let flags =
            ["--dictionary-path", &folder.write("own.txt", words), "replay", "--check-words", "-"];
        let last: Value = parse(run(&flags, gcg(&mut client)).stdout.lines().last().unwrap());
        assert_eq!(
            (&last["state"]["board"], totals(&last["state"])),
            (&client.state["board"], totals(&client.state))
        );
        assert!(client.state["board"].to_string().contains(&format!("[{}]", digraphs[0])));
    }
}
