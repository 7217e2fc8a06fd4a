//! `croupier solve`.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use serde_json::{Value, json};

use super::args::Solve;
use super::cache_dir::CacheDir;
use super::progress;
use crate::dice::solver::odds::TargetSolver;
use crate::dice::solver::{Solver, Vectors};

pub(super) fn run(args: &Solve) -> io::Result<ExitCode> {
    let vectors = args.simd.unwrap_or_else(Vectors::fastest);
    let start = Instant::now();
    let mut report = match args.target {
        Some(total) => for_target(args, total, vectors),
        None => for_points(args, vectors),
    };
    report["simd"] = json!(vectors.name);
    report["seconds"] = json!((start.elapsed().as_secs_f64() * 1e4).round() / 1e4);
    super::print(&super::report::render(&report, args.json))
}

fn for_points(args: &Solve, vectors: Vectors) -> Value {
    let solution = Solver::new(args.rules, vectors, args.threads).solve();
    json!({
        "rules": args.rules.name(),
        "expected": solution.expected,
        "stages": solution.stages,
        "digest": format!("{:016x}", solution.digest),
    })
}

fn for_target(args: &Solve, total: u32, vectors: Vectors) -> Value {
    let bar = progress::share("Solving", true);
    let solver = TargetSolver { rules: args.rules, total, vectors, threads: args.threads };
    let chance = solver.solve(&CacheDir, |share| progress::set_share(&bar, share));
    json!({ "rules": args.rules.name(), "target": total, "chance": chance })
}
