//! `croupier words`.

use std::io;
use std::process::ExitCode;

use crate::cli::console::print;
use crate::cli::report::{columns, render};
use crate::cli::shelf::chosen_kit;
use crate::cli::usage::usage;
use crate::host::Resources;
use crate::protocol::words::{Findings, Studied};
use crate::words::study::Query;

const EXAMPLES: &str = "Examples:
  Judge the words of a play, and see their hooks:
    croupier words retains qi

  Find anagrams, with ? for a blank, or the words that fit a pattern:
    croupier words --anagram 'aeinrs?'
    croupier words --pattern 'q?t*'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("query").args(["check", "anagram", "pattern"]).required(true))]
pub(in crate::cli) struct Arguments {
    /// The words of a play. Exits 1 unless the list has them all
    #[arg(value_name = "WORD")]
    check: Vec<String>,

    /// Find the words that take all these tiles, with ? for a blank
    #[arg(long, value_name = "TILES")]
    anagram: Option<String>,

    /// Find the words that fit, with ? for any letter and * for any number of them
    #[arg(long)]
    pattern: Option<String>,

    /// The most words to list [default: all]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// The config [default: the first --config-file, or standard]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// The word list [default: the first --dictionary-path, or english]
    #[arg(long, value_name = "NAME")]
    lexicon: Option<String>,

    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let kit = chosen_kit(&resources.shelf, args.rules.as_deref(), args.lexicon.as_deref())?;
    let search =
        args.anagram.as_deref().map(Query::Anagram).or(args.pattern.as_deref().map(Query::Pattern));
    let findings = Findings::of(
        &kit,
        search.unwrap_or(Query::Check(&args.check)),
        args.top.unwrap_or(usize::MAX),
    );
    let findings = findings.map_err(|why| usage(why.to_string()))?;
    if search.is_none() && findings.count == 0 {
        return Err(usage("there is no word to judge"));
    }
    let verdict = match (search, findings.valid, findings.count) {
        (None, true, _) => "The play stands".into(),
        (None, false, _) => "The play comes off".into(),
        (_, _, 1) => "1 word".into(),
        (_, _, count) => format!("{count} words"),
    };
    print(&match args.json {
        true => render(&findings, true),
        false => format!(
            "{}{verdict} in {}.\n",
            table(&findings.words),
            crate::text::printable(kit.list_name())
        ),
    })?;
    Ok(if findings.valid { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn table(words: &[Studied]) -> String {
    let row = |own: &Studied| {
        let verdict = if own.valid { "" } else { "not in the list" };
        vec![
            own.front_hooks.clone(),
            own.word.to_uppercase(),
            own.back_hooks.clone(),
            verdict.into(),
        ]
    };
    if words.is_empty() {
        String::new()
    } else {
        columns(&[">", "", "", ""], words.iter().map(row))
    }
}
