//! The moves of the word game, and their outcomes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::timed;
use super::values::{At, Coordinate, Points, RackCount, square};
use crate::protocol::error::Failure;
use crate::protocol::logged_step::LoggedStep;
use crate::protocol::values::{Named, Whole};
use crate::words::{self, Config, Details, Direction, Placement, Refusal, Tiles, Turn, WordGame};
use crate::{Dealer, Seat};

/// A move of the word game.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(tag = "cmd", rename_all = "snake_case")]
#[schemars(rename = "WordsMove")]
pub(crate) enum Move {
    /// Lay tiles.
    #[schemars(title = "PlaceMove")]
    Place(Spelled),
    /// Swap tiles with the bag.
    #[schemars(title = "ExchangeMove")]
    Exchange {
        /// The tiles to give up, with `?` for a blank. Left out in another seat's step, and where
        /// a record names none.
        #[serde(skip_serializing_if = "Option::is_none")]
        letters: Option<String>,
        /// With real tiles: how many were given up, where they are not known.
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<RackCount>,
        /// With a clock: the time that it took.
        #[serde(skip_serializing_if = "Option::is_none")]
        elapsed_ms: Option<Whole>,
    },
    /// Lay no tile.
    #[schemars(title = "PassMove")]
    Pass {
        /// With a clock: the time that it took.
        #[serde(skip_serializing_if = "Option::is_none")]
        elapsed_ms: Option<Whole>,
    },
    /// Dispute the words of the last play.
    #[schemars(title = "ChallengeMove")]
    Challenge {
        /// On a real board: whether the play came off, if the caller said so.
        #[serde(skip_serializing_if = "Option::is_none")]
        upheld: Option<bool>,
        /// With a clock: the time that it took.
        #[serde(skip_serializing_if = "Option::is_none")]
        elapsed_ms: Option<Whole>,
    },
    /// Say which tiles a seat is known to hold.
    #[schemars(title = "RackMove")]
    Rack {
        /// That seat.
        seat: Whole,
        /// Its tiles. Left out in another seat's step.
        #[serde(skip_serializing_if = "Option::is_none")]
        letters: Option<String>,
    },
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Spelled {
    /// The column of the word's first letter, from 0.
    pub(super) x: Coordinate,
    /// Its row, from 0.
    pub(super) y: Coordinate,
    /// The way that the word reads.
    pub(super) dir: Named<Direction>,
    /// The whole word, with the letters already on the board.
    pub(super) word: String,
    /// The offsets in `word` of the blanks to lay.
    #[serde(default)]
    pub(super) blanks: Vec<Whole>,
    /// With real tiles: the points on the score sheet, if the caller gave them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<Points>,
    /// With a clock: the time that it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) elapsed_ms: Option<Whole>,
}

/// What came of a move of the word game.
#[derive(PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "WordsOutcome")]
pub(crate) enum Outcome {
    Place(PlaceOutcome),
    Exchange(ExchangeOutcome),
    Pass(PassOutcome),
    Challenge(ChallengeOutcome),
    Rack(RackOutcome),
}

/// What came of laying tiles.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct PlaceOutcome {
    /// The points of all `words`, and `bonus`. In a recorded game, those that the record gives.
    points: i64,
    /// The bonus for laying a full rack, or 0.
    bonus: i64,
    /// The main word, and then the words across it.
    words: Vec<Formed>,
    /// The player's total afterwards, before any `rack_points`.
    total: i64,
    /// The tiles that the player drew. Left out in another seat's step, in a recorded one, and on a real board.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<String>,
    /// On a real board: the words that the list lacks, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<Vec<String>>,
}

/// A word that a play makes.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "FormedWord")]
pub(crate) struct Formed {
    /// The word.
    word: String,
    /// The column of its first letter.
    x: Coordinate,
    /// The row of its first letter.
    y: Coordinate,
    /// The way that it reads.
    dir: Named<Direction>,
    /// What it earns.
    points: i64,
}

/// What came of an exchange.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ExchangeOutcome {
    /// How many tiles were swapped.
    count: Whole,
    /// The tiles that the player drew. Left out in another seat's step, in a recorded one, and on a real board.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<String>,
}

/// What came of a pass.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct PassOutcome {
    /// The pauses in a row so far.
    pauses: Whole,
}

/// What came of a challenge.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ChallengeOutcome {
    /// The seat that made the play.
    against: Whole,
    /// Whether the play was taken back.
    upheld: bool,
    /// Its words that the list lacks.
    #[serde(default)]
    unknown: Vec<String>,
    /// The total of the seat that made it, afterwards and before any `rack_points`.
    total: i64,
    /// What that seat gained because the play stood, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<i64>,
    /// True if the challenger lost their turn. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn_lost: Option<bool>,
}

/// What came of naming a rack.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RackOutcome {
    /// How many of its tiles are now known.
    known: Whole,
}

impl Move {
    pub(crate) fn of(config: &Config, action: words::Move) -> Self {
        Self::with(config, action, Details::default(), true)
    }

    fn with(config: &Config, action: words::Move, details: Details, shows_tiles: bool) -> Self {
        let elapsed_ms = details.elapsed_ms.map(Whole);
        let letters = |tiles| shows_tiles.then(|| config.letters(tiles));
        match action {
            words::Move::Place(placement) => {
                let points = details.points.map(|own| Whole(own as u32));
                Self::Place(Spelled { points, elapsed_ms, ..Spelled::of(config, &placement) })
            }
            words::Move::Exchange(tiles) => {
                let count = details.count.map(|own| Whole(own.into()));
                Self::Exchange { letters: letters(tiles), count, elapsed_ms }
            }
            words::Move::Pass => Self::Pass { elapsed_ms },
            words::Move::Challenge => Self::Challenge { upheld: details.upheld, elapsed_ms },
            words::Move::Rack(seat, tiles) => {
                Self::Rack { seat: seat.into(), letters: letters(tiles) }
            }
        }
    }
}

impl Spelled {
    fn of(config: &Config, placement: &Placement) -> Self {
        let At { x, y } = placement.start().into();
        let blanks = placement.blanks().map(|offset| Whole(offset as u32)).collect();
        let (dir, word) = (Named(placement.direction()), config.word(placement));
        Self { x, y, dir, word, blanks, points: None, elapsed_ms: None }
    }

    pub(super) fn read(&self, game: &WordGame) -> Result<Placement, Refusal> {
        let blanks: Vec<_> = self.blanks.iter().map(|offset| offset.count()).collect();
        let start = (square(self.x, self.y), self.dir.0);
        Placement::spelled(&game.config().alphabet, game.board(), start, &self.word, &blanks)
    }
}

impl From<&words::Formed> for Formed {
    fn from(formed: &words::Formed) -> Self {
        let At { x, y } = formed.start.into();
        Self {
            word: formed.word.clone(),
            x,
            y,
            dir: Named(formed.direction),
            points: formed.points,
        }
    }
}

pub(crate) fn write(
    game: &WordGame,
    turn: &Turn,
    outcome: &words::Outcome,
    is_own: bool,
) -> (Move, Outcome) {
    // With a record or a real bag, what this bag gave is not what the player drew.
    let (config, is_dealt) = (game.config(), game.setup().dealer == Dealer::Seed);
    let shows_draw = is_own && turn.recorded.is_none() && is_dealt;
    let spell = |drawn: &Tiles| shows_draw.then(|| config.letters(*drawn));
    let outcome = match outcome {
        words::Outcome::Placed { score, total, drawn, unknown } => Outcome::Place(PlaceOutcome {
            points: score.points,
            bonus: score.bonus,
            words: score.words.iter().map(Formed::from).collect(),
            total: *total,
            drawn: spell(drawn),
            unknown: (!unknown.is_empty()).then(|| unknown.clone()),
        }),
        words::Outcome::Exchanged { drawn } => Outcome::Exchange(ExchangeOutcome {
            count: Whole(drawn.len() as u32),
            drawn: spell(drawn),
        }),
        &words::Outcome::Passed { pauses } => Outcome::Pass(PassOutcome { pauses: Whole(pauses) }),
        &words::Outcome::Challenged { against, upheld, ref unknown, total, bonus, turn_lost } => {
            Outcome::Challenge(ChallengeOutcome {
                against: against.into(),
                upheld,
                unknown: unknown.clone(),
                total,
                bonus: (bonus != 0).then_some(bonus),
                turn_lost: turn_lost.then_some(true),
            })
        }
        &words::Outcome::Racked { count } => {
            Outcome::Rack(RackOutcome { known: Whole(count as u32) })
        }
    };
    let is_unnamed = turn.action == words::Move::Exchange(Tiles::default());
    (Move::with(config, turn.action, turn.details, is_own && !is_unnamed), outcome)
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum LoggedMove {
    Place(Spelled),
    Exchange { letters: Option<String>, count: Option<RackCount>, elapsed_ms: Option<Whole> },
    Pass { elapsed_ms: Option<Whole> },
    Challenge { upheld: Option<bool>, elapsed_ms: Option<Whole> },
    Rack { seat: Whole, letters: Option<String> },
}

/// The move to play, and the outcome that the log says it has.
pub(crate) fn read(game: &WordGame, step: &LoggedStep<'_>) -> Result<(Turn, Outcome), Failure> {
    let tiles =
        |letters: Option<String>| game.config().alphabet.read_tiles(&letters.unwrap_or_default());
    let (action, details, outcome) = match step.action()? {
        LoggedMove::Place(own) => {
            let details =
                Details { points: own.points.map(|own| own.0 as i32), ..timed(own.elapsed_ms) };
            (own.read(game).map(words::Move::Place), details, Outcome::Place(step.outcome()?))
        }
        LoggedMove::Exchange { letters, count, elapsed_ms } => {
            let details = Details { count: count.map(|own| own.0 as u8), ..timed(elapsed_ms) };
            (tiles(letters).map(words::Move::Exchange), details, Outcome::Exchange(step.outcome()?))
        }
        LoggedMove::Pass { elapsed_ms } => {
            (Ok(words::Move::Pass), timed(elapsed_ms), Outcome::Pass(step.outcome()?))
        }
        LoggedMove::Challenge { upheld, elapsed_ms } => (
            Ok(words::Move::Challenge),
            Details { upheld, ..timed(elapsed_ms) },
            Outcome::Challenge(step.outcome()?),
        ),
        LoggedMove::Rack { seat, letters } => {
            let seat = Seat(seat.0.try_into().unwrap_or(u8::MAX));
            let action = tiles(letters).map(|tiles| words::Move::Rack(seat, tiles));
            (action, Details::default(), Outcome::Rack(step.outcome()?))
        }
    };
    let action = action.map_err(|refusal| step.refused(refusal))?;
    Ok((Turn { details, ..action.into() }, outcome))
}
