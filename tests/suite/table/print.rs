use serde_json::json;

use crate::support::{Client, read, run};

fn log_with(names: &[&str]) -> String {
    let players: Vec<_> = names.iter().map(|name| json!({"name": name})).collect();
    let mut client = Client::start(json!({"rules": "yahtzee", "players": players}));
    client.score("chance");
    client.log().iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn boards_finished_or_not_are_as_in_their_snapshot() {
    let logs = [
        read("fixtures/logs/format-1.jsonl"),
        log_with(&["山田", "Zoe\u{308}", "\u{1b}[2J"]),
        read("fixtures/words/quirks.gcg"),
    ];
    insta::assert_snapshot!(logs.map(|log| run(&["print", "-"], log).stdout).join("\n"));
}

#[test]
fn a_page_stands_alone_and_its_names_are_text() {
    let page = run(
        &["print", "-", "--html", "--font-size", "9", "--row-height", "30"],
        log_with(&["<script>alert(1)</script>", "A&B"]),
    )
    .stdout;
    assert!(page.contains("<th>&lt;script&gt;alert(1)&lt;/script&gt;</th><th>A&amp;B</th>"));
    assert!(page.contains("font: 9pt") && page.contains("height: 30pt"));
    assert!(!["<script", "<link", "src=", "url("].iter().any(|outside| page.contains(outside)));
}

#[test]
fn without_a_terminal_a_demo_prints_its_game_and_play_says_why_not() {
    let demo = run(&["demo", "--seed", "1"], "");
    assert!(
        demo.stdout.starts_with("Computer 1: ")
            && demo.stdout.contains("Computer 6")
            && demo.stdout.contains("Grand Total")
    );
    let refused = run(&["play"], "");
    assert!(refused.code == Some(1) && refused.stderr.contains("needs a terminal"));
}
