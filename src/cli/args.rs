//! The command line and its help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};

use super::shelf::ShelfArgs;
use super::{arena, lexicon, print, replay, scores, train, tui};
use crate::dice::Rules;
use crate::dice::solver::Vectors;
use crate::host::{GameKind, Resources};

const ABOUT: &str =
    "A headless engine for Kiriki, its Yahtzee relatives, and the word game Sakreble.

With no subcommand it reads one JSON command a line on stdin, and answers each with one JSON event \
on stdout.";

const EXAMPLES: &str = r#"Examples:
  Play against computers yourself:
    croupier play

  Start a game against a computer, and ask for the three best moves:
    printf '%s\n' '{"cmd":"new_game","seed":42,"players":[{},{"bot":"optimal"}]}' \
                  '{"cmd":"hint","top":3}' | croupier

  The same for the word game:
    printf '%s\n' '{"cmd":"new_game","game":"words"}' '{"cmd":"hint","top":3}' | croupier

  Play a file of commands, keep the game's log, and verify it:
    croupier --log-dir logs < commands.jsonl
    croupier replay logs/*.jsonl

Commands, each as {"cmd":NAME,...}:
  hello, new_game, state, rules, hint, moves, step, undo, log, load, close, quit
  for ranked games: high_scores, name_score, players
  for dice: roll, score
  for words: place, exchange, pass, challenge
  `croupier schema command` describes their fields."#;

const COMPLETIONS_EXAMPLES: &str = "Examples, each a line for the shell's start-up file:
  source <(croupier completions bash)
  source <(croupier completions zsh)
  croupier completions fish | source
  croupier completions powershell | Out-String | Invoke-Expression";

const SCHEMA_EXAMPLE: &str = "Example:
  croupier schema event > event.schema.json";

const SOLVE_EXAMPLE: &str = "Examples:
  croupier solve --rules yatzy --threads 1 --json

  Keep a table of some hundreds of megabytes in the cache, for hints that chase 250:
    croupier solve --target 250";

#[derive(Parser)]
#[command(name = "croupier", version, about = ABOUT, after_help = EXAMPLES)]
pub(super) struct Args {
    /// Write each game's log to a new file in this folder, as the game goes on
    #[arg(long, value_name = "DIR")]
    pub(super) log_dir: Option<PathBuf>,

    /// The file of high scores and players, or a player file of Sakreble's to import
    #[arg(long, global = true, visible_alias = "player-data-path", value_name = "FILE")]
    pub(super) player_data_file: Option<PathBuf>,

    /// The encoding of that player file, if it is neither UTF-8 nor UTF-16 [default: iso-8859-2]
    #[arg(long, global = true, value_name = "LABEL", value_parser = crate::encoding::named)]
    pub(super) player_data_encoding: Option<&'static encoding_rs::Encoding>,

    #[command(flatten)]
    pub(super) shelf: ShelfArgs,

    #[command(subcommand)]
    pub(super) subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Play in the terminal
    Play(tui::Play),
    /// Watch computers play
    Demo(tui::Demo),
    /// Show the high scores and the players' records
    Scores(scores::Arguments),
    /// Print the score board of a game, as text or as a page
    Print(print::Arguments),
    /// Verify logs or GCG records, and print each event with the full state
    Replay(replay::Replay),
    /// Play a built-in bot in bulk, and sum up its totals
    Simulate(arena::simulate::Arguments),
    /// Play bots against each other on the same luck: your own programs, or built-in ones
    Match(arena::contest::Arguments),
    /// Join the slices of a simulation or a match
    Merge(arena::merge::Arguments),
    /// Mark each decision of a game with the best move and the points lost
    Review(arena::review::Arguments),
    /// Turn the log of a word game into a GCG record, or back
    Convert(replay::Convert),
    /// Compile, check or export a word list
    Lexicon(lexicon::Arguments),
    /// Learn by self-play what the tiles kept in a word game are worth
    Train(train::Arguments),
    /// Print a script that completes the subcommands and flags in a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the JSON schema of commands, events or log lines
    #[command(after_help = SCHEMA_EXAMPLE)]
    Schema {
        /// Which schema to print
        name: SchemaName,
    },
    /// Solve a rule set from nothing, and print the expected total of best play
    #[command(after_help = SOLVE_EXAMPLE)]
    Solve(Solve),
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum SchemaName {
    Command,
    Event,
    Log,
}

#[derive(clap::Args)]
pub(super) struct Solve {
    /// The rule set
    #[arg(long, default_value = Rules::default().name(), value_parser = one_of(Rules::ALL.to_vec(), |rules| rules.name()))]
    pub(super) rules: Rules,

    /// Solve for the best chance of this final total or more, and cache the result for hints
    #[arg(long, value_name = "TOTAL")]
    pub(super) target: Option<u32>,

    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    pub(super) threads: Option<usize>,

    /// The vector instructions to use; all give the same result [default: the fastest]
    #[arg(long, value_name = "SET", value_parser = one_of(Vectors::available(), |vectors| vectors.name))]
    pub(super) simd: Option<Vectors>,

    /// Print one JSON object instead of a table
    #[arg(long)]
    pub(super) json: bool,
}

/// Which game to play.
#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// The game [default: dice]
    #[arg(long, value_parser = game_name())]
    pub(super) game: Option<GameKind>,

    /// The dice rule set, or the word game's config [default: kiriki, or the first config]
    #[arg(long, value_name = "NAME")]
    pub(super) rules: Option<String>,

    /// The word list [default: the first --dictionary-path, or english; english_full at a table]
    #[arg(long, value_name = "NAME")]
    pub(super) lexicon: Option<String>,

    /// Let a play with an unknown word stand unless it is challenged
    #[arg(long)]
    pub(super) challenges: bool,
}

impl GameArgs {
    /// The dice rule set of this name, unless the flags are the word game's.
    pub(super) fn dice_rules(
        &self,
        name: Option<&str>,
        resources: &Resources,
    ) -> std::io::Result<Rules> {
        if self.lexicon.is_some() || self.challenges {
            return Err(usage("--lexicon and --challenges need --game words"));
        }
        resources.dice_rules(name).map_err(|why| match resources.config(name) {
            Ok(_) => usage("those --rules are the word game's; add --game words"),
            Err(_) => usage(why.to_string()),
        })
    }
}

/// Wrong usage that only shows after parsing. It exits like any other.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Usage(String);

pub(super) fn usage(message: impl Into<String>) -> std::io::Error {
    std::io::Error::other(Usage(message.into()))
}

pub(super) fn game_name() -> impl TypedValueParser<Value = GameKind> {
    one_of(GameKind::ALL.to_vec(), |game| game.name())
}

pub(super) fn thread_count() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=1024).map(usize::from)
}

/// Parses the name of one of `choices`, and lists them in the help.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<T>,
    name: fn(&T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(name)).try_map(move |given| {
        choices.iter().copied().find(|choice| name(choice) == given).ok_or("unknown name")
    })
}
