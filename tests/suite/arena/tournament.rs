//! Rankings, disqualification, late entries and the forms of a report.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::programs::{FIRST_ROW, program, script};
use super::{croupier, logs_in, number, report};
use crate::support::{Folder, LOG_SCHEMA, assert_valid, list, parse, parse_lines, run};

fn by_name<'a>(report: &'a Value, name: &str) -> &'a Value {
    list(&report["players"]).iter().find(|player| player["name"] == name).unwrap()
}

fn path(folder: &Folder, name: &str) -> String {
    folder.path(name).to_str().unwrap().into()
}

/// A folder of bots that each note every game that they play.
fn class(names: &[&str]) -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("bots")).unwrap();
    names.iter().for_each(|name| hand_in(&folder, name, ""));
    folder
}

fn hand_in(folder: &Folder, name: &str, more: &str) {
    let note = format!(r#"case $event in *'"turn":1,'*) echo {name} >> ../played;; esac"#);
    let code = format!("while read -r event; do {note}; {more}\nANSWER; done");
    folder.write(&format!("bots/{name}.sh"), script(&code));
}

/// Returns the report, and how many games each bot played for it.
fn play(folder: &Folder, flags: &str) -> (Value, Value) {
    let played = folder.write("played", "");
    let more = [&*path(folder, "bots"), "--log-dir", &path(folder, "logs")];
    let report = report(&format!("match --seed 1 --move-timeout 60 {flags} --players-from"), &more);
    let mut counts = BTreeMap::new();
    for name in std::fs::read_to_string(played).unwrap().lines() {
        *counts.entry(name.to_string()).or_insert(0) += 1;
    }
    (report, json!(counts))
}

#[test]
fn ranks_follow_strength_and_pairs_add_up_to_each_players_wins() {
    let players = "--player C=easy --player A=optimal --player D=greedy --player B=medium";
    let played = report(&format!("match {players} --games-per-pair 60 --seed 1"), &[]);
    assert_eq!(
        ["A", "B", "C", "D"].map(|name| number(&by_name(&played, name)["rank"])),
        [1., 2., 3., 4.]
    );
    assert_eq!(
        (&played["players"][0]["player"], list(&played["pairs"]).len()),
        (&json!("easy"), 6)
    );
    for player in list(&played["players"]) {
        let wins = |pair: &Value| {
            let side = list(&pair["players"]).iter().position(|name| *name == player["name"])?;
            Some(number(&pair["games"]) * (side as f64 - number(&pair["win_rate"])).abs())
        };
        let wins: f64 = list(&played["pairs"]).iter().filter_map(wins).sum();
        assert!((wins / 180.0 - number(&player["win_rate"])).abs() < 1e-5, "{player}");
        let [low, high] = [0, 1].map(|end| number(&player["rating_interval"][end]));
        assert!(low < number(&player["rating"]) && number(&player["rating"]) < high);
    }
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn a_late_entry_and_a_mended_bot_play_only_their_own_pairs() {
    let folder = class(&["b", "c", "d"]);
    let (first, played) = play(&folder, "--games-per-pair 2");
    assert_eq!(played, json!({"b": 4, "c": 4, "d": 4}));
    assert_eq!(play(&folder, "--games-per-pair 2"), (first.clone(), json!({})));

    hand_in(&folder, "a", "");
    let (late, played) = play(&folder, "--games-per-pair 2");
    assert_eq!((played, &late["games"]), (json!({"a": 6, "b": 2, "c": 2, "d": 2}), &json!(12)));
    assert!(list(&first["pairs"]).iter().all(|pair| list(&late["pairs"]).contains(pair)));

    hand_in(&folder, "c", "exit");
    let (broken, played) = play(&folder, "--games-per-pair 2");
    assert_eq!((&played["c"], &by_name(&broken, "c")["forfeits"]), (&json!(6), &json!(6)));
    hand_in(&folder, "c", "");
    let own_pairs = json!({"a": 2, "b": 2, "c": 6, "d": 2});
    assert_eq!(play(&folder, "--games-per-pair 2"), (late.clone(), own_pairs.clone()));
    assert_eq!(play(&folder, "--games-per-pair 2 --again c"), (late.clone(), own_pairs));

    let (longer, played) = play(&folder, "--games-per-pair 4 --concurrency 3");
    assert_eq!(played, json!({"a": 6, "b": 6, "c": 6, "d": 6}));
    let logs = logs_in(&folder.path("logs"));
    let seed =
        |log: &String| parse_lines(&std::fs::read_to_string(log).unwrap())[0]["seed"].to_string();
    assert_eq!(
        (logs.len(), std::collections::BTreeSet::from_iter(logs.iter().map(seed)).len()),
        (24, 12)
    );

    std::fs::remove_file(folder.path("bots/a.sh")).unwrap();
    assert_eq!(play(&folder, "--games-per-pair 2"), (first, json!({})));
    hand_in(&folder, "a", "");
    assert_eq!(play(&folder, "--games-per-pair 4"), (longer, json!({})));
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn a_disqualified_bots_games_count_for_nobody_and_the_report_says_so() {
    let folder = class(&["a", "b", "c"]);
    hand_in(
        &folder,
        "b",
        r#"case $event in *'"turn":3,'*) echo "no $$" | tr -d 0-9 >&2; exit 1;; esac"#,
    );
    let flags = "--games-per-pair 6 --max-forfeits 3";
    let (report, _) = play(&folder, &format!("{flags} --concurrency 4"));
    let [a, b] = ["a", "b"].map(|name| by_name(&report, name));
    assert_eq!(
        json!([
            report["complete"],
            report["games"],
            a["games"],
            b["forfeits"],
            b["rank"],
            b["disqualified"]
        ]),
        json!([true, 9, 6, 3, 3, {"annulled": 3, "unplayed": 9}])
    );
    let pairs = list(&report["pairs"]).iter().map(|pair| json!([pair["games"], pair["annulled"]]));
    assert_eq!(Value::from_iter(pairs), json!([[2, true], [6, false], [1, true]]));
    assert_eq!(play(&folder, flags), (report.clone(), json!({})));
    std::fs::remove_dir_all(folder.path("logs")).unwrap();
    assert_eq!(play(&folder, flags).0, report);
    let stderr = std::fs::read_to_string(folder.path("logs/02-b.stderr")).unwrap();
    assert_eq!(stderr, "[game-0]\nno \n[game-1]\nno \n[game-4]\nno \n");

    let more = [&*path(&folder, "bots"), "--log-dir", &path(&folder, "logs")];
    insta::assert_snapshot!(croupier(&format!("match {flags} --players-from"), &more).stdout);
    let (lenient, _) = play(&folder, "--games-per-pair 6");
    assert_eq!((&lenient["games"], logs_in(&folder.path("logs")).len()), (&json!(18), 18));
}

#[test]
fn at_one_table_a_disqualification_ends_the_match() {
    let played =
        report("match --games 1000000000 --max-forfeits 2 --player easy --player exec:true", &[]);
    assert_eq!(
        json!([
            played["complete"],
            played["players"][0]["wins"],
            played["players"][1]["disqualified"]
        ]),
        json!([true, 2, {"annulled": 0, "unplayed": 999_999_998}])
    );
}

#[test]
fn a_log_records_a_forfeit_and_a_folder_of_them_replays() {
    for game in ["dice", "words"] {
        let folder = Folder::new();
        let (player, logs) =
            (program(&folder, "read -r event; echo oops >&2; exit 3"), path(&folder, "logs"));
        report(
            &format!("match --game {game} --games 2 --player greedy --player"),
            &[&player, "--log-dir", &logs],
        );
        let files = logs_in(logs.as_ref());
        let text = std::fs::read_to_string(&files[0]).unwrap();
        let lines = parse_lines(&text);
        lines.iter().for_each(|line| assert_valid(&LOG_SCHEMA, line));
        let [.., forfeit, end] = &lines[..] else { panic!("{text}") };
        let why = &forfeit["outcome"]["forfeit"];
        assert_eq!(
            json!([lines[0]["format"], why["cause"], end["winners"]]),
            json!([2, "crashed", [0]])
        );
        assert!(why["message"].as_str().unwrap().ends_with("oops"));

        let events = run(&["replay", &logs], "").quiet_events();
        assert_eq!(events, run(&["replay", &files[0], &files[1]], "").quiet_events());
        assert_eq!(&events.last().unwrap()["steps"][0]["outcome"]["forfeit"], why);
        let again = run(
            &[],
            format!("{}\n{}\n", json!({"cmd": "load", "text": text}), json!({"cmd": "log"})),
        );
        assert_eq!(again.events()[1]["lines"], json!(lines));
        assert!(run(&["print", &files[0]], "").stdout.contains("greedy wins by forfeit"));
    }
    let empty = run(&["replay", &path(&Folder::new(), "")], "");
    assert_eq!(empty.code, Some(1));
}

#[test]
fn stderr_is_capped_and_times_come_only_on_request() {
    let folder = Folder::new();
    let chatty =
        "while read -r event; do yes \"$(printf '\\033[2J')\" | head -n 30000 >&2; ANSWER; done";
    let more =
        [&*format!("../x={}", program(&folder, chatty)), "--log-dir", &path(&folder, "logs")];
    let command = "match --games 1 --seed 1 --move-timeout 60 --player";
    assert_eq!(report(command, &more)["players"][0].get("move_ms"), None);
    let stderr = std::fs::read_to_string(folder.path("logs/01-___x.stderr")).unwrap();
    assert!(stderr.len() <= 1 << 20 && stderr.ends_with("left out]\n") && !stderr.contains('\x1b'));
    let times =
        report(command, &[&more[..], &["--times"]].concat())["players"][0]["move_ms"].take();
    assert!(0.0 < number(&times["mean"]) && number(&times["mean"]) <= number(&times["max"]));
}

#[test]
fn each_kind_of_bot_in_a_folder_starts_in_its_own_way() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, code) = (class(&[]), script(FIRST_ROW));
    for own in ["by-command", "by-name", "lost", "no-tool"] {
        std::fs::create_dir(folder.path("bots").join(own)).unwrap();
    }
    for file in
        ["by-command/play.txt", "by-name/bot.sh", "-dash.sh", "twin.sh", ".hidden.sh", "notes.md"]
    {
        folder.write(&format!("bots/{file}"), &code);
    }
    folder.write("bots/by-name/aid.sh", "exit 1");
    folder.write("bots/by-command/command.txt", "\u{feff}sh 'play.txt'\r\n");
    folder.write("bots/no-tool/command.txt", "./missing");
    let plain = folder.write("bots/twin", format!("#!/bin/sh\n{code}"));
    std::fs::set_permissions(plain, PermissionsExt::from_mode(0o755)).unwrap();
    let ran = croupier("match --json --games-per-pair 2 --players-from", &[&path(&folder, "bots")]);
    let players = parse(&ran.stdout)["players"].take();
    assert_eq!(
        Value::from_iter(list(&players).iter().map(|own| json!([
            own["name"],
            own["player"],
            own["forfeits"]
        ]))),
        json!([
            ["-dash", "exec:sh ./-dash.sh", 0],
            ["by-command", "exec:sh play.txt", 0],
            ["by-name", "exec:sh ./bot.sh", 0],
            ["no-tool", "exec:./missing", 10],
            ["twin", "exec:./twin", 0],
            ["twin.sh", "exec:sh ./twin.sh", 0],
        ])
    );
    assert!(
        ["lost: skipped: it has no", "notes.md: skipped"]
            .iter()
            .all(|note| ran.stderr.contains(note))
    );
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn names_stay_text_in_every_output() {
    let folder = Folder::new();
    let noisy = program(&folder, r"read -r event; printf '=<script>\033[2J\n'");
    let names = [
        "=SUM(A1)=easy",
        "\"><script>x</script>=greedy",
        "\x1b[2J\u{202e}\n=random",
        &format!("@a,\"b={noisy}"),
    ];
    let logs = path(&folder, "logs");
    let more = [&names.map(|name| ["--player", name]).concat()[..], &["--log-dir", &logs]].concat();
    let print = |flags| croupier(&format!("match --games-per-pair 2 --seed 1 {flags}"), &more);
    for flags in ["", "--html", "--csv", "--csv=pairs", "--max-forfeits 1"] {
        let ran = print(flags);
        let both = ran.stdout + &ran.stderr;
        assert!(
            both.contains(r"\u{1b}[2J\u{202e}\n") && !both.contains(['\x1b', '\u{202e}']),
            "{both}"
        );
    }
    let page = print("--html").stdout;
    assert!(!page.contains("<script") && page.contains("title=\"&quot;&gt;&lt;script&gt;"));
    assert_eq!(page.matches("<svg").count(), 2);
    for (flags, column, rows) in [("--csv", 1, 4), ("--csv=pairs", 0, 6)] {
        let text = print(flags).stdout;
        let records: Vec<_> =
            csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect();
        assert_eq!((records.len(), &records[0][column]), (rows, "'=SUM(A1)"));
        assert!(records.iter().flatten().all(|cell| !cell.starts_with(['=', '@', '+'])), "{text}");
    }
}

#[test]
fn progress_and_slices_from_before_ratings_still_open() {
    let folder = Folder::new();
    let command =
        "match --round-robin --player easy --player greedy --player random --games 12 --seed 1";
    let more = ["--log-dir", &path(&folder, "")];
    let whole = report(command, &more);
    let mut lines = parse_lines(&std::fs::read_to_string(folder.path("match.progress")).unwrap());
    lines[0].as_object_mut().unwrap().retain(|field, _| !["roster", "names"].contains(&&**field));
    folder.write(
        "match.progress",
        String::from_iter(lines[..4].iter().map(|line| format!("{line}\n"))),
    );
    std::fs::remove_file(folder.path("game-000000.jsonl")).unwrap();
    assert_eq!((report(command, &more), logs_in(&folder.path("")).len()), (whole.clone(), 11));

    let mut old = report(command, &["--shard", "1/1"]);
    old["slice"]["sums"]["match"].as_object_mut().unwrap().remove("pairs");
    old["slice"]["run"].as_object_mut().unwrap().remove("names");
    let merged = report("merge", &[&folder.write("old.json", old.to_string())]);
    for (player, own) in list(&merged["players"]).iter().zip(list(&whole["players"])) {
        assert_eq!(
            json!([player["wins"], player["rank"], player["rating"]]),
            json!([own["wins"], own["rank"], null])
        );
    }
}
