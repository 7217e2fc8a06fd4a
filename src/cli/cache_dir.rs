//! The cache, as files in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{files, home};
use crate::cache::Cache;

/// Above any result that is kept.
const MAX_FILE_BYTES: usize = 1 << 30;
/// Beyond this many files, the oldest go.
const MAX_FILES: usize = 32;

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
            .and_then(|()| files::replace(&folder.join(name), bytes))
            .and_then(|()| prune(&folder));
    }
}

fn prune(folder: &Path) -> io::Result<()> {
    let dated = |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()));
    let mut kept: Vec<(_, PathBuf)> =
        fs::read_dir(folder)?.flatten().filter(is_ours).filter_map(dated).collect();
    kept.sort();
    kept.iter().rev().skip(MAX_FILES).try_for_each(|(_, path)| fs::remove_file(path))
}

/// The folder may hold a user's own files too.
fn is_ours(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let hash = name.to_str().and_then(|name| name.split_once('.')).map_or("", |(hash, _)| hash);
    hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
}
