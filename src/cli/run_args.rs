//! The flags that `simulate` and `match` share.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::flags::{self, GameArgs};
use super::shelf::{check_leaves_apply, chosen_kit};
use super::usage::usage;
use super::{files, progress};
use crate::arena::{Shard, Venue};
use crate::dice::general as dice;
use crate::host::{GameKind, Resources};
use crate::words::Effort;
use crate::work::{Pace, Progress};

/// Keeps every count of games, seats and ticks far from overflowing.
const MAX_GAMES: u64 = 1_000_000_000_000;

#[derive(Args)]
pub(super) struct RunArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub(super) games: u64,

    #[command(flatten)]
    pub(super) game: GameArgs,

    /// How much work the word game's champion may do for a move [default: 10]
    #[arg(long, value_name = "N", value_parser = flags::effort())]
    effort: Option<Effort>,

    /// Decides every game [default: picked at random, and reported]
    #[arg(long)]
    pub(super) seed: Option<u64>,

    /// Play only slice I of N, for `croupier merge` to join. Keep the output of --json
    #[arg(long, value_name = "I/N", requires = "seed")]
    pub(super) shard: Option<Shard>,

    /// Write each game's log into this folder
    #[arg(long, value_name = "DIR")]
    pub(super) log_dir: Option<PathBuf>,

    /// Print one JSON object instead of a table
    #[arg(long)]
    pub(super) json: bool,
}

/// Does any solving that these players need before their first game.
pub(super) fn prepare(venue: &Venue<'_>, players: &[String]) {
    let watcher = progress::Watcher::new("Solving");
    venue.prepare(players, Progress::new(Pace::Whole, &|share| watcher.set(share)));
}

impl RunArgs {
    pub(super) fn venue<'a>(&self, resources: &'a Resources) -> io::Result<Venue<'a>> {
        venue(&self.game, self.effort, resources)
    }
}

pub(super) fn venue<'a>(
    game: &GameArgs,
    effort: Option<Effort>,
    resources: &'a Resources,
) -> io::Result<Venue<'a>> {
    let (rules, lexicon) = (game.rules.as_deref(), game.lexicon.as_deref());
    let setup = match game.game.unwrap_or(GameKind::Dice) {
        GameKind::Dice if effort.is_some() => return Err(usage("--effort needs --game words")),
        GameKind::Dice => dice::Setup::new(game.dice_rules(rules, resources)?, 0).into(),
        GameKind::Words => {
            let kit = chosen_kit(&resources.shelf, rules, lexicon)?;
            check_leaves_apply(&resources.shelf, kit.config())?;
            game.words_setup(kit, 0).into()
        }
    };
    Ok(Venue { setup, effort: effort.unwrap_or_default(), own_kits: Vec::new(), resources })
}

pub(super) fn log_path(folder: &Path, prefix: &str, game: u64) -> PathBuf {
    folder.join(format!("{prefix}-{game:06}.jsonl"))
}

pub(super) fn write_log(folder: &Path, prefix: &str, game: u64, log: &[u8]) -> io::Result<()> {
    let path = log_path(folder, prefix, game);
    files::replace(&path, [log], files::Loss::Cheap)
        .map_err(|error| files::unwritable(&path, &error))
}
