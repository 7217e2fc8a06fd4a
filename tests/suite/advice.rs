//! The command says which flag mends a failure. A program with its own resources has no flags.

use croupier::Engine;
use croupier::host::{Host, Resources, Scores};
use croupier::words::WordList;
use serde_json::json;

use crate::support::{Folder, parse, run};

#[test]
fn only_the_command_adds_advice_on_itself() {
    let (folder, latin2) = (Folder::new(), b"\xbf\xf3\xb3w\nkot\n");
    let (list, scores) = (folder.write("list", latin2), folder.write("scores", "no database"));
    let record = "#player1 a A\n#player2 b B\n>a: ŻÓŁW 8H ŻÓŁW +20 20\n";
    let cases = [
        (json!({"cmd": "new_game", "game": "words"}), "--dictionary-encoding"),
        (json!({"cmd": "players"}), "--player-data-file"),
        (json!({"cmd": "load", "lines": [{"event": "bye"}]}), "--log-dir"),
        (json!({"cmd": "load", "text": r#"{"event":"bye"}"#}), "--log-dir"),
        (json!({"cmd": "load", "text": record, "lexicon": "english"}), "--config-file"),
        (json!({"type": "header"}), "croupier replay"),
    ];
    let script: String = cases.iter().map(|(command, _)| format!("{command}\n")).collect();
    let events = run(&["--dictionary-path", &list, "--player-data-file", &scores], script).events();
    assert_eq!(events.len(), cases.len());

    let resources = Resources::new().with_word_list(WordList::new("list", latin2.into()));
    let mut engine = Engine::from(Host::new(resources.with_scores(Scores::in_file(scores))));
    for ((command, flag), event) in cases.iter().zip(events) {
        let (cause, advice) = event["message"].as_str().unwrap().rsplit_once("; ").unwrap();
        assert!(advice.contains(flag), "{event}");
        let plain = parse(&engine.answer(&command.to_string()));
        let message = plain["message"].as_str().unwrap();
        // The command knows a list by its path, and a program by its name.
        assert!(cause.ends_with(message) && !message.contains(flag), "{event} {plain}");
    }
}
