//! The `--log-dir` of a match: its logs, its progress and its programs' stderr.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::console::tell;
use super::progress_file::roster::{Change, Member};
use super::progress_file::{Claim, ProgressFile};
use super::run_args::{log_path, write_log};
use super::stderr_file;
use crate::arena::Run;
use crate::arena::contest::{Fixture, Schedule, SetResult, series_name};
use crate::text::printable;

pub(super) struct MatchFolder<'a> {
    path: &'a Path,
    progress: ProgressFile,
    /// By player.
    pub(super) stderr_files: Vec<PathBuf>,
}

impl<'a> MatchFolder<'a> {
    /// Each player comes with whether it is to play again in any case. Says on stderr what is kept.
    pub(super) fn open(
        path: &'a Path,
        claim: &Claim,
        run: &mut Run,
        players: Vec<(Member, bool)>,
    ) -> io::Result<(Self, Schedule)> {
        let mut progress = ProgressFile::open(path, claim, run)?;
        // A review of the folder must not mix a bot's old games with its new ones.
        let void = |late, games: Range<u64>| {
            games.for_each(|game| {
                _ = std::fs::remove_file(log_path(path, &series_name(late), game))
            });
        };
        let (schedule, entered) = progress.enter(run, players.into_iter(), void)?;
        let say = |note: &str| {
            if progress.has_sets() {
                tell(format_args!("croupier: {}", printable(note)));
            }
        };
        say("resuming; --again NAME has a bot play its games anew");
        let mut stderr_files = Vec::new();
        for (name, (slot, change)) in run.names().iter().zip(entered) {
            let file = stderr_file::path(path, slot, name);
            match change {
                Change::None => {}
                Change::Late => say(&format!("{name} is new")),
                Change::Mended => {
                    let _ = std::fs::remove_file(&file);
                    say(&format!("{name} has changed, and plays its games anew"));
                }
            }
            stderr_files.push(file);
        }
        Ok((Self { path, progress, stderr_files }, schedule))
    }

    pub(super) fn recall(&mut self, fixture: &Fixture) -> io::Result<Option<SetResult>> {
        self.progress.recall(fixture.place)
    }

    pub(super) fn keep(&mut self, fixture: &Fixture, set: &SetResult) -> io::Result<()> {
        for (game, log) in fixture.games.clone().zip(&set.logs) {
            write_log(self.path, &series_name(fixture.late), game, log)?;
        }
        self.progress.append(fixture, set)
    }
}
