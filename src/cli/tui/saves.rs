//! The games of `play`, each kept as a log that is whole at every moment.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::files::{self, Loss};
use crate::cli::home;
use crate::host::{GameKind, Table};

const SAVES: &str = "saves";
const LOCK: &str = "lock";
const PRINTS: &str = "prints";
const BOOKMARKS: &str = "bookmarks";
/// A log does not say whether its game was ranked, so its name does.
const RANKED: &str = "-ranked.jsonl";

/// A saved game that no other process may play meanwhile.
pub(super) struct Save {
    path: PathBuf,
    /// The log itself cannot hold the lock, since each write replaces it.
    _lock: File,
}

impl Save {
    pub(super) fn create(table: &Table) -> io::Result<Self> {
        let ending = if table.is_ranked() { RANKED } else { ".jsonl" };
        Self::take(claim(SAVES, &format!("-{}{ending}", table.kind().name()))?)
    }

    pub(super) fn take(path: PathBuf) -> io::Result<Self> {
        let lock = files::create(&path.with_extension(LOCK))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(files::failure(&path, "this game is open in another terminal"));
        }
        Ok(Self { path, _lock: lock })
    }

    pub(super) fn write(&self, table: &Table) -> io::Result<()> {
        files::write(Some(&self.path), &table.log())?;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        Bookmark::last_save(table.kind()).set(&name);
        Ok(())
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
    let saves = folder(SAVES)?;
    let dated = |path: PathBuf| {
        let metadata = path.metadata().ok().filter(|metadata| metadata.len() > 0)?;
        Some((metadata.modified().ok()?, path))
    };
    let search = |game: GameKind| {
        let is_wanted = |name: &str| name.ends_with(".jsonl") && name.contains(game.name());
        let entries = fs::read_dir(&saves).ok()?.flatten();
        let wanted = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_wanted));
        wanted.filter_map(|entry| dated(entry.path())).max()
    };
    let games = GameKind::ALL.iter().copied().filter(|&own| game.is_none_or(|game| game == own));
    let marked = |game| Some(dated(saves.join(Bookmark::last_save(game).get()?)));
    // A kind of game with no bookmark was last saved before any that has one.
    let marks: Option<Vec<_>> = games.clone().filter_map(marked).collect();
    let newest =
        marks.and_then(|marks| marks.into_iter().max()).or_else(|| games.filter_map(search).max());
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
    let bookmark = Bookmark(format!("{name}-number"));
    // A folder that was emptied starts again.
    let mut entries = fs::read_dir(&folder)?.peekable();
    let last = entries.peek().and_then(|_| bookmark.get()?.parse::<u32>().ok());
    let mut number = last.map_or_else(|| entries.count() as u64, u64::from) + 1;
    let created = files::create_numbered(&folder, &mut number, ending);
    let path = files::numbered(&folder, number, ending);
    created.map_err(|error| files::unwritable(&path, &error))?;
    bookmark.set(&number.to_string());
    Ok(path)
}

/// A note that spares a search through a folder that only ever grows. Losing it costs that search.
struct Bookmark(String);

impl Bookmark {
    fn last_save(game: GameKind) -> Self {
        Self(format!("{SAVES}-{}", game.name()))
    }

    fn get(&self) -> Option<String> {
        fs::read_to_string(folder(BOOKMARKS).ok()?.join(&self.0)).ok()
    }

    fn set(&self, text: &str) {
        let Ok(folder) = folder(BOOKMARKS) else { return };
        let path = folder.join(&self.0);
        if self.get().as_deref() != Some(text) {
            // A stale one would lead to the wrong game.
            let _ = fs::create_dir_all(&folder)
                .and_then(|()| files::replace(&path, text.as_bytes(), Loss::Cheap))
                .or_else(|_| fs::remove_file(&path));
        }
    }
}
