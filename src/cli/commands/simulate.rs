//! `croupier simulate`.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use crate::arena::contest::is_external;
use crate::arena::merge::{Slice, Sums};
use crate::arena::simulation::Simulation;
use crate::arena::{Run, Shard};
use crate::cli::decisions_file::DecisionsFile;
use crate::cli::flags::thread_count;
use crate::cli::run_args::{self, RunArgs, write_log};
use crate::cli::run_report::{self, print_report};
use crate::cli::usage::usage;
use crate::cli::{files, progress, threads};
use crate::host::Resources;
use crate::host::fresh_seed;

const EXAMPLES: &str = "Examples:
  croupier simulate --bot optimal --games 1000000 --rules yatzy
  croupier simulate --bot greedy --games 500 --game words --json

  Keep every decision with the exact value of each move, for training:
    croupier simulate --bot medium --games 1000 --decisions decisions.jsonl
    croupier simulate --bot medium --games 100000 --decisions decisions.npy";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The built-in bot that plays every seat
    #[arg(long)]
    bot: String,

    #[command(flatten)]
    run: RunArgs,

    /// How many seats a game has [default: 1 for dice, 2 for words]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    seats: Option<u8>,

    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,

    /// Write each decision to this file: the state, the move, and each move's value. It has JSON
    /// lines, or for dice a NumPy array if its name ends in .npy
    #[arg(long, value_name = "FILE")]
    decisions: Option<PathBuf>,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    threads::in_pool(args.threads, || play(args, resources))?
}

fn play(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let RunArgs { games, seed, shard, log_dir, json, .. } = &args.run;
    let venue = args.run.venue(resources)?;
    let seats = args.seats.map_or(venue.fewest_seats(), usize::from);
    if is_external(&args.bot) {
        return Err(usage("simulate plays only built-in bots; croupier match plays programs"));
    }
    let sample = venue.table(0, &vec![("", Some(args.bot.as_str())); seats]).map_err(usage)?;
    let run =
        Run::new(&venue, seed.unwrap_or_else(fresh_seed), *games, seats, vec![args.bot.clone()]);
    let games = shard.unwrap_or(Shard::WHOLE).of(*games);

    log_dir.as_deref().map(files::make_folder).transpose()?;
    let create = |path| DecisionsFile::create(path, &sample, &args.bot);
    let mut decisions = args.decisions.as_deref().map(create).transpose()?;
    run_args::prepare(&venue, std::slice::from_ref(&args.bot));
    let simulation = Simulation {
        venue: &venue,
        run: &run,
        decisions: decisions.as_ref().map(DecisionsFile::format),
        writes_logs: log_dir.is_some(),
    };
    let bar = progress::count("games", games.end - games.start);
    let tally = simulation.play(games.clone(), |batch| {
        bar.inc(batch.tally.games());
        if let Some(folder) = log_dir {
            for (game, log) in &batch.logs {
                write_log(folder, "simulated", *game, log)?;
            }
        }
        decisions.as_mut().map_or(Ok(()), |file| file.append(&batch.decisions))
    })?;
    bar.finish_and_clear();
    let (report, sums) = (tally.report(&run), Sums::Simulate(tally));
    print_report(report, run_report::simulation, *json, shard.and(Some(Slice { run, games, sums })))
}
