//! `croupier rules`.

use std::io;
use std::process::ExitCode;

use crate::cli::console::print;
use crate::cli::flags::rule_set;
use crate::host::{GameKind, Resources};

const EXAMPLES: &str = "Examples:
  Start your own rules from Yatzy's, and solve them once you have changed the file:
    croupier rules yatzy > family.json
    croupier solve --rules-file family.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// The rule set [default: list their names]
    name: Option<String>,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    match &args.name {
        Some(name) => print(&rule_set(Some(name), resources)?.to_json()),
        None => print(&(resources.rule_names(GameKind::Dice).join("\n") + "\n")),
    }
}
