//! What happened at a table, in words that every player may read.

use crate::cli::report::text_width;
use crate::dice::general::{self as dice, RuleSet, Slot};
use crate::host::{Move, Outcome, Step, Table};
use crate::text::{capitalised, join};
use crate::words::{self, Config, Laid};
use crate::{Dealer, Seat};

pub(crate) fn title(table: &Table) -> String {
    let Some(rules) = table.dice().map(|game| game.rules()) else {
        return format!("Sakreble, {}", table.rules());
    };
    // A game that is named for its best row is spelled like it.
    let title = match rules.slot(rules.name()).filter(|_| rules.is_built_in()) {
        Some(slot) => row_label(rules, slot),
        None => capitalised(&rules.name().replace('_', " ")),
    };
    if shows(&title) { title } else { "Dice".into() }
}

pub(crate) fn has_real_tiles(table: &Table) -> bool {
    table.words().is_some_and(|game| game.setup().dealer == Dealer::Caller)
}

pub(crate) fn has_real_dice(table: &Table) -> bool {
    table.dice().is_some_and(|game| game.setup().dealer == Dealer::Caller)
}

/// A row whose label shows nothing goes by its name, or else its number.
pub(crate) fn row_label(rules: &RuleSet, slot: Slot) -> String {
    let row = &rules.rows()[slot];
    let text = [row.label(), row.name()].into_iter().find(|text| shows(text));
    text.map_or_else(|| format!("Row {}", slot + 1), Into::into)
}

fn shows(text: &str) -> bool {
    text_width(text.trim()) > 0
}

/// Who won, once the game is over.
pub(crate) fn result(table: &Table) -> Option<String> {
    if table.seat().is_some() {
        return None;
    }
    let (winners, totals) = (table.winners(), table.totals());
    let Some(total) = winners.first().map(|seat| totals[seat.index()]) else {
        return Some(match table.game.has_result() {
            true => format!("{} {}", table.players()[0].name(), leaving(table, Seat(0))),
            false => "The result is not known".into(),
        });
    };
    let names = join(winners.iter().map(|seat| table.players()[seat.index()].name()));
    Some(match (totals.len(), winners.len()) {
        (1, _) => format!("{names} ends with {total}"),
        (seats, _) if table.game.resigned().ends_game_of(seats) => {
            let is_forfeit = Seat::first(seats).any(|seat| table.game.forfeit_of(seat).is_some());
            format!("{names} wins by {}", if is_forfeit { "forfeit" } else { "resignation" })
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
            format!("{} +{points}", row_label(table.dice()?.rules(), slot))
        }
        (_, Outcome::Dice(_)) => return None,
        (_, Outcome::Words(outcome)) => match outcome {
            words::Outcome::Placed { score, unknown, .. } => {
                // Players mark a phony so.
                let mark = if unknown.is_empty() { "" } else { "*" };
                format!("{}{mark} +{}", score.words[0].word, score.points)
            }
            words::Outcome::Exchanged { drawn } => format!("(exchanges {})", drawn.len()),
            words::Outcome::Passed { .. } => "(passes)".into(),
            words::Outcome::Challenged { upheld: true, .. } => "(challenge upheld)".into(),
            words::Outcome::Challenged { turn_lost: true, .. } => "(challenge loses turn)".into(),
            words::Outcome::Challenged { bonus: 0, .. } => "(challenge fails)".into(),
            words::Outcome::Challenged { bonus, .. } => format!("(challenge costs {bonus})"),
            words::Outcome::Racked { .. } => return None,
        },
        (_, Outcome::Resigned) => format!("({})", leaving(table, step.seat)),
    })
}

fn leaving(table: &Table, seat: Seat) -> &'static str {
    if table.game.forfeit_of(seat).is_some() { "forfeits" } else { "resigns" }
}

/// What a tile on the board shows. A blank shows its letter small.
pub(crate) fn tile_face(config: &Config, laid: Laid) -> String {
    let show = config.alphabet.show(laid.letter.into());
    if laid.is_blank { show.to_lowercase() } else { show.into() }
}
