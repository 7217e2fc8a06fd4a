//! The fields with which an analyst steers the search to win.

use schemars::JsonSchema;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::moves::Exchange;
use super::place::Place;
use crate::host::Error;
use crate::json::{Raw, ReadError};
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::Whole;
use crate::table::Table;
use crate::words::{
    self, Analysis, MAX_CANDIDATES, MAX_PLIES, Move, Refusal, View, WordGame, notation,
};

pub(crate) type Plies = Whole<0, { MAX_PLIES as u32 }>;

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
pub(crate) enum Candidates {
    Best(Whole<1, { MAX_CANDIDATES as u32 }>),
    These(#[schemars(length(min = 1, max = MAX_CANDIDATES))] Vec<Candidate>),
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
pub(crate) enum Candidate {
    Text(String),
    Command(#[schemars(with = "serde_json::Map<String, serde_json::Value>")] Box<Command>),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Place(Place),
    Exchange(Exchange),
    Pass,
    Challenge,
}

impl<'de> Deserialize<'de> for Candidates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Raw::deserialize(deserializer)?;
        let candidates = match value.json().as_bytes() {
            [b'[', ..] => value.read().map(Self::These),
            [b'"' | b'{', ..] => {
                return Err(D::Error::custom("expected a list of moves, or a number"));
            }
            _ => value.read().map(Self::Best),
        };
        candidates.map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Candidate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Raw::deserialize(deserializer)?;
        let command = || -> Result<_, ReadError> {
            let mut object = value.object()?;
            // A move from a hint names its table.
            object.take("table")?;
            object.read_tagged("cmd", "move").map(Box::new)
        };
        let candidate = match value.json().starts_with('"') {
            true => value.read().map(Self::Text),
            false => command().map(Self::Command),
        };
        candidate.map_err(D::Error::custom)
    }
}

pub(crate) fn translate(
    table: &Table<WordGame>,
    candidates: Option<Candidates>,
    plies: Option<Plies>,
    known: Option<&str>,
) -> Result<Analysis, Failure> {
    let view = || table.game().view().ok_or(Error::GameOver);
    let candidates = candidates.map(|given| match given {
        Candidates::Best(count) => Ok(words::Candidates::Best(count.count())),
        Candidates::These(moves) => {
            read_moves(moves, table.game(), &view()?).map(words::Candidates::These)
        }
    });
    let known = known.map(|letters| {
        let (view, tiles) =
            (view()?, notation::read_rack(&table.game().config().alphabet, letters)?);
        view.knowing(tiles)?;
        Ok::<_, Failure>(tiles)
    });
    Ok(Analysis {
        candidates: candidates.transpose().map_err(|why| why.in_field("candidates"))?,
        plies: plies.map(|own| own.0 as u8),
        known: known.transpose().map_err(|why| why.in_field("known"))?.unwrap_or_default(),
    })
}

fn read_moves(given: Vec<Candidate>, game: &WordGame, view: &View) -> Result<Vec<Move>, Failure> {
    if !(1..=MAX_CANDIDATES).contains(&given.len()) {
        let message = format!("give 1 to {MAX_CANDIDATES} candidates, not {}", given.len());
        return Err(Failure::new(Code::InvalidValue, message));
    }
    let mut moves = Vec::new();
    for (place, candidate) in given.into_iter().enumerate() {
        let action = candidate.read(game, view).map_err(|mut why| {
            why.message = format!("candidates[{place}]: {}", why.message);
            why
        })?;
        // A hint lists a challenge by itself, and the challenger still gets to move.
        if action != Move::Challenge && !moves.contains(&action) {
            moves.push(action);
        }
    }
    let only_challenge = || Failure::new(Code::InvalidValue, "give a move to follow the challenge");
    Some(moves).filter(|own| !own.is_empty()).ok_or_else(only_challenge)
}

impl Candidate {
    fn read(self, game: &WordGame, view: &View) -> Result<Move, Failure> {
        let action = match self {
            Self::Text(text) => view.read_move(&text)?,
            Self::Command(command) => match *command {
                Command::Place(place) => Move::Place(place.judge(game, view)?.0),
                Command::Exchange(exchange) => exchange.translate(game)?.0,
                Command::Pass => Move::Pass,
                Command::Challenge => Move::Challenge,
            },
        };
        game.clone().play(action)?;
        // On a real board a move may take tiles that nobody has named, and a search may not.
        match view.tiles_of(action).without(view.rack()) {
            missing if missing.is_empty() => Ok(action),
            missing => Err(Refusal::MissingTiles { tiles: game.config().letters(missing) }.into()),
        }
    }
}
