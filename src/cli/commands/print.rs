//! `croupier print`.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use crate::cli::files;
use crate::cli::game_file::{GcgArgs, read_game};
use crate::cli::score_sheet::html::Page;
use crate::cli::score_sheet::sheet::Sheet;
use crate::cli::score_sheet::text::as_text;
use crate::cli::settings::{FONT_SIZES, ROW_HEIGHTS, Settings};
use crate::host::Resources;

const EXAMPLES: &str = "Examples:
  croupier print logs/000001-main.jsonl
  croupier print --html --font-size 14 logs/000001-main.jsonl > board.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The log or GCG record; - is stdin
    file: PathBuf,

    /// Write an HTML page that prints on one sheet, instead of text
    #[arg(long)]
    html: bool,

    /// The page's font size, in points [default: 12]
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u32).range(i64::from(FONT_SIZES.0)..=FONT_SIZES.1.into()))]
    font_size: Option<u32>,

    /// The height of the page's rows, in points [default: twice the font size]
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u32).range(i64::from(ROW_HEIGHTS.0)..=ROW_HEIGHTS.1.into()))]
    row_height: Option<u32>,

    /// Read the settings from this file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    #[command(flatten)]
    gcg: GcgArgs,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let Some(game) = read_game(&args.file, &args.gcg.replayer(resources, false)?)? else {
        return Ok(ExitCode::FAILURE);
    };
    let sheet = Sheet::of(&game.table);
    let text = if args.html {
        Page::new(
            args.font_size,
            args.row_height,
            &Settings::load(args.settings.as_deref(), resources)?,
        )
        .write(&sheet)
    } else {
        as_text(&sheet)
    };
    files::write(None, text.as_bytes()).map(|()| ExitCode::SUCCESS)
}
