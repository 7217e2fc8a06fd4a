//! Reading and writing the files that the command line names.

use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::text::printable;

/// The name for stdin or stdout.
pub(super) const STANDARD_STREAM: &str = "-";
/// Ends the name of a file until it is whole.
pub(super) const PART: &str = ".part";
/// Leaves room in any file system's longest name.
const PART_STEM_CHARS: usize = 48;

pub(super) fn display(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A name from outside, as part of a file's name. It must not be able to shape a path.
pub(super) fn harmless(name: &str) -> String {
    name.chars().map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).collect()
}

pub(super) fn failure(path: &Path, why: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {why}", display(path)))
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> io::Error {
    // The kind tells a closed pipe from a real failure.
    io::Error::new(error.kind(), failure(path, format!("cannot write it: {error}")))
}

pub(super) fn create(path: &Path) -> io::Result<File> {
    old_file(path).and_then(|_| File::create(path)).map_err(|error| unwritable(path, &error))
}

pub(super) fn make_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
        .map_err(|error| failure(path, format!("cannot make this folder: {error}")))
}

pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == Path::new(STANDARD_STREAM) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path)?))
}

/// The whole file, unless it has more than `limit` bytes. `what` is what the message calls it.
pub(super) fn read(path: &Path, limit: usize, what: &str) -> io::Result<Vec<u8>> {
    let too_large = || failure(path, format!("{what} has at most {limit} bytes"));
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    if size > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| {
        bytes.try_reserve_exact(size as usize)?;
        file.take(limit as u64 + 1).read_to_end(&mut bytes)
    });
    match read.map_err(|error| failure(path, format!("cannot read it: {error}")))? {
        length if length > limit => Err(too_large()),
        _ => Ok(bytes),
    }
}

/// Finds out before long work whether its result will have a place to go.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(failure(path, "cannot write it: it is a folder"));
    }
    if path == Path::new(STANDARD_STREAM) || is_special(path) {
        return Ok(());
    }
    let trial = match path.symlink_metadata() {
        Ok(_) => begin_replacing(path).map(drop),
        Err(_) => File::create_new(path).and_then(|_| std::fs::remove_file(path)),
    };
    trial.map_err(|error| unwritable(path, &error))
}

/// Writes to a file and waits for the disk, or with no path or `-` writes to stdout.
pub(super) fn write(path: Option<&Path>, bytes: &[u8]) -> io::Result<()> {
    let Some(path) = path.filter(|&path| path != Path::new(STANDARD_STREAM)) else {
        return io::stdout().write_all(bytes);
    };
    let written = if is_special(path) {
        std::fs::write(path, bytes)
    } else {
        replace(path, [bytes], Loss::Costly)
    };
    written.map_err(|error| unwritable(path, &error))
}

/// A device or a pipe must be written to, not replaced.
fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file())
}

/// What it would mean to lose a file to a power cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Loss {
    /// A seed or a source makes it again, so it is not worth a wait for the disk.
    Cheap,
    Costly,
}

/// Whoever reads `path` meanwhile, or after a crash, finds the old file or the whole new one.
pub(super) fn replace(
    path: &Path,
    parts: impl IntoIterator<Item: AsRef<[u8]>>,
    loss: Loss,
) -> io::Result<()> {
    let (mut file, path) = begin_replacing(path)?;
    parts.into_iter().try_for_each(|part| file.as_file_mut().write_all(part.as_ref()))?;
    if loss == Loss::Costly {
        file.as_file().sync_data()?;
    }
    file.persist(path).map(drop).map_err(|error| error.error)
}

/// An empty file with the permissions of any old one, and the path that it is to take.
fn begin_replacing(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = old_file(&path)?;
    let folder = path.parent().unwrap_or(Path::new("."));
    // The name says what a crash has left behind.
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let prefix: String = stem.chars().take(PART_STEM_CHARS).chain(['.']).collect();
    let mut builder = tempfile::Builder::new();
    let create = |part: &Path| match &old {
        Some(old) => create_like(part, old),
        // Unlike a temporary file's own, these permissions are those of any new file.
        None => File::create_new(part),
    };
    Ok((builder.prefix(&prefix).suffix(PART).make_in(folder, create)?, path))
}

/// The facts of the file at `path`, if there is one. Fails if it may not be written, which a
/// rename would not ask.
fn old_file(path: &Path) -> io::Result<Option<Metadata>> {
    let Some(old) = path.metadata().ok().filter(Metadata::is_file) else { return Ok(None) };
    if old.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path).map(|_| Some(old))
}

#[cfg(unix)]
fn create_like(path: &Path, old: &Metadata) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    // Private at first, so that nobody opens it before it has its permissions.
    let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    // Only root may give a file away, and some file systems know no owners or modes.
    let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(&file, None, Some(old.gid())));
    let _ = file.set_permissions(old.permissions());
    Ok(file)
}

#[cfg(not(unix))]
fn create_like(path: &Path, _old: &Metadata) -> io::Result<File> {
    File::create_new(path)
}

/// Creates the file of `number`, or of the next that is free, since others may share the folder.
pub(super) fn create_numbered(folder: &Path, number: &mut u64, ending: &str) -> io::Result<File> {
    loop {
        match File::create_new(numbered(folder, *number, ending)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => *number += 1,
            created => return created,
        }
    }
}

pub(super) fn numbered(folder: &Path, number: u64, ending: &str) -> PathBuf {
    folder.join(format!("{number:06}{ending}"))
}
