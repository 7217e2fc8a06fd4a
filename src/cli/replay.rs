//! `croupier replay` and `croupier convert`.

use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use super::files;
use super::game_file::{Reader, read_game};
use super::output::OutputArgs;
use crate::host::{Resources, Viewpoint};
use crate::protocol::replay::file::Replayer;
use crate::words::gcg::{Options, Words};

const REPLAY_EXAMPLES: &str = "Examples:
  Show the final state of a game:
    croupier replay logs/000001-main.jsonl | tail -n 1

  Check the scores of a recorded Polish word game:
    croupier replay --rules polish game.gcg > /dev/null

Exits 1 if a file cannot be read or does not follow its rules.";

const CONVERT_EXAMPLES: &str = "Examples:
  croupier convert logs/000001-main.jsonl > game.gcg
  croupier convert game.gcg > game.jsonl";

/// How to read a GCG record. A log says all this itself.
#[derive(Args)]
pub(super) struct GcgArgs {
    /// The config of a GCG record [default: the first --config-file, the record's own, or standard]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// Also check that the words of a GCG record are in the word list
    #[arg(long)]
    check_words: bool,

    /// The word list of a GCG record [default: the record's own if given, the first
    /// --dictionary-path, or english]
    #[arg(long, value_name = "NAME")]
    lexicon: Option<String>,
}

#[derive(Args)]
#[command(after_help = REPLAY_EXAMPLES)]
pub(super) struct Replay {
    /// The logs or GCG records; - is stdin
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

#[derive(Args)]
#[command(after_help = CONVERT_EXAMPLES)]
pub(super) struct Convert {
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

impl GcgArgs {
    /// `needs_words` gives a record its list even if its words go unchecked.
    pub(super) fn replayer<'a>(
        &'a self,
        resources: &'a Resources,
        needs_words: bool,
    ) -> io::Result<Replayer<'a>> {
        let (rules, lexicon) = (self.rules.as_deref(), self.lexicon.as_deref());
        let words = match (self.check_words, needs_words) {
            (true, _) => Words::Checked,
            (_, true) => Words::Needed,
            _ => Words::Unused,
        };
        if words != Words::Unused {
            resources.shelf.list(lexicon).map_err(io::Error::other)?;
        }
        Ok(Replayer::new(resources, Options { rules, lexicon, fallback: None, words }))
    }
}

/// Replays every file, even after one has failed.
pub(super) fn run(args: &Replay, resources: &Resources) -> io::Result<ExitCode> {
    let (view, is_strict) = (args.view.unwrap_or_default(), !args.lenient);
    let replayer = Replayer { view, is_strict, ..args.gcg.replayer(resources, false)? };
    let mut reader = Reader::new(&replayer, args.files.len() > 1);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for path in &args.files {
        reader.read(path, Some(&mut output))?;
    }
    Ok(reader.code)
}

pub(super) fn convert(args: &Convert, resources: &Resources) -> io::Result<ExitCode> {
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
