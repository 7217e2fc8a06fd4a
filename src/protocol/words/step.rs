//! The moves of the word game, and their outcomes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{At, Coordinate, square};
use crate::protocol::error::Failure;
use crate::protocol::logged_step::LoggedStep;
use crate::protocol::values::{Named, Whole};
use crate::words::{self, Config, Direction, Placement, Refusal, Tiles, Turn, WordGame};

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
    },
    /// Lay no tile.
    #[schemars(title = "PassMove")]
    Pass,
    /// Dispute the words of the last play.
    #[schemars(title = "ChallengeMove")]
    Challenge,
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
    /// The tiles that the player drew. Left out in another seat's step, and in a recorded one.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<String>,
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
    /// The tiles that the player drew. Left out in another seat's step, and in a recorded one.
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
}

impl Move {
    pub(crate) fn of(config: &Config, action: words::Move) -> Self {
        match action {
            words::Move::Place(placement) => Self::Place(Spelled::of(config, &placement)),
            words::Move::Exchange(tiles) => Self::Exchange { letters: Some(config.letters(tiles)) },
            words::Move::Pass => Self::Pass,
            words::Move::Challenge => Self::Challenge,
        }
    }
}

impl Spelled {
    fn of(config: &Config, placement: &Placement) -> Self {
        let At { x, y } = placement.start().into();
        let blanks = placement.blanks().map(|offset| Whole(offset as u32)).collect();
        Self { x, y, dir: Named(placement.direction()), word: config.word(placement), blanks }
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
    config: &Config,
    turn: &Turn,
    outcome: &words::Outcome,
    is_own: bool,
) -> (Move, Outcome) {
    // In a recorded game, what the bag gave is not what the player drew.
    let shows_draw = is_own && turn.recorded.is_none();
    let spell = |drawn: &Tiles| shows_draw.then(|| config.letters(*drawn));
    let outcome = match outcome {
        words::Outcome::Placed { score, total, drawn } => Outcome::Place(PlaceOutcome {
            points: score.points,
            bonus: score.bonus,
            words: score.words.iter().map(Formed::from).collect(),
            total: *total,
            drawn: spell(drawn),
        }),
        words::Outcome::Exchanged { drawn } => Outcome::Exchange(ExchangeOutcome {
            count: Whole(drawn.len() as u32),
            drawn: spell(drawn),
        }),
        &words::Outcome::Passed { pauses } => Outcome::Pass(PassOutcome { pauses: Whole(pauses) }),
        &words::Outcome::Challenged { against, upheld, ref unknown, total } => {
            Outcome::Challenge(ChallengeOutcome {
                against: against.into(),
                upheld,
                unknown: unknown.clone(),
                total,
            })
        }
    };
    let action = match turn.action {
        words::Move::Exchange(tiles) if !is_own || tiles.is_empty() => {
            Move::Exchange { letters: None }
        }
        action => Move::of(config, action),
    };
    (action, outcome)
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum LoggedMove {
    Place(Spelled),
    Exchange { letters: Option<String> },
    Pass,
    Challenge,
}

/// The move to play, and the outcome that the log says it has.
pub(crate) fn read(
    game: &WordGame,
    step: &LoggedStep<'_>,
) -> Result<(words::Move, Outcome), Failure> {
    let (action, outcome) = match step.action()? {
        LoggedMove::Place(spelled) => {
            (spelled.read(game).map(words::Move::Place), Outcome::Place(step.outcome()?))
        }
        LoggedMove::Exchange { letters } => {
            let tiles = game.config().alphabet.read_tiles(&letters.unwrap_or_default());
            (tiles.map(words::Move::Exchange), Outcome::Exchange(step.outcome()?))
        }
        LoggedMove::Pass => (Ok(words::Move::Pass), Outcome::Pass(step.outcome()?)),
        LoggedMove::Challenge => (Ok(words::Move::Challenge), Outcome::Challenge(step.outcome()?)),
    };
    Ok((action.map_err(|refusal| step.refused(refusal))?, outcome))
}
