//! `croupier solve`.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;

use crate::cli::cache_dir::CacheDir;
use crate::cli::console::print;
use crate::cli::flags::{one_of, thread_count};
use crate::cli::{progress, report};
use crate::dice::Rules;
use crate::dice::solver::odds::TargetSolver;
use crate::dice::solver::{Solver, Vectors};

const EXAMPLES: &str = "Examples:
  croupier solve --rules yatzy --threads 1 --json

  Keep a table of some hundreds of megabytes in the cache, for hints that chase 250:
    croupier solve --target 250";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The rule set
    #[arg(long, default_value = Rules::default().name(), value_parser = one_of(Rules::ALL.to_vec(), |rules| rules.name()))]
    rules: Rules,

    /// Solve for the best chance of this final total or more, and cache the result for hints
    #[arg(long, value_name = "TOTAL")]
    target: Option<u32>,

    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,

    /// The vector instructions to use; all give the same result [default: the fastest]
    #[arg(long, value_name = "SET", value_parser = one_of(Vectors::available(), |vectors| vectors.name))]
    simd: Option<Vectors>,

    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    rules: &'static str,
    #[serde(flatten)]
    result: Solved,
    simd: &'static str,
    seconds: f64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Solved {
    Points { expected: f64, stages: usize, digest: String },
    Target { target: u32, chance: f64 },
}

pub(in crate::cli) fn run(args: &Arguments) -> io::Result<ExitCode> {
    let vectors = args.simd.unwrap_or_else(Vectors::fastest);
    let start = Instant::now();
    let result = match args.target {
        Some(total) => for_target(args, total, vectors),
        None => for_points(args, vectors),
    };
    let seconds = (start.elapsed().as_secs_f64() * 1e4).round() / 1e4;
    let report = Report { rules: args.rules.name(), result, simd: vectors.name, seconds };
    print(&report::render(&report, args.json))
}

fn for_points(args: &Arguments, vectors: Vectors) -> Solved {
    let solution = Solver::new(args.rules, vectors, args.threads).solve();
    let digest = format!("{:016x}", solution.digest);
    Solved::Points { expected: solution.expected, stages: solution.stages, digest }
}

fn for_target(args: &Arguments, total: u32, vectors: Vectors) -> Solved {
    let bar = progress::share("Solving", true);
    let solver = TargetSolver { rules: args.rules, total, vectors, threads: args.threads };
    let chance = solver.solve(&CacheDir, |share| progress::set_share(&bar, share));
    Solved::Target { target: total, chance }
}
