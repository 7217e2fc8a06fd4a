//! The `roll` and `score` commands.

use super::values::{AnyHold, Pips};
use crate::dice::{DiceGame, Face, Hold, Move, Row, View};
use crate::host::Error;
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::Named;
use crate::table::Table;
use crate::text::{join, unknown_name};

pub(crate) fn roll(
    table: &Table<DiceGame>,
    hold: Option<AnyHold>,
    keep: Option<Vec<Pips>>,
) -> Result<Move, Failure> {
    match (hold, keep) {
        (Some(_), Some(_)) => {
            Err(Failure::new(Code::InvalidValue, "give hold or keep, not both").in_field("keep"))
        }
        (hold, None) => Ok(Move::Roll(hold.map_or(Hold::NONE, |hold| hold.0))),
        (None, Some(keep)) => {
            hold_keeping(&keep, &table.callers_view().map_err(Error::from)?).map(Move::Roll)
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

pub(crate) fn score(table: &Table<DiceGame>, name: &str) -> Result<Move, Failure> {
    let Some(Named(row)) = Named::find(name) else {
        let on_card: Vec<_> = table.game().setup().rules.rows().map(Row::name).collect();
        return Err(
            Failure::new(Code::UnknownRow, unknown_name("row", name, &on_card)).in_field("row")
        );
    };
    Ok(Move::Score(row))
}
