//! Reads the logs and GCG records that the command line names, and says what is wrong with them.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::advice::ADVISER;
use super::console::tell;
use super::{files, stderr_file};
use crate::host::Resources;
use crate::need::Need;
use crate::protocol::replay::file::{ReplayError, Replayed, Replayer};
use crate::words::FileError;
use crate::words::gcg::{Cause, Options, Warning, Words};

/// The endings of what a match keeps beside its logs, and what such a file is.
const BY_PRODUCTS: [(&str, &str); 3] = [
    (".progress", "the progress of a match"),
    (stderr_file::ENDING, "a program's stderr"),
    (files::PART, "a file that was never finished"),
];

/// How to read a GCG record. A log says all this itself.
#[derive(clap::Args)]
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

pub(super) struct Reader<'a> {
    replayer: &'a Replayer<'a>,
    /// Whether files that hold no game are skipped, as among all the files of a folder.
    skips: bool,
    /// Whether it matters that a record's word list is missing.
    minds_list: bool,
    /// The warnings about word lists so far, which many files share.
    told: BTreeSet<String>,
    /// Those of the last file, as they were told.
    pub(super) warnings: Vec<String>,
    pub(super) code: ExitCode,
}

/// The verified game, or `None` after saying on stderr what is wrong with the file.
pub(super) fn read_game(path: &Path, replayer: &Replayer<'_>) -> io::Result<Option<Replayed>> {
    let minds_list = replayer.gcg.words != Words::Unused;
    Reader { minds_list, ..Reader::new(replayer, false) }.read(path, None)
}

impl<'a> Reader<'a> {
    pub(super) fn new(replayer: &'a Replayer<'a>, skips: bool) -> Self {
        let (told, warnings) = Default::default();
        Self { replayer, skips, minds_list: true, told, warnings, code: ExitCode::SUCCESS }
    }

    /// The files that were given, with the logs and records in a folder in its place.
    pub(super) fn games_among(&mut self, given: &[PathBuf]) -> Vec<PathBuf> {
        let is_game = |path: &PathBuf| {
            let ending = path.extension().unwrap_or_default();
            ["jsonl", "gcg"].iter().any(|own| ending.eq_ignore_ascii_case(own))
        };
        let mut paths = Vec::new();
        for path in given {
            let Ok(entries) = std::fs::read_dir(path) else {
                paths.push(path.clone());
                continue;
            };
            let first = paths.len();
            paths.extend(entries.flatten().map(|entry| entry.path()).filter(is_game));
            paths[first..].sort();
            if paths.len() == first {
                let why =
                    "this folder has no .jsonl or .gcg file, and those within it are not searched";
                tell(files::failure(path, why));
                self.code = ExitCode::FAILURE;
            }
            self.skips = true;
        }
        paths
    }

    /// The verified game, or `None` after saying on stderr why there is none.
    pub(super) fn read(
        &mut self,
        path: &Path,
        mut events: Option<&mut dyn Write>,
    ) -> io::Result<Option<Replayed>> {
        let file = files::display(path);
        let by_product = BY_PRODUCTS.iter().find(|(ending, _)| file.ends_with(ending));
        if let Some((_, what)) = by_product.filter(|_| self.skips) {
            tell(format_args!("{file}: skipped: this is {what}"));
            return Ok(None);
        }
        let mut warnings = Vec::new();
        let result = files::open(path).map_err(ReplayError::Read).and_then(|input| {
            self.replayer.replay(input, events.as_mut().map(|events| events as _), &mut warnings)
        });
        events.map_or(Ok(()), Write::flush)?;
        self.warn(&file, warnings);
        match result {
            Ok(game) => {
                if let Some(line) = game.cut_off {
                    tell(FileError::at(line, Replayed::CUT_OFF).in_file(&file));
                }
                return Ok(Some(game));
            }
            Err(ReplayError::NotBegun(_)) if self.skips && file != files::STANDARD_STREAM => {
                tell(format_args!("{file}: skipped: it is empty, or cut off in its first line"));
                return Ok(None);
            }
            Err(ReplayError::Write(error)) => return Err(error),
            Err(ReplayError::Read(error)) => tell(format_args!("{file}: cannot read it: {error}")),
            Err(ReplayError::Unsound(error, _) | ReplayError::NotBegun(error)) => {
                tell(error.in_file(&file))
            }
            Err(ReplayError::Slip(error)) => {
                tell(error.in_file(&file));
                tell(format_args!("{file}: --lenient reads past such slips"));
            }
        }
        self.code = ExitCode::FAILURE;
        Ok(None)
    }

    fn warn(&mut self, file: &str, warnings: Vec<Warning>) {
        self.warnings.clear();
        for Warning { line, cause } in warnings {
            let message = match cause.need() {
                Some(Need::ListOfRecord(_)) if !self.minds_list => continue,
                Some(need) => ADVISER.advise(&cause, need),
                None => cause.to_string(),
            };
            self.warnings.push(FileError { line, message: cause.to_string() }.to_string());
            if !matches!(&cause, Cause::DoubtfulList(text) if !self.told.insert(text.clone())) {
                tell(FileError { line, message: format!("warning: {message}") }.in_file(file));
            }
        }
    }
}
