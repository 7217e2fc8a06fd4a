//! The cache, as files in a folder.

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::files::{self, Loss};
use super::home;
use crate::cache::{Cache, Key};

/// Above any result that is kept.
const MAX_FILE_BYTES: usize = 1 << 30;
/// Beyond this many files, the oldest go. A solved game has up to eight, and those go last.
const MAX_FILES: usize = 64;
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
        write(name, [bytes]);
    }

    fn write_parts(&self, name: &str, parts: &mut dyn Iterator<Item = Vec<u8>>) {
        write(name, parts);
    }

    fn read_part(&self, name: &str, start: u64, length: usize) -> Option<Vec<u8>> {
        let (mut file, mut bytes) =
            (fs::File::open(home::cache_folder()?.join(name)).ok()?, vec![0; length]);
        file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
        Some(bytes)
    }

    fn remove(&self, name: &str) {
        let _ = home::cache_folder().map(|folder| fs::remove_file(folder.join(name)));
    }
}

fn write(name: &str, parts: impl IntoIterator<Item: AsRef<[u8]>>) {
    let Some(folder) = home::cache_folder() else { return };
    // Without a cache, the next run only takes longer.
    let _ = fs::create_dir_all(&folder)
        .and_then(|()| prune(&folder, name))
        .and_then(|()| files::replace(&folder.join(name), parts, Loss::Cheap));
}

/// Makes room for the file of this name, and clears away what killed writers left.
fn prune(folder: &Path, name: &str) -> io::Result<()> {
    let dated = |entry: fs::DirEntry| {
        let facts = entry.metadata().ok()?;
        Some((facts.modified().ok()?.elapsed().unwrap_or_default(), facts.len(), entry.path()))
    };
    let mut ours: Vec<(Duration, u64, PathBuf)> =
        fs::read_dir(folder)?.flatten().filter(is_ours).filter_map(dated).collect();
    ours.sort_by_key(|(age, _, path)| (path.extension().is_none_or(|own| own != Key::LAYER), *age));
    let stem = name.split_once('.').map_or(name, |(stem, _)| stem);
    let mut taken = 0;
    for (place, (age, bytes, path)) in (1..).zip(ours) {
        taken += bytes;
        let own = path.file_name().unwrap_or_default().to_string_lossy();
        let is_abandoned =
            (age > LONGEST_WRITE || own.starts_with(stem)) && own.ends_with(files::PART);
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
