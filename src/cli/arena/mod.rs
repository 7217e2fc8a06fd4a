//! `croupier simulate`, `match`, `merge` and `review`.

pub(super) mod contest;
pub(super) mod merge;
mod progress_file;
pub(super) mod review;
pub(super) mod simulate;
mod text;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;
use serde_json::Value;

use super::args::{GameArgs, usage};
use super::files;
use crate::arena::merge::{Slice, Sums};
use crate::arena::{Shard, Venue};
use crate::protocol::values::{GameKind, Named};
use crate::words::Shelf;

/// Keeps every count of games, seats and ticks far from overflowing.
const MAX_GAMES: u64 = 1_000_000_000_000;

/// What `simulate` and `match` share.
#[derive(Args)]
pub(super) struct RunArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,

    #[command(flatten)]
    game: GameArgs,

    /// Decides every game [default: picked at random, and reported]
    #[arg(long)]
    seed: Option<u64>,

    /// Play only slice I of N, for `croupier merge` to join. Keep the output of --json
    #[arg(long, value_name = "I/N", requires = "seed")]
    shard: Option<Shard>,

    /// Write each game's log into this folder
    #[arg(long, value_name = "DIR")]
    log_dir: Option<PathBuf>,

    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

impl GameArgs {
    pub(super) fn venue(&self, shelf: &Shelf) -> io::Result<Venue> {
        let rules = self.rules.as_deref();
        match self.game.unwrap_or(GameKind::Dice) {
            GameKind::Dice if self.lexicon.is_some() || self.challenges => {
                Err(usage("--lexicon and --challenges need --game words"))
            }
            GameKind::Dice => Named::or_default(rules).map(Venue::Dice).map_err(usage),
            GameKind::Words => {
                let (config, list) = (
                    shelf.config(rules).map_err(usage)?,
                    shelf.list(self.lexicon.as_deref()).map_err(usage)?,
                );
                Ok(Venue::Words {
                    kit: shelf.kit(config, list).map_err(io::Error::other)?,
                    challenges: self.challenges,
                })
            }
        }
    }
}

fn write_log(folder: &Path, prefix: &str, game: u64, log: &[u8]) -> io::Result<()> {
    let path = folder.join(format!("{prefix}-{game:06}.jsonl"));
    files::replace(&path, log, files::Loss::Cheap).map_err(|error| files::unwritable(&path, &error))
}

/// Prints the report of a slice. A shard's JSON also has the slice itself.
fn print_report(
    slice: &Slice,
    report: &Value,
    as_json: bool,
    is_shard: bool,
) -> io::Result<ExitCode> {
    #[derive(Serialize)]
    struct Json<'a> {
        #[serde(flatten)]
        report: &'a Value,
        #[serde(skip_serializing_if = "Option::is_none")]
        slice: Option<&'a Slice>,
    }

    super::print(&match slice.sums {
        _ if as_json => {
            serde_json::to_string(&Json { report, slice: is_shard.then_some(slice) })? + "\n"
        }
        Sums::Simulate(_) => text::simulation(report),
        Sums::Match(_) => text::contest(report),
    })
}
