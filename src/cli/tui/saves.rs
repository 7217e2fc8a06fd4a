//! The games of `play`, each kept as a log that is whole at every moment.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::{files, home};
use crate::protocol::values::{GameKind, Vocabulary};
use crate::protocol::wire::{AnyTable, either};

const SAVES: &str = "saves";
const LOCK: &str = "lock";
const PRINTS: &str = "prints";
/// A log does not say whether its game was ranked, so its name does.
const RANKED: &str = "-ranked.jsonl";

/// A saved game that no other process may play meanwhile.
pub(super) struct Save {
    path: PathBuf,
    /// The log itself cannot hold the lock, since each write replaces it.
    _lock: File,
}

impl Save {
    pub(super) fn create(any: &AnyTable) -> io::Result<Self> {
        let ending = if either!(any, table => table.ranked) { RANKED } else { ".jsonl" };
        Self::take(claim(SAVES, &format!("-{}{ending}", any.names().0.name()))?)
    }

    pub(super) fn take(path: PathBuf) -> io::Result<Self> {
        let lock = files::create(&path.with_extension(LOCK))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(files::failure(&path, "this game is open in another terminal"));
        }
        Ok(Self { path, _lock: lock })
    }

    pub(super) fn write(&self, any: &AnyTable) -> io::Result<()> {
        files::write(Some(&self.path), &any.log())
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        // One that stays does no harm.
        let _ = fs::remove_file(self.path.with_extension(LOCK));
    }
}

/// Writes a page, and returns its path.
pub(super) fn keep_page(page: &str) -> io::Result<PathBuf> {
    let path = claim(PRINTS, ".html")?;
    files::write(Some(&path), page.as_bytes()).map(|()| path)
}

/// The game that was saved last.
pub(super) fn latest(game: Option<GameKind>) -> io::Result<PathBuf> {
    let dated = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted =
            name.ends_with(".jsonl") && game.is_none_or(|game| name.contains(game.name()));
        let metadata = entry.metadata().ok().filter(|metadata| is_wanted && metadata.len() > 0)?;
        Some((metadata.modified().ok()?, entry.path()))
    };
    let newest =
        fs::read_dir(folder(SAVES)?).into_iter().flatten().flatten().filter_map(dated).max();
    newest.map(|(_, path)| path).ok_or_else(|| io::Error::other("there is no saved game to resume"))
}

/// Whether the game is ranked, if `path` is one of our own saves.
pub(super) fn is_ranked(path: &Path) -> Option<bool> {
    let is_ours = path.canonicalize().ok()?.parent()? == folder(SAVES).ok()?.canonicalize().ok()?;
    is_ours.then(|| path.to_string_lossy().ends_with(RANKED))
}

fn folder(name: &str) -> io::Result<PathBuf> {
    let data = home::data_folder()
        .ok_or_else(|| io::Error::other("there is no home folder; set CROUPIER_HOME"))?;
    Ok(data.join(name))
}

/// Creates an empty file whose name is the folder's next number and `ending`.
fn claim(name: &str, ending: &str) -> io::Result<PathBuf> {
    let folder = folder(name)?;
    files::make_folder(&folder)?;
    let mut number = fs::read_dir(&folder)?.count() as u64 + 1;
    let created = files::create_numbered(&folder, &mut number, ending);
    let path = files::numbered(&folder, number, ending);
    created.map_err(|error| files::unwritable(&path, &error)).map(|_| path)
}
