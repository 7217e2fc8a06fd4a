//! A slow hint that keeps nobody waiting: `cargo run --release --example background_hint [SECONDS]`.
//!
//! It asks for the best chance of 250 points, and gives up after so many seconds, by default 60.

use std::error::Error;
use std::time::{Duration, Instant};

use croupier::dice::{Rules, Setup};
use croupier::host::{Answer, Entrant, Goal, Host, NewGame, Question, Resources, Status, Table};

fn show(status: &Status<Answer>) {
    if let Some(Answer::Hint(hint)) = &status.result {
        let (done, chance) = (100.0 * status.progress, 100.0 * hint.options[0].value);
        let sureness = if hint.exact { "exactly" } else { "about" };
        println!("{done:3.0}% done: the best move has {sureness} {chance:.2}%");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let patience = Duration::from_secs(std::env::args().nth(1).map_or(Ok(60), |own| own.parse())?);
    let mut host = Host::new(Resources::new());
    let new_game = NewGame::new(Setup::new(Rules::Kiriki, 42), [Entrant::CALLER]);
    host.open("main", Table::new(new_game, host.resources())?)?;

    let start = Instant::now();
    let (job, mut status) = host.start_hint("main", Question::new(Goal::Target(250)))?;
    while !status.done {
        show(&status);
        // A GUI would poll with no wait, once a frame. Every table stays usable meanwhile.
        status = match start.elapsed() < patience {
            true => host.poll(job, Duration::from_secs(1))?,
            false => host.cancel(job)?,
        };
    }
    show(&status);
    Ok(())
}
