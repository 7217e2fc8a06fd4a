//! `croupier solve`.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;

use crate::cli::cache_dir::CacheDir;
use crate::cli::console::{print, warn};
use crate::cli::flags::{one_of, rule_set, thread_count};
use crate::cli::{progress, report};
use crate::dice::general::RuleSet;
use crate::dice::solver::odds::TargetSolver;
use crate::dice::solver::{Solver, Vectors};
use crate::host::Resources;
use crate::work::{Pace, Progress};

const EXAMPLES: &str = "Examples:
  croupier solve --rules yatzy --threads 1 --json

  Solve a large game into the cache, after which its hints are exact. It takes some minutes, and
  goes on where it was after Ctrl-C:
    croupier solve --rules maxi_yatzy

  Keep a table of some hundreds of megabytes in the cache, for hints that chase 250:
    croupier solve --target 250";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The rule set [default: the last --rules-file, or kiriki]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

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
struct Report<'a> {
    rules: &'a str,
    #[serde(flatten)]
    result: Solved,
    simd: &'static str,
    seconds: f64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Solved {
    Points { expected: f64, stages: u64, digest: String },
    Target { target: u32, chance: f64 },
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let rules = rule_set(args.rules.as_deref(), resources)?;
    let (vectors, start) = (args.simd.unwrap_or_else(Vectors::fastest), Instant::now());
    let result = {
        let watcher = progress::Watcher::new("Solving");
        let report = |share| watcher.set(share);
        let (rules, progress) = (rules.clone(), Progress::new(Pace::Whole, &report));
        match args.target {
            Some(total) => {
                let solver = TargetSolver { rules, total, vectors, threads: args.threads };
                for_target(solver, resources.memory.bytes, progress)?
            }
            None => for_points(rules, vectors, args.threads, progress),
        }
    };
    let seconds = (start.elapsed().as_secs_f64() * 1e4).round() / 1e4;
    let report = Report { rules: rules.name(), result, simd: vectors.name, seconds };
    print(&report::render(&report, args.json))
}

fn for_points(
    rules: Arc<RuleSet>,
    vectors: Vectors,
    threads: Option<usize>,
    progress: Progress<'_>,
) -> Solved {
    let solution = Solver::new(rules, vectors, threads, Some(Arc::new(CacheDir))).solve(progress);
    warn(solution.is_lost.then(|| {
        "the cache could not keep the solution, so hints gain nothing from it; make room, or set \
        CROUPIER_HOME to a folder that has some"
            .into()
    }));
    let digest = format!("{:016x}", solution.digest);
    Solved::Points { expected: solution.expected, stages: solution.stages, digest }
}

fn for_target(solver: TargetSolver, budget: usize, progress: Progress<'_>) -> io::Result<Solved> {
    let target = solver.total;
    let chance = solver.solve(&CacheDir, budget, progress).map_err(|bytes| {
        let (needed, budget) = (bytes >> 20, budget >> 20);
        io::Error::other(format!(
            "this target's table would need {needed} MiB of memory, and the budget is {budget} \
            MiB; hints estimate the chance until few enough rows are open"
        ))
    })?;
    Ok(Solved::Target { target, chance })
}
