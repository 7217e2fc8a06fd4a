//! `croupier scores`.

use std::io;
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

use crate::cli::console::print;
use crate::cli::csv::{Cell, Column, as_csv};
use crate::cli::flags::game_name;
use crate::cli::report::columns;
use crate::host::{Error, GameKind, Scores};
use crate::protocol::scores::{self, HighScore, PlayerRecord};
use crate::protocol::values::Named;

const SCORE_COLUMNS: [Column<Entry>; 6] = [
    ("game", |entry| Cell::Text(entry.game.0.name())),
    ("rules", |entry| Cell::Text(&entry.rules)),
    (">rank", |entry| Cell::Whole(entry.score.rank.into())),
    ("name", |entry| Cell::Text(&entry.score.name)),
    (">total", |entry| Cell::Whole(entry.score.total)),
    ("date", |entry| Cell::Text(&entry.score.date)),
];
const PLAYER_COLUMNS: [Column<PlayerRecord>; 9] = [
    ("name", |player| Cell::Text(&player.name)),
    ("computer", |player| Cell::Flag(player.computer)),
    ("game", |player| Cell::Text(player.game.0.name())),
    ("rules", |player| player.rules.as_deref().map_or(Cell::Empty, Cell::Text)),
    (">games", |player| Cell::Whole(player.games.into())),
    (">wins", |player| Cell::Whole(player.wins.into())),
    (">mean", |player| player.mean.map_or(Cell::Empty, Cell::Decimal)),
    (">best", |player| player.best.map_or(Cell::Empty, Cell::Whole)),
    (">rating", |player| player.rating.map_or(Cell::Empty, Cell::Decimal)),
];

const EXAMPLES: &str = "Examples:
  croupier scores
  croupier scores --rules yatzy --csv > yatzy.csv
  croupier scores --players --player-data-file sakreble-players";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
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

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<&'a [Entry]>,
    players: &'a [PlayerRecord],
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    score: HighScore,
    game: Named<GameKind>,
    rules: String,
}

pub(in crate::cli) fn run(args: &Arguments, scores: &Scores) -> io::Result<ExitCode> {
    let (entries, players) = gather(args, scores).map_err(io::Error::other)?;
    print(&match (args.json, args.csv, args.players) {
        (true, ..) => {
            let entries = (!args.players).then_some(&entries[..]);
            serde_json::to_string(&Report { entries, players: &players })? + "\n"
        }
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

fn gather(args: &Arguments, scores: &Scores) -> Result<(Vec<Entry>, Vec<PlayerRecord>), Error> {
    let is_wanted = |game, rules: Option<&str>| {
        args.game.is_none_or(|own| own == game)
            && args
                .rules
                .as_deref()
                .is_none_or(|own| rules.is_some_and(|board| Scores::is_board_of(board, own)))
    };
    let mut entries = Vec::new();
    for (game, rules) in scores
        .with(|store| store.boards())?
        .into_iter()
        .filter(|(game, rules)| is_wanted(*game, Some(rules)))
    {
        let entry = |score: crate::host::HighScore| Entry {
            score: score.into(),
            game: Named(game),
            rules: rules.clone(),
        };
        entries.extend(scores.high_scores(game, &rules)?.into_iter().map(entry));
    }
    let players = scores::players(scores)?
        .into_iter()
        .filter(|player| is_wanted(player.game.0, player.rules.as_deref()));
    Ok((entries, players.collect()))
}

fn as_table<Record>(layout: &[Column<Record>], records: &[Record]) -> String {
    let text = |cell: Cell<'_>| match cell {
        Cell::Empty | Cell::Flag(false) => String::new(),
        Cell::Text(text) => text.into(),
        Cell::Flag(true) => "yes".into(),
        Cell::Whole(number) => number.to_string(),
        Cell::Decimal(number) => format!("{number:.1}"),
    };
    let headings: Vec<_> = layout.iter().map(|&(heading, _)| heading).collect();
    let row = |record| layout.iter().map(|(_, cell)| text(cell(record))).collect();
    columns(&headings, records.iter().map(row))
}
