//! Times the word game. `docs/performance.md` says how to run this.

mod support;

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use croupier::words::{Config, Kit, Position, Setup, Square, View, WordGame, WordList};
use serde_json::Value;
use support::{
    beside_peer, cost_of_answering, croupier, printed_figure, repeat, report, seconds_to_run,
};

const NEW_GAME: &str = r#"{"cmd":"new_game","game":"words","seed":1}"#;
const NEW_POLISH_GAME: &str = r#"{"cmd":"new_game","game":"words","seed":1,"rules":"polish"}"#;
/// The computer answers it with the game's first play.
const PASS: &str = r#"{"cmd":"pass"}"#;
const COMPUTERS: &str =
    r#"{"cmd":"new_game","game":"words","players":[{"bot":"greedy"},{"bot":"greedy"}]}"#;
const GAMES: u32 = 4_000;
const LEAST_SECONDS: f64 = 1.0;

fn main() -> Result<(), Box<dyn Error>> {
    support::print_heading()?;
    let home = tempfile::tempdir()?;
    let first_move =
        || io::Result::Ok(cost_of_answering(&mut croupier(home.path()), &[NEW_GAME, PASS])?.0);
    report("start to first move, no cache, s", vec![first_move()?]);
    report("start to first move, warm cache, ms", repeat(|| Ok(1e3 * first_move()?))?);
    match std::env::var_os("CROUPIER_WORDS_DATA").map(PathBuf::from) {
        Some(data) => with_enable(&data, home.path())?,
        None => println!("(set CROUPIER_WORDS_DATA to time the move generator)"),
    }
    match std::env::var_os("POLISH_LIST") {
        Some(list) => with_polish(Path::new(&list))?,
        None => println!("(set POLISH_LIST to time a large list)"),
    }
    Ok(())
}

fn with_enable(data: &Path, home: &Path) -> Result<(), Box<dyn Error>> {
    let enable = data.join("enable1.txt");
    let compile = || seconds_to_run(croupier(home).args(["lexicon", "build"]).arg(&enable));
    beside_peer("compile ENABLE, s", compile, ("PEER_COMPILE", seconds_to_run), |ours, theirs| {
        theirs / ours
    })?;

    let standard = Config::built_in("standard").ok_or("no standard config")?;
    let kit = Kit::new(standard, &WordList::new("enable", std::fs::read(&enable)?))?;
    let positions = std::fs::read_to_string(data.join("positions.jsonl"))?;
    let setups = positions.lines().map(|line| setup_of(&kit, &serde_json::from_str(line)?));
    let setups = setups.collect::<Result<Vec<_>, _>>()?;
    let all_plays = || {
        let mut plays = Vec::new();
        Ok(rate(&setups, |view| {
            plays.clear();
            view.each_play(|play| plays.push(play));
            black_box(&plays);
        }))
    };
    let best_play = || Ok(rate(&setups, |view| drop(black_box(view.best_plays(1)))));
    let faster: fn(f64, f64) -> f64 = |ours, theirs| ours / theirs;
    beside_peer(
        "all plays, positions a second",
        all_plays,
        ("PEER_ALL_PLAYS", printed_figure),
        faster,
    )?;
    beside_peer(
        "best play, positions a second",
        best_play,
        ("PEER_BEST_PLAY", printed_figure),
        faster,
    )?;
    for (bot, peer) in [("greedy", "PEER_SELF_PLAY"), ("static", "PEER_SELF_PLAY_LEAVES")] {
        let self_play = || {
            let mut simulate = croupier(home);
            simulate.args(["simulate", "--game", "words", "--bot", bot, "--threads", "1"]);
            simulate.args(["--games", &GAMES.to_string(), "--dictionary-path"]).arg(&enable);
            Ok(f64::from(GAMES) / seconds_to_run(&mut simulate)?)
        };
        let what = format!("self-play of {bot}, games a second");
        beside_peer(&what, self_play, (peer, printed_figure), faster)?;
    }
    let mut engine = croupier(home);
    engine.arg("--dictionary-path").arg(&enable);
    if let (_, Some(megabytes)) = cost_of_answering(&mut engine, &[COMPUTERS; 20])? {
        report("  peak memory of an engine after 20 games, MB", vec![megabytes]);
    }
    Ok(())
}

fn with_polish(list: &Path) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let first_move = || {
        cost_of_answering(
            croupier(home.path()).arg("--dictionary-path").arg(list),
            &[NEW_POLISH_GAME, PASS],
        )
    };
    let (seconds, megabytes) = first_move()?;
    report("Polish: start to first move, no cache, s", vec![seconds]);
    if let Some(megabytes) = megabytes {
        report("  peak memory, MB", vec![megabytes]);
    }
    report("Polish: start to first move, warm cache, ms", repeat(|| Ok(1e3 * first_move()?.0))?);
    Ok(())
}

fn setup_of(kit: &Kit, line: &Value) -> Result<Setup, Box<dyn Error>> {
    let square = |at: &Value| Square::new(at["x"].as_u64()? as usize, at["y"].as_u64()? as usize);
    let mut position = Position::default();
    position.board = serde_json::from_value(line["board"].clone())?;
    position.blanks = line["blanks"].as_array().into_iter().flatten().filter_map(square).collect();
    position.racks = vec![line["rack"].as_str().map(Into::into)];
    let mut setup = Setup::new(kit.clone(), 0);
    setup.position = Some(position);
    Ok(setup)
}

/// Positions a second, after one round to warm the processor's caches.
fn rate(setups: &[Setup], mut work: impl FnMut(&View)) -> f64 {
    let mut round = || {
        // A view keeps its cross-checks, so a used one would leave them out of the time.
        let view = |setup: &Setup| WordGame::new(setup.clone()).ok()?.view();
        let views: Vec<_> = setups.iter().map(|own| view(own).expect("a live game")).collect();
        let start = Instant::now();
        views.into_iter().for_each(|view| work(&view));
        start.elapsed().as_secs_f64()
    };
    round();
    let (mut seconds, mut done) = (0.0, 0);
    while seconds < LEAST_SECONDS {
        seconds += round();
        done += setups.len();
    }
    done as f64 / seconds
}
