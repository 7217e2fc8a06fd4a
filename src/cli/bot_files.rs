//! Bots that are handed in as files or folders: how each is started, and whether it has changed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::console::tell;
use super::files;
use crate::arena::contest::{EXEC, Entry, words_of};
use crate::arena::external::Program;
use crate::encoding;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// By a file's ending.
const INTERPRETERS: [(&str, &[&str]); 10] = [
    ("py", &[PYTHON]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("cjs", &["node"]),
    ("sh", &["sh"]),
    ("rb", &["ruby"]),
    ("pl", &["perl"]),
    ("lua", &["lua"]),
    ("java", &["java"]),
    ("jar", &["java", "-jar"]),
];
/// In a bot's own folder, the file that holds its command.
const COMMAND_FILE: &str = "command.txt";
const MAX_COMMAND_BYTES: usize = 1 << 16;
/// Without that, the names that its program may have, less the ending.
const MAIN_FILES: [&str; 3] = ["run", "bot", "main"];

/// An entry for each bot in a folder, in the order of their names. It says what it leaves out.
pub(super) fn entries_in(folder: &Path) -> io::Result<Vec<Entry>> {
    let paths = listing(folder)
        .map_err(|error| files::failure(folder, format!("cannot read this folder: {error}")))?;
    let mut entries = Vec::new();
    for path in &paths {
        match entry_at(path) {
            Ok(entry) => entries.push((entry, path)),
            Err(why) => tell(format_args!("{}: skipped: {why}", files::display(path))),
        }
    }
    if entries.is_empty() {
        return Err(files::failure(folder, "this folder has no bot"));
    }
    let names: Vec<_> = entries.iter().map(|(entry, _)| entry.name.clone()).collect();
    for (entry, path) in &mut entries {
        if names.iter().filter(|&name| *name == entry.name).count() > 1 {
            entry.name = path.file_name().unwrap_or_default().to_string_lossy().into();
        }
    }
    Ok(entries.into_iter().map(|(entry, _)| entry).collect())
}

/// The bot in one file or folder, or why there is none.
pub(super) fn entry_at(path: &Path) -> Result<Entry, String> {
    path.metadata().map_err(|error| format!("cannot read it: {error}"))?;
    let (name, folder, command) = if path.is_dir() {
        (path.file_name().or(Some(path.as_os_str())), path, command_in(path)?)
    } else {
        let endings = crate::text::join(INTERPRETERS.map(|(ending, _)| format!(".{ending}")));
        let why = format!("it is no executable program, and does not end in {endings}");
        let parent = path.parent().filter(|own| !own.as_os_str().is_empty());
        (path.file_stem(), parent.unwrap_or(Path::new(".")), command_for(path).ok_or(why)?)
    };
    Ok(Entry {
        name: name.unwrap_or_default().to_string_lossy().into(),
        player: format!("{EXEC}{}", shell_words::join(&command)),
        program: Some(Program { command, folder: Some(folder.into()) }),
    })
}

fn command_in(folder: &Path) -> Result<Vec<String>, String> {
    let own = folder.join(COMMAND_FILE);
    if own.is_file() {
        let bytes =
            files::read(&own, MAX_COMMAND_BYTES, "a command").map_err(|why| why.to_string())?;
        let text =
            encoding::decode(&bytes, None).map_err(|why| format!("{COMMAND_FILE}: {why}"))?;
        let line = text.split(['\r', '\n']).find(|line| !line.trim().is_empty());
        let line = line.ok_or(format!("its {COMMAND_FILE} is empty"))?;
        return words_of(line).map_err(|why| format!("{COMMAND_FILE}: {why}"));
    }
    let paths = listing(folder).map_err(|error| format!("cannot read it: {error}"))?;
    let programs: Vec<_> = paths.iter().filter_map(|own| Some((own, command_for(own)?))).collect();
    let named =
        |name| programs.iter().find(|(path, _)| path.file_stem().is_some_and(|own| own == name));
    let only = programs.first().filter(|_| programs.len() == 1);
    MAIN_FILES.into_iter().find_map(named).or(only).map(|(_, command)| command.clone()).ok_or(
        format!("it has no {COMMAND_FILE}, and no program named run, bot or main, such as bot.py"),
    )
}

/// The command that starts a file from within its folder.
fn command_for(path: &Path) -> Option<Vec<String>> {
    // The dot keeps a name from being taken for a flag.
    let file = format!("./{}", path.file_name().filter(|_| path.is_file())?.to_str()?);
    let mut start = Vec::new();
    // One that cannot be read says so when it is started.
    let _ = File::open(path).and_then(|own| own.take(64).read_to_end(&mut start));
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let script = first_line.strip_prefix(b"#!").map(String::from_utf8_lossy);
    let interpreter: &[&str] = match interpreter_of(path) {
        Some(["sh"]) if script.as_ref().is_some_and(|own| own.contains("bash")) => &["bash"],
        Some(interpreter) => interpreter,
        // Some disks mark every file as executable.
        None if is_executable(path)
            && (script.is_some() || start.contains(&0) && is_plain(path)) =>
        {
            &[]
        }
        None => return None,
    };
    Some(interpreter.iter().map(|&word| word.into()).chain([file]).collect())
}

fn interpreter_of(path: &Path) -> Option<&'static [&'static str]> {
    let ending = path.extension()?;
    INTERPRETERS.iter().find(|(own, _)| ending.eq_ignore_ascii_case(own)).map(|&(_, words)| words)
}

/// Whether its name suits a compiled program.
fn is_plain(path: &Path) -> bool {
    path.extension().is_none_or(|ending| ["exe", "out", "bin"].iter().any(|own| ending == *own))
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|own| own.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}

/// What is in a folder, without what is hidden or was left by a tool.
fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_own = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        !name.starts_with('.') && !["__pycache__", "__MACOSX", "node_modules"].contains(&&*name)
    };
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.flatten().filter(is_own).map(|own| own.path()).collect();
    paths.sort();
    Ok(paths)
}

/// A hash of the scripts and programs that a command names, and of those in any folder of the
/// bot's own. Other files are left out, since a bot may write them as it plays.
pub(super) fn hash_of_code(program: &Program, shared_folders: &[PathBuf]) -> Option<String> {
    let folder = program.folder.as_deref();
    let named = program.command.iter().map(|word| folder.unwrap_or(Path::new("")).join(word));
    let mut paths: Vec<_> = named.collect();
    let own = folder.filter(|own| !shared_folders.iter().any(|shared| shared == own));
    let mut folders: Vec<PathBuf> = own.into_iter().map(Into::into).collect();
    while let Some(folder) = folders.pop() {
        let inside = listing(&folder).unwrap_or_default().into_iter();
        let (within, files): (Vec<_>, Vec<_>) =
            inside.partition(|own| own.is_dir() && !own.is_symlink());
        folders.extend(within);
        paths.extend(files);
    }
    let mut hasher = blake3::Hasher::new();
    for path in paths.iter().filter(|path| command_for(path).is_some()) {
        hasher.update_reader(File::open(path).ok()?).ok()?;
    }
    (hasher.count() > 0).then(|| hasher.finalize().to_hex()[..16].into())
}
