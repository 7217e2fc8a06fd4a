//! `croupier lexicon`.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{Args, Subcommand, ValueEnum};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::cli::console::{print, tell, warn};
use crate::cli::output::OutputArgs;
use crate::cli::shelf::{NamedPath, ShelfArgs};
use crate::cli::{files, flags, progress, report};
use crate::text::printable;
use crate::words::lexicon::list::Format;
use crate::words::lexicon::skipped::Cause;
use crate::words::lexicon::spellings::Spellings;
use crate::words::lexicon::{Lexicon, cache};
use crate::words::{Config, FileError, WordList};

const EXAMPLES: &str = "Examples:
  Turn a text list into Sakreble's dictionary file, and back:
    croupier lexicon build --rules polish polish.txt polish.dict
    croupier lexicon export --rules polish polish.dict polish-clean.txt

  See what a list holds, or look words up in a built-in one:
    croupier lexicon check my-words.txt
    croupier lexicon check english_full --word qi --word qj";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    #[command(subcommand)]
    action: Action,

    /// The config whose alphabet to use [default: the first --config-file, or standard]
    #[arg(long, global = true, value_name = "NAME")]
    rules: Option<String>,

    /// What to do at a word with a letter that the alphabet lacks
    #[arg(long, global = true, value_name = "ACTION", default_value = "skip")]
    when_letter_not_in_alphabet: WhenForeign,

    /// Show no progress, which otherwise shows on a terminal
    #[arg(long, global = true)]
    without_progress_bar: bool,

    /// Accepted for Sakreble's sake. Unicode decides what a capital is
    #[arg(long, global = true, hide = true)]
    for_locale: Option<String>,

    /// Print the report as one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Compile a list into the cache, and write it to any OUTPUT as Sakreble's dictionary file
    Build(Conversion),
    /// Report what a list holds and what is skipped, or look words up
    Check {
        /// The word list [default: the first --dictionary-path, or english]
        #[arg(value_parser = NamedPath::parse)]
        list: Option<NamedPath>,

        /// A word to look up. Exits 1 if it cannot be played
        #[arg(long = "word", value_name = "WORD")]
        words: Vec<String>,
    },
    /// Write a list as UTF-8 text, sorted and with each word once, to OUTPUT or stdout
    Export(Conversion),
}

#[derive(Args)]
struct Conversion {
    /// The word list [default: the first --dictionary-path, or english]
    #[arg(value_parser = NamedPath::parse)]
    list: Option<NamedPath>,

    #[command(flatten)]
    output: OutputArgs,

    /// The format to write [default: sakreble for build, text for export]
    #[arg(long, value_parser = flags::one_of(vec![Format::Text, Format::Sakreble], |own| own.name()))]
    format: Option<Format>,
}

impl Conversion {
    fn output(&self) -> io::Result<Option<&Path>> {
        self.output.path(self.list.as_ref().map(|list| list.path.as_path()))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum WhenForeign {
    Skip,
    Exit,
}

pub(in crate::cli) fn run(args: &Arguments, shelf: ShelfArgs) -> io::Result<ExitCode> {
    let (Action::Build(Conversion { list, .. })
    | Action::Export(Conversion { list, .. })
    | Action::Check { list, .. }) = &args.action;
    let shelf = shelf.with_list(list.clone()).load()?.shelf;
    let config = shelf.config(args.rules.as_deref()).map_err(io::Error::other)?;
    let list = shelf.list(None).map_err(io::Error::other)?;
    let in_file = |error: FileError| io::Error::other(error.in_file(shelf.source_of(list)));

    if let Action::Build(conversion) | Action::Export(conversion) = &args.action {
        conversion.output()?.map(files::check_writable).transpose()?;
    }

    let bar = progress::share("reading", !args.without_progress_bar);
    let spellings = list
        .spell(&config.alphabet, shelf.adviser, &|share| progress::set_share(&bar, share))
        .map_err(in_file)?;
    if let (WhenForeign::Exit, Some((line, word))) =
        (args.when_letter_not_in_alphabet, &spellings.skipped.foreign.first)
    {
        let message = format!(
            "\"{word}\" has a letter that is not in the alphabet: {}",
            config.alphabet.names()
        );
        return Err(in_file(FileError::at(*line, message)));
    }
    progress::spin(&bar, "compiling");
    let lexicon = cache::compile(
        list,
        &spellings,
        &config.alphabet,
        shelf.lexicons.cache.as_deref(),
        shelf.adviser,
    )
    .map_err(in_file)?;
    bar.finish_and_clear();

    let warning = shelf.warning(list.name(), &list.warnings(&config, &spellings.skipped));
    warn(warning.clone());
    // A table would only repeat what stderr has just said.
    let warning = warning.filter(|_| args.json);
    let mut summary = Summary { warning, ..Summary::of(list, &config, &spellings, &lexicon) };
    let (conversion, format, default_output) = match &args.action {
        Action::Build(conversion) => (conversion, Format::Sakreble, None),
        Action::Export(conversion) => {
            (conversion, Format::Text, Some(Path::new(files::STANDARD_STREAM)))
        }
        Action::Check { words, .. } => {
            let all_known = summary.look_up(words, &config, &lexicon);
            print(&report::render(&summary, args.json))?;
            return Ok(if all_known { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
    };
    let summary = report::render(&summary, args.json);
    let output = conversion.output()?.or(default_output);
    if let Some(output) = output {
        let bytes = conversion.format.unwrap_or(format).write(&spellings, &config.alphabet);
        files::write(Some(output), &bytes.expect("--format offers only what is written"))?;
    }
    if output.is_some_and(|output| output.as_os_str() == files::STANDARD_STREAM) {
        tell(summary.trim_end());
        return Ok(ExitCode::SUCCESS);
    }
    print(&summary)
}

#[derive(Serialize)]
struct Summary<'a> {
    list: &'a str,
    format: &'static str,
    rules: &'a str,
    words: usize,
    playable: usize,
    too_short_or_long: usize,
    skipped: Counts,
    first_skipped: Examples,
    digest: String,
    /// Each word that was looked up, in that order, and whether it may be played.
    #[serde(skip_serializing_if = "Map::is_empty")]
    known: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

#[derive(Serialize)]
struct Counts {
    duplicate: usize,
    capitalised: usize,
    not_in_alphabet: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    after_first_word: Option<usize>,
}

#[derive(Serialize)]
struct Examples {
    capitalised: Option<String>,
    not_in_alphabet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after_first_word: Option<String>,
}

impl<'a> Summary<'a> {
    fn of(
        list: &'a WordList,
        config: &'a Config,
        spellings: &Spellings,
        lexicon: &Lexicon,
    ) -> Self {
        let skipped = &spellings.skipped;
        let example = |cause: &Cause| {
            cause.first.as_ref().map(|(line, word)| format!("{word} (line {line})"))
        };
        Self {
            list: list.name(),
            format: list.format().name(),
            rules: config.name(),
            words: spellings.all().len(),
            playable: lexicon.words(),
            too_short_or_long: spellings.all().len() - lexicon.words(),
            skipped: Counts {
                duplicate: skipped.duplicates,
                capitalised: skipped.capitalised.count,
                not_in_alphabet: skipped.foreign.count,
                after_first_word: Some(skipped.later.count).filter(|&count| count > 0),
            },
            first_skipped: Examples {
                capitalised: example(&skipped.capitalised),
                not_in_alphabet: example(&skipped.foreign),
                after_first_word: example(&skipped.later),
            },
            digest: lexicon.digest(),
            known: Map::new(),
            warning: None,
        }
    }

    /// Adds each word's answer. Returns whether all may be played.
    fn look_up(&mut self, words: &[String], config: &Config, lexicon: &Lexicon) -> bool {
        let is_known = |word: &String| {
            config.alphabet.read_letters(word).is_ok_and(|letters| lexicon.contains(&letters))
        };
        self.known.extend(words.iter().map(|word| (printable(word), is_known(word).into())));
        words.iter().all(is_known)
    }
}
