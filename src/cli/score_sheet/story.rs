//! What happened at a table, in words that every player may read.

use crate::dice::general as dice;
use crate::host::{GameKind, Move, Outcome, Step, Table};
use crate::text::{capitalised, join};
use crate::words::{self, Config, Laid};

pub(crate) fn title(table: &Table) -> String {
    match table.kind() {
        GameKind::Dice => capitalised(&table.rules().replace('_', " ")),
        GameKind::Words => format!("Sakreble, {}", table.rules()),
    }
}

/// Who won, once the game is over.
pub(crate) fn result(table: &Table) -> Option<String> {
    if table.seat().is_some() {
        return None;
    }
    let (winners, totals) = (table.winners(), table.totals());
    let Some(total) = winners.first().map(|seat| totals[seat.index()]) else {
        return Some(match table.game.has_result() {
            true => format!("{} resigns", table.players()[0].name()),
            false => "The result is not known".into(),
        });
    };
    let names = join(winners.iter().map(|seat| table.players()[seat.index()].name()));
    Some(match (totals.len(), winners.len()) {
        (1, _) => format!("{names} ends with {total}"),
        (seats, _) if table.game.resigned().ends_game_of(seats) => {
            format!("{names} wins by resignation")
        }
        (_, 1) => format!("{names} wins with {total}"),
        _ => format!("{names} share the win with {total}"),
    })
}

/// The player and the deed of each move from `first` on. Rolls are left out.
pub(crate) fn moves_since(table: &Table, first: usize) -> Vec<(&str, String)> {
    let told = |step: Step| Some((table.players()[step.seat.index()].name(), deed(table, &step)?));
    table.steps_since(first).filter_map(told).collect()
}

pub(super) fn deed(table: &Table, step: &Step) -> Option<String> {
    Some(match (step.action, &step.outcome) {
        (
            Move::Dice(dice::Move::Score(slot) | dice::Move::Write { slot, .. }),
            Outcome::Dice(dice::Outcome::Scored { points, .. }),
        ) => {
            format!("{} +{points}", table.dice()?.rules().rows()[slot].label())
        }
        (_, Outcome::Dice(_)) => return None,
        (_, Outcome::Words(outcome)) => match outcome {
            words::Outcome::Placed { score, .. } => {
                format!("{} +{}", score.words[0].word, score.points)
            }
            words::Outcome::Exchanged { drawn } => format!("(exchanges {})", drawn.len()),
            words::Outcome::Passed { .. } => "(passes)".into(),
            words::Outcome::Challenged { upheld: true, .. } => "(challenge upheld)".into(),
            words::Outcome::Challenged { .. } => "(challenge fails)".into(),
        },
        (_, Outcome::Resigned) => "(resigns)".into(),
    })
}

/// What a tile on the board shows. A blank shows its letter small.
pub(crate) fn tile_face(config: &Config, laid: Laid) -> String {
    let show = config.alphabet.show(laid.letter.into());
    if laid.is_blank { show.to_lowercase() } else { show.into() }
}
