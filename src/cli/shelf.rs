//! The flags that bring configs and word lists.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use encoding_rs::Encoding;

use super::advice::ADVISER;
use super::cache_dir::CacheDir;
use super::console::warn;
use super::files;
use super::usage::usage;
use crate::host::{MAX_NAME_CHARS, Resources};
use crate::text::{advised, printable};
use crate::words::config::MAX_CONFIG_BYTES;
use crate::words::leaves::{MAX_LEAVES_BYTES, Source};
use crate::words::lexicon::list::{Format, MAX_LIST_BYTES, Reading};
use crate::words::{Config, FileError, Kit, Shelf, WordList};

#[derive(Args, Clone)]
#[command(next_help_heading = "Word game")]
pub(super) struct ShelfArgs {
    /// A config in Sakreble's XML. The first is the default; NAME is by default the file's
    #[arg(long, global = true, value_name = "[NAME=]PATH", value_parser = NamedPath::parse)]
    config_file: Vec<NamedPath>,

    /// A word list, as text, a KWG or in Sakreble's format, or the name of a built-in one. The first is the default
    #[arg(long, global = true, visible_alias = "directory-path", value_name = "[NAME=]PATH", value_parser = NamedPath::parse)]
    dictionary_path: Vec<NamedPath>,

    /// The format of the word lists [default: told from their bytes]
    #[arg(long, global = true, value_name = "FORMAT")]
    dictionary_format: Option<Format>,

    /// The encoding of word lists that are neither UTF-8 nor UTF-16, such as iso-8859-2
    #[arg(long, global = true, value_name = "LABEL", value_parser = crate::encoding::named)]
    dictionary_encoding: Option<&'static Encoding>,

    /// Keep a list's capitalised words, which are otherwise taken for names
    #[arg(long, global = true)]
    with_big_letters: bool,

    /// Take every word of a list's lines, instead of the first of each
    #[arg(long, global = true)]
    with_every_word: bool,

    /// Leave values from `croupier train`, or a KLV or a CSV [default CONFIG: the file's own, --rules, or the first]
    #[arg(long, global = true, value_name = "[CONFIG=]FILE")]
    leaves_file: Vec<PathBuf>,

    /// The subcommand's `--rules`.
    #[arg(skip)]
    pub(super) config_in_use: Option<String>,
}

#[derive(Clone)]
pub(super) struct NamedPath {
    name: String,
    pub(super) path: PathBuf,
}

impl NamedPath {
    /// A path that has a `=` in it stays a path, if that file exists.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let path = PathBuf::from(text);
        match text.split_once('=').filter(|_| !path.exists()) {
            Some((name, _)) if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) => {
                Err(format!("a name has 1 to {MAX_NAME_CHARS} characters"))
            }
            Some((name, path)) => Ok(Self { name: name.into(), path: path.into() }),
            None => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                Ok(Self { name: stem.chars().take(MAX_NAME_CHARS).collect(), path })
            }
        }
    }
}

impl ShelfArgs {
    /// Makes any `list` the only word list.
    pub(super) fn with_list(mut self, list: Option<NamedPath>) -> Self {
        if let Some(list) = list {
            self.dictionary_path = vec![list];
        }
        self
    }

    /// Reads every file now, so that a mistake shows at the start.
    pub(super) fn load(&self) -> io::Result<Resources> {
        check_distinct("--config-file", &self.config_file)?;
        check_distinct("--dictionary-path", &self.dictionary_path)?;
        let config = |NamedPath { name, path }: &NamedPath| {
            let config = Config::from_xml(name, &files::read(path, MAX_CONFIG_BYTES, "a config")?);
            config
                .map(Into::into)
                .map_err(|error| io::Error::other(error.in_file(&files::display(path))))
        };
        let reading = Reading {
            format: self.dictionary_format,
            encoding: self.dictionary_encoding,
            with_capitalised: self.with_big_letters,
            with_every_word: self.with_every_word,
        };
        let list = |NamedPath { name, path }: &NamedPath| {
            let is_bare_name = path.as_os_str() == name.as_str() && !path.exists();
            if let Some(list) = WordList::built_in(name).filter(|_| is_bare_name) {
                return Ok((list, name.clone()));
            }
            let list = WordList::new(name, files::read(path, MAX_LIST_BYTES, "a word list")?);
            Ok((list.read_as(reading), files::display(path)))
        };
        let mut shelf = Shelf {
            configs: self.config_file.iter().map(config).collect::<io::Result<_>>()?,
            lists: self.dictionary_path.iter().map(list).collect::<io::Result<_>>()?,
            adviser: ADVISER,
            ..Shelf::default()
        };
        for path in &self.leaves_file {
            add_leaves(&mut shelf, path, self.config_in_use.as_deref())?;
        }
        Ok(Resources::of_shelf(shelf).with_cache(CacheDir))
    }
}

/// The kit that `--rules` and `--lexicon` name. Any warning about it goes to stderr.
pub(super) fn chosen_kit(
    shelf: &Shelf,
    rules: Option<&str>,
    lexicon: Option<&str>,
) -> io::Result<Kit> {
    let unknown =
        |flag| move |why: String| usage(advised(&why, format!("{flag} brings one of your own")));
    let config = shelf.config(rules).map_err(unknown("--config-file"))?;
    let list = shelf.list(lexicon).map_err(unknown("--dictionary-path"))?;
    let kit = shelf.kit(config, list).map_err(io::Error::other)?;
    warn(shelf.warning_about(&kit));
    Ok(kit)
}

/// A path that has a `=` in it stays a path, if that file exists.
fn add_leaves(shelf: &mut Shelf, given: &Path, in_use: Option<&str>) -> io::Result<()> {
    let named = given.to_str().and_then(|text| text.split_once('=')).filter(|_| !given.exists());
    let (name, path) = named.map_or((None, given), |(name, path)| (Some(name), Path::new(path)));
    let bytes = read_leaves(path)?;
    let file = Source::read(&bytes).map_err(unsound(path))?;
    let in_use = in_use.filter(|own| shelf.config_names().contains(own));
    let config = shelf.config(name.or(file.rules()).or(in_use)).map_err(|why| {
        files::failure(path, format!("give the config of these leaves with --config-file: {why}"))
    })?;
    if shelf.leaves.iter().any(|(own, _)| *own == config) {
        return Err(files::failure(path, "an earlier --leaves-file is for the same config"));
    }
    let leaves = file.leaves(&config).map_err(unsound(path))?;
    shelf.add_leaves(config, leaves);
    Ok(())
}

/// The same kit with the leaves in a file.
pub(super) fn with_leaves(kit: &Kit, path: &Path) -> io::Result<Kit> {
    kit.with_leaves(&read_leaves(path)?).map_err(unsound(path))
}

fn read_leaves(path: &Path) -> io::Result<Vec<u8>> {
    files::read(path, MAX_LEAVES_BYTES, "a file of leaves")
}

fn unsound(path: &Path) -> impl Fn(FileError) -> io::Error {
    move |error| io::Error::other(error.in_file(&files::display(path)))
}

/// Where one config is played, leaves for any other would do nothing.
pub(super) fn check_leaves_apply(shelf: &Shelf, config: &Config) -> io::Result<()> {
    match shelf.leaves.first() {
        Some((other, _)) if shelf.leaves.iter().all(|(own, _)| own.name() != config.name()) => {
            let [other, own] = [other, config].map(|config| printable(config.name()));
            Err(usage(format!("the --leaves-file is for \"{other}\", and --rules is \"{own}\"")))
        }
        _ => Ok(()),
    }
}

fn check_distinct(flag: &str, files: &[NamedPath]) -> io::Result<()> {
    let repeats =
        |place: usize| files[..place].iter().any(|earlier| earlier.name == files[place].name);
    match (0..files.len()).find(|&place| repeats(place)) {
        Some(place) => Err(io::Error::other(format!(
            "two files of {flag} have the name \"{}\"; name them as NAME=PATH",
            printable(&files[place].name)
        ))),
        None => Ok(()),
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Text, Self::Sakreble, Self::Kwg]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}
