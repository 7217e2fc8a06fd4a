//! Squares and names on the wire.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::protocol::values::{Vocabulary, Whole};
use crate::words::{ChallengeRule, Direction, End, Reason, SIZE, Square, Style, Tiles};

/// A column or a row.
pub(super) type Coordinate = Whole<0, { SIZE as u32 - 1 }>;

/// What a score sheet may give a play.
pub(super) type Points = Whole<0, 1_000_000>;
pub(super) type RackCount = Whole<1, { Tiles::CAPACITY as u32 }>;

/// A square of the board.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Square")]
pub(super) struct At {
    /// The column, from 0 at the left.
    pub(super) x: Coordinate,
    /// The row, from 0 at the top.
    pub(super) y: Coordinate,
}

impl From<Square> for At {
    fn from(square: Square) -> Self {
        Self { x: Whole(square.x() as u32), y: Whole(square.y() as u32) }
    }
}

pub(super) fn square(x: Coordinate, y: Coordinate) -> Square {
    Square::new(x.count(), y.count()).expect("a coordinate is on the board")
}

impl Vocabulary for Direction {
    const TITLE: &str = "Direction";
    const NOUN: &str = "direction";
    const DESCRIPTION: &str = "The way that a word reads.";
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
        }
    }
}

impl Vocabulary for ChallengeRule {
    const TITLE: &str = "ChallengeRule";
    const NOUN: &str = "challenge rule";
    const DESCRIPTION: &str = "What a wrong challenge costs: nothing, the challenger's turn, or 5 or \
        10 points that the other player gains.";
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Vocabulary for Style {
    const TITLE: &str = "WordsBot";
    const NOUN: &str = "bot";
    const DESCRIPTION: &str = "A computer player of words. They are listed from the weakest.";
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Vocabulary for End {
    const TITLE: &str = "WordsEndReason";
    const NOUN: &str = "end";
    const DESCRIPTION: &str = "Why a word game ended: a player laid their last tile with the bag \
        empty, every field is filled, too many turns in a row were pauses or scoreless, or all \
        players but one have resigned.";
    const ALL: &[Self] =
        &[Self::WentOut, Self::FullBoard, Self::Pauses, Self::ScorelessTurns, Self::Resigned];

    fn name(self) -> &'static str {
        match self {
            Self::WentOut => "went_out",
            Self::FullBoard => "full_gameboard",
            Self::Pauses => "continuous_pauses",
            Self::ScorelessTurns => "scoreless_turns",
            Self::Resigned => "resigned",
        }
    }
}

impl Vocabulary for Reason {
    const TITLE: &str = "AdjustmentReason";
    const NOUN: &str = "reason";
    const DESCRIPTION: &str = "Why a record gives points: for a play that survived a challenge, \
        for time, for the racks at the end, or by a slip in its sums (format 2).";
    const ALL: &[Self] = &[Self::Challenge, Self::Time, Self::Racks, Self::Slip];

    fn name(self) -> &'static str {
        match self {
            Self::Challenge => "challenge",
            Self::Time => "time",
            Self::Racks => "racks",
            Self::Slip => "slip",
        }
    }
}
