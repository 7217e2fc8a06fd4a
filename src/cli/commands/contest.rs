//! `croupier match`.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use indicatif::ProgressBar;

use crate::arena::contest::{
    Contest, Entry, Fixture, Ledger, Schedule, SetResult, Sprt, Standings, check_players, names_of,
    pairs_among,
};
use crate::arena::external::Stop;
use crate::arena::merge::{Slice, Sums};
use crate::arena::{Run, Shard, split_leaves};
use crate::cli::console::tell;
use crate::cli::flags::thread_count;
use crate::cli::match_folder::MatchFolder;
use crate::cli::match_report::FormatArgs;
use crate::cli::program_args::ProgramArgs;
use crate::cli::progress_file::Claim;
use crate::cli::progress_file::roster::Member;
use crate::cli::run_args::{self, RunArgs};
use crate::cli::shelf::with_leaves;
use crate::cli::signals::{self, INTERRUPTED};
use crate::cli::threads::advise_on_shortage;
use crate::cli::usage::usage;
use crate::cli::{bot_files, progress, stderr_file};
use crate::host::{Bot, GameKind, Resources, Setup, fresh_seed};
use crate::text::{printable, unknown_name};
use crate::words::Kit;

const MAX_PLAYERS: usize = 100;
const FORFEITS_TOLD: usize = 20;

const EXAMPLES: &str = "Examples:
  croupier match --player 'Ada=exec:python3 bot.py' --player medium --games 1000
  croupier match --player greedy --player random --game words --games 200

  Stop as soon as it is clear whether the new bot is 0 or 10 Elo better:
    croupier match --player exec:./new --player exec:./old --games 100000 --sprt 0,10

  A round robin of a folder of bots. Run again, it plays only those that are new or changed:
    croupier match --players-from bots --games-per-pair 20 --max-forfeits 5 --max-memory 500 \\
      --times --log-dir games --html > results.html

A program reads one event a line, with its seat's `state`, and writes one move command for each.
Programs are not sandboxed: they run with all your rights. Run only bots that you trust.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// A built-in bot, BOT:FILE for a word bot with its own leaves, or exec:COMMAND; NAME= before it names it. Give one for each seat
    #[arg(long = "player", value_name = "PLAYER", required_unless_present = "players_from")]
    players: Vec<String>,

    /// Enter each script, program or bot's folder in this folder, for a round robin
    #[arg(long, value_name = "DIR")]
    players_from: Vec<PathBuf>,

    #[command(flatten)]
    run: RunArgs,

    /// Let the players meet in pairs, instead of all at one table
    #[arg(long)]
    round_robin: bool,

    /// Play a round robin with so many games for each pair, instead of --games in all
    #[arg(long, value_name = "N", conflicts_with = "games", value_parser = games_per_pair)]
    games_per_pair: Option<u64>,

    /// Disqualify a program at its Nth forfeit. In a round robin its games are annulled
    #[arg(long, value_name = "N", conflicts_with = "shard", value_parser = clap::value_parser!(u64).range(1..))]
    max_forfeits: Option<u64>,

    /// Have this player play its games anew, though --log-dir has them
    #[arg(long, value_name = "NAME", requires = "log_dir")]
    again: Vec<String>,

    /// Stop once it is clear which of two ratings the first player has over the second
    #[arg(long, value_name = "ELO,ELO", allow_hyphen_values = true, conflicts_with = "shard")]
    sprt: Option<Sprt>,

    /// The chance of each wrong answer of --sprt
    #[arg(long, value_name = "P", default_value_t = Sprt::ERROR_RATE, value_parser = error_rate, requires = "sprt")]
    sprt_error: f64,

    /// How many games to play at once [default: 1 with a program among the players, else one a core]
    #[arg(long, visible_alias = "threads", value_name = "N", value_parser = thread_count())]
    concurrency: Option<usize>,

    #[command(flatten)]
    programs: ProgramArgs,

    /// Report each player's time a move. Such a report differs from run to run
    #[arg(long)]
    times: bool,

    #[command(flatten)]
    format: FormatArgs,
}

/// Where the sets go.
struct Books<'a> {
    folder: Option<MatchFolder<'a>>,
    bar: ProgressBar,
}

pub(in crate::cli) fn run(args: &Arguments, resources: &Resources) -> io::Result<ExitCode> {
    let RunArgs { seed, shard, json, .. } = args.run;
    let (mut venue, entries) = (args.run.venue(resources)?, args.entries()?);
    let (names, players): (Vec<_>, Vec<_>) =
        entries.iter().map(|entry| (entry.name.clone(), entry.player.clone())).unzip();
    venue.own_kits = own_kits(&players, &venue.setup)?;
    let (seats, games) = args.seats_and_games(players.len())?;
    run_args::prepare(&venue, &players);
    let mut run =
        Run::new(&venue, seed.unwrap_or_else(fresh_seed), games, seats, players).named(names);
    check_players(&venue, &entries, seats).map_err(usage)?;
    let (folder, schedule) = args.open_folder(&mut run, &entries)?;

    let sets = shard.unwrap_or(Shard::WHOLE).of(schedule.sets());
    let (first_game, end) = (schedule.start_of(sets.start), schedule.start_of(sets.end));
    let (bar, forfeits) = (progress::count("games", end - first_game), AtomicUsize::new(0));
    let tell_forfeit = |message: &str| match forfeits.fetch_add(1, Ordering::Relaxed) {
        ..FORFEITS_TOLD => bar.suspend(|| tell(printable(message))),
        FORFEITS_TOLD => bar.suspend(|| tell("Further forfeits are only counted.")),
        _ => {}
    };
    let listener = |player: usize| {
        let file = folder.as_ref().map(|own| own.stderr_files[player].clone());
        stderr_file::listener(file, args.programs.show_stderr)
    };
    let contest = Contest {
        venue: &venue,
        run: &run,
        entries: &entries,
        listeners: &Vec::from_iter((0..entries.len()).map(listener)),
        schedule: &schedule,
        terms: args.programs.terms(&args.run.game),
        concurrency: args.concurrency(&entries),
        keeps_logs: folder.is_some(),
        times_computers: args.times,
        sprt: args.sprt.map(|sprt| sprt.with_error_rate(args.sprt_error)),
        stop: &Stop::default(),
        tell_forfeit: &tell_forfeit,
    };
    signals::catch(&contest.stop.0)?;
    let mut standings = Standings::new(entries.len(), &schedule, args.max_forfeits);
    let played = contest
        .play(sets, &mut standings, &mut Books { folder, bar: bar.clone() })
        .map_err(|error| advise_on_shortage(error, "--concurrency", Some(contest.concurrency)));
    bar.finish_and_clear();
    if played.is_err() && standings.games() == 0 {
        return played.map(|_| ExitCode::FAILURE);
    }

    if !args.times {
        standings.forget_times();
    }
    let mut report = standings.report(&run);
    report.figures.complete = matches!(played, Ok(true));
    report.figures.sprt = contest.sprt.map(|sprt| sprt.report(&standings));
    let games = first_game..first_game + standings.games();
    let slice = Slice { games, run: run.clone(), sums: Sums::Match(standings) };
    args.format.print(report, json, shard.and(Some(slice)))?;
    played.map(|is_complete| if is_complete { ExitCode::SUCCESS } else { INTERRUPTED.into() })
}

impl Arguments {
    fn entries(&self) -> io::Result<Vec<Entry>> {
        let given = self.players.iter().map(|player| Entry::read(player).map_err(usage));
        let mut entries = given.collect::<io::Result<Vec<_>>>()?;
        for folder in &self.players_from {
            entries.extend(bot_files::entries_in(folder)?);
        }
        let names = names_of(&Vec::from_iter(entries.iter().map(|entry| entry.name.clone())));
        if let Some(unknown) = self.again.iter().find(|name| !names.contains(name)) {
            let known: Vec<_> = names.iter().map(String::as_str).collect();
            return Err(usage(printable(&unknown_name("player", unknown, &known))));
        }
        Ok(entries.into_iter().zip(names).map(|(entry, name)| Entry { name, ..entry }).collect())
    }

    fn is_round_robin(&self) -> bool {
        self.round_robin || self.games_per_pair.is_some() || !self.players_from.is_empty()
    }

    fn seats_and_games(&self, players: usize) -> io::Result<(usize, u64)> {
        let pairs = pairs_among(players) as u64;
        let games = self.games_per_pair.map_or(self.run.games, |each| each * pairs);
        match players {
            _ if self.sprt.is_some() && players != 2 => Err(usage("--sprt compares two players")),
            _ if !self.is_round_robin() => Ok((players, games)),
            3..=MAX_PLAYERS if games < 2 * pairs => Err(usage(format!(
                "a round robin of {players} players needs --games {} or more, for each pair to play from both seats",
                2 * pairs
            ))),
            2..=MAX_PLAYERS => Ok((2, games)),
            _ => {
                Err(usage(format!("a round robin takes 2 to {MAX_PLAYERS} players, not {players}")))
            }
        }
    }

    fn open_folder(
        &self,
        run: &mut Run,
        entries: &[Entry],
    ) -> io::Result<(Option<MatchFolder<'_>>, Schedule)> {
        let Some(path) = &self.run.log_dir else { return Ok((None, Schedule::of(run))) };
        let member = |Entry { name, player, program }: &Entry| {
            // At one table a changed bot would cost every game, so there only --again does that.
            let program = program.as_ref().filter(|_| self.is_round_robin());
            let code = program.and_then(|own| bot_files::hash_of_code(own, &self.players_from));
            let member = Member { name: name.clone(), player: player.clone(), code, version: 0 };
            (member, self.again.contains(name))
        };
        let RunArgs { shard, seed, .. } = self.run;
        let is_open = self.is_round_robin() && shard.is_none();
        let claim = Claim { shard, adopts_seed: seed.is_none(), is_open };
        let opened = MatchFolder::open(path, &claim, run, entries.iter().map(member).collect());
        opened.map(|(folder, schedule)| (Some(folder), schedule))
    }

    /// Programs that share the cores would run into their time limits sooner.
    fn concurrency(&self, entries: &[Entry]) -> usize {
        let has_program = entries.iter().any(|entry| entry.program.is_some());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.concurrency.unwrap_or(if has_program { 1 } else { cores })
    }
}

impl Ledger for Books<'_> {
    fn recall(&mut self, fixture: &Fixture) -> io::Result<Option<SetResult>> {
        let set = self.folder.as_mut().map_or(Ok(None), |folder| folder.recall(fixture))?;
        // It takes no time, so it says nothing of the time that is left.
        Ok(set.inspect(|_| self.bar.reset_eta()))
    }

    fn keep(&mut self, fixture: &Fixture, set: &SetResult) -> io::Result<()> {
        self.folder.as_mut().map_or(Ok(()), |folder| folder.keep(fixture, set))
    }

    fn advance(&mut self, games: u64) {
        self.bar.inc(games);
    }
}

fn own_kits(players: &[String], setup: &Setup) -> io::Result<Vec<(String, Kit)>> {
    let (Setup::Words(setup), mut kits) = (setup, Vec::new()) else { return Ok(Vec::new()) };
    for player in players {
        if let (bot, Some(file)) = split_leaves(player)
            && Bot::named(GameKind::Words, bot).is_ok()
        {
            kits.push((player.clone(), with_leaves(&setup.kit, file.as_ref())?));
        }
    }
    Ok(kits)
}

fn games_per_pair(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .ok()
        .filter(|games| (2..=100_000_000).contains(games) && games % 2 == 0)
        .ok_or("expected an even number up to 100000000, for each player to have each seat")
}

fn error_rate(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&rate| 0.0 < rate && rate < 0.5)
        .ok_or("expected a chance between 0 and 0.5")
}
