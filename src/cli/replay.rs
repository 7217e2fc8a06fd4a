//! `croupier replay`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{printable_path, tell};
use crate::protocol::replay::stream::{Ending, ReplayError, replay};

/// Replays every file, even after one has failed.
pub(super) fn run(files: &[PathBuf]) -> io::Result<ExitCode> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    for path in files {
        let result = replay_file(path, &mut output);
        output.flush()?;
        let file = printable_path(path);
        if result.is_err() {
            code = ExitCode::FAILURE;
        }
        match result {
            Ok(Ending::Whole) => {}
            Ok(Ending::CutOff { line }) => tell(format_args!(
                "{file}:{line}: the log is cut off in this line; replayed up to its last whole move"
            )),
            Err(ReplayError::Line { line, message }) => {
                tell(format_args!("{file}:{line}: {message}"))
            }
            Err(ReplayError::Empty) => {
                tell(format_args!("{file}: the file is empty; a log begins with its header"))
            }
            Err(ReplayError::Read(error)) => tell(format_args!("{file}: cannot read it: {error}")),
            Err(ReplayError::Write(error)) => return Err(error),
        }
    }
    Ok(code)
}

fn replay_file(path: &Path, output: &mut impl Write) -> Result<Ending, ReplayError> {
    if path == Path::new("-") {
        return replay(io::stdin().lock(), output);
    }
    replay(File::open(path).map_err(ReplayError::Read)?, output)
}
