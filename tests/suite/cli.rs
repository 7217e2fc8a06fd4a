//! Arguments, messages and exit codes.

use crate::support::{parse, project_file, run};

#[test]
fn every_help_has_an_example() {
    for subcommand in [
        "",
        "play",
        "demo",
        "scores",
        "print",
        "replay",
        "convert",
        "lexicon",
        "simulate",
        "match",
        "check",
        "merge",
        "review",
        "schema",
        "solve",
        "completions",
        "train",
    ] {
        let help = run(&format!("{subcommand} --help").split_whitespace().collect::<Vec<_>>(), "");
        assert_eq!(help.code, Some(0));
        assert!(help.stdout.contains("\nExample"), "{}", help.stdout);
    }
}

#[test]
fn wrong_usage_exits_2_and_names_the_cause() {
    for (args, cause) in [
        (&["--log-dri", "x"][..], "--log-dir"),
        (&["solve", "--rules", "poker"], "yahtzee_free_joker"),
        (&["solve", "--threads", "0"], "--threads"),
        (&["schema", "state"], "command, event, log"),
        (&["replay"], "<FILE>"),
        (&["demo", "--player", "a", "--player", "b", "--seats", "1"], "2 players"),
        (&["--log-dir", "logs", "solve"], "after the subcommand"),
        (&["simulate", "--bot", "optimum"], "did you mean \"optimal\""),
        (&["simulate", "--bot", "optimal", "--game", "words"], "random, greedy"),
        (&["simulate", "--bot", "easy", "--shard", "1/2"], "--seed"),
        (&["simulate", "--bot", "easy", "--seed", "1", "--shard", "3/2"], "I/N"),
        (&["match", "--player", "./bot.py"], "give a program as exec:COMMAND"),
        (&["simulate", "--bot", "exec:./bot"], "croupier match plays programs"),
        (&["simulate", "--bot", "static", "--rules", "small"], "add --game words"),
        (&["train", "--rules", "smal"], "did you mean \"small\"?\n"),
        (&["match", "--player", "exec:'open"], "quote"),
        (&["match", "--player", "greedy", "--game", "words"], "2 to 4 players"),
        (&["match", "--player", "=easy"], "name is empty"),
        (&["match", "--player", "easy", "--games-per-pair", "3"], "an even number"),
        (&["match", "--player", "easy", "--games-per-pair", "2"], "2 to 100 players, not 1"),
        (&["match", "--player", "Ada=easy", "--again", "Adam", "--log-dir", "x"], "one of: Ada"),
        (&["match", "--player", "easy", "--sprt", "0,5"], "two players"),
    ] {
        let refused = run(args, "");
        assert_eq!((refused.code, refused.stdout.as_str()), (Some(2), ""));
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn a_log_folder_that_takes_no_files_exits_1_at_once() {
    let refused =
        run(&["--log-dir", project_file("Cargo.toml").to_str().unwrap()], "{\"cmd\":\"hello\"}\n");
    assert_eq!((refused.code, refused.stdout.as_str()), (Some(1), ""));
    assert!(refused.stderr.starts_with("croupier: cannot write logs to "), "{}", refused.stderr);
}

#[test]
fn replay_goes_on_after_a_bad_file_and_exits_1() {
    let log = project_file("fixtures/logs/format-1.jsonl");
    let replayed = run(&["replay", "no\u{1b}such.jsonl", "-", log.to_str().unwrap()], "");
    assert_eq!(replayed.code, Some(1));
    let messages: Vec<_> = replayed.stderr.lines().collect();
    assert!(messages[0].starts_with("no\\u{1b}such.jsonl: cannot read it: "), "{messages:?}");
    assert_eq!(messages[1..], ["-: the file is empty; a log begins with its header"]);
    assert_eq!(replayed.events().last().unwrap()["state"]["over"], true);
}

#[test]
fn solve_prints_a_table_or_one_object_with_the_same_figures() {
    let table = run(&["solve", "--rules", "yahtzee_plain", "--threads", "1"], "").stdout;
    let object = parse(
        &run(&["solve", "--rules", "yahtzee_plain", "--simd", "portable", "--json"], "").stdout,
    );
    assert!(table.contains("expected  245.8708\n"), "{table}");
    assert!(table.contains(object["digest"].as_str().unwrap()), "{table}");
    assert_eq!(object["simd"], "portable");
}

#[test]
fn each_shells_completions_know_the_subcommands_and_their_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = run(&["completions", shell], "");
        assert_eq!(script.code, Some(0));
        assert!(script.stdout.contains("simulate") && script.stdout.contains("round-robin"));
    }
}
