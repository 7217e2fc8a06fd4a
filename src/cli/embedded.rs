//! The command's flags, files and folders, for an engine within another program.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf, absolute};
use std::sync::{Arc, LazyLock};

use clap::FromArgMatches;

use super::args::Args;
use super::cache_dir::CacheDir;
pub(crate) use super::console::warn;
use super::log_dir::{LogDir, engine_logging_to};
use super::rule_files;
use super::score_sheet::sheet::Sheet;
use super::score_sheet::text::as_text;
use crate::Engine;
use crate::host::{Resources, Table};
use crate::protocol::journal::LogStore;

/// The engine that `croupier` would serve with these flags.
pub(crate) fn engine(flags: Vec<OsString>) -> io::Result<Engine> {
    let wrong = |error: clap::Error| io::Error::other(error.to_string().trim_end());
    let words = ["croupier".into()].into_iter().chain(flags);
    let matches = Args::with_all_flags().try_get_matches_from(words).map_err(wrong)?;
    if let Some(name) = matches.subcommand_name() {
        return Err(io::Error::other(format!(
            "{name} is a subcommand; an engine takes only flags"
        )));
    }
    let mut args = Args::from_arg_matches(&matches).map_err(wrong)?;
    // The program may change its working folder later.
    for path in args.log_dir.iter_mut().chain(&mut args.player_data_file) {
        *path = absolute(&path)?;
    }
    let resources = args.shelf.load()?.with_scores(args.scores());
    engine_logging_to(args.log_dir, rule_files::add_all(&rule_files::paths(&matches), resources)?)
}

/// The built-in rules and the command's cache. All who ask share what is solved.
pub(crate) fn resources() -> Arc<Resources> {
    static SHARED: LazyLock<Arc<Resources>> =
        LazyLock::new(|| Resources::new().with_cache(CacheDir).into());
    SHARED.clone()
}

/// What the file says, as the `rules` of a `new_game`. A failure names the file and the line.
pub fn rule_file_as_json(path: &Path) -> io::Result<String> {
    rule_files::read(path, &resources()).map(|rules| rules.to_json())
}

pub(crate) fn log_store(folder: PathBuf) -> io::Result<Box<dyn LogStore>> {
    Ok(Box::new(LogDir::open(folder)?))
}

pub(crate) fn score_board(table: &Table) -> String {
    as_text(&Sheet::of(table))
}
