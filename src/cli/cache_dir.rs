//! The cache, as files in a folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::files::{self, Loss};
use super::home;
use crate::cache::Cache;

/// Above any result that is kept.
const MAX_FILE_BYTES: usize = 1 << 30;
/// Beyond this many files, the oldest go.
const MAX_FILES: usize = 32;
/// The oldest also go while the others take more than this. A table for one target takes up to 400 MB.
const MAX_FOLDER_BYTES: u64 = 2 << 30;
/// A part of a file that is older than this has no writer any more.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// It looks for its folder only when it is used, so a dice game pays nothing for it.
pub(super) struct CacheDir;

impl Cache for CacheDir {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        files::read(&home::cache_folder()?.join(name), MAX_FILE_BYTES, "a cache file").ok()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let Some(folder) = home::cache_folder() else { return };
        // Without a cache, the next run only takes longer.
        let _ = fs::create_dir_all(&folder)
            .and_then(|()| prune(&folder))
            .and_then(|()| files::replace(&folder.join(name), bytes, Loss::Cheap));
    }
}

/// Makes room for one more file, and clears away what killed writers left.
fn prune(folder: &Path) -> io::Result<()> {
    let dated = |entry: fs::DirEntry| {
        let facts = entry.metadata().ok()?;
        Some((facts.modified().ok()?.elapsed().unwrap_or_default(), facts.len(), entry.path()))
    };
    let mut ours: Vec<(Duration, u64, PathBuf)> =
        fs::read_dir(folder)?.flatten().filter(is_ours).filter_map(dated).collect();
    ours.sort();
    let mut taken = 0;
    for (place, (age, bytes, path)) in (1..).zip(ours) {
        taken += bytes;
        let is_abandoned = age > LONGEST_WRITE && path.to_string_lossy().ends_with(files::PART);
        if place >= MAX_FILES || taken > MAX_FOLDER_BYTES || is_abandoned {
            // Another process may have been quicker.
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

/// The folder may hold a user's own files too.
fn is_ours(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let hash = name.to_str().and_then(|name| name.split_once('.')).map_or("", |(hash, _)| hash);
    hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
}
