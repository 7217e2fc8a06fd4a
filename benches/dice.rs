//! Times the dice game in the real binary, as a client would see it. `docs/performance.md` says how to run this.

mod support;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Command;
use std::time::Instant;

use croupier::dice::Rules;
use support::{CROUPIER, beside_peer, converse, cost_of_answering, repeat, report, seconds_to_run};

const PIPED_GAMES: usize = 10_000;
const NEW_GAME: &str = r#"{"cmd":"new_game"}"#;
const HINT: &str = r#"{"cmd":"hint"}"#;

fn main() -> io::Result<()> {
    support::print_heading()?;
    let peer = ("PEER_SOLVE", seconds_to_run);
    beside_peer(
        "solve yahtzee_free_joker, s",
        || solve("yahtzee_free_joker"),
        peer,
        |ours, theirs| theirs / ours,
    )?;
    for rules in ["kiriki", "yatzy"] {
        report(&format!("solve {rules}, s"), repeat(|| solve(rules))?);
    }
    let cost = |commands: &[&str]| cost_of_answering(&mut Command::new(CROUPIER), commands);
    for rules in ["yahtzee_free_joker", "yatzy"] {
        let new_game = format!(r#"{{"cmd":"new_game","rules":"{rules}"}}"#);
        if let (_, Some(megabytes)) = cost(&[&new_game, HINT])? {
            report(&format!("peak memory with {rules} solved, MB"), vec![megabytes]);
        }
    }
    report("start to first Kiriki hint, s", repeat(|| Ok(cost(&[NEW_GAME, HINT])?.0))?);
    report("start to new_game answered, ms", repeat(|| Ok(1e3 * cost(&[NEW_GAME])?.0))?);
    report("piped commands a second", repeat(commands_a_second)?);
    Ok(())
}

fn solve(rules: &str) -> io::Result<f64> {
    seconds_to_run(Command::new(CROUPIER).args(["solve", "--threads", "1", "--rules", rules]))
}

/// Whole games for one seat: two rolls and a score a turn, through a pipe each way.
fn commands_a_second() -> io::Result<f64> {
    let mut commands = String::new();
    for seed in 0..PIPED_GAMES {
        commands += &format!("{{\"cmd\":\"new_game\",\"seed\":{seed}}}\n");
        for row in Rules::Kiriki.rows() {
            commands += "{\"cmd\":\"roll\",\"hold\":[true,false,false,true,false]}\n";
            commands += "{\"cmd\":\"roll\",\"hold\":25}\n";
            commands += &format!("{{\"cmd\":\"score\",\"row\":\"{row}\"}}\n");
        }
    }
    let count = commands.lines().count();
    let start = Instant::now();
    let mut engine = converse(&mut Command::new(CROUPIER), &[])?;
    let mut input = engine.stdin.take().expect("piped");
    let writer = std::thread::spawn(move || input.write_all(commands.as_bytes()));
    let answered = count_states(engine.stdout.take().expect("piped"))?;
    let seconds = start.elapsed().as_secs_f64();
    writer.join().expect("the writer does not panic")?;
    engine.wait()?;
    assert_eq!(answered, count);
    Ok(count as f64 / seconds)
}

/// Counts the events that end in a state and are no errors.
fn count_states(output: impl Read) -> io::Result<usize> {
    let mut output = BufReader::with_capacity(1 << 16, output);
    let (mut line, mut count) = (Vec::new(), 0);
    while output.read_until(b'\n', &mut line)? > 0 {
        count +=
            usize::from(line.ends_with(b"}]}}\n") && !line.starts_with(br#"{"event":"error""#));
        line.clear();
    }
    Ok(count)
}
