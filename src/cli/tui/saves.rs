//! The games of `play`, each kept as a log that is whole at every moment.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::files::{self, Loss};
use crate::cli::home;
use crate::cli::score_sheet::story::has_real_dice;
use crate::host::{GameKind, Table};

const SAVES: &str = "saves";
const LOCK: &str = "lock";
const PRINTS: &str = "prints";
const BOOKMARKS: &str = "bookmarks";
/// A log does not say whether its game was ranked, so its name does.
const RANKED: &str = "-ranked.jsonl";
/// A kind of save beside those of the games, so that neither kind of dice hides the other's last game.
const REAL_DICE: &str = "real-dice";

/// A saved game that no other process may play meanwhile.
pub(super) struct Save {
    pub(super) path: PathBuf,
    /// The log itself cannot hold the lock, since each write replaces it.
    _lock: File,
}

impl Save {
    pub(super) fn create(table: &Table) -> io::Result<Self> {
        let ending = if table.is_ranked() { RANKED } else { ".jsonl" };
        Self::take(claim(SAVES, &format!("-{}{ending}", kind_of(table)))?)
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
        Bookmark::last_save(kind_of(table)).set(&name);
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

fn kind_of(table: &Table) -> &'static str {
    if has_real_dice(table) { REAL_DICE } else { table.kind().name() }
}

/// The game that was saved last. Asked for dice, it takes real dice only if there is no other.
pub(super) fn latest(game: Option<GameKind>, real_dice: bool) -> io::Result<PathBuf> {
    let saves = folder(SAVES)?;
    let among = |kinds: &[&str]| latest_among(&saves, kinds);
    let newest = match game {
        _ if real_dice => among(&[REAL_DICE]),
        Some(GameKind::Dice) => among(&[GameKind::Dice.name()]).or_else(|| among(&[REAL_DICE])),
        Some(game) => among(&[game.name()]),
        None => {
            among(&Vec::from_iter(GameKind::ALL.iter().map(|own| own.name()).chain([REAL_DICE])))
        }
    };
    let such = if real_dice { " with real dice" } else { "" };
    newest.ok_or_else(|| io::Error::other(format!("there is no saved game{such} to resume")))
}

fn latest_among(saves: &Path, kinds: &[&str]) -> Option<PathBuf> {
    let dated = |path: PathBuf| {
        let metadata = path.metadata().ok().filter(|metadata| metadata.len() > 0)?;
        Some((metadata.modified().ok()?, path))
    };
    let search = |kind: &str| {
        let is_wanted = |name: &str| {
            name.ends_with(".jsonl")
                && name.contains(kind)
                && name.contains(REAL_DICE) == (kind == REAL_DICE)
        };
        let entries = fs::read_dir(saves).ok()?.flatten();
        let wanted = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_wanted));
        wanted.filter_map(|entry| dated(entry.path())).max()
    };
    let games = kinds.iter().copied();
    let marked = |game| Some(dated(saves.join(Bookmark::last_save(game).get()?)));
    // A kind of game with no bookmark was last saved before any that has one.
    let marks: Option<Vec<_>> = games.clone().filter_map(marked).collect();
    let newest =
        marks.and_then(|marks| marks.into_iter().max()).or_else(|| games.filter_map(search).max());
    newest.map(|(_, path)| path)
}

/// Whether nobody has played or set anything here. It says so only once, and never where it cannot
/// remember that.
pub(super) fn claim_first_start() -> bool {
    let mark = Bookmark("started".into());
    let traces = [folder(SAVES).ok(), home::settings_file()];
    if mark.get().is_some() || traces.iter().flatten().any(|path| path.exists()) {
        return false;
    }
    mark.set("yes");
    mark.get().is_some()
}

/// Whether the game is ranked, if `path` is one of our own saves.
pub(super) fn is_ranked(path: &Path) -> Option<bool> {
    let is_ours = path.canonicalize().ok()?.parent()? == folder(SAVES).ok()?.canonicalize().ok()?;
    is_ours.then(|| path.to_string_lossy().ends_with(RANKED))
}

fn folder(name: &str) -> io::Result<PathBuf> {
    Ok(home::data_folder().ok_or_else(home::none)?.join(name))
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
    fn last_save(kind: &str) -> Self {
        Self(format!("{SAVES}-{kind}"))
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
                .and_then(|()| files::replace(&path, [&text], Loss::Cheap))
                .or_else(|_| fs::remove_file(&path));
        }
    }
}
