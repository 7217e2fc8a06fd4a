//! Which names are one player's.

use unicode_normalization::UnicodeNormalization;

/// Characters of no width that come along when a name is pasted.
const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'];

/// The form in which a name is stored: in NFC, with single spaces between its words and none
/// around them.
pub(super) fn canonical(name: &str) -> String {
    let visible: String = name.chars().filter(|c| !INVISIBLE.contains(c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}
