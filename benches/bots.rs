//! The mean total of each bot, alone at a Kiriki table, over the same seeds.

use croupier::Engine;
use serde_json::{Value, json};

const GAMES: u32 = 100_000;

fn main() -> Result<(), serde_json::Error> {
    let mut engine = Engine::new();
    let hello: Value = serde_json::from_str(&engine.answer(r#"{"cmd":"hello"}"#))?;
    println!("{:<10}{:>8}{:>16}", "bot", "mean", "standard error");
    for bot in hello["games"]["dice"]["bots"].as_array().into_iter().flatten() {
        let (mut sum, mut squares) = (0.0, 0.0);
        for seed in 0..GAMES {
            let command = json!({"cmd": "new_game", "seed": seed, "players": [{"bot": bot}]});
            let event: Value = serde_json::from_str(&engine.answer(&command.to_string()))?;
            let total = event["state"]["players"][0]["total"].as_f64().expect("a finished game");
            sum += total;
            squares += total * total;
        }
        let games = f64::from(GAMES);
        let mean = sum / games;
        let error = ((squares / games - mean * mean) / games).sqrt();
        println!("{:<10}{mean:>8.1}{error:>16.2}", bot.as_str().unwrap_or_default());
    }
    Ok(())
}
