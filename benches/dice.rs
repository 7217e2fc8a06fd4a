//! Times the dice game as a client would see it. `docs/performance.md` says how to run this.

mod support;

use std::hint::black_box;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use croupier::dice::{DiceGame, Rules, Setup, View};
use support::engine::ERROR;
use support::{CROUPIER, RELEASED, beside_peer, cost_of_answering, is_wanted, peak_megabytes};
use support::{cached_megabytes, cost_to_run, croupier};
use support::{printed_figure, repeat, report, seconds_for, seconds_to_run};

const HINTED_GAMES: u64 = 1_000;
const PIPED_GAMES: usize = 10_000;
const NEW_GAME: &str = r#"{"cmd":"new_game"}"#;
const HINT: &str = r#"{"cmd":"hint"}"#;

fn main() -> io::Result<()> {
    support::print_heading()?;
    let parts: [(_, fn() -> _); _] =
        [("solve", solves), ("hint", hints), ("pipe", pipes), ("scaling", scaling), ("maxi", maxi)];
    parts.into_iter().filter(|(name, _)| is_wanted(name)).try_for_each(|(_, part)| part())
}

fn solves() -> io::Result<()> {
    let solve = |rules| seconds_for(&format!("solve --threads 1 --rules {rules}"));
    for (rules, peer) in [("yahtzee_free_joker", "PEER_SOLVE"), ("yatzy", "PEER_SOLVE_YATZY")] {
        let what = format!("solve {rules}, s");
        beside_peer(&what, || solve(rules), (peer, seconds_to_run), |ours, theirs| theirs / ours)?;
    }
    let cost = |commands: &[&str]| cost_of_answering(&mut Command::new(CROUPIER), commands);
    if let (_, Some(megabytes)) = cost(&[r#"{"cmd":"new_game","rules":"yatzy"}"#, HINT])? {
        report("peak memory with yatzy solved, MB", vec![megabytes]);
    }
    report("start to first Kiriki hint, s", repeat(|| Ok(cost(&[NEW_GAME, HINT])?.0))?);
    report("start to new_game answered, ms", repeat(|| Ok(1e3 * cost(&[NEW_GAME])?.0))?);
    Ok(())
}

fn maxi() -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let engine = || croupier(home.path());
    let (seconds, megabytes) = cost_to_run(engine().args(["solve", "--rules", "maxi_yatzy"]))?;
    report("solve maxi_yatzy, s", vec![seconds]);
    report("  peak memory, MB", vec![megabytes]);
    report("  cache, MB", vec![cached_megabytes(home.path())?]);
    let commands = [r#"{"cmd":"new_game","rules":"maxi_yatzy"}"#, HINT];
    let first_hint = repeat(|| Ok(cost_of_answering(&mut engine(), &commands)?.0))?;
    report("  start to a first hint from the cache, s", first_hint);
    Ok(())
}

/// Through the library, in each position of some games of best play at Yatzy.
fn hints() -> io::Result<()> {
    let mut views = Vec::new();
    for seed in 0..HINTED_GAMES {
        let mut game = DiceGame::new(Setup::new(Rules::Yatzy, seed)).map_err(io::Error::other)?;
        while let Some(view) = game.view() {
            game.play(view.hint()[0].action).map_err(io::Error::other)?;
            views.push(view);
        }
    }
    for rolls_left in [2, 1, 0] {
        let own: Vec<View> =
            views.iter().copied().filter(|view| view.rolls_left() == rolls_left).collect();
        let one_pass = |_| {
            let start = Instant::now();
            own.iter().for_each(|view| drop(black_box(view.hint())));
            1e6 * start.elapsed().as_secs_f64() / own.len() as f64
        };
        beside_peer(
            &format!("hint with {rolls_left} rolls left, µs"),
            || Ok((0..5).map(one_pass).fold(f64::MAX, f64::min)),
            (&format!("PEER_HINT_{rolls_left}"), printed_figure),
            |ours, theirs| theirs / ours,
        )?;
    }
    Ok(())
}

/// Both kinds are held against the earlier release with full state.
fn pipes() -> io::Result<()> {
    let full = games_at(&[String::new()], PIPED_GAMES);
    let lean = games_at(&[r#","state":false"#.into()], PIPED_GAMES);
    let rate = |engine: &mut Command, script: &str| {
        Ok(script.lines().count() as f64 / pipe(engine, script, 1)?.0)
    };
    for (what, script) in [("with state", &full), ("without", &lean)] {
        beside_peer(
            &format!("piped commands a second, {what}"),
            || rate(&mut Command::new(CROUPIER), script),
            (RELEASED, |released: &mut Command| rate(released, &full)),
            |ours, theirs| ours / theirs,
        )?;
    }
    Ok(())
}

fn scaling() -> io::Result<()> {
    let [few, many] = [10_000, 100_000].map(|tables| {
        let fields: Vec<_> = (0..tables).map(|table| format!(r#","table":"{table}""#)).collect();
        pipe(&mut Command::new(CROUPIER), &games_at(&fields, 1), 1)
    });
    report("ten times the tables, times the time", vec![many?.0 / few?.0]);
    let script = games_at(&[String::new()], PIPED_GAMES);
    for rounds in [1, 100] {
        if let (_, Some(megabytes)) = pipe(&mut Command::new(CROUPIER), &script, rounds)? {
            report(&format!("peak memory of {} games, MB", rounds * PIPED_GAMES), vec![megabytes]);
        }
    }
    Ok(())
}

/// Whole games for one seat, with two rolls and a score a turn. Each command goes to every table
/// before the next goes to any.
fn games_at(table_fields: &[String], games: usize) -> String {
    let mut script = String::new();
    let mut send = |command: &str| {
        table_fields.iter().for_each(|table| script += &format!("{{{command}{table}}}\n"));
    };
    for seed in 0..games {
        send(&format!(r#""cmd":"new_game","seed":{seed}"#));
        for row in Rules::Kiriki.rows() {
            send(r#""cmd":"roll","hold":[true,false,false,true,false]"#);
            send(r#""cmd":"roll","hold":25"#);
            send(&format!(r#""cmd":"score","row":"{row}""#));
        }
    }
    script
}

/// Sends `script` so many times through a pipe each way. Returns the seconds and the peak memory.
fn pipe(engine: &mut Command, script: &str, rounds: usize) -> io::Result<(f64, Option<f64>)> {
    let (commands, have_state) = (script.lines().count() * rounds, !script.contains("state"));
    let start = Instant::now();
    let mut engine = engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = engine.stdin.take().zip(engine.stdout.take()).expect("piped");
    std::thread::scope(|scope| {
        scope.spawn(|| (0..rounds).try_for_each(|_| input.write_all(script.as_bytes())));
        read_events(output, commands, have_state)
    })?;
    let cost = (start.elapsed().as_secs_f64(), peak_megabytes(&engine));
    drop(input);
    engine.wait().map(|_| cost)
}

/// Reads events that must be no errors.
fn read_events(output: impl Read, count: usize, have_state: bool) -> io::Result<()> {
    let mut output = BufReader::with_capacity(1 << 16, output);
    let mut line = Vec::new();
    for _ in 0..count {
        line.clear();
        output.read_until(b'\n', &mut line)?;
        assert!(line.ends_with(b"}]}}\n") == have_state && !line.starts_with(ERROR.as_bytes()));
    }
    Ok(())
}
