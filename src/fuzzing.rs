//! What the targets in `fuzz/` run. Each takes any bytes, and panics only at a bug.

use std::io;
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::Engine;
use crate::arena::merge::{Slice, Sums, merge};
use crate::cache::Cache;
use crate::dice::Rules;
use crate::dice::general::RuleSet;
use crate::host::{Host, Resources};
use crate::need::Adviser;
use crate::protocol::replay::file::Replayer;
use crate::store::player_file;
use crate::words::leaves::Source;
use crate::words::lexicon::list::Format;
use crate::words::{Config, WordList};

/// A list that compiles at once. `fuzz/run` makes its seeds with the same.
const WORDS: &[u8] = include_bytes!("../fuzz/words.txt");
/// Shared, so that an input need not solve a game anew.
static RESOURCES: LazyLock<Arc<Resources>> = LazyLock::new(|| with_words(WORDS).into());

/// Every line of output is an event.
pub fn commands(bytes: &[u8]) {
    // These rightly take up to a minute, in which the parser would see nothing new.
    let text = String::from_utf8_lossy(bytes);
    if [r#""target":"#, r#""champion""#].iter().any(|costly| text.contains(costly)) {
        return;
    }
    let mut output = Vec::new();
    let mut engine = Engine::from(Host::new(RESOURCES.clone()));
    engine.serve(bytes, &mut output).expect("memory takes any write");
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        assert!(line.starts_with(br#"{"event":""#));
        serde_json::from_slice::<serde::de::IgnoredAny>(line).expect("an event is JSON");
    }
}

/// A log or a GCG record that replays can be written as a log, which replays too.
pub fn replay(bytes: &[u8]) {
    let (replayer, warnings) = (Replayer::new(&RESOURCES, Default::default()), &mut Vec::new());
    let Ok(game) = replayer.replay(bytes, Some(&mut io::sink()), warnings) else { return };
    assert!(replayer.replay(&game.table.log()[..], None, warnings).is_ok());
    if let Ok(record) = game.table.to_gcg() {
        // A log's config need not be one that a record can name.
        assert!(replayer.replay(record.as_bytes(), None, warnings).is_ok() || !game.was_gcg);
    }
}

/// A config that is read can be played.
pub fn config(bytes: &[u8]) {
    if let Ok(config) = Config::from_xml("fuzzed", bytes) {
        play_words(with_words(WORDS).with_config(config));
    }
}

/// A rule file that is read prints as one with the same rules, and can be played and hinted.
pub fn rule_file(bytes: &[u8]) {
    let Ok(rules) = RuleSet::from_json(bytes) else { return };
    assert!(RuleSet::from_json(rules.to_json().as_bytes()).is_ok_and(|again| again == rules));
    let (name, rows) = (json!(rules.name()), rules.rows().len());
    let mut engine = engine(Resources::new().with_rule_set(rules));
    let mut send = |command| send(&mut engine, command);
    let players = json!([{ "bot": "random" }, { "bot": "medium" }]);
    let mut reply = send(
        json!({ "cmd": "new_game", "rules": name, "seed": 1, "players": players, "autoplay": false }),
    );
    while reply["state"]["over"] == false {
        // Earlier hints rightly take seconds.
        if reply["state"]["turn"].as_u64() >= Some(rows as u64 - 1) {
            assert_eq!(send(json!({ "cmd": "hint" }))["event"], "hint");
        }
        reply = send(json!({ "cmd": "step" }));
    }
    if reply["event"] != "error" {
        send(json!({ "cmd": "rules" }));
        let log = send(json!({ "cmd": "log" }));
        assert_eq!(send(json!({ "cmd": "load", "lines": log["lines"] }))["state"], log["state"]);
    }
}

/// A list that is read can be played, and exported in both formats.
pub fn dictionary(bytes: &[u8]) {
    let (list, config) = (WordList::new("fuzzed", bytes.into()), Config::built_in("polish"));
    let alphabet = &config.expect("it is built in").alphabet;
    if let Ok(spellings) = list.spell(alphabet, Adviser::default(), &|_| {}) {
        let text =
            WordList::new("text", Format::Text.write(&spellings, alphabet).expect("it is written"));
        assert!(
            text.spell(alphabet, Adviser::default(), &|_| {})
                .is_ok_and(|again| again.all().eq(spellings.all()))
        );
        let binary = Format::Sakreble.write(&spellings, alphabet).expect("it is written");
        assert_eq!(binary.len(), spellings.all().map(|word| word.len() + 1).sum::<usize>());
    }
    play_words(with_words(bytes));
}

/// A position that is read writes a CGP that reads as the same, and has hints.
pub fn cgp(bytes: &[u8]) {
    static RESOURCES: LazyLock<Arc<Resources>> = LazyLock::new(|| with_words(WORDS).into());
    let mut engine: Engine = Host::new(RESOURCES.clone()).into();
    let mut written = |text: Value| {
        let started = send(
            &mut engine,
            json!({ "cmd": "new_game", "game": "words", "seed": 1, "cgp": text }),
        );
        (started["event"] == "started").then(|| {
            send(&mut engine, json!({ "cmd": "hint" }));
            send(&mut engine, json!({ "cmd": "cgp" }))["text"].take()
        })
    };
    if let Some(text) = written(json!(String::from_utf8_lossy(bytes))) {
        assert_eq!(written(text.clone()), Some(text));
    }
}

/// A compiled word list, whatever its seal says.
pub fn lexicon_cache(bytes: &[u8]) {
    play_words(with_words(WORDS).with_cache(Holding(bytes.into())));
}

/// The chances to reach a total, whatever their seal says.
pub fn odds_cache(bytes: &[u8]) {
    let mut engine = engine(Resources::new().with_cache(Holding(bytes.into())));
    let filled = Rules::Kiriki.rows().take(7).map(|row| (row.name(), 0));
    let position = json!({ "cards": [filled.collect::<Value>()] });
    send(&mut engine, json!({ "cmd": "new_game", "seed": 1, "position": position }));
    for target in [20, 60] {
        let hint = json!({ "cmd": "hint", "objective": "target", "target": target });
        assert_eq!(send(&mut engine, hint)["event"], "hint");
    }
}

/// Leaves that are read can be played with.
pub fn leaves(bytes: &[u8]) {
    let config = Config::built_in("standard").expect("it is built in");
    if let Ok(leaves) = Source::read(bytes).and_then(|file| file.leaves(&config)) {
        let mut resources = with_words(WORDS);
        resources.shelf.add_leaves(config, leaves);
        play_words(resources);
    }
}

/// Sakreble's player file.
pub fn players(bytes: &[u8]) {
    let _ = player_file::parse(bytes, Default::default());
}

/// The output of `--shard`, one a line.
pub fn slices(bytes: &[u8]) {
    let slices = serde_json::Deserializer::from_slice(bytes).into_iter::<Slice>();
    let named = slices.map_while(Result::ok).map(|slice| (String::new(), slice));
    let Ok(Slice { run, sums, .. }) = merge(named.collect(), Adviser::default()) else { return };
    let report = match sums {
        Sums::Simulate(sums) => json!(sums.report(&run)),
        Sums::Match(sums) => json!(sums.report(&run)),
    };
    assert!(report.is_object());
}

/// A cache that gives the same bytes under every name.
struct Holding(Vec<u8>);

impl Cache for Holding {
    fn read(&self, _: &str) -> Option<Vec<u8>> {
        Some(self.0.clone())
    }

    fn write(&self, _: &str, _: &[u8]) {}
}

fn with_words(words: &[u8]) -> Resources {
    Resources::new().with_word_list(WordList::new("words", words.into()))
}

fn engine(resources: Resources) -> Engine {
    Host::new(resources).into()
}

fn send(engine: &mut Engine, command: Value) -> Value {
    serde_json::from_str(&engine.answer(&command.to_string())).expect("an event is JSON")
}

/// Plays a few moves, if a game starts at all, and loads their log.
fn play_words(resources: Resources) {
    let mut engine = engine(resources);
    let mut send = |command| send(&mut engine, command);
    let players = json!([{ "bot": "static" }, { "bot": "random" }]);
    let started = send(
        json!({ "cmd": "new_game", "game": "words", "seed": 1, "players": players, "autoplay": false }),
    );
    if started["event"] == "error" {
        return;
    }
    for _ in 0..4 {
        send(json!({ "cmd": "step" }));
    }
    send(json!({ "cmd": "hint", "view": 0 }));
    let log = send(json!({ "cmd": "log" }));
    assert_eq!(send(json!({ "cmd": "load", "lines": log["lines"] }))["state"], log["state"]);
}
