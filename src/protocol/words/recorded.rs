//! What a log that was converted from GCG carries over from its record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::protocol::error::{Failure, invalid};
use crate::protocol::values::{Named, Whole};
use crate::table::{Entry, Table};
use crate::words::setup::MAX_GIVEN_POINTS;
use crate::words::{self, Config, Heading, MAX_SEATS, Reason, Tiles, WordGame};

/// What a record says of a move. Its words go unchecked, and a challenge is upheld.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Recorded {
    /// The tiles that each seat is known to hold after the move.
    #[schemars(length(max = MAX_SEATS))]
    #[serde(default)]
    racks: Vec<String>,
    /// Points that follow the move.
    #[serde(default)]
    adjustments: Vec<Adjustment>,
    /// Whether the game ends here.
    ends_game: bool,
    /// Format 2: true if the ending lacks a rack that counts, so that nobody is known to have won.
    #[serde(skip_serializing_if = "Option::is_none")]
    result_unknown: Option<bool>,
    /// Format 2: what the record gives for a play, where the rules give something else. It counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
    /// Format 2: how many tiles an exchange gave up besides its `letters`.
    #[serde(skip_serializing_if = "Option::is_none")]
    unnamed: Option<Whole<1, { Tiles::CAPACITY as u32 }>>,
    /// Format 2: the notes and other pragmas that follow the move, each without its `#`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pragmas: Option<Vec<String>>,
}

/// Points that no play earned.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Adjustment {
    /// The seat that gets them.
    seat: Whole,
    /// The points, which a penalty makes negative.
    points: i64,
    /// What they are for.
    reason: Named<Reason>,
    /// Format 2: the notes and other pragmas that follow them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pragmas: Option<Vec<String>>,
}

impl Recorded {
    pub(crate) fn of(recorded: &words::Recorded, config: &Config) -> Self {
        let adjustments = recorded.adjustments.iter().map(|adjustment| Adjustment {
            seat: adjustment.seat.into(),
            points: adjustment.points,
            reason: Named(adjustment.reason),
            pragmas: if_any(&adjustment.pragmas),
        });
        Self {
            racks: write_racks(&recorded.racks, config),
            adjustments: adjustments.collect(),
            ends_game: recorded.ends_game,
            result_unknown: recorded.result_unknown.then_some(true),
            points: recorded.points.map(i64::from),
            unnamed: (recorded.unnamed > 0).then_some(Whole(recorded.unnamed as u32)),
            pragmas: if_any(&recorded.pragmas),
        }
    }

    pub(crate) fn read(&self, game: &WordGame) -> Result<words::Recorded, Failure> {
        if game.setup().recorded.is_none() {
            return Err(invalid("a move is \"recorded\" only if its header is"));
        }
        if self.points.is_some_and(|points| points.unsigned_abs() > MAX_GIVEN_POINTS) {
            return Err(invalid(format!("recorded: points are within {MAX_GIVEN_POINTS} of 0")));
        }
        let adjustment = |&Adjustment { seat, points, reason: Named(reason), ref pragmas }| {
            let pragmas = pragmas.clone().unwrap_or_default();
            let seat = Seat::first(game.setup().seats).nth(seat.count());
            let seat = seat.filter(|_| points.unsigned_abs() <= MAX_GIVEN_POINTS);
            seat.map(|seat| words::Adjustment { seat, points, reason, pragmas }).ok_or_else(|| {
                invalid(format!(
                    "an adjustment is for a seat of the game, and within {MAX_GIVEN_POINTS} of 0"
                ))
            })
        };
        Ok(words::Recorded {
            racks: read_racks(&self.racks, game.config())?,
            adjustments: self.adjustments.iter().map(adjustment).collect::<Result<_, _>>()?,
            ends_game: self.ends_game,
            result_unknown: self.result_unknown == Some(true),
            points: self.points.map(|own| own as i32),
            unnamed: self.unnamed.map_or(0, Whole::count),
            pragmas: self.pragmas.clone().unwrap_or_default(),
        })
    }
}

/// Whether the table has more of a record than format 1 can hold.
pub(super) fn exceeds_format_1(table: &Table<WordGame>) -> bool {
    let is_new = |recorded: &words::Recorded| {
        let words::Recorded { result_unknown, points, unnamed, pragmas, adjustments, .. } =
            recorded;
        let is_new =
            |own: &words::Adjustment| own.reason == Reason::Slip || !own.pragmas.is_empty();
        *result_unknown
            || points.is_some()
            || *unnamed > 0
            || !pragmas.is_empty()
            || adjustments.iter().any(is_new)
    };
    let has_new = |entry: &Entry<WordGame>| matches!(entry, Entry::Move(step) if step.played().and_then(|(turn, _)| turn.recorded.as_deref()).is_some_and(is_new));
    let setup = table.game().setup();
    setup.heading != Heading::default()
        || (setup.recorded.is_some() && table.record().entries().iter().any(has_new))
}

pub(super) fn if_any(texts: &[String]) -> Option<Vec<String>> {
    (!texts.is_empty()).then(|| texts.into())
}

pub(super) fn write_racks(racks: &[Tiles], config: &Config) -> Vec<String> {
    racks.iter().map(|&rack| config.letters(rack)).collect()
}

pub(super) fn read_racks(racks: &[String], config: &Config) -> Result<Vec<Tiles>, Failure> {
    if racks.len() > MAX_SEATS {
        return Err(invalid(format!("recorded: there are at most {MAX_SEATS} racks")));
    }
    let read = |rack: &String| {
        config.alphabet.read_tiles(rack).map_err(|why| invalid(format!("recorded: {why}")))
    };
    racks.iter().map(read).collect()
}
