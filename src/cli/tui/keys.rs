//! The keys that work at either table, and the help that lists all keys.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    NewGame,
    Hint,
    Undo,
    Demo,
    Scores,
    Print,
    Theme,
    Help,
    Quit,
}

const ORDERS: [(Order, char, &str); 7] = [
    (Order::NewGame, 'n', "new"),
    (Order::Undo, 'u', "undo"),
    (Order::Demo, 'd', "demo"),
    (Order::Scores, 's', "scores"),
    (Order::Print, 'p', "print"),
    (Order::Theme, 't', "theme"),
    (Order::Quit, 'q', "quit"),
];

pub(super) const DICE_HELP: &[(&str, &str)] = &[
    ("1 to 5, or a click", "Hold a die, or let it go"),
    ("Space or R", "Roll the dice that are not held"),
    ("Up, Down", "Pick a row"),
    ("Enter, or a second click", "Write the dice in that row"),
];

pub(super) const WORDS_HELP: &[(&str, &str)] = &[
    ("Arrows, or a click", "Move the cursor"),
    ("Space", "Turn between across and down"),
    ("A letter", "Lay it, as a blank if the rack lacks it"),
    ("* and a letter", "Lay a blank as that letter"),
    ("Backspace, Esc", "Take back the last tile, or all"),
    ("Enter", "Make the play"),
    ("-", "Exchange: type the tiles, * for a blank"),
    (". and !", "Pass, and challenge"),
];

pub(super) const REPLAY_HELP: &[(&str, &str)] = &[
    ("Right or Space, Left", "One move on, or back"),
    ("Page Down, Page Up", "Ten moves on, or back"),
    ("Home, End", "To the start, or the end"),
];

pub(super) const COMMON_KEYS: [&str; 5] = ["Tab, or H", "N, U", "D", "S, P, T", "Q"];
pub(super) const COMMON_KEYS_WITH_CONTROL: [&str; 5] =
    ["Tab", "Ctrl with N, U", "Ctrl with D", "Ctrl with S, P, T", "Ctrl with Q"];
pub(super) const COMMON_EFFECTS: [&str; 5] = [
    "Hint",
    "New game, undo",
    "Watch a demo, or go back to your game",
    "High scores, print, next theme",
    "Quit. `croupier play --resume` goes on",
];

/// Where letters are tiles, the orders need Ctrl.
pub(super) fn order_of(key: KeyEvent, letters_are_tiles: bool) -> Option<Order> {
    let has_control = has_control(key);
    match key.code {
        KeyCode::Tab => Some(Order::Hint),
        KeyCode::F(1) | KeyCode::Char('?') => Some(Order::Help),
        KeyCode::Char('c') if has_control => Some(Order::Quit),
        // As in Kiriki.
        KeyCode::Char('h' | 'H') if has_control => Some(Order::Scores),
        KeyCode::Char('h' | 'H') if !letters_are_tiles => Some(Order::Hint),
        KeyCode::Char(letter) if has_control || !letters_are_tiles => ORDERS
            .iter()
            .find(|(_, own, _)| own.eq_ignore_ascii_case(&letter))
            .map(|&(order, ..)| order),
        _ => None,
    }
}

/// Some terminals send Ctrl+H for Backspace.
pub(super) fn as_backspace(key: KeyEvent) -> KeyEvent {
    if key.code == KeyCode::Char('h') && has_control(key) { KeyCode::Backspace.into() } else { key }
}

fn has_control(key: KeyEvent) -> bool {
    // Windows reports AltGr as Ctrl and Alt.
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// The orders for the foot of the screen, each with its key and its name.
pub(super) fn footer(letters_are_tiles: bool) -> Vec<(Order, String, &'static str)> {
    let key = |letter: char| {
        if letters_are_tiles { format!("^{}", letter.to_ascii_uppercase()) } else { letter.into() }
    };
    let hint = (Order::Hint, if letters_are_tiles { "Tab" } else { "h" }.into(), "hint");
    let others = ORDERS
        .iter()
        .filter(|(order, ..)| *order != Order::Theme)
        .map(|&(order, letter, name)| (order, key(letter), name));
    [hint].into_iter().chain(others).chain([(Order::Help, "?".into(), "help")]).collect()
}
