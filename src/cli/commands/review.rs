//! `croupier review`.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use crate::arena::review::{Decision, GameReview, PlayerReview, Points, Review, Ungraded};
use crate::cli::advice::how_to_solve;
use crate::cli::console::{print, tell};
use crate::cli::game_file::{GcgArgs, Reader};
use crate::cli::report::columns;
use crate::cli::usage::usage;
use crate::cli::{files, progress};
use crate::host::{GameKind, Question, Resources};
use crate::protocol::replay::file::Replayer;
use crate::text::{printable, unknown_name};

const NOT_FINISHED: &str = " (not finished)";

const EXAMPLES: &str = "Examples:
  croupier review logs/000001-main.jsonl
  croupier review --summary --top 10 logs/*.jsonl
  croupier review game.gcg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The logs or GCG records, or folders of them; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Leave out the single games, and print only the sums and the worst mistakes
    #[arg(long)]
    summary: bool,

    /// Review only the player of this name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// How many of the worst mistakes to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,

    /// Print one JSON object instead of tables
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    gcg: GcgArgs,
}

/// Reviews every file that is sound, even after one has failed.
pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let replayer = Replayer { keeps_undone: true, ..args.gcg.replayer(resources, true)? };
    let is_one_file = matches!(&args.files[..], [file] if !file.is_dir());
    let mut reader = Reader::new(&replayer, !is_one_file);
    let (mut review, mut paths) = (Review::default(), Vec::new());
    for given in &args.files {
        let games = games_in(given);
        if games.is_empty() {
            let why =
                "this folder has no .jsonl or .gcg file, and those within it are not searched";
            tell(files::failure(given, why));
            reader.code = ExitCode::FAILURE;
        }
        paths.extend(games);
    }
    let bar = progress::count("games", paths.len() as u64);
    let (mut names, mut ways_to_solve) = (BTreeSet::new(), BTreeSet::new());
    for path in bar.wrap_iter(paths.iter()) {
        let Some(game) = bar.suspend(|| reader.read(path, None))? else { continue };
        let judged = game.table.review(Question::default()).map_err(io::Error::other)?;
        let rules = game.table.dice().map(|own| own.setup().rules.clone());
        let mut game = GameReview::of(files::display(path), judged, &game.table);
        game.warnings = std::mem::take(&mut reader.warnings);
        if let Some(name) = &args.player {
            names.extend(game.players.iter().map(|player| player.name.clone()));
            game.keep_only(name);
        }
        if game.players.is_empty() {
            continue;
        }
        let has_estimate = game.players.iter().any(|player| player.estimate);
        ways_to_solve
            .extend(rules.filter(|_| has_estimate).map(|rules| how_to_solve(&rules, "them")));
        review.add(&game, args.top);
        match (args.summary, args.json) {
            (true, _) => {}
            (false, true) => review.games.push(game),
            (false, false) => drop(bar.suspend(|| print(&game_text(&game)))?),
        }
    }
    drop(bar);
    if let Some(name) =
        args.player.as_ref().filter(|&name| !names.is_empty() && !names.contains(name))
    {
        let known: Vec<_> = names.iter().map(String::as_str).collect();
        return Err(usage(printable(&unknown_name("player", name, &known))));
    }
    if args.json {
        print(&(serde_json::to_string(&review)? + "\n"))?;
    } else if !review.players.is_empty() {
        print(&summary_text(&review, &ways_to_solve))?;
    }
    Ok(reader.code)
}

/// The logs and records in a folder. Anything else stands for itself.
fn games_in(path: &Path) -> Vec<PathBuf> {
    let is_game = |path: &PathBuf| {
        path.extension().is_some_and(|ending| {
            ["jsonl", "gcg"].iter().any(|own| ending.eq_ignore_ascii_case(own))
        })
    };
    let Ok(entries) = std::fs::read_dir(path) else { return vec![path.into()] };
    let mut games: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_game).collect();
    games.sort();
    games
}

fn figure(points: f64, is_estimate: bool) -> String {
    format!("{}{points:.2}", if is_estimate { "~" } else { "" })
}

fn game_text(game: &GameReview) -> String {
    let row = |decision: &Decision| {
        let if_mistake = |text: String| if decision.is_mistake() { text } else { String::new() };
        let cells = vec![
            decision.upto.to_string(),
            decision.name.clone(),
            decision.situation.clone(),
            decision.luck.map_or_else(String::new, |luck| format!("{:+.2}", f64::from(luck))),
            decision.move_text.clone(),
            figure(decision.value.into(), decision.estimate),
            if_mistake(decision.best_text.clone()),
            if_mistake(figure(decision.loss.into(), decision.estimate)),
        ];
        (decision.upto, cells)
    };
    let ungraded = |Ungraded { upto, name, situation, move_text, .. }: &Ungraded| {
        let cells = [&upto.to_string(), name, situation, "", move_text, "", "not graded", ""];
        (*upto, cells.map(String::from).into())
    };
    let rows: BTreeMap<_, _> =
        game.decisions.iter().map(row).chain(game.ungraded.iter().map(ungraded)).collect();
    let headings = [">Move", "Player", "With", ">Luck", "Played", ">Value", "Better", ">Lost"];
    let note = if game.over { "" } else { NOT_FINISHED };
    format!("{}{note}\n{}\n", game.file, columns(&headings, rows.into_values()))
}

fn summary_text(review: &Review, ways_to_solve: &BTreeSet<String>) -> String {
    let is_mixed = review.players.iter().any(|player| player.game != review.players[0].game);
    let row = |player: &PlayerReview| {
        let mean = |points: Points| f64::from(points) / player.games as f64;
        vec![
            format!("{}{}", player.name, if player.over { "" } else { NOT_FINISHED }),
            if is_mixed { player.game.0.name().into() } else { String::new() },
            player.games.to_string(),
            format!("{} of {}", player.mistakes, player.decisions),
            player.start.map_or_else(String::new, |start| format!("{:.2}", mean(start))),
            player.luck.map_or_else(String::new, |luck| format!("{:+.2}", mean(luck))),
            figure(mean(player.loss), player.estimate),
            format!("{:.2}", player.total as f64 / player.games as f64),
        ]
    };
    let headings = ["Player", "Game", ">Games", ">Mistakes", ">Start", ">Luck", ">Lost", ">Total"];
    let mut text = format!("Means a game\n{}", columns(&headings, review.players.iter().map(row)));
    for (game, what) in [
        (GameKind::Dice, "Turns not graded, since only their points were entered"),
        (GameKind::Words, "Moves not graded, since the record does not show all their tiles"),
    ] {
        let players = review.players.iter().filter(|player| player.game.0 == game);
        let ungraded: u64 = players.map(|player| player.ungraded).sum();
        if ungraded > 0 {
            text += &format!("{what}: {ungraded}.\n");
        }
    }
    for way in ways_to_solve {
        text += &format!("Figures with ~ are estimates. {way}\n");
    }
    for list in &review.lexicons {
        text += &format!(
            "The best plays come from the word list {}. --dictionary-path gives another, and\n\
             --leaves-file other leave values.\n",
            printable(list)
        );
    }
    if !review.worst.is_empty() {
        let rows = review.worst.iter().map(|mistake| {
            let Decision { upto, name, situation, move_text, best_text, loss, estimate, .. } =
                &mistake.decision;
            let place = format!("{}, move {}", mistake.file, upto);
            vec![
                figure((*loss).into(), *estimate),
                name.clone(),
                situation.clone(),
                move_text.clone(),
                best_text.clone(),
                place,
            ]
        });
        text += &format!(
            "\nWorst mistakes\n{}",
            columns(&[">Lost", "Player", "With", "Played", "Better", "Where"], rows)
        );
    }
    text
}
