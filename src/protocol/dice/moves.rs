//! The `roll` and `score` commands.

use schemars::JsonSchema;
use serde::Deserialize;

use super::rows::RowName;
use super::values::{AnyHold, Faces, Pips, RollCount};
use crate::dice::general::{DiceGame, Face, Hold, Move, RuleSet, Slot, View};
use crate::dice::rules::MAX_DICE;
use crate::host::Error;
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::Whole;
use crate::table::Table;
use crate::text::{join, unknown_name};

#[derive(Deserialize, JsonSchema)]
#[schemars(inline, extend("not" = {
    "required": ["hold", "keep"],
    "patternProperties": { "^(hold|keep)$": { "not": { "type": "null" } } },
}))]
pub(crate) struct Roll {
    /// The dice to hold, by place. Not together with `keep`.
    hold: Option<AnyHold>,
    /// The dice to hold, by face. The leftmost matches are held.
    #[schemars(length(max = MAX_DICE))]
    keep: Option<Vec<Pips>>,
    /// With real dice: every face that now shows, in any order.
    dice: Option<Faces>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Score {
    /// One of the rows in the state's `open`.
    row: RowName,
    /// With real dice: what the row gets, for a turn whose dice nobody entered.
    points: Option<Whole>,
    /// Beside `points`: what a later roll of all alike earned on top. By default the least that fits them.
    extra: Option<Whole>,
    /// Beside `points`: the rolls that the turn left unused. By default the saved rolls stay as they were.
    rolls_left: Option<RollCount>,
}

impl Roll {
    /// Where the rules refuse the hold, this field is at fault.
    pub(crate) fn field(&self) -> &'static str {
        if self.keep.is_some() { "keep" } else { "hold" }
    }

    pub(crate) fn translate(self, table: &Table<DiceGame>) -> Result<Move, Failure> {
        let hold = match (self.hold, self.keep) {
            (Some(_), Some(_)) => {
                return Err(Failure::new(Code::InvalidValue, "give hold or keep, not both")
                    .in_field("keep"));
            }
            (hold, None) => hold.map(|hold| hold.of(table.game().rules())).transpose()?,
            (None, Some(keep)) => {
                Some(hold_keeping(&keep, &table.callers_view().map_err(Error::from)?)?)
            }
        };
        Ok(match self.dice {
            Some(Faces(dice)) => Move::Enter { dice, hold },
            None => Move::Roll(hold.unwrap_or_default()),
        })
    }
}

fn hold_keeping(keep: &[Pips], view: &View) -> Result<Hold, Failure> {
    let (faces, dice) = (Vec::from_iter(keep.iter().map(|pips| pips.0)), view.rules().dice());
    let refuse = |code, message: String| Err(Failure::new(code, message).in_field("keep"));
    match Hold::keeping(&faces, view.dice()) {
        Some(hold) => Ok(hold),
        None if faces.len() > dice => refuse(
            Code::InvalidValue,
            format!("keep lists {} faces, and there are {dice} dice", faces.len()),
        ),
        // With no rolls left, the game's own refusal is the one that helps.
        None if view.rolls_left() == 0 => Ok(Hold::NONE),
        None if view.dice().is_empty() => {
            refuse(Code::NoDice, "the first roll of a turn keeps nothing".into())
        }
        None => {
            let spell = |faces: &[Face]| join(faces.iter().map(|face| face.pips()));
            let (wanted, shown) = (spell(&faces), spell(&view.dice()));
            refuse(Code::NotShowing, format!("cannot keep {wanted}: the dice show {shown}"))
        }
    }
}

impl Score {
    pub(crate) fn translate(self, rules: &RuleSet) -> Result<Move, Failure> {
        let Self { row, points, extra, rolls_left } = self;
        let slot = slot_named(rules, &row.0)
            .map_err(|why| Failure::new(Code::UnknownRow, why).in_field("row"))?;
        let (extra, rolls_left) = (extra.map(|own| own.0), rolls_left.map(|own| own.0 as u8));
        match points {
            Some(Whole(points)) => Ok(Move::Write { slot, points, extra, rolls_left }),
            None if extra.is_none() && rolls_left.is_none() => Ok(Move::Score(slot)),
            None => {
                let message =
                    "extra and rolls_left go with points, for a turn whose dice nobody entered";
                Err(Failure::new(Code::MissingField, message).in_field("points"))
            }
        }
    }
}

pub(super) fn slot_named(rules: &RuleSet, name: &str) -> Result<Slot, String> {
    rules.slot(name).ok_or_else(|| unknown_name("row", name, &rules.row_names()))
}
