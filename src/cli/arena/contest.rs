//! `croupier match`.

use std::io;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;

use super::progress_file::ProgressFile;
use super::{RunArgs, print_report, write_log};
use crate::arena::contest::{
    Contest, GameResult, PlayedGame, Schedule, Sprt, Standings, command_of, names_of,
};
use crate::arena::merge::{Slice, Sums};
use crate::arena::outsider::orphans::Reaper;
use crate::arena::outsider::{Limits, Stop};
use crate::arena::{Run, Shard};
use crate::cli::args::{thread_count, usage};
use crate::cli::{progress, tell};
use crate::protocol::handle::fresh_seed;
use crate::text::printable;
use crate::words::Shelf;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;
const MAX_PLAYERS: usize = 100;
const FORFEITS_TOLD: usize = 20;

const EXAMPLES: &str = "Examples:
  croupier match --player 'exec:python3 bot.py' --player medium --games 1000
  croupier match --player greedy --player random --game words --games 200

  Stop as soon as it is clear whether the new bot is 0 or 10 Elo better:
    croupier match --player exec:./new --player exec:./old --games 100000 --sprt 0,10

A program reads one event a line, with its seat's `state`, and writes one move command for each.
Programs are not sandboxed: they run with all your rights. Run only bots that you trust.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// A built-in bot, or exec:COMMAND. Give one for each seat
    #[arg(long = "player", value_name = "PLAYER", required = true)]
    players: Vec<String>,

    #[command(flatten)]
    run: RunArgs,

    /// Let the players meet in pairs, instead of all at one table
    #[arg(long)]
    round_robin: bool,

    /// Stop once it is clear which of two ratings the first player has over the second
    #[arg(long, value_name = "ELO,ELO", allow_hyphen_values = true, conflicts_with = "shard")]
    sprt: Option<Sprt>,

    /// The chance of each wrong answer of --sprt
    #[arg(long, value_name = "P", default_value_t = Sprt::ERROR_RATE, value_parser = error_rate, requires = "sprt")]
    sprt_error: f64,

    /// How many games to play at once [default: 1 with a program among the players, else one a core]
    #[arg(long, visible_alias = "threads", value_name = "N", value_parser = thread_count())]
    concurrency: Option<usize>,

    /// The time that a program has for its first move after each start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    startup_timeout: Duration,

    /// The time that a program has for each later move
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    move_timeout: Duration,

    /// Pass on what the programs write to stderr
    #[arg(long)]
    show_stderr: bool,
}

/// The results so far, and where they go.
struct Scorer<'a> {
    args: &'a Arguments,
    run: &'a Run,
    standings: Standings,
    progress_file: Option<ProgressFile>,
    bar: ProgressBar,
    forfeits: usize,
}

pub(in crate::cli) fn run(args: &Arguments, shelf: &Shelf) -> io::Result<ExitCode> {
    let RunArgs { games, game, seed, shard, log_dir, json } = &args.run;
    let (venue, stop) = (game.venue(shelf)?, Arc::new(Stop::default()));
    let mut run = Run::new(
        &venue,
        seed.unwrap_or_else(fresh_seed),
        *games,
        args.seats()?,
        args.players.clone(),
    );
    let contest = |run| Contest {
        venue: &venue,
        run,
        limits: args.limits(),
        concurrency: args.concurrency(),
        keeps_logs: log_dir.is_some(),
        stop: &stop,
    };
    let unresumed = run.clone();
    contest(&unresumed).check_players().map_err(usage)?;

    let progress_file = log_dir
        .as_deref()
        .map(|folder| ProgressFile::open(folder, *shard, &mut run, seed.is_none()))
        .transpose()?;
    let schedule = Schedule::of(&run);
    let mut sets = shard.unwrap_or(Shard::WHOLE).of(schedule.sets());
    let first_game = schedule.start_of(sets.start);
    let bar = progress::count("games", schedule.start_of(sets.end) - first_game);
    let mut scorer = Scorer {
        args,
        run: &run,
        standings: Standings::new(run.players.len()),
        progress_file,
        bar,
        forfeits: 0,
    };
    scorer.resume(&mut sets)?;

    let was_interrupted = catch_interrupt(stop.clone())?;
    let reaper = Reaper::new();
    let played = contest(&run).play(sets, |set, games| scorer.take(set, games));
    drop(reaper);
    if played.is_err() && scorer.standings.games() == 0 {
        return played.map(|()| ExitCode::FAILURE);
    }
    let (sprt, is_decided) =
        (args.sprt().map(|sprt| sprt.report(&scorer.standings)), scorer.is_decided());
    let Scorer { standings, bar, .. } = scorer;
    drop(bar);
    let slice = Slice {
        games: first_game..first_game + standings.games(),
        run: run.clone(),
        sums: Sums::Match(standings),
    };
    let mut report = slice.report();
    if let Some(sprt) = sprt {
        report["sprt"] = sprt;
    }
    let is_cut_short = played.is_err() || was_interrupted.load(Ordering::Relaxed);
    if is_decided || (shard.is_some() && !is_cut_short) {
        report["complete"] = true.into();
    }
    print_report(&slice, &report, *json, shard.is_some())?;
    played.map(|()| if is_cut_short { INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

/// Ctrl-C and a request to terminate both stop the match in good order.
fn catch_interrupt(stop: Arc<Stop>) -> io::Result<Arc<AtomicBool>> {
    let was_interrupted = Arc::new(AtomicBool::new(false));
    let flag = was_interrupted.clone();
    let handler = move || {
        flag.store(true, Ordering::Relaxed);
        stop.set();
    };
    ctrlc::set_handler(handler).map(|()| was_interrupted).map_err(io::Error::other)
}

impl Arguments {
    fn seats(&self) -> io::Result<usize> {
        match self.players.len() {
            players if self.sprt.is_some() && players != 2 => {
                Err(usage("--sprt compares two players"))
            }
            2..=MAX_PLAYERS if self.round_robin => Ok(2),
            _ if self.round_robin => {
                Err(usage(format!("--round-robin takes 2 to {MAX_PLAYERS} players")))
            }
            players => Ok(players),
        }
    }

    fn sprt(&self) -> Option<Sprt> {
        self.sprt.map(|sprt| sprt.with_error_rate(self.sprt_error))
    }

    fn limits(&self) -> Limits {
        Limits {
            startup: self.startup_timeout,
            each_move: self.move_timeout,
            shows_stderr: self.show_stderr,
        }
    }

    /// Programs that share the cores would run into their time limits sooner.
    fn concurrency(&self) -> usize {
        let has_program = self.players.iter().any(|player| command_of(player) != Ok(None));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.concurrency.unwrap_or(if has_program { 1 } else { cores })
    }
}

impl Scorer<'_> {
    /// Counts the sets that an earlier run finished, and takes them out of `sets`.
    fn resume(&mut self, sets: &mut std::ops::Range<u64>) -> io::Result<()> {
        let schedule = Schedule::of(self.run);
        while !sets.is_empty() && !self.is_decided() {
            let Some(file) = &mut self.progress_file else { break };
            let Some(results) = file.next_set(schedule.games_of(sets.start))? else { break };
            self.count(sets.start, &results);
            sets.start += 1;
        }
        if self.standings.games() > 0 {
            self.bar.suspend(|| {
                tell(format_args!("croupier: resuming after {} games", self.standings.games()))
            });
        }
        if self.is_decided() {
            sets.start = sets.end;
        }
        Ok(())
    }

    fn take(&mut self, set: u64, games: Vec<PlayedGame>) -> io::Result<ControlFlow<()>> {
        for PlayedGame { number, result, log } in &games {
            if let Some((folder, log)) = self.args.run.log_dir.as_deref().zip(log.as_ref()) {
                write_log(folder, *number, log)?;
            }
            if let GameResult::Forfeited { seat, message, .. } = result {
                self.tell_forfeit(*number, *seat, message);
            }
        }
        let results: Vec<_> = games.into_iter().map(|game| game.result).collect();
        if let Some(file) = &mut self.progress_file {
            file.append(Schedule::of(self.run).games_of(set), &results)?;
        }
        self.count(set, &results);
        Ok(if self.is_decided() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn count(&mut self, set: u64, results: &[GameResult]) {
        self.standings.add_set(self.run, set, results);
        self.bar.inc(results.len() as u64);
    }

    fn is_decided(&self) -> bool {
        self.args.sprt().is_some_and(|sprt| sprt.verdict(&self.standings).is_some())
    }

    fn tell_forfeit(&mut self, game: u64, seat: usize, message: &str) {
        let name =
            printable(&names_of(&self.run.players)[Schedule::of(self.run).seating(game)[seat]]);
        self.forfeits += 1;
        match self.forfeits {
            ..=FORFEITS_TOLD => {
                self.bar.suspend(|| tell(format_args!("game {game}: {name} forfeits: {message}")))
            }
            told if told == FORFEITS_TOLD + 1 => {
                self.bar.suspend(|| tell("Further forfeits are only counted."))
            }
            _ => {}
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected seconds above 0, such as 0.5")
}

fn error_rate(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&rate| 0.0 < rate && rate < 0.5)
        .ok_or("expected a chance between 0 and 0.5")
}
