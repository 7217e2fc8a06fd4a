//! Where the stderr of a match's programs goes.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::files;
use crate::arena::external::Listener;

pub(super) const ENDING: &str = ".stderr";
const MAX_BYTES: u64 = 1 << 20;

/// It is created at the first byte, and shared by all of a player's processes.
struct StderrFile {
    path: PathBuf,
    file: Option<File>,
    /// That of the last text.
    game: String,
    /// It is full, or cannot be written. Neither is worth ending a match for.
    is_closed: bool,
}

/// The slot keeps names apart that differ only in what a file's name cannot have.
pub(super) fn path(folder: &Path, slot: usize, name: &str) -> PathBuf {
    folder.join(format!("{:02}-{}{ENDING}", slot + 1, files::harmless(name)))
}

pub(super) fn listener(path: Option<PathBuf>, is_shown: bool) -> Listener {
    let file = |path| StderrFile { path, file: None, game: String::new(), is_closed: false };
    let file = path.map(file).map(Mutex::new);
    if file.is_none() && !is_shown {
        return None;
    }
    Some(Arc::new(move |game, text| {
        if is_shown {
            let _ = io::stderr().write_all(text.as_bytes());
        }
        if let Some(file) = &file {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.is_closed = file.is_closed || !file.add(game, text).unwrap_or(false);
        }
    }))
}

impl StderrFile {
    /// Returns whether there is room for more.
    fn add(&mut self, game: &str, text: &str) -> io::Result<bool> {
        const CUT: &str = "\n[the rest is left out]\n";
        let open = || File::options().append(true).create(true).open(&self.path);
        let file = self.file.take().map_or_else(open, Ok)?;
        let file = self.file.insert(file);
        let Some(room) = (MAX_BYTES - CUT.len() as u64).checked_sub(file.metadata()?.len()) else {
            return Ok(false);
        };
        let heading = if self.game == game { String::new() } else { format!("[{game}]\n") };
        let (text, room) = (heading + text, room as usize);
        game.clone_into(&mut self.game);
        if text.len() <= room {
            return file.write_all(text.as_bytes()).map(|()| true);
        }
        let end = (0..=room).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        file.write_all([&text[..end], CUT].concat().as_bytes()).map(|()| false)
    }
}
