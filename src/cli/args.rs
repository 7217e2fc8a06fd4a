//! The command line and its help.

use std::path::PathBuf;

use clap::{Command, CommandFactory, Parser, ValueEnum};

use super::advice::ADVISER;
use super::commands::{
    check, contest, convert, hint, lexicon, merge, print, replay, review, rules, scores, simulate,
    solve, train, words,
};
use super::console::warn;
use super::shelf::ShelfArgs;
use super::{home, rule_files, tui};
use crate::host::Scores;
use crate::store::{Database, player_file};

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
  hello, new_game, state, rules, hint, moves, step, undo, redo, resign, review,
  log, load, tables, close, quit
  for slow work: poll, cancel
  for ranked games: high_scores, name_score, players
  for dice: roll, score
  for words: place, exchange, pass, challenge, rack, cgp, words
  `croupier schema command` describes their fields."#;

const COMPLETIONS_EXAMPLES: &str = "Examples, each a line for the shell's start-up file:
  source <(croupier completions bash)
  source <(croupier completions zsh)
  croupier completions fish | source
  croupier completions powershell | Out-String | Invoke-Expression";

const SCHEMA_EXAMPLE: &str = "Example:
  croupier schema event > event.schema.json";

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

impl Args {
    pub(super) fn with_all_flags() -> Command {
        rule_files::with_flag(Self::command())
    }

    /// Any warning about their file goes to stderr.
    pub(super) fn scores(&self) -> Scores {
        let reading =
            player_file::Reading { encoding: self.player_data_encoding, adviser: ADVISER };
        let database = Database::new(self.player_data_file.clone(), reading, home::scores_file);
        warn(database.warning());
        Scores::new(database)
    }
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
    Replay(replay::Arguments),
    /// Play a built-in bot in bulk, and sum up its totals
    Simulate(simulate::Arguments),
    /// Play bots against each other on the same luck: your own programs, or built-in ones
    Match(contest::Arguments),
    /// Try a bot of your own before a match, and say what to mend
    Check(check::Arguments),
    /// Join the slices of a simulation or a match
    Merge(merge::Arguments),
    /// Mark each decision of a game with the best move and the points lost
    Review(review::Arguments),
    /// List the best moves in one position of a word game
    Hint(hint::Arguments),
    /// Judge words, or find anagrams, patterns and hooks
    Words(words::Arguments),
    /// Turn the log of a word game into a GCG record, or back
    Convert(convert::Arguments),
    /// Compile, check or export a word list
    Lexicon(lexicon::Arguments),
    /// Learn a word game's leave values by self-play
    Train(train::Arguments),
    /// Print a script that completes the subcommands and flags in a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the JSON schema of commands, events, log lines or rule files
    #[command(after_help = SCHEMA_EXAMPLE)]
    Schema {
        /// Which schema to print
        name: SchemaName,
    },
    /// Print a dice rule set as a rule file
    Rules(rules::Arguments),
    /// Solve a dice rule set, and print the expected total of best play
    Solve(solve::Arguments),
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum SchemaName {
    Command,
    Event,
    Log,
    Rules,
}
