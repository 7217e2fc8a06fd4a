//! The `roll` and `score` commands.

use super::{AnyHold, DiceTable, Pips};
use crate::dice::{Face, Hold, Move, Refusal, Row, View};
use crate::protocol::error::{Code, Failure};
use crate::protocol::event::Event;
use crate::protocol::handle;
use crate::protocol::values::Named;
use crate::protocol::viewpoint::Viewpoint;
use crate::text::{join, unknown_name};

pub(crate) fn roll(
    table: &mut DiceTable,
    hold: Option<AnyHold>,
    keep: Option<Vec<Pips>>,
) -> Result<Event, Failure> {
    match (hold, keep) {
        (Some(_), Some(_)) => {
            Err(Failure::new(Code::InvalidValue, "give hold or keep, not both").in_field("keep"))
        }
        (hold, None) => play(table, Move::Roll(hold.map_or(Hold::NONE, |hold| hold.0))),
        (None, Some(keep)) => {
            let hold = hold_keeping(&keep, &table.callers_view()?)?;
            play(table, Move::Roll(hold)).map_err(|failure| match failure.code {
                Code::AllHeld => failure.in_field("keep"),
                _ => failure,
            })
        }
    }
}

fn hold_keeping(keep: &[Pips], view: &View) -> Result<Hold, Failure> {
    let faces: Vec<Face> = keep.iter().map(|pips| pips.0).collect();
    let refuse = |code, message: String| Err(Failure::new(code, message).in_field("keep"));
    match Hold::keeping(&faces, view.dice()) {
        Some(hold) => Ok(hold),
        None if faces.len() > 5 => refuse(
            Code::InvalidValue,
            format!("keep lists {} faces, and there are 5 dice", faces.len()),
        ),
        // With no rolls left, the game's own refusal is the one that helps.
        None if view.rolls_left() == 0 => Ok(Hold::NONE),
        None => {
            let spell = |faces: &[Face]| join(faces.iter().map(|face| face.pips()));
            let (wanted, shown) = (spell(&faces), spell(&view.dice()));
            refuse(Code::NotShowing, format!("cannot keep {wanted}: the dice show {shown}"))
        }
    }
}

pub(crate) fn score(table: &mut DiceTable, name: &str) -> Result<Event, Failure> {
    let Some(Named(row)) = Named::find(name) else {
        let on_card: Vec<_> = table.game().setup().rules.rows().map(Row::name).collect();
        return Err(
            Failure::new(Code::UnknownRow, unknown_name("row", name, &on_card)).in_field("row")
        );
    };
    play(table, Move::Score(row))
}

/// Dice hide nothing, so every view is the public one.
fn play(table: &mut DiceTable, action: Move) -> Result<Event, Failure> {
    handle::play(table, action, Viewpoint::Public)
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let failure = |code| Self::new(code, refusal.to_string());
        match refusal {
            Refusal::GameOver => failure(Code::GameOver),
            Refusal::NoRollsLeft { .. } => failure(Code::NoRollsLeft),
            Refusal::AllHeld => failure(Code::AllHeld).in_field("hold"),
            Refusal::NoSuchRow { .. } => failure(Code::UnknownRow).in_field("row"),
            Refusal::RowFilled { .. } => failure(Code::RowFilled).in_field("row"),
            Refusal::JokerForced { .. } => failure(Code::JokerForced).in_field("row"),
        }
    }
}
