//! How a user of the command meets each need that the library names.

use crate::dice::general::RuleSet;
use crate::need::{Adviser, Need};

pub(super) const ADVISER: Adviser = Adviser(Some(advice));

/// What to tell a person who got an estimate, since the rule set is large and not solved.
pub(super) fn how_to_solve(rules: &RuleSet, what: &str) -> String {
    let flag =
        if rules.is_built_in() { format!("--rules {rules}") } else { "--rules-file FILE".into() };
    format!("`croupier solve {flag}` makes {what} exact.")
}

fn advice(need: Need<'_>) -> String {
    String::from(match need {
        Need::ListEncoding => {
            "name the list's encoding with --dictionary-encoding, such as iso-8859-2"
        }
        Need::ListAsText => "or --dictionary-format text if it is text",
        Need::ExpandedList => {
            "expand it first, with Hunspell's `unmunch NAME.dic NAME.aff > NAME.txt`"
        }
        Need::EveryWord => "to take them all, add --with-every-word",
        Need::CapitalisedWords => "to keep them, add --with-big-letters",
        Need::ConfigOfList => {
            "pick the rules or the --config-file of its language, or spell it in this config's letters"
        }
        Need::ConfigOfGraph => "pick the rules or the --config-file that it was made for",
        Need::ListOfConfig => "give a list in the config's language with --dictionary-path",
        Need::ListOfLog => "give it with --dictionary-path",
        Need::ListOfRecord(name) => return format!("--dictionary-path {name}=PATH gives it"),
        Need::NamedTiles => "give its tiles with --config-file",
        Need::OtherTiles => {
            "for other tiles, give --rules of their language or --config-file, or rules in load"
        }
        Need::OtherRules => "--config-file gives other rules",
        Need::Log => "croupier --log-dir DIR writes logs",
        Need::LongLog => "--log-dir writes logs of any length",
        Need::Replay => "give the file to croupier replay, or its lines to load",
        Need::Script => "run a script as croupier < FILE",
        Need::PlayerFileEncoding => {
            "name its encoding with --player-data-encoding, such as windows-1250 or windows-1252"
        }
        Need::PlaceForScores => "set CROUPIER_HOME or give --player-data-file",
        Need::OtherScoreFile => "move it away, or give another with --player-data-file",
        Need::GameOfBot => "each game has its own bots, and --game chooses the game",
        Need::SameSetup => "give each part the same flags",
        Need::StartupTime => "--startup-timeout",
        Need::MoveTime => "--move-timeout",
        Need::Memory => "--max-memory",
        Need::WholeStderr => "--show-stderr shows all",
    })
}
