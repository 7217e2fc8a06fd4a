//! Text for stdout and stderr.

use std::io::{self, Write};
use std::process::ExitCode;

pub(super) fn print(text: &str) -> io::Result<ExitCode> {
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn warn(warning: Option<String>) {
    if let Some(warning) = warning {
        tell(format_args!("croupier: warning: {warning}"));
    }
}
