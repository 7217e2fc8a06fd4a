//! `croupier solve`.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;

use super::args::Solve;
use super::cache_dir::CacheDir;
use super::progress;
use crate::dice::solver::odds::TargetSolver;
use crate::dice::solver::{Solver, Vectors};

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

pub(super) fn run(args: &Solve) -> io::Result<ExitCode> {
    let vectors = args.simd.unwrap_or_else(Vectors::fastest);
    let start = Instant::now();
    let result = match args.target {
        Some(total) => for_target(args, total, vectors),
        None => for_points(args, vectors),
    };
    let seconds = (start.elapsed().as_secs_f64() * 1e4).round() / 1e4;
    let report = Report { rules: args.rules.name(), result, simd: vectors.name, seconds };
    super::print(&super::report::render(&report, args.json))
}

fn for_points(args: &Solve, vectors: Vectors) -> Solved {
    let solution = Solver::new(args.rules, vectors, args.threads).solve();
    let digest = format!("{:016x}", solution.digest);
    Solved::Points { expected: solution.expected, stages: solution.stages, digest }
}

fn for_target(args: &Solve, total: u32, vectors: Vectors) -> Solved {
    let bar = progress::share("Solving", true);
    let solver = TargetSolver { rules: args.rules, total, vectors, threads: args.threads };
    let chance = solver.solve(&CacheDir, |share| progress::set_share(&bar, share));
    Solved::Target { target: total, chance }
}
