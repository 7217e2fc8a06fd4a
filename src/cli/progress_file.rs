//! The results of a match so far, kept beside its logs so that it can resume.
//!
//! The first line is the [`Run`], and each later one a set of games, in order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::advice::ADVISER;
use super::files;
use crate::arena::contest::GameResult;
use crate::arena::{Run, Shard};
use crate::json::MAX_LINE_BYTES;

pub(super) struct ProgressFile {
    path: PathBuf,
    file: BufReader<File>,
    /// The end of the last line that counts. Anything after it is written over.
    length: u64,
}

#[derive(Serialize, Deserialize)]
struct Set<R> {
    games: Range<u64>,
    results: R,
}

impl ProgressFile {
    /// With `adopts_seed`, the run takes the seed of any earlier one in the folder.
    pub(super) fn open(
        folder: &Path,
        shard: Option<Shard>,
        run: &mut Run,
        adopts_seed: bool,
    ) -> io::Result<Self> {
        files::make_folder(folder)?;
        let path = folder
            .join(shard.map_or("match.progress".into(), |shard| format!("match-{shard}.progress")));
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = BufReader::new(file.map_err(|error| files::unwritable(&path, &error))?);
        let mut progress = Self { path, file, length: 0 };
        if let Err(std::fs::TryLockError::WouldBlock) = progress.file.get_ref().try_lock() {
            return Err(files::failure(&progress.path, "another match is using it"));
        }
        let Some(line) = progress.read_line()? else {
            return progress.write_line(run).map(|()| progress);
        };
        let mut earlier: Run = serde_json::from_slice(&line).map_err(|_| {
            files::failure(&progress.path, "it is damaged; delete it to start the match again")
        })?;
        if adopts_seed {
            run.seed = earlier.seed;
        }
        if shard.is_none() {
            // More games only carry on where fewer ended.
            earlier.games = run.games;
        }
        if let Some(difference) = run.difference(&earlier, ADVISER) {
            return Err(files::failure(
                &progress.path,
                format!("it is of another match: {difference}; give another --log-dir"),
            ));
        }
        progress.length = line.len() as u64;
        Ok(progress)
    }

    /// The results of these games, if they come next.
    pub(super) fn next_set(&mut self, games: Range<u64>) -> io::Result<Option<Vec<GameResult>>> {
        let Some(line) = self.read_line()? else { return Ok(None) };
        let set = serde_json::from_slice::<Set<Vec<GameResult>>>(&line).ok();
        let set = set.filter(|set| {
            set.games == games && set.results.len() as u64 == games.end - games.start
        });
        Ok(set.inspect(|_| self.length += line.len() as u64).map(|set| set.results))
    }

    pub(super) fn append(&mut self, games: Range<u64>, results: &[GameResult]) -> io::Result<()> {
        self.write_line(&Set { games, results })
    }

    /// A line that was cut off counts as none.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.file.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
        Ok(line.ends_with(b"\n").then_some(line))
    }

    fn write_line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let (line, file) = (serde_json::to_string(line)? + "\n", self.file.get_mut());
        let written = file
            .set_len(self.length)
            .and_then(|()| file.seek(SeekFrom::Start(self.length)))
            .and_then(|_| file.write_all(line.as_bytes()));
        self.length += line.len() as u64;
        written.map_err(|error| files::unwritable(&self.path, &error))
    }
}
