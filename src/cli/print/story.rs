//! What happened at a table, in words that every player may read.

use crate::dice::{self, DiceGame};
use crate::game::Game;
use crate::protocol::wire::AnyTable;
use crate::table::{Step, Table};
use crate::text::join;
use crate::words::{self, Config, Laid, WordGame};

pub(crate) fn title(any: &AnyTable) -> String {
    match any {
        AnyTable::Dice(_) => {
            let name = any.names().1.replace('_', " ");
            name[..1].to_uppercase() + &name[1..]
        }
        AnyTable::Words(_) => format!("Sakreble, {}", any.names().1),
    }
}

/// Who won, once the game is over.
pub(crate) fn result<G: Game>(table: &Table<G>) -> Option<String> {
    if table.game().seat().is_none() && !table.game().has_result() {
        return Some("The result is not known".into());
    }
    let (winners, totals) = (table.game().winners(), table.game().totals());
    let total = totals[winners.first()?.index()];
    let names = join(winners.iter().map(|seat| &table.players()[seat.index()].name));
    Some(match (totals.len(), winners.len()) {
        (1, _) => format!("{names} ends with {total}"),
        (_, 1) => format!("{names} wins with {total}"),
        _ => format!("{names} share the win with {total}"),
    })
}

/// The player and the deed of each move from `first` on. Rolls are left out.
pub(crate) fn moves_since(any: &AnyTable, first: usize) -> Vec<(&str, String)> {
    fn tell<G: Game>(
        table: &Table<G>,
        first: usize,
        deed: fn(&Step<G>) -> Option<String>,
    ) -> Vec<(&str, String)> {
        let told =
            |step: &Step<G>| Some((table.players()[step.seat.index()].name.as_str(), deed(step)?));
        table.steps().iter().skip(first).filter_map(told).collect()
    }
    match any {
        AnyTable::Dice(table) => tell(table, first, dice_move),
        AnyTable::Words(table) => tell(table, first, |step| Some(word_move(step))),
    }
}

fn dice_move(step: &Step<DiceGame>) -> Option<String> {
    let (dice::Move::Score(row), dice::Outcome::Scored { points, .. }) =
        (step.action, step.outcome)
    else {
        return None;
    };
    Some(format!("{} +{points}", row.label()))
}

pub(super) fn word_move(step: &Step<WordGame>) -> String {
    match &step.outcome {
        words::Outcome::Placed { score, .. } => {
            format!("{} +{}", score.words[0].word, score.points)
        }
        words::Outcome::Exchanged { drawn } => format!("(exchanges {})", drawn.len()),
        words::Outcome::Passed { .. } => "(passes)".into(),
        words::Outcome::Challenged { upheld: true, .. } => "(challenge upheld)".into(),
        words::Outcome::Challenged { .. } => "(challenge fails)".into(),
    }
}

/// What a tile on the board shows. A blank shows its letter small.
pub(crate) fn tile_face(config: &Config, laid: Laid) -> String {
    let show = config.alphabet.show(laid.letter.into());
    if laid.is_blank { show.to_lowercase() } else { show.into() }
}
