//! Pieces of error messages.

use std::fmt::Display;

/// The most characters of a user's text that a message repeats.
const EXCERPT_CHARS: usize = 60;

/// `a, b, c`.
pub(crate) fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Text that is safe to show on a terminal: control characters are spelled out.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| {
        if c.is_control() || reorders_text(c) {
            c.escape_default().collect()
        } else {
            c.to_string()
        }
    };
    text.chars().map(spell).collect()
}

/// Unicode's embeddings, overrides and isolates, which would turn the rest of a line around.
fn reorders_text(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The printable start of a text that may be very long.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Says that `given` is no known `noun`, and offers the nearest name or else all of them.
pub(crate) fn unknown_name(noun: &str, given: &str, known: &[&str]) -> String {
    let given = excerpt(given);
    let lowercase = given.to_lowercase();
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&lowercase, name), name))
        .filter(|(distance, name)| *distance <= (name.len() / 3).clamp(1, 2))
        .min_by_key(|&(distance, _)| distance);
    match nearest {
        Some((_, name)) => format!("unknown {noun} \"{given}\"; did you mean \"{name}\"?"),
        None => format!("unknown {noun} \"{given}\"; expected one of: {}", join(known)),
    }
}

/// Adds a way out to a message, unless that already asks "did you mean".
pub(crate) fn advised(message: &str, fix: impl Display) -> String {
    if message.ends_with('?') { message.into() } else { format!("{message}; {fix}") }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
