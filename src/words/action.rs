//! Moves, and what comes of them.

use super::{Direction, Placement, Square, Tiles, Word};
use crate::Seat;

/// One decision of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Lay tiles.
    Place(Placement),
    /// Swap tiles with the bag.
    Exchange(Tiles),
    /// Do nothing.
    Pass,
    /// Dispute the words of the last play.
    Challenge,
    /// Say which tiles a seat is known to hold, where no seed deals them. It takes no turn.
    Rack(Seat, Tiles),
}

/// What only a caller can say of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// With a clock: the time that it took.
    pub elapsed_ms: Option<u32>,
    /// For a play of real tiles: the points on the score sheet, if they are not what the rules give.
    pub points: Option<i32>,
    /// For a challenge on a real board: whether the play came off, whatever the word list has.
    pub upheld: Option<bool>,
    /// For an exchange of real tiles that names none: how many it gave up.
    pub count: Option<u8>,
}

/// A word that a play makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Formed {
    /// The word, in the names of its letters.
    pub word: String,
    /// The square of its first letter.
    pub start: Square,
    /// The way that it reads.
    pub direction: Direction,
    /// What it earns.
    pub points: i64,
    pub(super) letters: Word,
}

/// What a play earns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The points of all words, and the bonus.
    pub points: i64,
    /// The bonus for laying a whole rack, or 0.
    pub bonus: i64,
    /// The main word, and then the words across it.
    pub words: Vec<Formed>,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Tiles were laid.
    #[non_exhaustive]
    Placed {
        /// What they earned.
        score: Score,
        /// The player's total afterwards, before any points for racks.
        total: i64,
        /// The tiles that the player drew. With real tiles only their number is true.
        drawn: Tiles,
        /// On a real board, the words that the list lacks.
        unknown: Vec<String>,
    },
    /// Tiles were swapped.
    #[non_exhaustive]
    Exchanged {
        /// The tiles that the player drew. With real tiles only their number is true.
        drawn: Tiles,
    },
    /// The player passed.
    #[non_exhaustive]
    Passed {
        /// The pauses in a row so far.
        pauses: u32,
    },
    /// The last play was disputed.
    #[non_exhaustive]
    Challenged {
        /// Who made that play.
        against: Seat,
        /// Whether it was taken back.
        upheld: bool,
        /// Its words that the list lacks.
        unknown: Vec<String>,
        /// The total of the player who made it, afterwards.
        total: i64,
        /// What that player gained because it stood.
        bonus: i64,
        /// Whether the challenger lost their turn.
        turn_lost: bool,
    },
    /// The tiles of a rack were named.
    #[non_exhaustive]
    Racked {
        /// How many of them are now known.
        count: usize,
    },
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// A player laid their last tile with the bag empty.
    WentOut,
    /// Every enabled field is filled.
    FullBoard,
    /// There were too many pauses in a row.
    Pauses,
    /// There were too many turns in a row with no play that stood.
    ScorelessTurns,
    /// All players but one have resigned.
    Resigned,
}
