//! `croupier solve`.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use serde_json::json;

use super::args::Solve;
use crate::dice::solver::{Solver, Vectors};

pub(super) fn run(args: &Solve) -> io::Result<ExitCode> {
    let vectors = args.simd.unwrap_or_else(Vectors::fastest);
    let start = Instant::now();
    let solution = Solver::new(args.rules, vectors, args.threads).solve();
    let seconds = (start.elapsed().as_secs_f64() * 1e4).round() / 1e4;
    let report = json!({
        "rules": args.rules.name(),
        "expected": solution.expected,
        "stages": solution.stages,
        "digest": format!("{:016x}", solution.digest),
        "simd": vectors.name,
        "seconds": seconds,
    });
    super::print(&super::report::render(&report, args.json))
}
