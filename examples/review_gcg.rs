//! The mistakes in a recorded word game:
//! `cargo run --release --example review_gcg fixtures/words/quirks.gcg`.

use std::error::Error;

use croupier::host::{Question, Resources, Table};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a GCG file")?;
    // `with_word_list` would add the list that the game was played with.
    let table = Table::from_gcg(&std::fs::read(path)?, &Resources::new())?;
    for warning in table.warnings() {
        eprintln!("warning: {warning}");
    }

    let review = table.review(Question::default())?;
    for decision in &review.decisions {
        let name = table.players()[decision.seat.index()].name().escape_debug();
        let (rack, played) = (&decision.situation, &decision.move_text);
        match &decision.grade {
            Some(grade) if grade.loss > 0.0 => {
                let (best, loss) = (&grade.best_text, grade.loss);
                println!("{name}, with {rack}: {played} loses {loss:.1} against {best}");
            }
            Some(_) => {}
            None => println!("{name}: {played} is not graded, as the record lacks tiles"),
        }
    }
    for player in &review.players {
        let (name, loss) = (player.name.escape_debug(), player.loss);
        println!("{name} lost {loss:.1} points in {} graded moves.", player.decisions);
    }
    Ok(())
}
