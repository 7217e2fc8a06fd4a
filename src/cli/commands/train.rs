//! `croupier train`: learns leave values.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::console::tell;
use crate::cli::flags::thread_count;
use crate::cli::shelf::chosen_kit;
use crate::cli::threads::in_pool;
use crate::cli::{files, progress};
use crate::host::Resources;
use crate::text::printable;
use crate::words::leaves::{LeavesFile, training};

const EXAMPLE: &str = "Example:
  croupier train --rules small --games 2000
  croupier match --game words --rules small --leaves-file small.leaves \\
      --player static --player greedy --games 1000";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Arguments {
    /// The config [default: the first --config-file, or standard]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// The word list [default: the first --dictionary-path, or english]
    #[arg(long, value_name = "NAME")]
    lexicon: Option<String>,

    /// How many games to learn from
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Decides the games; the same seed gives the same file
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// How many threads to use; the result is the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,

    /// Where to write the leaves, or - for stdout [default: the config's name and .leaves]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(in crate::cli) fn run(arguments: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let &Arguments { games, seed, threads, .. } = arguments;
    let kit =
        chosen_kit(&resources.shelf, arguments.rules.as_deref(), arguments.lexicon.as_deref())?;
    let rules = kit.config().name();
    let path = arguments.output.clone().unwrap_or_else(|| format!("{rules}.leaves").into());
    files::check_writable(&path)?;

    let bar = progress::count("games", games.into());
    let train = || training::train(&kit, games.into(), seed, &|| bar.inc(1));
    let leaves = in_pool(threads, train)?;
    drop(bar);

    let names = shell_words::join(["--rules", rules, "--lexicon", kit.list_name()]);
    let command = format!("croupier train {names} --games {games} --seed {seed}");
    files::write(Some(&path), LeavesFile::write(&leaves, kit.config(), command).as_bytes())?;
    if path.as_os_str() != files::STANDARD_STREAM {
        let (file, command) = (files::display(&path), printable(&names));
        tell(format_args!("Wrote {file} for {command}. Use it with --leaves-file."));
    }
    Ok(ExitCode::SUCCESS)
}
