//! What the file of scores costs as it grows: `cargo bench --bench store`.

mod support;

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use serde_json::json;
use support::engine::{Engine, milliseconds_since};
use support::{croupier, print_heading, report};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The stored games. A file of the first size is checked whole at each use, and the others are not.
const SIZES: [u32; 3] = [300, 3_000, 300_000];
const ROUNDS: usize = 25;
const TASKS: [&str; 6] = [
    "end a dice game",
    "end a word game",
    "name_score",
    "high_scores",
    "players",
    "start, and high_scores",
];

/// A file of version 1. Half of its games are dice, and half words, all of Ada against Robot.
fn fill(home: &Path, games: u32) -> Result<()> {
    let path = home.join("scores.sqlite");
    std::fs::write(&path, include_bytes!("../fixtures/scores/version-1.sqlite"))?;
    Ok(rusqlite::Connection::open(path)?.execute_batch(&format!(
        "DELETE FROM results;
         DELETE FROM games;
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
         INSERT INTO games (id, game, rules, seed)
         SELECT n, iif(n % 2, 'dice', 'words'), iif(n % 2, 'kiriki', 'small'), abs(random()) FROM numbers;
         INSERT INTO results
         SELECT id, seat, iif(seat, 'Robot', 'Ada'), seat, abs(random() % 400), id / 2 % 2 = seat,
                iif(game = 'words', 50 + id % 100, NULL)
         FROM games, (SELECT 0 AS seat UNION SELECT 1);"
    ))?)
}

impl Engine {
    fn time(&mut self, command: &str) -> Result<f64> {
        Ok(self.send(json!({"cmd": command}))?.1)
    }

    /// The time of the move that ends a ranked game.
    fn end_game(&mut self, game: &str, rules: &str) -> Result<f64> {
        let players = json!([{"name": "Ada"}, {"name": "Robot", "bot": "greedy"}]);
        self.send(json!({"cmd": "new_game", "game": game, "rules": rules, "players": players, "ranked": true}))?;
        loop {
            let (moves, _) = self.send(json!({"cmd": "moves"}))?;
            let (reply, time) = self.send(&moves["moves"][0]["move"])?;
            if reply["state"]["over"] == true {
                assert_eq!(reply["ranks"][0]["stored"], true, "{reply}");
                return Ok(time);
            }
        }
    }
}

/// The time of each of [`TASKS`].
fn round(engine: &mut Engine, home: &Path) -> Result<[f64; TASKS.len()]> {
    Ok([
        engine.end_game("dice", "kiriki")?,
        engine.end_game("words", "small")?,
        engine.send(json!({"cmd": "name_score", "seat": 0, "name": "Bea"}))?.1,
        engine.time("high_scores")?,
        engine.time("players")?,
        {
            let start = Instant::now();
            Engine::start(&mut croupier(home))?.time("high_scores")?;
            milliseconds_since(start)
        },
    ])
}

fn main() -> Result<()> {
    print_heading()?;
    let mut stores = Vec::new();
    for games in SIZES {
        let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        fill(home.path(), games)?;
        let mut engine = Engine::start(&mut croupier(home.path()))?;
        report(&format!("migrate {games} games, once, ms"), vec![engine.time("high_scores")?]);
        stores.push((engine, home, Vec::new()));
    }
    // The sizes take turns, so that each ratio compares two runs under the same load.
    for _ in 0..ROUNDS {
        for (engine, home, rounds) in &mut stores {
            rounds.push(round(engine, home.path())?);
        }
    }
    for (task, name) in TASKS.iter().enumerate() {
        let times = |size: usize| stores[size].2.iter().map(move |round| round[task]);
        for (size, games) in SIZES.iter().enumerate() {
            report(&format!("{name}, {games} stored, ms"), times(size).collect());
        }
        let ratios = times(SIZES.len() - 1).zip(times(0)).map(|(most, fewest)| most / fewest);
        report("  the most against the fewest", ratios.collect());
    }
    Ok(())
}
