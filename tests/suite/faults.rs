//! Little memory, a full disk, no home and closed pipes. Linux can stage them all.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::support::{CROUPIER, Folder, Run, command, parse, project_file};

const MEMORY_CAP: &str = "ulimit -v 1000000";
/// Each file takes one block at most.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 1";
const WORD_GAME: &str = r#"{"cmd":"new_game","game":"words","seed":1}"#;

/// Runs a script in `folder`, which also holds its home.
fn shell(folder: &Folder, script: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("croupier() {{ \"$0\" \"$@\"; }}; {script}"), CROUPIER]);
    shell.current_dir(folder.path("")).env("CROUPIER_HOME", folder.path("home"));
    shell.stdin(Stdio::null()).output().unwrap().into()
}

fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = folder.path(name).read_dir().unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn assert_fails(run: &Run, cause: &str) {
    assert_eq!(run.code, Some(1), "{}", run.stderr);
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}

#[test]
fn a_huge_file_of_any_kind_is_refused_within_a_gigabyte() {
    let folder = Folder::new();
    for (start, command, cause) in [
        ("<", "--config-file", "a config has at most 1048576 bytes"),
        ("a", "--dictionary-path", "a word list has at most 268435456 bytes"),
        ("{", "--leaves-file", "a file of leaves has at most 67108864 bytes"),
        ("#", "replay", "a GCG record has at most 4194304 bytes"),
        ("{", "replay", "the line is longer than 1048576 bytes"),
        ("1", "scores --player-data-file", "a player file has at most 4194304 bytes"),
        ("x", "scores --player-data-file", "is no file of scores"),
        ("#", "demo --settings", "a settings file has at most 1048576 bytes"),
        ("{", "merge", "a slice has at most 16777216 bytes"),
    ] {
        // All but its start is a hole, which takes no room.
        let file = File::options().write(true).open(folder.write("huge", start));
        file.unwrap().set_len(1 << 40).unwrap();
        assert_fails(&shell(&folder, &format!("{MEMORY_CAP}; croupier {command} huge")), cause);
    }
}

#[test]
fn a_word_list_that_would_fill_the_memory_is_refused() {
    let folder = Folder::new();
    let letters = |number: u32| (0..5).map(move |place| b'a' + (number >> (4 * place) & 15) as u8);
    let unalike = (0..800_000).flat_map(|number| letters(number).chain(*b"abcdefghij\n"));
    for (list, cause) in [
        (b"a\n".repeat(10_000_001), "at most 10000000 words"),
        (unalike.collect(), "at most 8000000 different ways"),
    ] {
        folder.write("list", list);
        assert_fails(&shell(&folder, &format!("{MEMORY_CAP}; croupier lexicon check list")), cause);
    }
}

#[test]
fn an_endless_file_is_refused_within_a_gigabyte() {
    for command in ["--config-file", "--dictionary-path", "replay", "demo --settings", "merge"] {
        let refused = shell(&Folder::new(), &format!("{MEMORY_CAP}; croupier {command} /dev/zero"));
        assert_fails(&refused, " bytes");
    }
}

#[test]
fn a_full_disk_is_named_and_spares_the_old_file() {
    let folder = Folder::new();
    folder.write("list.txt", "old\n");
    let refused = shell(&folder, &format!("{FULL_DISK}; croupier lexicon export -o list.txt"));
    assert_fails(&refused, "list.txt: cannot write it: ");
    assert_eq!(std::fs::read_to_string(folder.path("list.txt")).unwrap(), "old\n");
    assert_eq!(names_in(&folder, "").len(), ["home", "list.txt"].len());
    assert_eq!(names_in(&folder, "home/cache"), [""; 0]);

    for (command, cause) in [
        ("simulate --bot greedy --decisions moves.jsonl", "moves.jsonl: cannot write it: "),
        ("simulate --bot greedy --log-dir logs", "simulated-000000.jsonl: cannot write it: "),
        ("match --player greedy --player random --log-dir logs", "cannot write it: "),
        ("schema log > /dev/full", "No space left"),
    ] {
        assert_fails(&shell(&folder, &format!("{FULL_DISK}; croupier {command}")), cause);
    }
    assert_eq!(names_in(&folder, "logs"), ["match.progress"]);
}

#[test]
fn both_games_play_where_the_home_cannot_be_made() {
    let folder = Folder::new();
    folder.write("home", "a file is in the way");
    folder.write("script", format!("{WORD_GAME}\n{{\"cmd\":\"new_game\"}}\n{{\"cmd\":\"hint\"}}"));
    let events = shell(&folder, "croupier < script").quiet_events();
    let kinds: Vec<_> = events.iter().map(|event| &event["event"]).collect();
    assert_eq!(kinds, ["started", "started", "hint"]);
}

#[test]
fn processes_that_fill_one_cache_at_once_leave_it_whole() {
    let folder = Folder::new();
    folder.write("script", format!("{WORD_GAME}\n{{\"cmd\":\"hint\"}}"));
    let racing =
        shell(&folder, "for n in 1 2 3; do croupier < script > $n & done; wait; cat 1 2 3");
    let [cached] = &names_in(&folder, "home/cache")[..] else { panic!("not one file") };
    let written = || folder.path("home/cache").join(cached).metadata().unwrap().modified().unwrap();
    let before = written();
    assert_eq!(racing.stdout, shell(&folder, "croupier < script").stdout.repeat(3));
    assert_eq!(parse(racing.stdout.lines().last().unwrap())["event"], "hint");
    assert_eq!(written(), before, "the file was not trusted");
}

#[test]
fn what_a_killed_writer_left_in_the_cache_is_cleared_away() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("home/cache")).unwrap();
    for name in [&format!("{}.AbCdEf.part", "0".repeat(32)), "my notes.part"] {
        let file = File::create(folder.path("home/cache").join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    folder.write("list.txt", "cat\n");
    assert_eq!(shell(&folder, "croupier lexicon build list.txt").code, Some(0));
    let mut names = names_in(&folder, "home/cache");
    names.retain(|name| !name.ends_with(".lexicon"));
    assert_eq!(names, ["my notes.part"]);
}

#[test]
fn a_closed_stdout_ends_each_command_quietly() {
    let log = project_file("fixtures/logs/format-1-words.jsonl");
    let log = log.to_str().unwrap();
    for args in [
        &["replay", log][..],
        &["convert", log],
        &["print", log],
        &["review", log],
        &["completions", "bash"],
        &["schema", "event"],
        &["lexicon", "check"],
        &["demo"],
        &["scores"],
        &["simulate", "--bot", "greedy"],
        &["match", "--player", "greedy", "--player", "random"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(command(args).stdout(writer).output().unwrap());
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{args:?}");
    }
}
