//! `croupier check`.

use serde_json::json;

use super::programs::{FIRST_MOVE, FIRST_ROW, program, script};
use super::{croupier, report};
use crate::support::{Folder, list, parse};

#[test]
fn a_sound_bot_of_either_game_is_ready() {
    let folder = Folder::new();
    let dice = croupier("check", &[&folder.write("bot.sh", script(FIRST_ROW))]);
    assert!(
        dice.code == Some(0) && dice.stdout.ends_with("ready to hand in.\n"),
        "{}",
        dice.stdout
    );
    assert!(dice.stdout.contains("ok  All dice alike for a second time"), "{}", dice.stdout);
    let command = "check --game words --games 1 --send moves --move-timeout 60";
    let words = report(command, &[&program(&folder, FIRST_MOVE)]);
    assert_eq!(json!([words["passed"], words["exits"]]), json!([true, true]));
    assert!(list(&words["trials"]).iter().any(|own| own["trial"] == "No play at all"), "{words}");
}

#[test]
fn a_bug_that_few_games_show_is_found_with_its_state() {
    let folder = Folder::new();
    let alike = (1..=6).map(|face| format!("*'\"dice\":[{face},{face},{face},{face},{face}]'*"));
    let code = format!(
        r#"while read -r event; do case $event in
            {}) echo '{{"cmd":"roll","hold":[true,true,true,true,true]}}';;
            *) ANSWER;;
        esac; done"#,
        Vec::from_iter(alike).join("|")
    );
    let checked = croupier("check --games 1", &[&program(&folder, &code)]);
    let failed: Vec<_> =
        checked.stdout.lines().filter_map(|line| line.strip_prefix("FAILED  ")).collect();
    assert_eq!(failed, ["All dice alike, with rolls left", "All dice alike for a second time"]);
    assert!(
        checked.code == Some(1) && checked.stdout.contains("with a die left free"),
        "{}",
        checked.stdout
    );
    let sent =
        checked.stdout.lines().find_map(|line| line.strip_prefix("  It was sent: ")).unwrap();
    assert_eq!(parse(sent)["state"]["open"]["kiriki"], 50);
}

#[test]
fn what_is_no_working_bot_is_told_why() {
    let folder = Folder::new();
    for (bot, said) in [
        (
            folder.write("quits.sh", "printf 'line 3\\nno module\\n  at x\\n' >&2"),
            "): no module\n    | line 3\n",
        ),
        (folder.write("notes.md", ""), "does not end in .py"),
        ("missing.py".into(), "no such file"),
        (program(&folder, FIRST_ROW), "A line with `end` takes no answer"),
    ] {
        let checked = croupier("check --send end", &[&bot]);
        let both = checked.stdout + &checked.stderr;
        assert!(checked.code == Some(1) && both.contains(said), "{both}");
    }
}
