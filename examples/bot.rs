//! A dice bot of your own against a built-in one: `cargo run --release --example bot`.

use croupier::dice::general::{Hold, Move, Setup, View};
use croupier::dice::{Bot, Face, Rules};
use croupier::host::{Entrant, Error, NewGame, Question, Resources, Table};

const GAMES: u64 = 200;

/// Writes any row that pays 25 or more. Otherwise it keeps the commonest face and rolls again.
fn choose(view: &View) -> Move {
    let (row, points) = view.open().max_by_key(|&(_, points)| points).expect("a row is open");
    let dice = view.dice();
    let count = |face: &Face| dice.iter().filter(|&own| own == face).count();
    let commonest = Face::ALL.into_iter().max_by_key(count).expect("a die has faces");
    if points >= 25 || view.rolls_left() == 0 || count(&commonest) == dice.len() {
        return Move::Score(row);
    }
    let kept = vec![commonest; count(&commonest)];
    Move::Roll(Hold::keeping(&kept, dice).expect("they show"))
}

fn main() -> Result<(), Error> {
    let resources = Resources::new();
    let (mut wins, mut lost) = (0, 0.0);
    for seed in 0..GAMES {
        let players = [Entrant::CALLER.named("Mine"), Entrant::computer(Bot::Easy)];
        let new_game = NewGame::new(Setup::new(Rules::Yahtzee, seed), players);
        let mut table = Table::new(new_game, &resources)?;
        // The computer replies within `play`, so each view here is our own.
        while let Some(view) = table.dice().and_then(|game| game.view()) {
            table.play(choose(&view))?;
        }
        wins += u64::from(table.winners().iter().any(|seat| seat.index() == 0));
        lost += table.review(Question::default())?.players[0].loss;
    }
    println!(
        "Won {wins} of {GAMES} games, and gave away {:.1} points a game.",
        lost / GAMES as f64
    );
    Ok(())
}
