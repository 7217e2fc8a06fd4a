//! What a log that was converted from GCG carries over from its record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::protocol::error::Failure;
use crate::protocol::replay::invalid;
use crate::protocol::values::{Named, Whole};
use crate::words::setup::MAX_GIVEN_POINTS;
use crate::words::{self, Config, MAX_SEATS, Reason, Tiles, WordGame};

/// What a record says of a move. Its words go unchecked, and a challenge is upheld.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Recorded {
    /// The tiles that each seat is known to hold after the move.
    #[schemars(length(max = MAX_SEATS))]
    racks: Vec<String>,
    /// Points that follow the move.
    adjustments: Vec<Adjustment>,
    /// Whether the game ends here.
    ends_game: bool,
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
}

impl Recorded {
    pub(super) fn of(recorded: &words::Recorded, config: &Config) -> Self {
        let adjustments = recorded.adjustments.iter().map(|adjustment| Adjustment {
            seat: adjustment.seat.into(),
            points: adjustment.points,
            reason: Named(adjustment.reason),
        });
        Self {
            racks: write_racks(&recorded.racks, config),
            adjustments: adjustments.collect(),
            ends_game: recorded.ends_game,
        }
    }

    pub(super) fn read(&self, game: &WordGame) -> Result<words::Recorded, Failure> {
        if game.setup().recorded.is_none() {
            return Err(invalid("a move is \"recorded\" only if its header is"));
        }
        let adjustment = |&Adjustment { seat, points, reason }| {
            let seat = Seat::first(game.setup().seats).nth(seat.count());
            let seat = seat.filter(|_| points.unsigned_abs() <= MAX_GIVEN_POINTS);
            seat.map(|seat| words::Adjustment { seat, points, reason: reason.0 }).ok_or_else(|| {
                invalid(format!(
                    "an adjustment is for a seat of the game, and within {MAX_GIVEN_POINTS} of 0"
                ))
            })
        };
        Ok(words::Recorded {
            racks: read_racks(&self.racks, game.config())?,
            adjustments: self.adjustments.iter().map(adjustment).collect::<Result<_, _>>()?,
            ends_game: self.ends_game,
        })
    }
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
