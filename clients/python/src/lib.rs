//! The module `_croupier`, on which the package `croupier` is built. It only converts types.
//!
//! It stands apart from the package, so that the `croupier` command starts without importing that.

mod engine;
mod games;

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;

/// The `croupier` command.
#[pyfunction]
fn main(py: Python<'_>) -> PyResult<u8> {
    // Python's own handler would only note a Ctrl-C. It sets none where the signal was ignored.
    let signal = py.import("_signal")?;
    let interrupt = signal.getattr("SIGINT")?;
    if signal.call_method1("getsignal", (&interrupt,))?.is_callable() {
        signal.call_method1("signal", (interrupt, signal.getattr("SIG_DFL")?))?;
    }
    let sys = py.import("sys")?;
    let args: Vec<OsString> = sys.getattr("argv")?.extract()?;
    let skipped = sys.getattr("orig_argv")?.len()?.saturating_sub(args.len());
    Ok(croupier::python::main(args, skipped))
}

#[pyfunction]
fn rule_file_as_json(path: PathBuf) -> PyResult<String> {
    Ok(croupier::python::rule_file_as_json(&path)?)
}

#[pymodule]
mod _croupier {
    #[pymodule_export]
    use super::engine::Engine;
    #[pymodule_export]
    use super::games::{Games, Refused};
    #[pymodule_export]
    use super::{main, rule_file_as_json};
}
