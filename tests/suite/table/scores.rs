//! Ranked games, and the file that keeps them.

use serde_json::{Value, json};

use crate::support::{Client, Folder, Pipes, list, parse, project_file, run_at};
use crate::words::config_xml;

/// Plays a ranked game with these fields of `new_game`, taking the first move on offer. Returns the
/// last reply.
fn play_ranked(engine: &mut Pipes, mut fields: Value) -> Value {
    (fields["cmd"], fields["ranked"]) = (json!("new_game"), json!(true));
    let started = engine.send(&fields);
    assert!(started["event"] == "started" && started.get("seed").is_none(), "{started}");
    finish(engine)
}

fn finish(engine: &mut Pipes) -> Value {
    loop {
        let first = engine.send(&json!({"cmd": "moves"}))["moves"][0]["move"].take();
        let reply = engine.send(&first);
        assert_eq!(reply.get("ranks").is_some(), reply["state"]["over"] == true);
        if reply["state"]["over"] == true {
            return reply;
        }
    }
}

fn scores(home: &Folder, flags: &[&str]) -> Value {
    let shown = run_at(home, &[&["scores", "--json"], flags].concat(), "");
    assert_eq!(shown.code, Some(0), "{}", shown.stderr);
    parse(&shown.stdout)
}

#[test]
fn a_ranked_game_keeps_its_secrets_until_it_is_over_and_then_its_result() {
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    let game = json!({"cmd": "new_game", "game": "words", "rules": "small", "ranked": true});
    engine.send(&game);
    for command in [
        json!({"cmd": "log"}),
        json!({"cmd": "state", "view": 1}),
        json!({"cmd": "hello", "view": 1}),
    ] {
        let reply = engine.send(&command);
        assert!(reply["code"] == "not_while_ranked" || command["cmd"] == "hello", "{reply}");
        assert_ne!(reply["state"]["viewer"], 1);
    }
    assert_eq!(
        finish(&mut engine)["ranks"],
        json!([{"seat": 0, "rank": 1, "stored": true, "reason": null}])
    );
    assert_eq!(engine.send(&json!({"cmd": "undo"}))["code"], "not_while_ranked");
    assert_eq!(
        engine.send(&json!({"cmd": "name_score", "seat": 1, "name": "x"}))["code"],
        "no_score"
    );
    let lines = engine.send(&json!({"cmd": "log", "view": 1}))["lines"].take();
    let loaded = engine.send(&json!({"cmd": "load", "lines": lines, "upto": 0}));
    assert_eq!((&loaded["state"]["ranked"], loaded.get("ranks")), (&json!(false), None));
    assert_eq!(list(&engine.send(&json!({"cmd": "high_scores"}))["entries"]).len(), 1);
}

#[test]
fn the_ten_best_are_kept_for_each_rule_set_and_every_game_counts_for_its_player() {
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    let (mut totals, mut wins) = (Vec::new(), 0);
    for _ in 0..14 {
        let last =
            play_ranked(&mut engine, json!({"players": [{"name": "Ada"}, {"bot": "random"}]}));
        let total = last["state"]["players"][0]["total"].as_i64().unwrap();
        let rank = 1 + totals.iter().filter(|&&earlier| earlier >= total).count();
        assert_eq!(
            last["ranks"],
            json!([{"seat": 0, "rank": Some(rank).filter(|&rank| rank <= 10), "stored": true, "reason": null}])
        );
        totals.push(total);
        wins += usize::from(list(&last["state"]["winners"]).contains(&json!(0)));
    }
    totals.sort_by(|a, b| b.cmp(a));
    let entries = engine.send(&json!({"cmd": "high_scores"}))["entries"].take();
    assert_eq!(
        list(&entries).iter().map(|entry| entry["total"].as_i64().unwrap()).collect::<Vec<_>>(),
        totals[..10]
    );
    assert_eq!(engine.send(&json!({"cmd": "high_scores", "rules": "yatzy"}))["entries"], json!([]));
    let ada = engine.send(&json!({"cmd": "players"}))["players"][0].take();
    assert_eq!(
        [&ada["games"], &ada["wins"], &ada["best"]],
        [&json!(14), &json!(wins), &json!(totals[0])]
    );
    assert!(
        (ada["mean"].as_f64().unwrap() - totals.iter().sum::<i64>() as f64 / 14.0).abs() < 0.006
    );
}

#[test]
fn help_bars_one_seat_in_one_game() {
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    let stored = |reply: Value| {
        list(&reply["ranks"]).iter().map(|rank| rank["stored"] == true).collect::<Vec<_>>()
    };
    for help in [&[json!({"cmd": "hint"})][..], &[json!({"cmd": "roll"}), json!({"cmd": "undo"})]] {
        engine.send(&json!({"cmd": "new_game", "ranked": true, "players": [{}, {}]}));
        help.iter().for_each(|command| drop(engine.send(command)));
        assert_eq!(stored(finish(&mut engine)), [false, true]);
    }
    assert_eq!(stored(play_ranked(&mut engine, json!({"players": [{}, {}]}))), [true, true]);
    assert_eq!(list(&scores(&home, &[])["entries"]).len(), 4);
}

#[test]
fn unranked_games_and_looking_create_no_file() {
    let home = Folder::new();
    let script = r#"{"cmd":"new_game","players":[{"bot":"greedy"}]}
        {"cmd":"new_game","ranked":true,"players":[{"bot":"greedy"}]}
        {"cmd":"high_scores"}
        {"cmd":"players"}"#;
    assert_eq!(run_at(&home, &[], script).quiet_events()[2]["entries"], json!([]));
    assert_eq!(scores(&home, &[]), json!({"entries": [], "players": []}));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn eight_processes_at_once_lose_no_game() {
    let home = Folder::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut engine = Pipes::at(&home, &[]);
                (0..5).for_each(|_| {
                    assert_eq!(play_ranked(&mut engine, json!({}))["ranks"][0]["stored"], true)
                });
            });
        }
    });
    assert_eq!(scores(&home, &[])["players"][0]["games"], 40);
}

#[test]
fn being_killed_at_any_moment_leaves_the_file_whole() {
    let home = Folder::new();
    let rows = Client::default().ok(json!({"cmd": "rules", "rules": "yatzy"}))["rows"].take();
    let moves: String = list(&rows)
        .iter()
        .map(|row| format!("{}\n", json!({"cmd": "score", "row": row["name"]})))
        .collect();
    let game = format!("{}\n{moves}", json!({"cmd": "new_game", "rules": "yatzy", "ranked": true}));
    let mut known = 0;
    for round in 0..40 {
        // These games take no thought, so the engine spends nearly all its time in the file.
        let mut engine = Pipes::at(&home, &[]);
        engine.write(game.repeat(50).as_bytes());
        engine.line();
        std::thread::sleep(std::time::Duration::from_micros(300 * round));
        engine.child.kill().unwrap();
        let confirmed =
            engine.rest().iter().filter(|line| line.contains(r#""stored":true"#)).count() as u64;
        let stored = scores(&home, &[])["players"][0]["games"].as_u64().unwrap_or(0);
        assert!(stored >= known + confirmed);
        known = stored;
    }
    assert!(known > 0);
    assert_eq!(
        play_ranked(&mut Pipes::at(&home, &[]), json!({"rules": "yatzy"}))["ranks"][0]["stored"],
        true
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone_and_the_game_still_ends() {
    let sound = std::fs::read(project_file("fixtures/scores/version-1.sqlite")).unwrap();
    let changed =
        |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    for (file, cause) in [
        (b"my notes".to_vec(), "damaged"),
        (b"x".to_vec(), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (changed(4096, &[0xff; 64]), "damaged"),
        (changed(68, b"else"), "another program's"),
        (changed(60, &[0, 0, 0, 3]), "version 3, from a newer Croupier"),
        (b"2\nAda\n0 0 0 2 15 1\n".to_vec(), ":1: the file has 1 players, not 2"),
        (b"1\nAda\n3 3 0 2 15 1 100\n".to_vec(), ":3: expected 3 scalps"),
    ] {
        let home = Folder::new();
        let path = home.write("mine", &file);
        let mut engine = Pipes::at(&home, &["--player-data-file", &path]);
        let rank = play_ranked(&mut engine, json!({}))["ranks"][0].take();
        assert!(
            rank["stored"] == false && rank["reason"].as_str().unwrap().contains(cause),
            "{rank}"
        );
        assert_eq!(engine.send(&json!({"cmd": "high_scores"}))["code"], "scores_unavailable");
        assert_eq!(run_at(&home, &["scores", "--player-data-file", &path], "").code, Some(1));
        assert_eq!(
            (std::fs::read(&path).unwrap(), home.path("scores.sqlite").exists()),
            (file, false)
        );
    }
}

#[test]
fn names_stay_text_in_sql_csv_and_tables() {
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    for name in ["'); DROP TABLE results;--", "=1+1", "a,\"b\"\u{1b}[2J"] {
        play_ranked(&mut engine, json!({}));
        let entries =
            engine.send(&json!({"cmd": "name_score", "seat": 0, "name": name}))["entries"].take();
        assert!(list(&entries).iter().any(|entry| entry["name"] == name));
    }
    for flags in [&["scores", "--csv"][..], &["scores", "--csv", "--players"]] {
        let csv = run_at(&home, flags, "").stdout;
        assert!(
            csv.contains("'=1+1,")
                && csv.contains(r#""a,""b""\u{1b}[2J","#)
                && csv.lines().count() == 4,
            "{csv}"
        );
    }
    assert!(!run_at(&home, &["scores"], "").stdout.contains('\u{1b}'));
}

#[test]
fn sakrebles_players_are_imported_once_and_their_ratings_go_on() {
    let (home, original) = (Folder::new(), crate::support::read("fixtures/words/players.txt"));
    let path = home.write("players", &original);
    let ratings = |flags: &[&str]| {
        let players = scores(&home, flags)["players"].take();
        list(&players).iter().map(|player| player["rating"].as_f64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(ratings(&["--player-data-file", &path]), [100.0, 135.0, 66.15]);

    // All tiles are alike, so whoever may lay the only word wins.
    let config = home
        .write("alike.xml", config_xml("a:30:1", 0, r#"<FieldRegion width="2" height="1"/>"#, &[]));
    let flags = [
        "--config-file",
        &config,
        "--dictionary-path",
        &home.write("list", "aa"),
        "--player-data-path",
        &path,
    ];
    let play = |winner, loser| {
        let players = json!([{"name": winner}, {"name": loser, "bot": "greedy", "min_len": 3}]);
        play_ranked(&mut Pipes::at(&home, &flags), json!({"game": "words", "players": players}));
    };
    play("Zofia", "Stary Robot");
    // The favourite won, so each records their own rating.
    assert_eq!(ratings(&[]), [100.0, 135.0, 66.15]);
    play("Stary Robot", "Zofia");
    // 14 scalps of 66.15 and one of 185; 13 of 135 and one of 16.15.
    assert_eq!(ratings(&[])[1..3], [74.08, 126.51]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), original);
}

#[test]
fn the_kept_database_opens_whole_and_takes_more_games() {
    let home = Folder::new();
    home.write(
        "scores.sqlite",
        std::fs::read(project_file("fixtures/scores/version-1.sqlite")).unwrap(),
    );
    insta::assert_snapshot!(run_at(&home, &["scores"], "").stdout);
    play_ranked(&mut Pipes::at(&home, &[]), json!({"players": [{"name": "Ada"}]}));
    assert_eq!(scores(&home, &["--rules", "kiriki"])["players"][0]["games"], 3);
}

/// Each player's name, games and best total.
fn records(home: &Folder, flags: &[&str]) -> Value {
    let players = scores(home, flags)["players"].take();
    list(&players).iter().map(|own| json!([own["name"], own["games"], own["best"]])).collect()
}

#[test]
fn the_spellings_of_a_name_are_one_player_and_a_new_name_takes_its_game_along() {
    let home = Folder::new();
    let mut engine = Pipes::at(&home, &[]);
    let mut totals = Vec::new();
    for name in ["Zoë B", "Zoe\u{308} B", " Zoë\u{a0} B ", "\u{feff}Zoë B"] {
        let last = play_ranked(&mut engine, json!({"players": [{"name": name}]}));
        assert_eq!(last["state"]["players"][0]["name"], name);
        totals.push(last["state"]["players"][0]["total"].as_i64());
    }
    assert_eq!(records(&home, &[]), json!([["Zoë B", 4, totals.iter().max()]]));
    for name in ["Bo", "Ada "] {
        engine.send(&json!({"cmd": "name_score", "seat": 0, "name": name}));
    }
    assert_eq!(
        records(&home, &[]),
        json!([["Ada", 1, totals[3]], ["Zoë B", 3, totals[..3].iter().max()]])
    );
}

/// The kept database, as its release would have left it after `changes`.
fn released_database(home: &Folder, changes: &str) -> String {
    let kept = std::fs::read(project_file("fixtures/scores/version-1.sqlite")).unwrap();
    let path = home.write("scores.sqlite", kept);
    rusqlite::Connection::open(&path).unwrap().execute_batch(changes).unwrap();
    path
}

#[test]
fn the_spellings_in_a_released_database_pool_their_games_and_scalps() {
    let home = Folder::new();
    released_database(
        &home,
        "INSERT INTO games (id, game, rules, seed) VALUES (101, 'words', 'own', 1), (102, 'words', 'own', 2);
         INSERT INTO results VALUES (101, 0, 'Zoë ', 0, 300, 1, 150), (102, 0, 'Zoe\u{308}', 0, 101, 0, 50);
         INSERT INTO imported_players VALUES ('Zoë', NULL, NULL, NULL), ('Zoe\u{308}', 3, 5, 30);
         WITH RECURSIVE five (n) AS (SELECT 0 UNION SELECT n + 1 FROM five WHERE n < 4)
         INSERT INTO imported_scalps
         SELECT 'Zoë', n, 200 FROM five UNION SELECT 'Zoe\u{308}', n, 120 FROM five;",
    );
    let shown = scores(&home, &["--rules", "own"]);
    assert_eq!(list(&shown["entries"]).len(), 2);
    let handicap = json!({"min_len": 3, "max_len": 5, "profitability": 30});
    assert_eq!(
        shown["players"],
        json!([{
            "name": "Zoë", "computer": false, "game": "words", "rules": "own", "games": 2, "wins": 1,
            "mean": 200.5, "best": 300, "rating": 150.0, "handicap": handicap,
        }])
    );
}

#[test]
#[cfg(unix)]
fn a_released_database_that_cannot_be_written_is_read_as_it_is() {
    let (free, locked) = (Folder::new(), Folder::new());
    released_database(&free, "");
    let path = released_database(&locked, "");
    // This keeps even root from writing, since SQLite cannot make its journal.
    std::os::unix::fs::symlink("nowhere/journal", format!("{path}-journal")).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    assert_eq!(scores(&locked, &[]), scores(&free, &[]));
    assert_eq!(std::fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_player_file_in_a_windows_encoding_needs_its_flag() {
    let file = |name: &[u8]| [b"1\r\n", name, b"\r\n1 1 0 2 15 1 150,5\r\n"].concat();
    for (bytes, encoding, name, code) in [
        (&b"Sta\x9c"[..], "windows-1250", "Staś", 1),
        (b"\x8aime", "windows-1252", "Šime", 1),
        // In ISO-8859-2 these are letters too, so there is only a warning.
        (b"W\xb9sik", "windows-1250", "Wąsik", 0),
        (b"S\xf8ren", "windows-1252", "Søren", 0),
    ] {
        let (home, other) = (Folder::new(), Folder::new());
        let path = home.write("players", file(bytes));
        let unflagged = run_at(&other, &["scores", "--player-data-file", &path], "");
        assert!(unflagged.stderr.contains("--player-data-encoding"), "{name}");
        assert_eq!((unflagged.code, other.path("scores.sqlite").exists()), (Some(code), code == 0));
        let flags = ["--player-data-file", &path, "--player-data-encoding", encoding];
        assert_eq!(records(&home, &flags), json!([[name, 0, null]]));
    }
    let home = Folder::new();
    let usual = run_at(
        &home,
        &["scores", "--player-data-file", &home.write("players", file(b"W\xb1sik"))],
        "",
    );
    assert!(usual.stdout.contains("Wąsik") && usual.stderr.is_empty());
}
