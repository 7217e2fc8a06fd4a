//! `croupier review`.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use crate::arena::review::{GameReview, Review};
use crate::cli::advice::how_to_solve;
use crate::cli::console::{print, tell};
use crate::cli::game_file::{GcgArgs, Reader};
use crate::cli::review_report::{html, text};
use crate::cli::usage::usage;
use crate::cli::{files, flags, progress};
use crate::host::{Goal, Question, Resources, Table};
use crate::protocol::replay::file::Replayer;
use crate::text::{printable, unknown_name};
use crate::words::Effort;

const EXAMPLES: &str = "Examples:
  croupier review logs/000001-main.jsonl
  croupier review --summary --top 10 logs/*.jsonl
  croupier review --summary --player old --player new logs
  croupier review --objective win game.gcg
  croupier review --html game.gcg > review.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The logs or GCG records, or folders of them; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Leave out the single games, and print only the sums and the worst mistakes
    #[arg(long)]
    summary: bool,

    /// Review only the player of this name. Two stand side by side
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,

    /// What a move should have gained: points, or the chance to win
    #[arg(long, default_value = "score", value_parser = flags::objective())]
    objective: Goal,

    /// How much work a search may do for each move of a word game [default: 10]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<Effort>,

    /// How many of the costliest habits and the worst mistakes to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,

    /// Print one JSON object instead of tables
    #[arg(long)]
    json: bool,

    /// Print one game's review as a page that needs no other file
    #[arg(long, conflicts_with_all = ["json", "summary"])]
    html: bool,

    #[command(flatten)]
    gcg: GcgArgs,
}

/// Reviews every file that is sound, even after one has failed.
pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let replayer = Replayer { keeps_undone: true, ..args.gcg.replayer(resources, true)? };
    let is_one_file = matches!(&args.files[..], [file] if !file.is_dir());
    let mut reader = Reader::new(&replayer, !is_one_file);
    let (mut review, paths) = (Review::default(), reader.games_among(&args.files));
    if args.html && paths.len() > 1 {
        return Err(usage(format!("--html writes the review of one game, not {}", paths.len())));
    }
    let bar = progress::count("games", paths.len() as u64);
    let (mut names, mut ways_to_solve) = (BTreeSet::new(), BTreeSet::new());
    for path in bar.wrap_iter(paths.iter()) {
        let Some(read) = bar.suspend(|| reader.read(path, None))? else { continue };
        let rules = read.table.dice().map(|own| own.setup().rules.clone());
        let mut game = match args.judge(path, &read.table, args.objective) {
            Ok(game) => game,
            Err(why) => {
                bar.suspend(|| tell(why));
                reader.code = ExitCode::FAILURE;
                continue;
            }
        };
        game.warnings = std::mem::take(&mut reader.warnings);
        if !args.players.is_empty() {
            names.extend(game.players.iter().map(|player| player.name.clone()));
            game.keep_only(&args.players);
        }
        if game.players.is_empty() {
            continue;
        }
        if args.html {
            let to_win = (args.objective != Goal::Win)
                .then(|| args.judge(path, &read.table, Goal::Win).ok());
            let to_win = to_win.as_ref().map_or(Some(&game), Option::as_ref);
            bar.suspend(|| print(&html::page(args.objective, &game, to_win, &read.table)))?;
            continue;
        }
        let has_estimate = game.players.iter().any(|player| player.estimate);
        ways_to_solve
            .extend(rules.filter(|_| has_estimate).map(|rules| how_to_solve(&rules, "them")));
        review.add(&game, args.top);
        match (args.summary, args.json) {
            (true, _) => {}
            (false, true) => review.games.push(game),
            (false, false) => drop(bar.suspend(|| print(&text::game(args.objective, &game)))?),
        }
    }
    drop(bar);
    if let Some(name) = args.players.iter().find(|&name| !names.is_empty() && !names.contains(name))
    {
        let known: Vec<_> = names.iter().map(String::as_str).collect();
        return Err(usage(printable(&unknown_name("player", name, &known))));
    }
    review.players.sort_by_key(|own| args.players.iter().position(|name| *name == own.name));
    review.conclude();
    if args.json {
        print(&(serde_json::to_string(&review)? + "\n"))?;
    } else if !review.players.is_empty() {
        print(&text::summary(args.objective, &review, &ways_to_solve, args.top))?;
    }
    Ok(reader.code)
}

impl Arguments {
    fn judge(&self, path: &Path, table: &Table, goal: Goal) -> io::Result<GameReview> {
        let question = Question { effort: self.effort.unwrap_or_default(), ..Question::new(goal) };
        let judged = table.review(question).map_err(|why| files::failure(path, why))?;
        Ok(GameReview::of(files::display(path), judged, table))
    }
}
