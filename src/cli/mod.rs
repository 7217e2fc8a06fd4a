//! The `croupier` command: arguments, files and exit codes.

mod advice;
mod args;
mod bot_files;
mod cache_dir;
mod commands;
mod console;
mod csv;
mod decisions_file;
pub(crate) mod embedded;
mod files;
mod flags;
mod game_file;
mod home;
mod html;
mod log_dir;
mod match_folder;
mod match_report;
mod output;
mod program_args;
mod progress;
mod progress_file;
mod report;
mod review_report;
mod rule_files;
mod run_args;
mod run_report;
mod score_sheet;
mod settings;
mod shelf;
mod signals;
mod stderr_file;
mod threads;
mod tui;
mod usage;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::FromArgMatches;
use clap_complete::Shell;

use crate::protocol::schema;
use args::{Args, SchemaName, Subcommand};
use commands::{
    check, contest, convert, hint, lexicon, merge, print, replay, review, rules, scores, serve,
    simulate, solve, train, words,
};
use console::tell;
use usage::{Usage, usage};

const WRONG_USAGE: u8 = 2;

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    // The shells of Windows leave wildcards to the program.
    main_with(wild::args_os().collect())
}

pub(crate) fn main_with(words: Vec<OsString>) -> ExitCode {
    let matches = Args::with_all_flags().get_matches_from(words);
    let mut args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let rules =
        matches.subcommand().and_then(|(_, own)| own.try_get_one::<String>("rules").ok()?);
    args.shelf.config_in_use = rules.cloned();
    match run(args, &rule_files::paths(&matches)) {
        Ok(code) => code,
        // The reader has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("croupier: {error}"));
            let is_usage = error.get_ref().is_some_and(|inner| inner.is::<Usage>());
            if is_usage { WRONG_USAGE.into() } else { ExitCode::FAILURE }
        }
    }
}

fn run(args: Args, rule_files: &[PathBuf]) -> io::Result<ExitCode> {
    signals::survive_file_size_limit()?;
    let scores = args.scores();
    let resources =
        || rule_files::add_all(rule_files, args.shelf.load()?.with_scores(scores.clone()));
    match args.subcommand {
        None => serve::run(resources()?, args.log_dir),
        Some(_) if args.log_dir.is_some() => {
            Err(usage("--log-dir goes after the subcommand, if that takes it"))
        }
        Some(Subcommand::Play(play)) => tui::play(&play, &resources()?.into()),
        Some(Subcommand::Demo(demo)) => tui::demo(&demo, &resources()?.into()),
        Some(Subcommand::Scores(own)) => scores::run(&own, &scores),
        Some(Subcommand::Print(print)) => print::run(&print, &resources()?),
        Some(Subcommand::Replay(replay)) => replay::run(&replay, &resources()?),
        Some(Subcommand::Simulate(simulate)) => simulate::run(&simulate, &resources()?),
        Some(Subcommand::Match(contest)) => contest::run(&contest, &resources()?),
        Some(Subcommand::Check(own)) => check::run(&own, &resources()?),
        Some(Subcommand::Merge(merge)) => merge::run(&merge),
        Some(Subcommand::Review(review)) => review::run(&review, &resources()?),
        Some(Subcommand::Hint(own)) => hint::run(&own, &resources()?),
        Some(Subcommand::Words(own)) => words::run(&own, &resources()?),
        Some(Subcommand::Convert(convert)) => convert::run(&convert, &resources()?),
        Some(Subcommand::Lexicon(lexicon)) => lexicon::run(&lexicon, args.shelf.clone()),
        Some(Subcommand::Train(train)) => train::run(&train, &resources()?),
        Some(Subcommand::Completions { shell }) => print_completions(shell),
        Some(Subcommand::Schema { name }) => print_schema(name),
        Some(Subcommand::Rules(own)) => rules::run(&own, &resources()?),
        Some(Subcommand::Solve(solve)) => solve::run(&solve, &resources()?),
    }
}

fn print_schema(name: SchemaName) -> io::Result<ExitCode> {
    console::print(&match name {
        SchemaName::Command => schema::command(),
        SchemaName::Event => schema::event(),
        SchemaName::Log => schema::log(),
        SchemaName::Rules => schema::rules(),
    })
}

fn print_completions(shell: Shell) -> io::Result<ExitCode> {
    // The generator would panic at a closed stdout.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::with_all_flags(), "croupier", &mut script);
    console::print(&String::from_utf8_lossy(&script))
}
