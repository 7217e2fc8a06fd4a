//! The `croupier` command: arguments, files and exit codes.

mod args;
mod cache_dir;
mod files;
mod home;
mod lexicon;
mod log_dir;
mod progress;
mod replay;
mod report;
mod shelf;
mod solve;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::Engine;
use crate::protocol::schema;
use crate::words::Shelf;
use args::{Args, SchemaName, Subcommand};
use log_dir::LogDir;

const TERMINAL_GREETING: &str = "Type one JSON command a line, such as {\"cmd\":\"new_game\"}, \
    then {\"cmd\":\"hint\"}; {\"cmd\":\"quit\"} ends. More: croupier --help";

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let args = Args::parse();
    if args.log_dir.is_some() && args.subcommand.is_some() {
        let message = "--log-dir before a subcommand has no effect";
        Args::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let result = run(args);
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

fn run(args: Args) -> io::Result<ExitCode> {
    match args.subcommand {
        None => serve(args.shelf.load()?, args.log_dir),
        Some(Subcommand::Replay(replay)) => replay::run(&replay, &args.shelf.load()?),
        Some(Subcommand::Convert(convert)) => replay::convert(&convert, &args.shelf.load()?),
        Some(Subcommand::Lexicon(lexicon)) => lexicon::run(&lexicon, args.shelf),
        Some(Subcommand::Schema { name }) => print_schema(name),
        Some(Subcommand::Solve(solve)) => solve::run(&solve),
    }
}

fn serve(shelf: Shelf, log_dir: Option<PathBuf>) -> io::Result<ExitCode> {
    let logs = log_dir.map(LogDir::open).transpose()?;
    let mut engine = Engine::with(shelf, logs.map(|logs| Box::new(logs) as _));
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
