//! `--log-dir`: one new file for each game.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::files;
use crate::Engine;
use crate::host::{Host, Resources};
use crate::protocol::journal::{Log, LogStore};

pub(super) fn engine_logging_to(
    folder: Option<PathBuf>,
    resources: Resources,
) -> io::Result<Engine> {
    let logs = folder.map(LogDir::open).transpose()?;
    Ok(Engine::from(Host::new(resources)).keeping_logs(logs.map(|logs| Box::new(logs) as _)))
}

pub(super) struct LogDir {
    folder: PathBuf,
    last_number: u64,
}

impl LogDir {
    /// Creates the folder if need be, and fails now rather than mid-game if it takes no files.
    pub(super) fn open(folder: PathBuf) -> io::Result<Self> {
        let last_number = prepare(&folder).map_err(|error| {
            io::Error::other(format!("cannot write logs to {}: {error}", files::display(&folder)))
        })?;
        Ok(Self { folder, last_number })
    }
}

/// Returns the highest number among the folder's logs.
fn prepare(folder: &Path) -> io::Result<u64> {
    if folder.is_file() {
        return Err(io::Error::other("it is a file, and --log-dir takes a folder"));
    }
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder)?;
    let numbers =
        fs::read_dir(folder)?.filter_map(|entry| log_number(entry.ok()?.file_name().to_str()?));
    Ok(numbers.max().unwrap_or(0).into())
}

fn log_number(file_name: &str) -> Option<u32> {
    let (number, _table) = file_name.strip_suffix(".jsonl")?.split_once('-')?;
    number.parse().ok()
}

impl LogStore for LogDir {
    fn create(&mut self, table: &str) -> Box<dyn Log> {
        self.last_number += 1;
        Box::new(LogFile {
            folder: self.folder.clone(),
            number: self.last_number,
            ending: format!("-{}.jsonl", files::harmless(table)),
            created: false,
        })
    }
}

/// Opens its file for each write, since an engine may have more games than a process has handles.
struct LogFile {
    folder: PathBuf,
    number: u64,
    ending: String,
    created: bool,
}

impl LogFile {
    fn path(&self) -> PathBuf {
        files::numbered(&self.folder, self.number, &self.ending)
    }

    fn open(&mut self) -> io::Result<File> {
        if self.created {
            let file = File::options().append(true).open(self.path());
            self.created = !matches!(&file, Err(error) if error.kind() == io::ErrorKind::NotFound);
            return file;
        }
        fs::create_dir_all(&self.folder)?;
        files::create_numbered(&self.folder, &mut self.number, &self.ending)
            .inspect(|_| self.created = true)
    }
}

impl Log for LogFile {
    fn overwrite(&mut self, offset: u64, byte: u8) -> io::Result<()> {
        let file = File::options().write(true).open(self.path());
        self.created = !matches!(&file, Err(error) if error.kind() == io::ErrorKind::NotFound);
        file.and_then(|mut file| {
            file.seek(SeekFrom::Start(offset)).and_then(|_| file.write_all(&[byte]))
        })
    }
}

impl Write for LogFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.open().and_then(|mut file| file.write(bytes)).map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", files::display(&self.path())))
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
