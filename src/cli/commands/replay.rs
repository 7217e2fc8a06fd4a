//! `croupier replay`.

use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use crate::cli::game_file::{GcgArgs, Reader};
use crate::host::{Resources, Viewpoint};
use crate::protocol::replay::file::Replayer;

const EXAMPLES: &str = "Examples:
  Show the final state of a game:
    croupier replay logs/000001-main.jsonl | tail -n 1

  Verify all games of a match:
    croupier replay games > /dev/null

  Check the scores of a recorded Polish word game:
    croupier replay --rules polish game.gcg > /dev/null

Exits 1 if a file cannot be read or does not follow its rules.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The logs or GCG records, or folders of them; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Whose rack to show in a word game: a seat from 0, or public [default: as in the engine]
    #[arg(long, value_name = "SEAT")]
    view: Option<Viewpoint>,

    /// Warn of the slips in a GCG record, such as a wrong score, and go on with what it says
    #[arg(long)]
    lenient: bool,

    #[command(flatten)]
    gcg: GcgArgs,
}

/// Replays every file, even after one has failed.
pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let (view, is_strict) = (args.view.unwrap_or_default(), !args.lenient);
    let replayer = Replayer { view, is_strict, ..args.gcg.replayer(resources, false)? };
    let mut reader = Reader::new(&replayer, args.files.len() > 1);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for path in reader.games_among(&args.files) {
        reader.read(&path, Some(&mut output))?;
    }
    Ok(reader.code)
}
