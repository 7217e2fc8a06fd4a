//! Writes what was chosen at the table into a settings file, and leaves the rest of it as it is.

use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

use crate::host::GameKind;

pub(crate) struct Choices<'a> {
    pub(crate) game: GameKind,
    /// Each seat's name, which may be empty, and its bot.
    pub(crate) players: Vec<(&'a str, Option<&'a str>)>,
    pub(crate) delay: Option<u32>,
    pub(crate) demo_at_start: bool,
}

pub(super) fn with_choices(text: &str, choices: &Choices<'_>) -> Result<String, String> {
    let mut document = text.parse::<DocumentMut>().map_err(|error| error.message().to_string())?;
    choices.delay.inspect(|&delay| set(document.as_table_mut(), "delay", i64::from(delay)));
    set(document.as_table_mut(), "demo_at_start", choices.demo_at_start);
    let name = choices.game.name();
    let own = document.entry(name).or_insert_with(toml_edit::table).as_table_like_mut();
    let own = own.ok_or(format!("{name} is no table"))?;
    set(own, "seats", choices.players.len() as i64);

    let players = own.get("players").cloned().and_then(|players| players.into_value().ok());
    let mut players = players.and_then(|players| players.as_array().cloned()).unwrap_or_default();
    for (index, &(name, bot)) in choices.players.iter().enumerate() {
        seat(&mut players, index, Some(name).filter(|name| !name.is_empty()), bot);
    }
    if own.get("players").is_some_and(Item::is_array_of_tables) {
        // Its key is spaced for a heading.
        own.remove("players");
    }
    set(own, "players", players);
    Ok(document.to_string())
}

/// A computer keeps its handicap, and its effort while it is the same bot.
fn seat(players: &mut Array, index: usize, name: Option<&str>, bot: Option<&str>) {
    let old = players.get(index).and_then(Value::as_inline_table).cloned().unwrap_or_default();
    let chosen = [("name", name), ("bot", bot)].into_iter();
    let mut seat: InlineTable = chosen.filter_map(|(key, value)| Some((key, value?))).collect();
    let stays = |key: &str| match key {
        "name" | "bot" => false,
        "effort" => old.get("bot").and_then(Value::as_str) == bot,
        _ => bot.is_some(),
    };
    seat.extend(old.iter().filter(|&(key, _)| stays(key)).map(|(key, value)| (key, value.clone())));
    seat.fmt();
    if index < players.len() {
        players.replace(index, seat);
    } else {
        players.push(seat);
    }
}

/// Any comments around an old value stay.
fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            value.decor_mut().clone_from(old.decor());
            *old = value;
        }
        None => drop(table.insert(key, Item::Value(value))),
    }
}
