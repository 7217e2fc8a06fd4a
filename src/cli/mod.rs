//! The `croupier` command: arguments, files and exit codes.

mod args;
mod log_dir;
mod replay;
mod solve;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::Engine;
use crate::protocol::schema;
use args::{Args, SchemaName, Subcommand};
use log_dir::LogDir;

const TERMINAL_GREETING: &str = "Type one JSON command a line, such as {\"cmd\":\"new_game\"}, \
    then {\"cmd\":\"hint\"}; {\"cmd\":\"quit\"} ends. More: croupier --help";

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let args = Args::parse();
    let result = match args.subcommand {
        None => serve(args.log_dir),
        Some(Subcommand::Replay { files }) => replay::run(&files),
        Some(Subcommand::Schema { name }) => print_schema(name),
        Some(Subcommand::Solve(args)) => solve::run(&args),
    };
    match result {
        Ok(code) => code,
        // The reader has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("croupier: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn serve(log_dir: Option<PathBuf>) -> io::Result<ExitCode> {
    let mut engine = match log_dir {
        Some(folder) => Engine::logging_to(Box::new(LogDir::open(folder)?)),
        None => Engine::new(),
    };
    if io::stdin().is_terminal() {
        tell(TERMINAL_GREETING);
    }
    let served = engine.serve(io::stdin().lock(), io::stdout().lock());
    match engine.shut_down() {
        0 => served.map(|()| ExitCode::SUCCESS),
        logs => Err(io::Error::other(format!(
            "{logs} of the logs could not be written in full; the replies' warnings say why"
        ))),
    }
}

fn print_schema(name: SchemaName) -> io::Result<ExitCode> {
    print(&match name {
        SchemaName::Command => schema::command(),
        SchemaName::Event => schema::event(),
        SchemaName::Log => schema::log(),
    })
}

fn print(text: &str) -> io::Result<ExitCode> {
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn printable_path(path: &std::path::Path) -> String {
    crate::text::printable(&path.to_string_lossy())
}
