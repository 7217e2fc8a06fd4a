//! What the Python package needs of this crate. It is no part of the API, and any release may
//! change it.

mod episode;
mod games;
mod logs;
mod observation;
mod session;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

pub use episode::Saved;
pub use games::{Actions, Error, Games, Options, Seen, Standing, Stepped, Valued};
pub use session::Session;

pub use crate::cli::embedded::rule_file_as_json;

/// Runs the `croupier` command within an interpreter, and returns its exit code. `args` are the
/// last of the process's arguments, from the command's name on, after `skipped` others.
pub fn main(args: Vec<OsString>, skipped: usize) -> u8 {
    // The shells of Windows leave wildcards to the program, and only the raw line shows their quotes.
    let args = if cfg!(windows) { wild::args_os().skip(skipped).collect() } else { args };
    let code = crate::cli::main_with(args);
    // Only a Rust program does this of itself as it ends.
    let _ = io::stdout().flush();
    (0..u8::MAX).find(|&number| ExitCode::from(number) == code).unwrap_or(u8::MAX)
}
