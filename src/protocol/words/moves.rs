//! The commands of the word game's moves that lay no tile, and where a refusal's fault lies.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::RackCount;
use crate::Dealer;
use crate::host::{self, Error};
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::Whole;
use crate::table::Table;
use crate::words::{Details, Move, Refusal, Tiles, WordGame, notation};

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Exchange {
    /// The tiles to give up, with `?` for a blank.
    letters: Option<String>,
    /// With real tiles: how many were given up, where they are not known.
    count: Option<RackCount>,
    /// With a clock: the time that the move took. By default 0.
    elapsed_ms: Option<Whole>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Pass {
    /// With a clock: the time that the move took. By default 0.
    elapsed_ms: Option<Whole>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Challenge {
    /// On a real board: whether the play came off. By default the word list decides.
    upheld: Option<bool>,
    /// With a clock: the time that the move took. By default 0.
    elapsed_ms: Option<Whole>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Rack {
    /// All the tiles that the seat is known to hold, with `?` for a blank.
    letters: String,
    /// The seat. By default the one to move.
    seat: Option<Whole>,
}

impl Exchange {
    pub(crate) fn translate(self, game: &WordGame) -> Result<(Move, Details), Failure> {
        let tiles = match (&self.letters, self.count) {
            (Some(letters), None) => read_letters(game, letters)?,
            (None, Some(_)) => Tiles::default(),
            (Some(_), Some(_)) => {
                return Err(Failure::new(Code::InvalidValue, "give letters or count, not both")
                    .in_field("count"));
            }
            (None, None) => {
                return Err(Failure::new(Code::MissingField, "missing field \"letters\"")
                    .in_field("letters"));
            }
        };
        Ok((
            Move::Exchange(tiles),
            Details { count: self.count.map(|own| own.0 as u8), ..timed(self.elapsed_ms) },
        ))
    }
}

impl Pass {
    pub(crate) fn translate(self) -> (Move, Details) {
        (Move::Pass, timed(self.elapsed_ms))
    }
}

impl Challenge {
    pub(crate) fn translate(self) -> (Move, Details) {
        (Move::Challenge, Details { upheld: self.upheld, ..timed(self.elapsed_ms) })
    }
}

impl Rack {
    pub(crate) fn translate(
        self,
        table: &host::Table,
        own: &Table<WordGame>,
    ) -> Result<(Move, Details), Failure> {
        let named = self
            .seat
            .map(|seat| table.seat_at(seat.count()).map_err(Failure::naming("seat")))
            .transpose()?;
        let seat = named.or(table.seat()).ok_or(Error::GameOver)?;
        if own.game().setup().dealer == Dealer::Caller && !own.game().has_real_tiles(seat) {
            let message = format!("{seat} is a computer's, and the seed deals its tiles");
            return Err(Failure::new(Code::InvalidValue, message).in_field("letters"));
        }
        let tiles = notation::read_rack(&own.game().config().alphabet, &self.letters);
        let tiles = tiles.map_err(|why| Failure::from(why).in_field("letters"))?;
        Ok((Move::Rack(seat, tiles), Details::default()))
    }
}

pub(super) fn timed(elapsed_ms: Option<Whole>) -> Details {
    Details { elapsed_ms: elapsed_ms.map(|own| own.0), ..Details::default() }
}

fn read_letters(game: &WordGame, letters: &str) -> Result<Tiles, Failure> {
    game.config().alphabet.read_tiles(letters).map_err(|why| Failure::from(why).in_field("letters"))
}

/// Names the field of the command that the game has refused.
pub(crate) fn refused(error: Error, action: Move, details: Details) -> Failure {
    let Error::Words(refusal) = &error else { return error.into() };
    let own = match action {
        Move::Place(_) => "points",
        Move::Challenge => "upheld",
        _ if details.count.is_some() => "count",
        _ => "letters",
    };
    match refusal {
        Refusal::NoClock => {
            Failure::from(error).advising("start with clock_ms").in_field("elapsed_ms")
        }
        Refusal::DealtBySeed => Failure::from(error)
            .advising(r#"for real tiles, start with "dealer":"caller""#)
            .in_field(own),
        Refusal::MissingTiles { .. }
        | Refusal::NoNewTile
        | Refusal::RackTooSmall { .. }
        | Refusal::NoneLeft { .. } => Failure::from(error).in_field(own),
        _ => error.into(),
    }
}
