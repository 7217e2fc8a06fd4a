//! The flag that brings dice rule sets.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::files;
use crate::dice::general::{FileError, RuleSet};
use crate::dice::rules::MAX_RULE_FILE_BYTES;
use crate::host::Resources;

const FLAG: &str = "rules-file";

/// Adds the flag before and after each subcommand. A global flag would forget those before it
/// once one comes after.
pub(super) fn with_flag(command: Command) -> Command {
    let flag = Arg::new(FLAG)
        .long(FLAG)
        .value_name("FILE")
        .value_parser(clap::value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help_heading("Dice game")
        .help("A rule set of your own, as `croupier rules` prints one. A subcommand plays the last by default");
    command.mut_subcommands(|own| own.arg(flag.clone().global(true))).arg(flag)
}

pub(super) fn paths(matches: &ArgMatches) -> Vec<PathBuf> {
    let levels = [Some(matches), matches.subcommand().map(|(_, own)| own)].into_iter().flatten();
    levels.flat_map(|own| own.get_many(FLAG).into_iter().flatten()).cloned().collect()
}

pub(super) fn read(path: &Path, resources: &Resources) -> io::Result<RuleSet> {
    let unsound = |error: FileError| io::Error::other(error.in_file(&files::display(path)));
    let bytes = files::read(path, MAX_RULE_FILE_BYTES, "a rule file")?;
    RuleSet::from_file(&bytes, &|name| resources.find_rule_set(name)).map_err(unsound)
}

/// Reads every file now, so that a mistake shows at the start. Each may extend an earlier one.
pub(super) fn add_all(paths: &[PathBuf], mut resources: Resources) -> io::Result<Resources> {
    for path in paths {
        let rules = read(path, &resources)?;
        if resources.rule_sets.iter().any(|own| own.name() == rules.name() && **own != rules) {
            let why = format!("an earlier --{FLAG} is named \"{rules}\" too; rename one");
            return Err(files::failure(path, why));
        }
        let rules = rules.into();
        resources.solvers(&rules).map_err(|why| files::failure(path, why))?;
        resources.rule_sets.push(rules);
    }
    Ok(resources)
}
