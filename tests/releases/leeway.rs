//! All that may differ from a release, each with its reason in `docs/compatibility.md`.
//!
//! A path names fields from the top of a line, and passes through lists.

use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// The same value. An object may gain fields.
    Value,
    /// Any value with the same types, all the way down.
    Type,
    /// The same, but either side may be `null`.
    TypeOrNull,
    /// A list that still has each released item.
    Items,
    /// Anything, as long as the field is there.
    Presence,
}

/// How far the field at `path` is held, if not by its value. `line` is the released one.
pub fn of(subcommand: &str, line: &Value, path: &str) -> Option<Hold> {
    let field = path.rsplit('.').next().unwrap();
    let is_hello = line["event"] == "hello";
    let is_estimate = line["exact"] == false;
    let is_from_gcg = line["recorded"].is_array();
    let has_undo = line["games"][0]["file"] == "format-1.jsonl";
    Some(match (subcommand, path) {
        // Wording.
        ("", "message" | "warning" | "ranks.reason") => Hold::Type,
        ("match", "players.first_forfeit") => Hold::Type,
        // What the engine is and offers.
        ("", "version" | "log_format") if is_hello => Hold::Type,
        ("", _) if is_hello && matches!(field, "rules" | "lexicons" | "bots" | "objectives") => {
            Hold::Items
        }
        // Hints that are not exact may get better.
        ("", "best" | "options" | "exact") if is_estimate => Hold::Type,
        // The machine, and how the solver lays out its work.
        ("solve", "seconds" | "simd" | "digest" | "stages") => Hold::Type,
        // Work in progress, which only the same release reads.
        ("simulate" | "match" | "merge", "slice") => Hold::Presence,

        // The rest are corrected results.

        // Intervals claimed more than few games show.
        ("simulate" | "match" | "merge", _) if field.ends_with("interval") => Hold::TypeOrNull,
        // A log from GCG lost the record's pragmas, and needs a later format to keep them.
        ("convert", "format") if is_from_gcg => Hold::Type,
        // After an undo, a review numbered the moves otherwise than `load` does.
        ("review", "games.decisions.index" | "worst.index") if has_undo => Hold::Type,
        _ => return None,
    })
}

/// What keeps its value even where computers, estimates or a random seed decide the rest.
pub const FIXED_IN_A_FREE_RUN: &[&str] = &[
    // Events.
    "event",
    "code",
    "field",
    "table",
    "state.game",
    "state.rules",
    "state.lexicon",
    "state.ranked",
    "state.over",
    "state.players.name",
    "state.players.bot",
    "state.players.assisted",
    "ranks.seat",
    "ranks.stored",
    "entries.rank",
    // Reports.
    "game",
    "rules",
    "seats",
    "bot",
    "optimal",
    "complete",
    "players.name",
    "players.games",
    "players.forfeits",
    // Reviews of the word game.
    "games.file",
    "games.over",
    "games.lexicon",
    "games.decisions.index",
    "games.decisions.seat",
    "games.decisions.name",
    "games.decisions.situation",
    "games.decisions.move",
    "games.decisions.move_text",
    "players.decisions",
    "players.total",
];

/// The moves of a GCG record. Its pragmas may grow, and its ending was one that others misread.
pub fn gcg_moves(record: &str) -> Vec<&str> {
    record.lines().filter(|line| line.starts_with('>') && !line.contains('(')).collect()
}
