//! `croupier scores`.

use std::io;
use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

use super::args::game_name;
use super::report::columns;
use crate::protocol::scores::ScoreStore;
use crate::protocol::values::{GameKind, Named};
use crate::store::Database;
use crate::text::printable;

const SCORE_COLUMNS: [&str; 6] = ["game", "rules", ">rank", "name", ">total", "date"];
const PLAYER_COLUMNS: [&str; 9] =
    ["name", "computer", "game", "rules", ">games", ">wins", ">mean", ">best", ">rating"];

const EXAMPLES: &str = "Examples:
  croupier scores
  croupier scores --rules yatzy --csv > yatzy.csv
  croupier scores --players --player-data-file sakreble-players";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Only this game
    #[arg(long, value_parser = game_name())]
    game: Option<GameKind>,

    /// Only this rule set or config
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// Only the players' records. Without it, CSV has only the high scores
    #[arg(long)]
    players: bool,

    /// Print one JSON object instead of tables
    #[arg(long)]
    json: bool,

    /// Print CSV instead of tables
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub(super) fn run(args: &Arguments, database: &Database) -> io::Result<ExitCode> {
    let (entries, players) = gather(args, database).map_err(io::Error::other)?;
    super::print(&match (args.json, args.csv, args.players) {
        (true, _, true) => format!("{}\n", json!({ "players": players })),
        (true, _, false) => format!("{}\n", json!({ "entries": entries, "players": players })),
        (_, true, true) => as_csv(&PLAYER_COLUMNS, &players)?,
        (_, true, false) => as_csv(&SCORE_COLUMNS, &entries)?,
        _ if players.is_empty() && (args.game.is_some() || args.rules.is_some()) => {
            "No ranked game has been played under that name. `croupier scores` shows all.\n".into()
        }
        _ if players.is_empty() => {
            "No ranked game has been played. `croupier play` starts one.\n".into()
        }
        (.., true) => as_table(&PLAYER_COLUMNS, &players),
        _ => as_table(&SCORE_COLUMNS, &entries) + "\n" + &as_table(&PLAYER_COLUMNS, &players),
    })
}

fn gather(args: &Arguments, database: &Database) -> Result<(Vec<Value>, Vec<Value>), String> {
    let is_wanted = |game, rules: Option<&str>| {
        args.game.is_none_or(|own| own == game)
            && args.rules.as_deref().is_none_or(|own| Some(own) == rules)
    };
    let mut entries = Vec::new();
    for (game, rules) in
        database.boards()?.into_iter().filter(|(game, rules)| is_wanted(*game, Some(rules)))
    {
        for mut entry in database.high_scores(game, &rules)?.iter().map(|entry| json!(entry)) {
            (entry["game"], entry["rules"]) = (json!(Named(game)), json!(rules));
            entries.push(entry);
        }
    }
    let players = database
        .players()?
        .into_iter()
        .filter(|player| is_wanted(player.game.0, player.rules.as_deref()));
    Ok((entries, players.map(|player| json!(player)).collect()))
}

fn as_table(headings: &[&str], records: &[Value]) -> String {
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Null | Value::Bool(false) => String::new(),
        Value::Bool(true) => "yes".into(),
        _ => value.as_i64().map_or_else(
            || format!("{:.1}", value.as_f64().unwrap_or_default()),
            |whole| whole.to_string(),
        ),
    };
    columns(
        headings,
        records
            .iter()
            .map(|record| headings.iter().map(|heading| cell(&record[field(heading)])).collect()),
    )
}

fn as_csv(headings: &[&str], records: &[Value]) -> io::Result<String> {
    let cell = |value: &Value| match value {
        // A spreadsheet would run it as a formula.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(text))
        }
        Value::String(text) => printable(text),
        Value::Null => String::new(),
        _ => value.to_string(),
    };
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(headings.iter().map(|heading| field(heading)))?;
    for record in records {
        csv.write_record(headings.iter().map(|heading| cell(&record[field(heading)])))?;
    }
    Ok(String::from_utf8_lossy(&csv.into_inner().map_err(|error| error.into_error())?).into())
}

fn field(heading: &str) -> &str {
    heading.trim_start_matches('>')
}
