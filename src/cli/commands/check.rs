//! `croupier check`.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::Args;

use crate::arena::Venue;
use crate::arena::check::{Checked, Finding, Trial, check};
use crate::arena::contest::{Entry, names_of};
use crate::arena::external::{Cause, ExternalBot, Stop, Terms, Warden};
use crate::cli::flags::GameArgs;
use crate::cli::program_args::ProgramArgs;
use crate::cli::report::columns;
use crate::cli::run_report::print_report;
use crate::cli::signals::{self, INTERRUPTED};
use crate::cli::usage::usage;
use crate::cli::{bot_files, files, run_args, stderr_file};
use crate::host::{GameKind, Resources};
use crate::text::printable;

/// A longer line is left to `--json`.
const SHOWN_INPUT_BYTES: usize = 3_000;
/// Enough for a short trace.
const SHOWN_STDERR_LINES: usize = 16;

const EXAMPLES: &str = "Examples:
  croupier check bot.py
  croupier check 'exec:java -cp out Bot' --game words --send moves

Give it the rules, limits and --send of the match. Exits 1 if the bot would forfeit a game.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// A bot's file or folder, as `match --players-from` would start it, or exec:COMMAND
    #[arg(value_name = "BOT")]
    bot: String,

    /// How many whole games to play
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u64).range(..=1_000))]
    games: u64,

    #[command(flatten)]
    game: GameArgs,

    /// Decides every state and game
    #[arg(long, default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    programs: ProgramArgs,

    /// Print one JSON object instead of text
    #[arg(long)]
    json: bool,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let (venue, entry) = (run_args::venue(&args.game, None, resources)?, args.entry()?);
    let program = entry.program.ok_or_else(|| usage("check is for a program of your own"))?;
    let (terms, stop) = (args.programs.terms(&args.game), Stop::default());
    signals::catch(&stop.0)?;
    let warden = Warden::start(terms.memory);
    let checked = warden.during(|| {
        let listener = stderr_file::listener(None, args.programs.show_stderr);
        let mut bot = ExternalBot::start(&program, terms, listener, warden.clone(), &stop)?;
        check(&venue, &mut bot, &names_of(&[entry.name])[0], args.seed, args.games)
    })?;
    let code = if checked.passed { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    print_report(checked, |own| as_text(own, &venue, terms), args.json, None)?;
    Ok(if stop.is_set() { INTERRUPTED.into() } else { code })
}

impl Arguments {
    fn entry(&self) -> io::Result<Entry> {
        let path = Path::new(&self.bot);
        match Entry::read(&self.bot) {
            Ok(entry) if entry.program.is_some() => Ok(entry),
            Err(why) if !path.exists() => Err(usage(why)),
            _ if !path.exists() => {
                Err(files::failure(path, "there is no such file; give a command as exec:COMMAND"))
            }
            _ => bot_files::entry_at(path).map_err(|why| files::failure(path, why)),
        }
    }
}

fn as_text(checked: &Checked, venue: &Venue<'_>, terms: Terms) -> String {
    let row = |Trial { trial, fault }: &Trial| {
        vec![if fault.is_some() { "FAILED" } else { "ok" }.into(), trial.clone()]
    };
    let mut text = match checked.trials.is_empty() {
        true => String::new(),
        false => columns(&["", ""], checked.trials.iter().map(row)),
    };
    if checked.untried > 0 {
        text += &format!("{} more were not tried.\n", checked.untried);
    }
    let (mut told, mut advised) = (BTreeSet::new(), BTreeSet::new());
    for Trial { trial, fault } in &checked.trials {
        let Some(fault) = fault.as_ref().filter(|own| told.insert(&own.message)) else { continue };
        text += &format!("\n{trial}\n  What it did: {}\n", printable(&fault.message));
        if advised.insert(fault.cause) {
            let lines: Vec<_> = fault.stderr.lines().collect();
            for line in &lines[lines.len().saturating_sub(SHOWN_STDERR_LINES)..] {
                text += &format!("    | {}\n", printable(&line.replace('\t', "    ")));
            }
            text += &format!("  To mend it:  {}\n", advice(fault, venue, terms));
            text += &match fault.input.len() {
                ..=SHOWN_INPUT_BYTES => format!("  It was sent: {}\n", printable(&fault.input)),
                _ => "  --json has the line that it was sent.\n".into(),
            };
        }
    }
    if let Some(times) = checked.move_ms {
        text += &format!("\nA move took {:.2} ms, and at most {:.2} ms.\n", times.mean, times.max);
        if times.max > terms.each_move.as_secs_f64() * 500.0 {
            text +=
                "That is over half its time, so it may forfeit on a slower or busier machine.\n";
        }
    }
    if checked.exits == Some(false) {
        text +=
            "It did not exit when its input ended, so a match will kill it. Stop reading there.\n";
    }
    text + if checked.passed {
        "\nThe bot is ready to hand in.\n"
    } else {
        "\nThe bot is not ready.\n"
    }
}

fn advice(fault: &Finding, venue: &Venue<'_>, terms: Terms) -> String {
    let advice = match fault.cause {
        Cause::Crashed => {
            "It must keep running, and answer every line until its input ends. Send it the line \
            below, and mend the error that it shows."
        }
        Cause::TimedOut => {
            "It read the line and gave no answer in time. Look for a loop that never ends in this \
            state, or a case that prints nothing. Read one line at a time, not all the input."
        }
        Cause::NeverFlushed => {
            "End each answer with a line feed, and flush it: in Python, print(answer, flush=True)."
        }
        Cause::StoppedReading => "Read one whole line from stdin before each answer.",
        Cause::FloodedStdout => {
            "Write exactly one line to stdout for a move, and all else to stderr."
        }
        Cause::FloodedStderr => "Take out the notes that it writes in a loop.",
        Cause::OutOfMemory => "Look for a list or a cache that grows with each move, and bound it.",
        Cause::IllegalMove if venue.setup.kind() == GameKind::Dice => {
            "Write one JSON object and nothing else: a roll only while rolls_left is above 0 and with a die left \
            free, or else a score in a row of `open`, even if that pays 0."
        }
        Cause::IllegalMove => {
            "Write one JSON object and nothing else: a play of tiles on its rack, or else {\"cmd\":\"pass\"}, which \
            is always legal. --send moves lists all that are."
        }
    };
    let may_be_at_end = [Cause::Crashed, Cause::IllegalMove, Cause::FloodedStdout];
    match terms.extras.end && may_be_at_end.contains(&fault.cause) {
        true => format!("{advice} A line with `end` takes no answer."),
        false => advice.into(),
    }
}
