//! `croupier match`.

use std::io;
use std::ops::{ControlFlow, Range};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;

use crate::arena::contest::{
    Contest, GameResult, PlayedGame, Schedule, Sprt, Standings, check_players, is_external,
};
use crate::arena::external::orphans::Reaper;
use crate::arena::external::{Limits, Stop};
use crate::arena::merge::{Slice, Sums};
use crate::arena::{Run, Shard, Venue, split_leaves};
use crate::cli::advice::ADVISER;
use crate::cli::console::tell;
use crate::cli::flags::thread_count;
use crate::cli::progress_file::ProgressFile;
use crate::cli::run_args::{self, RunArgs, write_log};
use crate::cli::run_report::{self, print_report};
use crate::cli::shelf::with_leaves;
use crate::cli::threads::advise_on_shortage;
use crate::cli::usage::usage;
use crate::cli::{progress, signals};
use crate::host::{Bot, GameKind, Resources, Setup, fresh_seed};
use crate::text::printable;
use crate::words::Kit;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;
const MOVE_TIME: Duration = Duration::from_secs(2);
const OVERTIME: Duration = Duration::from_secs(60);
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
    /// A built-in bot, BOT:FILE for a word bot with its own leaves, or exec:COMMAND. Give one for each seat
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

    /// The time that a program has for each later move [default: 2, or with --clock all of that and a minute]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_timeout: Option<Duration>,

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
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let RunArgs { games, seed, shard, log_dir, json, .. } = &args.run;
    let mut venue = args.run.venue(resources)?;
    venue.own_kits = args.own_kits(&venue.setup)?;
    let (run_seed, seats) = (seed.unwrap_or_else(fresh_seed), args.seats()?);
    run_args::prepare(&venue, &args.players);
    let mut run = Run::new(&venue, run_seed, *games, seats, args.players.clone());
    check_players(&venue, &run).map_err(usage)?;
    if let Some(least) = Schedule::of(&run).round().filter(|least| games < least) {
        return Err(usage(format!(
            "a round robin of {} players needs --games {least} or more, for each pair to play from both seats",
            run.players.len()
        )));
    }
    let open = |folder| ProgressFile::open(folder, *shard, &mut run, seed.is_none());
    let progress_file = log_dir.as_deref().map(open).transpose()?;

    let schedule = Schedule::of(&run);
    let mut sets = shard.unwrap_or(Shard::WHOLE).of(schedule.sets());
    let (first_game, end) = (schedule.start_of(sets.start), schedule.start_of(sets.end));
    let (standings, bar) =
        (Standings::new(run.players.len()), progress::count("games", end - first_game));
    let mut scorer = Scorer { args, run: &run, standings, progress_file, bar };
    scorer.resume(&mut sets)?;
    let played = scorer
        .play(&venue, sets)
        .map_err(|error| advise_on_shortage(error, "--concurrency", Some(args.concurrency())));
    if played.is_err() && scorer.standings.games() == 0 {
        return played.map(|()| ExitCode::FAILURE);
    }

    let games = first_game..first_game + scorer.standings.games();
    let is_complete = games.end == end || scorer.is_decided();
    scorer.bar.finish_and_clear();
    let mut report = scorer.standings.report(&run);
    report.figures.complete = is_complete;
    report.figures.sprt = args.sprt().map(|sprt| sprt.report(&scorer.standings));
    let slice = Slice { games, run: run.clone(), sums: Sums::Match(scorer.standings) };
    print_report(report, run_report::contest, *json, shard.and(Some(slice)))?;
    played.map(|()| if is_complete { ExitCode::SUCCESS } else { INTERRUPTED.into() })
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

    fn own_kits(&self, setup: &Setup) -> io::Result<Vec<(String, Kit)>> {
        let (Setup::Words(setup), mut kits) = (setup, Vec::new()) else { return Ok(Vec::new()) };
        for player in &self.players {
            if let (bot, Some(file)) = split_leaves(player)
                && Bot::named(GameKind::Words, bot).is_ok()
            {
                kits.push((player.clone(), with_leaves(&setup.kit, file.as_ref())?));
            }
        }
        Ok(kits)
    }

    fn sprt(&self) -> Option<Sprt> {
        self.sprt.map(|sprt| sprt.with_error_rate(self.sprt_error))
    }

    fn limits(&self) -> Limits {
        let clock = self.run.game.clock_ms.map(|own| Duration::from_millis(own.into()) + OVERTIME);
        Limits {
            startup: self.startup_timeout
                + clock.filter(|_| self.move_timeout.is_none()).unwrap_or_default(),
            each_move: self.move_timeout.or(clock).unwrap_or(MOVE_TIME),
            shows_stderr: self.show_stderr,
            adviser: ADVISER,
        }
    }

    /// Programs that share the cores would run into their time limits sooner.
    fn concurrency(&self) -> usize {
        let has_program = self.players.iter().any(|player| is_external(player));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.concurrency.unwrap_or(if has_program { 1 } else { cores })
    }
}

impl Scorer<'_> {
    /// Counts the sets that an earlier run finished, and takes them out of `sets`.
    fn resume(&mut self, sets: &mut Range<u64>) -> io::Result<()> {
        let schedule = Schedule::of(self.run);
        while !sets.is_empty() && !self.is_decided() {
            let Some(file) = &mut self.progress_file else { break };
            let Some(results) = file.next_set(schedule.games_of(sets.start))? else { break };
            self.count(sets.start, &results);
            sets.start += 1;
        }
        if let games @ 1.. = self.standings.games() {
            let note = format!("resuming after {games} games; a changed bot needs a new --log-dir");
            self.bar.suspend(|| tell(format_args!("croupier: {note}")));
            self.bar.reset_eta();
        }
        if self.is_decided() {
            sets.start = sets.end;
        }
        Ok(())
    }

    fn play(&mut self, venue: &Venue<'_>, sets: Range<u64>) -> io::Result<()> {
        let (args, bar, forfeits, stop) =
            (self.args, self.bar.clone(), AtomicUsize::new(0), Stop::default());
        let tell_forfeit = |message: &str| match forfeits.fetch_add(1, Ordering::Relaxed) {
            ..FORFEITS_TOLD => bar.suspend(|| tell(printable(message))),
            FORFEITS_TOLD => bar.suspend(|| tell("Further forfeits are only counted.")),
            _ => {}
        };
        let contest = Contest {
            venue,
            run: self.run,
            limits: args.limits(),
            concurrency: args.concurrency(),
            keeps_logs: args.run.log_dir.is_some(),
            stop: &stop,
            tell_forfeit: &tell_forfeit,
        };
        signals::catch(&stop.0)?;
        let _reaper = Reaper::new();
        contest.play(sets, |set, games| self.take(set, games))
    }

    fn take(&mut self, set: u64, games: Vec<PlayedGame>) -> io::Result<ControlFlow<()>> {
        for PlayedGame { number, log, .. } in &games {
            if let Some((folder, log)) = self.args.run.log_dir.as_deref().zip(log.as_ref()) {
                write_log(folder, "game", *number, log)?;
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
