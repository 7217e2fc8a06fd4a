//! GCG records as they really come: with slips, gaps and notes.

use serde_json::{Value, json};

use super::{start, totals};
use crate::support::{Client, Folder, list, parse, parse_lines, read, run};

const PLAYERS: &str = "#player1 ana Ana\n#player2 bo Bo\n";

fn fixture(name: &str) -> String {
    read(&format!("fixtures/words/{name}.gcg"))
}

/// The last state, and what is said on stderr.
fn replay(flags: &[&str], file: &str) -> (Value, String) {
    let replayed = run(&[&["replay", "--lenient", "-"], flags].concat(), file);
    assert_eq!(replayed.code, Some(0), "{}\n{file}", replayed.stderr);
    (replayed.events().pop().unwrap()["state"].take(), replayed.stderr)
}

fn convert(file: &str) -> String {
    let converted = run(&["convert", "-"], file);
    assert_eq!(converted.code, Some(0), "{}", converted.stderr);
    converted.stdout
}

/// Returns the state, which must be the same in the record, in its log, and back in GCG.
fn state_in_each_form(record: &str) -> Value {
    let (state, log) = (replay(&[], record).0, convert(record));
    let loaded = Client::default().ok(json!({"cmd": "load", "lines": parse_lines(&log)}));
    for other in [&loaded["state"], &replay(&[], &convert(&log)).0] {
        assert_eq!(totals(other), totals(&state), "{record}");
        for field in ["board", "blanks", "over", "winners", "result_unknown"] {
            assert_eq!(other[field], state[field], "{field} of\n{record}");
        }
    }
    state
}

#[test]
fn an_ending_for_one_side_is_completed_or_its_result_is_not_known() {
    let record = fixture("one-rack-penalty");
    let state = state_in_each_form(&record);
    assert_eq!((totals(&state), &state["winners"]), (vec![-8, -25], &json!([0])));

    for unknown in [record.replace("EFGHIJK", "EF"), record.replace("K - ", "K -JK ")] {
        let state = state_in_each_form(&unknown);
        assert_eq!((&state["winners"], &state["result_unknown"]), (&json!([]), &json!(true)));
        assert!(replay(&[], &convert(&unknown)).1.contains("the result is not known"));
        assert!(run(&["print", "-"], &unknown).stdout.contains("result is not known"));
        assert_eq!(totals(&state_in_each_form(&(unknown + "#rack2 EFGHIAA\n"))), [-8, -14]);
    }
}

#[test]
fn a_game_for_two_ends_in_one_line_with_twice_the_rack() {
    let mut client = start(json!({"seed": 1, "players": [{"bot": "greedy"}, {"bot": "greedy"}]}));
    let record = convert(&client.log().iter().map(|line| format!("{line}\n")).collect::<String>());
    let players = list(&client.state["players"]);
    let out = players.iter().position(|player| player["rack_size"] == 0).unwrap();
    let gain = players[out]["rack_points"].as_i64().unwrap();
    let total = totals(&client.state)[out] + gain;
    let (moves, ending) = record.trim_end().rsplit_once('\n').unwrap();
    assert!(!moves.contains('(') && ending.contains(":  ("), "{record}");
    assert!(ending.ends_with(&format!(") +{} {total}", 2 * gain)), "{record}");

    // Only the loser's line, or only half of the winner's.
    let tiles = ending.split(['(', ')']).nth(1).unwrap();
    let (loser, lost) = (2 - out, totals(&client.state)[1 - out]);
    let loss = format!("{moves}\n>Computer_{loser}: {tiles} ({tiles}) -{gain} {lost}");
    assert_eq!(totals(&replay(&[], &loss).0), totals(&client.state));
    let half = format!("{moves}\n>Computer_{}: ({tiles}) +{gain} {}", out + 1, total - gain);
    assert!(replay(&[], &half).1.contains("gained only once"));
}

#[test]
fn a_game_for_two_has_one_last_rack_or_a_penalty_for_each() {
    let mut client = start(json!({"seed": 1, "players": [{}, {}]}));
    let mut after_passes = |count| {
        (0..count).for_each(|_| drop(client.cmd("pass")));
        convert(&client.log().iter().map(|line| format!("{line}\n")).collect::<String>())
    };
    let (open, over) = (after_passes(0), after_passes(6));
    assert!(open.contains("\n#rack1 ") && !open.contains("#rack2"), "{open}");
    assert!(over.matches("\n >Player_").count() == 2 && !over.contains("#rack"), "{over}");
}

#[test]
fn a_partial_rack_is_not_graded_and_no_tile_is_made_up() {
    let record = fixture("partial-racks");
    let log = convert(&record);
    assert_eq!(parse_lines(&log)[3]["move"], json!({"cmd": "exchange"}));
    let exchanged = run(&["replay", "--view", "0", "-"], &record).events().pop().unwrap();
    assert_eq!(exchanged["steps"][0]["move"], json!({"cmd": "exchange"}));
    assert_eq!(exchanged["steps"][0]["outcome"], json!({"count": 3}));

    let whole = record.replace("CAT 8G", "ACDEIRT 8G").replace(": -3", ": DEIRSXY -3");
    for (file, graded) in [(&record, 0), (&log, 0), (&whole, 1)] {
        let game = parse(&run(&["review", "--json", "-"], file).stdout)["games"][0].take();
        assert_eq!(
            (list(&game["decisions"]).len(), list(&game["ungraded"]).len()),
            (graded, 3 - graded)
        );
        assert_eq!(list(&game["ungraded"]).last().unwrap()["move_text"], "exchange 3");
    }
    let old = run(&["review", "-"], read("fixtures/logs/words-from-gcg.jsonl")).stdout;
    assert!(old.contains("exchange 3") && !old.contains("exchange ACD"), "{old}");
}

#[test]
fn the_list_that_a_record_names_is_used_or_missed() {
    let (folder, record) = (Folder::new(), fixture("partial-racks"));
    let (other, own) = (folder.write("other", "dog"), folder.write("nwl2023.txt", "cat\ncats"));
    let flags = ["--dictionary-path", &other, "--dictionary-path", &own];
    for file in [&record, &convert(&record)] {
        let (state, said) = replay(&flags, file);
        assert_eq!((&state["lexicon"], said.as_str()), (&json!("nwl2023"), ""));
        for command in ["replay", "review"] {
            let said = run(&[command, "-"], file).stderr;
            assert!(said.contains("\"NWL2023\"") && said.contains("english"), "{said}");
        }
    }
    let chosen = run(&[&["review", "--lexicon", "other", "-"], &flags[..]].concat(), &record);
    assert!(chosen.stderr.contains("\"other\" is used instead"), "{}", chosen.stderr);
}

#[test]
fn a_game_or_board_that_is_not_played_is_named() {
    let said = |pragma, play| run(&["replay", "-"], format!("{PLAYERS}{pragma}\n{play}")).stderr;
    let cat = ">ana: CAT 8G CAT +10 10";
    assert_eq!(said("#game-type classic\n#board-layout CrosswordGame", cat), "");
    assert!(said("#game-type wordsmog", cat).contains("#game-type wordsmog is not played"));
    let refused = said("#board-layout SuperCrosswordGame", ">ana: CAT 11K CAT +10 10");
    assert!(refused.contains("#board-layout SuperCrosswordGame is not played"), "{refused}");
}

#[test]
fn nicknames_titles_and_notes_come_back_from_a_log() {
    let record = "#character-encoding UTF-8\n#player1 a.k. Ana K\n#player2 bo Bo\n\
        #title The final\n#id club 7\n#lexicon NWL2023\n\
        >a.k.: ACT 8G CAT +11 11\n#note Two\nlines, and\n> a quote: this\n\
        >a.k.:  (challenge) +5 17\n#note After the bonus\n\
        >bo:  -3 +0 0\n#incomplete\n";
    let log = convert(record);
    assert_eq!(parse_lines(&log)[0]["format"], 2);
    assert_eq!(convert(&log), record);

    let edited = log.replace("lines, and", ">bo: - +0 0").replace("id club 7", "player3 cy Cy");
    assert_eq!(replay(&[], &convert(&edited)).0, replay(&[], record).0);

    let plain = convert("#player1 Ana Ana\n#player2 Bo Bo\n>Ana: CAT 8G CAT +10 10\n");
    assert_eq!(parse_lines(&plain)[0]["format"], 1);
}

#[test]
fn a_wrong_score_is_told_and_counts_as_recorded() {
    let record = fixture("misscored");
    for command in ["review", "convert", "print"] {
        let done = run(&[command, "-"], &record);
        assert_eq!(done.code, Some(0));
        assert!(done.stderr.starts_with("-:4: warning: points: expected 10, found 11"));
    }
    assert_eq!(run(&["replay", "-"], &record).code, Some(1));
    assert_eq!(totals(&state_in_each_form(&record)), [14, 6]);
}

#[test]
fn other_slips_are_read_past() {
    let cat = ">ana: ACDEIRT 8G CAT +10 10";
    let slips = [
        (">ana: CAT 8G CAT +10 20\n>bo: - +0 0\n>ana: S 8G ...S +6 26", "found 20", [26, 0]),
        (">ana: CAT 8G CAT +12 12\n>ana: CAT -- -12 0", "found 12", [0, 0]),
        (">ana: CAT 8G CAT +10", "the total is missing", [10, 0]),
        ("ana: CAT 8G CAT +10 10", "read as a move", [10, 0]),
        (">Ana: CAT 8G CAT +10 10\n>boo: S 8G ...S +6 6", "taken for player 2", [10, 6]),
        (">ana: ACDEIR? 8G CAT +8 8", "read as CAt", [8, 0]),
        (">ana: ACDEIRT 8G cat +10 10", "read as CAT", [10, 0]),
        (">ana: ACDEIRS 8G CAT +10 10", "the rack is taken as not known", [10, 0]),
        (">ana: ACDEIRTT 8G CAT +10 10", "the rack is taken as not known", [10, 0]),
        (&format!("{cat}\n>ana: S 8G ...S +6 16"), "player 2 is taken to have passed", [16, 0]),
        (&format!("{cat}\nwell played\n>bo: \u{2013} +0 0"), "left out", [10, 0]),
    ];
    for (lines, told, expected) in slips {
        let record = format!("{PLAYERS}{lines}\n");
        assert_eq!(totals(&state_in_each_form(&record)), expected, "{lines}");
        assert!(replay(&[], &record).1.contains(told), "{lines}");
        assert_eq!(run(&["replay", "-"], &record).code, Some(1), "{lines}");
    }
    let titled = format!("Club night\n#player2 bo Bo\n#player1 ana Ana\n{cat}");
    assert_eq!(run(&["replay", "-"], &titled).code, Some(0));
    assert_eq!(replay(&[], &titled).0, replay(&[], &format!("{PLAYERS}{cat}")).0);
}

#[test]
fn players_of_one_nickname_take_turns() {
    assert_eq!(run(&["replay", "-"], fixture("same-nicknames")).stderr, "");
    assert_eq!(totals(&state_in_each_form(&fixture("same-nicknames"))), [10, 6]);
    let more = ">bot: EFGHIJS -- -6 0\n>bot: (time) -10 0\n";
    assert_eq!(totals(&state_in_each_form(&(fixture("same-nicknames") + more))), [0, 0]);
    let ended = fixture("one-rack-penalty").replace("ana", "bo");
    assert_eq!(totals(&state_in_each_form(&ended)), [-8, -25]);
}
