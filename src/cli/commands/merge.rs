//! `croupier merge`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use serde::Deserialize;

use crate::arena::merge::{Slice, Sums, merge};
use crate::cli::advice::ADVISER;
use crate::cli::files;
use crate::cli::match_report::FormatArgs;
use crate::cli::run_report::{self, print_report};
use crate::cli::usage::usage;
use crate::encoding;

/// Twenty times the slice of a round robin of 100.
const MAX_SLICE_BYTES: usize = 16 << 20;

const EXAMPLE: &str = "Example:
  croupier simulate --bot medium --games 10000 --seed 1 --shard 1/2 --json > one.json
  croupier simulate --bot medium --games 10000 --seed 1 --shard 2/2 --json > two.json
  croupier merge one.json two.json";

#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Arguments {
    /// The output of each --shard with --json, in any order
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    format: FormatArgs,
}

pub(in crate::cli) fn run(args: &Arguments) -> io::Result<ExitCode> {
    let slices = args.files.iter().map(|path| Ok((files::display(path), read_slice(path)?)));
    let Slice { run, sums, .. } =
        merge(slices.collect::<io::Result<_>>()?, ADVISER).map_err(io::Error::other)?;
    match sums {
        Sums::Simulate(_) if args.format.is_chosen() => {
            Err(usage("--csv and --html are for the slices of a match"))
        }
        Sums::Simulate(sums) => {
            print_report(sums.report(&run), run_report::simulation, args.json, None)
        }
        Sums::Match(sums) => args.format.print(sums.report(&run), args.json, None),
    }
}

fn read_slice(path: &Path) -> io::Result<Slice> {
    #[derive(Deserialize)]
    struct Report {
        slice: Slice,
    }

    let bytes = files::read(path, MAX_SLICE_BYTES, "a slice")?;
    let text = encoding::decode(&bytes, None).map_err(|error| error.to_string());
    let report = text
        .and_then(|text| serde_json::from_str::<Report>(&text).map_err(|error| error.to_string()));
    report.map(|report| report.slice).map_err(|why| {
        let why = crate::text::printable(&why);
        files::failure(path, format!("this is not the output of --shard with --json: {why}"))
    })
}
