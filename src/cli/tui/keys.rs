//! The keys that work at either table, and the help that lists all keys.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::replay::Way;
use crate::host::Goal;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    NewGame,
    Hint(Goal),
    /// Asks for a total, and then gives a hint for it.
    Target,
    Undo,
    Redo,
    Resign,
    Demo,
    Scores,
    Print,
    Theme,
    Settings,
    /// The next three are for a replay.
    Mistake(Way),
    Jump,
    PlayOn,
    Help,
    Quit,
}

/// Each with its letter and its name, as they stand in the footer.
const ORDERS: [(Order, char, &str); 16] = [
    (Order::Mistake(Way::On), 'm', "mistake"),
    (Order::Mistake(Way::Back), 'b', "back"),
    (Order::Jump, 'j', "jump"),
    (Order::PlayOn, 'c', "play on"),
    (Order::Hint(Goal::Win), 'w', "win"),
    (Order::Target, 'g', "target"),
    (Order::NewGame, 'n', "new"),
    (Order::Undo, 'u', "undo"),
    (Order::Redo, 'y', "redo"),
    (Order::Resign, 'x', "resign"),
    (Order::Demo, 'd', "demo"),
    (Order::Scores, 's', "scores"),
    (Order::Print, 'p', "print"),
    (Order::Theme, 't', "theme"),
    (Order::Settings, 'o', "options"),
    (Order::Quit, 'q', "quit"),
];

/// A footer that is too long loses these, the first first.
const SPARE_ORDERS: [Order; 9] = [
    Order::Settings,
    Order::Theme,
    Order::Resign,
    Order::Redo,
    Order::Target,
    Order::Mistake(Way::Back),
    Order::Hint(Goal::Win),
    Order::Demo,
    Order::Scores,
];

pub(super) fn dice_help(dice: usize) -> [(&'static str, &'static str); 4] {
    let digits = if dice == 5 { "1 to 5, or a click" } else { "1 to 6, or a click" };
    [
        (digits, "Hold a die, or let it go"),
        ("Space or R", "Roll the dice that are not held"),
        ("Up, Down", "Pick a row"),
        ("Enter, or a second click", "Write the dice in that row"),
    ]
}

pub(super) const REAL_DICE_HELP: &[(&str, &str)] = &[
    ("1 to 6", "Type every die that shows, in any order"),
    ("Backspace, Esc", "Take back the last face, or all that is typed"),
    ("A", "Keep as advised; then type only the new dice"),
    ("K, or click dice", "Keep others; then type only the new dice"),
    ("Up, Down, or a click", "Pick a row"),
    ("Enter", "Write it. With no dice, give its points"),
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
    ("/", "Type a move, such as 8D RETAINs"),
];

pub(super) const REAL_TILES_HELP: &[(&str, &str)] = &[
    ("=", "Type a rack, or what you know of it"),
    ("/", "Type a move, such as 8D RETAINs 64 or -3"),
    ("Arrows, Space, a click", "Or move the cursor, and turn it"),
    ("A letter, * and one", "Lay it, or lay a blank as it"),
    ("Backspace, Esc", "Take back the last tile, or all"),
    ("Enter", "Make the play"),
    ("-", "Exchange: type the tiles, * for a blank"),
    (". and !", "Pass, and challenge"),
];

pub(super) const REPLAY_HELP: &[(&str, &str)] = &[
    ("Right or Space, Left", "One move on, or back"),
    ("Page Down, Page Up", "Ten moves on, or back"),
    ("Home, End", "To the start, or the end"),
    ("J", "Jump to a move by its number"),
    ("M, B", "The next mistake, or the one before"),
    ("C", "Play on from here"),
];

/// The keys and effects of the orders that a table `offers`.
pub(super) fn common_help(
    letters_are_tiles: bool,
    offers: impl Fn(Order) -> bool,
) -> impl Iterator<Item = (String, &'static str)> {
    let (hint, control) = if letters_are_tiles { ("Tab", "Ctrl with ") } else { ("Tab, or H", "") };
    let rows = [
        (Order::Hint(Goal::Score), hint.into(), "Hint for the most points"),
        (Order::Hint(Goal::Win), format!("{control}W"), "Hint for the best chance to win"),
        (Order::Target, format!("{control}G"), "Hint for a total that you type"),
        (Order::Hint(Goal::Score), "Esc".into(), "Stop a hint, and keep its best so far"),
        (Order::Undo, format!("{control}U, Y, X"), "Undo, redo, resign"),
        (Order::NewGame, format!("{control}N, D"), "New game; watch a demo, or come back"),
        (Order::Scores, format!("{control}S, P, T"), "High scores, print, next theme"),
        (Order::Settings, format!("{control}O"), "Set the players and the delay"),
        (Order::Quit, format!("{control}Q"), "Quit. `croupier play --resume` goes on"),
    ];
    rows.into_iter().filter(move |row| offers(row.0)).map(|(_, keys, effect)| (keys, effect))
}

/// Where letters are tiles, the orders need Ctrl.
pub(super) fn order_of(key: KeyEvent, letters_are_tiles: bool) -> Option<Order> {
    let has_control = has_control(key);
    match key.code {
        KeyCode::Tab => Some(Order::Hint(Goal::Score)),
        KeyCode::F(1) | KeyCode::Char('?') => Some(Order::Help),
        KeyCode::Char('c') if has_control => Some(Order::Quit),
        // As in Kiriki.
        KeyCode::Char('h' | 'H') if has_control => Some(Order::Scores),
        KeyCode::Char('h' | 'H') if !letters_are_tiles => Some(Order::Hint(Goal::Score)),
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
pub(super) fn footer(
    letters_are_tiles: bool,
    width: u16,
    offers: impl Fn(Order) -> bool,
) -> Vec<(Order, String, &'static str)> {
    let key = |letter: char| {
        if letters_are_tiles { format!("^{}", letter.to_ascii_uppercase()) } else { letter.into() }
    };
    let hint = if letters_are_tiles { "Tab" } else { "h" };
    let mut orders = vec![(Order::Hint(Goal::Score), hint.into(), "hint")];
    orders.extend(ORDERS.map(|(order, letter, name)| (order, key(letter), name)));
    orders.push((Order::Help, "?".into(), "help"));
    orders.retain(|&(order, ..)| offers(order));
    for spare in SPARE_ORDERS {
        let with_gaps: usize = orders.iter().map(|(_, key, name)| key.len() + name.len() + 3).sum();
        orders.retain(|&(order, ..)| order != spare || with_gaps - 2 <= width.into());
    }
    orders
}
