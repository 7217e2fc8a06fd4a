//! `croupier convert`.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use crate::cli::files;
use crate::cli::game_file::{GcgArgs, read_game};
use crate::cli::output::OutputArgs;
use crate::host::Resources;

const EXAMPLES: &str = "Examples:
  croupier convert logs/000001-main.jsonl > game.gcg
  croupier convert game.gcg > game.jsonl";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The log or GCG record; - is stdin
    file: PathBuf,

    #[command(flatten)]
    output: OutputArgs,

    /// What to write [default: the kind that FILE is not]
    #[arg(long, value_name = "KIND")]
    to: Option<Kind>,

    #[command(flatten)]
    gcg: GcgArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Log,
    Gcg,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let output = args.output.path(Some(&args.file))?;
    let Some(game) = read_game(&args.file, &args.gcg.replayer(resources, false)?)? else {
        return Ok(ExitCode::FAILURE);
    };
    let in_file = |why| io::Error::other(format!("{}: {why}", files::display(&args.file)));
    let bytes = match args.to.unwrap_or(if game.was_gcg { Kind::Log } else { Kind::Gcg }) {
        Kind::Log => game.table.log(),
        Kind::Gcg => game.table.to_gcg().map_err(in_file)?.into(),
    };
    files::write(output, &bytes).map(|()| ExitCode::SUCCESS)
}
