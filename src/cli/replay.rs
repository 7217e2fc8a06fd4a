//! `croupier replay` and `croupier convert`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use super::output::OutputArgs;
use super::{files, tell};
use crate::protocol::replay::file::{ReplayError, Replayed, Replayer};
use crate::protocol::viewpoint::Viewpoint;
use crate::words::Shelf;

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

    /// The word list of a GCG record [default: the first --dictionary-path, or english]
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
        shelf: &'a Shelf,
        needs_words: bool,
    ) -> io::Result<Replayer<'a>> {
        let lexicon =
            (self.check_words || needs_words).then(|| shelf.list(self.lexicon.as_deref()));
        let lexicon = lexicon.transpose().map_err(io::Error::other)?;
        Ok(Replayer {
            shelf,
            rules: self.rules.as_deref(),
            lexicon,
            check_words: self.check_words,
            view: Viewpoint::default(),
        })
    }
}

/// Replays every file, even after one has failed.
pub(super) fn run(args: &Replay, shelf: &Shelf) -> io::Result<ExitCode> {
    let replayer =
        Replayer { view: args.view.unwrap_or_default(), ..args.gcg.replayer(shelf, false)? };
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    for path in &args.files {
        if read_game(path, &replayer, Some(&mut output))?.is_none() {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

pub(super) fn convert(args: &Convert, shelf: &Shelf) -> io::Result<ExitCode> {
    let output = args.output.path(Some(&args.file))?;
    let Some(game) = read_game(&args.file, &args.gcg.replayer(shelf, false)?, None)? else {
        return Ok(ExitCode::FAILURE);
    };
    let in_file = |why| io::Error::other(format!("{}: {why}", files::display(&args.file)));
    let bytes = match args.to.unwrap_or(if game.was_gcg { Kind::Log } else { Kind::Gcg }) {
        Kind::Log => game.table.log(),
        Kind::Gcg => game.to_gcg().map_err(in_file)?.into(),
    };
    files::write(output, &bytes).map(|()| ExitCode::SUCCESS)
}

/// The verified game, or `None` after saying on stderr what is wrong with the file.
pub(super) fn read_game(
    path: &Path,
    replayer: &Replayer<'_>,
    mut events: Option<&mut dyn Write>,
) -> io::Result<Option<Replayed>> {
    let input = files::open(path).map_err(ReplayError::Read);
    let result =
        input.and_then(|input| replayer.replay(input, events.as_mut().map(|events| events as _)));
    events.map_or(Ok(()), Write::flush)?;
    let file = files::display(path);
    match &result {
        Ok(Replayed { cut_off: None, .. }) | Err(ReplayError::Write(_)) => {}
        Ok(Replayed { cut_off: Some(line), .. }) => tell(format_args!(
            "{file}:{line}: the log is cut off in this line; replayed up to its last whole move"
        )),
        Err(ReplayError::Unsound(error)) => tell(error.in_file(&file)),
        Err(ReplayError::Read(error)) => tell(format_args!("{file}: cannot read it: {error}")),
    }
    match result {
        Err(ReplayError::Write(error)) => Err(error),
        result => Ok(result.ok()),
    }
}
